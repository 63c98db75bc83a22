(ns magnetite.support
  "What the tests share."
  (:require
   [clojure.test :as test]
   [org.apache.clojure-mxnet.ndarray :as nd])
  (:import
   (java.nio.file Files)
   (java.nio.file.attribute FileAttribute)
   (org.apache.mxnet MXNetError)))

(def dtypes ["float32" "float64" "float16" "bfloat16" "uint8" "int8" "int32" "int64" "bool"])

(defn refusal
  "The message of the library's error that `f` throws, or nil."
  [f]
  (try (f) nil (catch MXNetError e (.getMessage e))))

(defmacro refuses
  "Asserts that `body` throws the library's error, with a message that matches `pattern`."
  [pattern & body]
  `(test/is (re-find ~pattern (or (refusal (fn [] ~@body)) "no error")) ~(pr-str body)))

(defn mismatch
  "The first [index got wanted] outside the oracle's pass rule, or nil."
  [tolerance got wanted]
  (let [scale (reduce max 0.001 (filter #(Double/isFinite (double %)) (map #(abs (double %)) wanted)))
        close? (fn [g w]
                 (cond
                   (integer? w) (== g w)
                   (NaN? w) (NaN? g)
                   (or (infinite? w) (== g w)) (== g w)
                   :else (<= (abs (- (double g) w)) (* tolerance (+ (abs w) scale)))))]
    (if (= (count got) (count wanted))
      (first (remove (fn [[_ g w]] (close? g w)) (map vector (range) got wanted)))
      [:count (count got) (count wanted)])))

(defn close?
  "Whether two arrays have one shape and nearly the same values."
  ([got wanted] (close? 1e-5 got wanted))
  ([tolerance got wanted]
   (and (= (nd/shape got) (nd/shape wanted))
        (nil? (mismatch tolerance (nd/->double-vec got) (nd/->double-vec wanted))))))

(defn f64 [nested]
  (nd/array nested {:dtype :float64}))

(defn typed [dtype nested]
  (nd/array nested {:dtype dtype}))

(defn stack [arrays]
  (nd/concatenate (mapv #(nd/view % :new) arrays)))

(defn direction
  "Float64 numbers with no pattern, in the shape of `x`."
  [x]
  (nd/reshape (nd/cos (nd/arange (nd/size x) {:dtype :float64})) (nd/shape x)))

(defn temporary-folder ^java.io.File []
  (let [folder (.toFile (Files/createTempDirectory "magnetite" (make-array FileAttribute 0)))]
    (.addShutdownHook (Runtime/getRuntime)
                      (Thread. ^Runnable #(run! (fn [^java.io.File f] (.delete f)) (reverse (file-seq folder)))))
    folder))
