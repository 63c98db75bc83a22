(ns org.apache.clojure-mxnet.random
  "Random arrays. Without a seed, each process has a stream of its own."
  (:require
   [org.apache.clojure-mxnet.internal.call :as call]
   [org.apache.clojure-mxnet.ndarray :as nd])
  (:import
   (org.magnetite Operator)))

(set! *warn-on-reflection* true)

(defn seed
  "Restarts the random stream. One seed gives the same numbers whatever the thread count."
  [n]
  (Operator/seed (call/whole "seed" n)))

(defn uniform
  "Numbers from `low` up to, but not including, `high`. Options: `:ctx`, `:dtype` and `:out`."
  ([low high shape] (uniform low high shape {}))
  ([low high shape options] (nd/invoke "_random_uniform" low high shape (or options {}))))

(defn normal
  "Normal numbers with mean `loc` and standard deviation `scale`. Options: `:ctx`, `:dtype` and `:out`."
  ([loc scale shape] (normal loc scale shape {}))
  ([loc scale shape options] (nd/invoke "_random_normal" loc scale shape (or options {}))))
