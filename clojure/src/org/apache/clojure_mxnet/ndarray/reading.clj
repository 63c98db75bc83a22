(in-ns 'org.apache.clojure-mxnet.ndarray)

(defn shape
  "An array's shape."
  [x]
  (.shape (call/array "shape" x)))

(defn shape-vec
  "An array's lengths, as a vector."
  [x]
  (shape/->vec (shape x)))

(defn size
  "The number of elements in an array, or of entries in a map from `dependencies`."
  [x]
  (if (map? x) (count x) (.size (call/array "size" x))))

(defn dtype
  "An array's element type."
  [x]
  (.dtype (call/array "dtype" x)))

(defn context
  "The device that an array is on."
  [x]
  (.context (call/array "context" x)))

(defn writable
  "Whether an array can be written to."
  [x]
  (.writable (call/array "writable" x)))

(defn equals
  "Whether two arrays have one shape and exactly the same values, as `=` says."
  [x other]
  (.equals (call/array "equals" x) other))

(defn hash-code
  "A hash that agrees with `=`. It uses the shape alone, so a write does not change it."
  [x]
  (.hashCode (call/array "hash-code" x)))

(defn internal
  "An object that reads the elements: `.getRaw`, `.toFloatArray`, `.toDoubleArray`, `.toIntArray`,
  `.toLongArray` and `.toByteArray`."
  ^Contents [x]
  (Contents. "internal" x))

(defn ->vec
  "The elements in row-major order, exactly: as longs for int64, as doubles for float64 and int32,
  and otherwise as floats."
  [x]
  (into [] (.toExactArray (Contents. "->vec" x))))

(defn ->nd-vec
  "The elements as nested vectors, exactly, as `->vec` gives them. Rank 0 gives a vector of one."
  [x]
  (letfn [(nest [elements [length & inner]]
            (if inner
              (let [step (reduce core/* inner)]
                (mapv #(nest (subvec elements (core/* % step) (core/* (inc %) step)) inner) (range length)))
              (into [] elements)))]
    (nest (->vec x) (shape-vec x))))

(defn ->float-vec
  "The elements as floats."
  [x]
  (into [] (.toFloatArray (Contents. "->float-vec" x))))

(defn ->double-vec
  "The elements as doubles."
  [x]
  (into [] (.toDoubleArray (Contents. "->double-vec" x))))

(defn ->int-vec
  "The elements as ints. Fractions truncate; a number that does not fit is an error."
  [x]
  (into [] (.toIntArray (Contents. "->int-vec" x))))

(defn ->long-vec
  "The elements as longs. Fractions truncate; a number that does not fit is an error."
  [x]
  (into [] (.toLongArray (Contents. "->long-vec" x))))

(defn ->byte-vec
  "The elements as bytes: from -128 to 127, or for uint8 from 0 to 255."
  [x]
  (let [contents (Contents. "->byte-vec" x)]
    (into [] (if (= "uint8" (str (dtype x))) (.toIntArray contents) (.toByteArray contents)))))

(defn ->raw
  "The elements' own bytes, little-endian, as a byte array."
  ^bytes [x]
  (.getRaw (Contents. "->raw" x)))

(defn to-array
  "The elements as a float array."
  ^floats [x]
  (.toFloatArray (Contents. "to-array" x)))

(defn to-scalar
  "The element of an array of shape [1] or [], exactly."
  [x]
  (.toScalar (Contents. "to-scalar" x)))

(defn wait-to-read
  "Computes an array now, if it was deferred, and waits for its device. Reading does this by itself."
  [x]
  (.waitToRead (call/array "wait-to-read" x)))

(defn waitall
  "Waits until every GPU has finished its work. The CPU leaves none running."
  []
  (NDArray/waitAll))
