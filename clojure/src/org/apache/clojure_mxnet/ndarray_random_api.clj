(ns org.apache.clojure-mxnet.ndarray-random-api
  "Random arrays, each by a function of a map. `gamma` takes numbers for its parameters, and
  `gamma-like` arrays of them."
  (:require
   [org.apache.clojure-mxnet.internal.call :as call]
   [org.apache.clojure-mxnet.ndarray]))

(load "ndarray_api/random")
