(ns org.apache.clojure-mxnet.shape
  "Shapes. A vector of lengths works wherever a shape does."
  (:import
   (java.io Writer)
   (org.magnetite Shape)))

(set! *warn-on-reflection* true)

(defn ->shape
  "The shape with these lengths. It prints as (1,2,3)."
  ^Shape [lengths]
  (Shape/of lengths))

(defn ->vec
  "A shape's lengths, as a vector."
  [shape]
  (vec (->shape shape)))

(defn length
  "A shape's number of axes."
  [shape]
  (long (.length (->shape shape))))

(defn product
  "The number of elements in an array of this shape."
  [shape]
  (.product (->shape shape)))

(defmethod print-method Shape [shape ^Writer writer]
  (.write writer (str shape)))
