(in-ns 'org.apache.clojure-mxnet.ndarray)

(defn zeros
  "An array of zeros. Options: `:ctx`, and `:dtype`, which is float32 by default."
  ([shape] (zeros shape {}))
  ([shape options] (invoke "_zeros" shape (or options {}))))

(defn ones
  "An array of ones. Options: `:ctx` and `:dtype`."
  ([shape] (ones shape {}))
  ([shape options] (invoke "_ones" shape (or options {}))))

(defn empty
  "An array to write to. It never shows old memory: it holds zeros. Options: `:ctx` and `:dtype`."
  ([shape] (empty shape {}))
  ([shape options] (invoke "_empty" shape (or options {}))))

(defn full
  "An array with `value` throughout. Options: `:ctx` and `:dtype`."
  ([shape value] (full shape value {}))
  ([shape value options] (invoke "_full" shape (or options {}) {:value value})))

(defn array
  "An array of the numbers in `source`: a primitive array, what remains of an NIO buffer, or a
  sequence, nested or flat. Without `shape`, the nesting gives it. Options: `:ctx`, and `:dtype`, which
  is float32 by default.

      (nd/->nd-vec (nd/array (range 6) [2 3]))
      ;=> [[0.0 1.0 2.0] [3.0 4.0 5.0]]"
  ([source] (array source nil {}))
  ([source shape-or-options]
   (if (map? shape-or-options)
     (array source nil shape-or-options)
     (array source shape-or-options {})))
  ([source shape options] (Writes/create source shape (or options {}))))

(defn ->ndarray
  "An array of nested sequences, which must not be ragged. Options: `:ctx` and `:dtype`."
  ([nested] (array nested))
  ([nested options] (array nested nil options)))

(defn arange
  "A vector from `start`, 0 by default, up to but not including `stop`. Options: `:step`, `:repeat`
  (how many times each number comes), `:ctx` and `:dtype`.

      (nd/->vec (nd/arange 0 3 {:step 1.5 :repeat 2}))
      ;=> [0.0 0.0 1.5 1.5]"
  ([stop] (arange 0 stop {}))
  ([start stop] (if (map? stop) (arange 0 start stop) (arange start stop {})))
  ([start stop options]
   (if (nil? stop)
     (invoke "_arange" 0 start (or options {}))
     (invoke "_arange" start stop (or options {})))))

(defn concatenate
  "Joins arrays along `:axis`: 0 without options, and 1 by default with them. With `:always-copy`
  false, a single array comes back itself."
  ([arrays] (concatenate arrays {:axis 0}))
  ([arrays options]
   (let [{:keys [axis always-copy] :or {axis 1 always-copy true}}
         (call/options "concatenate" options [:axis :always-copy])]
     (if (and (not always-copy) (= 1 (count arrays)))
       (call/array "concatenate" (first arrays))
       (invoke "_concatenate" {:data arrays :dim axis})))))

(defn onehot-encode
  "Writes to each row of the matrix `out` a 1 at that row's index and zeros elsewhere. Returns `out`."
  [indices out]
  (invoke "_onehot_encode" indices :out out))

(defn copy
  "A new array with the same elements."
  [x]
  (.copy (call/array "copy" x)))

(defn copy-to
  "Copies `source` into `target` and returns that: an array of its shape, or a primitive array or NIO
  buffer with room for exactly its elements. Given a context, it returns a copy on that device."
  [source target]
  (cond
    (tree/array? target) (invoke "_copy_to" source :out target)
    (instance? Context target) (invoke "_copy_to" source target)
    :else (.copyTo (Contents. "copy-to" source) target)))

(defn as-in-context
  "`x` itself if it is on the device `ctx`, and otherwise a copy there."
  [x ctx]
  (if (= ctx (context x)) x (copy-to x ctx)))

(defn as-type
  "A copy with another dtype. Fractions truncate, and integers that do not fit wrap around."
  [x dtype]
  (invoke "_as_type" x dtype))

(defn t
  "The transpose of a matrix, as a copy."
  [x]
  (invoke "_t" x))
