(ns demo.clipping
  "Clips each example's gradient, with `vmap` of `grad`, so that no outlier can steer a fit."
  (:require
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.optimizer :as optimizer]
   [org.apache.clojure-mxnet.random :as random]
   [org.apache.clojure-mxnet.transforms :as tf]))

(set! *warn-on-reflection* true)

(defn- loss [w x y]
  (nd/square (nd/- (nd/dot x w) y)))

(defn- clipped-gradient [limit w x y]
  (let [gradient ((tf/grad loss) w x y)]
    (nd// gradient (nd/maximum (nd// (nd/norm gradient) limit) 1))))

(defn fit
  "Fits weights that are truly [1 2 3] to data with one wild label."
  [limit]
  (let [xs (random/normal 0 1 [200 3])
        ys (nd/assoc-at (nd/dot xs (nd/array [1 2 3])) 0 1000)
        [w sgd] [(nd/zeros [3]) (optimizer/sgd {:learning-rate 0.1})]
        gradients (tf/vmap (partial clipped-gradient limit w))]
    (dotimes [_ 200]
      (optimizer/step! sgd w (nd/mean (gradients xs ys) 0)))
    w))

(defn -main []
  (println "clipped  " (nd/->vec (fit 1)))
  (println "unclipped" (nd/->vec (fit 1e9))))
