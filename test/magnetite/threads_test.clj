(ns magnetite.threads-test
  (:require
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [refusal]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.context :as context]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.optimizer :as optimizer]
   [org.apache.clojure-mxnet.resource-scope :as scope]
   [org.apache.clojure-mxnet.transforms :as tf])
  (:import
   (java.util Random)
   (java.util.concurrent ExecutorService Executors Future TimeUnit)
   (java.util.concurrent.atomic AtomicReferenceArray)))

(defn- executors
  "Platform threads, and virtual ones."
  []
  [(Executors/newCachedThreadPool) (Executors/newVirtualThreadPerTaskExecutor)])

(defn- on-eight-threads
  "For each kind of thread, gives `check` a function that calls its argument with 0 to 7 at once."
  [check]
  (doseq [^ExecutorService executor (executors)]
    (check (fn [f]
             (mapv #(.get ^Future % 2 TimeUnit/MINUTES)
                   (mapv (fn [index] (.submit executor ^Callable #(f index))) (range 8)))))
    (.shutdown executor)))

(deftest no-update-is-lost
  (on-eight-threads
    (fn [in-parallel]
      (doseq [size [3 40000]
              :let [one (nd/ones [size])
                    descent (optimizer/sgd {:learning-rate 1})]
              add-one [#(nd/+= % 1)
                       #(nd/-= (nd/view % [nil nil -1]) -1)
                       #(nd/broadcast-add % one {:out %})
                       #(nd/invoke "broadcast_add" {:lhs one :rhs % :out %})
                       #(optimizer/step! descent % (nd/- one))
                       (tf/jit #(do (nd/+= % 1) nil))]
              :let [x (nd/zeros [size])]]
        (in-parallel (fn [_] (dotimes [_ 200] (add-one x))))
        (is (= (nd/full [size] 1600) x))))))

(deftest backward-passes-accumulate-into-one-gradient
  (on-eight-threads
    (fn [in-parallel]
      (let [w (ag/attach-grad (nd/ones [3]) {:req :add})]
        (in-parallel (fn [_] (dotimes [_ 200] (ag/backward (ag/record (nd/* w w))))))
        (is (= (nd/full [3] 3200) (ag/grad w)))))))

(deftest settings-stay-with-their-thread
  (on-eight-threads
    (fn [in-parallel]
      (is (every? true?
                  (in-parallel
                    (fn [index]
                      (scope/using
                        (context/with-context (context/cpu index)
                          (let [own (scope/current)
                                slow-square (fn [x] (Thread/sleep 2) (nd/* x x))]
                            (and (= [(* 2.0 index)] (nd/->vec ((tf/grad slow-square) (nd/full [1] index))))
                                 (ag/record (Thread/sleep 2) (ag/recording?))
                                 (not (ag/recording?))
                                 (= (context/cpu index) (nd/context (nd/ones [1])))
                                 (identical? own (scope/current)))))))))))))

(def ^:private size 20000)

(defn- meddle
  "One random act on shared arrays. Each keeps all elements of an array equal, so a torn write shows."
  [^Random random ^AtomicReferenceArray shared]
  (let [place #(.nextInt random (.length shared))
        [a b] [(.get shared (place)) (.get shared (place))]
        publish #(.set shared (place) %)]
    (case (.nextInt random 11)
      0 (do (publish (nd/full [size] (.nextInt random 9))) (nd/dispose a))
      1 (publish (nd/tanh (nd/+ a b)))
      2 (publish (nd/view a [nil nil -1]))
      3 (nd/-= a (nd/sign b))
      4 (nd/copy-to a b)
      5 (nd/amp-multicast a b {:out [b a]})
      6 (scope/using (publish (nd/copy a)) (nd/sum (nd/* a b)))
      7 (publish ((tf/grad #(nd/sum (nd/sin (nd/* % b)))) a))
      8 (do (nd/dependencies a) (str b))
      9 (publish (nd/deserialize (nd/serialize (nd/array (nd/copy-to a (java.nio.FloatBuffer/allocate size))))))
      10 (assert (apply = (nd/to-array a)) "a write was seen half done"))))

(deftest meddling-threads-meet-only-disposed-arrays
  (on-eight-threads
    (fn [in-parallel]
      (let [shared (AtomicReferenceArray. ^objects (object-array (repeatedly 6 #(nd/ones [size]))))
            outcomes (apply concat (in-parallel (fn [seed]
                                                  (let [random (Random. seed)]
                                                    (mapv (fn [_] (refusal #(meddle random shared))) (range 1500))))))]
        (is (empty? (remove #(re-find #"has been disposed" %) (remove nil? outcomes))))
        (is (< 1000 (count (filter nil? outcomes))))))))
