(ns magnetite.model-test
  "Models that the real MXNet exported, with its outputs. test/files/write.py wrote them."
  (:require
   [clojure.data.json :as json]
   [clojure.java.io :as io]
   [clojure.java.shell :as shell]
   [clojure.string :as str]
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [close? refusal refuses temporary-folder]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.model :as model]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.optimizer :as optimizer]
   [org.apache.clojure-mxnet.resource-scope :as scope]
   [org.apache.clojure-mxnet.transforms :as tf]))

(def ^:private gluon "test/files/models/gluon")
(def ^:private module "test/files/models/module")

(defn- exported [prefix]
  (model/load (str prefix "-symbol.json") (str prefix "-0000.params")))

(defn- data [prefix]
  (get (nd/load (str prefix ".params")) "data"))

(defn- matches-mxnet? [tolerance prefix net]
  (let [recorded (nd/load (str prefix ".params"))
        outputs (flatten [(apply net (map recorded (model/inputs net)))])]
    (and (= (count recorded) (+ (count outputs) (count (model/inputs net))))
         (every? true? (map-indexed #(close? tolerance %2 (recorded (str "output " %1))) outputs)))))

(deftest exports-match-mxnet
  (doseq [prefix (map #(str "test/files/models/" %) ["gluon" "lstm" "arithmetic" "module"])]
    (is (matches-mxnet? 1e-5 prefix (exported prefix)) prefix))
  (is (= ["data0" "data1"] (model/inputs (exported "test/files/models/arithmetic")))))

(deftest ^:external the-model-zoo-matches-mxnet
  (let [folder (temporary-folder)
        {:keys [exit err]} (shell/sh (System/getenv "MXNET_PYTHON") "test/files/write.py" "zoo" (str folder))
        prefixes (keep #(second (re-matches #"(.*)-symbol.json" (str %))) (.listFiles folder))]
    (is (= [0 10] [exit (count prefixes)]) err)
    (doseq [prefix prefixes]
      (is (matches-mxnet? 1e-4 prefix (exported prefix)) prefix))))

(deftest it-takes-any-batch-on-any-thread-and-outlives-its-scope
  (doseq [prefix [gluon "test/files/models/lstm"]
          :let [[net x] [(scope/using (exported prefix)) (data prefix)]]]
    (is (every? true? (pmap (fn [n] (close? (net (nd/repeat x n 0)) (nd/repeat (net x) n 0))) (range 1 9))))
    (is (close? (net x) (nd/squeeze ((tf/jit (tf/vmap net)) (nd/view x :all :new)) 1)))))

(deftest folded-norms-see-writes-and-differentiate
  (let [[net x] [(exported gluon) (data gluon)]
        params (model/parameters net)
        loss #(nd/sum (nd/square ((model/with-parameters net %) x)))
        before (net x)]
    (is (= 6 (count (model/states net))))
    (let [wide #(nd/as-type % :float64)
          wide-net (model/with-parameters net (update-vals (model/states net) wide))]
      (is (:ok? (tf/check-grad #(nd/sum (nd/square ((model/with-parameters wide-net %) (wide x)))) params))))
    (run! ag/attach-grad (vals params))
    (ag/backward (ag/record (ag/predict-mode (nd/sum (nd/square (net x))))))
    (is (every? true? (map close? (map ag/grad (vals params)) (vals ((tf/grad loss) params)))))
    (run! #(nd/*= % 2) (vals (model/states net)))
    (is (not (close? before (net x))))
    (run! #(nd/div= % 2) (vals (model/states net)))
    (is (= before (net x)))))

(deftest it-can-be-fine-tuned
  (let [[net x adam] [(exported module) (data module) (optimizer/adam {:learning-rate 0.1})]
        params (update-vals (model/parameters net) ag/attach-grad)
        states (update-vals (model/states net) nd/copy)]
    (dotimes [_ 100]
      (ag/backward (ag/record (nd/- (nd/sum (nd/log (nd/pick (net x) (nd/array [2 1])))))))
      (optimizer/step! adam params))
    (is (= [2.0 1.0] (nd/->vec (nd/argmax (net x) 1))))
    (is (not= states (model/states net)))))

(defn- edited [prefix edit]
  (let [text (edit (json/read-str (slurp (str prefix "-symbol.json"))))]
    (model/load (io/input-stream (.getBytes (str "\ufeff" (json/write-str text)) "UTF-8")) (str prefix "-0000.params"))))

(deftest json-from-before-0-9-loads
  (let [older (fn [{:strs [op attrs inputs] :as node}]
                (-> (dissoc node "attrs")
                    (assoc "param" (update-vals (or attrs {}) #(str/replace % #"(?<=\d)(?=[,)])" "L"))
                           "attr" {"mood" "angry"}
                           "backward_source_id" -1
                           "inputs" (mapv #(subvec % 0 2) (take (if (= op "BatchNorm") 3 9) inputs)))))]
    (is (matches-mxnet? 1e-5 module (edited module #(-> (dissoc % "attrs") (update "nodes" (partial mapv older))))))))

(deftest faults-are-named
  (refuses #"load: the stream: it uses operators that Magnetite lacks: _x_BatchNorm, _x_Convolution, _x_FullyConnected$"
           (edited module (fn [saved] (update saved "nodes" (partial mapv (fn [node] (update node "op" #(if (#{"null" "SoftmaxOutput"} %) % (str "_x_" %)))))))))
  (refuses #"\[99, 0\] does not name an output" (edited module #(assoc % "heads" [[99 0]])))
  (refuses #"gluon.params: it is not UTF-8 text" (model/load (str gluon ".params") (str gluon "-0000.params")))
  (refuses #"uses none of the .* saved arrays" (model/load (str gluon "-symbol.json") (str module "-0000.params")))
  (refuses #"model: got 0 arrays, but needs .*: data$" ((exported module)))
  (refuses #"model: conv \(Convolution\): data of shape \(1,2,3,3\)" ((exported module) (nd/ones [1 2 3 3]))))

(deftest no-mutant-of-a-symbol-is-an-internal-error
  (let [random (java.util.Random. 1)
        pick #(nth % (.nextInt random (count %)))
        x (data gluon)]
    (dotimes [_ 300]
      (let [mutate (fn [{:strs [nodes] :as saved}]
                     (let [at (pick (range (count nodes)))]
                       (pick [(assoc-in saved ["nodes" at "op"] (get (pick nodes) "op"))
                              (assoc-in saved ["nodes" at "name"] (get (pick nodes) "name"))
                              (assoc-in saved ["nodes" at "attrs"] (get (pick nodes) "attrs" {}))
                              (update-in saved ["nodes" at "inputs"] #(vec (rest %)))
                              (update-in saved ["nodes" at "inputs"] conj [(pick (range 9)) (pick [0 0 2])])])))]
        (is (not (str/includes? (str (refusal #((edited gluon (comp mutate mutate)) x))) "internal error")))))))
