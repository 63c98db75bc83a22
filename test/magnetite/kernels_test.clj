(ns magnetite.kernels-test
  "The tuned kernels against plain definitions, on seeded sizes that reach their tiles, tails and threads."
  (:require
   [clojure.test :refer [deftest is testing]]
   [magnetite.support :refer [close? direction]]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.random :as random]
   [org.apache.clojure-mxnet.resource-scope :as scope]
   [org.apache.clojure-mxnet.transforms :as tf])
  (:import
   (java.util Random)))

(defn- each-draw
  "Calls `check` with a function that picks one of its arguments."
  [times check]
  (random/seed 1)
  (let [generator (Random. 1)]
    (dotimes [_ times]
      (scope/using (check (fn [& options] (nth options (.nextInt generator (count options)))))))))

(defn- near? [got wanted]
  (and (= (nd/shape got) (nd/shape wanted))
       (<= (nd/to-scalar (nd/max (nd/abs (nd/- got wanted))))
           (* (if (= "float64" (str (nd/dtype got))) 1e-12 2e-5) (nd/to-scalar (nd/max (nd/abs wanted)))))))

(defn- same-with-gradients? [f reference & inputs]
  (let [run (fn [f]
              (let [[y pullback] (apply tf/vjp f inputs)]
                (cons y (pullback (nd/as-type (direction y) (nd/dtype y))))))]
    (every? true? (map near? (run f) (run reference)))))

(defn- window
  "Spatial lengths, and a window's parameters that fit them."
  [pick]
  (let [rank (pick 1 2 2 3)
        each #(vec (repeatedly rank %))
        [kernel dilate pad] [(each #(pick 1 2 3 3 5)) (each #(pick 1 1 1 2 7)) (each #(pick 0 0 1 2 9))]
        spare (case rank 1 [0 3 90 9000] 2 [0 1 6 21 75] 3 [0 2 11])]
    [(mapv #(+ (max 1 (- (inc (* (dec %1) %2)) (* 2 %3))) (apply pick spare)) kernel dilate pad)
     {:kernel kernel :dilate dilate :pad pad :stride (each #(pick 1 1 2 3 6))}]))

(deftest convolution-is-a-product-with-patches
  (each-draw 150
             (fn [pick]
               (let [[sides params] (window pick)
                     [batch groups channels filters] [(pick 1 2 5) (pick 1 1 3) (pick 1 2 9) (pick 1 3 8 15 70)]
                     draw #(random/normal 0 1 %1 {:dtype %2})
                     dtype (pick :float32 :float64)
                     f #(nd/reshape (nd/convolution %1 %2 (assoc params :num-filter (* groups filters) :num-group groups :no-bias true))
                                    [batch groups filters -1])
                     reference (fn [x w]
                                 (let [w (nd/broadcast-to (nd/reshape w [1 groups filters -1]) [batch 0 0 0])]
                                   (nd/batch-dot w (nd/reshape (nd/im2col x params) [batch groups (last (nd/shape-vec w)) -1]))))]
                 (is (same-with-gradients? f reference
                                           (draw (into [batch (* groups channels)] sides) dtype)
                                           (draw (into [(* groups filters) channels] (:kernel params)) dtype))
                     (str [batch groups channels filters] sides params))))))

(deftest wide-3x3-convolutions-match-grouped-ones
  ;; Only those with one group take Winograd's way.
  (each-draw 30
             (fn [pick]
               (let [[batch channels filters] [(pick 1 3 12) (pick 16 41) (pick 16 50 101)]
                     [sides pad] [[(pick 5 8 14 29) (pick 5 13 16)] [(pick 0 1 2) (pick 0 1 2)]]
                     draw (let [dtype (pick :float32 :float64)] #(random/normal 0 1 % {:dtype dtype}))
                     convolve #(nd/convolution %1 %2 {:kernel [3 3] :pad pad :num-filter (* %3 filters) :num-group %3 :no-bias true})
                     twice #(nd/slice-axis (convolve (nd/tile %1 [1 2 1 1]) (nd/tile %2 [2 1 1 1]) 2) 1 0 filters)]
                 (is (same-with-gradients? #(convolve %1 %2 1) twice (draw (into [batch channels] sides)) (draw [filters channels 3 3]))
                     (str [batch channels filters] sides pad))))))

(deftest depthwise-convolutions-match-padded-ones
  ;; Only those that keep the size of their planes mask the ends of rows.
  (each-draw 60
             (fn [pick]
               (let [[batch channels side dtype] [(pick 1 3) (pick 1 5 40) (pick 3 5) (pick :float32 :float64)]
                     [sides pad] [(pick [1 16] [17 1] [7 7] [3 1100] [600 2] [45 53]) (quot side 2)]
                     convolve #(nd/convolution %1 %2 {:kernel [side side] :pad [%3 %3] :num-filter channels :num-group channels :no-bias true})
                     padded #(convolve (nd/pad %1 {:mode :constant :pad-width [0 0 0 0 pad pad pad pad]}) %2 0)
                     [x w] (map #(random/normal 0 1 % {:dtype dtype}) [(into [batch channels] sides) [channels 1 side side]])
                     spoilt (nd/assoc-at x [:... 0] ##NaN)
                     numbers #(nd/equal % %)]
                 (testing (str [batch channels side] sides)
                   (is (same-with-gradients? #(convolve %1 %2 pad) padded x w))
                   (is (= (numbers (padded spoilt w)) (numbers (convolve spoilt w pad)))))))))

(deftest a-layer-is-its-convolution-bias-and-activation
  (each-draw 80
             (fn [pick]
               (let [[batch groups channels filters] [(pick 1 3) (pick 1 1 4) (pick 1 9 70) (pick 1 9 70)]
                     [side kernel stride] [(pick 1 7 30) (pick 1 1 3) (pick 1 1 2 9)]
                     pad (pick (quot kernel 2) (quot kernel 2) 4)
                     params {:kernel [kernel kernel] :stride [stride stride] :pad [pad pad] :num-filter (* groups filters) :num-group groups}
                     activation (pick nd/relu nd/relu identity #(nd/+ % (nd/relu %)))
                     inputs (map #(random/normal 0 1 % {:dtype :float64})
                                 [[batch (* groups channels) side side] [(* groups filters) channels kernel kernel] [(* groups filters)]])
                     layer (tf/jit #(activation (nd/convolution %1 %2 %3 params)))
                     steps #(activation (nd/+ (nd/convolution %1 %2 (assoc params :no-bias true)) (nd/reshape %3 [-1 1 1])))]
                 (testing (str [batch channels side] params)
                   (is (near? (apply layer inputs) (apply steps inputs)))
                   (is (apply same-with-gradients? layer steps inputs)))))))

(deftest views-give-what-their-copies-do
  (each-draw 150
             (fn [pick]
               (let [shape [(pick 1 2 40) (pick 1 5 70) (pick 1 3 33 300)]
                     draw (let [dtype (pick :float16 :float64 :int32)] #(nd/as-type (nd/round (random/uniform -1.4 1.4 %)) dtype))
                     x (case (pick :turned :rotated :sliced :broadcast)
                         :turned (nd/transpose (draw (reverse shape)))
                         :rotated (nd/transpose (draw (mapv shape [1 2 0])) [2 0 1])
                         :sliced (nd/view (draw (update shape 2 * 2)) :... [nil nil -2])
                         :broadcast (nd/broadcast-to (draw (assoc shape (pick 0 0 1 2) 1)) shape))
                     axis (pick 0 1 2)
                     f (pick #(nd/sum % axis) #(nd/max % [0 2]) #(nd/+ % (nd/* % %)) #(nd/take % (nd/array [99 0]) {:axis axis}))
                     ;; Reading the elements would leave the view copied, so it goes first.
                     got (nd/->nd-vec (f x))]
                 (is (= got (nd/->nd-vec (f (nd/array (nd/->nd-vec x) {:dtype (nd/dtype x)})))) (str shape axis))))))

(deftest transposes-of-every-width-move-each-element
  (doseq [dtype [:int8 :float16 :float32 :float64]
          :let [x (nd/as-type (nd/reshape (nd/% (nd/arange (* 37 43)) 127) [37 43]) dtype)]]
    (is (= (apply mapv vector (nd/->nd-vec x)) (nd/->nd-vec (nd/t x))) dtype)
    (is (= (map #(take-nth 2 %) (nd/->nd-vec x)) (nd/->nd-vec (nd/view x :all [nil nil 2]))) dtype)))

(deftest an-infinity-reaches-only-the-outputs-that-read-it
  (let [x (nd/assoc-at (nd/ones [1 32 18 18]) [0 5 0 0] ##Inf)
        y (nd/convolution x (nd/ones [32 32 3 3]) {:kernel [3 3] :num-filter 32 :no-bias true})]
    (is (= (nd/assoc-at (nd/full [1 32 16 16] 288) [0 :all 0 0] ##Inf) y))))

(deftest products-of-any-size-are-sums
  (each-draw 60
             (fn [pick]
               (let [[batch m k] [(pick 1 3) (pick 9 14 23 110 300) (pick 1 7 300)]
                     n (pick 16 17 43 70 (if (< m 300) 281 70))
                     draw (let [dtype (pick :float32 :float64)] #(random/normal 0 1 % {:dtype dtype}))
                     inner #(nd/view (draw [batch %1 (+ %2 3)]) :... [3 nil])]
                 (is (same-with-gradients? nd/batch-dot #(nd/sum (nd/* (nd/view %1 :... :new) (nd/view %2 :all :new)) 2) (inner m k) (inner k n))
                     (str [batch m k n]))))))

(deftest pooling-is-a-reduction-of-patches
  (each-draw 100
             (fn [pick]
               (let [[sides params] (window pick)
                     params (-> (dissoc params :dilate) (update :pad #(mapv min % (map dec (:kernel params)))))
                     shape (into [(pick 1 3) (pick 1 40)] (map max sides (:kernel params)))
                     [kind reduction] (pick [:max nd/max] [:sum nd/sum])
                     by-channel #(nd/reshape %1 (into [(first shape) (second shape)] %2))]
                 (is (same-with-gradients? #(by-channel (nd/pooling % (assoc params :pool-type kind)) [-1])
                                           #(reduction (by-channel (nd/im2col % params) [(apply * (:kernel params)) -1]) 2)
                                           (random/uniform 1 2 shape {:dtype :float64}))
                     (str kind shape params))))))

(deftest products-of-any-shape-and-layout-are-sums
  (each-draw 300
             (fn [pick]
               (let [[m k n] (repeatedly 3 #(pick 1 1 2 3 5 8 17 33 64 130))
                     [m k] (pick [m k] [m k] [m k] [(* 7 m) (* 3 k)] [(min m 17) (+ 4090 (* 9 k))])
                     dtype (pick :float32 :float64)
                     turned (fn [shape] (let [turn? (pick true false)]
                                          [(random/normal 0 1 (if turn? (reverse shape) shape) {:dtype dtype}) turn?]))
                     [[a ta] [b tb]] [(turned [m k]) (turned [k n])]
                     a (pick a a (nd/view a [nil nil -1] :all))]
                 (is (near? (nd/+ (nd/dot a b {:transpose-a ta :transpose-b tb}) 10)
                            (nd/+ (nd/sum (nd/* (nd/view (cond-> a ta nd/t) :... :new) (cond-> b tb nd/t)) 1) 10))
                     (str [m k n] ta tb))))))

(deftest orders-and-extremes-agree-with-the-jvms
  (each-draw 60
             (fn [pick]
               (let [[n dtype rising] [(pick 1 7 255 257 1000 5000 70000) (pick :float32 :float64 :int32 :int8) (pick true false)]
                     x (nd/as-type (nd/round (random/normal 0 (pick 2 30 1e6) [n])) dtype)
                     x (cond-> x (and (#{:float32 :float64} dtype) (pick true false)) (nd/assoc-at [[2 nil 97]] ##NaN))
                     values (nd/->double-vec x)
                     compare-by #(Double/compare (+ (values %1) 0.0) (+ (values %2) 0.0))
                     order (sort (if rising compare-by #(compare-by %2 %1)) (range n))
                     k (min n (pick 1 10 200))]
                 (testing (str n dtype rising)
                   (is (= order (nd/->long-vec (nd/argsort x {:is-ascend rising}))))
                   (is (= (pr-str (mapv values order)) (pr-str (nd/->double-vec (nd/sort x {:is-ascend rising})))))
                   (doseq [again [rising (not rising)]]
                     (is (= (pr-str (nd/->double-vec (nd/+ (nd/sort x {:is-ascend again}) 0)))
                            (pr-str (nd/->double-vec (nd/+ (nd/sort (nd/sort x {:is-ascend rising}) {:is-ascend again}) 0))))))
                   (is (= (take k order) (nd/->long-vec (nd/topk x {:k k :is-ascend rising}))))
                   (is (== (first (concat (filter (comp NaN? values) (range n)) order))
                           (nd/to-scalar ((if rising nd/argmin nd/argmax) x)))))))))

(deftest long-rows-of-any-spread-are-sorted
  (random/seed 1)
  (doseq [dtype [:float32 :float64 :int32 :int64]
          :let [x (random/normal 0 1e6 [300007] {:dtype :float64})]
          [spread y] {:normal x
                      :clustered (nd/assoc-at (nd/+ (nd// x 1e4) 1e9) [[0 nil 50]] -1e9)
                      :two-values (nd/* (nd/sign x) 1e9)
                      :nearly-one (nd/assoc-at (nd/ones-like x) [7] -1e9)}
          :let [y (nd/as-type y dtype)
                y (cond-> y (and (= spread :normal) (#{:float32 :float64} dtype)) (nd/assoc-at [[3 nil 1001]] ##NaN))
                wanted (doto (double-array (nd/->double-vec y)) java.util.Arrays/sort)]]
    (is (java.util.Arrays/equals wanted (double-array (nd/->double-vec (nd/sort y)))) (str dtype spread))))

(deftest elements-that-differ-only-in-their-last-bits-are-ordered
  (let [generator (Random. 1)]
    (doseq [n [40 9000]
            [dtype outliers element] [[:float64 [##-Inf 1e300] #(+ 1 (* % (Math/ulp 1.0)))]
                                      [:int64 [Long/MIN_VALUE Long/MAX_VALUE] identity]]
            rising [true false]
            :let [values (into outliers (repeatedly n #(element (long (.nextInt generator n)))))
                  x (nd/array (if (= dtype :int64) (long-array values) (double-array values)) [(count values)] {:dtype dtype})]]
      (is (= (sort-by values (if rising compare #(compare %2 %1)) (range (count values)))
             (nd/->long-vec (nd/argsort x {:is-ascend rising})))
          (str n dtype rising)))))

(deftest one-element-out-of-order-is-found
  (doseq [place [0 63 64 16383 16384 39998]
          :let [x (nd/arange 40000)]]
    (is (= x (nd/sort (nd/assoc-at x [[place (+ place 2)]] [(inc place) place]))) place)))

(deftest extremes-of-many-rows-agree-with-the-jvms
  (each-draw 120
             (fn [pick]
               (let [[rows columns dtype rising] [(pick 1 8 19) (pick 1 2 5 8 13 16 17 31 32 33 130 2100) (pick :float32 :float64 :int32 :uint8) (pick true false)]
                     x (nd/as-type (nd/round (random/uniform 0 (pick 1 200) [rows columns])) dtype)
                     x (cond-> x (#{:float32 :float64} dtype) (nd/assoc-at [[0 nil 3] [(dec columns) nil -7]] (pick ##NaN ##Inf ##-Inf)))
                     values (mapv #(mapv double %) (nd/->nd-vec x))
                     order (fn [row] (sort #(* (if rising 1 -1) (Double/compare (row %1) (row %2))) (range columns)))
                     extreme (fn [row] (first (concat (filter (comp NaN? row) (range columns)) (order row))))
                     [find k] [(if rising nd/argmin nd/argmax) (min columns (pick 1 3 17))]]
                 (testing (str [rows columns] dtype rising)
                   (is (= (map extreme values) (nd/->long-vec (find x 1)) (nd/->long-vec (find (nd/t x) 0))))
                   (is (= (mapcat #(take k (order %)) values) (nd/->long-vec (nd/topk x {:k k :is-ascend rising}))))
                   (is (= (pr-str (map #(% (extreme %)) values))
                          (pr-str (seq (nd/->double-vec ((if rising nd/min nd/max) x 1)))))))))))

(deftest layer-norm-has-the-derivatives-of-its-formula
  (each-draw 12
             (fn [pick]
               (let [[rows columns] [(pick 1 3 70) (pick 3 9 45 300 4500)]
                     inputs (mapv #(random/normal 0 1 % {:dtype :float64}) [[2 rows columns] [columns] [columns]])
                     formula (fn [x factors offsets]
                               (let [mean #(nd/mean % {:axis -1 :keepdims true})
                                     centred (nd/- x (mean x))]
                                 (nd/+ (nd/* (nd// centred (nd/sqrt (nd/+ (mean (nd/square centred)) 1e-5))) factors) offsets)))
                     slope (fn [f] (fn [x & others] ((tf/grad #(nd/sum (nd/sin (apply f % others)))) x)))]
                 (doseq [[label transform] {"itself" identity
                                            "jvp" (fn [f] #(second (tf/jvp f (vec %&) (mapv nd/cos inputs))))
                                            "grad" slope
                                            "jit" (comp tf/jit slope)
                                            "vmap" #(tf/vmap (slope %) {:in-axes [0 nil nil]})}]
                   (is (apply same-with-gradients? (transform nd/layer-norm) (transform formula) inputs)
                       (str label [rows columns])))))))

(deftest rows-of-any-length-dtype-and-layout-are-normalised
  (random/seed 1)
  (doseq [[rows columns] [[1 3] [3 3] [65 1] [130 2] [70 5] [7 7] [70 11] [70 25] [11 45] [3 300] [2 9001] [13 16500] [2 70001]]
          [dtype tolerance] {:float64 1e-12 :float32 2e-5 :float16 1e-3 :bfloat16 8e-3}
          :let [draw #(nd/as-type (random/uniform -1 1 %) dtype)
                wide #(nd/as-type % :float64)
                ;; The slope gives each piece of a row its own mean and peak.
                x (nd/+ (draw [rows columns]) (nd/as-type (nd// (nd/arange columns) columns) dtype))
                [factors offsets cotangent] (map draw [[columns] [columns] [rows columns]])
                run (fn [f cast x]
                      (let [[y pullback] (tf/vjp #(f % cast) (cast x))]
                        (map wide [y (first (pullback (cast cotangent)))])))]
          [layout x] {"dense" x
                      "reversed" (nd/view x :all [nil nil -1])
                      "broadcast" (nd/broadcast-to (nd/view x [0 1]) [rows columns])}
          [label f] {"layer-norm" #(nd/layer-norm %2 (%3 factors) (%3 offsets) {:axis %1})
                     "softmax" (fn [axis x _] (nd/softmax x {:axis axis}))
                     "log-softmax" (fn [axis x _] (nd/log-softmax x {:axis axis}))}]
    (scope/using
      (is (every? true? (map (partial close? tolerance)
                             (run (partial f 1) identity x)
                             (run #(nd/t (f 0 (nd/t %1) %2)) wide x)))
          (str label dtype layout [rows columns])))))

(deftest a-long-row-is-normalised-alike-among-any-others
  (random/seed 2)
  (doseq [[rows columns] [[3 9001] [13 16387] [9 70001]]
          dtype [:float16 :float32]
          :let [[x factors offsets] (map #(nd/as-type (random/uniform -1 1 %) dtype) [[rows columns] [columns] [columns]])
                backwards (nd/view factors [nil nil -1])
                alone #(nd/layer-norm (nd/view x [% (inc %)]) (nd/copy backwards) offsets)]]
    (is (= (mapcat (comp nd/->double-vec alone) (range rows))
           (nd/->double-vec (nd/layer-norm x backwards offsets)))
        (str dtype [rows columns]))))

(deftest a-masked-stretch-of-a-long-row-has-no-share
  (doseq [dtype [:float32 :float16]
          :let [x (doto (nd/zeros [1 20000] {:dtype dtype}) (-> (nd/view 0 [0 15904]) (nd/set ##-Inf)))
                ends #(let [row (nd/->double-vec %)] [(first row) (last row)])]]
    (is (= (concat (repeat 15904 0.0) (repeat 4096 (/ 4096.0))) (nd/->double-vec (nd/softmax x))))
    (is (= ##-Inf (first (ends (nd/log-softmax x)))))
    (doseq [spoiled [(nd/* x ##NaN) (nd/- x ##Inf) (nd/- x)]]
      (is (every? NaN? (ends (nd/softmax spoiled)))))))

(deftest transposes-and-short-rows-keep-every-element
  (each-draw 100
             (fn [pick]
               (let [[rows columns] [(pick 1 15 16 100 1000) (pick 1 2 3 4 5 6 7 8 12 17 32 48 127 256 300)]
                     x (nd/as-type (random/uniform 0 100 [rows columns]) (pick :uint8 :float16 :float32 :int64))
                     nested (nd/->nd-vec x)]
                 (is (= (apply mapv vector nested) (nd/->nd-vec (nd/t x))))
                 (is (= (map #(apply max %) nested) (nd/->vec (nd/max x 1))))
                 (is (close? (nd/sum (nd/as-type x :float64) 1) (nd/array (map #(reduce + %) nested) {:dtype :float64})))))))

(deftest long-rows-broadcast-and-are-taken-from-where-they-lie
  (random/seed 1)
  (doseq [dtype [:float32 :float16 :int32]
          columns [9 171 2500]
          :let [draw #(nd/as-type (nd/round (random/uniform -99 99 %)) dtype)
                row (draw [1 columns])
                indices (nd/array [39 0 7 7] {:dtype :int64})]
          x [(nd/view (draw [40 (+ columns 3)]) :all [2 -1]) (nd/broadcast-to (draw [1 columns]) [40 columns])]
          :let [rows (nd/->nd-vec x)]]
    (is (= (mapv #(mapv + % (first (nd/->nd-vec row))) rows) (nd/->nd-vec (nd/+ x row))) (str dtype columns))
    (is (= (mapv rows [39 0 7 7]) (nd/->nd-vec (nd/take x indices))) (str dtype columns))))

(deftest a-few-half-rows-add-up-in-a-large-table
  (let [gradient (fn [dtype]
                   (let [[y pullback] (tf/vjp #(nd/take % (nd/array [5 99 5 0 5])) (nd/zeros [100 16] {:dtype dtype}))]
                     (first (pullback (nd/as-type (nd/reshape (nd/arange 80) (nd/shape y)) dtype)))))]
    (is (= (nd/->nd-vec (gradient :float32)) (nd/->nd-vec (gradient :float16))))))

(deftest the-first-extreme-of-a-very-long-row-is-found
  (doseq [places [[0 299999] [140000 150000 299999] [299999]], extreme [1 ##NaN]
          :let [x (reduce #(nd/assoc-at %1 [0 %2] extreme) (nd/zeros [1 300000]) places)]]
    (is (== (first places) (nd/to-scalar (nd/argmax x 1))))))

(deftest rows-of-views-are-searched-and-folded-where-they-lie
  (each-draw 120
             (fn [pick]
               (let [[rows columns :as shape] (pick [1 7] [9 2] [300 19] [70 130] [3 2049] [5 4100] [1 70001] [130 600])
                     dtype (pick :float16 :bfloat16 :float32 :int32 :uint8 :bool)
                     draw #(nd/as-type (nd/floor (nd/abs (random/normal 0 (pick 0.3 3) %))) dtype)
                     x (case (pick :dense :turned :sliced :broadcast)
                         :dense (draw shape)
                         :turned (nd/t (draw [columns rows]))
                         :sliced (nd/view (draw [rows (* 2 columns)]) :all [nil nil (pick 2 -2)])
                         :broadcast (nd/broadcast-to (draw [1 columns]) shape))
                     [f of-rows] (pick [#(nd/argmax % 1) (partial map #(.indexOf ^java.util.List % (apply max %)))]
                                       [#(nd/topk % {:k 2}) (partial mapcat #(take 2 (sort-by (comp - %) (range columns))))]
                                       [#(nd/max % 0) (partial apply map max)]
                                       [#(nd/sum (nd/as-type % :float32) 0) (partial apply map +)])
                     got (nd/->double-vec (f x))]
                 (is (= got (map double (of-rows (map vec (partition columns (nd/->double-vec x)))))) (str shape dtype))))))

(deftest half-floats-add-up-as-their-widened-copies-do
  (random/seed 1)
  (doseq [shape [[3 2111] [70 300] [33 5000] [1 200001]], axis [0 1 nil]
          :let [x (nd/as-type (random/normal 0 1 shape) :float16)
                total #(nd/->vec (nd/sum % axis))
                got (total (nd/as-type (doto x nd/wait-to-read) :float32))]]
    (is (= got (total (nd/array (nd/->nd-vec x) {:dtype :float32}))) (str shape axis))))

(deftest rows-of-every-short-width-are-taken
  (doseq [width (range 1 70), rows [5 70000]
          :when (< (* rows width) 1.3e6)
          :let [places [4 0 (dec rows) 4]]]
    (scope/using
      (is (= (for [row places, column (range width)] (+ (* row width) column))
             (nd/->long-vec (nd/take (nd/reshape (nd/arange (* rows width)) [rows width]) (nd/array places))))
          (str [rows width])))))

(deftest one-index-out-of-range-is-found-among-many
  (doseq [size [9 5000 70000], [index clipped wrapped] [[-1 0 6] [7 6 0] [6 6 6]]
          :let [x (nd/arange 7)
                indices (nd/assoc-at (nd/ones [size] {:dtype :int64}) [(dec size)] index)
                taken #(peek (nd/->long-vec (nd/take x indices {:mode %})))]]
    (is (= [clipped wrapped] (map taken [:clip :wrap])) (str size " " index))
    (when (not= index clipped)
      (is (thrown-with-msg? Exception #"out of range" (taken :raise))))))

(deftest no-indices-take-nothing
  (doseq [indices [(nd/array [] {:dtype :int64}) (nd/array (long-array 0) [0] {:dtype :int64})]]
    (is (= [0 2] (nd/shape-vec (nd/take (nd/ones [3 2]) indices))))))

(deftest small-products-of-every-width-are-sums
  (random/seed 1)
  (doseq [m [1 2 6], n (range 1 140), dtype [:float32 :float64]
          :let [[a b] (map #(nd/as-type (random/uniform 0 1 %) dtype) [[m 9] [9 n]])]]
    (is (near? (nd/dot a b) (nd/sum (nd/* (nd/view a :... :new) b) 1)) (str [m n] dtype))))

(deftest shallow-products-of-long-rows-are-sums
  (random/seed 1)
  (doseq [k [1 2 3], [m n] [[1 129] [7 135] [300 484]], dtype [:float32 :float64]
          :let [[a b] (map #(nd/round (random/uniform -9 9 % {:dtype dtype})) [[m k] [k n]])
                b (nd/view b [nil nil -1] :all)
                sums (nd/sum (nd/* (nd/view a :... :new) b) 1)
                filtered (nd/convolution (nd/reshape b [1 k n]) (nd/reshape a [m k 1]) {:kernel [1] :num-filter m :no-bias true})]]
    (is (= sums (nd/dot a b) (nd/reshape filtered [m n])) (str [m k n] dtype))))

(deftest stacks-of-small-products-are-sums
  (each-draw 150
             (fn [pick]
               (let [[batch m k n] [(pick 2 57 400) (pick 1 2 6 14 33) (pick 2 5 13 23 70) (pick 1 2 3 6 14 16 19)]
                     draw (let [dtype (pick :float32 :float64)] #(nd/round (random/uniform -9 9 % {:dtype dtype})))
                     [a b] [(draw [batch m k]) (draw [batch k n])]]
                 (is (= (nd/sum (nd/* (nd/view a :... :new) (nd/view b :all :new)) 2) (nd/batch-dot a b))
                     (str [batch m k n]))))))

(deftest tall-products-of-every-short-width-are-sums
  (random/seed 1)
  (doseq [[m k] [[32 32] [45 2] [99 7] [9001 15]], n (range 1 18), dtype [:float32 :float64]
          :let [[a b] (map #(nd/as-type (random/uniform 0 1 %) dtype) [[m k] [k n]])
                wanted (nd/sum (nd/* (nd/view a :... :new) b) 1)]
          turned [{} {:transpose-a true} {:transpose-b true}]]
    (is (near? (nd/dot (cond-> a (:transpose-a turned) (-> nd/t nd/copy))
                       (cond-> b (:transpose-b turned) (-> nd/t nd/copy))
                       turned)
               wanted)
        (str [m k n] dtype turned))))

(deftest many-small-products-are-each-a-sum
  (each-draw 40
             (fn [pick]
               (let [[batch m k n] [(pick 2 3000) (pick 1 2 5) (pick 2 9) (pick 1 3 20)]
                     draw #(nd/view (random/uniform 0 1 [batch %1 %2]) [nil nil (pick 1 -1)])
                     [a b] [(draw m k) (draw k n)]]
                 (is (near? (nd/batch-dot a b) (nd/sum (nd/* (nd/view a :... :new) (nd/view b :all :new)) 2))
                     (str [batch m k n]))))))

(deftest short-rows-of-every-width-are-broadcast-and-summed
  (doseq [width (concat (range 1 70) [128 255 256 257])
          rows [3 8 (quot 4000 width)]
          :let [x (nd/reshape (nd/arange (* rows width) {:dtype :float64}) [rows width])
                wanted (map #(map + % (range)) (partition width (range (* rows width))))
                y (nd/+ x (nd/arange width {:dtype :float64}))]]
    (is (= (apply concat wanted) (nd/->long-vec y)) (str [rows width]))
    (doseq [dtype [:float32 :float64 :int64]]
      (is (= (map #(reduce + %) wanted) (nd/->long-vec (nd/sum (nd/as-type y dtype) 1))) (str [rows width] dtype)))))

(deftest short-rows-broadcast-along-any-axes
  (doseq [[planes rows width] [[3 700 5] [41 9 33] [900 2 3] [9 30 255] [70 64 64] [3 7 300] [2 3 1023]]
          :let [numbers #(nd/reshape (nd/arange (apply * %) {:dtype :float64}) %)
                [column row plane] (map numbers [[planes rows 1] [planes 1 width] [1 rows width]])
                wanted #(for [p (range planes), r (range rows), c (range width)]
                          (% (+ (* p rows) r) (+ (* p width) c) (+ (* r width) c)))]]
    (is (= (wanted (fn [a b _] (* a b))) (nd/->long-vec (nd/* column row))))
    (is (= (wanted #(- (* %1 %2) %3)) (nd/->long-vec (nd/- (nd/* column row) plane))))
    (is (= (map #(reduce + %) (partition width (wanted (fn [_ b c] (- b c)))))
           (nd/->long-vec (nd/sum (nd/- row plane) 2))))))

(deftest a-few-rows-times-a-large-matrix-are-sums
  (random/seed 1)
  (doseq [[m k n] [[1 3001 131] [2 700 635] [4 40 8300] [3 33 12300] [5 500 333] [8 900 601] [7 99 21]]
          :let [[a b] (map #(random/normal 0 1 %) [[m k] [k n]])
                wanted (nd/sum (nd/* (nd/view a :... :new) b) 1)]]
    (is (near? (nd/dot a b) wanted) (str [m k n]))
    (is (near? (nd/dot b a {:transpose-a true :transpose-b true}) (nd/t wanted)) (str [m k n]))))

(deftest windows-side-by-side-are-pooled
  (each-draw 120
             (fn [pick]
               (let [[high wide] [(pick 1 2 3 8) (pick 2 2 3 4 8)]
                     params {:kernel [high wide] :stride [(pick high high 1 4) wide]}
                     shape [(pick 1 3) (pick 1 9) (+ high (pick 0 1 6 57)) (+ wide (pick 0 1 13 30 600))]
                     [kind reduction] (pick [:max nd/max] [:sum nd/sum])
                     x (nd/round (random/uniform -99 99 shape {:dtype (pick :float32 :float64)}))
                     by-channel #(nd/reshape %1 (into (subvec shape 0 2) %2))]
                 (is (= (reduction (by-channel (nd/im2col x params) [(* high wide) -1]) 2)
                        (by-channel (nd/pooling x (assoc params :pool-type kind)) [-1]))
                     (str kind shape params)))))
  (doseq [place (range 8)
          :let [x (nd/reshape (nd/assoc-at (nd/ones [8]) [place] ##NaN) [1 1 2 4])
                y (nd/->vec (nd/pooling x {:kernel [2 2] :stride [2 2]}))]]
    (is (= (if (< (mod place 4) 2) [true false] [false true]) (map NaN? y)))))

(deftest small-operands-repeat-along-leading-axes
  (doseq [shape [[2 3 4] [5 7 9] [3 20 17] [2 3 300]]
          :let [numbers #(nd/reshape (nd/arange (apply * %) {:dtype :float64}) %)
                size (apply * shape)
                parts [[1] (subvec shape 2) (subvec shape 1) (assoc shape 0 1)]]
          a parts
          b parts
          :let [wanted (map #(if (odd? %) (mod % (apply * a)) (mod % (apply * b))) (range size))
                stretched #(nd/broadcast-to (nd/reshape (numbers %) (into (vec (repeat (- 3 (count %)) 1)) %)) shape)]]
    (is (= (map #(- % (mod % (apply * a))) (range size)) (nd/->long-vec (nd/- (numbers shape) (numbers a)))) (str shape a))
    (is (= wanted (nd/->long-vec (nd/where (nd/% (numbers shape) 2) (stretched a) (stretched b)))) (str shape a b))))

(deftest long-rows-of-a-large-view-meet-any-operand
  (random/seed 1)
  (doseq [dtype [:float32 :int32]
          :let [draw #(nd/as-type (random/uniform -99 99 %) dtype)
                x (nd/view (draw [130 2603]) :all [2 -1])]
          y [(draw [130 2600]) (draw [1 2600]) (draw [130 1]) (nd/view (draw [130 5200]) :all [nil nil 2])]]
    (is (= (nd/as-type (nd/- (nd/as-type x :float64) (nd/as-type y :float64)) dtype) (nd/- x y)) (str dtype (nd/shape y)))))

(deftest a-transposed-operand-gives-what-its-copy-does
  (random/seed 1)
  (doseq [[rows columns] [[32 32] [33 32] [12 100] [600 6] [64 64] [65 64] [130 130]]
          :let [draw #(nd/round (random/uniform 1 99 %))
                source (draw [columns rows])
                copy (nd/array (nd/->nd-vec (nd/t source)))]
          y [(draw [1 columns]) (draw [rows 1]) (draw [rows columns]) (nd/t (draw [columns rows])) 2]
          finish [identity nd/sum #(nd/max % 0) #(nd/argmax % 1) #(nd/reshape % [-1]) #(nd/+ % copy)]]
    (is (= (finish (nd/abs (nd/- copy y))) (finish (nd/abs (nd/- (nd/t source) y)))) (str [rows columns]))))

(deftest a-column-or-a-row-meets-rows-of-any-length
  (random/seed 1)
  (doseq [dtype [:float32 :float64 :float16 :int32 :int64]
          [rows width :as shape] [[400 15] [2100 16] [1999 17] [40 127] [300 128] [301 299] [37 1025] [2 70001]]
          :let [draw #(nd/as-type (nd/round (random/uniform 1 99 %)) dtype)
                x (draw shape)
                larger (draw [(inc rows) (+ width 2)])]
          [label other] {"column" (nd/view (draw [(inc rows) 1]) [1 nil])
                         "strided column" (nd/view larger [1 nil] [2 3])
                         "row" (nd/view larger [1 2] [2 nil])
                         "slice" (nd/view larger [1 nil] [1 -1])
                         "reversed slice" (nd/view larger [nil 0 -1] [2 nil])}
          :let [whole (nd/copy (nd/broadcast-to other shape))]
          op [nd/+ nd/- nd/* nd// nd/maximum]]
    (is (= (op x whole) (op x other)) (str label dtype shape))
    (is (= (op whole x) (op other x)) (str label dtype shape))))
