(ns magnetite.examples-test
  (:require
   [clojure.test :refer [deftest is]]
   [demo.clipping :as clipping]
   [demo.newton :as newton]
   [demo.transformer :as transformer]
   [magnetite.support :refer [close? f64]]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.random :as random]))

(deftest newtons-method-finds-the-valleys-floor
  (is (close? 1e-12 (newton/minimise newton/rosenbrock (f64 [-1.2 1]) 8) (f64 [1 1]))))

(deftest clipping-withstands-an-outlier
  (random/seed 1)
  (is (close? 0.01 (clipping/fit 1) (nd/array [1 2 3])))
  (is (not (close? 0.1 (clipping/fit 1e9) (nd/array [1 2 3])))))

(deftest the-transformer-learns-its-text
  (random/seed 1)
  (is (= transformer/text (transformer/write (transformer/train 800) (count transformer/text)))))
