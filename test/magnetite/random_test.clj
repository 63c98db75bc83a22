(ns magnetite.random-test
  (:require
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [refuses]]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.random :as random]))

(deftest a-seed-gives-one-stream
  (let [draws (fn [seed] (random/seed seed) [(random/uniform 0 1 [100000]) (random/normal 0 1 [100000]) (random/uniform 0 1 [100000])])
        [a _ c :as stream] (draws 7)]
    (is (= stream (draws 7)))
    (is (not= a c))
    (is (not= a (first (draws 8))))))

(deftest draws-have-their-moments
  (random/seed 1)
  (doseq [[draws mean variance] [[(random/uniform 2 8 [1000000]) 5 3] [(random/normal -1 2 [1000000]) -1 4]]
          :let [[got-mean got-variance] (map nd/to-scalar (nd/moments draws))]]
    (is (< (abs (- got-mean mean)) 0.01))
    (is (< (abs (- got-variance variance)) 0.03))))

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
  (refuses #"normal: scale must be positive, not 0" (random/normal 0 0 [1]))
  (refuses #"normal: every length must be positive" (random/normal 0 1 [2 0])))
