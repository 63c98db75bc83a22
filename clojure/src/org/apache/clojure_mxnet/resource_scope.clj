(ns org.apache.clojure-mxnet.resource-scope
  "Scopes, which free their arrays at once instead of leaving them to the collector."
  (:import
   (org.magnetite Scope)))

(set! *warn-on-reflection* true)

(defmacro using
  "Runs `body`, then disposes the arrays that this thread made in it. Those in the result, at any
  depth of collections, move to the enclosing scope instead. A lazy result is realised first."
  [& body]
  `(let [scope# (Scope/open)]
     (try
       (let [result# (do ~@body)]
         (.spare scope# result#)
         result#)
       (finally (.close scope#)))))

(defmacro with-do
  "The same as `using`."
  [& body]
  `(using ~@body))

(defmacro with-let
  "A `let` inside `using`."
  [bindings & body]
  `(using (let ~bindings ~@body)))

(defn current
  "This thread's innermost scope, or nil. `ndarray/scope-=` moves an array to it."
  []
  (Scope/current))
