(ns magnetite.oracle
  "MXNet's recorded answers. MAGNETITE_ORACLE names another folder of cases."
  (:require
   [clojure.data.json :as json]
   [clojure.java.io :as io]
   [clojure.string :as str]
   [org.apache.clojure-mxnet.ndarray :as nd]))

(def whole-families
  "The families of which every operator must exist."
  #{"unary" "binary" "reduce"})

(def other-operators
  #{"dot" "batch_dot" "FullyConnected" "Convolution" "Pooling" "softmax" "log_softmax" "pick" "take"
    "transpose" "Dropout" "Activation" "Flatten" "flatten" "Concat" "concat" "one_hot"})

(defn cases
  "The cases of the operators that exist, read lazily."
  []
  (for [file (sort (.listFiles (io/file (or (System/getenv "MAGNETITE_ORACLE") "test/oracle/cases"))))
        line (str/split-lines (slurp file))
        :let [[_ family op] (re-find #"^\{\"id\":\"(\w+)/(\w+)/" line)]
        :when (or (whole-families family) (other-operators op))]
    (json/read-str line :key-fn keyword)))

(defn floats? [{:keys [dtype]}]
  (str/includes? dtype "float"))

(defn numbers [{:keys [data] :as recorded}]
  (if (floats? recorded)
    (mapv #(case % "nan" ##NaN "inf" ##Inf "-inf" ##-Inf (double %)) data)
    (mapv #(case % true 1 false 0 %) data)))

(defn array [{:keys [dtype shape] :as recorded}]
  (nd/array ((if (floats? recorded) double-array long-array) (numbers recorded)) shape {:dtype dtype}))

(defn position [k]
  (parse-long (name k)))

(defn call
  "A case's outputs, as a vector, through the generated function."
  [{:keys [clojure params]} inputs]
  (let [f (ns-resolve 'org.apache.clojure-mxnet.ndarray (symbol clojure))
        result (apply f (conj (vec inputs) params))]
    (if (vector? result) result [result])))
