(ns magnetite.oracle
  "MXNet's recorded answers. MAGNETITE_ORACLE names another folder of cases."
  (:require
   [clojure.data.json :as json]
   [clojure.java.io :as io]
   [clojure.string :as str]
   [org.apache.clojure-mxnet.ndarray :as nd]))

(defn cases
  "Every case, read lazily."
  []
  (for [file (sort (.listFiles (io/file (or (System/getenv "MAGNETITE_ORACLE") "test/oracle/cases"))))
        line (line-seq (io/reader file))]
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
  "A case's outputs, as a vector. The generated function gives them, where its name is the operator's own."
  [{:keys [op clojure params]} inputs]
  (let [f (if (or (#{"Crop" "CTCLoss" "Softmax" "MakeLoss" "Reshape" "reshape" "slice"} op) (str/starts-with? op "_"))
            (partial nd/invoke op)
            (ns-resolve 'org.apache.clojure-mxnet.ndarray (symbol clojure)))
        result (apply f (conj (vec inputs) params))]
    (if (vector? result) result [result])))
