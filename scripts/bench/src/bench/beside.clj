(ns bench.beside
  "Our side of beside.py: `bench.beside FOLDER WORK SECONDS`, where WORK is a file or MODEL@BATCH."
  (:require
   [bench.main :refer [median-seconds]]
   [clojure.data.json :as json]
   [clojure.string :as str]
   [org.apache.clojure-mxnet.model :as model]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.random :as random]
   [org.apache.clojure-mxnet.resource-scope :as scope]))

(set! *warn-on-reflection* true)

(defn -main [folder work seconds]
  (let [[path batch] (str/split (str folder "/" work) #"@")
        call (if batch
               (let [net (model/load (str path "-symbol.json") (str path "-0000.params"))
                     x (doto (random/uniform 0 1 [(parse-long batch) 3 224 224]) nd/wait-to-read)]
                 #(nd/wait-to-read (net x)))
               #(run! nd/wait-to-read (nd/load2-array path)))]
    (println (json/write-str {work (median-seconds #(scope/using (call)) (parse-double seconds))}))))
