(ns magnetite.arithmetic-test
  "Arithmetic, writes in place, and the ways to call an operator."
  (:require
   [clojure.test :refer [are deftest is testing]]
   [magnetite.support :refer [dtypes f64 refuses typed]]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.shape :as shape]))

(defn- truth [test]
  #(if (test %1 %2) 1 0))

(def ^:private operations
  [[nd/+ nd/+= +] [nd/- nd/-= -] [nd/* nd/*= *] [nd// nd/div= quot] [nd/% nd/%= mod]
   [nd/** nd/**= #(long (Math/pow %1 %2))] [nd/maximum nil max] [nd/minimum nil min]
   [nd/< nil (truth <)] [nd/<= nil (truth <=)] [nd/> nil (truth >)] [nd/>= nil (truth >=)]
   [nd/equal nil (truth =)] [nd/not-equal nil (truth not=)]])

(deftest every-operation-in-every-dtype-small-and-large
  (doseq [dtype (remove #{"bool"} dtypes)
          copies [1 1500]
          [operation in-place model] operations
          :let [rows #(typed dtype (repeat copies %))
                [left right] [(rows [2 4 8]) (typed dtype [2 1 2])]
                exactly? (fn [got & pairs] (and (= dtype (str (nd/dtype got))) (= got (rows (apply map model pairs)))))]]
    (testing (str dtype " " operation)
      (is (exactly? (operation left right) [2 4 8] [2 1 2]))
      (is (exactly? (operation left 2) [2 4 8] [2 2 2]))
      (is (exactly? (operation 4 (rows [2 1 2])) [4 4 4] [2 1 2]))
      (when in-place
        (is (identical? left (in-place left right)))
        (is (exactly? left [2 4 8] [2 1 2]))))))

(deftest a-number-keeps-its-value
  (are [dtype wanted got] (= [dtype wanted] [(str (nd/dtype got)) (nd/->vec got)])
    "float64" [5.0 10.0] (nd/* (typed :int32 [10 20]) 0.5)
    "int32" [0.0 1.0] (nd/>= (typed :int32 [1 2]) 1.5)
    "int64" [301] (nd/+ (typed :uint8 [1]) 300)
    "int64" [9007199254740993] (nd/+ (typed :int64 [0]) 9007199254740993)
    "float64" [0.1] (nd/clip (f64 [5]) 0 0.1)
    "float32" [2.0] (nd/% (nd/array [-7]) 3)
    "uint8" [150.0] (nd/mean (typed :uint8 [200 100]))
    "float16" [100.0] (nd/mean (nd/full [4096] 100 {:dtype :float16}))
    "int64" [300] (nd/argmax (nd/assoc-at (nd/zeros [400] {:dtype :uint8}) 300 9) 0))
  (is (NaN? (nd/to-scalar (nd/% (nd/array [5]) 0))))
  (is (NaN? (nd/to-scalar (nd/sign (nd/array [##NaN])))))
  (is (= 3e7 (nd/to-scalar (nd/sum (nd/ones [30000000]))))))

(deftest wrong-arithmetic-is-refused-and-writes-nothing
  (let [x (typed :int32 [10 20])]
    (refuses #"\*=: cannot write a result of float64 \(2\).* int32 \(2\)" (nd/*= x 0.5))
    (refuses #"div=: integer division by zero" (nd/div= x (typed :int32 [1 0])))
    (refuses #"\+=: cannot write a result of int32 \(2,2\)" (nd/+= x (typed :int32 [[1] [2]])))
    (refuses #"\+: the arrays have different dtypes, int32 and float32" (nd/+ x (nd/ones [2])))
    (refuses #"-: cannot broadcast \(2\) with \(3\)" (nd/- x (typed :int32 [1 2 3])))
    (refuses #"\+: needs an array or a number, not nothing" (nd/+ x nil))
    (refuses #"sum: 300 does not fit in uint8" (nd/sum (typed :uint8 [200 100])))
    (is (= [10 20] (nd/->int-vec x)))))

(deftest parameters-come-in-any-form
  (let [x (nd/array (range 8) [2 2 2])]
    (is (= (nd/array [10 18])
           (nd/sum x [0 2])
           (nd/sum x {:axis [0 -1]})
           (nd/sum x :axis "(0,2)" :keepdims 0)
           (nd/sum x {"axis" 1 "exclude" true})
           (nd/sum x (shape/->shape [0 2]) {:keepdims false})
           (nd/invoke "sum_axis" x {:axis [0 2]})))
    (is (= (nd/clip x 2 5) (nd/clip x :a-min 2 :a_max 5)))
    (is (= (nd/relu x) (nd/activation x "relu") (nd/activation x :act-type :relu)))
    (is (= (nd/* x 3) (nd/add-n [x x x]) (nd/add-n x x x)))
    (is (= [(nd/array [3.5]) (nd/array [5.25])] (nd/moments x)))))

(deftest wrong-calls-name-the-operator-and-the-cause
  (let [x (nd/ones [2 3])]
    (refuses #"^sum: there is no parameter axes. Did you mean axis\?" (nd/sum x {:axes 1}))
    (refuses #"^sum: axis 2 is out of range for the shape \(2,3\)" (nd/sum x 2))
    (refuses #"^sum: axis must be a list of whole numbers, not 0.5" (nd/sum x 0.5))
    (refuses #"^clip: a_max is required" (nd/clip x 1))
    (refuses #"^Activation: act_type must be one of relu, .* not \"gelu\"" (nd/activation x {:act-type :gelu}))
    (refuses #"^dot: cannot multiply \(2,3\) by \(2,3\): inner lengths 3 and 2 differ. Set transpose_b" (nd/dot x x))
    (refuses #"^exp: the array has been disposed" (nd/exp (doto (nd/copy x) nd/dispose)))
    (refuses #"^exp: data is required" (nd/exp))
    (refuses #"^invoke: there is no operator Sum. Did you mean sum\?" (nd/invoke "Sum" x))))

(deftest out-receives-the-result-as-if-inputs-were-read-first
  (let [a (nd/array [[1 2] [3 4]])
        outs [(nd/zeros [1]) (nd/zeros [1])]]
    (is (= outs (nd/moments a {:out outs}) [(nd/array [2.5]) (nd/array [1.25])]))
    (is (identical? a (nd/dot a a {:out a})))
    (nd/sum a :axis 0 :out (nd/view a :all 1))
    (is (= [[7.0 22.0] [15.0 32.0]] (nd/->nd-vec a)))
    (refuses #"sum: cannot write a result of float32 \(1\)" (nd/sum a {:out a}))))
