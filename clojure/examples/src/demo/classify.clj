(ns demo.classify
  "Classifies a photograph with ResNet-18: `lein run -m demo.classify PHOTO [FOLDER]`. FOLDER has
  timm's model.safetensors, and a config.json with ImageNet's labels. Without it, both are downloaded."
  (:require
   [clojure.data.json :as json]
   [clojure.java.io :as io]
   [org.apache.clojure-mxnet.image :as image]
   [org.apache.clojure-mxnet.ndarray :as nd]))

(set! *warn-on-reflection* true)

(def sources
  {"model.safetensors" "https://huggingface.co/timm/resnet18.a1_in1k/resolve/main/model.safetensors"
   "config.json" "https://huggingface.co/microsoft/resnet-50/resolve/main/config.json"})

(defn conv-norm [x weights conv norm stride]
  (let [w (weights (str conv ".weight"))
        [filters _ side] (nd/shape-vec w)
        pad (quot side 2)]
    (nd/batch-norm (nd/convolution x w {:kernel [side side] :stride [stride stride] :pad [pad pad] :num-filter filters :no-bias true})
                   (for [part ["weight" "bias" "running_mean" "running_var"]] (weights (str norm "." part)))
                   {:eps 1e-5 :fix-gamma false})))

(defn block [weights x [layer index]]
  (let [part #(str "layer" layer "." index "." %)
        halves? (contains? weights (part "downsample.0.weight"))]
    (-> (conv-norm x weights (part "conv1") (part "bn1") (if halves? 2 1))
        nd/relu
        (conv-norm weights (part "conv2") (part "bn2") 1)
        (nd/+ (if halves? (conv-norm x weights (part "downsample.0") (part "downsample.1") 2) x))
        nd/relu)))

(defn logits [weights images]
  (as-> (nd/relu (conv-norm images weights "conv1" "bn1" 2)) x
    (nd/pooling x {:kernel [3 3] :stride [2 2] :pad [1 1]})
    (reduce (partial block weights) x (for [layer [1 2 3 4] index [0 1]] [layer index]))
    (nd/fully-connected (nd/mean x [2 3]) (weights "fc.weight") (weights "fc.bias") 1000)))

(defn prepared
  "The middle square of a picture, at the size and the scale that the network was trained on."
  [picture]
  (let [[height width] (nd/shape-vec picture)
        side (max 1 (long (* 0.95 (min height width))))
        middle #(let [start (quot (- % side) 2)] [start (+ start side)])]
    (-> (nd/view picture (middle height) (middle width))
        (nd/as-type :float32)
        (image/resize-image 224 224)
        (nd// 255)
        (nd/- (nd/array [0.485 0.456 0.406]))
        (nd// (nd/array [0.229 0.224 0.225]))
        (nd/transpose [2 0 1])
        (nd/view :new))))

(defn -main [photo & [folder]]
  (let [place #(if folder (io/file folder %) (io/as-url (sources %)))
        labels (get (json/read-str (slurp (place "config.json"))) "id2label")
        chances (nd/softmax (logits (nd/load (place "model.safetensors")) (prepared (image/read-image photo))))
        [best classes] (nd/topk chances {:k 5 :ret-typ :both})]
    (doseq [[chance label] (map vector (nd/->vec best) (nd/->long-vec classes))]
      (printf "%5.1f%%  %s%n" (* 100 chance) (labels (str label))))
    (flush)))
