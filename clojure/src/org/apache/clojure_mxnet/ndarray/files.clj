(in-ns 'org.apache.clojure-mxnet.ndarray)

(defn save
  "Saves a map of names to arrays, or a vector of arrays, as an MXNet `.params` file. An old file is
  replaced only once the new one is whole."
  [path arrays]
  (Storage/save path arrays))

(defn load
  "The arrays of a `.params` file, as a map by name. Unnamed ones are keyed \"0\", \"1\" and so on."
  [path]
  (into {} (.toMap (Storage/load path))))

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
  "The arrays of a `.params` file, as a vector in the file's order."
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
