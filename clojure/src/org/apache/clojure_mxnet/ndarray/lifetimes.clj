(in-ns 'org.apache.clojure-mxnet.ndarray)

(defn dispose
  "Ends this reference now; any later use of it throws. It may be repeated. Views and results that
  were computed from `x` stay valid. A scope forgets it whatever `remove-from-scope?` says."
  ([x] (.close (call/array "dispose" x)))
  ([x _remove-from-scope?] (dispose x)))

(defn finalize
  "The same as `dispose`."
  [x]
  (dispose x))

(defn is-disposed
  "Whether this reference has ended."
  [x]
  (.isDisposed (call/array "is-disposed" x)))

(defn is-de-allocated
  "Whether its native handle is gone, which it is as soon as it is disposed."
  [x]
  (is-disposed x))

(defn handle
  "The long by which native code knows this reference. It is not an address."
  [x]
  (.handle (call/array "handle" x)))

(defn native-address
  "The same as `handle`."
  [x]
  (handle x))

(defn native-de-allocator
  "A function of a handle that frees it and returns 0."
  [_x]
  (fn [handle]
    (Lifetimes/free (call/whole "native-de-allocator" handle))
    0))

(defn org.apache.mxnet.nd-array
  "A second reference to the array with `handle`."
  [_x handle writable? in-scope?]
  (Lifetimes/alias (call/whole "nd-array" handle) (boolean writable?) (boolean in-scope?)))

(defn bytes-allocated
  "The bytes of an array's elements."
  [x]
  (core/* (size x) (.width (.dtype (call/array "bytes-allocated" x)))))

(defn dependencies
  "A map, by handle, of the live arrays that `x` was computed from, transitively. Writes add nothing
  to it, and `x` keeps none of them alive."
  [x]
  (into {} (Lifetimes/dependencies (call/array "dependencies" x))))

(defn dispose-deps-except
  "Disposes the `dependencies` of `x`, except those in `keep` and theirs. Returns `x`."
  [x & keep]
  (let [checked #(call/array "dispose-deps" %)]
    (Lifetimes/disposeDependencies (checked x) (mapv checked (core/flatten keep)))
    x))

(defn dispose-deps
  "Disposes the `dependencies` of `x`, and returns `x`."
  [x]
  (dispose-deps-except x))

(defn scope-=
  "Moves `x` to a scope, or out of any if that is nil. Returns `x`."
  [x scope]
  (when-not (or (nil? scope) (instance? Scope scope))
    (call/refuse "scope-=" "needs a scope or nil, not a " (.getSimpleName (class scope))))
  (Lifetimes/moveTo (call/array "scope-=" x) scope))

(defn register
  "Moves `x` to this thread's innermost scope. Returns `x`."
  [x]
  (scope-= x (Scope/current)))

(defn tracing-enabled
  "Whether the JVM was started with -Dmxnet.traceLeakedObjects=true. Each array then remembers where
  it was made, and one that is left to the collector is logged, once for each such place."
  ([] (Lifetimes/isTracing))
  ([_x] (tracing-enabled)))

(defn creation-trace
  "The stack frames in which `x` was made, or nil unless `tracing-enabled`."
  [x]
  (some-> (Lifetimes/creationTrace (call/array "creation-trace" x)) vec))

(defn log-dispose-warning
  "Logs where `x` was made, if `tracing-enabled` and that place has not been logged."
  [x]
  (Lifetimes/logDisposeWarning (call/array "log-dispose-warning" x)))
