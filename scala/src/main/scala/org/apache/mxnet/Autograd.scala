package org.apache.mxnet

import org.magnetite
import org.magnetite.ThreadState

/** The tape: attach a gradient to an array, record a computation, and go backward through it. */
object Autograd {

  /** Runs `body` in training mode, recording what it computes from arrays with attached gradients. */
  def record[A](body: => A): A = Call.withState(ThreadState.record())(body)

  /** Runs `body` in prediction mode, without recording. */
  def pause[A](body: => A): A = Call.withState(ThreadState.pause())(body)
  def trainMode[A](body: => A): A = Call.withState(ThreadState.setTraining(true))(body)
  def predictMode[A](body: => A): A = Call.withState(ThreadState.setTraining(false))(body)
  def isRecording: Boolean = ThreadState.isRecording()
  def isTraining: Boolean = ThreadState.isTraining()

  /** Gives `x` a gradient of zeros, which each backward pass overwrites, or with `"add"` adds to. */
  def attachGrad(x: NDArray, req: String = "write"): NDArray = {
    if (req != "write" && req != "add")
      throw new MXNetError(s"attach-grad: req must be write or add, not $req")
    magnetite.Autograd.attachGradient(x.underlying, req == "add")
    x
  }

  /** A new reference to the array that each backward pass updates. */
  def grad(x: NDArray): NDArray = NDArray(magnetite.Autograd.gradient(x.underlying))
  def zeroGrad(x: NDArray): Unit = magnetite.Autograd.zeroGradient(x.underlying)

  /** A copy with no history: no gradient flows back through it. */
  def detach(x: NDArray): NDArray = NDArray(magnetite.Autograd.detach(x.underlying))

  /**
   * Has each backward pass call `hook` with the gradient of `x`. An array that it returns replaces
   * that gradient. The result removes the hook.
   */
  def registerHook(x: NDArray, hook: NDArray => Any): () => Unit = {
    val remover =
      magnetite.Autograd.registerHook(x.underlying, (gradient: Core) => hook(NDArray(gradient)))
    () => remover.run()
  }

  /**
   * Updates the gradients of the arrays that `output` was computed from. The cotangent is ones by
   * default. With `createGraph` the pass is itself recorded, and the graph is kept.
   */
  def backward(
      output: ArrayLike,
      cotangent: ArrayLike = null,
      retainGraph: Boolean = false,
      createGraph: Boolean = false
  ): Unit =
    backward(Seq(output), Option(cotangent).toSeq, retainGraph, createGraph)

  def backward(outputs: Seq[ArrayLike]): Unit = backward(outputs, Nil)
  def backward(outputs: Seq[ArrayLike], cotangents: Seq[ArrayLike]): Unit =
    backward(outputs, cotangents, false, false)
  def backward(
      outputs: Seq[ArrayLike],
      cotangents: Seq[ArrayLike],
      retainGraph: Boolean,
      createGraph: Boolean
  ): Unit =
    magnetite.Autograd.backward(
      Call.unwrapped(outputs),
      Call.unwrapped(cotangents),
      retainGraph || createGraph,
      createGraph
    )
}
