(ns magnetite.spark-test
  (:require
   [clojure.test :refer [deftest is]]
   [magnetite.session :refer [*spark*]]
   [org.apache.clojure-mxnet.model :as model]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.optimizer :as optimizer]
   [org.apache.clojure-mxnet.spark :as spark]
   [org.apache.clojure-mxnet.transforms :as tf])
  (:import
   (org.apache.mxnet MXNetError)
   (org.apache.spark.sql Dataset Row)))

(set! *warn-on-reflection* true)

(defn- select [^String columns]
  (.sql *spark* (str "SELECT " columns " FROM range(0, 10, 1, 3)")))

(defn- outputs [^Dataset data]
  (mapv (fn [^Row row] (.get row (.fieldIndex row "out"))) (.collectAsList data)))

(defn- weighted-sum [weights x]
  (nd/dot x weights))

(deftest functions-reach-the-executors
  (let [data (select "array(float(id), 1F) AS x")
        options {:output-type :double :batch-size 2}
        weigh (partial weighted-sum (nd/array [2 1]))]
    (is (= (range 1.0 20 2) (outputs (spark/transform data :x :out weigh options))))
    (is (= (range -1.0 -20 -2) (outputs (spark/transform data :x :out (comp #'nd/negative weigh) options))))))

(deftest an-anonymous-function-works-only-in-local-mode
  (let [run #(outputs (spark/transform (select "id") :id :out (fn [x] (nd/* x 2)) {:output-type "long"}))]
    (if (.isLocal (.sparkContext *spark*))
      (is (= (range 0 20 2) (run)))
      (is (thrown-with-msg? MXNetError #"the anonymous function .* cannot go" (run))))))

(defn- load-net []
  (model/load "test/files/models/gluon-symbol.json" "test/files/models/gluon-0000.params"))

(defn- distance [a b]
  (nd/to-scalar (nd/max (nd/abs (nd/- a b)))))

(deftest a-loaded-model-runs
  (let [net (load-net)
        data (spark/transform (select "array_repeat(float(id), 108) AS x") :x :out net {:shape [3 6 6]})
        found (for [^Row row (.collectAsList ^Dataset data)] (vec (.getList row 1)))]
    (is (> 1e-5 (distance (nd/array found) (net (nd/* (nd/ones [10 3 6 6]) (nd/reshape (nd/arange 10) [10 1 1 1]))))))))

(defn- net-loss [net params {:keys [x]}]
  (nd/mean (nd/square ((model/with-parameters net params) (nd/reshape x [-1 3 6 6])))))

(deftest a-loaded-model-is-tuned-with-its-statistics
  (let [net (load-net)
        states (model/states net)
        params (merge (model/parameters net) states)
        before (update-vals states nd/copy)]
    (spark/fit! (select "array_repeat(float(id), 108) AS x") params (optimizer/sgd) (partial net-loss net)
                {:steps 2 :statistics states :progress identity})
    (is (seq states))
    (is (not-any? (fn [[k x]] (= x (before k))) (model/states net)))))

(defrecord Line [slope offset])

(defn- error [{:keys [slope offset]} {:keys [x y]}]
  (nd/mean (nd/square (nd/- (nd/+ (nd/* x slope) offset) y))))

(deftest training-equals-one-process
  (let [data (select "id / 10 AS x, id / 5 + 1 AS y")
        [params alone] (repeatedly #(->Line (nd/zeros [1]) (nd/zeros [1])))
        [opt own] (repeatedly #(optimizer/adam {:learning-rate (fn [step] (/ 0.1 (inc step)))}))
        steps (atom [])
        options {:steps 5 :batch-size 4 :seed 3 :progress #(swap! steps conj (:step %))}]
    (spark/run-batches! data #(optimizer/step! own alone ((tf/grad error) alone %)) options)
    (is (identical? params (spark/fit! data params opt error options)))
    (is (every? #(> 1e-6 %) (map distance (vals params) (vals alone))))
    (spark/fit! data params opt error (assoc options :local-steps 3))
    (is (= [1 2 3 4 5 3 5] @steps))))

(deftest wrong-options-are-refused
  (doseq [[options message] {{} #"needs the option :steps"
                             {:steps 1.5} #":steps must be a whole number"
                             {:steps 1 :epochs 2} #"there is no option :epochs"
                             {:steps 1 :dtype :int8} #"float32 or float64, not int8"}]
    (is (thrown-with-msg? MXNetError message (spark/fit! (select "id") (nd/ones [1]) (optimizer/sgd) error options)))))
