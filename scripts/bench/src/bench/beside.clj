(ns bench.beside
  "Our side of beside.py: `bench.beside SECONDS`. A workload is the path of a file, or MODEL@BATCH."
  (:require
   [bench.main :refer [serve]]
   [clojure.string :as str]
   [org.apache.clojure-mxnet.model :as model]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.random :as random]
   [org.apache.clojure-mxnet.resource-scope :as scope]))

(set! *warn-on-reflection* true)

(defn- prepare [work]
  (let [[path batch] (str/split work #"@")
        call (if batch
               (let [net (model/load (str path "-symbol.json") (str path "-0000.params"))
                     x (doto (random/uniform 0 1 [(parse-long batch) 3 224 224]) nd/wait-to-read)]
                 #(nd/wait-to-read (net x)))
               #(run! nd/wait-to-read (nd/load2-array path)))]
    #(scope/using (call))))

(defn -main [seconds]
  (serve prepare seconds))
