(ns magnetite.registry-test
  "What holds for every operator, checked on each of the oracle's calls."
  (:require
   [clojure.string :as str]
   [clojure.test :refer [deftest is testing]]
   [magnetite.oracle :as oracle]
   [magnetite.support :refer [close? direction dtypes refusal stack]]
   [org.apache.clojure-mxnet.autograd :as ag]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.resource-scope :as scope]
   [org.apache.clojure-mxnet.transforms :as tf]))

(def ^:private answered (delay (vec (remove :error (oracle/cases)))))

(defn- agree? [tolerance got wanted]
  (and (= (map nd/dtype got) (map nd/dtype wanted))
       (every? true? (map #(close? tolerance %1 %2) got wanted))))

(defn- each-case
  "Calls `check` with each case, its operator as a function that changes no input, and its inputs."
  [check]
  (doseq [case @answered]
    (testing (:id case)
      (scope/using
        (let [f (fn [& inputs] (oracle/call case (map nd/copy inputs)))
              run #(check case f (mapv oracle/array (:inputs case)))]
          (is (nil? (refusal (if (:train case) #(ag/train-mode (run)) run)))))))))

(defn- with-states
  "A case's outputs, and then its inputs as it left them."
  [case inputs]
  (into (oracle/call case inputs) inputs))

(deftest jit-gives-the-eager-bits-and-makes-the-same-writes
  (each-case
    (fn [case _ inputs]
      (let [compiled (tf/jit #(oracle/call case %))
            own (mapv nd/copy inputs)]
        (dotimes [_ 2]
          (is (agree? 0 (into (compiled own) own) (with-states case inputs))))))))

(defn- backwards [x]
  (nd/reshape (nd/copy (nd/view (nd/reshape x [(nd/size x)]) [nil nil -1])) (nd/shape x)))

(deftest vmap-agrees-with-a-loop
  (each-case
    (fn [{:keys [tol] :as case} _ inputs]
      (doseq [mapped (distinct (cons (set (range (count inputs))) (map hash-set (range (count inputs)))))
              :let [f (fn [& inputs] (with-states case (mapv nd/copy inputs)))
                    others (vec (map-indexed #(if (mapped %1) (backwards %2) %2) inputs))
                    ;; Reordering an input can make it invalid.
                    members (if (refusal #(apply f others)) [inputs inputs inputs] [inputs others inputs])
                    axes (map #(when (mapped %) 0) (range (count inputs)))
                    batches (apply map (fn [axis & xs] (if axis (stack xs) (first xs))) axes members)]]
        (is (agree? tol
                    (apply (tf/vmap f {:in-axes axes}) batches)
                    (apply map (fn [& ys] (stack ys)) (map #(apply f %) members)))
            (str "mapped " mapped))))))

(defn- by-some
  "`f` as a function of the inputs at `positions`."
  [f inputs positions]
  (fn [& chosen] (apply f (reduce-kv assoc inputs (zipmap positions chosen)))))

(defn- products [xs ys]
  (mapcat #(map * (nd/->double-vec %1) (nd/->double-vec %2)) xs ys))

(defn- defines-its-gradient? [{:keys [op]}]
  (re-matches #".*Output|Softmax|MakeLoss|make_loss|IdentityAttachKLSparseReg" op))

(deftest vjp-and-jvp-agree-with-the-recorded-gradients
  (each-case
    (fn [{:keys [grads cotangents tol] :as case} f inputs]
      (when grads
        (let [positions (map oracle/position (keys grads))
              [g primals] [(by-some f inputs positions) (mapv inputs positions)]
              [wanted cotangents] [(mapv oracle/array (vals grads)) (mapv oracle/array cotangents)]
              tangents (mapv #(nd/as-type (direction %) (nd/dtype %)) primals)
              reverse (products wanted tangents)]
          (doseq [g [g (tf/checkpoint g)]]
            (is (agree? tol ((second (apply tf/vjp g primals)) cotangents) wanted)))
          (when (and (not (defines-its-gradient? case)) (every? #(Double/isFinite %) reverse))
            (let [forward (products cotangents (second (tf/jvp g primals tangents)))]
              (is (<= (abs (- (reduce + forward) (reduce + reverse)))
                      (* tol (reduce + 0.001 (map abs (concat forward reverse)))))))))))))

(defn- weighted
  "One number that depends on every element of the float64 arrays."
  [arrays]
  (apply nd/add-n (map #(nd/sum (nd/* (nd/as-type % :float64) (nd/+ (direction %) 0.3))) arrays)))

(defn- differentiated-inputs
  "Where MXNet's gradient is missing or wrong, the oracle has none, and differences must vouch for ours."
  [{:keys [op grads inputs]}]
  (cond
    grads (map oracle/position (keys grads))
    (not (every? oracle/floats? (take 1 inputs))) nil
    (= "khatri_rao" op) (range (count inputs))
    (re-matches #"RNN|LeakyReLU|.*Norm(_v1)?|LRN|linalg_.*|.*_update|Pooling.*|Correlation" op) [0]))

(deftest derivatives-agree-with-differences-to-second-order
  (each-case
    (fn [{:keys [op] :as case} f inputs]
      (when-let [positions (and (not (defines-its-gradient? case))
                             (not (re-find #"\bmp_|_mp_" op))
                             (seq (differentiated-inputs case)))]
        (let [inputs (mapv #(if (.isFloat (nd/dtype %)) (nd/as-type % :float64) %) inputs)
              f (if (= op "Embedding") (fn [& xs] (oracle/call (update case :params dissoc :dtype) xs)) f)
              ;; The Cholesky factor is of symmetric matrices.
              way #(cond-> (direction %) (= op "linalg_potrf") (as-> v (nd/+ v (nd/swap-axis v -1 -2))))
              ways (mapv (comp way inputs) positions)
              ;; A little way off the recorded point, which may be a tie or a kink.
              at (fn [t] (mapv #(nd/+ (inputs %1) (nd/* %2 (+ 1.234e-4 t))) positions ways))
              g #(apply (by-some f inputs positions) %)
              loss #(nd/square (weighted (g %)))
              along (fn [gradient] (apply nd/add-n (map #(nd/sum (nd/* %1 %2)) gradient ways)))
              slope #(along ((tf/grad loss) %))
              difference #(/ (- (nd/to-scalar (% (at 1e-8))) (nd/to-scalar (% (at -1e-8)))) 2e-8)
              agrees? (fn [got f]
                        (let [[wanted size] [(difference f) (abs (nd/to-scalar (f (at 0))))]]
                          (or (not (Double/isFinite wanted))
                              (<= (abs (- (nd/to-scalar got) wanted)) (+ (* 1e-4 (abs wanted)) (* 1e-5 size) 1e-6)))))]
          (when (and (every? #(= "float64" (str (nd/dtype %))) (g (at 0))) (not (#{"BlockGrad" "stop_gradient"} op)))
            (is (agrees? (slope (at 0)) loss) "first")
            (is (agrees? (second (tf/jvp slope [(at 0)] [ways])) slope) "forward over reverse")
            (is (agrees? (along ((tf/grad slope) (at 0))) slope) "reverse over reverse")))))))

(defn- on-each-axis [x entry]
  (apply nd/view x (map entry (nd/shape-vec x))))

(def ^:private layouts
  "Each gives a view that has the elements of `x`, inside a larger array of sevens."
  (let [within (fn [entry] (fn [x]
                             (let [whole (nd/full (map #(* 2 %) (nd/shape-vec x)) 7 {:dtype (nd/dtype x)})]
                               (nd/set (on-each-axis whole (constantly entry)) x))))]
    {:strided (within [1 nil 2])
     :reversed (within [nil nil -2])}))

(deftest any-layout-serves-as-an-input-and-as-out
  (each-case
    (fn [{:keys [tol] :as case} f inputs]
      (doseq [[label lay-out] (assoc layouts :transposed #(nd/transpose (doto (nd/transpose %) nd/wait-to-read)))
              :let [wanted (with-states case (mapv nd/copy inputs))
                    out (mapv (comp lay-out nd/zeros-like) (apply f inputs))]]
        (is (agree? tol (with-states case (mapv lay-out inputs)) wanted) (str label))
        (when (and (seq out) (not (false? (:init_output (:params case)))))
          (oracle/call (assoc-in case [:params :out] out) (mapv nd/copy inputs))
          (is (agree? 0 out (take (count out) wanted)) (str label " out")))))))

(deftest a-broadcast-input-is-as-good-as-its-copy
  (each-case
    (fn [{:keys [tol]} f inputs]
      (let [stretched #(if (zero? (nd/size %)) % (nd/broadcast-like (nd/copy (nd/slice % 0)) %))
            copies (mapv #(doto (stretched %) nd/wait-to-read) inputs)]
        (if-some [message (refusal #(apply f copies))]
          (is (= message (refusal #(apply f (map stretched inputs)))))
          (is (agree? tol (apply f (map stretched inputs)) (apply f copies))))))))

(defn- check-answer-or-refusal
  "Forward and backward, the call either works or is refused in the operator's name."
  [{:keys [op] :as case} inputs]
  (let [positions (keep-indexed #(when (.isFloat (nd/dtype %2)) %1) inputs)
        f (by-some (fn [& xs] (oracle/call case (map nd/copy xs))) inputs positions)
        message (refusal #(let [[outputs pullback] (apply tf/vjp f (map inputs positions))]
                            (run! nd/->raw (into outputs (pullback (mapv nd/ones-like outputs))))))
        plain #(str/replace (str/lower-case %) #"[-_]" "")]
    (is (or (nil? message)
            (str/includes? message "out of memory")
            (and (str/starts-with? (plain message) (plain op)) (not (str/includes? message "internal error"))))
        message)))

(deftest empty-arrays-work-or-are-refused
  (each-case
    (fn [case _ inputs]
      ;; An axis empties in every input that has its length, so that they may still fit each other.
      (doseq [length (distinct (mapcat nd/shape-vec inputs))
              :let [emptied (mapv (fn [x] (nd/copy (on-each-axis x #(if (= % length) [0 0] :all)))) inputs)]]
        (check-answer-or-refusal case emptied)))))

(deftest every-dtype-works-or-is-refused
  (doseq [case (vals (into {} (map (juxt :op identity)) (reverse @answered)))
          dtype dtypes]
    (testing (str (:id case) " as " dtype)
      (scope/using
        (check-answer-or-refusal case (mapv #(nd/as-type (oracle/array %) dtype) (:inputs case)))))))

(deftest extreme-parameters-work-or-are-refused
  (doseq [case (vals (into {} (map (juxt #(vector (:op %) (set (keys (:params %)))) identity)) @answered))
          [parameter given] (:params case)
          extreme [0 -1 -9 Long/MAX_VALUE Long/MIN_VALUE (bit-shift-left 1 62) (bit-shift-left 1 40) ##NaN]
          :when (or (number? given) (vector? given))]
    (testing (str (:id case) " with " parameter " " extreme)
      (scope/using
        (check-answer-or-refusal (assoc-in case [:params parameter] (if (vector? given) (mapv (constantly extreme) given) extreme))
                                 (mapv oracle/array (:inputs case)))))))
