package org.apache.mxnet

import org.apache.mxnet.DType.DType
import org.apache.mxnet.SparseFormat.SparseFormat
import org.magnetite.{Arithmetic, Contents, Lifetimes, Storage, Views, Wrapper, Writes}

import scala.jdk.CollectionConverters._

/**
 * The methods of an array, which an operator's result has too. `underlying` is the same array for
 * Clojure and Java.
 */
abstract class ArrayLike private[mxnet] () extends Wrapper with AutoCloseable {
  private[mxnet] def self: NDArray

  def shape: Shape = Shape.of(underlying.shape())
  def size: Int = Shape.narrow(underlying.size())
  def dtype: DType = DType.of(underlying.dtype())
  def context: Context = Context.of(underlying.context())
  def writable: Boolean = underlying.writable()

  // Arithmetic broadcasts. A comparison gives 0 or 1.

  def +(other: Operand): NDArray = NDArray(Arithmetic.ADD(underlying, other.value))
  def -(other: Operand): NDArray = NDArray(Arithmetic.SUBTRACT(underlying, other.value))
  def *(other: Operand): NDArray = NDArray(Arithmetic.MULTIPLY(underlying, other.value))
  def /(other: Operand): NDArray = NDArray(Arithmetic.DIVIDE(underlying, other.value))
  def %(other: Operand): NDArray = NDArray(Arithmetic.MODULO(underlying, other.value))
  def **(other: Operand): NDArray = NDArray(Arithmetic.POWER(underlying, other.value))
  def <(other: Operand): NDArray = NDArray(Arithmetic.LESSER(underlying, other.value))
  def <=(other: Operand): NDArray = NDArray(Arithmetic.LESSER_EQUAL(underlying, other.value))
  def >(other: Operand): NDArray = NDArray(Arithmetic.GREATER(underlying, other.value))
  def >=(other: Operand): NDArray = NDArray(Arithmetic.GREATER_EQUAL(underlying, other.value))
  def unary_- : NDArray = Call.one("negative", underlying)

  // Each of these writes in place, atomically, and returns this array.

  def +=(other: Operand): NDArray = written(Arithmetic.ADD.update(underlying, other.value))
  def -=(other: Operand): NDArray = written(Arithmetic.SUBTRACT.update(underlying, other.value))
  def *=(other: Operand): NDArray = written(Arithmetic.MULTIPLY.update(underlying, other.value))
  def /=(other: Operand): NDArray = written(Arithmetic.DIVIDE.update(underlying, other.value))
  def %=(other: Operand): NDArray = written(Arithmetic.MODULO.update(underlying, other.value))
  def **=(other: Operand): NDArray = written(Arithmetic.POWER.update(underlying, other.value))

  /** Writes a number, or an array that broadcasts, to every element. */
  def set(value: Operand): NDArray = written(Writes.set(underlying, value.value))

  /** Writes a number to each element. */
  def set(values: Array[_]): NDArray = written(Writes.set(underlying, values))

  private def written(target: Core): NDArray = self

  /** The rows from `start` up to `stop`, sharing memory with this array. */
  def slice(start: Int, stop: Int): NDArray = NDArray(Views.slice(underlying, start, stop))
  def slice(range: (Int, Int)): NDArray = slice(range._1, range._2)
  def slice(i: Int): NDArray = slice(i, i + 1)

  /** One row without its axis, sharing memory. An element of a vector has shape `(1)`. */
  def at(idx: Int): NDArray = NDArray(Views.at(underlying, idx))

  /** The same elements under another shape, sharing memory. A length of -1 takes what is left. */
  def reshape(dims: Shape): NDArray = reshape(dims.toArray)
  def reshape(dims: Array[Int]): NDArray = NDArray(Views.reshape(underlying, dims))

  /** The transpose of a matrix, as a copy. */
  def T: NDArray = Call.one("_t", underlying)
  def copy(): NDArray = NDArray(underlying.copy())
  def asType(dtype: DType): NDArray = Call.one("_as_type", underlying, dtype)

  /** Writes to `other`, and returns that. */
  def copyTo(other: NDArray): NDArray = {
    Call.one("_copy_to", underlying, "out", other)
    other
  }
  def copyTo(ctx: Context): NDArray = Call.one("_copy_to", underlying, ctx)

  /** This array itself if it is on that device, and otherwise a copy there. */
  def asInContext(ctx: Context): NDArray = if (ctx == context) self else copyTo(ctx)

  def toArray: Array[Float] = new Contents("toArray", underlying).toFloatArray()
  def toFloat64Array: Array[Double] = new Contents("toFloat64Array", underlying).toDoubleArray()
  def toScalar: Float = new Contents("toScalar", underlying).toScalar().floatValue
  def toFloat64Scalar: Double = new Contents("toFloat64Scalar", underlying).toScalar().doubleValue

  /** Reads the elements as other types: `getRaw`, `toIntArray`, `toLongArray` and their kin. */
  def internal: Contents = new Contents("internal", underlying)

  /** The encoding that a `.params` file has. */
  def serialize(): Array[Byte] = Storage.serialize(underlying)

  /** Computes a deferred result and waits for its device. Reading does this by itself. */
  def waitToRead(): Unit = underlying.waitToRead()

  def sparseFormat: SparseFormat = SparseFormat.withName(underlying.storageType())
  def isSparse: Boolean = underlying.isSparse()

  /** A sparse copy: row-sparse by default. */
  def toSparse(sfOption: Option[SparseFormat] = None): SparseNDArray =
    SparseNDArray.of("cast_storage", underlying, sfOption.getOrElse(SparseFormat.ROW_SPARSE))

  /** Ends this reference now. Views and results that were computed from it stay valid. */
  def dispose(): Unit = underlying.close()
  def close(): Unit = dispose()
  def isDisposed: Boolean = underlying.isDisposed()

  /** The number by which native code knows this reference. It is not an address. */
  def handle: Long = underlying.handle()

  /** The live arrays that this one was computed from, transitively, by handle. */
  def dependencies: Map[Long, NDArray] =
    Lifetimes
      .dependencies(underlying)
      .asScala
      .map { case (handle, x) => handle.longValue -> NDArray(x) }
      .toMap

  /** Disposes its `dependencies`, and returns this array. */
  def disposeDeps(): NDArray = disposeDepsExcept()

  /** The same, but spares `keep` and their dependencies. */
  def disposeDepsExcept(keep: ArrayLike*): NDArray = {
    Lifetimes.disposeDependencies(underlying, Call.unwrapped(keep))
    self
  }

  /** Compares shapes and exact values. */
  override def equals(other: Any): Boolean = underlying.equals(other)
  override def hashCode: Int = underlying.hashCode
  override def toString: String = underlying.toString
}
