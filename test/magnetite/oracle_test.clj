(ns magnetite.oracle-test
  (:require
   [clojure.data.json :as json]
   [clojure.string :as str]
   [clojure.test :refer [deftest is testing]]
   [magnetite.oracle :as oracle]
   [magnetite.support :refer [mismatch refusal]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.ndarray-api :as api]
   [org.apache.clojure-mxnet.ndarray-random-api :as random-api]
   [org.apache.clojure-mxnet.resource-scope :as scope]))

(defn- check-array [what tolerance got wanted]
  (is (= [(:dtype wanted) (:shape wanted)] [(str (nd/dtype got)) (nd/shape-vec got)]) what)
  (let [read (if (oracle/floats? wanted) nd/->double-vec nd/->long-vec)]
    (is (nil? (mismatch tolerance (read got) (read (oracle/array wanted)))) what)))

(defn- check-answer [{:keys [inputs outputs cotangents grads mutated train tol] :as case}]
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
    (doseq [[position array] (map-indexed vector arrays)]
      (if-some [wanted (get mutated (keyword (str position)))]
        (check-array (str "changed input " position) tol array wanted)
        (check-array (str "unchanged input " position) 0 array (inputs position))))))

(defn- check-refusal [{:keys [op inputs] :as case}]
  (let [message (str (refusal #(oracle/call case (mapv oracle/array inputs))))]
    (is (str/starts-with? (str/lower-case message) (str (str/lower-case op) ": ")) message)
    (is (not (str/includes? message "internal error")))))

(defn check-case [case]
  (testing (:id case)
    (scope/using
      (is (nil? (refusal #(if (:error case) (check-refusal case) (check-answer case))))))))

(deftest recorded-cases-pass
  (is (< 2300 (count (map check-case (oracle/cases))))))

(defn- signatures []
  (for [{:strs [op clojure arguments]} (json/read-str (slurp "test/oracle/operators.json"))
        :let [input? #(re-find #"NDArray|Symbol" (get % "type"))
              names (fn [chosen] (map #(str/replace (get % "name") "_" "-") chosen))]]
    {:op op
     :function (if-some [[_ kind rest] (re-matches #"_(random|sample)_(.*)(?<!_like)" op)]
                 (ns-resolve 'org.apache.clojure-mxnet.ndarray-random-api
                             (symbol (str (str/replace rest "_" "-") (when (= kind "sample") "-like"))))
                 (when-not (re-matches #"_.*|Crop|Softmax|MakeLoss" op)
                   (ns-resolve 'org.apache.clojure-mxnet.ndarray-api (symbol clojure))))
     :all (names (concat (filter input? arguments) (remove input? arguments)))
     :required (names (filter #(or (input? %) (str/includes? (get % "type") "required")) arguments))}))

(deftest arguments-have-mxnets-names-and-order
  (doseq [{:keys [op function all required]} (signatures)
          :let [{:keys [doc arglists]} (meta function)]]
    (is (not (re-find #"no operator" (str (refusal #(nd/invoke op))))))
    (when-not (re-matches #"_.*_like|Crop|Softmax|MakeLoss" op)
      ;; MXNet's list leaves out the states of its oldest layers.
      (is (= (concat all ["out"])
             (remove (if (#{"BatchNorm_v1" "IdentityAttachKLSparseReg"} op) #(str/starts-with? % "moving") #{})
                     (map second (re-seq #"(?m)^  `([\w-]+)`  " (str doc)))))
          op)
      (when (not= 1 (count required))
        (is (= required (map str (second arglists))) op)))))

(deftest the-keyed-functions-take-their-required-arguments-by-position
  (let [x (nd/array [[1 2]])]
    (is (= (nd/array [[1 2 1 2]]) (api/concat [x x] 2) (api/concat {:data [x x]})))
    (is (= (nd/array [[6]]) (api/fully-connected x x (nd/ones [1]) 1)))
    (is (= (nd/array [[2]]) (api/slice x [nil 1] [nil nil])))
    (is (identical? x (api/activation {:data x :act-type "relu" :out x})))
    (is (= [1] (nd/shape-vec (random-api/poisson))))))
