(ns magnetite.lifetimes-test
  (:require
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [refuses]]
   [org.apache.clojure-mxnet.memory :as memory]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.resource-scope :as scope]))

(deftest disposal-ends-one-reference
  (let [x (nd/ones [5000])
        [view deferred] [(nd/slice x 0 2) (nd/* x 2)]]
    (dotimes [_ 2] (nd/dispose x))
    (is (nd/is-disposed x))
    (doseq [use [nd/shape nd/->vec nd/exp nd/copy nd/wait-to-read #(nd/+ % 1) #(nd/+= % 1) #(nd/view % 0)]]
      (refuses #"disposed" (use x)))
    (is (= [[1.0 1.0] 10000.0] [(nd/->vec view) (nd/to-scalar (nd/sum deferred))]))))

(deftest a-scope-spares-only-its-result
  (let [[outer inner] [(atom nil) (atom nil)]]
    (scope/using
      (reset! outer (scope/with-let [x (reset! inner (nd/ones [1]))]
                      {:lazy (map #(nd/+ x %) [1 2])}))
      (is (nd/is-disposed @inner))
      (is (= [2.0 3.0] (map nd/to-scalar (:lazy @outer)))))
    (is (every? nd/is-disposed (:lazy @outer)))))

(deftest the-collector-frees-what-nobody-disposed
  (let [megabytes #(quot (:bytes (memory/stats)) 1000000)
        before (megabytes)]
    (is (> (+ before 1000) (reduce max (repeatedly 1000 #(do (nd/ones [1000000]) (megabytes))))))))
