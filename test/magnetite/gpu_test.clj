(ns magnetite.gpu-test
  "These need a GPU or its stand-in. `scripts/test --all` and `scripts/gpu-check` run them."
  {:gpu true}
  (:require
   [clojure.java.io :as io]
   [clojure.test :refer [deftest is]]
   [magnetite.oracle :as oracle]
   [magnetite.oracle-test :refer [check-case]]
   [magnetite.support :refer [close? dtypes refusal refuses temporary-folder]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.context :as context :refer [cpu gpu with-context]]
   [org.apache.clojure-mxnet.memory :as memory]
   [org.apache.clojure-mxnet.model :as model]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.ndarray-random-api :as random-api]
   [org.apache.clojure-mxnet.optimizer :as optimizer]
   [org.apache.clojure-mxnet.random :as random]
   [org.apache.clojure-mxnet.resource-scope :as scope]
   [org.apache.clojure-mxnet.sparse :as sparse]
   [org.apache.clojure-mxnet.transforms :as tf]))

(deftest recorded-cases-pass
  (let [devices (cycle (map gpu (range (context/gpu-count))))]
    (is (< 2300 (count (pmap #(with-context %1 (check-case %2)) devices (oracle/cases)))))))

(defn- agrees?
  "Whether `f` gives on a GPU the arrays that it gives on the CPU, from the same seed."
  [tolerance f]
  (let [[wanted got] (for [device [(cpu) (gpu)]]
                       (with-context device (random/seed 1) (vec (flatten [(f)]))))]
    (and (= (map nd/dtype wanted) (map nd/dtype got))
         (every? #(= (gpu) (nd/context %)) got)
         (every? true? (map #(or (= %1 %2) (close? tolerance %1 %2)) got wanted)))))

(defmacro agree
  "Each form must agree within the tolerance. `label` says where in a loop it is."
  [tolerance label & forms]
  `(scope/using ~@(for [form forms] `(is (agrees? ~tolerance (fn [] ~form)) (pr-str ~label '~form)))))

(defn- noise [& shape]
  (random/uniform -1 1 shape))

(defn- whole
  "Numbers with many ties, whose sums and products are exact."
  [dtype & shape]
  (nd/as-type (nd/floor (nd/* (apply noise shape) 4)) dtype))

(defn- with-gradients [f & args]
  (let [[y pullback] (apply tf/vjp f args)]
    [y (pullback (nd/as-type (apply noise (nd/shape-vec y)) (nd/dtype y)))]))

(deftest a-seed-gives-the-cpus-numbers
  (doseq [dtype [:float32 :float64] size [1 20001]]
    (agree 0 dtype (random-api/uniform {:shape [size] :dtype dtype}))
    (agree (if (= dtype :float32) 1e-6 1e-14) dtype (random-api/normal {:shape [size] :dtype dtype})))
  (agree 0 :whole
         (random-api/randint {:low -5 :high Long/MAX_VALUE :shape [9000] :dtype :int64})
         (nd/shuffle (nd/arange 9000))
         ((tf/vmap nd/shuffle) (nd/reshape (nd/arange 15) [3 5]))
         (ag/train-mode ((tf/vmap nd/dropout) (nd/ones [3 300]))))
  (doseq [parameter [0.01 3 400 1e12]]
    (agree 1e-12 parameter
           (random-api/gamma {:alpha parameter :shape [9000] :dtype :float64})
           (random-api/poisson {:lam parameter :shape [9000] :dtype :float64}))))

(deftest conversions-are-the-cpus
  (let [edges [0 -0.7 1.5 255.9 -129 2049.0000001 65520 1e-7 3e9 -1e19 1e300 ##NaN ##-Inf]]
    (doseq [from dtypes]
      (agree 0 from (let [x (doto (nd/as-type (nd/array edges {:dtype :float64}) from) nd/wait-to-read)]
                      (mapv #(nd/as-type x %) dtypes))))))

(deftest special-functions-have-the-cpus-derivatives
  (agree 1e-9 :gamma
         (mapv #((tf/vmap (nth (iterate tf/grad nd/gammaln) %)) (nd/array [-2.3 -0.4 0.01 1 7.5 90] {:dtype :float64}))
               [1 2 4])))

(deftest large-expressions-read-and-write-any-layout
  (agree 0 :large
         (let [x (noise 771 701)]
           (nd/+= x (nd/* x (noise 701)))
           (nd/set (nd/view x [nil nil -2] [1 nil 3]) (nd/t (noise 234 386)))
           [x (nd/- (nd/t x) 1)])))

(deftest long-axes-fold
  (doseq [shape [[1 70001 1] [3 9001 1] [700 33 1] [2 1500 3] [1 300 70] [40 5 300]]
          dtype [:float32 :int64]
          :let [x #(apply whole dtype shape)]]
    (agree 0 [shape dtype]
           (mapv #(% (x) {:axis 1}) [nd/sum nd/max nd/min nd/argmax nd/argmin nd/cumsum])))
  (agree 0 :nan (nd/argmax (nd/assoc-at (noise 70001) [[40000 nil 999]] ##NaN) 0))
  (agree 1e-5 :backward (with-gradients nd/cumsum (nd/as-type (noise 3000) :float64)))
  (doseq [shape [[2 5000] [300 100] [1000 3]]]
    (agree 1e-5 shape
           (mapv #(% (apply noise shape)) [nd/softmax nd/log-softmax])
           (nd/layer-norm (apply noise shape) (noise (peek shape)) (noise (peek shape))))))

(deftest long-rows-sort
  (doseq [shape [[1 5000] [3 1025] [70 30] [5 1]]
          dtype [:float32 :float64 :int64]
          :let [x #(apply whole dtype shape)]]
    (agree 0 [shape dtype]
           (nd/sort (x))
           (nd/argsort (x) {:is-ascend false})
           (nd/topk (x) {:k (min 7 (peek shape))})))
  (agree 0 :nan (nd/argsort (nd/assoc-at (noise 3000) [[5 nil 700]] ##NaN))))

(deftest products-take-any-layout-and-float
  (doseq [dtype [:float32 :float64 :float16 :bfloat16]
          [m k n] [[7 150 9] [1 200 5] [6 200 1] [5 3 4]]
          :let [x (partial whole dtype)]]
    (agree 0 [dtype m k n]
           (nd/dot (x m k) (x k n))
           (nd/dot (x k m) (x n k) {:transpose-a true :transpose-b true})
           (nd/dot (nd/view (x m (+ k 3)) :all [1 (inc k)]) (nd/view (x k n) [nil nil -1]))
           (nd/batch-dot (x 3 m k) (nd/broadcast-to (x 1 k n) [3 k n]))
           (nd/batch-dot (nd/view (x 3 m k) [nil nil -1]) (nd/swapaxes (x n 3 k) 0 1) {:transpose-b true})))
  (agree 1e-6 "float32 is not rounded to TF32" (nd/dot (noise 64 160) (noise 160 128))))

(deftest large-convolutions-go-in-steps
  (agree 1e-4 :grouped
         (with-gradients #(nd/convolution %1 %2 {:kernel [3 3] :stride [2 1] :dilate [1 2] :pad [1 2] :num-filter 6 :num-group 2 :no-bias true})
           (noise 3 40 21 19) (noise 6 20 3 3)))
  (agree 1e-4 :steps
         (with-gradients #(nd/convolution %1 %2 {:kernel [5000] :num-filter 1 :no-bias true})
           (noise 3 1 9500) (noise 1 1 5000))))

(deftest transforms-and-optimizers-run-there
  (let [loss (fn [w x] (nd/sum (nd/tanh (nd/dot x w))))]
    (agree 1e-5 :transforms
           ((tf/jit (tf/vmap (tf/grad (tf/checkpoint loss)) {:in-axes [nil 0]})) (noise 4 3) (noise 5 4))
           ((tf/hessian loss) (noise 4 3) (noise 4))
           (let [[w adam] [(noise 4 3) (optimizer/adam {:learning-rate #(/ 0.1 (inc %))})]
                 step (fn [x] (optimizer/step! adam [w] [((tf/grad loss) w (ag/train-mode (nd/dropout x)))]))]
             (doseq [f [step (tf/jit step)] _ (range 2)] (f (noise 4)))
             w)
           ((model/load "test/files/models/gluon-symbol.json" "test/files/models/gluon-0000.params") (noise 2 3 6 6)))))

(deftest sparse-arrays-keep-their-device
  (let [csr #(sparse/csr-matrix [1 2 3] [0 2 1] [0 2 2 3] [3 3])]
    (agree 1e-6 :sparse
           ((juxt sparse/to-dense sparse/data nd/t nd/exp #(nd/+ % %) #(nd/sum % 0) #(nd/sum % 1) #(nd/slice-axis % 0 1 3)) (csr))
           (with-gradients #(nd/dot (csr) %) (noise 3 2))
           (sparse/retain (nd/cast-storage (noise 4 2) :row_sparse) (nd/array [1 3]))
           (let [w (ag/attach-grad (noise 9 2))]
             (ag/backward (ag/record (nd/embedding (nd/array [1 7 1]) w {:input-dim 9 :output-dim 2 :sparse-grad true})))
             (optimizer/step! (optimizer/adam {}) [w])
             w))))

(deftest arrays-and-gradients-move-between-devices
  (let [other (gpu (dec (context/gpu-count)))
        x (nd/array [1 2 3])
        there (nd/copy-to x (gpu))
        file (io/file (temporary-folder) "gpu.params")]
    (is (= "[1.0 2.0 3.0]\n<NDArray 3 @gpu(0)>" (pr-str there)))
    (is (= [2.0 4.0 6.0] (nd/->vec ((tf/grad #(-> (nd/copy-to % (gpu)) nd/square (nd/as-in-context other) nd/sum)) x))))
    (is (= [0.0 2.0 3.0] (let [target (nd/zeros [3] {:ctx other})]
                           (nd/copy-to (nd/slice there 1 3) (nd/slice target 1 3))
                           (nd/->vec target))))
    (is (= [0] (nd/shape-vec (nd/copy-to (nd/exp (nd/zeros [0] {:ctx (gpu)})) (cpu)))))
    (nd/save file [there])
    (is (= [[x (cpu)]] (map (juxt identity nd/context) (nd/load2-array file))))
    (refuses #"\+: the arrays are on different devices, gpu\(0\) and cpu\(0\)" (nd/+ there x))))

(deftest threads-lose-no-update
  (let [total (nd/zeros [5000] {:ctx (gpu)})
        threads (mapv (fn [_] (Thread/startVirtualThread #(dotimes [_ 50] (nd/+= total 1) (Thread/yield)))) (range 8))]
    (run! #(.join ^Thread %) threads)
    (nd/waitall)
    (is (= #{400.0} (set (map double (nd/->vec total)))))))

(deftest a-bad-index-is-an-error-and-the-device-goes-on
  (with-context (gpu)
    (refuses #"gather_nd: .*5" (nd/gather-nd (nd/arange 5) (nd/array [[5]])))
    (is (= [0.0 4.0] (nd/->vec (nd/take (nd/arange 5) (nd/array [-1e18 1e18])))))))

(deftest a-full-device-collects-garbage-and-then-throws
  (with-context (gpu)
    (let [message (refusal #(nd/ones [1000000 1000000]))
          [_ free] (re-matches #"ones: out of memory on gpu\(0\): cannot allocate 4000000000000 bytes.* (\d+) are free." message)
          size (quot (parse-long free) 20)]
      (dotimes [_ 3] (nd/ones [size] {:dtype :float64}))
      (is (<= (* 8 size) (:peak-bytes (memory/stats))))
      (is (= [2.0] (nd/->vec (nd/+ (nd/ones [1]) 1)))))))
