(ns demo.digits
  "Trains a small convolutional network on handwritten digits, or on a folder of IDX files."
  (:require
   [clojure.java.io :as io]
   [demo.data :as data]
   [demo.report :as report]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.context :as context]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.optimizer :as optimizer]
   [org.apache.clojure-mxnet.random :as random]
   [org.apache.clojure-mxnet.transforms :as tf]))

(set! *warn-on-reflection* true)

(def steps 2000)
(def batch-size 64)

(defn weights [& shape]
  (random/normal 0 (Math/sqrt (/ 2.0 (reduce * (rest shape)))) shape))

(defn initial-params [[_ _ height width]]
  {"conv1" (weights 16 1 3 3)
   "bias1" (nd/zeros [16])
   "conv2" (weights 32 16 3 3)
   "bias2" (nd/zeros [32])
   "dense" (weights 10 (* 32 (quot height 4) (quot width 4)))
   "bias3" (nd/zeros [10])})

(defn conv-layer [x filters bias]
  (-> (nd/convolution x filters bias {:kernel [3 3] :pad [1 1] :num-filter (nd/size bias)})
      (nd/pooling {:kernel [2 2] :stride [2 2]})
      nd/relu))

(defn network [{:strs [conv1 bias1 conv2 bias2 dense bias3]} images]
  (-> images
      (conv-layer conv1 bias1)
      (conv-layer conv2 bias2)
      (nd/dropout {:p 0.2})
      (nd/fully-connected dense bias3 {:num-hidden 10})))

(defn loss [params images labels]
  (-> (network params images) nd/log-softmax (nd/pick labels) nd/mean nd/negative))

(defn train!
  "Updates `params` in place, and returns the loss at each step."
  [params {:keys [images labels]}]
  (let [adam (optimizer/adam {:learning-rate (fn [step] (* 0.005 (- 1 (/ step steps))))})
        loss-and-grads (tf/value-and-grad loss)
        show-progress (report/progress-bar steps batch-size)]
    (mapv (fn [step]
            (let [rows (random/uniform 0 (nd/size labels) [batch-size])
                  [value grads] (ag/train-mode (loss-and-grads params (nd/take images rows) (nd/take labels rows)))]
              (optimizer/step! adam params grads)
              (show-progress step (nd/to-scalar value))
              (nd/to-scalar value)))
          (range steps))))

(defn predict [params images]
  (nd/argmax (network params images) 1))

(defn run
  "Trains, tests, and leaves the parameters and a picture in the folder `out`."
  [{:keys [train test]} out]
  (random/seed 1)
  (let [params (initial-params (nd/shape-vec (:images train)))
        losses (train! params train)
        predictions (predict params (:images test))
        saved (doto (io/file out "digits.params") io/make-parents)
        picture (io/file out "digits.png")]
    (printf "test accuracy %.1f%%%n" (* 100 (nd/to-scalar (nd/mean (nd/equal predictions (:labels test))))))
    (nd/save saved params)
    (let [reloaded (update-vals (nd/load saved) #(nd/as-in-context % (context/default-context)))]
      (println "saved" (str saved "; reloaded, its predictions are")
               (if (= predictions (predict reloaded (:images test))) "the same" "DIFFERENT")))
    (report/draw picture losses test predictions)
    (println "drew the loss and the mistakes in" (str picture))))

(defn -main [& args]
  (context/with-context (if (some #{"--gpu"} args) (context/gpu) (context/cpu))
    (let [folder (first (remove #{"--gpu"} args))]
      (run (if folder (data/idx-folder folder) (data/digits)) "demo-output"))))
