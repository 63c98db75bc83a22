package org.apache.mxnet

import org.apache.mxnet.DType.DType
import org.magnetite
import org.magnetite.{Arithmetic, Storage, Views, Writes}

import scala.jdk.CollectionConverters._
import scala.language.implicitConversions

/** A reference to an n-dimensional array. Any thread may use it, and it needs no freeing. */
@SerialVersionUID(1L)
class NDArray private[mxnet] (val underlying: magnetite.NDArray) extends ArrayLike {
  private[mxnet] def self: NDArray = this

  /** The part that an index names, sharing memory: `x(1 until 3, ::)`. */
  def apply(index: Index*): NDArray = NDArray(Views.view("view", underlying, entries(index)))

  /** Writes to a part: `x(1, 2) = 5`. For more axes, use `x(...).set`. */
  def update(i: Index, value: Operand): Unit = write(value, i)
  def update(i: Index, j: Index, value: Operand): Unit = write(value, i, j)
  def update(i: Index, j: Index, k: Index, value: Operand): Unit = write(value, i, j, k)
  def update(i: Index, j: Index, k: Index, l: Index, value: Operand): Unit =
    write(value, i, j, k, l)
  def update(i: Index, j: Index, k: Index, l: Index, m: Index, value: Operand): Unit =
    write(value, i, j, k, l, m)

  /** A new array with `value` in place of a part. It is differentiable. */
  def updated(index: Index*)(value: Operand): NDArray =
    NDArray(Writes.assocAt(underlying, entries(index), value.value))

  private def write(value: Operand, index: Index*): Unit = apply(index: _*).set(value).dispose()
  private def entries(index: Seq[Index]): java.util.List[Any] = index.map(_.entry).asJava
}

/** Makes, saves and loads arrays, and has every operator. */
object NDArray extends NDArrayBase {

  /** The operators with typed arguments. */
  val api: NDArrayAPI.type = NDArrayAPI

  /** The samplers. */
  val random: NDArrayRandomAPI.type = NDArrayRandomAPI

  /** The same array, from Clojure or Java. Nothing is copied. */
  implicit def apply(array: magnetite.NDArray): NDArray =
    if (array.isSparse()) new SparseNDArray(array) else new NDArray(array)

  /** Calls any operator by its MXNet name. */
  def invoke(name: String, args: Any*): NDArrayFuncReturn = Call(name, args)

  /** An array to write to. It never shows old memory: it holds zeros. */
  def empty(shape: Shape, ctx: Context = null, dtype: DType = DType.Float32): NDArray =
    Call.one("_empty", shape, ctx, dtype)
  def empty(shape: Int*): NDArray = empty(Shape(shape))
  def empty(ctx: Context, shape: Int*): NDArray = empty(Shape(shape), ctx)

  /** An array of zeros. Without `ctx`, it goes to the thread's context. */
  def zeros(shape: Shape, ctx: Context = null, dtype: DType = DType.Float32): NDArray =
    Call.one("_zeros", shape, ctx, dtype)
  def zeros(shape: Int*): NDArray = zeros(Shape(shape))
  def zeros(ctx: Context, shape: Int*): NDArray = zeros(Shape(shape), ctx)

  /** An array of ones. */
  def ones(shape: Shape, ctx: Context = null, dtype: DType = DType.Float32): NDArray =
    Call.one("_ones", shape, ctx, dtype)
  def ones(shape: Int*): NDArray = ones(Shape(shape))
  def ones(ctx: Context, shape: Int*): NDArray = ones(Shape(shape), ctx)

  /** One number throughout. */
  def full(shape: Shape, value: Float): NDArray = full(shape, value, null)
  def full(shape: Shape, value: Float, ctx: Context): NDArray =
    full(shape, value, ctx, DType.Float32)
  def full(shape: Shape, value: Double): NDArray = full(shape, value, null)
  def full(shape: Shape, value: Double, ctx: Context): NDArray =
    full(shape, value, ctx, DType.Float64)
  def full(shape: Shape, value: Operand, ctx: Context, dtype: DType): NDArray =
    Call.one("_full", shape, ctx, dtype, value.value)

  /** Float32 elements, in row-major order. */
  def array(sourceArr: Array[Float], shape: Shape, ctx: Context = null): NDArray =
    array(sourceArr, shape, ctx, DType.Float32)

  /** Float64 elements. */
  def array(sourceArr: Array[Double], shape: Shape): NDArray = array(sourceArr, shape, null)
  def array(sourceArr: Array[Double], shape: Shape, ctx: Context): NDArray =
    array(sourceArr, shape, ctx, DType.Float64)

  /** From any primitive array, NIO buffer or nested sequence. A null shape is that of the nesting. */
  def array(source: AnyRef, shape: Shape, ctx: Context, dtype: DType): NDArray =
    NDArray(
      Writes.create(
        Call.toJava(source),
        Call.toJava(shape),
        Map[String, Any]("ctx" -> ctx, "dtype" -> dtype).asJava
      )
    )

  /** From nested arrays, which must not be ragged. Doubles give float64, and all else float32. */
  def toNDArray(sourceArr: Array[_], ctx: Context = null): NDArray = {
    def holdsDoubles(item: Any): Boolean = item match {
      case _: Double | _: Array[Double] => true
      case items: Array[AnyRef]         => items.headOption.exists(holdsDoubles)
      case _                            => false
    }
    array(sourceArr, null, ctx, if (holdsDoubles(sourceArr)) DType.Float64 else DType.Float32)
  }

  /** A vector from `start` up to but not including `stop`; without `stop`, from 0 up to `start`. */
  def arange(
      start: Double,
      stop: Option[Scalar] = None,
      step: Double = 1,
      repeat: Int = 1,
      ctx: Context = null,
      dType: DType = DType.Float32
  ): NDArray =
    Call.one("_arange", stop.fold(0.0)(_ => start), stop.getOrElse(start), step, repeat, ctx, dType)

  /** Joins arrays along an axis. Unless `alwaysCopy`, a single array comes back itself. */
  def concatenate(
      arrays: collection.Seq[NDArray],
      axis: Int = 0,
      alwaysCopy: Boolean = true
  ): NDArray =
    if (!alwaysCopy && arrays.length == 1) arrays.head
    else Call.one("_concatenate", Map[String, Any]("data" -> arrays, "dim" -> axis))
  def concatenate(arrays: NDArray*): NDArray = concatenate(arrays, 0)

  /** Writes to each row of `out` a 1 at that row's index and zeros elsewhere, and returns `out`. */
  def onehotEncode(indices: NDArray, out: NDArray): NDArray = {
    Call.one("_onehot_encode", indices, "out", out)
    out
  }

  // These broadcast, and either side may be a number.

  def power(lhs: Operand, rhs: Operand): NDArray = NDArray(Arithmetic.POWER(lhs.value, rhs.value))
  def maximum(lhs: Operand, rhs: Operand): NDArray = NDArray(
    Arithmetic.MAXIMUM(lhs.value, rhs.value)
  )
  def minimum(lhs: Operand, rhs: Operand): NDArray = NDArray(
    Arithmetic.MINIMUM(lhs.value, rhs.value)
  )
  def equal(lhs: Operand, rhs: Operand): NDArray = NDArray(Arithmetic.EQUAL(lhs.value, rhs.value))
  def notEqual(lhs: Operand, rhs: Operand): NDArray = NDArray(
    Arithmetic.NOT_EQUAL(lhs.value, rhs.value)
  )
  def greater(lhs: Operand, rhs: Operand): NDArray = NDArray(
    Arithmetic.GREATER(lhs.value, rhs.value)
  )
  def greaterEqual(lhs: Operand, rhs: Operand): NDArray = NDArray(
    Arithmetic.GREATER_EQUAL(lhs.value, rhs.value)
  )
  def lesser(lhs: Operand, rhs: Operand): NDArray = NDArray(Arithmetic.LESSER(lhs.value, rhs.value))
  def lesserEqual(lhs: Operand, rhs: Operand): NDArray = NDArray(
    Arithmetic.LESSER_EQUAL(lhs.value, rhs.value)
  )

  /**
   * Saves named or unnamed arrays. The extension chooses `.npy`, `.npz` or `.safetensors`, and any
   * other `.params`. `fname` is a `String`, `File`, `Path` or stream, or an s3:// or hdfs:// address.
   */
  def save(fname: AnyRef, data: collection.Map[String, ArrayLike]): Unit =
    Storage.save(fname, Call.toJava(data))
  def save(fname: AnyRef, data: Iterable[ArrayLike]): Unit =
    Storage.save(fname, Call.unwrapped(data))

  /** The same, as `"params"`, `"npy"`, `"npz"` or `"safetensors"` whatever the name. */
  def save(fname: AnyRef, data: collection.Map[String, ArrayLike], format: String): Unit =
    Storage.save(fname, Call.toJava(data), format)

  /** A file's names, if it has any, and its arrays. `fname` is as for `save`, or a `URL`. */
  def load(fname: AnyRef): (Array[String], Array[NDArray]) = {
    val loaded = Storage.load(fname)
    (loaded.names.asScala.toArray, Call.wrapped(loaded.arrays))
  }

  /** Unnamed arrays are keyed `"0"`, `"1"` and so on. */
  def load2Map(fname: AnyRef): Map[String, NDArray] = Call.wrapped(Storage.load(fname).toMap)
  def load2Array(fname: AnyRef): Array[NDArray] = load(fname)._2
  def deserialize(bytes: Array[Byte]): NDArray = NDArray(Storage.deserialize(bytes))

  /** Waits until every GPU has finished its work. */
  def waitall(): Unit = magnetite.NDArray.waitAll()
}
