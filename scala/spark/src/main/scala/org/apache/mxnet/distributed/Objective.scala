package org.apache.mxnet.distributed

import org.apache.mxnet._

/**
 * The user's loss, as a function of a [[State]]. In place of each parameter, `numbered` has its
 * position among the state's arrays: a hash map may arrive at an executor in another order.
 */
private[distributed] final class Objective[P] private (numbered: P, loss: (P, Batch) => ArrayLike)
    extends Serializable {
  @transient private lazy val positions: Vector[Int] =
    arraysOf(numbered).map(_.toFloat64Scalar.toInt)

  /** The loss, and its gradient by the trained arrays. It may write to the statistics. */
  def differentiate(state: State, batch: Batch): (Double, Vector[NDArray]) = {
    val (value, gradients) = Autograd.trainMode {
      Transforms.valueAndGrad { (trained: Vector[NDArray]) =>
        loss(withArrays(numbered, positions.map(trained ++ state.statistics)), batch)
      }(state.trained)
    }
    (value.toFloat64Array.head, gradients)
  }
}

private[distributed] object Objective {

  /** The state has the very arrays of `params`. */
  def apply[P](
      params: P,
      statistics: Seq[NDArray],
      loss: (P, Batch) => ArrayLike
  ): (Objective[P], State) = {
    val arrays = arraysOf(params)
    def among(others: Seq[NDArray])(x: NDArray): Boolean =
      others.exists(_.underlying eq x.underlying)
    for (stray <- statistics.find(!among(arrays)(_)))
      refuse(
        "fit",
        s"a statistic of shape ${stray.shape} is not one of the arrays in the parameters"
      )
    val (kept, trained) =
      arrays.indices.toVector.partition(index => among(statistics)(arrays(index)))
    if (trained.isEmpty) refuse("fit", "the parameters hold no array to train")
    val positions = (trained ++ kept).zipWithIndex.sorted.map(_._2.toDouble)
    val numbered = withArrays(params, positions.map(NDArray.full(Shape(1), _)))
    (new Objective(numbered, loss), State(trained.map(arrays), kept.map(arrays)))
  }
}
