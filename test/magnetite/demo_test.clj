(ns magnetite.demo-test
  (:require
   [clojure.java.io :as io]
   [clojure.test :refer [deftest is]]
   [demo.data :as data]
   [demo.digits :as digits]
   [magnetite.support :refer [temporary-folder]]
   [org.apache.clojure-mxnet.ndarray :as nd])
  (:import
   (java.io DataOutputStream)
   (javax.imageio ImageIO)))

(defn- check-demo [data-set least-accuracy]
  (let [out (temporary-folder)
        shown (with-out-str (digits/run data-set out))]
    (is (<= least-accuracy (parse-double (second (re-find #"test accuracy ([\d.]+)%" shown)))))
    (is (re-find #"step 2000/2000  loss [\d.]+  [\d,]+ images/s" shown))
    (is (re-find #"its predictions are the same" shown))
    (is (= 820 (.getWidth (ImageIO/read (io/file out "digits.png")))))))

(deftest it-learns-the-digits
  (check-demo (data/digits) 97))

(deftest ^:external it-learns-fashion-mnist
  (check-demo (data/idx-folder "/usr/share/datasets/fashion-mnist") 88))

(defn- write-idx [file shape content]
  (with-open [out (DataOutputStream. (io/output-stream file))]
    (run! #(.writeInt out %) (cons (+ 0x800 (count shape)) shape))
    (.write out (byte-array content))))

(deftest plain-idx-files-are-read-or-refused-by-name
  (let [folder (temporary-folder)]
    (is (thrown-with-msg? Exception #"has no train-images-idx3-ubyte" (data/idx-folder folder)))
    (doseq [set-name ["train" "t10k"]]
      (write-idx (io/file folder (str set-name "-images.idx3-ubyte")) [1 1 2] [0 -1])
      (write-idx (io/file folder (str set-name "-labels-idx1-ubyte")) [1] [7]))
    (is (= {:images (nd/array [[[[0 1]]]]) :labels (nd/array [7])} (:test (data/idx-folder folder))))
    (write-idx (io/file folder "t10k-labels-idx1-ubyte") [2] [7])
    (is (thrown-with-msg? Exception #"t10k-labels-idx1-ubyte claims the shape \[2\], but holds 1" (data/idx-folder folder)))))
