(ns org.apache.clojure-mxnet.ndarray-api
  "Every operator as a function of a map, or of its required arguments by position. A list of inputs
  is a vector.

      (nd/->vec (api/clip {:data (nd/array [1 4 9]) :a-min 2 :a-max 5}))
      ;=> [2.0 4.0 5.0]"
  (:refer-clojure :exclude [abs cast concat flatten identity max min repeat reverse shuffle sort take])
  (:require
   [org.apache.clojure-mxnet.internal.call :as call]
   [org.apache.clojure-mxnet.ndarray]))

(load "ndarray_api/operators")
