(ns magnetite.fusion-test
  (:require
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [close?]]
   [org.apache.clojure-mxnet.memory :as memory]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.random :as random]
   [org.apache.clojure-mxnet.resource-scope :as scope]
   [org.apache.clojure-mxnet.transforms :as tf])
  (:import
   (java.util Arrays Random)))

(def ^:private operations
  [nd/+ nd/- nd/* nd// nd/maximum nd/< (fn [a _] (nd/* a a)) (fn [a _] (nd/- 0.3 a)) (fn [a _] (nd/* a 0.7))
   (fn [a _] (nd/tanh a)) (fn [a b] (nd/+ a (nd/slice b 0))) (fn [a b] (nd/where (nd/> a 0) a b)) (fn [a b] (nd/+= (nd/copy a) b))])

(defn- random-program
  "The bits of some results. `finish` gets each step's result."
  [seed inputs finish]
  (let [random (Random. seed)
        pick #(nth % (.nextInt random (count %)))
        step (fn [values] (conj values (doto ((pick operations) (pick (take-last 2 values)) (pick values)) finish)))
        values (nth (iterate step inputs) (+ 1 (.nextInt random 50)))]
    (mapv #(.toDoubleArray (nd/internal %))
          [(nd/sum (peek values) (pick [nil 0 1])) (peek values) (pick values)])))

(deftest fusing-changes-no-bit
  (random/seed 1)
  (doseq [[shape programs] {[3 701] 40, [301 257] 10}
          dtype [:float32 :float64 :float16]
          turns [[false true false] [true true true]]
          :let [stored (mapv #(random/normal 0 1 (if % (reverse shape) shape) {:dtype dtype}) turns)
                inputs #(mapv (fn [x turn] (cond-> x turn nd/t)) stored turns)]
          seed (range programs)]
    (scope/using
      (is (every? true? (map #(Arrays/equals ^doubles %1 ^doubles %2)
                             (random-program seed (inputs) identity)
                             (random-program seed (inputs) nd/wait-to-read)))
          (str dtype " " shape turns ", seed " seed)))))

(deftest a-result-in-transposed-order-acts-like-any-other
  (scope/using
    (let [stored (nd/reshape (nd/arange 6000 {:dtype :float64}) [60 100])
          row (nd/arange 60 {:dtype :float64})
          result #(nd/- (nd/* % %) row)]
      (doseq [f [identity nd/t nd/ones-like #(nd/sum % 0) #(nd/dot % stored) #(nd/+ % (nd/copy (nd/reshape % [100 60])))
                 #(nd/view % [1 nil 3] -1) #(nd/as-type % :int32) #(nd/+= (nd/zeros-like %) %) #(nd/+= (nd/*= % 2) row)
                 #(nd/set (nd/slice % 2) 7) (tf/grad #(nd/sum (nd/* % %)))]
              finish [identity nd/wait-to-read]]
        (is (= (f (result (doto (nd/t stored) nd/wait-to-read)))
               (f (doto (result (nd/t stored)) finish))))))))

(deftest work-on-a-transposed-array-copies-nothing
  (scope/using
    (let [x (nd/t (nd/ones [1000 1000]))
          before (:bytes (memory/stats))
          y (doto (nd/tanh (nd/* x 2)) nd/wait-to-read)]
      (nd/wait-to-read (nd/t y))
      (is (<= (:bytes (memory/stats)) (+ before 4000000))))))

(deftest an-output-beyond-the-cache-is-whole
  (doseq [dtype [:float32 :int64]]
    (scope/using
      (let [x (nd/arange 5000011 {:dtype dtype})
            y (doto (nd/+ (nd/* x 2) 1) nd/wait-to-read)]
        (is (= (nd/arange 1 10000022 {:step 2 :dtype dtype}) y))))))

(deftest a-chain-allocates-only-its-result
  (scope/using
    (let [x (nd/ones [1000000])
          before (:bytes (memory/stats))
          steps (vec (take 10 (iterate #(nd/tanh (nd/+ % x)) x)))]
      (nd/wait-to-read (peek steps))
      (is (<= (:bytes (memory/stats)) (+ before 4000000))))))

(deftest softmax-takes-an-expression-without-storing-it
  (random/seed 1)
  (doseq [shape [[2 900 7] [41 300] [3 20000]]
          dtype [:float32 :float64 :float16]
          softmax [nd/softmax nd/log-softmax]]
    (scope/using
      (let [[x mask] (map #(doto (random/normal 0 1 % {:dtype dtype}) nd/wait-to-read) [shape [(peek shape)]])
            scores #(nd/+ (nd/* x 0.25) mask)
            [before fused] [(:bytes (memory/stats)) (softmax (scores))]]
        (when (not= dtype :float16)
          (is (<= (- (:bytes (memory/stats)) before) (* (nd/size x) (if (= dtype :float32) 4 8))) (str shape dtype)))
        (is (= fused (softmax (doto (scores) nd/wait-to-read))) (str shape dtype))))))

(deftest the-softmax-kernel-agrees-with-its-composite-form
  (random/seed 1)
  (doseq [shape [[1 1] [700 3] [5 129] [3 20000] [2 70001]]
          softmax [nd/softmax nd/log-softmax]
          :let [x (random/normal 0 10 shape)]]
    (is (close? (softmax x) (nd/t (softmax (nd/t x) {:axis 0}))))))
