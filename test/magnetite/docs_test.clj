(ns magnetite.docs-test
  "Runs the examples of the manual and of the docstrings. An example is code and then `;=> result`."
  (:require
   [clojure.java.io :as io]
   [clojure.string :as str]
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [refusal temporary-folder]]))

(def ^:private aliases
  '{ag autograd, api ndarray-api, random-api ndarray-random-api, base base, context context, dtype dtype, image image, memory memory, model model, nd ndarray, optimizer optimizer
    operator operator, sparse sparse, random random, scope resource-scope, shape shape, tf transforms})

(defn- qualified [short-name]
  (symbol (str "org.apache.clojure-mxnet." short-name)))

(defn- public-vars []
  (mapcat #(vals (ns-publics (doto (qualified %) require))) (vals aliases)))

(def ^:private folder
  (let [folder (temporary-folder)]
    (doseq [part ["-symbol.json" "-0000.params"]]
      (io/copy (io/file (str "test/files/models/gluon" part)) (io/file folder (str "net" part))))
    folder))

(defn- evaluate [code]
  (last (mapv eval (read-string (str "[" code "\n]")))))

(defn- printed [code]
  (let [result (volatile! nil)]
    (or (some->> (refusal #(vreset! result (evaluate code))) (str "MXNetError: "))
        (pr-str @result))))

(defn- check-examples
  "A result may go on over lines that start with a semicolon. Files go to a temporary folder."
  [source text]
  (binding [*ns* (create-ns (gensym "example"))]
    (refer-clojure)
    (doseq [[alias short-name] aliases] (require [(qualified short-name) :as alias]))
    (doseq [[_ code result] (re-seq #"(?s)(.+?)(?:;=> ([^\n]*(?:\n *;   [^\n]*)*)|\z)"
                                    (str/replace text #"(?<=\")[\w-]+\.(?:params|npy|npz|safetensors|json|png)(?=\")" #(str (io/file folder %))))]
      (if result
        (is (= (str/replace result #"\n *;   " "\n") (printed code)) (str source ": " code))
        (evaluate code)))))

(deftest the-manuals-examples-run
  (doseq [page (cons (io/file "README.md") (.listFiles (io/file "docs")))]
    (check-examples page (str/join "\n" (map second (re-seq #"(?s)```clojure\n(.*?)```" (slurp page)))))))

(deftest the-docstrings-examples-run
  (doseq [holder (concat (public-vars) (map (comp find-ns qualified) (vals aliases)))
          paragraph (str/split (:doc (meta holder) "") #"\n\n")
          :when (str/includes? paragraph ";=> ")]
    (check-examples holder paragraph)))

(deftest every-public-var-has-a-docstring
  (is (empty? (remove (comp :doc meta) (public-vars)))))

(deftest links-between-pages-lead-somewhere
  (doseq [^java.io.File page (concat (map #(io/file "." %) ["README.md" "CONTRIBUTING.md" "CHANGELOG.md"]) (.listFiles (io/file "docs")))
          [link path] (re-seq #"\]\(([\w./-]+)(?:#[\w-]+)?\)" (slurp page))]
    (is (.exists (io/file (.getParent page) path)) (str page " " link))))
