(ns org.apache.clojure-mxnet.optimizer
  "Optimizers, which update parameters in place.

  Each takes these options beside its own:

  `:learning-rate`  a number, or a function of the number of steps taken so far
  `:wd`             adds this times the parameter to its gradient; 0 by default
  `:lazy-update`    whether a row-sparse gradient leaves its other rows alone; true by default
  `:rescale-grad`   multiplies each gradient first; 1 by default
  `:clip-gradient`  then limits the size of its elements; no limit by default"
  (:require
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.internal.call :as call]
   [org.apache.clojure-mxnet.internal.tree :as tree])
  (:import
   (java.util.function LongToDoubleFunction)
   (org.magnetite Optimizer)))

(set! *warn-on-reflection* true)

(defn- optimizer [rule {rate :learning-rate :as options}]
  (if (ifn? rate)
    (Optimizer. rule
                (dissoc options :learning-rate)
                (reify LongToDoubleFunction
                  (applyAsDouble [_ step] (double (rate step)))))
    (Optimizer. rule (or options {}) nil)))

(defn sgd
  "Gradient descent. `:learning-rate` is 0.01 by default, and `:momentum` 0."
  ([] (sgd {}))
  ([options] (optimizer "sgd" options)))

(defn nag
  "Gradient descent with Nesterov's momentum. `:learning-rate` is 0.01 by default, and `:momentum` 0.9."
  ([] (nag {}))
  ([options] (optimizer "nag" options)))

(defn adam
  "Adam, with bias correction. By default `:learning-rate` is 0.001, `:beta1` 0.9, `:beta2` 0.999
  and `:epsilon` 1e-8."
  ([] (adam {}))
  ([options] (optimizer "adam" options)))

(defn adamw
  "`adam`, but each step shrinks the parameter by the rate times `:wd`, which is 0.01 by default."
  ([] (adamw {}))
  ([options] (optimizer "adamw" options)))

(defn rms-prop
  "RMSProp: divides the gradient by `:epsilon` plus the root of its running mean square. By default
  `:learning-rate` is 0.001, `:rho`, the part of that mean which a step keeps, 0.9, `:epsilon` 1e-8 and
  `:momentum` 0. With `:centered`, it divides by the standard deviation."
  ([] (rms-prop {}))
  ([options] (optimizer "rms-prop" options)))

(defn ada-grad
  "AdaGrad: divides the gradient by `:epsilon` plus the root of the sum of its squares so far. By
  default `:learning-rate` is 0.01 and `:epsilon` 1e-7."
  ([] (ada-grad {}))
  ([options] (optimizer "ada-grad" options)))

(defn ada-delta
  "AdaDelta. By default `:learning-rate` is 1, `:rho` 0.9 and `:epsilon` 1e-5."
  ([] (ada-delta {}))
  ([options] (optimizer "ada-delta" options)))

(defn state
  "A copy of the step count and the running averages, as a map of names to arrays that `nd/save` takes."
  [^Optimizer opt]
  (into {} (.state opt)))

(defn restore!
  "Gives `opt` what `state` took from an optimizer of the same kind, and returns `opt`."
  [^Optimizer opt saved]
  (when-not (map? saved)
    (call/refuse "restore!" "needs the map that `state` gave"))
  (doto opt (.restore saved)))

(defn step!
  "Updates `params`, an array or nested maps and vectors of them, and returns them. It uses their
  attached gradients, or `grads`, which has the same structure. State is kept by position in `params`."
  ([^Optimizer opt params]
   (.step opt (tree/leaves some? params) nil)
   params)
  ([^Optimizer opt params grads]
   (let [pairs (tree/pairs "step!" params grads (constantly false))]
     (.step opt (mapv first pairs) (mapv second pairs))
     params)))

(defn zero-grad!
  "Sets the gradients attached to `params` to zeros, and returns `params`."
  [params]
  (run! ag/zero-grad (tree/leaves some? params))
  params)
