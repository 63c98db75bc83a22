(ns magnetite.random-test
  (:require
   [clojure.test :refer [deftest is testing]]
   [magnetite.support :refer [close? f64 refuses]]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.ndarray-random-api :as random-api]
   [org.apache.clojure-mxnet.random :as random]
   [org.apache.clojure-mxnet.transforms :as tf]))

(deftest a-seed-gives-one-stream
  (let [draws (fn [seed] (random/seed seed) [(random/uniform 0 1 [100000]) (random/normal 0 1 [100000]) (random/uniform 0 1 [100000])])
        [a _ c :as stream] (draws 7)]
    (is (= stream (draws 7)))
    (is (not= a c))
    (is (not= a (first (draws 8))))))

(def ^:private n 100000)

(defn- counting
  "The distribution function of counts from `low`, given the operator of their masses and its parameters."
  [masses low high & parameters]
  (let [counts (nd/reshape (nd/arange low high {:dtype :float64}) [1 -1])
        table (nd/cumsum (apply masses counts (map #(f64 [%]) parameters)))]
    #(nd/* (nd/take table (nd/- % low)) (nd/>= % low))))

(defn- normal [mean deviation]
  #(nd/* (nd/+ (nd/erf (nd// (nd/- % mean) (* deviation (Math/sqrt 2)))) 1) 0.5))

(defn- gamma
  "The distribution function by its power series."
  [shape scale]
  (fn [x]
    (let [powers (nd/reshape (nd/+ (nd/arange 80 {:dtype :float64}) shape) [-1 1])
          x (nd// x scale)]
      (nd/sum (nd/exp (nd/- (nd/* powers (nd/log x)) x (nd/gammaln (nd/+ powers 1)))) 0))))

(def ^:private distributions
  "A sampler, its parameters, its mean and variance, and its distribution function."
  [["uniform" [2 8] 5 3 #(nd// (nd/- % 2) 6)]
   ["uniform" [-1e150 1e150] 0 (/ 1e300 3) #(nd// (nd/+ % 1e150) 2e150)]
   ["normal" [-1 2] -1 4 (normal -1 2)]
   ["normal" [1e6 1e-3] 1e6 1e-6 (normal 1e6 1e-3)]
   ["exponential" [1e-9] 1e9 1e18 #(nd/- 1 (nd/exp (nd/* % -1e-9)))]
   ["gamma" [2.5 3] 7.5 22.5 (gamma 2.5 3)]
   ["gamma" [0.05 1] 0.05 0.05 (gamma 0.05 1)]
   ["gamma" [1e9 1] 1e9 1e9 (normal 1e9 (Math/sqrt 1e9))]
   ["poisson" [0.01] 0.01 0.01 (counting nd/random-pdf-poisson 0 20 0.01)]
   ["poisson" [40] 40 40 (counting nd/random-pdf-poisson 0 200 40)]
   ["poisson" [1e12] 1e12 1e12 (normal 1e12 1e6)]
   ["negative_binomial" [3 0.2] 12 60 (counting nd/random-pdf-negative-binomial 0 500 3 0.2)]
   ["negative_binomial" [1 0.001] 999 999000 (counting nd/random-pdf-negative-binomial 0 30000 1 0.001)]
   ["generalized_negative_binomial" [4 0.5] 4 12 (counting nd/random-pdf-generalized-negative-binomial 0 500 4 0.5)]
   ["generalized_negative_binomial" [4 0] 4 4 (counting nd/random-pdf-poisson 0 100 4)]])

(defn- fits?
  "Kolmogorov's test, at about one chance in ten thousand. Of equal draws, only the last counts."
  [draws distribution]
  (let [sorted (nd/sort draws)
        is-last (nd/< sorted (nd/concatenate [(nd/slice sorted 1 n) (f64 [##Inf])]))
        gaps (nd/- (distribution sorted) (nd// (nd/arange 1 (inc n) {:dtype :float64}) n))]
    (< (nd/to-scalar (nd/max (nd/abs (nd/* gaps is-last)))) (/ 2.2 (Math/sqrt n)))))

(deftest every-form-of-every-sampler-has-its-distribution
  (random/seed 1)
  (doseq [[kind parameters mean variance distribution] distributions
          :let [options {:shape n :dtype :float64}]
          [form draws] {:numbers (apply nd/invoke (str "_random_" kind) (conj parameters options))
                        :like (apply nd/invoke (str "_random_" kind "_like") (nd/zeros [n] {:dtype :float64}) parameters)
                        :arrays (nd/at (apply nd/invoke (str "_sample_" kind) (conj (mapv #(f64 [1 %]) parameters) options)) 1)}
          :let [[got-mean got-variance] (map nd/to-scalar (nd/moments draws))]]
    (testing (str kind parameters form)
      (is (< (abs (- got-mean mean)) (* 4.5 (Math/sqrt (/ variance n)))))
      (is (< 0.85 (/ got-variance variance) 1.15))
      (is (fits? draws distribution)))))

(deftest whole-numbers-and-classes-have-their-chances
  (random/seed 1)
  (let [wide #(nd/as-type % :float64)
        [classes logs] (nd/sample-multinomial (f64 [1 0 3 1e-12 4]) {:shape n :get-prob true})]
    (is (fits? (wide (random-api/randint {:low -3 :high 4 :shape n})) #(nd// (nd/+ % 4) 7)))
    (is (fits? (wide (random-api/randint {:low Long/MIN_VALUE :high Long/MAX_VALUE :shape n :dtype :int64}))
               #(nd/+ (nd// % (Math/pow 2 64)) 0.5)))
    (is (= #{0 2 4} (set (nd/->long-vec classes))))
    (is (fits? (wide classes) #(nd/take (f64 [0.125 0.125 0.5 0.5 1]) %)))
    (is (close? logs (nd/log (nd/take (f64 [0.125 0 0.375 0 0.5]) classes))))
    (is (fits? (wide (nd/reshape (first (nd/invoke "_sample_unique_zipfian" 1000 [n 1])) [n]))
               #(nd// (nd/log (nd/+ % 2)) (Math/log 1001))))))

(deftest shuffle-gives-every-order-equally-often
  (random/seed 1)
  (let [orders (frequencies (nd/->nd-vec ((tf/vmap nd/shuffle) (nd/broadcast-to (nd/arange 4) [24000 4]))))]
    (is (= 24 (count orders)))
    (is (every? #(= [0.0 1.0 2.0 3.0] (sort %)) (keys orders)))
    (is (< (reduce + (map #(/ (Math/pow (- % 1000) 2) 1000) (vals orders))) 57))))

(deftest uniform-never-reaches-its-upper-bound
  (random/seed 1)
  (doseq [dtype [:float32 :float16 :bfloat16]
          :let [draws (random/uniform 100 101 [1000000] {:dtype dtype})]]
    (is (<= 100 (nd/to-scalar (nd/min draws))))
    (is (> 101 (nd/to-scalar (nd/max draws))))))

(deftest out-is-filled
  (let [out (nd/zeros [3])]
    (is (identical? out (random/uniform 1 2 [3] {:out out})))
    (is (every? #(<= 1 % 2) (nd/->vec out)))))

(deftest bad-parameters-are-refused
  (refuses #"uniform: .*low at most high, not 2 and 1" (random/uniform 2 1 [1]))
  (refuses #"normal: .*a positive standard deviation, not 0 and 0" (random/normal 0 0 [1]))
  (refuses #"normal: every length must be positive" (random/normal 0 1 [2 0])))
