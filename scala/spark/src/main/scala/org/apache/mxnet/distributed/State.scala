package org.apache.mxnet.distributed

import org.apache.mxnet.{NDArray, Optimizer}

/** The arrays that training changes. `optimizer` is empty where a step does not need it. */
private[distributed] final case class State(
    trained: Vector[NDArray],
    statistics: Vector[NDArray],
    optimizer: Map[String, NDArray] = Map.empty
) {
  def including(source: Optimizer): State = copy(optimizer = source.state)

  /** Writes `other` to these arrays and to `target`. */
  def become(other: State, target: Optimizer): Unit = {
    target.restore(other.optimizer)
    trained.lazyZip(other.trained).foreach(_.set(_))
    statistics.lazyZip(other.statistics).foreach(_.set(_))
  }
}
