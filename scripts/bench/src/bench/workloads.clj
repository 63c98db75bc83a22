(ns bench.workloads
  "The work of workloads.py, as a user would write it. Each public function takes the sizes and
  returns the function to time with its arguments."
  (:refer-clojure :exclude [rand sort take])
  (:require
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.optimizer :as optimizer]
   [org.apache.clojure-mxnet.random :as random]
   [org.apache.clojure-mxnet.transforms :as tf]))

(set! *warn-on-reflection* true)

(defn- computed [x]
  (doto x nd/wait-to-read))

(def ^:dynamic *dtype* "float32")

(defn- rand [& shape]
  (computed (nd/as-type (cond-> (random/uniform -1 1 shape) (= *dtype* "int32") (nd/* 1000)) *dtype*)))

(defn varied
  "The work with its first array in another layout, or with that array's gradient too."
  [[f [x & others]] {:strs [layout backward]}]
  (let [shape (nd/shape-vec x)
        [outer inner] (split-at (- (count shape) 2) shape)
        [stored view] (case layout
                        "dense" [shape identity]
                        "transposed" [(concat outer (reverse inner)) (if (next shape) #(nd/swapaxes % -1 -2) identity)]
                        "sliced" [(conj (pop shape) (* 2 (peek shape))) #(nd/view % :... [nil nil 2])]
                        "broadcast" [(assoc shape 0 1) #(nd/broadcast-to % shape)])
        viewed (fn
                 ([x] (f (view x)))
                 ([x a] (f (view x) a))
                 ([x a b] (f (view x) a b)))
        args (into [(apply rand stored)] others)]
    (if backward
      (let [cotangent (nd/ones-like (apply viewed args))]
        (ag/attach-grad (first args))
        [(fn [& args]
           (ag/backward (computed (ag/record (apply viewed args))) cotangent)
           (ag/grad (first args)))
         args])
      [viewed args])))

(defn- indices [n limit]
  (computed (nd/as-type (random/uniform 0 limit [n]) :int64)))

(defn add [n]
  [nd/+ [(rand n) (rand n)]])

(defn tiny-net [n]
  (let [layer (fn [x w b] (nd/tanh (nd/+ (nd/dot x w) b)))]
    [(fn [x w b] (-> x (layer w b) (layer w b) (layer w b) nd/sum))
     [(rand n n) (rand n n) (rand 1 n)]]))

(defn exp [n]
  [nd/exp [(rand n)]])

(defn add-row [rows cols]
  [nd/+ [(rand rows cols) (rand 1 cols)]])

(defn total [rows cols axis]
  [#(nd/sum % axis) [(rand rows cols)]])

(defn argmax [rows cols]
  [#(nd/argmax % 1) [(rand rows cols)]])

(defn transpose [rows cols]
  [nd/transpose [(rand rows cols)]])

(defn softmax [rows cols]
  [nd/softmax [(rand rows cols)]])

(defn layer-norm [rows cols]
  [nd/layer-norm [(rand rows cols) (rand cols) (rand cols)]])

(defn sort [n]
  [nd/sort [(rand n)]])

(defn topk [rows cols k]
  [#(nd/topk % {:k k}) [(rand rows cols)]])

(defn take [rows cols n]
  [nd/take [(rand rows cols) (indices n rows)]])

(defn normal [n]
  [#(random/normal 0 1 [n]) []])

(defn polynomial [n]
  [(fn [a b c] (nd/- (nd/+ (nd/* a 2) (nd/* b c)) 1))
   [(rand n) (rand n) (rand n)]])

(defn gelu [n]
  [(fn [x] (nd/* x 0.5 (nd/+ (nd/tanh (nd/* (nd/+ x (nd/* x x x 0.044715)) 0.7978846)) 1)))
   [(rand n)]])

(defn black-scholes [n]
  [(fn [spot strike years]
     (let [spread (nd/* (nd/sqrt years) 0.3)
           d1 (nd// (nd/+ (nd/log (nd// spot strike)) (nd/* years 0.065)) spread)
           cdf #(nd/* (nd/+ (nd/erf (nd/* % 0.70710678)) 1) 0.5)]
       (nd/- (nd/* spot (cdf d1))
             (nd/* strike (nd/exp (nd/* years -0.02)) (cdf (nd/- d1 spread))))))
   (vec (repeatedly 3 #(computed (nd/+ (rand n) 2))))])

(defn standardize [rows cols]
  [(fn [x]
     (let [centred (nd/- x (nd// (nd/sum x 0) rows))]
       (nd// centred (nd/sqrt (nd/+ (nd// (nd/sum (nd/* centred centred) 0) rows) 1e-5)))))
   [(rand rows cols)]])

(defn distances [points centres width]
  [(fn [x c]
     (let [gap (nd/- x c)]
       (nd/argmax (nd/- (nd/sum (nd/* gap gap) 2)) 1)))
   [(rand points 1 width) (rand 1 centres width)]])

(defn dot
  ([m k n] (dot m k n *dtype*))
  ([m k n dtype] [nd/dot (mapv #(computed (nd/as-type % dtype)) [(rand m k) (rand k n)])]))

(defn batch-dot [batch m k n]
  [nd/batch-dot [(rand batch m k) (rand batch k n)]])

(defn- convolve [x w stride groups]
  (let [[filters _ kernel] (nd/shape-vec w)
        pad (quot kernel 2)]
    (nd/convolution x w {:kernel [kernel kernel]
                         :stride [stride stride]
                         :pad [pad pad]
                         :num-filter filters
                         :num-group groups
                         :no-bias true})))

(defn- halve [x]
  (nd/pooling x {:kernel [2 2] :stride [2 2]}))

(defn- dense [x w b]
  (nd/fully-connected x w b (nd/size b)))

(defn conv [batch cin side cout kernel stride groups]
  [#(convolve %1 %2 stride groups)
   [(rand batch cin side side) (rand cout (quot cin groups) kernel kernel)]])

(defn max-pool [batch channels side]
  [halve [(rand batch channels side side)]])

(defn- training-step
  "After the usual two entries come the loss alone, and the loss with its gradients."
  [logits shapes x labels]
  (let [params (mapv #(ag/attach-grad (computed (nd/* (apply rand %) 0.05))) shapes)
        adam (optimizer/adam {:learning-rate 1e-5})
        loss #(nd/- (nd/mean (nd/pick (nd/log-softmax (logits params x)) labels)))
        backward #(ag/backward (ag/record (loss)))]
    [(fn [] (backward) (optimizer/step! adam params) nil)
     []
     {"forward" loss "gradient" backward}]))

(defn mlp-step [batch widths]
  (training-step (fn [[w b & more] x]
                   (if more (recur more (nd/relu (dense x w b))) (dense x w b)))
                 (mapcat (fn [[a b]] [[b a] [b]]) (partition 2 1 widths))
                 (rand batch (first widths))
                 (indices batch (last widths))))

(defn cnn-step [batch side [a b]]
  (let [layer (fn [x w] (halve (nd/relu (convolve x w 1 1))))]
    (training-step (fn [[w1 w2 w3 bias] x] (-> x (layer w1) (layer w2) (dense w3 bias)))
                   [[a 1 3 3] [b a 3 3] [10 (* b (quot side 4) (quot side 4))] [10]]
                   (rand batch 1 side side)
                   (indices batch 10))))

(defn rnn-step [batch steps width]
  (training-step (fn [[w1 b1 w2 b2] x]
                   (let [cell (fn [h]
                                (let [gate (nd/sigmoid (nd/+ (dense h w1 b1) x))]
                                  (nd/+ (nd/* gate h) (nd/* (nd/- 1 gate) (nd/tanh (dense h w2 b2))))))]
                     (nth (iterate cell x) steps)))
                 [[width width] [width] [width width] [width]]
                 (rand batch width)
                 (indices batch width)))

(defn attention [heads length width]
  [(fn [q k v] (nd/batch-dot (nd/softmax (nd/* (nd/batch-dot q k) (Math/pow width -0.5))) v))
   [(rand heads length width) (rand heads width length) (rand heads length width)]])

(defn logistic-descent [rows cols]
  [(fn [x xt y w]
     (nth (iterate #(nd/- % (nd/* (nd/dot xt (nd/- (nd/sigmoid (nd/dot x %)) y)) (/ 0.1 rows))) w) 10))
   [(rand rows cols) (rand cols rows) (rand rows 1) (rand cols 1)]])

(defn per-example-grads [batch width]
  (let [loss (fn [w x] (nd/sum (nd/tanh (nd/dot (nd/tanh (nd/dot x w)) w))))]
    [(tf/vmap (tf/grad loss) {:in-axes [nil 0]})
     [(rand width width) (rand batch 1 width)]]))

(defn hessian [n]
  (let [w (rand n n)]
    [(tf/hessian #(nd/sum (nd/log (nd/+ (nd/exp (nd/dot % w)) 1))))
     [(rand 1 n)]]))
