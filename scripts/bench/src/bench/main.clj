(ns bench.main
  "Times our side as peers.py times a peer: `bench.main MODE SECONDS`. MODE is scoped, undisposed,
  jit or gpu; or forward or gradient, for those parts of a training step."
  (:require
   [bench.workloads :as workloads]
   [clojure.data.json :as json]
   [clojure.string :as str]
   [org.apache.clojure-mxnet.context :as context]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.resource-scope :as scope]
   [org.apache.clojure-mxnet.transforms :as tf]))

(set! *warn-on-reflection* true)

(defn- seconds-a-call ^double [call ^long calls]
  (let [start (System/nanoTime)]
    (dotimes [_ calls] (call))
    (/ (- (System/nanoTime) start) 1e9 calls)))

(defn median-seconds
  "The median over nine batches. The warm-up is as long as they are, since the JVM compiles in it."
  [call ^double budget]
  (let [deadline (+ (System/nanoTime) (* 1e9 budget))
        estimate (loop [calls 1]
                   (let [seconds (seconds-a-call call calls)]
                     (if (< (System/nanoTime) deadline)
                       (recur (max 1 (long (/ budget 20 seconds))))
                       seconds)))
        calls (max 1 (long (/ budget 12 (double estimate))))]
    (nth (sort (repeatedly 9 #(seconds-a-call call calls))) 4)))

(defn- timed
  "One call, with its result computed; or nil, if the work lacks the part that `mode` names."
  [mode [f [a b c :as args] parts]]
  (when-some [f (case mode "jit" (tf/jit f) ("forward" "gradient") (get parts mode) f)]
    (let [finish #(if % (nd/wait-to-read %) (nd/waitall))
          call (case (count args)
                 1 #(finish (f a))
                 2 #(finish (f a b))
                 3 #(finish (f a b c))
                 #(finish (apply f args)))]
      (if (= mode "undisposed") call #(scope/using (call))))))

(defn- work [{:strs [work sizes variant]}]
  (binding [workloads/*dtype* (get variant "dtype" "float32")]
    (cond-> (apply (ns-resolve 'bench.workloads (symbol (str/replace work "_" "-"))) sizes)
      variant (workloads/varied variant))))

(defn serve
  "Answers as a side of sides.py. `prepare` gives the call to time for a workload, or nil."
  [prepare seconds]
  (loop [last-line nil, call nil]
    (when-some [line (read-line)]
      (let [call (if (= line last-line) call (prepare (json/read-str line)))]
        (println (json/write-str (some-> call (median-seconds (parse-double seconds)))))
        (recur line call)))))

(defn -main [mode seconds]
  (context/with-context (if (= mode "gpu") (context/gpu) (context/cpu))
    (serve #(timed mode (work %)) seconds)))
