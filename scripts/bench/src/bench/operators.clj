(ns bench.operators
  "Our side of operators.py: `bench.operators FOLDER SECONDS` times the calls that it left there."
  (:require
   [bench.main :refer [median-seconds]]
   [clojure.data.json :as json]
   [clojure.java.io :as io]
   [clojure.string :as str]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.resource-scope :as scope]))

(set! *warn-on-reflection* true)

(defn- calls
  "Each gives the arrays that must be computed before the clock stops."
  [{:strs [op params grad train]} inputs]
  (let [arguments (conj inputs params)
        run #(let [result (apply nd/invoke op arguments)] (if (vector? result) result [result]))
        forward #(if train (ag/train-mode (run)) (ag/predict-mode (run)))
        leaves (mapv (comp ag/attach-grad inputs) grad)
        cotangents (mapv nd/ones-like (forward))]
    (cond-> {(str op " forward") forward}
      (seq grad) (assoc (str op " backward")
                        #(let [results (ag/record (forward))]
                           (ag/backward results cotangents)
                           (into results (map ag/grad) leaves))))))

(defn -main [folder seconds]
  (let [times (for [path (map str (.listFiles (io/file folder)))
                    :when (str/ends-with? path ".json")
                    [label call] (calls (json/read-str (slurp path))
                                        (nd/load2-array (str/replace path #"json$" "params")))]
                [label (median-seconds #(scope/using (run! nd/wait-to-read (call))) (parse-double seconds))])]
    (println (json/write-str (into {} times)))))
