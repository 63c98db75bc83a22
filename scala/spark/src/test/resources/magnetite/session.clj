(ns magnetite.session
  "The Spark session that the Scala suite lends to a namespace's tests."
  (:require
   [clojure.test :as test])
  (:import
   (org.apache.spark.sql SparkSession)))

(def ^:dynamic ^SparkSession *spark* nil)

(defn passes? [namespace spark]
  (binding [*spark* spark]
    (let [summary (test/run-tests namespace)]
      (and (test/successful? summary) (pos? (:pass summary))))))
