(ns magnetite.spark-manual-test
  (:require
   [clojure.string :as str]
   [clojure.test :refer [deftest is]]
   [magnetite.session :refer [*spark*]]))

(deftest the-manuals-examples-run
  (binding [*ns* (create-ns 'example)]
    (refer-clojure)
    (intern *ns* 'session *spark*)
    (let [text (str/join (map second (re-seq #"(?s)```clj\n(.*?)```" (slurp "docs/spark.md"))))]
      (doseq [[_ code result] (re-seq #"(?s)(.+?);=> ([^\n]*)" text)]
        (is (= result (pr-str (load-string code))))))))
