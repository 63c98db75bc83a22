package org.apache.mxnet

import org.magnetite

/** How an array is stored. */
object SparseFormat extends Enumeration {
  type SparseFormat = Value

  val DEFAULT: SparseFormat = Value(0, "default")
  val ROW_SPARSE: SparseFormat = Value(1, "row_sparse")
  val CSR: SparseFormat = Value(2, "csr")
}

/** An array that stores only some elements or rows. Every operator takes one. It has no views. */
@SerialVersionUID(1L)
final class SparseNDArray private[mxnet] (array: magnetite.NDArray) extends NDArray(array) {
  def toDense: NDArray = Call.one("_to_dense", this)

  /** A copy of the stored elements, or rows. */
  def getData: NDArray = Call.one("_data", this)

  /** The int64 column of each stored element, or the position of each stored row. */
  def getIndices: NDArray = Call.one("_indices", this)

  /** Where each row of a CSR matrix starts in its data, and where the last ends. */
  def getIndptr: NDArray = Call.one("_indptr", this)

  /** A copy of some rows. */
  override def slice(start: Int, stop: Int): NDArray = Call.one("slice_axis", this, 0, start, stop)

  /** A dense copy of one row. */
  override def at(idx: Int): NDArray =
    ResourceScope.using()(Call.one("_to_dense", slice(idx)).at(0))
}

object SparseNDArray {

  /** Row i has the elements of `data` from `indptr(i)` up to `indptr(i + 1)`, in the columns `indices`. */
  def csrMatrix(
      data: Array[_],
      indices: Array[_],
      indptr: Array[_],
      shape: Shape,
      ctx: Context = null
  ): SparseNDArray =
    ResourceScope.using()(
      csrMatrix(NDArray.toNDArray(data, ctx), positions(indices), positions(indptr), shape, ctx)
    )

  def csrMatrix(
      data: NDArray,
      indices: NDArray,
      indptr: NDArray,
      shape: Shape,
      ctx: Context
  ): SparseNDArray =
    of("_csr_matrix", data, indices, indptr, shape, ctx)

  /** Zeros but for the rows of `data`, at `indices`. */
  def rowSparseArray(
      data: Array[_],
      indices: Array[_],
      shape: Shape,
      ctx: Context = null
  ): SparseNDArray =
    ResourceScope.using()(
      rowSparseArray(NDArray.toNDArray(data, ctx), positions(indices), shape, ctx)
    )

  def rowSparseArray(data: NDArray, indices: NDArray, shape: Shape, ctx: Context): SparseNDArray =
    of("_row_sparse_array", data, indices, shape, ctx)

  /** Only those rows of a row-sparse array that `indices` names. */
  def retain(sparseNDArray: SparseNDArray, indices: Array[_]): SparseNDArray =
    ResourceScope.using()(of("_retain", sparseNDArray, positions(indices)))

  private def positions(indices: Array[_]): NDArray =
    NDArray.array(indices, null, null, DType.Float64)

  private[mxnet] def of(name: String, args: Any*): SparseNDArray = new SparseNDArray(
    Call(name, args).underlying
  )
}
