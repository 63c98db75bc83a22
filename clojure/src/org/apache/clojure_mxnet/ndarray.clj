(ns org.apache.clojure-mxnet.ndarray
  "N-dimensional arrays.

  Create     zeros ones empty full array ->ndarray arange concatenate onehot-encode
  Describe   shape shape-vec size dtype context writable
  Read       ->vec ->nd-vec to-scalar to-array ->raw wait-to-read
  Calculate  + - * / % ** < <= > >= equal maximum minimum, and every operator
  In place   += -= *= div= %= **= set copy-to
  Copy       copy as-type as-in-context t assoc-at
  View       view slice at reshape
  Files      save load serialize deserialize
  Lifetimes  dispose dependencies dispose-deps

  An operator takes arrays, then its parameters by position, as keyword pairs or in a map:

      (nd/clip x 2 5)
      (nd/sum x :axis 1)
      (nd/sum x {:axis [0 2] :keepdims true :out y})"
  (:refer-clojure :exclude [* + - / < <= > >= abs cast concat empty flatten identity load max min repeat reverse set shuffle sort take to-array])
  (:require
   [clojure.core :as core]
   [org.apache.clojure-mxnet.context]
   [org.apache.clojure-mxnet.dtype]
   [org.apache.clojure-mxnet.internal.call :as call]
   [org.apache.clojure-mxnet.internal.tree :as tree]
   [org.apache.clojure-mxnet.shape :as shape])
  (:import
   (java.io Writer)
   (org.magnetite Arithmetic Contents Context Lifetimes NDArray Operator Scope Storage Views Writes)))

(set! *warn-on-reflection* true)

(defn invoke
  "Calls an operator by its MXNet name: (invoke \"FullyConnected\" x w b {:num-hidden 10})."
  [operator-name & nd-array-and-params]
  (call/results (.invoke (Operator/named (name operator-name)) (or nd-array-and-params []))))

(defmethod print-method NDArray [x ^Writer writer]
  (.write writer (str x)))

;; MXNet's interface puts all of these in one namespace.
(core/load "ndarray/operators"
           "ndarray/reading"
           "ndarray/creation"
           "ndarray/arithmetic"
           "ndarray/views"
           "ndarray/files"
           "ndarray/lifetimes")
