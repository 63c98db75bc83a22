(in-ns 'org.apache.clojure-mxnet.ndarray)

(defn view
  "The part of `x` that an index names, sharing its memory. The index has an entry for each axis:

  an integer          one entry, without the axis; a negative one counts from the end
  [start stop]        a range, clamped to the axis; nil is an open end
  [start stop step]   the same with a step, which may be negative
  :all                the whole axis
  :new                adds an axis of length 1
  :...                all the axes that the other entries leave

      (nd/->nd-vec (nd/view (nd/array [[1 2 3] [4 5 6]]) -1 [nil nil -2]))
      ;=> [6.0 4.0]"
  [x & index]
  (Views/view "view" (call/array "view" x) (or index [])))

(defn slice
  "Row `i`, or the rows from `start` up to `stop`, sharing memory with `x`. The axis remains."
  ([x i] (slice x i (inc (call/whole "slice" i))))
  ([x start stop]
   (Views/slice (call/array "slice" x) (call/whole "slice" start) (call/whole "slice" stop))))

(defn at
  "Row `i` without its axis, sharing memory with `x`. An element of a vector has shape [1]."
  [x i]
  (Views/at (call/array "at" x) (call/whole "at" i)))

(defn reshape
  "The same elements under another shape, sharing memory with `x`. A length of -1 takes what is left,
  and 0 copies the old length. Where strides cannot express the shape, it is a read-only copy."
  [x shape]
  (Views/reshape (call/array "reshape" x) shape))

(defn set
  "Writes to all of `x`, and returns it. `value` is a number, an array to broadcast, or a sequence
  with a number for each element. It is converted to the dtype of `x`."
  [x value]
  (Writes/set (call/array "set" x) value))

(defn assoc-at
  "A new array like `x`, with `value` in place of a part. `index` is a vector of `view`'s entries,
  or one integer. `value` is as for `set`. It is differentiable.

      (nd/->nd-vec (nd/assoc-at (nd/zeros [2 2]) [:all 1] 7))
      ;=> [[0.0 7.0] [0.0 7.0]]"
  [x index value]
  (Writes/assocAt (call/array "assoc-at" x) index value))
