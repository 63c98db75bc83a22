(ns magnetite.transfer-test
  "Elements in and out in bulk, and arrays too large for the JVM's."
  (:require
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [refuses typed]]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.resource-scope :as scope])
  (:import
   (java.nio ByteBuffer ByteOrder FloatBuffer ShortBuffer)))

(deftest buffers-of-any-kind-are-read-and-filled-from-their-position
  (doseq [allocate [#(ByteBuffer/allocate %) #(ByteBuffer/allocateDirect %)]
          order [ByteOrder/LITTLE_ENDIAN ByteOrder/BIG_ENDIAN]
          view [identity #(.asFloatBuffer ^ByteBuffer %) #(.asDoubleBuffer ^ByteBuffer %)
                #(.asIntBuffer ^ByteBuffer %) #(.asLongBuffer ^ByteBuffer %)]
          :let [^java.nio.Buffer buffer (view (.order ^ByteBuffer (allocate 64) order))
                x (nd/array [[1 -2] [3 4]])]]
    (doto buffer (.position 1) (.limit 5))
    (is (identical? buffer (nd/copy-to (nd/t x) buffer)))
    (is (= (nd/t x) (nd/array buffer [2 2]) (nd/set (nd/zeros [2 2]) buffer)))
    (is (= [0.0 1.0 3.0 -2.0 4.0 0.0] (nd/->vec (nd/array (doto buffer .clear (.limit 6))))))))

(deftest primitive-arrays-are-filled
  (is (= [1.5 2.0] (vec (nd/copy-to (nd/array [1.5 2]) (double-array 2)))))
  (is (= [-56] (vec (nd/copy-to (typed :uint8 [200]) (byte-array 1))))))

(deftest primitive-rows-may-be-mixed-with-anything
  (doseq [source [(into-array [(float-array [1 0]) (float-array [1 1])])
                  [(FloatBuffer/wrap (float-array [1 0])) (float-array [1 1])]
                  [(long-array [1 0]) (double-array [1 1])]
                  [[1 0] (int-array [1 1])]
                  [(int-array [1 0]) [1 1]]
                  [(ShortBuffer/wrap (short-array [1 0])) (boolean-array [true true])]]]
    (is (= [[1.0 0.0] [1.0 1.0]] (nd/->nd-vec (nd/array source)))))
  (is (= [2 0] (nd/shape-vec (nd/array [(float-array 0) (float-array 0)]))))
  (refuses #"array: the data is ragged" (nd/array [(float-array 2) (float-array 3)])))

(deftest a-wrong-target-is-refused-untouched
  (let [target (int-array 2)]
    (refuses #"copy-to: the array has 3 elements, but the target has room for 2" (nd/copy-to (nd/ones [3]) target))
    (refuses #"copy-to: 10000000000 does not fit in int32" (nd/copy-to (typed :int64 [1 1e10]) target))
    (is (= [0 0] (vec target))))
  (refuses #"copy-to: cannot write to a HeapFloatBufferR" (nd/copy-to (nd/ones [1]) (.asReadOnlyBuffer (FloatBuffer/allocate 1))))
  (refuses #"copy-to: cannot write to nothing" (nd/copy-to (nd/ones [1]) nil)))

(deftest ^:external more-than-2-to-the-31-elements
  (scope/using
    (let [size (+ 5 (bit-shift-left 1 31))
          x (nd/zeros [size] {:dtype :uint8})]
      (nd/+= x 1)
      (nd/set (nd/at x (- size 2)) 9)
      (is (= size (nd/size x) (nd/bytes-allocated x)))
      (is (= [1 9 1] (nd/->int-vec (nd/view x [-1 -4 -1])) (nd/->int-vec (nd/take x (typed :int64 (range (- size 3) size))))))
      (is (= (+ size 8) (nd/to-scalar (nd/sum (nd/as-type x :int64)))))
      (is (= (- size 2) (nd/to-scalar (nd/argmax x 0))))
      (is (re-find #"1 9 1\]" (str x)))
      (doseq [read [nd/->raw nd/->vec nd/to-array nd/serialize]]
        (refuses #"2147483653 elements are more than a JVM array holds" (read x)))
      (let [floats (FloatBuffer/allocate 300000000)
            y (nd/array (.put floats 299999999 (float 7)))]
        (is (= 7.0 (nd/to-scalar (nd/at y -1))))
        (is (= 8.0 (.get ^FloatBuffer (nd/copy-to (nd/+= y 1) floats) 299999999)))))))
