(ns org.apache.clojure-mxnet.internal.call
  "The thin layer between the public namespaces and the Java half."
  {:no-doc true}
  (:import
   (java.util List)
   (org.apache.mxnet MXNetError)
   (org.magnetite Errors NDArray Operator ThreadState)))

(set! *warn-on-reflection* true)

(defn refuse
  "Throws the library's error, in the name of the function `who`."
  [who & cause]
  (throw (MXNetError. (apply str who ": " cause))))

(defn array
  "Returns `x`, which the function `who` needs to be an array."
  ^NDArray [^String who x]
  (Errors/requireArray who x))

(defn whole
  "Returns `n`, which the function `who` needs to be a whole number."
  ^long [who n]
  (if (and (number? n) (== n (unchecked-long n)))
    (long n)
    (refuse who "needs a whole number, not " (pr-str n))))

(defn options
  "Returns `given`, whose keys the function `who` needs to be among `known`."
  [who given known]
  (when-not (or (nil? given) (map? given))
    (refuse who "its options must be a map, not " (pr-str given)))
  (when-some [unknown (first (remove (set known) (keys given)))]
    (refuse who "there is no option " (pr-str unknown) ". There are " known "."))
  given)

(defn results
  "An operator's array, or a vector of them."
  [returned]
  (if (instance? List returned) (vec returned) returned))

(defn operator-fn
  "The function that calls the operator with an MXNet name."
  [^String operator-name]
  (let [operator (Operator/named operator-name)]
    (fn
      ([] (results (.invoke operator [])))
      ([a] (results (.call operator a)))
      ([a b] (results (.call operator a b)))
      ([a b c] (results (.call operator a b c)))
      ([a b c & more] (results (.invoke operator (list* a b c more)))))))

(defmacro defoperator
  "Defines an operator's function. All share one class, so the namespace loads quickly."
  [fn-name operator-name doc]
  `(def ~(with-meta fn-name {:doc doc :arglists ''([& nd-array-and-params])})
     (operator-fn ~operator-name)))

(defn keyed-fn
  "As `operator-fn`, but a call with an argument for each of the names `required` gives those."
  [operator-name required]
  (let [f (operator-fn operator-name)]
    (fn [& args]
      (if (and (= (count args) (count required)) (not-any? map? args))
        (f (zipmap required args))
        (apply f args)))))

(defmacro defkeyed
  "Defines an operator's function of a map, or of its required arguments."
  [fn-name operator-name required doc]
  `(def ~(with-meta fn-name {:doc doc :arglists `'([~'arguments] ~@(when (not= 1 (count required)) [required]))})
     (keyed-fn ~operator-name ~(mapv str required))))

(defmacro with-state
  "Runs `body` after `change`, a setter of ThreadState, and then undoes that."
  [change & body]
  `(let [saved# ~change]
     (try
       ~@body
       (finally (ThreadState/restore saved#)))))
