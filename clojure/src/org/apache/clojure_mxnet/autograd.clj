(ns org.apache.clojure-mxnet.autograd
  "The tape: attach a gradient to an array, record a computation, and go backward through it.

      (let [w (nd/array [1 2 3])]
        (ag/attach-grad w)
        (ag/backward (ag/record (nd/sum (nd/* w w))))
        (nd/->vec (ag/grad w)))
      ;=> [2.0 4.0 6.0]

  Recording and the mode belong to the thread."
  (:require
   [org.apache.clojure-mxnet.internal.call :as call]
   [org.apache.clojure-mxnet.ndarray])
  (:import
   (java.util.function Function)
   (org.magnetite Autograd ThreadState)))

(set! *warn-on-reflection* true)

(defmacro record
  "Runs `body` in training mode, recording what it computes from arrays with attached gradients."
  [& body]
  `(call/with-state (ThreadState/record) ~@body))

(defmacro pause
  "Runs `body` in prediction mode, without recording."
  [& body]
  `(call/with-state (ThreadState/pause) ~@body))

(defmacro train-mode
  "Runs `body` in training mode, in which `dropout` drops."
  [& body]
  `(call/with-state (ThreadState/setTraining true) ~@body))

(defmacro predict-mode
  "Runs `body` in prediction mode."
  [& body]
  `(call/with-state (ThreadState/setTraining false) ~@body))

(defn recording?
  "Whether this thread is inside `record`."
  []
  (ThreadState/isRecording))

(defn training?
  "Whether this thread is in training mode."
  []
  (ThreadState/isTraining))

(defn attach-grad
  "Gives `x` a gradient of zeros, and returns `x`. Each backward pass overwrites the gradient; with
  {:req :add} it adds to it. A view shares the gradient of the array that it views."
  ([x] (attach-grad x {}))
  ([x options]
   (let [req (keyword (:req (call/options "attach-grad" options [:req]) :write))]
     (when-not (#{:write :add} req)
       (call/refuse "attach-grad" ":req must be :write or :add, not " (pr-str (:req options))))
     (Autograd/attachGradient (call/array "attach-grad" x) (= :add req))
     x)))

(defn grad
  "The gradient attached to `x`: a new reference to the array that each backward pass updates."
  [x]
  (Autograd/gradient (call/array "grad" x)))

(defn zero-grad
  "Sets the gradient attached to `x` to zeros, and returns `x`."
  [x]
  (Autograd/zeroGradient (call/array "zero-grad" x))
  x)

(defn detach
  "A copy of `x` with no history: no gradient flows back through it."
  [x]
  (Autograd/detach (call/array "detach" x)))

(defn register-hook
  "Has each backward pass call `f` with the gradient of `x`, which has one attached or is being
  recorded. An array that `f` returns replaces that gradient. Returns a function that removes the hook."
  [x f]
  (when-not (ifn? f)
    (call/refuse "register-hook" "needs a function, not " (pr-str f)))
  (let [remover (Autograd/registerHook (call/array "register-hook" x)
                                       (reify Function (apply [_ gradient] (f gradient))))]
    #(.run remover)))

(defn- as-vector [arrays]
  (if (or (nil? arrays) (sequential? arrays)) (vec arrays) [arrays]))

(defn backward
  "Updates the attached gradients of the arrays that `outputs`, one or a vector, were computed from.
  `cotangents` has an array like each output; by default they are ones.

  The graph is freed unless `:retain-graph` is true. With `:create-graph` the pass is itself
  recorded, so that the gradients can be differentiated."
  ([outputs] (backward outputs nil {}))
  ([outputs cotangents-or-options]
   (if (map? cotangents-or-options)
     (backward outputs nil cotangents-or-options)
     (backward outputs cotangents-or-options {})))
  ([outputs cotangents options]
   (let [{:keys [create-graph] :as options} (call/options "backward" options [:retain-graph :create-graph])]
     (Autograd/backward (if (nil? outputs) [nil] (as-vector outputs))
                        (as-vector cotangents)
                        (boolean (:retain-graph options create-graph))
                        (boolean create-graph)))))
