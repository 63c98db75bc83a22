package org.apache.mxnet.distributed

import org.apache.mxnet.DType.DType
import org.apache.mxnet.{DType, NDArray, Shape}
import org.apache.spark.ml.linalg.{SQLDataTypes, Vector => MLVector}
import org.apache.spark.rdd.RDD
import org.apache.spark.sql.Row
import org.apache.spark.sql.types._
import org.magnetite.DType._

import java.nio.{Buffer, ByteBuffer, ByteOrder}

/**
 * Reads the cells of one column as arrays of one shape. `nesting` has the lengths that a cell has,
 * and `shape` those that its array gets.
 */
private[distributed] final class Column private (
    val name: String,
    position: Int,
    dtype: org.magnetite.DType,
    nesting: List[Int],
    shape: Shape
) extends Serializable {

  /** The bytes that `write` takes for a row. */
  val width: Int = Math.multiplyExact(shape.product, dtype.width)

  /** Why the row cannot be read, if it cannot. */
  def fault(row: Row): Option[String] =
    if (row.isNullAt(position)) Some(s"column $name has a null row")
    else faultWithin(row.get(position), nesting).map(s"column $name has a row " + _)

  private def faultWithin(cell: Any, lengths: List[Int]): Option[String] = {
    def unless(length: Int)(inside: => Option[String]): Option[String] =
      if (length == lengths.head) inside
      else
        Some(
          s"of length $length along axis ${nesting.length - lengths.length}, not ${lengths.head}"
        )
    cell match {
      case null                     => Some("that holds a null")
      case _: Number                => None
      case vector: MLVector         => unless(vector.size)(None)
      case items: collection.Seq[_] =>
        unless(items.length)(items.iterator.flatMap(faultWithin(_, lengths.tail)).nextOption())
    }
  }

  /** The row must have no fault. */
  def write(row: Row, target: ByteBuffer): Unit = writeCell(row.get(position), target)

  private def writeCell(cell: Any, target: ByteBuffer): Unit = cell match {
    case number: Number =>
      dtype match {
        case FLOAT32 => target.putFloat(number.floatValue)
        case FLOAT64 => target.putDouble(number.doubleValue)
        case INT32   => target.putInt(number.intValue)
        case _       => target.putLong(number.longValue)
      }
    case vector: MLVector =>
      val elements = vector.toArray
      for (index <- elements.indices)
        if (dtype == FLOAT32) target.putFloat(elements(index).toFloat)
        else target.putDouble(elements(index))
    case items: collection.Seq[_] => items.foreach(writeCell(_, target))
  }

  /** One array of the rows that `write` put at `offset` in each of `rows`. */
  def stack(rows: Seq[Array[Byte]], offset: Int): NDArray = {
    val elements = rows.map[Buffer] { row =>
      val bytes = ByteBuffer.wrap(row, offset, width).order(ByteOrder.nativeOrder)
      dtype match {
        case FLOAT32 => bytes.asFloatBuffer
        case FLOAT64 => bytes.asDoubleBuffer
        case INT32   => bytes.asIntBuffer
        case _       => bytes.asLongBuffer
      }
    }
    NDArray.array(elements, Shape(rows.length) ++ shape, null, DType.of(dtype))
  }
}

private[distributed] object Column {
  private val Sampled: Int = 100

  /** Without a shape, it runs a small job to find the commonest among the first rows. */
  def apply(
      who: String,
      schema: StructType,
      rows: => RDD[Row],
      name: String,
      floats: DType,
      shape: Option[Shape]
  ): Column = {
    if (floats != DType.Float32 && floats != DType.Float64)
      refuse(who, s"dtype must be float32 or float64, not $floats")
    val count = schema.fieldNames.count(_ == name)
    if (count != 1)
      refuse(
        who,
        s"needs one column named $name, and has $count in ${schema.fieldNames.mkString(", ")}"
      )
    val position = schema.fieldIndex(name)
    val float = if (floats == DType.Float32) FLOAT32 else FLOAT64
    def describe(kind: DataType): (org.magnetite.DType, Int) = kind match {
      case FloatType | DoubleType             => (float, 0)
      case ByteType | ShortType | IntegerType => (INT32, 0)
      case LongType                           => (INT64, 0)
      case SQLDataTypes.VectorType            => (float, 1)
      case ArrayType(item, _) => describe(item) match { case (dtype, rank) => (dtype, rank + 1) }
      case _                  =>
        refuse(
          who,
          s"column $name must hold numbers, but is ${schema(position).dataType.simpleString}"
        )
    }
    val (dtype, rank) = describe(schema(position).dataType)
    val nesting = shape.fold(commonest(rows, position, rank)) { wanted =>
      if (wanted.toVector.exists(_ < 0)) refuse(who, s"the shape $wanted has a negative length")
      else if (wanted.length == rank) wanted.toVector.toList
      else if (rank == 1) List(wanted.product)
      else refuse(who, s"column $name has $rank axes, so it cannot have the shape $wanted")
    }
    new Column(name, position, dtype, nesting, shape.getOrElse(Shape(nesting)))
  }

  /** The columns of a row that has no fault, one after another. */
  def encode(columns: Seq[Column], row: Row): Array[Byte] = {
    val bytes = ByteBuffer.allocate(columns.map(_.width).sum).order(ByteOrder.nativeOrder)
    columns.foreach(_.write(row, bytes))
    bytes.array
  }

  private def commonest(rows: RDD[Row], position: Int, rank: Int): List[Int] =
    if (rank == 0) Nil
    else {
      val shapes = rows.map(row => lengths(row.get(position)).toArray).filter(_.length == rank)
      val seen = shapes.take(Sampled).map(_.toList)
      seen.maxByOption(one => seen.count(_ == one)).getOrElse(List.fill(rank)(0))
    }

  private def lengths(cell: Any): List[Int] = cell match {
    case vector: MLVector         => List(vector.size)
    case items: collection.Seq[_] => items.length :: items.headOption.toList.flatMap(lengths)
    case _                        => Nil
  }
}
