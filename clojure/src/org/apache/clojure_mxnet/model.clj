(ns org.apache.clojure-mxnet.model
  "Networks that MXNet exported, from Gluon or the Module API, as plain functions."
  (:refer-clojure :exclude [load])
  (:require
   [org.apache.clojure-mxnet.internal.call :as call]
   [org.apache.clojure-mxnet.ndarray])
  (:import
   (org.magnetite Model)))

(set! *warn-on-reflection* true)

(defn- as-function [^Model model]
  (with-meta (fn [& inputs]
               (let [outputs (.apply model (vec inputs))]
                 (if (next outputs) (vec outputs) (first outputs))))
             {::model model}))

(defn- model ^Model [who f]
  (or (::model (meta f)) (call/refuse who "needs the function that model/load gave")))

(defn load
  "A function from input arrays to the output, or to a vector of several. `symbol` is the place of a
  `-symbol.json` file and `params` that of its arrays, each as for `nd/load`.

  It takes any batch size, and any thread may call it. It predicts, unless the thread is in training
  mode. A loss layer such as `SoftmaxOutput` takes no label. The arrays go to the thread's context."
  [symbol params]
  (as-function (Model/load symbol params)))

(defn inputs
  "The names of a model's inputs, in the order of its arguments."
  [f]
  (vec (.inputs (model "inputs" f))))

(defn parameters
  "A model's trainable arrays, by name. The model sees writes to them, and gradients attached to them."
  [f]
  (into (sorted-map) (.parameters (model "parameters" f))))

(defn states
  "A model's moving statistics, by name. A call in training mode updates them."
  [f]
  (into (sorted-map) (.states (model "states" f))))

(defn with-parameters
  "The same network, with the arrays of the map `replacements` in place of those of the same names.
  Inside `transforms/grad`, this differentiates a model by its parameters."
  [f replacements]
  (as-function (.withParameters (model "with-parameters" f) replacements)))
