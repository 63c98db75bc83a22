(ns magnetite.oracle-test
  (:require
   [clojure.data.json :as json]
   [clojure.string :as str]
   [clojure.test :refer [deftest is testing]]
   [magnetite.oracle :as oracle]
   [magnetite.support :refer [mismatch refusal]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.resource-scope :as scope]))

(defn- check-array [what tolerance got wanted]
  (is (= [(:dtype wanted) (:shape wanted)] [(str (nd/dtype got)) (nd/shape-vec got)]) what)
  (let [read (if (oracle/floats? wanted) nd/->double-vec nd/->long-vec)]
    (is (nil? (mismatch tolerance (read got) (read (oracle/array wanted)))) what)))

(defn- check-answer [{:keys [inputs outputs cotangents grads train tol] :as case}]
  (let [arrays (mapv oracle/array inputs)
        _ (run! #(ag/attach-grad (arrays (oracle/position %))) (keys grads))
        run #(if train (ag/train-mode (oracle/call case arrays)) (ag/predict-mode (oracle/call case arrays)))
        results (if grads (ag/record (run)) (run))]
    (is (= (count outputs) (count results)))
    (dorun (map #(check-array "output" tol %1 %2) results outputs))
    (when grads
      (ag/backward results (mapv oracle/array cotangents))
      (doseq [[k wanted] grads]
        (check-array (str "gradient " k) tol (ag/grad (arrays (oracle/position k))) wanted)))
    (dorun (map #(check-array "unchanged input" 0 %1 %2) arrays inputs))))

(defn- check-refusal [{:keys [op inputs] :as case}]
  (let [message (str (refusal #(oracle/call case (mapv oracle/array inputs))))]
    (is (str/starts-with? (str/lower-case message) (str (str/lower-case op) ": ")))
    (is (not (str/includes? message "internal error")))))

(deftest recorded-cases-pass
  (let [checked (reduce (fn [checked case]
                          (testing (:id case)
                            (scope/using
                              (is (nil? (refusal #(if (:error case) (check-refusal case) (check-answer case)))))))
                          (inc checked))
                        0
                        (oracle/cases))]
    (is (< 1300 checked))))

(deftest arguments-have-mxnets-names-and-order
  (doseq [{:strs [op clojure arguments]} (json/read-str (slurp "test/oracle/operators.json"))
          :let [doc (:doc (meta (ns-resolve 'org.apache.clojure-mxnet.ndarray (symbol clojure))))]
          :when (and doc (str/includes? doc "Receives the result") (not= "Softmax" op))]
    (is (= (concat (map #(str/replace (get % "name") "_" "-") arguments) ["out"])
           (map second (re-seq #"(?m)^  `([\w-]+)`  " doc)))
        op)))
