(ns magnetite.views-test
  (:require
   [clojure.test :refer [are deftest is]]
   [magnetite.support :refer [dtypes f64 refuses typed]]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.resource-scope :as scope])
  (:import
   (java.util Random)))

(defn- grid [] (nd/array (range 12) [3 4] {:dtype :int64}))

(deftest indices-select-as-in-numpy
  (are [wanted index] (= wanted (nd/->nd-vec (apply nd/view (grid) index)))
    [4 5 6 7] [1]
    [3 7 11] [:all -1]
    [3 7 11] [:... 3]
    [[5 6]] [[1 2] [1 3]]
    [[11 9] [7 5]] [[nil 0 -1] [nil nil -2]]
    [[8 9 10 11]] [[-1 99]]
    [] [[2 1]]
    [[[1] [5] [9]]] [:new :all 1 :new])
  (is (= [[] 6] ((juxt nd/shape-vec nd/to-scalar) (nd/view (grid) 1 2))))
  (is (= [[1 4] [2 4] [4] [1] [2 6]]
         (map nd/shape-vec [(nd/slice (grid) 1) (nd/slice (grid) 1 3) (nd/at (grid) 1)
                            (nd/at (nd/ones [3]) 1) (nd/reshape (grid) [2 -1])]))))

(deftest bad-indices-are-refused
  (refuses #"view: index 3 is out of range for axis 0 of the shape \(3,4\)" (nd/view (grid) 3))
  (refuses #"view: the index has 3 entries" (nd/view (grid) 0 0 0))
  (refuses #"view: a range's step cannot be 0" (nd/view (grid) [0 1 0]))
  (refuses #"slice: rows 2 up to 4 are out of range" (nd/slice (grid) 2 4))
  (refuses #"reshape: cannot fit the 12 elements of \(3,4\) into \(2,2\)" (nd/reshape (grid) [2 2])))

(deftest views-write-through-in-every-dtype
  (doseq [dtype dtypes
          :let [x (nd/zeros [2 3] {:dtype dtype})]]
    (nd/set (nd/view x 0 [nil nil 2]) 1)
    (nd/set (nd/slice (nd/reshape x [6]) 4 6) [1 0])
    (nd/copy-to (f64 [1]) (nd/at (nd/at x 1) 0))
    (is (= [1 0 1 1 1 0] (nd/->long-vec x)) dtype)))

(deftest set-converts-or-refuses
  (let [x (typed :int32 [0 0])]
    (is (= [1 2] (nd/->int-vec (nd/set x [1.5 2.5]))))
    (is (= [7 7] (nd/->int-vec (nd/set x (f64 [7])))))
    (refuses #"set: cannot fit the 3 elements" (nd/set x [1 2 3]))
    (refuses #"set: .* does not fit in int32" (nd/set x [1 1e10]))
    (is (= [7 7] (nd/->int-vec x)))))

(deftest what-strides-cannot-reshape-is-read-only
  (let [flat (nd/reshape (nd/view (grid) :all [0 2]) [6])]
    (is (= [0 1 4 5 8 9] (nd/->vec flat)))
    (is (not (nd/writable flat)))
    (refuses #"set: the array is read-only" (nd/set flat 0))))

(deftest copies-do-not-share
  (let [x (grid)
        copies [(nd/copy x) (nd/t x) (nd/as-type x :int64) (nd/assoc-at x [0 0] 0) (nd/+ x 0)]
        before (mapv nd/->vec copies)]
    (nd/set x -1)
    (is (= before (map nd/->vec copies)))
    (run! #(nd/set % 5) copies)
    (is (= (repeat 12 -1) (nd/->vec x)))))

(defn- random-step
  "Does one thing to some arrays and to their model, in which an array is a `double[]` with positions."
  [^Random random size arrays]
  (let [pick #(nth % (.nextInt random (count %)))
        part (fn [length]
               (let [[x ^doubles memory] (pick arrays)
                     step (pick (filter #(<= (* (abs %) length) size) [1 1 -1 2 -3]))
                     first-at (+ (.nextInt random (inc (- size (* (abs step) length))))
                                 (if (neg? step) (* (- step) (dec length)) 0))
                     stop (+ first-at (* step length))]
                 {:view (nd/view x [first-at (when-not (neg? stop) stop) step])
                  :memory memory
                  :positions (range first-at stop step)}))
        length (pick [size size size (quot size 3) (dec size) 1])
        [a b] [(part length) (part length)]
        [operation in-place model] (pick [[nd/+ nd/+= +] [nd/- nd/-= -] [#(nd/* %1 (nd/< %2 0.5)) #(nd/*= %1 (nd/< %2 0.5)) #(* %1 (if (< %2 0.5) 1.0 0.0))]
                                          [(fn [_ y] (nd/copy y)) nd/set (fn [_ y] y)]])
        elements (fn [{:keys [^doubles memory positions]}] (mapv #(aget memory %) positions))
        results (mapv model (elements a) (elements b))]
    (if (and (= length size) (pos? (.nextInt random 4)))
      (let [place (.nextInt random (count arrays))
            result (operation (:view a) (:view b))]
        (when (.nextBoolean random) (nd/dispose (first (arrays place))))
        (assoc arrays place [result (double-array results)]))
      (do (in-place (:view a) (:view b))
          (dorun (map #(aset ^doubles (:memory a) (int %1) (double %2)) (:positions a) results))
          arrays))))

(deftest random-programs-of-views-writes-scopes-and-disposals-match-a-plain-model
  (doseq [[size programs] {7 100, 4200 30, 70001 2}
          seed (range programs)
          :let [random (Random. seed)
                fresh #(let [memory (.toArray (.doubles random size -1 1))] [(f64 memory) memory])]
          [x memory] (reduce (fn [arrays _]
                               (let [step #(random-step random size arrays)]
                                 (if (.nextBoolean random) (scope/using (step)) (step))))
                             (vec (repeatedly 3 fresh))
                             (range 40))]
    (is (java.util.Arrays/equals ^doubles memory (.toDoubleArray (nd/internal x))) (str "size " size ", seed " seed))))
