(ns org.apache.clojure-mxnet.operator
  "Operators of your own, which `nd/custom` calls by name.

      (operator/register \"scale\" {:forward (fn [[x] {:keys [by]}] [(nd/* x by)])})
      (nd/->vec (nd/custom (nd/array [1 2]) {:op-type \"scale\" :by 3}))
      ;=> [3.0 6.0]"
  (:require
   [org.apache.clojure-mxnet.internal.call :as call]
   [org.apache.clojure-mxnet.ndarray])
  (:import
   (org.magnetite CustomOperators CustomOperators$Forward Transforms$Backward)))

(set! *warn-on-reflection* true)

(defn- arrays [who returned]
  (mapv #(some->> % (call/array who)) (if (sequential? returned) returned [returned])))

(defn register
  "Adds an operator, or replaces the one of that name. Each function returns a vector of arrays.

  `:forward`   takes the vector of inputs and the map of the call's other keys, and gives the outputs
  `:backward`  takes vectors of the inputs, the outputs and their cotangents, and gives a gradient,
               or nil, for each input. Without it, the steps of `:forward` are differentiated"
  [operator-name functions]
  (let [{:keys [forward backward]} (call/options "register" functions [:forward :backward])
        who (name operator-name)]
    (when-not (and (ifn? forward) (or (nil? backward) (ifn? backward)))
      (call/refuse "register" ":forward, and any :backward, must be functions"))
    (CustomOperators/register
      who
      (reify CustomOperators$Forward
        (apply [_ inputs parameters]
          (mapv #(call/array who %) (arrays who (forward (vec inputs) (into {} parameters))))))
      (when backward
        (reify Transforms$Backward
          (apply [_ inputs outputs cotangents]
            (arrays who (backward (vec inputs) (vec outputs) (vec cotangents)))))))))

(defn load-library
  "Registers the operators of the native plug-in at `path`, and returns their names. The plug-in runs
  inside the JVM, unchecked: load only what you trust."
  [path]
  (vec (CustomOperators/loadLibrary path)))
