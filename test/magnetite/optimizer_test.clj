(ns magnetite.optimizer-test
  (:require
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [close? f64 refuses typed]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.optimizer :as optimizer]))

(defn- descends-like?
  "Whether five steps down w^4 / 4 end where `rule`, on plain numbers, does. Large arrays fuse."
  [make-optimizer rule]
  (every? (fn [size]
            (let [start (map #(Math/cos %) (range size))
                  [opt w] [(make-optimizer) (f64 start)]
                  follow #(:w (reduce (fn [{:keys [w] :as state} t] (rule state (* w w w) t)) {:w % :m 0 :v 0} (range 1 6)))]
              (dotimes [_ 5] (optimizer/step! opt {:w w} {:w (nd/* w w w)}))
              (close? 1e-12 w (f64 (map follow start)))))
          [3 5000]))

(deftest sgd-follows-its-formula
  (is (descends-like? optimizer/sgd (fn [{:keys [w]} g _] {:w (- w (* 0.01 g))})))
  (is (descends-like? #(optimizer/sgd {:learning-rate (fn [step] (/ 0.1 (inc step)))})
                      (fn [{:keys [w]} g t] {:w (- w (* (/ 0.1 t) g))})))
  (is (descends-like? #(optimizer/sgd {:learning-rate 0.1 :momentum 0.9 :wd 0.01 :rescale-grad 2 :clip-gradient 0.5})
                      (fn [{:keys [w m]} g _]
                        (let [m (- (* 0.9 m) (* 0.1 (+ (max -0.5 (min 0.5 (* 2 g))) (* 0.01 w))))]
                          {:w (+ w m) :m m})))))

(deftest adam-follows-its-formula
  (is (descends-like? #(optimizer/adam {:learning-rate 0.1 :epsilon 1e-3})
                      (fn [{:keys [w m v]} g t]
                        (let [m (+ (* 0.9 m) (* 0.1 g))
                              v (+ (* 0.999 v) (* 0.001 g g))
                              size (+ (Math/sqrt (/ v (- 1 (Math/pow 0.999 t)))) 1e-3)]
                          {:w (- w (/ (* 0.1 m) (- 1 (Math/pow 0.9 t)) size)) :m m :v v})))))

(deftest attached-gradients-are-the-default
  (doseq [dtype [:float32 :float16 :bfloat16]]
    (let [w (ag/attach-grad (typed dtype [1 2]))]
      (ag/backward (ag/record (nd/* w w)))
      (optimizer/step! (optimizer/sgd {:learning-rate 0.25}) [w])
      (is (= [0.5 1.0] (nd/->vec w)))
      (is (= [0.0 0.0] (nd/->vec (ag/grad (first (optimizer/zero-grad! [w])))))))))

(deftest a-refused-step-changes-nothing
  (let [params [(nd/ones [2]) (nd/ones [3])]]
    (refuses #"sgd: parameter 1 is float32 \(3\).* gradient is float32 \(2\)"
             (optimizer/step! (optimizer/sgd) params [(nd/ones [2]) (nd/ones [2])]))
    (is (= [(nd/ones [2]) (nd/ones [3])] params)))
  (refuses #"adam: there is no parameter learn-rate. Did you mean learning_rate" (optimizer/adam {:learn-rate 1}))
  (refuses #"sgd: momentum must be at least 0 and below 1, not 2" (optimizer/sgd {:momentum 2})))
