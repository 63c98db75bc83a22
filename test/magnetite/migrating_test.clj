(ns magnetite.migrating-test
  "The rows of docs/migrating.md, in its order."
  (:require
   [clojure.java.shell :as shell]
   [clojure.test :refer [deftest is testing]]
   [magnetite.support :refer [dtypes f64 refuses temporary-folder typed]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.context :as context]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.transforms :as tf])
  (:import
   (java.util Locale)))

(def ^:private big (inc (bit-shift-left 1 53)))

(defn- gradient [f x]
  (nd/->vec ((tf/grad f) (nd/array x))))

(deftest numbers-go-in-and-out-exactly
  (is (= [[0.1] [big]] (map nd/->vec [(nd/full [1] 0.1 {:dtype :float64}) (nd/full [1] big {:dtype :int64})])))
  (is (= [[[0.1]] big 16777217.0] [(nd/->nd-vec (f64 [[0.1]])) (nd/to-scalar (typed :int64 [big])) (nd/to-scalar (typed :int32 [16777217]))]))
  (is (= [200.0] (nd/->vec (typed :uint8 [200]))))
  (doseq [dtype dtypes]
    (is (= [1.0 0.0] (nd/->double-vec (nd/set (nd/zeros [2] {:dtype dtype}) (double-array [1 0])))))))

(deftest nothing-is-dropped
  (is (= [(nd/array [1]) (nd/array [2])] (nd/split (nd/array [1 2]) 2 0)))
  (refuses #"cannot fit the 6 elements" (nd/reshape (nd/ones [6]) [2 2]))
  (refuses #"array: " (nd/->ndarray [[1 2] [3]]))
  (let [file (str (temporary-folder) "/unnamed.params")]
    (nd/save file [(nd/ones [1]) (nd/ones [2])])
    (is (= #{"0" "1"} (set (keys (nd/load file)))))))

(deftest an-index-is-never-rounded
  (let [peak #(nd/assoc-at (nd/zeros [(inc %2)] {:dtype %1}) %2 1)]
    (is (= [300 2049] [(nd/to-scalar (nd/argmax (peak :uint8 300))) (nd/to-scalar (nd/argmin (nd/- (peak :float16 2049))))]))
    (is (= 300 (nd/to-scalar (nd/argmax-channel (nd/reshape (peak :uint8 300) [1 301])))))
    (is (= 16777217 (nd/to-scalar (nd/topk (peak :float32 16777217)))))
    (is (= 16777217 (nd/to-scalar (nd/ravel-multi-index (nd/array [[4096] [1]]) [5000 4096]))))
    (refuses #"argsort: uint8 cannot hold every index" (nd/argsort (peak :float32 300) {:dtype :uint8}))))

(deftest integers-keep-fractions-and-totals
  (is (= [(f64 [5 10]) "float64"] ((juxt identity (comp str nd/dtype)) (nd/* (typed :int32 [10 20]) 0.5))))
  (refuses #"\*=: cannot write a result of float64" (nd/*= (typed :int32 [10 20]) 0.5))
  (is (= [0.0 1.0] (nd/->vec (nd/>= (typed :int32 [1 2]) 1.5))))
  (doseq [divide [nd// nd/% nd/broadcast-div nd/elemwise-div nd/broadcast-mod]]
    (refuses #"integer division by zero" (divide (typed :int32 [1]) (typed :int32 [0]))))
  (is (= [150.0 100.0] (map (comp nd/to-scalar nd/mean) [(typed :uint8 [200 100]) (nd/full [4096] 100 {:dtype :float16})])))
  (is (= [100.0] (nd/->vec (nd/pooling (nd/full [1 1 4096] 100 {:dtype :float16}) {:global-pool true :pool-type :avg}))))
  (doseq [total [nd/sum nd/cumsum nd/prod]]
    (refuses #"does not fit in uint8" (total (typed :uint8 [200 100])))))

(deftest scalars-are-exact-in-any-locale
  (let [usual (Locale/getDefault)]
    (try
      (Locale/setDefault Locale/GERMANY)
      (is (= [0.1 0.1] (map nd/to-scalar [(nd/clip (f64 [1]) 0 0.1) (nd/slice (nd/pad (f64 [1]) :constant [1 0] 0.1) 0)])))
      (is (= [big big] (map nd/to-scalar [(nd/+ (typed :int64 [0]) big) (nd/sum (nd/one-hot (nd/zeros [1]) 1 big 0 :int64))])))
      (finally (Locale/setDefault usual)))))

(deftest nan-stays-nan
  (is (= "[0.0 1.0 2.0 3.0 ##NaN ##NaN]" (pr-str (nd/->double-vec (nd/sort (nd/array [3 ##NaN 1 2 ##NaN 0]))))))
  (is (NaN? (nd/to-scalar (nd/% (nd/array [5]) 0))))
  (doseq [f [nd/sign nd/relu nd/round nd/erfinv nd/hard-sigmoid nd/smooth-l1 nd/softsign nd/max nd/min nd/softmax
             #(nd/clip % 0 1) #(nd/maximum % 0) #(nd/minimum 0 %) #(nd/activation % :softrelu)
             #(nd/leaky-re-lu % {:act-type :elu}) #(nd/leaky-re-lu % {:act-type :gelu}) nd/leaky-re-lu]]
    (is (NaN? (nd/to-scalar (f (nd/array [##NaN])))) (str f))))

(deftest inputs-are-read-before-any-write
  (let [[a v] [(nd/array [[1 2] [3 4]]) (nd/array [1 2 3 4])]]
    (is (= (nd/array [[7 10] [15 22]]) (nd/dot a a {:out a})))
    (nd/+= (nd/slice v 1 4) (nd/slice v 0 3))
    (is (= (nd/array [1 3 5 7]) v))))

(deftest gradients-are-right
  (let [x (ag/attach-grad (nd/array [3]))
        y (ag/record (nd/* x x))]
    (nd/set x 10)
    (refuses #"backward: the cotangent is float32 \(2\)" (ag/backward y (nd/ones [2])))
    (ag/backward y)
    (is (= [6.0] (nd/->vec (ag/grad x)))))
  (is (= [[0.0 6.0 0.0] [0.5 0.5 0.0]] [(gradient nd/prod [3 0 2]) (gradient nd/max [4 4 1])]))
  (is (= [100.0] (nd/->vec (nd/softmax-cross-entropy (nd/array [[100 0]]) (nd/array [1]))))))

(deftest each-process-has-its-own-stream
  (let [draw #(future (:out (shell/sh "java" "-cp" (System/getProperty "java.class.path") "clojure.main" "-e"
                                      "(print (.apply (org.magnetite.Operator/named (name :normal)) (object-array [0 1 4])))")))
        [first-draw second-draw] (map deref [(draw) (draw)])]
    (is (re-find #"NDArray 4" first-draw))
    (is (not= first-draw second-draw))))

(deftest the-rest
  (testing "empty arrays"
    (is (= [(nd/zeros [3]) (nd/zeros [2 4])] [(nd/sum (nd/ones [0 3]) 0) (nd/dot (nd/ones [2 0]) (nd/ones [0 4]))]))
    (refuses #"max: an empty axis" (nd/max (nd/ones [0]))))
  (is (= (nd/hash-code (nd/ones [2])) (nd/hash-code (nd/ones [2]))))
  (is (= ["cpu(1)" "cpu(0)"] (context/with-context (context/cpu 1)
                               (mapv str [(context/default-context) @(future (context/default-context))])))))

(deftest bad-input-is-refused-at-the-call
  (let [[five singular] [(nd/array [[5]]) (nd/array [[1 2] [2 4]])]]
    (refuses #"gather_nd: an index along axis 0 is 5, but must be from -5 to 4" (nd/gather-nd (nd/ones [5]) five))
    (refuses #"scatter_nd: an index along axis 0 is 5" (nd/scatter-nd (nd/ones [1]) five [5]))
    (refuses #"Pooling: stride \(0\) must have entries from 1" (nd/pooling (nd/ones [1 1 4]) {:kernel 2 :stride 0}))
    (refuses #"Convolution: the kernel \(5\) spans 5" (nd/convolution (nd/ones [1 1 4]) (nd/ones [1 1 5]) (nd/ones [1]) {:kernel 5 :num-filter 1}))
    (refuses #"linalg_inverse: a matrix is singular" (nd/linalg-inverse singular))
    (refuses #"linalg_potrf: a matrix is not positive definite" (nd/linalg-potrf singular))))
