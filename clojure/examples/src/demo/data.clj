(ns demo.data
  "Data sets, as {:train set :test set}. A set has `:images`, of shape (n, 1, height, width) with
  values from 0 to 1, and float32 `:labels`."
  (:require
   [clojure.java.io :as io]
   [clojure.string :as str]
   [org.apache.clojure-mxnet.ndarray :as nd])
  (:import
   (java.io DataInputStream EOFException File)
   (java.util ArrayList Collections Random)
   (java.util.zip GZIPInputStream)))

(set! *warn-on-reflection* true)

(defn digits
  "UCI's optical digits, shuffled, with a quarter held out."
  []
  (let [text (slurp (GZIPInputStream. (io/input-stream (io/resource "demo/digits.csv.gz"))))
        rows (doto (ArrayList. ^java.util.List (str/split-lines text))
               (Collections/shuffle (Random. 0)))
        table (nd/array (for [row rows] (map parse-long (str/split row #","))))
        held-out (quot (count rows) 4)
        part (fn [span]
               {:images (nd/reshape (nd// (nd/view table span [0 64]) 16) [-1 1 8 8])
                :labels (nd/view table span 64)})]
    {:train (part [held-out nil]) :test (part [0 held-out])}))

(defn- refuse [& cause]
  (throw (ex-info (apply str cause) {})))

(defn- read-idx
  "An IDX file of unsigned bytes with `rank` axes, gzipped or not."
  [^File file rank]
  (try
    (with-open [raw (io/input-stream file)
                in (DataInputStream. (if (str/ends-with? file ".gz") (GZIPInputStream. raw) raw))]
      (when-not (= (+ 0x800 rank) (.readInt in))
        (refuse file " is not an IDX file of unsigned bytes with " rank " axes"))
      (let [shape (vec (repeatedly rank #(.readInt in)))
            content (.readAllBytes in)]
        (when-not (= (reduce *' shape) (alength content))
          (refuse file " claims the shape " shape ", but holds " (alength content) " bytes"))
        (nd/as-type (nd/array content shape {:dtype :uint8}) :float32)))
    (catch EOFException _ (refuse file " ends too soon"))))

(defn- find-idx [folder set-name content rank]
  (let [pattern (re-pattern (str set-name "-" content "[-.]idx" rank "-ubyte(\\.gz)?"))
        files (filter #(.isFile ^File %) (.listFiles (io/file folder)))]
    (if-some [file (first (sort (filter #(re-matches pattern (.getName ^File %)) files)))]
      (read-idx file rank)
      (refuse folder " has no " set-name "-" content "-idx" rank "-ubyte, gzipped or not"))))

(defn idx-folder
  "MNIST or its like, with ten classes, under MNIST's file names."
  [folder]
  (let [part (fn [set-name]
               (let [images (find-idx folder set-name "images" 3)
                     labels (find-idx folder set-name "labels" 1)]
                 (when-not (= (nd/size labels) (first (nd/shape-vec images)))
                   (refuse folder " has " (first (nd/shape-vec images)) " " set-name " images, but "
                           (nd/size labels) " labels"))
                 (when-not (< (nd/to-scalar (nd/max labels)) 10)
                   (refuse folder " has labels above 9, and the network has ten classes"))
                 {:images (nd/view (nd// images 255) :all :new) :labels labels}))]
    {:train (part "train") :test (part "t10k")}))
