(ns magnetite.transforms-test
  (:require
   [clojure.test :refer [deftest is testing]]
   [magnetite.support :refer [close? f64 refuses]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.memory :as memory]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.optimizer :as optimizer]
   [org.apache.clojure-mxnet.random :as random]
   [org.apache.clojure-mxnet.resource-scope :as scope]
   [org.apache.clojure-mxnet.transforms :as tf]))

(defn- cube [x] (nd/* x x x))

(deftest gradients-have-their-arguments-structure
  (let [f (fn [{:keys [w] [b] :rest} x] (nd/sum (nd/+ (nd/* w x) b)))
        params {:w (nd/array [1 2]) :rest [(nd/array [5])] :unused (nd/ones [3])}
        x (nd/array [3 4])
        wanted {:w x :rest [(nd/array [2])] :unused (nd/zeros [3])}]
    (is (= wanted ((tf/grad f) params x)))
    (is (= [(nd/array [21]) [(:w params) wanted]] ((tf/value-and-grad f {:argnums [1 0]}) params x)))
    (is (= [(nd/array [12]) {:note "kept" :x (nd/array [2])}]
           ((tf/grad (fn [x] [(cube x) {:note "kept" :x x}]) {:has-aux true}) 2)))))

(deftest derivatives-of-any-order
  (is (= [8.0 12.0 12.0 6.0 0.0] (map #(nd/to-scalar (% (nd/array [2]))) (take 5 (iterate tf/grad cube)))))
  (refuses #"nest at most 32" ((nth (iterate tf/jit cube) 33) (nd/array [2])))
  (is (= (nd/array [8]) ((nth (iterate tf/jit cube) 32) (nd/array [2])))))

(deftest perturbations-are-not-confused
  (let [forward (fn [f x] (second (tf/jvp f [x] [1])))
        reverse (fn [f x] ((tf/grad f) x))]
    (doseq [outer [forward reverse], inner [forward reverse]]
      (is (= (nd/array [1]) (outer (fn [x] (nd/* x (inner #(nd/+ x %) 1))) 1))))))

(deftest a-pullback-outlives-its-arguments-and-is-reusable
  (let [x (nd/array [1 2])
        [y pullback] (tf/vjp cube x)]
    (nd/set x 9)
    (run! nd/dispose [x y])
    (is (= [(nd/array [3 12])] (pullback 1) (pullback (nd/ones [2]))))
    (refuses #"vjp: the cotangent is float32 \(3\)" (pullback (nd/ones [3])))))

(deftest vmap-takes-any-axes
  (let [x (nd/array (range 6) [2 3])]
    (is (= (nd/array [[3 5 7]]) ((tf/vmap nd/sum {:in-axes 1 :out-axis -1}) x)))
    (is (= (nd/array [[5] [14]]) ((tf/vmap nd/dot {:in-axes [0 nil]}) x (nd/array [0 1 2]))))
    (is (= {:shared (nd/ones [2 1])} ((tf/vmap (constantly {:shared (nd/ones [1])})) x)))
    (refuses #"vmap: the batch axes have different lengths, 2 and 3" ((tf/vmap nd/+) x (nd/t x)))))

(deftest random-draws-differ-across-a-batch-and-between-replays
  (let [noisy #(nd/+ % (random/normal 0 1 [4]))
        zeros (nd/zeros [3 4])]
    (doseq [f [(tf/vmap noisy) (tf/jit (tf/vmap noisy)) (tf/vmap (tf/jit noisy))]]
      (is (apply distinct? (mapcat nd/->vec [(f zeros) (f zeros)]))))))

(deftest dropout-has-one-mask-for-its-value-and-its-derivatives
  (ag/train-mode
    (let [x (nd/ones [200])
          [y pullback] (tf/vjp nd/dropout x)]
      (is (= #{0.0 2.0} (set (nd/->double-vec y))))
      (is (= [y] (pullback 1)))
      (is (apply = (tf/jvp nd/dropout [x] [x]))))))

(deftest jit-traces-again-only-when-it-must
  (let [traces (atom 0)
        f (tf/jit (fn [x n] (swap! traces inc) (nd/* x n)))]
    (doseq [[call total] [[#(f (nd/ones [2]) 2) 1]
                          [#(f (nd/zeros [2]) 2) 1]
                          [#(f (nd/ones [3]) 2) 2]
                          [#(f (f64 [1 1]) 2) 3]
                          [#(f (nd/ones [2]) 3) 4]
                          [#(ag/train-mode (f (nd/ones [2]) 2)) 5]
                          [#(f (nd/ones [2]) 2) 5]]]
      (call)
      (is (= total @traces)))))

(deftest jit-reads-and-writes-captured-arrays-on-each-call
  (let [[scale total] [(nd/array [2]) (nd/zeros [2])]
        f (tf/jit (fn [x] (nd/+= (nd/slice total 1) (nd/* x scale)) (nd/+= x 1) nil))
        x (nd/array [1])]
    (f x)
    (nd/set scale 10)
    (f x)
    (is (= [[0.0 22.0] [3.0]] (map nd/->vec [total x])))))

(deftest a-whole-training-step-compiles
  (doseq [step [(fn [adam w] (optimizer/step! adam w ((tf/grad #(nd/sum (cube %))) w)))
                (fn [adam w] (ag/backward (ag/record (nd/sum (cube w)))) (optimizer/step! adam w))]]
    (let [train (fn [wrap]
                  (let [w (ag/attach-grad (nd/array [1 2]))
                        f (wrap (partial step (optimizer/adam {:learning-rate 0.1})))]
                    (dotimes [_ 5] (f w))
                    w))]
      (is (close? (train tf/jit) (train identity))))))

(deftest transforms-mix-with-the-tape
  (doseq [[f wanted] [[(tf/grad cube) 12] [(tf/jit cube) 12] [(tf/vmap cube) 12]
                      [#(second (tf/jvp cube [%] [1])) 12]]]
    (let [x (ag/attach-grad (nd/array [2]))]
      (ag/backward (ag/record (f x)))
      (is (= (nd/array [wanted]) (ag/grad x))))))

(deftest misuse-is-refused-and-leaves-the-thread-clean
  (let [x (nd/array [1 2])
        escaped (atom nil)]
    (refuses #"grad: the result must be one float, not float32 \(2\)" ((tf/grad cube) x))
    (refuses #"grad: needs a floating-point array, not int32" ((tf/grad nd/sum) (nd/as-type x :int32)))
    (refuses #"jvp: the tangent is float32 \(3\)" (tf/jvp cube [x] [(nd/ones [3])]))
    (refuses #"inside jit an array has no values" ((tf/jit nd/->vec) x))
    (refuses #"inside vmap an array stands for a whole batch" ((tf/vmap nd/->vec) x))
    (refuses #"vmap: the function wrote a batched value" ((tf/vmap #(nd/+= x %)) x))
    (doseq [transform [tf/jit tf/vmap]]
      ((transform #(reset! escaped (cube %))) x)
      (refuses #"has escaped" (nd/+ @escaped 1)))
    (testing "an exception discards the function's writes"
      (doseq [transform [tf/grad tf/jit tf/vmap]]
        (is (thrown? ArithmeticException ((transform (fn [_] (nd/+= x 1) (/ 1 0))) (nd/ones [1]))))))
    (is (= [1.0 8.0] (nd/->vec (cube x))))))

(deftest hooks-work-inside-grad-and-jit
  (is (= (nd/array [-12]) ((tf/grad #(do (ag/register-hook % nd/negative) (cube %))) 2)))
  (let [step (tf/jit #(ag/backward (ag/record (cube %))))
        [plain hooked] (repeatedly #(ag/attach-grad (nd/array [2])))]
    (ag/register-hook hooked nd/negative)
    (run! step [plain hooked])
    (is (= [12.0 -12.0] (map (comp nd/to-scalar ag/grad) [plain hooked])))))

(deftest a-replay-on-the-tape-keeps-what-was-paused-off-it
  (let [x (ag/attach-grad (nd/array [2]))]
    (ag/backward (ag/record ((tf/jit #(nd/* % (ag/pause (nd/* % %)))) x)))
    (is (= (nd/array [4]) (ag/grad x)))))

(deftest jacobians-have-the-outputs-shape-and-then-the-inputs
  (doseq [rows [2 7]
          :let [[a x] [(nd/array (range (* rows 6)) [rows 6]) (nd/ones [2 3])]
                f #(nd/dot a (nd/reshape % [6]))]]
    (is (= (nd/reshape a [rows 2 3]) ((tf/jacobian f) x) ((tf/jit (tf/jacobian f)) x)))
    (is (= {:y [{:x (nd/reshape (nd/* a 2) [rows 2 3])} (nd/reshape (f x) [rows 1])]}
           ((tf/jacobian (fn [{:keys [x]} k] {:y (nd/* (f x) k)}) {:argnums [0 1]}) {:x x} 2))))
  (is (= (nd/array [[6 0] [0 12]]) ((tf/hessian #(nd/sum (cube %))) (nd/array [1 2]))))
  (is (= (nd/array [[[6]] [[12]]]) ((tf/vmap (tf/hessian cube)) (nd/array [[1] [2]]))))
  (is (= [0 2] (nd/shape-vec ((tf/jacobian #(nd/slice % 0 0)) (nd/ones [2])))))
  (testing "every column sees the same random numbers"
    (let [columns (ag/train-mode ((tf/jacobian #(nd/dropout (nd/broadcast-to (nd/sum %) [50]))) (nd/ones [2])))]
      (is (= (nd/view columns :all 0) (nd/view columns :all 1))))))

(deftest checkpoint-repeats-its-values-and-draws-but-not-its-writes
  (let [[calls scale] [(nd/zeros [1]) (ag/attach-grad (nd/array [2]))]
        x (ag/attach-grad (nd/ones [100]))
        y (ag/record (tf/recompute #(do (nd/+= calls 1) (nd/* (nd/dropout %) scale)) x))]
    (nd/set scale 100)
    (ag/backward y)
    (is (= [y (nd// (nd/sum y) 2) (nd/ones [1])] [(ag/grad x) (ag/grad scale) calls]))))

(deftest checkpoint-keeps-a-fraction-of-the-memory
  (let [x (nd/ones [250000])
        block #(nth (iterate nd/tanh %) 20)
        kept (fn [f]
               (let [[_ pullback] (scope/using (tf/vjp #(doto (nth (iterate f %) 3) nd/wait-to-read) x))]
                 (scope/using (nd/wait-to-read (first (pullback 1))))
                 [(:bytes (memory/stats)) pullback]))
        [[start] [less] [more]] (reductions #(conj (kept %2) %1) [(:bytes (memory/stats))] [(tf/checkpoint block) block])]
    (is (< (- less start) (* 4 (nd/bytes-allocated x))))
    (is (> (- more less) (* 40 (nd/bytes-allocated x))))))

(deftest differences-check-a-gradient
  (let [[x w] [(nd/array [1 2]) (nd/array [3 4])]]
    (is (close? ((comp :x tf/numerical-grad) #(nd/sum (cube (:x %))) {:x x}) (nd/array [3 12])))
    (is (< (:max-error (tf/check-grad #(nd/sum (nd/sin %)) x)) 1e-9))
    (is (:ok? (tf/check-grad #(nd/dot w (nd/sin %)) x)))
    (is (not (:ok? (tf/check-grad (tf/custom-vjp #(nd/dot w %) (fn [_ _ g] [(nd/* w g 1.1)])) x))))
    (is (:ok? (tf/check-grad nd/linalg-det (f64 [[1 2 3] [2 4 6] [1 0 1]]))))))

(deftest graph-prints-the-program-without-dead-or-repeated-work
  (is (= "%0 = argument 0 : float32(2)\n%1 = exp %0 : float32(2)\n%2 = add %1 %1 : float32(2)\nreturn %2\n"
         (with-out-str (tf/graph #(do (nd/sin %) (nd/+ (nd/exp %) (nd/exp %))) (nd/ones [2]))))))
