package cluster

import org.apache.mxnet._
import org.apache.mxnet.distributed._
import org.apache.spark.ml.linalg.Vectors
import org.apache.spark.sql.functions.{avg, col}
import org.apache.spark.sql.types.DoubleType
import org.apache.spark.sql.{DataFrame, SparkSession}

import java.io.FileInputStream
import java.util.zip.GZIPInputStream
import scala.util.Using

/** Fashion-MNIST, and the network that MLlib's perceptron makes of `Layers`. */
object Fashion {
  val Layers: Seq[Int] = Seq(784, 128, 10)

  final case class Layer(weight: NDArray, bias: NDArray) {
    def apply(x: NDArray): NDArray = NDArray.FullyConnected(x, weight, bias, bias.size)
  }

  /** The set "train" or "t10k", cached with a partition on each executor. */
  def load(spark: SparkSession, set: String): DataFrame = {
    def read(name: String, header: Int): Array[Byte] =
      Using.resource(
        new FileInputStream(s"/usr/share/datasets/fashion-mnist/$set-$name-ubyte.gz")
      ) {
        new GZIPInputStream(_).readAllBytes().drop(header)
      }
    Executors.each(spark)(())
    val rows = spark.sparkContext.parallelize(0 to 1, 2).flatMap { half =>
      val (pixels, labels) = (read("images-idx3", 16), read("labels-idx1", 8))
      Iterator.range(half, labels.length, 2).map { row =>
        (
          Vectors.dense(Array.tabulate(784)(i => (pixels(row * 784 + i) & 255) / 255.0)),
          labels(row).toDouble
        )
      }
    }
    val data = spark.createDataFrame(rows).toDF("features", "label").cache()
    data.count()
    data
  }

  def initial(): Seq[Layer] = {
    Random.seed(1)
    Layers.zip(Layers.tail).map { case (in, out) =>
      Layer(Random.normal(0, 1 / math.sqrt(in), Shape(out, in)), NDArray.zeros(out))
    }
  }

  def scores(net: Seq[Layer], x: NDArray): NDArray = net(1)(NDArray.sigmoid(net(0)(x)))

  def loss(net: Seq[Layer], batch: Batch): NDArray =
    -NDArray.mean(NDArray.pick(NDArray.log_softmax(scores(net, batch("features"))), batch("label")))

  def predict(net: Seq[Layer], data: DataFrame): DataFrame =
    Inference("features", "prediction", DoubleType).transform(
      data,
      x => NDArray.argmax(scores(net, x), 1)
    )

  def accuracy(predicted: DataFrame): Double =
    predicted.select(avg((col("prediction") === col("label")).cast(DoubleType))).head().getDouble(0)
}
