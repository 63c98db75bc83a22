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
   (org.magnetite Compiled Compiled$Result DType Differences Jacobians Transforms Transforms$Backward)))

(set! *warn-on-reflection* true)

(defn- arrays [tree]
  (tree/leaves array? tree))

(defn- with-arrays [tree replacements]
  (tree/rebuild array? tree replacements))

(defn- hollowed
  "The structure of `tree`, holding no array."
  [tree]
  (with-arrays tree (repeat ::slot)))

(defn- filled [structure replacements]
  (tree/rebuild #(identical? ::slot %) structure replacements))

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

(defn- positions [who argnums args]
  (let [chosen (if (sequential? argnums) (vec argnums) [argnums])]
    (when-not (and (every? #(contains? args %) chosen) (apply distinct? nil chosen))
      (call/refuse who ":argnums " (pr-str argnums) " must name distinct arguments among " (count args)))
    chosen))

(defn- by-some
  "The arguments that `argnums` names, and `f` as a function of replacements for their arrays."
  [who f argnums args]
  (let [args (vec args)
        chosen (positions who argnums args)
        primals (numbers->arrays (mapv args chosen) args)]
    [primals #(apply f (reduce-kv assoc args (zipmap chosen (with-arrays primals %))))]))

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
       (let [[primals partial-f] (by-some "grad" f argnums args)
             call-f #(value-first (partial-f %) has-aux args)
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

(defn jacobian
  "A function that gives every derivative of `f` by the arguments that `:argnums` names, as for
  `grad`. Its shape is the output's and then the input's. For nested ones, each array of the output
  gives the structure of the input. It takes one batched pass, backward or forward, over the smaller."
  ([f] (jacobian f {}))
  ([f options]
   (let [{:keys [argnums] :or {argnums 0}} (call/options "jacobian" options [:argnums])]
     (fn [& args]
       (let [[primals partial-f] (by-some "jacobian" f argnums args)
             seen (volatile! nil)
             blocks (Jacobians/of (flattened #(numbers->arrays (partial-f %) args) seen) (arrays primals))]
         (with-arrays @seen (map #(cond-> (with-arrays primals %) (not (sequential? argnums)) first) blocks)))))))

(defn hessian
  "The `jacobian` of the `grad` of `f`: its shape is the input's twice. It takes `:argnums`."
  ([f] (hessian f {}))
  ([f options] (jacobian (grad f options) options)))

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

(defn- traced
  "`f` as `Compiled` takes it."
  ^Function [f args]
  (reify Function
    (apply [_ inputs]
      (let [result (apply f (with-arrays args inputs))]
        (Compiled$Result. (arrays result) (hollowed result))))))

(defn- rebuilt [^Compiled$Result result]
  (filled (.structure result) (.arrays result)))

(defn jit
  "`f`, traced once and then replayed in one native call.

  It is traced again for other shapes, dtypes or devices, for another mode, and for other arguments
  that are not arrays; the last 64 traces are kept. A replay reads the arrays that `f` captured anew,
  repeats its writes, and draws fresh random numbers. All else that `f` did happened only when it was
  traced, and it cannot read the values of its arrays."
  [f]
  (let [compiled (Compiled.)]
    (fn [& args]
      (let [args (vec args)]
        (rebuilt (.call compiled (traced f args) (arrays args) (tree/outline args)))))))

(defn graph
  "Prints the program that `jit` would replay for these arguments, without running it."
  [f & args]
  (printf "%s\n" (Compiled/listing (traced f (vec args)) (arrays args)))
  (flush))

(defn recompute
  "Calls `f` as `checkpoint` would."
  [f & args]
  (rebuilt (Compiled/checkpoint (traced f (vec args)) (arrays args))))

(defn checkpoint
  "`f`, but differentiating it stores only its inputs and its result. The backward pass computes the
  rest again, from the same values and random numbers, and without its writes. As under `jit`, `f`
  cannot read the values of its arrays."
  [f]
  (partial recompute f))

(defn- gradients-of
  "What a backward function returned, as an entry for each array of `inputs`."
  [inputs returned]
  (let [is-bare (and (= 1 (count inputs)) (not (sequential? returned)))]
    (map #(some->> (second %) (call/array "custom-vjp"))
         (tree/pairs "custom-vjp" inputs (if is-bare [returned] returned) nil?))))

(defn custom-vjp
  "`f`, with `(backward inputs output cotangent)` as its gradient. `inputs` is the vector of
  arguments, and `backward` returns a vector like it, with nil for no gradient. Forward mode uses the
  transpose of `backward`. An array that `f` only captures is differentiated as usual."
  [f backward]
  (fn [& args]
    (let [input-outline (hollowed (vec args))
          output-outline (volatile! nil)
          forward (reify UnaryOperator
                    (apply [_ inputs]
                      (let [result (apply f (filled input-outline inputs))]
                        (vreset! output-outline (hollowed result))
                        (arrays result))))
          pull (reify Transforms$Backward
                 (apply [_ inputs outputs cotangents]
                   (let [inputs (filled input-outline inputs)]
                     (gradients-of inputs (backward inputs (filled @output-outline outputs) (filled @output-outline cotangents))))))
          results (Transforms/customVjp "custom-vjp" forward pull (arrays args))]
      (filled @output-outline results))))

(defn- scalar-valued ^Function [who f x]
  (reify Function
    (apply [_ inputs] (call/array who (f (with-arrays x inputs))))))

(defn numerical-grad
  "The gradient at `x` of `f`, whose result has one element, by central differences. It works in
  float64 if `f` takes that."
  [f x]
  (let [x (numbers->arrays x x)]
    (with-arrays x (Differences/gradient (scalar-valued "numerical-grad" f x) (arrays x)))))

(defn check-grad
  "Compares `grad` with `numerical-grad` at `x`, and gives `:ok?` and `:max-error`. The error is
  relative to the largest slope, or to 1 if that is more."
  [f x]
  (let [x (numbers->arrays x x)
        verdict (Differences/check (scalar-valued "check-grad" f x) (arrays x))]
    {:ok? (.ok verdict) :max-error (.maxError verdict)}))
