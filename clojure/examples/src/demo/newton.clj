(ns demo.newton
  "Newton's method, with `hessian`."
  (:require
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.transforms :as tf]))

(set! *warn-on-reflection* true)

(defn rosenbrock
  "A curved valley, whose lowest point is at all ones."
  [x]
  (let [[head tail] [(nd/view x [0 -1]) (nd/view x [1 nil])]]
    (nd/sum (nd/+ (nd/* (nd/square (nd/- tail (nd/square head))) 100)
                  (nd/square (nd/- 1 head))))))

(defn minimise
  "Where `steps` steps of Newton's method lead from `start`."
  [f start steps]
  (let [step (tf/jit #(nd/- % (nd/dot (nd/linalg-inverse ((tf/hessian f) %)) ((tf/grad f) %))))]
    (nth (iterate step start) steps)))

(defn -main []
  (println (minimise rosenbrock (nd/array [-1.2 1] {:dtype :float64}) 8)))
