(ns magnetite.nesting-test
  "The transforms nested in every order, on every primitive, against answers found another way."
  (:require
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [direction f64 mismatch stack]]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.resource-scope :as scope]
   [org.apache.clojure-mxnet.transforms :as tf]))

;; Below, each transform takes a function from one array to one of the same shape, and gives another.
;; Its reference uses no transform: a loop for vmap, and central differences for the derivatives.

(def ^:private step 2e-3)

(defn- slope
  "Of fourth order, so that it can be nested."
  [f x v]
  (let [gap #(nd/- (f (nd/+ x (nd/* v %))) (f (nd/- x (nd/* v %))))]
    (nd// (nd/- (nd/* (gap step) 8) (gap (* 2 step))) (* 12 step))))

(defn- variants [x]
  [x (nd/* x 0.9)])

(def ^:private transforms
  {:jit [tf/jit identity]
   :jvp [(fn [f] #(second (tf/jvp f [%] [(direction %)])))
         (fn [f] #(slope f % (direction %)))]
   :vmap [(fn [f] #(let [ys ((tf/vmap f) (stack (variants %)))] (nd/+ (nd/view ys 0) (nd/* (nd/view ys 1) 2))))
          (fn [f] #(let [[a b] (map f (variants %))] (nd/+ a (nd/* b 2))))]
   ;; Only its component along one direction, which one difference can check.
   :grad [(fn [f] #(nd/* (nd/sum (nd/* ((tf/grad (fn [x] (nd/sum (nd/* (f x) (direction x))))) %) (direction %))) %))
          (fn [f] #(nd/* (nd/sum (nd/* (slope f % (direction %)) (direction %))) %))]})

(defn- nested [pick names f]
  (reduce #((pick (transforms %2)) %1) f names))

(defn- orders [names length]
  (if (zero? length)
    [[]]
    (for [name names, rest (orders names (dec length))] (cons name rest))))

(defn- operators
  "Smooth near `point`, and between them they use every primitive and every rule."
  []
  (let [matrix #(nd/reshape % [3 4])
        image #(nd/reshape % [1 2 2 3])
        positive #(nd/+ (nd/linalg-syrk (matrix %)) (nd/diag (f64 [1 1 1])))
        rows (f64 [2 0 0])
        unary (for [op '[abs arccos arcsin arcsinh arctan arctanh cbrt cos cosh degrees erf erfinv exp expm1 gamma
                         gammaln hard-sigmoid identity log log10 log1p log2 log-softmax negative radians rcbrt
                         reciprocal relu rsqrt sigmoid sin sinh smooth-l1 softmax softsign sqrt square tan tanh
                         sum mean prod nansum nanprod max min norm cumsum]]
                [op (ns-resolve 'org.apache.clojure-mxnet.ndarray op)])
        binary (for [op '[+ - * / ** broadcast-hypot add-n]]
                 [op #((ns-resolve 'org.apache.clojure-mxnet.ndarray op) % (nd/cos %))])]
    (concat unary
            binary
            {'arccosh #(nd/arccosh (nd/+ % 1))
             'maximum #(nd/maximum % (nd/- (nd/* % 3) 1.4))
             'minimum #(nd/minimum % (nd/- (nd/* % 3) 1.4))
             'mod #(nd/% (nd/+ % 3.5) (nd/+ (nd/* % 0.1) 3))
             'where #(nd/where (nd/> % 0.7) % (nd/sin %))
             'clip #(nd/clip % 0.1 0.7)
             'moments #(second (nd/moments (matrix %) {:axes 1}))
             'broadcast #(nd/* (matrix %) (nd/sum (matrix %) {:axis 1 :keepdims true}))
             'dot #(nd/dot (matrix %) (nd/sin (matrix %)) {:transpose-b true})
             'batch-dot #(nd/batch-dot (nd/reshape % [2 2 3]) (nd/reshape % [2 2 3]) {:transpose-a true})
             'fully-connected #(nd/fully-connected (matrix %) (nd/sin (matrix %)) (nd/slice % 0 3) 3)
             'convolution #(nd/convolution (image %) (nd/reshape % [3 2 1 2]) (nd/slice % 0 3)
                                           {:kernel [1 2] :pad [1 1] :stride [2 1] :num-filter 3})
             'grouped-convolution #(nd/convolution (image %) (nd/reshape % [2 1 2 3])
                                                   {:kernel [2 3] :pad [0 1] :num-filter 2 :num-group 2 :no-bias true})
             'max-pooling #(nd/pooling (image %) {:kernel [2 2]})
             'average-pooling #(nd/pooling (image %) {:kernel [2 2] :pad [1 1] :pool-type :avg})
             'softmax-of-columns #(nd/softmax (matrix %) {:axis 0})
             'pick #(nd/pick (matrix %) rows)
             'take #(nd/take (matrix %) rows)
             'transpose #(nd/transpose (matrix %))
             'concat #(nd/concat % (nd/sin %) {:dim 0})
             'dropout #(nd/dropout %)
             'cholesky #(nd/linalg-potrf (positive %))
             'inverse #(nd/linalg-inverse (positive %))
             'determinant #(nd/linalg-det (positive %))
             'solve #(nd/linalg-trsm (positive %) (matrix %))
             'lq #(first (nd/linalg-gelqf (nd/+ (matrix %) (nd/one-hot (f64 [0 1 2]) 4 {:dtype :float64}))))
             'sparse-product #(nd/dot (nd/cast-storage (matrix %) :csr) (nd/sin (matrix %)) {:transpose-b true})
             'sparse-embedding #(nd/embedding rows (matrix %) 3 4 {:sparse-grad true})
             'checkpoint (tf/checkpoint #(nd/* (nd/sin %) %))
             'custom-vjp (tf/custom-vjp nd/exp (fn [_ y g] [(nd/* y g)]))
             'view #(nd/view (matrix %) [nil nil -1] [1 nil 2])
             'assoc-at #(nd/assoc-at % [[2 5]] (nd/sin (nd/slice % 6 9)))
             'in-place #(let [y (nd/copy %)] (nd/*= (nd/slice y 0 6) (nd/slice y 3 9)) y)})))

(def ^:private point
  [0.31 0.52 0.44 0.87 0.23 0.6 0.38 0.82 0.27 0.56 0.48 0.35])

(defn- squared-up
  "A function that is not linear, and whose result has its argument's shape."
  [op]
  (fn [x]
    (let [y (op x)]
      (nd/* x (nd/mean (nd/* y y (nd/+ (direction y) 2)))))))

(defn- check-nesting [label op names]
  (scope/using
    (let [[got wanted] (map #(nd/->double-vec ((nested % names (squared-up op)) (f64 point))) [first second])]
      (is (and (every? #(Double/isFinite %) wanted) (not-every? zero? wanted) (nil? (mismatch 1e-4 got wanted)))
          (str label " under " (vec names))))))

(deftest every-operator-nests-in-every-order
  (doseq [[label op] (operators)
          names (concat (orders (keys transforms) 2)
                        (filter #(apply distinct? %) (orders (keys transforms) 4)))]
    (check-nesting label op names)))

(deftest a-network-nests-three-deep-with-repeats
  (let [network #(-> (nd/convolution (nd/reshape % [1 2 2 3]) (nd/reshape % [3 2 1 2])
                                     {:kernel [1 2] :num-filter 3 :no-bias true})
                     nd/tanh
                     (nd/pooling {:kernel [1 2] :pool-type :avg})
                     (nd/fully-connected (nd/reshape % [2 6]) {:num-hidden 2 :no-bias true})
                     nd/log-softmax)]
    (doseq [names (orders (keys transforms) 3)]
      (check-nesting "network" network names))))
