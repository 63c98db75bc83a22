package org.apache.mxnet

import org.magnetite

import java.util.function.LongToDoubleFunction
import scala.jdk.CollectionConverters._
import scala.language.implicitConversions

/** Updates parameters in place. They are an array, or any structure that [[Transforms]] takes. */
final class Optimizer private[mxnet] (private[mxnet] val underlying: magnetite.Optimizer) {

  /** Uses the attached gradients. State is kept by position in `params`. */
  def step[A](params: A): Unit = underlying.step(Tree.arrays(params), null)

  def step[A](params: A, grads: A): Unit =
    underlying.step(Tree.arrays(params), Tree.alongside("step!", params, grads))

  /** A copy of the step count and the running averages, which `NDArray.save` takes. */
  def state: Map[String, NDArray] = Call.wrapped(underlying.state())

  /** Takes on the `state` of an optimizer of the same kind. */
  def restore(state: Map[String, NDArray]): Unit = underlying.restore(state.asJava)
}

/**
 * `wd` adds that times the parameter to its gradient. `rescaleGrad` multiplies each gradient first,
 * and a positive `clipGradient` then limits its elements. With `lazyUpdate`, a row-sparse gradient
 * leaves its other rows alone.
 */
object Optimizer {

  /** A learning rate: a number, or a function of the number of steps taken so far. */
  final class Rate private (private[Optimizer] val value: Either[Double, LongToDoubleFunction])

  object Rate {
    implicit def constant(rate: Double): Rate = new Rate(Left(rate))
    implicit def single(rate: Float): Rate = constant(rate.toDouble)
    implicit def schedule(rate: Long => Double): Rate = new Rate(Right(rate(_)))
  }

  /** Gradient descent. */
  def sgd(
      learningRate: Rate = 0.01,
      momentum: Double = 0,
      wd: Double = 0,
      rescaleGrad: Double = 1,
      clipGradient: Double = 0,
      lazyUpdate: Boolean = true
  ): Optimizer =
    create("sgd", learningRate, wd, rescaleGrad, clipGradient, lazyUpdate, "momentum" -> momentum)

  /** Gradient descent with Nesterov's momentum. */
  def nag(
      learningRate: Rate = 0.01,
      momentum: Double = 0.9,
      wd: Double = 0,
      rescaleGrad: Double = 1,
      clipGradient: Double = 0,
      lazyUpdate: Boolean = true
  ): Optimizer =
    create("nag", learningRate, wd, rescaleGrad, clipGradient, lazyUpdate, "momentum" -> momentum)

  /** Adam, with bias correction. */
  def adam(
      learningRate: Rate = 0.001,
      beta1: Double = 0.9,
      beta2: Double = 0.999,
      epsilon: Double = 1e-8,
      wd: Double = 0,
      rescaleGrad: Double = 1,
      clipGradient: Double = 0,
      lazyUpdate: Boolean = true
  ): Optimizer =
    create(
      "adam",
      learningRate,
      wd,
      rescaleGrad,
      clipGradient,
      lazyUpdate,
      "beta1" -> beta1,
      "beta2" -> beta2,
      "epsilon" -> epsilon
    )

  /** `adam`, but each step shrinks the parameter by the rate times `wd`. */
  def adamw(
      learningRate: Rate = 0.001,
      beta1: Double = 0.9,
      beta2: Double = 0.999,
      epsilon: Double = 1e-8,
      wd: Double = 0.01,
      rescaleGrad: Double = 1,
      clipGradient: Double = 0,
      lazyUpdate: Boolean = true
  ): Optimizer =
    create(
      "adamw",
      learningRate,
      wd,
      rescaleGrad,
      clipGradient,
      lazyUpdate,
      "beta1" -> beta1,
      "beta2" -> beta2,
      "epsilon" -> epsilon
    )

  /** Divides the gradient by the root of its running mean square, or if `centered` of its variance. */
  def rmsProp(
      learningRate: Rate = 0.001,
      rho: Double = 0.9,
      momentum: Double = 0,
      epsilon: Double = 1e-8,
      centered: Boolean = false,
      wd: Double = 0,
      rescaleGrad: Double = 1,
      clipGradient: Double = 0,
      lazyUpdate: Boolean = true
  ): Optimizer =
    create(
      "rms-prop",
      learningRate,
      wd,
      rescaleGrad,
      clipGradient,
      lazyUpdate,
      "rho" -> rho,
      "momentum" -> momentum,
      "epsilon" -> epsilon,
      "centered" -> centered
    )

  /** Divides the gradient by the root of the sum of its squares so far. */
  def adaGrad(
      learningRate: Rate = 0.01,
      epsilon: Double = 1e-7,
      wd: Double = 0,
      rescaleGrad: Double = 1,
      clipGradient: Double = 0,
      lazyUpdate: Boolean = true
  ): Optimizer =
    create(
      "ada-grad",
      learningRate,
      wd,
      rescaleGrad,
      clipGradient,
      lazyUpdate,
      "epsilon" -> epsilon
    )

  /** AdaDelta. */
  def adaDelta(
      learningRate: Rate = 1.0,
      rho: Double = 0.9,
      epsilon: Double = 1e-5,
      wd: Double = 0,
      rescaleGrad: Double = 1,
      clipGradient: Double = 0,
      lazyUpdate: Boolean = true
  ): Optimizer =
    create(
      "ada-delta",
      learningRate,
      wd,
      rescaleGrad,
      clipGradient,
      lazyUpdate,
      "rho" -> rho,
      "epsilon" -> epsilon
    )

  /** Sets the gradients attached to `params` to zeros. */
  def zeroGrad[A](params: A): Unit = Tree.arrays(params).forEach(magnetite.Autograd.zeroGradient(_))

  private def create(
      rule: String,
      rate: Rate,
      wd: Double,
      rescale: Double,
      clip: Double,
      isLazy: Boolean,
      own: (String, Any)*
  ): Optimizer = {
    val shared = Map[String, Any](
      "wd" -> wd,
      "rescale_grad" -> rescale,
      "clip_gradient" -> clip,
      "lazy_update" -> isLazy
    )
    val options = shared ++ own ++ rate.value.left.toOption.map("learning_rate" -> _)
    new Optimizer(new magnetite.Optimizer(rule, options.asJava, rate.value.toOption.orNull))
  }
}
