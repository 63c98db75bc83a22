package user

import org.apache.mxnet._
import org.apache.mxnet.distributed.Batch
import org.apache.spark.sql.{DataFrame, SparkSession}

/** A small network, and rows for it. */
object Regression {
  final case class Example(id: Long, x: Array[Float], y: Float)
  final case class Params(hidden: NDArray, out: NDArray) {
    def arrays: Seq[NDArray] = Seq(hidden, out)
  }

  def example(id: Int): Example = {
    val x = Array.tabulate(4)(axis => math.sin(id * (axis + 1.3)).toFloat)
    Example(id, x, x(0) * x(1) - x(2))
  }

  /** A partition of each size, with ids that count up from 0. */
  def rows(spark: SparkSession, sizes: Int*): DataFrame = {
    val spans =
      sizes.scanLeft(0)(_ + _).zip(sizes).map { case (first, size) => (first, first + size) }
    val examples = spark.sparkContext.parallelize(spans, sizes.length).flatMap {
      case (first, end) => (first until end).map(example)
    }
    spark.createDataFrame(examples)
  }

  /** The rows with these ids, made without Spark. */
  def batch(ids: Seq[Int]): Batch = Map(
    "x" -> NDArray.toNDArray(ids.map(example(_).x).toArray),
    "y" -> NDArray.toNDArray(ids.map(example(_).y).toArray)
  )

  def initial(): Params = Params(
    NDArray.sin(NDArray.arange(32)).reshape(Shape(4, 8)),
    NDArray.cos(NDArray.arange(8)) / 4
  )

  def loss(params: Params, batch: Batch): NDArray =
    NDArray.mean(
      (NDArray.dot(NDArray.tanh(NDArray.dot(batch("x"), params.hidden)), params.out) - batch(
        "y"
      )) ** 2
    )

  def lossWithDropout(params: Params, batch: Batch): NDArray =
    loss(params, batch.updated("x", NDArray.Dropout(batch("x"), 0.2).head))

  def adam(): Optimizer = Optimizer.adam(learningRate = (step: Long) => 0.05 / (1 + step / 10.0))
}
