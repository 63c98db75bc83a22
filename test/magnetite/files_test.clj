(ns magnetite.files-test
  (:require
   [clojure.java.io :as io]
   [clojure.java.shell :as shell]
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [dtypes refuses temporary-folder typed]]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.sparse :as sparse]))

(defn- samples
  "What test/files/mxnet_params.py also has."
  [dtypes]
  (into {}
        (concat (for [dtype dtypes] [(str "arg:é " dtype) (typed dtype [[0 1 1] [1 0 (if (= dtype "bool") 1 100)]])])
                (for [storage ["csr" "row_sparse"]
                      [prefix dense] {"" (nd/array [[0 0] [0 2] [3 4]]) "empty " (nd/zeros [3 2])}]
                  [(str prefix storage) (nd/cast-storage dense storage)]))))

(def ^:private numpy-dtypes (remove #{"bfloat16"} dtypes))

(defn- described [arrays]
  (update-vals arrays (juxt sparse/storage-type nd/dtype nd/->nd-vec)))

(deftest every-dtype-and-layout-round-trips
  (let [file (io/file (temporary-folder) "a name with spaces.params")
        x (nd/array (range 6) [2 3])
        arrays (assoc (samples dtypes) "transposed" (nd/t x) "view" (nd/view x :all [nil nil -2]) "empty" (nd/zeros [0 2]))]
    (nd/save file arrays)
    (is (= (described arrays) (described (nd/load (str file))) (described (nd/load2-map (.toPath file)))))
    (is (= (described arrays) (described (update-vals arrays (comp nd/deserialize nd/serialize)))))
    (nd/save file [x (nd/view x 1 1)])
    (is (= {"0" x "1" (nd/array [4])} (nd/load file)))
    (is (= [x (nd/array [4])] (nd/load2-array file)))))

(deftest a-file-that-mxnet-wrote-opens
  (is (= (described (samples numpy-dtypes)) (described (nd/load "test/files/arrays/mxnet-1.9.1.params")))))

(deftest ^:external mxnet-opens-what-we-write
  (let [file (io/file (temporary-folder) "ours.params")]
    (nd/save file (samples numpy-dtypes))
    (let [{:keys [exit err]} (shell/sh (System/getenv "MXNET_PYTHON") "test/files/mxnet_params.py" "check" (str file))]
      (is (zero? exit) err))))

(deftest a-failed-save-leaves-the-old-file
  (let [folder (temporary-folder)
        file (io/file folder "kept.params")]
    (nd/save file {:w (nd/ones [2])})
    (refuses #"save: .*kept.params: the array has been disposed" (nd/save file [(nd/ones [1]) (doto (nd/ones [1]) nd/dispose)]))
    (refuses #"save: needs an array, not 1" (nd/save file {"w" 1}))
    (is (= {"w" (nd/ones [2])} (nd/load file)))
    (is (= ["kept.params"] (vec (.list folder))))))

(deftest bad-files-are-refused-by-name
  (let [file (io/file (temporary-folder) "bad.params")]
    (refuses #"load: .*bad.params: .*os error 2" (nd/load file))
    (spit file "a text file, by mistake")
    (refuses #"load: .*bad.params: it is not a .params, .npy" (nd/load file))
    (nd/save file [(nd/ones [100])])
    (with-open [open (java.io.RandomAccessFile. file "rw")] (.setLength open 200))
    (refuses #"load: .*bad.params: array 0 of 1: float32 \(100\) needs 400 bytes" (nd/load file))
    (refuses #"save: .*missing.*os error [23]" (nd/save (io/file (.getParent file) "missing" "x.params") []))))
