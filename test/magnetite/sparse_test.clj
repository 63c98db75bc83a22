(ns magnetite.sparse-test
  (:require
   [clojure.test :refer [deftest is testing]]
   [magnetite.support :refer [close? dtypes refuses typed]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.memory :as memory]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.optimizer :as optimizer]
   [org.apache.clojure-mxnet.random :as random]
   [org.apache.clojure-mxnet.sparse :as sparse]
   [org.apache.clojure-mxnet.transforms :as tf]))

(def ^:private elements [[0 2 0 1] [0 0 0 0] [3 0 0 4]])

(defn- parts [x]
  (mapv #(nd/->nd-vec (% x)) (cond-> [sparse/data sparse/indices] (= "csr" (sparse/storage-type x)) (conj sparse/indptr))))

(deftest storages-convert-to-each-other
  (doseq [dtype dtypes, from ["default" "csr" "row_sparse"], to ["default" "csr" "row_sparse"]
          :let [dense (typed dtype elements)
                x (nd/cast-storage (nd/cast-storage dense from) to)]]
    (is (= [to dtype dense (nd/->vec dense)] [(sparse/storage-type x) (str (nd/dtype x)) (sparse/to-dense x) (nd/->vec x)]))
    (is (= [to x] ((juxt sparse/storage-type identity) (nd/deserialize (nd/serialize x))))))
  (is (= [[2.0 1.0 3.0 4.0] [1 3 0 3] [0 2 2 4]] (parts (nd/cast-storage (nd/array elements) :csr))))
  (is (= [[[0.0 2.0 0.0 1.0] [3.0 0.0 0.0 4.0]] [0 2]] (parts (nd/cast-storage (nd/array elements) :row-sparse))))
  (doseq [storage [:csr :row-sparse], shape [[2 3] [0 3] [3 0]]]
    (is (= (nd/zeros shape) (nd/deserialize (nd/serialize (nd/cast-storage (nd/zeros shape) storage)))))))

(deftest parts-may-come-in-any-order
  (is (= [[2.0 6.0 7.0] [0 2 1] [0 2 3]] (parts (sparse/csr-matrix [1 2 5 7] [2 0 2 1] [0 3 4] [2 3]))))
  (let [x (sparse/row-sparse-array [1 2 3 4 5 6] (int-array [3 0 3]) [4 2] {:dtype :int64})]
    (is (= [[[3 4] [6 8]] [0 3]] (parts x)))
    (is (= [[[0 0] [6 8]] [1 3]] (parts (sparse/retain x [3 1 3]))))))

(deftest bad-parts-are-refused
  (refuses #"csr-matrix: index 3 is out of range for an axis of length 3" (sparse/csr-matrix [1] [3] [0 1] [1 3]))
  (refuses #"csr-matrix: an index is not a whole number" (sparse/csr-matrix [1] [0.5] [0 1] [1 3]))
  (refuses #"csr-matrix: 2 rows need an indptr of shape \(3\)" (sparse/csr-matrix [1] [0] [0 1] [2 3]))
  (refuses #"csr-matrix: indptr must rise" (sparse/csr-matrix [1] [0] [0 5 1] [2 3]))
  (refuses #"row-sparse-array: 1 indices need data of shape \(1,2\)" (sparse/row-sparse-array [[1 2 3]] [0] [2 2]))
  (refuses #"cast_storage: csr storage needs a matrix" (nd/cast-storage (nd/ones [2]) :csr))
  (refuses #"indptr: an array of default storage has none" (sparse/indptr (nd/ones [2])))
  (refuses #"at: a csr array has no views" (nd/at (nd/cast-storage (nd/ones [2 2]) :csr) 0)))

(defn- scattered [shape]
  (nd/* (random/normal 0 1 shape)
        (nd/> (random/uniform 0 1 shape) 0.7)
        (nd/> (random/uniform 0 1 [(first shape) 1]) 0.4)))

(deftest every-operation-agrees-with-dense-arrays
  (random/seed 3)
  (doseq [shape [[1 1] [7 5] [90 70]], storage ["csr" "row_sparse"]
          [label f stays-sparse?] [[:scale #(nd/* %1 (or 2 %2)) true] [:add nd/+ true] [:multiply nd/elemwise-mul true]
                                   [:relu (fn [a _] (nd/relu a)) true] [:cast (fn [a _] (nd/as-type a :float64)) true]
                                   [:exp (fn [a _] (nd/exp a))] [:shift (fn [a _] (nd/+ a 1))]
                                   [:sum (fn [a _] (nd/sum a))] [:rows (fn [a _] (nd/mean a 1))] [:columns (fn [a _] (nd/sum a 0))]
                                   [:norm (fn [a _] (nd/norm a))] [:max (fn [a _] (nd/max a 1))]
                                   [:transpose (fn [a _] (nd/t a))] [:slice (fn [a _] (nd/slice-axis a 0 -1 nil))]
                                   [:dot #(nd/dot %1 (sparse/to-dense %2) {:transpose-b true})]
                                   [:dot-turned #(nd/dot %1 (sparse/to-dense %2) {:transpose-a true})]
                                   [:dot-from-the-left #(nd/dot (sparse/to-dense %1) %2 {:transpose-a true})]
                                   [:dot-of-two #(nd/dot %1 %2 {:transpose-b true})]]
          :let [[a b] [(scattered shape) (scattered shape)]
                [x y] (map #(nd/cast-storage % storage) [a b])
                gradients (fn [& inputs] (apply (tf/grad #(nd/sum (nd/sin (f %1 %2))) {:argnums [0 1]}) inputs))]]
    (testing (str label " of " storage shape)
      (is (close? (f x y) (f a b)))
      (is (close? ((tf/jit f) x y) (f a b)))
      (is (every? true? (map (partial close? 1e-4) (gradients x y) (gradients a b))))
      (when stays-sparse?
        (is (= storage (sparse/storage-type (f x y))))))))

(deftest a-write-keeps-the-storage-of-its-target
  (let [[dense csr] [(nd/zeros [3 4]) (nd/cast-storage (nd/zeros [3 4]) :csr)]]
    (nd/copy-to (nd/array elements) csr)
    (nd/*= csr 2)
    (nd/copy-to csr dense)
    (is (= ["default" "csr" [4.0 2.0 6.0 8.0]] [(sparse/storage-type dense) (sparse/storage-type csr) (nd/->vec (sparse/data csr))]))
    (is (= dense csr))))

(deftest a-million-rows-and-columns-cost-their-non-zeros
  (let [n 1000000
        count-up #(nd/arange 0 %1 {:step %2 :dtype :int64})
        x (sparse/csr-matrix (nd/ones [(* 5 n)]) (nd/% (nd/* (count-up (* 5 n) 1) 7) n) (count-up (inc (* 5 n)) 5) [n n])
        v (nd/ones [n])]
    (doseq [y [(nd/dot x v) (nd/dot v x) (nd/dot x v {:transpose-a true}) (nd/sum x 1) ((tf/grad #(nd/sum (nd/dot x %))) v)]]
      (is (= (nd/full [n] 5) y)))
    (is (= x (nd// (nd/+ x x) 2)))
    (is (= "<NDArray 1000000x1000000 @cpu(0) csr>" (str x)))
    (refuses #"exp: needs the csr array of shape \(1000000,1000000\) to be dense: out of memory" (nd/exp x))))

(defn- embed [w rows]
  (let [[input-dim output-dim] (nd/shape-vec w)]
    (nd/sum (nd/embedding (nd/array rows) w {:input-dim input-dim :output-dim output-dim :sparse-grad true}))))

(deftest an-embedding-has-a-row-sparse-gradient
  (let [w (ag/attach-grad (nd/ones [5 2]) {:req :add})]
    (ag/backward (ag/record (nd/+ (embed w [[3 1] [3 3]]) (embed w [4]))))
    (ag/backward (ag/record (embed w [1])))
    (is (= [[[2.0 2.0] [3.0 3.0] [1.0 1.0]] [1 3 4]] (parts (ag/grad w))))
    (ag/backward (ag/record (nd/sum w)))
    (is (= ["default" [1.0 3.0 1.0 4.0 2.0]] [(sparse/storage-type (ag/grad w)) (nd/->vec (nd/view (ag/grad w) :all 0))]))))

(deftest lazy-updates-leave-other-rows-alone
  (doseq [wrap [identity tf/jit]
          [label make-step] {:sgd #(partial optimizer/step! (optimizer/sgd {:momentum 0.9 :wd 0.1 :lazy-update %}))
                             :adam #(partial optimizer/step! (optimizer/adam {:wd 0.1 :lazy-update %}))
                             :sgd-mom-update #(let [m (nd/zeros [3 2])]
                                                (fn [w g] (nd/sgd-mom-update w g m {:lr 0.1 :momentum 0.9 :wd 0.1 :lazy-update % :out w})))}
          :let [g (sparse/row-sparse-array [[1 2]] [1] [3 2])
                [lazy eager dense] (for [[lazy? g] [[true g] [false g] [true (sparse/to-dense g)]]
                                         :let [[w step] [(nd/ones [3 2]) (wrap (make-step lazy?))]]]
                                     (do (step w g) (step w g) w))]]
    (is (= dense eager) (str label))
    (is (= (nd/assoc-at (nd/ones [3 2]) 1 (nd/at dense 1)) lazy) (str label))))

(deftest a-lazy-step-copies-no-table
  (let [[w adam] [(ag/attach-grad (nd/ones [100000 64])) (optimizer/adam)]
        step #(do (ag/backward (ag/record (embed w [5 99999]))) (optimizer/step! adam w))
        held #(let [{:keys [bytes pooled-bytes]} (memory/stats)] (+ bytes pooled-bytes))]
    (step)
    (let [before (held)]
      (dotimes [_ 3] (step))
      (is (< (- (held) before) (/ (nd/bytes-allocated w) 10))))))
