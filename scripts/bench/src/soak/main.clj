(ns soak.main
  "`soak.main NAME [ARGUMENT...]` measures one promise about memory, and fails if it is broken."
  (:require
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.memory :as memory]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.optimizer :as optimizer]
   [org.apache.clojure-mxnet.random :as random]
   [org.apache.clojure-mxnet.resource-scope :as scope]
   [org.apache.clojure-mxnet.transforms :as tf]
   [soak.process :as process])
  (:import
   (java.io File)
   (java.nio ByteBuffer ByteOrder)
   (java.util Random)
   (org.magnetite NDArray)))

(set! *warn-on-reflection* true)

(defn- report [kept? template & values]
  (println (str (apply format template values) (when-not kept? "  BROKEN")))
  kept?)

(defn- make-garbage
  "100 GB of results of `size` floats, or of ever other sizes if that is 0."
  [size]
  (let [x (nd/ones [(if (zero? size) 4000000 size)])
        random (Random. 0)]
    (loop [made 0]
      (when (< made 100e9)
        (let [length (if (zero? size) (long (Math/exp (.nextDouble random 5 15.2))) (long size))]
          (nd/wait-to-read (nd/relu (if (zero? size) (nd/slice x 0 length) x)))
          (recur (+ made (* 4 length))))))))

(defn garbage
  "Never disposes, beside that many megabytes of small live JVM objects."
  [size live-megabytes]
  (let [live (vec (repeatedly live-megabytes (fn [] (object-array (repeatedly 12000 #(long-array 8))))))
        before (process/full-collections)
        [seconds peak] (process/watch #(make-garbage size))]
    (report (< peak 1000) "%9s floats, %4d MB live: %5.1f s, peak %4d MB, %3d full collections"
            (if (zero? size) "any" size) (count live) seconds peak (- (process/full-collections) before))))

(defn idle []
  (let [start (process/native-megabytes)
        _ (dotimes [_ 1000] (nd/ones [1000000]))
        busy (process/native-megabytes)
        rested (do (Thread/sleep 10000) (process/native-megabytes))]
    (report (< rested (+ start 100)) "idle: %d MB at the start, %d after work, %d ten seconds later" start busy rested)))

(defn endless
  "50 million steps of x = f(x, w), with or without a scope around each."
  [scoped]
  (let [w (nd/ones [16])
        x (volatile! (nd/ones [16]))
        step (if (zero? scoped)
               #(vreset! x (nd/* @x w))
               #(let [old @x] (vreset! x (scope/using (nd/* old w))) (nd/dispose old)))
        fifths (mapv (fn [_] [(second (process/watch #(dotimes [_ 10000000] (step)))) (process/heap-megabytes)]) (range 5))
        [[native heap] [last-native last-heap]] ((juxt second peek) fifths)]
    (report (and (< last-native (+ native 100)) (< last-heap (+ heap 100)) (contains? (nd/dependencies @x) (nd/handle w)))
            "endless loop, %s: [native heap] MB after each 10 million steps %s" (if (zero? scoped) "undisposed" "disposed") fifths)))

(defn- best-seconds [f]
  (reduce min (repeatedly 7 #(process/seconds (fn [] (scope/using (f) nil))))))

(defn rows
  "Fills a matrix row by row, from its own earlier rows."
  []
  (let [fill (fn [n] (let [m (nd/ones [n 4000])]
                       (dotimes [i (dec n)] (nd/set (nd/at m (inc i)) (nd/+ (nd/at m i) (nd/at m (quot i 2)))))))
        ratio (/ (best-seconds #(fill 20000)) (best-seconds #(fill 2000)))]
    (report (< ratio 25) "ten times the rows take %.1f times as long" ratio)))

(defn transfers []
  (let [size 8000000
        [source target] [(float-array size) (float-array size)]
        direct (.asFloatBuffer (.order (ByteBuffer/allocateDirect (* 4 size)) (ByteOrder/nativeOrder)))
        nested (into-array (repeatedly 2000 #(float-array 4000)))
        x (nd/array source)
        ratios (update-vals (array-map "from float[]" #(nd/array source)
                                       "from float[][]" #(nd/array nested)
                                       "from a buffer" #(nd/array direct)
                                       "to float[]" #(nd/copy-to x target)
                                       "to a buffer" #(nd/copy-to x direct))
                            (fn [f] (/ (best-seconds f) (best-seconds #(System/arraycopy source 0 target 0 size)))))]
    (report (every? #(< % 2) (vals ratios)) "32 MB, in times of System.arraycopy: %s"
            (update-vals ratios #(symbol (format "%.2f" %))))))

(defn scaling []
  (let [cores (.availableProcessors (Runtime/getRuntime))
        work #(let [x (nd/ones [16])] (dotimes [_ 1000000] (scope/using (nd/+ x x) nil)))
        in-threads (fn [n] (best-seconds #(run! deref (mapv (fn [_] (future (work))) (range n)))))
        gain (/ (* cores (in-threads 1)) (in-threads cores))]
    (report (< (* 0.6 cores) gain) "%d threads do %.2f times the small calls of one" cores gain)))

(defn large-files
  "Saves and loads more than 2^32 elements in each format, with one copy in memory."
  []
  (let [shape [70001 63000]
        pattern #(apply nd/+ (map (fn [length lengths] (nd/reshape (nd/as-type (nd/% (nd/arange 0 length) 251) :uint8) lengths))
                                  shape [[-1 1] [1 -1]]))
        round-trip (fn [extension]
                     (let [file (File/createTempFile "large" extension)
                           peak (comp second process/watch)
                           loaded (promise)]
                       (try
                         (let [saving (peak #(scope/using (nd/save file [(pattern)]) nil))
                               loading (peak #(deliver loaded (first (nd/load2-array file))))
                               whole? (with-open [^NDArray x @loaded]
                                        (scope/using (and (= shape (nd/shape-vec x))
                                                          (zero? (nd/to-scalar (nd/max (nd/- x (pattern))))))))]
                           (report (and whole? (< (max saving loading) (* 1.1e-6 (.length file))))
                                   "%-12s %d MB: peak %d MB to save, %d to load" extension (quot (.length file) 1000000) saving loading))
                         (finally (.delete file)))))]
    (every? true? (mapv round-trip [".params" ".npy" ".npz" ".safetensors"]))))

(defn soak
  "Trains on several threads, in every style, with new shapes and errors all the time."
  [minutes]
  (let [deadline (+ (System/currentTimeMillis) (* 60000 minutes))
        loss (fn [w x] (nd/mean (nd/square (nd/tanh (nd/dot x w)))))
        styles [(fn [w x] (ag/backward (ag/record (loss w x))) (ag/grad w))
                (tf/grad loss)
                (tf/jit (tf/grad loss))
                (fn [w x] (scope/using (nd/mean ((tf/vmap (tf/grad loss) {:in-axes [nil 0]}) w (nd/slice x 0 8)) 0)))]
        train (fn [gradient]
                (let [[w adam] [(ag/attach-grad (random/normal 0 0.1 [256 256])) (optimizer/adam)]]
                  (while (< (System/currentTimeMillis) deadline)
                    (let [x (nd/array (nd/to-array (random/normal 0 1 [(+ 8 (rand-int 500)) 256])))]
                      (optimizer/step! adam w (gradient w (nd/reshape x [-1 256])))
                      (try (gradient w x) (catch org.apache.mxnet.MXNetError _ nil))))))
        workers (mapv #(future (train %)) styles)
        peaks (mapv (fn [minute]
                      (let [[_ peak] (process/watch #(Thread/sleep 60000))]
                        (printf "minute %2d: peak %4d MB native; now %s%n" (inc minute) peak (memory/stats))
                        (flush)
                        peak))
                    (range minutes))]
    (run! deref workers)
    (report (every? #(< % 1000) peaks) "soak: peak %d MB" (reduce max peaks))))

(defn -main [promise & arguments]
  (System/exit (if (apply (ns-resolve 'soak.main (symbol promise)) (map parse-long arguments)) 0 1)))
