(ns magnetite.lifetimes-test
  (:require
   [clojure.test :refer [deftest is testing]]
   [magnetite.support :refer [refuses]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.memory :as memory]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.optimizer :as optimizer]
   [org.apache.clojure-mxnet.resource-scope :as scope]
   [org.apache.clojure-mxnet.transforms :as tf])
  (:import
   (java.lang.ref WeakReference)
   (scala.jdk.javaapi CollectionConverters)))

(deftest disposal-ends-one-reference
  (let [x (nd/ones [5000])
        [view deferred] [(nd/slice x 0 2) (nd/* x 2)]]
    (nd/dispose x)
    (nd/dispose x true)
    (nd/finalize x)
    (.close x)
    (is (and (nd/is-disposed x) (nd/is-de-allocated x)))
    (doseq [use [nd/shape nd/size nd/dtype nd/->vec nd/internal nd/exp nd/copy nd/wait-to-read nd/serialize nd/dependencies
                 nd/register nd/bytes-allocated ag/attach-grad ag/backward (tf/jit nd/exp) (tf/vmap nd/exp) (tf/grad nd/sum)
                 #(nd/+ % 1) #(nd/+= % 1) #(nd/view % 0) #(nd/set view %) #(nd/exp deferred :out %)]]
      (refuses #"disposed" (use x)))
    (is (= [[2.0 2.0] 10000.0] [(nd/->vec (nd/+= view 1)) (nd/to-scalar (nd/sum deferred))]))))

(deftest handles-are-checked
  (let [x (nd/ones [2])
        free (nd/native-de-allocator x)
        alias (nd/org.apache.mxnet.nd-array x (nd/handle x) true true)
        read-only (nd/org.apache.mxnet.nd-array x (nd/native-address x) false true)]
    (nd/set alias 3)
    (refuses #"read-only" (nd/set read-only 4))
    (free (nd/handle x))
    (is (nd/is-disposed x))
    (doseq [wrong [(nd/handle x) 0 -1 12345678901 Long/MAX_VALUE Long/MIN_VALUE (+ (nd/handle alias) (bit-shift-left 1 31))]]
      (free wrong)
      (refuses #"disposed" (nd/org.apache.mxnet.nd-array x wrong true true)))
    (is (= (nd/full [2] 3) alias read-only))))

(defrecord Box [content])

(deftest a-scope-spares-its-result-in-any-collection
  (doseq [wrap [identity vector list hash-set ->Box #(hash-map % 1) #(sorted-map :k {:k [%]}) #(object-array [%])
                #(java.util.List/of %) #(java.util.Map/of 1 %) #(java.util.Optional/of %)
                #(scala.Some. %) #(scala.Tuple2. 1 [%]) #(.toList (CollectionConverters/asScala [%]))
                #(CollectionConverters/asScala {:k %})
                #(nth (iterate vector %) 100000)
                #(let [circle (java.util.ArrayList.)] (doto circle (.add circle) (.add %)))]
          :let [[kept dropped] [(atom nil) (atom nil)]]]
    (scope/using
      (scope/with-do (reset! dropped (nd/ones [1])) (wrap (reset! kept (nd/ones [1]))))
      (is (= [false true] (map (comp nd/is-disposed deref) [kept dropped])))
      nil)
    (is (nd/is-disposed @kept))))

(deftest a-lazy-result-is-realised-inside-its-scope
  (is (= [2.0 3.0] (map nd/to-scalar (:lazy (scope/with-let [x (nd/ones [1])] {:lazy (map #(nd/+ x %) (list 1 2))}))))))

(deftest an-exception-closes-the-scope
  (let [made (atom [])]
    (doseq [fail [#(/ 1 0) #(lazy-seq (/ 1 0))]]
      (is (thrown? ArithmeticException (scope/using (swap! made conj (nd/ones [1])) (fail)))))
    (is (every? nd/is-disposed @made))
    (is (nil? (scope/current)))))

(deftest arrays-move-between-scopes-and-threads
  (let [arrays (atom {})
        keep! #(swap! arrays assoc %1 %2)
        disposed #(set (keys (filter (comp nd/is-disposed val) @arrays)))
        ended (scope/using
                (let [outer (scope/current)]
                  (scope/using
                    (keep! :freed (nd/scope-= (nd/ones [1]) nil))
                    (keep! :promoted (nd/scope-= (nd/ones [1]) outer))
                    (keep! :foreign @(future (nd/ones [1])))
                    (keep! :registered (nd/register @(future (nd/ones [1]))))
                    (keep! :handed-over @(future (nd/scope-= (nd/ones [1]) outer)))
                    nil)
                  (is (= #{:registered} (disposed)))
                  outer))]
    (is (= #{:registered :promoted :handed-over} (disposed)))
    (refuses #"scope-=: the scope has already ended" (nd/scope-= (nd/ones [1]) ended))))

(deftest what-holds-arrays-holds-references-of-its-own
  (let [w (ag/attach-grad (nd/array [3]))
        adam (optimizer/adam {:learning-rate 1})
        [compiled pullback] (scope/with-let [c (nd/array [2])]
                              [(doto (tf/jit #(nd/* % c)) (apply [w])) (second (tf/vjp #(nd/* % c) w))])
        loss (scope/using (ag/record (nd/* (nd/* w (nd/array [5])) w)))]
    (nd/dispose (ag/grad w))
    (ag/backward loss)
    (is (= [[30.0] [6.0] [2.0]] (map nd/->vec [(ag/grad w) (compiled w) (first (pullback 1))])))
    (dotimes [_ 2] (scope/using (optimizer/step! adam w) nil))
    (is (< 0.999 (nd/to-scalar w) 1.001))))

(defn- collect-until [done?]
  (some (fn [_] (System/gc) (Thread/sleep 20) (done?)) (range 200)))

(deftest dependencies-are-the-live-sources
  (let [[a b c] (repeatedly 3 #(nd/ones [1]))
        sum (nd/+ a b)
        result (nd/* (nd/exp sum) c)
        sources #(set (keys (nd/dependencies %)))
        handles #(set (map nd/handle %&))]
    (is (collect-until #(= (handles a b c sum) (sources result))) "it keeps none alive")
    (is (= 4 (nd/size (nd/dependencies result))))
    (is (identical? a ((nd/dependencies result) (nd/handle a))))
    (testing "writes add nothing"
      (nd/+= a c)
      (nd/exp c :out a)
      (is (= #{} (sources a))))
    (is (identical? result (nd/dispose-deps-except result sum)))
    (is (= [false false true false] (map nd/is-disposed [a b c sum])))
    (nd/dispose sum)
    (is (= (handles a b) (sources result)))
    (nd/dispose-deps result)
    (is (= [true true false] (map nd/is-disposed [a b result])))))

(deftest dependencies-survive-compaction
  (let [[start w] [(nd/ones [1]) (nd/ones [1])]
        end (reduce (fn [x _] (let [y (nd/* x w)] (nd/dispose x) y)) (nd/copy start) (range 200000))]
    (is (= (set (map nd/handle [start w])) (set (keys (nd/dependencies end)))))))

(defn- settled-bytes []
  (let [last-seen (atom nil)]
    (collect-until #(apply = (reset-vals! last-seen (:arrays (memory/stats)))))
    (:bytes (memory/stats))))

(deftest stats-count-each-live-buffer-once
  (let [before (settled-bytes)
        grown #(- (:bytes (memory/stats)) before)
        x (ag/attach-grad (nd/ones [100000]))
        y (scope/using (ag/record (nd/sum (doto (nd/exp (nd/reshape (nd/copy x) [1000 100])) nd/wait-to-read))))]
    (is (= 800004 (grown)))
    (is (<= (+ before 800004) (:peak-bytes (memory/stats))))
    (nd/dispose x)
    (nd/dispose y)
    (is (zero? (grown)))
    (is (<= 800000 (:pooled-bytes (memory/stats))))))

(deftest a-scope-keeps-nothing-alive
  (scope/using
    (let [garbage (WeakReference. (nd/ones [1]))]
      (is (collect-until #(nil? (.get garbage)))))))

(deftest chains-a-million-deep-compute-and-free
  (let [before (settled-bytes)
        deep (fn [n] (fn [x] (reduce (fn [y _] (let [next (nd/+ y 1)] (nd/dispose y) next)) (nd/copy x) (range n))))
        chain (deep 1000000)]
    (scope/using
      (let [x (ag/attach-grad (nd/zeros [1]))]
        (is (= 1e6 (nd/to-scalar (nd/max (chain (nd/zeros [4097]))))))
        (ag/backward (ag/record (chain x)))
        (is (= (nd/ones [1]) (ag/grad x)))
        (testing "a tape that is never walked"
          (nd/dispose (ag/record (chain x))))
        (is (= (nd/full [1] 2) ((tf/grad (tf/grad #(nd/square ((deep 200000) %)))) x)))
        (is (= (nd/full [1] 2e5) ((tf/jit (deep 200000)) x)))))
    (is (collect-until #(= before (:bytes (memory/stats)))))))

(deftest too-large-is-an-error-and-the-next-call-works
  (refuses #"zeros: out of memory: cannot allocate 4000000000000 bytes" (nd/zeros [1000000 1000000]))
  (refuses #"dot: out of memory: cannot allocate 4000000000000 bytes" (nd/dot (nd/ones [1000000 1]) (nd/ones [1 1000000])))
  (refuses #"wait-to-read: out of memory: cannot allocate 4000000000000 bytes"
           (nd/wait-to-read (nd/+ (nd/ones [1000000 1]) (nd/ones [1 1000000]))))
  (refuses #"more than 2\^56 elements" (nd/zeros [4294967296 4294967296]))
  (refuses #"33 axes are more than the limit of 32" (nd/zeros (repeat 33 1)))
  (is (= [2.0] (nd/->vec (nd/+ (nd/ones [1]) 1)))))
