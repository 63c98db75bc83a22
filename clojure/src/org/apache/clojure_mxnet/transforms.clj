(ns org.apache.clojure-mxnet.transforms
  "Transforms of plain functions, which nest in any order.

  Arguments and results may be arrays, numbers, or nested maps and vectors of them. A number that is
  differentiated becomes an array of shape [1].

      (nd/->vec ((tf/vmap (tf/grad (fn [x] (nd/* x x x)))) (nd/array [1 2 3])))
      ;=> [3.0 12.0 27.0]"
  (:require
   [org.apache.clojure-mxnet.internal.call :as call]
   [org.apache.clojure-mxnet.internal.tree :as tree :refer [array?]]
   [org.apache.clojure-mxnet.ndarray :as nd])
  (:import
   (java.util.function Function UnaryOperator)
   (org.magnetite Compiled Compiled$Result DType Transforms)))

(set! *warn-on-reflection* true)

(defn- arrays [tree]
  (tree/leaves array? tree))

(defn- with-arrays [tree replacements]
  (tree/rebuild array? tree replacements))

(defn- numbers->arrays
  "Numbers take the dtype and the device of the first float array in `context`, if there is one."
  [tree context]
  (if (empty? (tree/leaves number? tree))
    tree
    (let [like (first (filter #(.isFloat ^DType (nd/dtype %)) (arrays context)))
          options (when like {:dtype (nd/dtype like) :ctx (nd/context like)})]
      (tree/map-leaves #(if (number? %) (nd/full [1] % options) %) tree))))

(defn- partners
  "A function of a structure like `tree`, giving what that has for each array of `tree`. A number
  fills an array. The function still works once those arrays are disposed."
  [who tree]
  (let [kinds (mapv (fn [x] [(nd/shape x) {:dtype (nd/dtype x) :ctx (nd/context x)}]) (arrays tree))]
    (fn [other]
      (mapv (fn [[_ given] [shape options]]
              (if (number? given) (nd/full shape given options) (call/array who given)))
            (tree/pairs who tree other (constantly false))
            kinds))))

(defn- flattened
  "`f` as a function from a list of arrays to a list of arrays. It leaves its whole result in `seen`."
  ^UnaryOperator [f seen]
  (reify UnaryOperator
    (apply [_ inputs] (arrays (vreset! seen (f inputs))))))

(defn- on-arrays
  "`f` as a function of replacements for the arrays in `args`, giving arrays for its numbers too."
  [f args]
  (fn [inputs] (numbers->arrays (apply f (with-arrays args inputs)) args)))

(defn- positions [argnums args]
  (let [chosen (if (sequential? argnums) (vec argnums) [argnums])]
    (when-not (and (every? #(contains? args %) chosen) (apply distinct? nil chosen))
      (call/refuse "grad" ":argnums " (pr-str argnums) " must name distinct arguments among " (count args)))
    chosen))

(defn- value-first
  "The value and the auxiliary result of a function that `grad` differentiates."
  [result has-aux args]
  (when (and has-aux (not (and (sequential? result) (= 2 (count result)))))
    (call/refuse "grad" "with :has-aux the function must return [value aux]"))
  (let [[value aux] (if has-aux result [result])]
    [(call/array "grad" (numbers->arrays value args)) aux]))

(defn value-and-grad
  "A function that returns [value gradient] of `f`, whose result has one element. See `grad` for the
  options. With `:has-aux` it returns [[value aux] gradient]."
  ([f] (value-and-grad f {}))
  ([f options]
   (let [{:keys [argnums has-aux] :or {argnums 0}} (call/options "grad" options [:argnums :has-aux])]
     (fn [& args]
       (let [args (vec args)
             chosen (positions argnums args)
             primals (numbers->arrays (mapv args chosen) args)
             call-f (fn [inputs]
                      (let [args (reduce-kv assoc args (zipmap chosen (with-arrays primals inputs)))]
                        (value-first (apply f args) has-aux args)))
             seen (volatile! nil)
             found (Transforms/valueAndGrad (flattened call-f seen) (arrays primals))
             result (with-arrays @seen (.results found))
             gradients (with-arrays primals (.derivatives found))]
         [(if has-aux result (first result))
          (if (sequential? argnums) gradients (first gradients))])))))

(defn grad
  "The gradient function of `f`, whose result has one element. A gradient has its argument's structure.

  `:argnums`  the argument to differentiate by, 0 by default; a vector of them gives a vector
  `:has-aux`  `f` returns [value aux], and the gradient function [gradient aux]"
  ([f] (grad f {}))
  ([f options]
   (let [both (value-and-grad f options)]
     (fn [& args]
       (let [[result gradient] (apply both args)]
         (if (:has-aux options) [gradient (second result)] gradient))))))

(defn vjp
  "Calls `f`, and returns [output pullback]. Given a cotangent like the output, the pullback returns
  a vector with a gradient for each argument. It may be called again."
  [f & args]
  (let [args (numbers->arrays (vec args) args)
        seen (volatile! nil)
        found (Transforms/vjp (flattened (on-arrays f args) seen) (arrays args))
        output (with-arrays @seen (.results found))
        pullback (.pullback found)
        cotangents (partners "vjp" output)]
    [output (fn [cotangent] (with-arrays args (.pull pullback (cotangents cotangent))))]))

(defn jvp
  "Calls `f` on the vector `primals`, and returns [output tangent]: the derivative in the direction
  of the vector `tangents`. It is true forward mode, and stores nothing."
  [f primals tangents]
  (when-not (and (sequential? primals) (sequential? tangents))
    (call/refuse "jvp" "primals and tangents must be vectors, with an entry for each argument"))
  (let [primals (numbers->arrays (vec primals) primals)
        seen (volatile! nil)
        found (Transforms/jvp (flattened (on-arrays f primals) seen)
                              (arrays primals)
                              ((partners "jvp" primals) tangents))]
    [(with-arrays @seen (.results found)) (with-arrays @seen (.derivatives found))]))

(defn vmap
  "`f` over a batch axis: each operation runs once, on the whole batch. Random draws differ across it.

  `:in-axes`   the batch axis of every argument, 0 by default, or a vector with one for each;
               nil shares an argument across the batch
  `:out-axis`  where the batch axis goes in each result, 0 by default"
  ([f] (vmap f {}))
  ([f options]
   (let [{:keys [in-axes out-axis] :or {in-axes 0 out-axis 0}} (call/options "vmap" options [:in-axes :out-axis])]
     (fn [& args]
       (let [args (vec args)
             pairs (tree/pairs "vmap" args in-axes (complement coll?))
             mapped (filterv second pairs)
             call-f (fn [^Iterable members]
                      (let [members (.iterator members)]
                        ((on-arrays f args) (mapv (fn [[x axis]] (if axis (.next members) x)) pairs))))
             seen (volatile! nil)
             results (Transforms/vmap (flattened call-f seen)
                                      (mapv first mapped)
                                      (long-array (map #(call/whole "vmap" (second %)) mapped))
                                      (call/whole "vmap" out-axis))]
         (with-arrays @seen results))))))

(defn jit
  "`f`, traced once and then replayed in one native call.

  It is traced again for other shapes, dtypes or devices, for another mode, and for other arguments
  that are not arrays; the last 64 traces are kept. A replay reads the arrays that `f` captured anew,
  repeats its writes, and draws fresh random numbers. All else that `f` did happened only when it was
  traced, and it cannot read the values of its arrays."
  [f]
  (let [compiled (Compiled.)
        slot? #(identical? ::slot %)]
    (fn [& args]
      (let [args (vec args)
            trace (reify Function
                    (apply [_ inputs]
                      (let [result (apply f (with-arrays args inputs))]
                        (Compiled$Result. (arrays result) (with-arrays result (repeat ::slot))))))
            result (.call compiled trace (arrays args) (tree/outline args))]
        (tree/rebuild slot? (.structure result) (.arrays result))))))
