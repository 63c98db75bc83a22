(ns demo.transformer
  "A small character-level transformer, whose whole training step runs under `jit`."
  (:require
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.optimizer :as optimizer]
   [org.apache.clojure-mxnet.random :as random]
   [org.apache.clojure-mxnet.transforms :as tf]))

(set! *warn-on-reflection* true)

(def text "a lodestone points north, and a needle that it strokes points north too. ")

(def ^:private alphabet (vec (distinct text)))
(def ^:private code (zipmap alphabet (range)))
(def ^:private span 16)
(def ^:private width 32)
(def ^:private heads 2)

(defn- initial-params []
  (update-vals {:tokens [(count alphabet) width] :places [span width]
                :attend [width (* 3 width)] :mix [width width]
                :widen [width (* 4 width)] :narrow [(* 4 width) width]}
               #(random/normal 0 0.1 %)))

(defn- normalised [x]
  (nd/layer-norm x (nd/ones [width]) (nd/zeros [width])))

(defn- attention
  "Each place sees itself and those before it."
  [{:keys [attend mix]} x]
  (let [by-head #(nd/swapaxes (nd/reshape % [span heads -1]) 0 1)
        [q k v] (map by-head (nd/split (nd/dot x attend) 3))
        future? (nd/< (nd/reshape (nd/arange span) [span 1]) (nd/arange span))
        scores (nd/- (nd// (nd/batch-dot q k {:transpose-b true}) (Math/sqrt (/ width heads))) (nd/* future? 1e9))]
    (nd/dot (nd/reshape (nd/swapaxes (nd/batch-dot (nd/softmax scores) v) 0 1) [span width]) mix)))

(defn- logits
  "The scores of the character after each of one sequence."
  [{:keys [tokens places widen narrow] :as params} codes]
  (let [x (nd/+ (nd/take tokens codes) places)
        x (nd/+ x (attention params (normalised x)))
        x (nd/+ x (nd/dot (nd/relu (nd/dot (normalised x) widen)) narrow))]
    (nd/dot (normalised x) tokens {:transpose-b true})))

(defn- loss [params windows]
  (let [one #(nd/pick (nd/log-softmax (logits params (nd/view % [0 -1]))) (nd/view % [1 nil]))]
    (nd/- (nd/mean ((tf/vmap one) windows)))))

(defn train
  "The parameters, after learning the text."
  [steps]
  (let [params (initial-params)
        windows (nd/array (take (count text) (partition (inc span) 1 (map code (cycle text)))))
        adam (optimizer/adamw {:learning-rate #(* 0.003 (- 1 (/ % steps)))})
        step (tf/jit (fn []
                       (let [batch (nd/take windows (nd/random-randint 0 (count text) 32))]
                         (optimizer/step! adam params ((tf/grad loss) params batch))
                         nil)))]
    (dotimes [_ steps] (step))
    params))

(defn write
  "Goes on from the text's first characters with the likeliest next one, up to `length`."
  [params length]
  (let [next-code #(nd/to-scalar (nd/argmax (nd/view (logits params (nd/array (take-last span %))) -1)))
        grow #(conj % (long (next-code %)))]
    (apply str (map alphabet (nth (iterate grow (mapv code (take span text))) (- length span))))))

(defn -main []
  (println (write (train 800) (count text))))
