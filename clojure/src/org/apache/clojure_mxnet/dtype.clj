(ns org.apache.clojure-mxnet.dtype
  "Element types. A dtype's name, as a string or a keyword, works wherever it does."
  (:import
   (java.io Writer)
   (org.magnetite DType)))

(set! *warn-on-reflection* true)

(def FLOAT32 "Single-precision floats: the default." DType/FLOAT32)
(def FLOAT64 "Double-precision floats." DType/FLOAT64)
(def FLOAT16 "IEEE half-precision floats." DType/FLOAT16)
(def BFLOAT16 "Floats with float32's range and 8 significant bits." DType/BFLOAT16)
(def UINT8 "Whole numbers from 0 to 255." DType/UINT8)
(def INT8 "Whole numbers from -128 to 127." DType/INT8)
(def INT32 "32-bit signed integers." DType/INT32)
(def INT64 "64-bit signed integers." DType/INT64)
(def BOOL "Truth values, read as 0 and 1." DType/BOOL)

(defmethod print-method DType [dtype ^Writer writer]
  (.write writer (str dtype)))
