(ns magnetite.arrays-test
  "Making, describing, reading and printing arrays."
  (:require
   [clojure.string :as str]
   [clojure.test :refer [are deftest is testing]]
   [magnetite.support :refer [dtypes f64 refuses typed]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.base :as base]
   [org.apache.clojure-mxnet.context :as context]
   [org.apache.clojure-mxnet.dtype :as dtype]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.shape :as shape]))

(deftest every-dtype-is-made-read-and-converted
  (doseq [dtype dtypes
          :let [options {:dtype dtype}
                x (nd/array [1 0 0 1] [2 2] options)]]
    (testing dtype
      (is (= dtype (str (nd/dtype x))))
      (are [wanted array] (= wanted (nd/->long-vec array))
        [0 0] (nd/zeros [2] options)
        [0 0] (nd/empty [2] options)
        [1 1] (nd/ones [2] options)
        [1 1] (nd/full [2] 1 options)
        [0 1] (nd/arange 0 2 options))
      (doseq [read [nd/->vec nd/->float-vec nd/->double-vec nd/->int-vec nd/->byte-vec nd/to-array]]
        (is (every? true? (map == [1 0 0 1] (read x)))))
      (is (= (nd/bytes-allocated x) (count (nd/->raw x))))
      (doseq [other dtypes]
        (is (= [other [1 0 0 1]] ((juxt (comp str nd/dtype) nd/->long-vec) (nd/as-type x other))))))))

(deftest two-conversions-in-a-row-round-twice
  (doseq [from dtypes, via dtypes, to dtypes
          :let [x (nd/as-type (f64 [0.1 -1.5 127 200 2049 70000.7 16777217]) from)
                convert #(nd/->raw (nd/as-type (doto (nd/as-type x via) %) to))]]
    (is (= (vec (convert nd/wait-to-read)) (vec (convert identity))) [from via to])))

(deftest numbers-cross-exactly
  (let [big (inc (long (Math/pow 2 53)))]
    (is (= [0.1] (nd/->vec (f64 [0.1])) (nd/->nd-vec (nd/full [1] 0.1 {:dtype dtype/FLOAT64}))))
    (is (= [big Long/MIN_VALUE] (nd/->vec (typed :int64 [big Long/MIN_VALUE]))))
    (is (= big (nd/to-scalar (nd/full [1] big {:dtype :int64}))))
    (is (= [big 1] (nd/->vec (typed :int64 [big 1.5]))))
    (is (== 16777217 (nd/to-scalar (typed :int32 [16777217]))))
    (is (= [200] (nd/->int-vec (typed :uint8 [200])) (nd/->byte-vec (typed :uint8 [200]))))
    (is (= [0 0 -128 63] (vec (nd/->raw (nd/ones [1])))))
    (is (= [1.0] (vec (.toFloatArray (nd/internal (nd/ones [1]))))))))

(deftest any-sequence-is-a-source
  (doseq [source [[1 2 3] '(1.0 2 3N) (range 1 4) [1M 4/2 (float 3)] (float-array [1 2 3]) (double-array [1 2 3])
                  (int-array [1 2 3]) (long-array [1 2 3]) (short-array [1 2 3]) (byte-array [1 2 3])
                  (object-array [1 2 3]) (java.util.ArrayList. [1 2 3])]]
    (is (= [1.0 2.0 3.0] (nd/->vec (nd/array source [3])))))
  (is (= [[1.0 2.0] [3.0 4.0]] (nd/->nd-vec (nd/->ndarray [(float-array [1 2]) [3 4]])))))

(deftest bad-sources-are-refused
  (refuses #"array: the data is ragged: along axis 1 are lengths 2 and 1" (nd/->ndarray [[1 2] [3]]))
  (refuses #"array: the data is ragged" (nd/->ndarray [[1 2] 3]))
  (refuses #"array: cannot fit the 3 elements of \(3\) into \(2,2\)" (nd/array [1 2 3] [2 2]))
  (refuses #"array: needs numbers, not a String" (nd/array ["1"]))
  (refuses #"array: 300 does not fit in uint8" (typed :uint8 [300]))
  (refuses #"array: .*deeper than the limit of 32" (nd/array (nth (iterate vector 1) 33)))
  (refuses #"zeros: the shape \(2,-1\) has a negative length" (nd/zeros [2 -1]))
  (refuses #"zeros: dtype must be a dtype .*float8" (nd/zeros [1] {:dtype :float8}))
  (refuses #"arange: cannot count from 0 to 1 in steps of 0" (nd/arange 0 1 {:step 0}))
  (refuses #"to-scalar: The current array is not a scalar" (nd/to-scalar (nd/ones [1 1]))))

(deftest ranges-joins-and-one-hots
  (is (= [0.0 1.0 2.0] (nd/->vec (nd/arange 3))))
  (is (= [5.0 5.0 3.0 3.0] (nd/->vec (nd/arange 5 1 {:step -2 :repeat 2}))))
  (let [parts [(nd/ones [1 2]) (nd/zeros [1 2])]]
    (is (= [[1.0 1.0] [0.0 0.0]] (nd/->nd-vec (nd/concatenate parts))))
    (is (= [[1.0 1.0 0.0 0.0]] (nd/->nd-vec (nd/concatenate parts {}))))
    (is (identical? (parts 0) (nd/concatenate [(parts 0)] {:always-copy false}))))
  (is (= [[0.0 1.0] [1.0 0.0]] (nd/->nd-vec (nd/onehot-encode (nd/array [1 0]) (nd/full [2 2] 7))))))

(deftest empty-arrays-work-as-in-numpy
  (let [none (nd/zeros [0 3])]
    (is (= [] (nd/->vec (nd/exp (nd/+ none (nd/ones [3]))))))
    (is (= [0.0 0.0 0.0] (nd/->vec (nd/sum none 0))))
    (is (= (nd/zeros [3 3]) (nd/dot (nd/t none) none)))
    (is (= (nd/ones [1 3]) (nd/concatenate [none (nd/ones [1 3])])))
    (refuses #"max: an empty axis of \(0,3\) has no extreme" (nd/max none))))

(deftest equality-is-by-shape-and-exact-values
  (let [x (nd/array [1 2])
        before (hash x)]
    (is (= x (typed :int32 [1 2])))
    (is (nd/equals x (nd/copy x)))
    (is (not= x (nd/array [[1 2]])))
    (is (not= (nd/array [0.1]) (f64 [0.1])))
    (is (= before (hash (nd/copy x)) (hash (nd/set x 5))))
    (is (= (nd/hash-code x) (nd/hash-code (nd/zeros [2]))))
    (nd/dispose x)
    (is (= x x))
    (is (not= x (nd/full [2] 5)))))

(deftest shapes-dtypes-and-contexts
  (let [s (shape/->shape [1 2 3])]
    (is (= ["(1,2,3)" [1 2 3] 3 6] ((juxt pr-str shape/->vec shape/length shape/product) s)))
    (is (= s (nd/shape (nd/ones s)))))
  (is (= dtype/FLOAT32 base/MX_REAL_TYPE (nd/dtype (nd/ones [1]))))
  (is (= ["cpu(0)" "cpu" 0] ((juxt pr-str context/device-type context/device-id) (context/default-context))))
  (let [other (context/cpu 1)
        x (context/with-context other (nd/ones [1]))]
    (is (= other (nd/context x) (nd/context (nd/copy-to (nd/ones [1]) other))))
    (is (= (context/cpu) (context/with-context other @(future (context/default-context)))))
    (is (identical? x (nd/as-in-context x other)))
    (refuses #"\+: the arrays are on different devices, cpu\(1\) and cpu\(0\)" (nd/+ x (nd/ones [1])))
    (refuses #"ones: gpu\(\d+\) is not available: \w" (nd/ones [1] {:ctx (context/gpu (context/gpu-count))}))))

(deftest arrays-print-as-aligned-rows
  (are [lines x] (= lines (str/split-lines (pr-str x)))
    ["[[  1.0   -2.5 ]" " [100.25   0.1 ]]" "<NDArray 2x2 @cpu(0)>"] (nd/array [[1 -2.5] [100.25 0.1]])
    ["[200   7]" "<NDArray 2 @cpu(0) uint8>"] (typed :uint8 [200 7])
    ["[ true false]" "<NDArray 2 @cpu(0) bool>"] (typed :bool [true false])
    ["[0.1]" "<NDArray 1 @cpu(0) float16 with gradient>"] (ag/attach-grad (typed :float16 [0.1]))
    ["[   0    1    2 ... 1997 1998 1999]" "<NDArray 2000 @cpu(0) int32>"] (nd/arange 2000 {:dtype :int32})
    ["2.0" "<NDArray scalar @cpu(0)>"] (nd/view (nd/array [1 2]) 1)
    ["[]" "<NDArray 0x2 @cpu(0)>"] (nd/zeros [0 2])
    ["<NDArray, disposed>"] (doto (nd/ones [1]) nd/dispose))
  (is (> 20000 (count (pr-str (nd/zeros (repeat 20 2)))))))
