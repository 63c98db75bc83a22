(ns org.apache.clojure-mxnet.base
  "Constants of MXNet's interface."
  (:require
   [org.apache.clojure-mxnet.dtype :as dtype]))

(def MX_REAL_TYPE
  "The default dtype: float32."
  dtype/FLOAT32)
