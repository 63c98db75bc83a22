(ns org.apache.clojure-mxnet.sparse
  "Arrays that store only some elements: CSR matrices, and row-sparse arrays. Every function of
  `ndarray` takes them, and `nd/cast-storage` makes one from a dense array.

      (nd/->nd-vec (sparse/csr-matrix [5 7] [2 0] [0 1 2] [2 3]))
      ;=> [[0.0 0.0 5.0] [7.0 0.0 0.0]]"
  (:require
   [org.apache.clojure-mxnet.internal.call :as call]
   [org.apache.clojure-mxnet.internal.tree :refer [array?]]
   [org.apache.clojure-mxnet.ndarray :as nd]
   [org.apache.clojure-mxnet.resource-scope :as scope]))

(set! *warn-on-reflection* true)

(defn- contents [data options]
  (if (array? data) data (nd/array data (select-keys options [:dtype]))))

(defn- positions
  "As float64, which holds any real position exactly, and keeps a fraction for native code to refuse."
  [indices]
  (if (array? indices) indices (nd/array indices {:dtype :float64})))

(defn csr-matrix
  "A matrix whose row i has the elements of `data` from `indptr`[i] up to `indptr`[i + 1], in the
  columns that `indices` gives. Each part is an array or a sequence. Columns may come in any order,
  and repeats add up. Options: `:ctx` and `:dtype`."
  ([data indices indptr shape] (csr-matrix data indices indptr shape {}))
  ([data indices indptr shape options]
   (scope/using
     (nd/invoke "_csr_matrix" (contents data options) (positions indices) (positions indptr) shape (or options {})))))

(defn row-sparse-array
  "An array of zeros but for the rows of `data`, at `indices`. Each part is an array or a sequence.
  Rows may come in any order, and repeats add up. Options: `:ctx` and `:dtype`."
  ([data indices shape] (row-sparse-array data indices shape {}))
  ([data indices shape options]
   (scope/using
     (nd/invoke "_row_sparse_array" (contents data options) (positions indices) shape (or options {})))))

(defn retain
  "A row-sparse array with only those rows of `x` that `indices` names."
  [x indices]
  (scope/using (nd/invoke "_retain" x (positions indices))))

(defn to-dense
  "A dense copy."
  [x]
  (nd/invoke "_to_dense" x))

(defn data
  "A copy of the stored elements, or rows."
  [x]
  (nd/invoke "_data" x))

(defn indices
  "The int64 column of each stored element, or the position of each stored row."
  [x]
  (nd/invoke "_indices" x))

(defn indptr
  "The int64 positions in `data` at which the rows of a CSR matrix start, and then its length."
  [x]
  (nd/invoke "_indptr" x))

(defn storage-type
  "\"csr\", \"row_sparse\", or \"default\" for a dense array."
  [x]
  (.storageType (call/array "storage-type" x)))
