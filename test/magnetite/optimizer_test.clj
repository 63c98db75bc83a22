(ns magnetite.optimizer-test
  (:require
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [close? f64 refuses temporary-folder typed]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.optimizer :as optimizer]
   [org.apache.clojure-mxnet.transforms :as tf]))

(defn- descends-like?
  "Whether five steps down w^4 / 4 end where `rule`, on plain numbers, does. Large arrays fuse."
  [make-optimizer rule]
  (every? (fn [size]
            (let [start (map #(Math/cos %) (range size))
                  [opt w] [(make-optimizer) (f64 start)]
                  follow #(:w (reduce (fn [{:keys [w] :as state} t] (rule state (* w w w) t)) {:w % :m 0 :v 0 :u 0} (range 1 6)))]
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

(defn- mix [keep old new]
  (+ (* keep old) (* (- 1 keep) new)))

(deftest the-others-follow-their-formulas
  (is (descends-like? #(optimizer/nag {:learning-rate 0.1})
                      (fn [{:keys [w m]} g _]
                        (let [m (+ (* 0.9 m) g)]
                          {:w (- w (* 0.1 (+ g (* 0.9 m)))) :m m}))))
  (is (descends-like? #(optimizer/adamw {:learning-rate 0.1 :wd 0.5})
                      (fn [{:keys [w m v]} g t]
                        (let [[m v] [(mix 0.9 m g) (mix 0.999 v (* g g))]
                              size (+ (Math/sqrt (/ v (- 1 (Math/pow 0.999 t)))) 1e-8)]
                          {:w (- (* w 0.95) (/ (* 0.1 m) (- 1 (Math/pow 0.9 t)) size)) :m m :v v}))))
  (doseq [centered [false true], momentum [0 0.5]]
    (is (descends-like? #(optimizer/rms-prop {:centered centered :momentum momentum})
                        (fn [{:keys [w m v u]} g _]
                          (let [[m v] [(if centered (mix 0.9 m g) 0) (mix 0.9 v (* g g))]
                                u (+ (* momentum u) (/ g (+ (Math/sqrt (- v (* m m))) 1e-8)))]
                            {:w (- w (* 0.001 u)) :m m :v v :u u})))))
  (is (descends-like? optimizer/ada-grad
                      (fn [{:keys [w v]} g _]
                        (let [v (+ v (* g g))]
                          {:w (- w (/ (* 0.01 g) (+ (Math/sqrt v) 1e-7))) :v v}))))
  (is (descends-like? optimizer/ada-delta
                      (fn [{:keys [w v u]} g _]
                        (let [v (mix 0.9 v (* g g))
                              change (* g (Math/sqrt (/ (+ u 1e-5) (+ v 1e-5))))]
                          {:w (- w change) :v v :u (mix 0.9 u (* change change))})))))

(def ^:private makers
  [optimizer/sgd optimizer/nag optimizer/adam optimizer/adamw optimizer/rms-prop optimizer/ada-grad optimizer/ada-delta])

(deftest a-run-resumes-from-a-file-with-its-schedule-and-under-jit
  (doseq [make makers, wrap [identity tf/jit]
          :let [fresh #(let [[opt params] [(make {:learning-rate (fn [step] (/ 0.1 (inc step)))}) [(f64 [1 2]) (f64 [[3]])]]]
                         [opt params (%  (fn [] (optimizer/step! opt params (mapv nd/square params)) nil))])
                [[_ straight go-on] [first-opt halfway start] [opt resumed resume]] [(fresh identity) (fresh wrap) (fresh wrap)]
                file (str (temporary-folder) "/state.params")]]
    (dotimes [_ 6] (go-on))
    (dotimes [_ 3] (start))
    (nd/save file (optimizer/state first-opt))
    (when (= wrap tf/jit) (resume))
    (dorun (map nd/copy-to halfway resumed))
    (optimizer/restore! opt (nd/load file))
    (dotimes [_ 3] (resume))
    (is (every? true? (map (partial close? 1e-14) resumed straight)))))

(deftest a-wrong-state-or-schedule-is-refused
  (let [[adam w] [(optimizer/adam) (nd/ones [2])]]
    (optimizer/step! adam w w)
    (refuses #"restore!: the state lacks 0.velocity" (optimizer/restore! (optimizer/nag) (optimizer/state adam)))
    (refuses #"restore!: the state has 0.mean" (optimizer/restore! (optimizer/sgd) (optimizer/state adam)))
    (refuses #"adam: parameter 0 is float32 \(3\).* its state .* is float32 \(2\)"
             (optimizer/step! (optimizer/restore! (optimizer/adam) (optimizer/state adam)) (nd/ones [3]) (nd/ones [3])))
    (refuses #"sgd: the learning rate after 0 steps must be .* not -1" (optimizer/step! (optimizer/sgd {:learning-rate dec}) w w))
    (is (thrown? ArithmeticException (optimizer/step! (optimizer/sgd {:learning-rate #(/ 1 %)}) w w)))))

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
