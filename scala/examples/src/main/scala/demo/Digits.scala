package demo

import org.apache.mxnet._

import java.util.zip.GZIPInputStream
import scala.io.Source

/** Trains a small convolutional network on UCI's handwritten digits. */
object Digits {
  final case class Layer(weight: NDArray, bias: NDArray)
  final case class Params(conv1: Layer, conv2: Layer, dense: Layer)
  final case class Data(images: NDArray, labels: NDArray)

  val Steps: Int = 2000
  val BatchSize: Int = 64

  /** The training set, and a quarter that is held out. */
  def digits(): (Data, Data) = {
    val text = new GZIPInputStream(getClass.getResourceAsStream("digits.csv.gz"))
    val rows = Source.fromInputStream(text).getLines().map(_.split(',').map(_.toFloat)).toArray
    val table: NDArray = NDArray.shuffle(NDArray.toNDArray(rows))
    def part(span: Range): Data =
      Data((table(span, 0 until 64) / 16).reshape(Shape(-1, 1, 8, 8)), table(span, 64))
    (part(rows.length / 4 until rows.length), part(0 until rows.length / 4))
  }

  def layer(shape: Int*): Layer =
    Layer(
      Random.normal(0, math.sqrt(2.0 / shape.tail.product), Shape(shape)),
      NDArray.zeros(shape.head)
    )

  def convolve(x: NDArray, layer: Layer): NDArray = {
    val y = NDArray.api.Convolution(
      x,
      layer.weight,
      layer.bias,
      kernel = Shape(3, 3),
      pad = Some(Shape(1, 1)),
      num_filter = layer.bias.size
    )
    NDArray.relu(NDArray.api.Pooling(y, kernel = Some(Shape(2, 2)), stride = Some(Shape(2, 2))))
  }

  def network(params: Params, images: NDArray): NDArray = {
    val features = NDArray.Dropout(convolve(convolve(images, params.conv1), params.conv2), 0.2)
    NDArray.FullyConnected(features, params.dense.weight, params.dense.bias, 10)
  }

  def loss(params: Params, batch: Data): NDArray =
    -NDArray.mean(NDArray.pick(NDArray.log_softmax(network(params, batch.images)), batch.labels))

  /** Returns the accuracy on the held-out digits. */
  def train(): Float = {
    Random.seed(1)
    val (training, test) = digits()
    val params = Params(layer(16, 1, 3, 3), layer(32, 16, 3, 3), layer(10, 32 * 2 * 2))
    val adam = Optimizer.adam(learningRate = (step: Long) => 0.005 * (1 - step.toDouble / Steps))
    val gradient = Transforms.grad((params: Params, batch: Data) => loss(params, batch))
    for (_ <- 1 to Steps) {
      val rows = Random.uniform(0, training.labels.size, Shape(BatchSize))
      val batch = Data(NDArray.take(training.images, rows), NDArray.take(training.labels, rows))
      adam.step(params, Autograd.trainMode(gradient(params, batch)))
    }
    NDArray
      .mean(NDArray.equal(NDArray.argmax(network(params, test.images), 1), test.labels))
      .toScalar
  }

  def main(args: Array[String]): Unit = println(f"test accuracy ${100 * train()}%.1f%%")
}
