(ns bench.main
  "Times our side as peers.py times a peer: `bench.main MODE SIZES SECONDS [NAME...]` prints a JSON
  object of median seconds a call. MODE is scoped, undisposed, jit or gpu; or forward or gradient, for
  those parts of a training step."
  (:require
   [bench.workloads :as workloads]
   [clojure.data.json :as json]
   [clojure.string :as str]
   [org.apache.clojure-mxnet.context :as context]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.resource-scope :as scope]
   [org.apache.clojure-mxnet.transforms :as tf])
  (:import
   (java.lang.management ManagementFactory)))

(set! *warn-on-reflection* true)

(defn- seconds-a-call ^double [call ^long calls]
  (let [start (System/nanoTime)]
    (dotimes [_ calls] (call))
    (/ (- (System/nanoTime) start) 1e9 calls)))

(defn median-seconds
  "The median over nine batches. Warm-ups as long as those repeat while the JVM is still compiling."
  [call ^double budget]
  (let [compiled #(/ (.getTotalCompilationTime (ManagementFactory/getCompilationMXBean)) 1e3)
        warm-up (fn [estimate]
                  (let [deadline (+ (System/nanoTime) (* 1e9 budget))]
                    (loop [estimate estimate]
                      (if (< (System/nanoTime) deadline)
                        (recur (seconds-a-call call (max 1 (long (/ budget 20 (double estimate))))))
                        estimate))))
        estimate (loop [estimate (identity budget), left 5]
                   (let [before (compiled)
                         estimate (warm-up estimate)]
                     (if (and (pos? left) (> (- (compiled) before) (/ budget 10)))
                       (recur estimate (dec left))
                       estimate)))
        calls (max 1 (long (/ budget 12 (double estimate))))]
    (nth (sort (repeatedly 9 #(seconds-a-call call calls))) 4)))

(defn- timed
  "One call, with its result computed; or nil, if the work lacks the part that `mode` names."
  [mode [f [a b :as args] parts]]
  (when-some [f (case mode "jit" (tf/jit f) ("forward" "gradient") (get parts mode) f)]
    (let [finish #(if % (nd/wait-to-read %) (nd/waitall))
          call (if (= 2 (count args)) #(finish (f a b)) #(finish (apply f args)))]
      (if (= mode "undisposed") call #(scope/using (call))))))

(defn- work [{:strs [work sizes variant]}]
  (binding [workloads/*dtype* (get variant "dtype" "float32")]
    (cond-> (apply (ns-resolve 'bench.workloads (symbol (str/replace work "_" "-"))) sizes)
      variant (workloads/varied variant))))

(defn -main [mode sizes-file seconds & names]
  (let [times (for [[row-name row] (json/read-str (slurp sizes-file))
                    :when (or (empty? names) (some #{row-name} names))]
                (when-some [call (timed mode (work row))]
                  [row-name (median-seconds call (parse-double seconds))]))]
    (context/with-context (if (= mode "gpu") (context/gpu) (context/cpu))
      (println (json/write-str (into {} times))))))
