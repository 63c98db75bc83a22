(ns magnetite.formats-test
  "NumPy's and safetensors' formats, and the places that a file can be. test/files/write.py wrote the samples."
  (:require
   [clojure.java.io :as io]
   [clojure.java.shell :as shell]
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [dtypes refuses temporary-folder typed]]
   [org.apache.clojure-mxnet.memory :as memory]
   [org.apache.clojure-mxnet.ndarray :as nd])
  (:import
   (java.io ByteArrayOutputStream RandomAccessFile)
   (java.net URI URL URLClassLoader)
   (java.nio.file FileSystems Files)
   (java.util.zip ZipEntry ZipOutputStream)))

(defn- sample [file] (str "test/files/arrays/" file))

(defn- described [arrays]
  (update-vals arrays (juxt (comp str nd/dtype) nd/shape-vec nd/->vec)))

(defn- samples []
  (into {"int16" (typed :int32 [-32768 1])
         "uint16" (typed :int32 [65535 1])
         "uint32" (typed :int64 [4294967295 1])
         "uint64" (typed :int64 [Long/MAX_VALUE 1])
         "scalar" (nd/view (typed :float64 [2.5]) 0)
         "empty" (nd/zeros [0 2])}
        (for [dtype (remove #{"bfloat16"} dtypes)]
          [(str "é " dtype) (typed dtype [[0 1 1] [1 0 100]])])))

(deftest files-that-numpy-and-safetensors-wrote-open
  (doseq [file ["plain.npz" "compressed.npz" "big-endian.npz" "plain.safetensors"]]
    (is (= (described (samples)) (described (nd/load (sample file)))) file))
  (is (= {"0" (nd/array (range 24) [2 3 4])} (nd/load (sample "fortran.npy")))))

(deftest narrow-floats-are-widened-exactly
  (let [loaded (nd/load (sample "narrow.safetensors"))]
    (doseq [dtype ["bfloat16" "float8_e4m3fn" "float8_e5m2" "float8_e8m0fnu"]]
      (is (= (map str (nd/->vec (loaded (str dtype " as float32")))) (map str (nd/->vec (loaded dtype)))) dtype))))

(deftest the-extension-chooses-the-format-and-the-content-is-recognised
  (doseq [[file start] {"x.NPZ" "PK" "x.safetensors" "{\"" "x.npy" "NUMPY"}
          :let [path (io/file (temporary-folder) file)
                renamed (str (.getParent path) "/重み 1.params")
                x (nd/view (nd/array (range 6) [2 3]) :all [nil nil -2])
                arrays (if (= file "x.npy") {"0" x} (assoc (samples) "../view" x))]]
    (nd/save path arrays)
    (is (re-find (re-pattern (str "(?s)^.{0,8}\\Q" start)) (slurp path :encoding "ISO-8859-1")))
    (nd/save renamed arrays {:format (re-find #"\w+$" (.toLowerCase file))})
    (is (= (described arrays) (described (nd/load path)) (described (nd/load renamed))))))

(deftest what-a-format-cannot-hold-is-refused
  (let [folder (temporary-folder)]
    (refuses #"save: .*x.npy: an .npy file holds one array, not 2" (nd/save (io/file folder "x.npy") [(nd/ones [1]) (nd/ones [1])]))
    (refuses #"x.npz: w: NumPy has no bfloat16" (nd/save (io/file folder "x.npz") {"w" (typed :bfloat16 [1])}))
    (refuses #"must be params, npy, npz or safetensors, not csv" (nd/save (io/file folder "x") [] {:format :csv}))
    (is (empty? (.list folder))))
  (doseq [[file cause] {"complex.npy" #"complex.npy: .*<c16 \(complex numbers\)"
                        "structured.npy" #"structured"
                        "huge-uint64.npy" #"uint64 9223372036854775808 does not fit"
                        "objects.npy" #"pickle"
                        "pickle.pkl" #"pickle"
                        "torch.pt" #"pickle"}]
    (refuses cause (nd/load (sample file)))))

(defn- npy-header ^bytes [shape]
  (let [text (str "{'descr': '<f4', 'fortran_order': False, 'shape': " shape "}")]
    (.getBytes (str "\u0093NUMPY\u0001\u0000" (char (mod (count text) 256)) (char (quot (count text) 256)) text) "ISO-8859-1")))

(defn- zip [file entry write]
  (with-open [out (ZipOutputStream. (io/output-stream file))]
    (.putNextEntry out (ZipEntry. ^String entry))
    (write out))
  file)

(deftest lying-files-are-refused-without-their-allocation
  (let [peak (:peak-bytes (memory/stats))
        file (io/file (temporary-folder) "lying")]
    (refuses #"the stream: float32 \(250000000000\) needs 1000000000000 bytes" (nd/load (io/input-stream (npy-header "(250000000000,)"))))
    (refuses #"shape is not a tuple" (nd/load (io/input-stream (npy-header (apply str (repeat 60000 "("))))))
    (refuses #"header claims 1099511627776 bytes" (nd/load (io/input-stream (byte-array [0 0 0 0 0 1 0 0 123]))))
    (refuses #"lying: x.npy: float32 .* needs" (nd/load (zip file "x.npy" #(io/copy (npy-header "(250000000000,)") %))))
    (is (> (+ peak 1000) (:peak-bytes (memory/stats))))))

(deftest ^:external a-zip-bomb-is-refused
  (let [zeros (byte-array 4000000)
        write #(do (io/copy (npy-header "(300000000,)") %) (dotimes [_ 300] (io/copy zeros %)))]
    (refuses #"bomb.npz: .* zip bomb" (nd/load (zip (io/file (temporary-folder) "bomb.npz") "x.npy" write)))))

(deftest a-flipped-bit-in-an-archive-is-found
  (let [file (doto (io/file (temporary-folder) "x.npz") (nd/save (nd/ones [1000])))]
    (with-open [open (RandomAccessFile. file "rw")] (.seek open 2000) (.write open 1))
    (refuses #"(?i)x.npz: 0.npy: .*checksum" (nd/load file))))

(deftest files-can-be-in-streams-jars-and-other-file-systems
  (let [arrays {"w" (nd/array [1 2])}
        out (doto (ByteArrayOutputStream.) (nd/save arrays {:format :safetensors}))
        folder (doto (io/file (temporary-folder) "a b+c") .mkdir)
        jar (zip (io/file folder "model.jar") "net/w.bin" #(.writeTo out %))
        file (doto (io/file folder "w.npz") (nd/save arrays))]
    (with-open [loader (URLClassLoader. (into-array URL [(io/as-url jar)]))
                system (FileSystems/newFileSystem (.toPath (io/file folder "new.zip")) {"create" "true"})]
      (let [inside (doto (.getPath system "saved.npz" (make-array String 0)) (nd/save arrays))
            resource (io/resource "net/w.bin" loader)]
        (doseq [place [(io/input-stream (.toByteArray out)) resource (str resource) inside (.toURI file) (io/as-url file) (str "file://" file)]]
          (is (= arrays (nd/load place)) (str place)))
        (is (Files/exists inside (make-array java.nio.file.LinkOption 0)))
        (refuses #"save: jar:.*: needs a path" (nd/save resource arrays))))
    (refuses #"load: gs://a/b: needs a path" (nd/load (URI. "gs://a/b")))
    (refuses #"load: nothing: needs a path" (nd/load nil))))

(deftest ^:external numpy-opens-what-we-write
  (let [file (doto (io/file (temporary-folder) "ours.npz") (nd/save (samples)))
        script (str "import sys, numpy as np; a, b = map(np.load, sys.argv[1:]); assert sorted(a) == sorted(b);"
                    "assert all(a[k].shape == b[k].shape and a[k].tolist() == b[k].tolist() for k in a)")
        {:keys [exit err]} (shell/sh (System/getenv "MXNET_PYTHON") "-c" script (str file) (sample "plain.npz"))]
    (is (zero? exit) err)))
