(ns magnetite.custom-test
  "Operators and gradients that users write."
  (:require
   [clojure.java.io :as io]
   [clojure.java.shell :as shell]
   [clojure.string :as str]
   [clojure.test :refer [deftest is testing]]
   [magnetite.support :refer [close? refuses temporary-folder]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.ndarray-api :as api]
   [org.apache.clojure-mxnet.operator :as operator]
   [org.apache.clojure-mxnet.transforms :as tf]))

(deftest an-operator-without-a-backward-is-differentiated
  (operator/register "power" {:forward (fn [[x] {:keys [n] :or {n 2}}] [(nd/** x n)])})
  (let [[x out] [(nd/array [1 2]) (nd/zeros [2])]]
    (is (= (nd/array [1 8]) (nd/custom x {:op-type "power" :n 3}) (nd/custom x :n 3 :op-type :power) (nd/custom x "power" {:n 3})))
    (is (= (nd/array [1 4]) (nd/custom x "power") (api/custom {:data [x] :op-type "power"})))
    (is (identical? out (nd/custom x {:op-type "power" :out out})))
    (is (= (nd/array [2 4]) ((tf/grad #(nd/sum (nd/custom % {:op-type "power"}))) x)))
    (refuses #"Custom: no operator is registered as powder" (nd/custom x {:op-type "powder"}))))

(deftest a-backward-runs-once-for-all-inputs-and-outputs
  (let [calls (atom 0)]
    (operator/register "outside"
                       {:forward (fn [[a b] _] [(nd/array (map + (nd/->vec a) (nd/->vec b))) (nd/as-type a :int32) (nd/as-type b :float64)])
                        :backward (fn [[a _] [y _ _] [g _ h]]
                                    (swap! calls inc)
                                    [(nd/* g y a) (nd/as-type h :float32)])})
    (let [[a b] (map (comp ag/attach-grad nd/array) [[1 2] [10 20]])
          [y whole wide] (ag/record (nd/custom a b {:op-type "outside"}))]
      (is (= ["float32" "int32" "float64"] (map (comp str nd/dtype) [y whole wide])))
      (ag/backward [y wide] [(nd/array [1 2]) (nd/array [5 6] {:dtype :float64})])
      (is (= [[11.0 88.0] [5.0 6.0] 1] [(nd/->vec (ag/grad a)) (nd/->vec (ag/grad b)) @calls])))))

(deftest an-exception-reaches-the-caller-and-the-next-call-works
  (let [boom (IllegalStateException. "boom")
        thrown #(try (%) (catch IllegalStateException e e))
        x (nd/array [2])]
    (operator/register "fails" {:forward (fn [_ _] (throw boom))})
    (operator/register "fails-later" {:forward (fn [xs _] xs) :backward (fn [_ _ _] (throw boom))})
    (doseq [op-type ["fails" "fails-later"], wrap [identity tf/jit tf/vmap tf/checkpoint]
            :let [f (wrap #(nd/custom % {:op-type op-type}))]]
      (is (identical? boom (thrown #((tf/grad f) x))))
      (is (identical? boom (thrown #(tf/jvp f [x] [x]))))
      (is (= [(nd/array [4]) false] [((tf/grad nd/square) x) (ag/recording?)]))
      (refuses #"sum: axis 3" (nd/sum x 3)))))

(deftest custom-vjp-takes-structures
  (let [scale (ag/attach-grad (nd/array [3]))
        f (tf/custom-vjp (fn [{:keys [x]} k _] {:y (nd/* x k scale)})
                         (fn [[_ k _] _ {g :y}] [{:x (nd/* g k 100)} nil nil]))
        [x other] (map (comp ag/attach-grad nd/array) [[5] [7]])]
    (ag/backward (ag/record (:y (f {:x x} 2 other))))
    (is (= [200.0 0.0 10.0] (map (comp nd/to-scalar ag/grad) [x other scale])))
    (testing "its jvp is the transpose of its backward"
      (let [rotate (tf/custom-vjp identity (fn [_ _ g] [(nd/dot (nd/array [[1 2] [0 1]]) g)]))]
        (is (= (nd/array [1 2]) (second (tf/jvp rotate [(nd/zeros [2])] [(nd/array [1 0])]))))))
    (refuses #"grad: the gradient of input 0 is float32 \(2\).*, but its array is float32 \(1\)"
             ((tf/grad (tf/custom-vjp identity (fn [_ _ _] (nd/ones [2])))) x))))

(deftest a-backward-may-read-what-a-replay-writes
  (let [calls (nd/zeros [1])
        f (tf/jit #(do (nd/+= calls 1) ((tf/custom-vjp identity (fn [_ _ g] [(nd/* g (nd/+ calls 2))])) %)))]
    (is (= (nd/array [2]) (second (tf/jvp f [1] [1]))))))

(deftest endless-callbacks-are-refused
  (letfn [(f [x] ((tf/custom-vjp identity (fn [_ _ g] [((tf/grad f) g)])) x))]
    (refuses #"nest at most 32" ((tf/grad f) 1))))

(defn- built
  "The example plug-in, after `edit` has changed its source."
  [edit]
  (let [[source library] (map #(io/file (temporary-folder) %) ["example.c" "a plug-in.so"])
        _ (spit source (edit (slurp "native/ops/plugin/example.c")))
        {:keys [exit err]} (shell/sh "cc" "-std=c23" "-shared" "-fPIC" "-Wall" "-Inative/ops/plugin" "-o" (str library) (str source))]
    (is (= [0 ""] [exit err]))
    library))

(deftest a-native-plug-in-works-under-every-transform
  (is (= ["gap"] (operator/load-library (built identity))))
  (let [[a b] [(nd/array [[1 2] [3 5]]) (nd/array [[0 4] [1 1]])]
        ours #(nd/custom %1 %2 {:op-type "gap" :scale 0.5})
        plain #(nd/* (nd/square (nd/- %1 %2)) 0.5)]
    (doseq [transform [identity tf/jit tf/vmap tf/checkpoint
                       (fn [f] (fn [a b] (f (nd/t a) (nd/view b [nil nil -1]))))
                       (fn [f] (tf/vmap #(f (nd/at a 0) %2) {:in-axes [nil 0]}))
                       (fn [f] (tf/grad #(nd/sum (nd/sin (f %1 %2))) {:argnums 1}))
                       (fn [f] #(second (tf/jvp f [%1 %2] [%2 %1])))
                       (fn [f] (tf/jacobian #(nd/tile (f %1 %2) 2)))]]
      (is (close? ((transform ours) a b) ((transform plain) a b))))
    (refuses #"has no second derivative" ((tf/hessian #(nd/sum (ours % b))) a))
    (refuses #"Custom: gap: needs arrays of one shape" (ours a (nd/ones [3])))))

(deftest what-is-no-plug-in-is-refused
  (refuses #"load-library: .*missing.so: No such file" (operator/load-library "missing.so"))
  (refuses #"load-library: README.md: it cannot be loaded: .*ELF" (operator/load-library "README.md"))
  (refuses #"does not define magnetite_plugin" (operator/load-library (built #(str/replace % "magnetite_plugin" "other"))))
  (refuses #"built for version 99 of the interface, not 1" (operator/load-library (built #(str/replace % "MAGNETITE_VERSION" "99")))))
