(ns org.apache.clojure-mxnet.memory
  "What native memory is in use."
  (:import
   (org.magnetite Lifetimes)))

(set! *warn-on-reflection* true)

(defn stats
  "A map of `:arrays`, the live references; `:bytes`, each live buffer counted once; `:peak-bytes`,
  the most that has been; and `:pooled-bytes`, freed memory that is kept for reuse."
  []
  (let [now (Lifetimes/stats)]
    {:arrays (.arrays now)
     :bytes (.bytes now)
     :peak-bytes (.peakBytes now)
     :pooled-bytes (.pooledBytes now)}))
