(in-ns 'org.apache.clojure-mxnet.ndarray)

(defn save
  "Saves a map of names to arrays, a vector of arrays, or one. The extension chooses `.npy`, `.npz` or
  `.safetensors`, and any other MXNet's `.params`; so does the option `:format`. `place` is a path, a
  stream, or an s3:// or hdfs:// address. An old file is replaced only once the new one is whole."
  ([place arrays] (Storage/save place arrays))
  ([place arrays options]
   (if-some [chosen (:format (call/options "save" options [:format]))]
     (Storage/save place arrays (name chosen))
     (save place arrays))))

(defn load
  "The arrays of a `.params`, `.npy`, `.npz` or `.safetensors` file, as a map by name. Unnamed ones are
  keyed \"0\", \"1\" and so on. `place` is as for `save`, or a URL."
  [place]
  (into {} (.toMap (Storage/load place))))

(defn save-to-file
  "The same as `save`."
  [path arrays]
  (save path arrays))

(defn load-from-file
  "The same as `load`."
  [path]
  (load path))

(defn load2-map
  "The same as `load`."
  [path]
  (load path))

(defn load2-array
  "The arrays of a file, as a vector in the file's order."
  [path]
  (vec (.arrays (Storage/load path))))

(defn serialize
  "One array as a byte array, in the encoding of a `.params` file."
  ^bytes [x]
  (Storage/serialize (call/array "serialize" x)))

(defn deserialize
  "The array that `serialize` encoded."
  [encoded]
  (if (bytes? encoded)
    (Storage/deserialize encoded)
    (call/refuse "deserialize" "needs a byte array, not " (pr-str (class encoded)))))
