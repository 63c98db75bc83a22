package bench

import org.apache.mxnet.NDArray._
import org.apache.mxnet.NDArrayConversions._
import org.apache.mxnet._

/** The work of workloads.py, as a user would write it. A training step gives null. */
object Workloads {
  private type Work = () => NDArray

  private def computed(x: NDArray): NDArray = {
    x.waitToRead()
    x
  }

  private def rand(shape: Int*): NDArray = computed(Random.uniform(-1, 1, Shape(shape)))
  private def indices(count: Int, limit: Int): NDArray = computed(
    Random.uniform(0, limit, Shape(count)).asType(DType.Int64)
  )

  private def on(a: NDArray)(f: NDArray => NDArray): Work = () => f(a)
  private def on(a: NDArray, b: NDArray)(f: (NDArray, NDArray) => NDArray): Work = () => f(a, b)
  private def on(a: NDArray, b: NDArray, c: NDArray)(
      f: (NDArray, NDArray, NDArray) => NDArray
  ): Work = () => f(a, b, c)

  private def convolve(x: NDArray, w: NDArray, stride: Int, groups: Int): NDArray = {
    val (filters, side) = (w.shape(0), w.shape(2))
    api.Convolution(
      x,
      w,
      kernel = Shape(side, side),
      stride = Some(Shape(stride, stride)),
      pad = Some(Shape(side / 2, side / 2)),
      num_filter = filters,
      num_group = Some(groups),
      no_bias = Some(true)
    )
  }

  private def halve(x: NDArray): NDArray =
    api.Pooling(x, kernel = Some(Shape(2, 2)), stride = Some(Shape(2, 2)))
  private def dense(x: NDArray, w: NDArray, b: NDArray): NDArray = FullyConnected(x, w, b, b.size)

  private def trainingStep(shapes: Seq[Seq[Int]], x: NDArray, labels: NDArray)(
      logits: (Seq[NDArray], NDArray) => NDArray
  ): Work = {
    val params = shapes.map(shape => Autograd.attachGrad(computed(rand(shape: _*) * 0.05))).toVector
    val adam = Optimizer.adam(learningRate = 1e-5)
    () => {
      Autograd.backward(Autograd.record(-mean(pick(log_softmax(logits(params, x)), labels))))
      adam.step(params)
      null
    }
  }

  def apply(work: String, sizes: Seq[ujson.Value]): Work = {
    val n =
      sizes.flatMap(size => size.arrOpt.fold(Seq(size))(_.toSeq)).flatMap(_.numOpt).map(_.toInt)
    work match {
      case "add"      => on(rand(n(0)), rand(n(0)))(_ + _)
      case "tiny_net" =>
        on(rand(n(0), n(0)), rand(n(0), n(0)), rand(1, n(0))) { (x, w, b) =>
          def layer(x: NDArray): NDArray = tanh(dot(x, w) + b)
          sum(layer(layer(layer(x))))
        }
      case "exp"        => on(rand(n(0)))(exp(_))
      case "add_row"    => on(rand(n(0), n(1)), rand(1, n(1)))(_ + _)
      case "total"      => on(rand(n(0), n(1)))(sum(_, n.lift(2)))
      case "argmax"     => on(rand(n: _*))(argmax(_, 1))
      case "transpose"  => on(rand(n: _*))(transpose(_))
      case "softmax"    => on(rand(n: _*))(softmax(_))
      case "layer_norm" => on(rand(n: _*), rand(n(1)), rand(n(1)))(LayerNorm(_, _, _))
      case "sort"       => on(rand(n(0)))(sort(_))
      case "topk"       => on(rand(n(0), n(1)))(api.topk(_, k = Some(n(2))))
      case "take"       => on(rand(n(0), n(1)), indices(n(2), n(0)))(take(_, _))
      case "normal"     => () => Random.normal(0, 1, Shape(n))
      case "polynomial" => on(rand(n(0)), rand(n(0)), rand(n(0)))((a, b, c) => a * 2 + b * c - 1)
      case "gelu"       =>
        on(rand(n(0)))(x => x * 0.5 * (tanh((x + x * x * x * 0.044715) * 0.7978846) + 1))
      case "black_scholes" =>
        def positive() = computed(rand(n(0)) + 2)
        on(positive(), positive(), positive()) { (spot, strike, years) =>
          val spread = sqrt(years) * 0.3
          val d1 = (log(spot / strike) + years * 0.065) / spread
          def cdf(d: NDArray) = (erf(d * 0.70710678) + 1) * 0.5
          spot * cdf(d1) - strike * exp(years * -0.02) * cdf(d1 - spread)
        }
      case "standardize" =>
        on(rand(n: _*)) { x =>
          val centred = x - sum(x, 0) / n(0)
          centred / sqrt(sum(centred * centred, 0) / n(0) + 1e-5)
        }
      case "distances" =>
        on(rand(n(0), 1, n(2)), rand(1, n(1), n(2))) { (x, c) =>
          val gap = x - c
          argmax(-sum(gap * gap, 2), 1)
        }
      case "dot" =>
        val dtype = sizes.lift(3).fold(DType.Float32)(name => DType.withName(name.str))
        on(computed(rand(n(0), n(1)).asType(dtype)), computed(rand(n(1), n(2)).asType(dtype)))(
          dot(_, _)
        )
      case "batch_dot" => on(rand(n(0), n(1), n(2)), rand(n(0), n(2), n(3)))(batch_dot(_, _))
      case "conv"      =>
        on(rand(n(0), n(1), n(2), n(2)), rand(n(3), n(1) / n(6), n(4), n(4)))(
          convolve(_, _, n(5), n(6))
        )
      case "max_pool" => on(rand(n(0), n(1), n(2), n(2)))(halve)
      case "mlp_step" =>
        val shapes = n.tail.lazyZip(n.drop(2)).flatMap((a, b) => Seq(Seq(b, a), Seq(b)))
        trainingStep(shapes, rand(n(0), n(1)), indices(n(0), n.last)) { (p, x) =>
          (2 until p.length by 2).foldLeft(dense(x, p(0), p(1)))((h, i) =>
            dense(relu(h), p(i), p(i + 1))
          )
        }
      case "cnn_step" =>
        val shapes = Seq(
          Seq(n(2), 1, 3, 3),
          Seq(n(3), n(2), 3, 3),
          Seq(10, n(3) * (n(1) / 4) * (n(1) / 4)),
          Seq(10)
        )
        trainingStep(shapes, rand(n(0), 1, n(1), n(1)), indices(n(0), 10)) { (p, x) =>
          dense(p.take(2).foldLeft(x)((h, w) => halve(relu(convolve(h, w, 1, 1)))), p(2), p(3))
        }
      case "rnn_step" =>
        trainingStep(
          Seq.fill(2)(Seq(Seq(n(2), n(2)), Seq(n(2)))).flatten,
          rand(n(0), n(2)),
          indices(n(0), n(2))
        ) { (p, x) =>
          (1 to n(1)).foldLeft(x) { (h, _) =>
            val gate = sigmoid(dense(h, p(0), p(1)) + x)
            gate * h + (1 - gate) * tanh(dense(h, p(2), p(3)))
          }
        }
      case "attention" =>
        on(rand(n: _*), rand(n(0), n(2), n(1)), rand(n: _*))((q, k, v) =>
          batch_dot(softmax(batch_dot(q, k) * math.pow(n(2), -0.5)), v)
        )
      case "logistic_descent" =>
        val start = rand(n(1), 1)
        on(rand(n: _*), rand(n.reverse: _*), rand(n(0), 1)) { (x, xt, y) =>
          (1 to 10).foldLeft(start)((w, _) => w - dot(xt, sigmoid(dot(x, w)) - y) * (0.1 / n(0)))
        }
      case "per_example_grads" =>
        val gradient =
          Transforms.grad((w: NDArray, x: NDArray) => sum(tanh(dot(tanh(dot(x, w)), w))))
        on(rand(n(1), n(1)), rand(n(0), 1, n(1)))(Transforms.vmap(gradient, Seq(None, Some(0))))
      case "hessian" =>
        val w = rand(n(0), n(0))
        on(rand(1, n(0)))(Transforms.hessian(x => sum(log(exp(dot(x, w)) + 1))))
    }
  }
}
