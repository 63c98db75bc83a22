package org.apache.mxnet.distributed

import org.apache.mxnet.NDArray
import org.apache.spark.ml.linalg.{SQLDataTypes, Vectors}
import org.apache.spark.sql.types._

import scala.collection.immutable.ArraySeq

/** Turns each row of an array into a cell of a column. The cells hold no native memory. */
private[distributed] object Cells {
  def apply(column: String, kind: DataType): NDArray => Iterator[Any] = {
    def elements(item: DataType): NDArray => Array[_] = item match {
      case FloatType   => _.toArray
      case DoubleType  => _.toFloat64Array
      case IntegerType => _.internal.toIntArray
      case LongType    => _.internal.toLongArray
      case _           =>
        refuse(
          "transform",
          s"column $column cannot be ${kind.simpleString}. " +
            "It can be a float, double, int or long, an array of those, or a vector."
        )
    }
    kind match {
      case SQLDataTypes.VectorType => x => rows(x, x.toFloat64Array).map(Vectors.dense)
      case ArrayType(item, _)      =>
        val read = elements(item)
        x => rows(x, read(x)).map(ArraySeq.unsafeWrapArray(_))
      case _ =>
        val read = elements(kind)
        x =>
          if (x.size == x.shape.head) read(x).iterator
          else
            refuse("transform", s"column $column takes one number a row, not the shape ${x.shape}")
    }
  }

  private def rows[A](x: NDArray, elements: Array[A]): Iterator[Array[A]] = {
    val length = x.shape.drop(1).product
    Iterator.tabulate(x.shape.head)(row => elements.slice(row * length, (row + 1) * length))
  }
}
