(ns magnetite.autograd-test
  (:require
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [f64 refuses]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.ndarray :as nd]))

(defn- leaf [& numbers]
  (ag/attach-grad (nd/array numbers)))

(defn- gradient [f & numbers]
  (let [x (apply leaf numbers)]
    (ag/backward (ag/record (f x)))
    (nd/->vec (ag/grad x))))

(deftest a-pass-overwrites-or-accumulates
  (doseq [[req wanted] {:write [2.0 4.0] :add [4.0 8.0]}]
    (let [x (ag/attach-grad (nd/array [1 2]) {:req req})]
      (dotimes [_ 2] (ag/backward (ag/record (nd/* x x))))
      (is (= wanted (nd/->vec (ag/grad x))))
      (is (= [0.0 0.0] (nd/->vec (ag/grad (ag/zero-grad x))))))))

(deftest cotangents-weigh-the-outputs
  (let [x (leaf 1 2)
        outputs #(ag/record [(nd/* x 3) (nd/sum x)])]
    (ag/backward (outputs) [(nd/array [1 10]) (nd/array [100])])
    (is (= [103.0 130.0] (nd/->vec (ag/grad x))))
    (ag/backward x)
    (is (= [1.0 1.0] (nd/->vec (ag/grad x))))
    (refuses #"backward: the cotangent is float32 \(3\) .* float32 \(2\)" (ag/backward (first (outputs)) (nd/ones [3])))
    (refuses #"backward: the cotangent is float64" (ag/backward (first (outputs)) (f64 [1 1])))))

(deftest a-later-write-or-disposal-does-not-reach-the-tape
  (let [[x factor] [(leaf 3) (nd/array [5])]
        y (ag/record (nd/* x x factor))]
    (nd/set x 10)
    (nd/dispose factor)
    (ag/backward y)
    (is (= [30.0] (nd/->vec (ag/grad x))))))

(deftest awkward-points-have-the-right-gradient
  (is (= [0.0 6.0 0.0] (gradient nd/prod 3 0 2)))
  (is (= [0.5 0.5 0.0] (gradient nd/max 4 4 1)))
  (is (= [0.0 0.0] (gradient nd/norm 0 0)))
  (is (= [0.0] (gradient #(nd/** % 0) 0))))

(deftest views-and-writes-differentiate
  (is (= [0.0 4.0 6.0] (gradient #(nd/square (nd/slice % 1 3)) 1 2 3)))
  (is (= [2.0 0.0 6.0] (gradient #(nd/square (nd/assoc-at % 1 7)) 1 2 3)))
  (is (= [3.0 1.0 2.0] (gradient #(let [y (nd/copy %)] (nd/*= (nd/at y 0) (nd/at y 2)) y) 1 2 3))))

(deftest detach-and-pause-stop-the-flow
  (is (= [3.0] (gradient #(nd/* % (ag/detach %)) 3)))
  (is (= [9.0] (gradient #(nd/* % (ag/pause (nd/* % %))) 3))))

(deftest a-graph-is-freed-unless-it-is-retained
  (let [x (leaf 3)
        y (ag/record (nd/* x x x))]
    (ag/backward y {:create-graph true})
    (ag/backward (ag/grad x) {:retain-graph true})
    (is (= [18.0] (nd/->vec (ag/grad x))))
    (ag/backward y)
    (is (= [27.0] (nd/->vec (ag/grad x))))
    (refuses #"backward: an earlier backward pass freed this graph" (ag/backward y))))

(deftest modes-belong-to-the-thread
  (let [modes (juxt (fn [_] (ag/recording?)) (fn [_] (ag/training?)))]
    (is (= [true true] (ag/record (modes nil))))
    (is (= [true false] (ag/record (ag/predict-mode (modes nil)))))
    (is (= [false false] (ag/record (ag/pause (modes nil))) (ag/record @(future (modes nil)))))
    (is (thrown? ArithmeticException (ag/record (/ 1 0))))
    (is (= [false false] (modes nil)))))

(deftest misuse-is-refused
  (refuses #"backward: the output was not recorded" (ag/backward (nd/* (leaf 1) 2)))
  (refuses #"grad: the array has no gradient" (ag/grad (nd/ones [1])))
  (refuses #"attach-grad: needs a floating-point array, not int32" (ag/attach-grad (nd/ones [1] {:dtype :int32}))))

(deftest hooks-see-and-replace-gradients
  (let [[w seen] [(ag/attach-grad (nd/array [1 2])) (atom [])]
        remove-hook (ag/register-hook w #(nd/* % 10))
        pass #(let [y (ag/record (nd/* w w))
                    total (ag/record (nd/sum (nd/+ y y)))]
                (ag/register-hook y (fn [g] (swap! seen conj (nd/->vec g))))
                (ag/register-hook (nd/slice y 1) nd/negative)
                (ag/backward total)
                (nd/->vec (ag/grad w)))]
    (is (= [40.0 -80.0] (pass) (do (ag/attach-grad w) (pass))))
    (remove-hook)
    (is (= [4.0 -8.0] (pass)))
    (is (= (repeat 3 [2.0 2.0]) @seen))))

(deftest a-failing-hook-leaves-the-gradients-and-the-thread-clean
  (let [w (ag/attach-grad (nd/array [3]))
        pass #(ag/backward (ag/record (nd/* w w)))]
    (let [remove-hook (ag/register-hook w (fn [_] (/ 1 0)))]
      (is (thrown? ArithmeticException (pass)))
      (remove-hook))
    (let [remove-hook (ag/register-hook w (fn [_] (nd/ones [2])))]
      (refuses #"backward: the result of a hook is float32 \(2\)" (pass))
      (remove-hook))
    (is (= [0.0] (nd/->vec (ag/grad w))))
    (pass)
    (is (= [6.0] (nd/->vec (ag/grad w))))
    (refuses #"register-hook: the array is not being recorded" (ag/register-hook (nd/ones [1]) identity))))

(deftest shares-of-equal-and-different-views-add-up
  (let [x (ag/attach-grad (nd/array [1 2 3 4]))
        odds (nd/view x [nil nil 2])
        tail (nd/slice x 2 4)]
    (ag/backward (ag/record (nd/+ (nd/sum (nd/+ (nd/* odds odds odds) (nd/* tail odds))) (nd/sum x))))
    (is (= [7.0 1.0 33.0 4.0] (nd/->vec (ag/grad x))))))
