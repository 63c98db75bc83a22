package org.apache.mxnet.distributed

import org.apache.mxnet.DType.DType
import org.apache.mxnet._
import org.apache.spark.sql.types.{ArrayType, DataType, FloatType}
import org.apache.spark.sql.{DataFrame, Encoders, Row}

/**
 * Adds to a DataFrame what a function makes of one of its columns, a batch of rows at a time.
 *
 * @param input
 *   a column of numbers, of arrays of them at any depth, or of MLlib's vectors
 * @param output
 *   the new column
 * @param outputType
 *   its type: a float, double, int or long, an array of those, or MLlib's vector
 * @param shape
 *   that of a row. A flat row is reshaped to it. By default, the commonest among the first rows
 * @param dtype
 *   what floats, doubles and vectors become. Longs become int64, and other integers int32
 * @param nullIfInvalid
 *   whether a row that is null, holds a null or has another shape gives null, and not an error
 */
final case class Inference(
    input: String,
    output: String,
    outputType: DataType = ArrayType(FloatType, containsNull = false),
    batchSize: Int = 256,
    shape: Option[Shape] = None,
    dtype: DType = DType.Float32,
    nullIfInvalid: Boolean = false
) {
  requirePositive("transform", "the batch size" -> batchSize)
  private val cellsOf: NDArray => Iterator[Any] = Cells(output, outputType)

  /** `f` goes to each executor once, and its tasks may call it at the same time. */
  def transform(data: DataFrame, f: NDArray => ArrayLike): DataFrame =
    transformLoading(data, () => f)

  def transform(data: DataFrame, model: Model): DataFrame =
    transform(data, (batch: NDArray) => model(batch))

  /** Each executor calls `load` once for the function, which need not be serializable. */
  def transformLoading(data: DataFrame, load: () => NDArray => ArrayLike): DataFrame = {
    if (data.columns.exists(_.equalsIgnoreCase(output)))
      refuse("transform", s"there is already a column named $output")
    val column = Column("transform", data.schema, data.rdd, input, dtype, shape)
    val shared = OncePerExecutor(data.sparkSession.sparkContext, load)
    data.mapPartitions { rows =>
      Cores.follow()
      rows.grouped(batchSize).flatMap(extended(_, column, shared.value.get))
    }(Encoders.row(data.schema.add(output, outputType)))
  }

  private def extended(rows: Seq[Row], column: Column, f: NDArray => ArrayLike): Seq[Row] = {
    val faults = rows.map(column.fault)
    if (!nullIfInvalid) faults.flatten.foreach(refuse("transform", _))
    val valid = rows.zip(faults).collect { case (row, None) => Column.encode(Seq(column), row) }
    val cells =
      if (valid.isEmpty) Iterator.empty
      else scoped(cellsOf(checked(f(column.stack(valid, 0)), valid.length)))
    rows.lazyZip(faults).map { (row, fault) =>
      Row.fromSeq(row.toSeq :+ (if (fault.isEmpty) cells.next() else null))
    }
  }

  private def checked(result: ArrayLike, rows: Int): NDArray = {
    val count = if (result == null) 0 else result.underlyingArrays.size
    if (count != 1)
      refuse("transform", s"column $output needs one array, and the function gave $count")
    if (!result.shape.toVector.headOption.contains(rows))
      refuse(
        "transform",
        s"column $output needs a result for each of $rows rows, not the shape ${result.shape}"
      )
    result.self
  }
}
