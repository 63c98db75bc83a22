package org.apache.mxnet.distributed

import org.apache.mxnet._
import org.apache.spark.broadcast.Broadcast
import org.apache.spark.rdd.RDD

/** A round is one Spark job. Its tasks keep nothing, so Spark may run any of them again. */
private[distributed] final class Rounds[P](
    @transient private val shards: RDD[Shard],
    dealer: Dealer,
    objective: Broadcast[OncePerExecutor[Objective[P]]]
) extends Serializable {

  /** A step, and a partition's rows in it, which are not none. */
  private type Hand = (Int, Seq[Array[Byte]])

  /** Takes one step by the average gradient, and returns the loss before it. */
  def synchronous(step: Int, state: State, optimizer: Optimizer): Double = {
    val (loss, average) = averaged(step to step, state) { (own, partition, hands) =>
      val (loss, gradients) = differentiate(own, partition, hands.head)
      (Seq(loss), own.copy(trained = gradients))
    }
    val gradients = average.trained.lazyZip(state.trained).map { (gradient, parameter) =>
      if (gradient.dtype == parameter.dtype) gradient else gradient.asType(parameter.dtype)
    }
    optimizer.step(state.trained, gradients)
    state.statistics.lazyZip(average.statistics).foreach(_.set(_))
    loss
  }

  /** Has each partition take the steps alone, and averages the outcomes. Returns the mean loss. */
  def local(steps: Range, state: State, optimizer: Optimizer): Double = {
    val start = state.including(optimizer)
    val taken = start.optimizer("steps").toFloat64Scalar.toLong
    val recipe = optimizer.underlying.recipe(taken, taken + steps.length)
    val (loss, average) = averaged(steps, start) { (own, partition, hands) =>
      val ownOptimizer = new Optimizer(recipe.create())
      ownOptimizer.restore(own.optimizer)
      val losses = hands.map { hand =>
        scoped {
          val (loss, gradients) = differentiate(own, partition, hand)
          ownOptimizer.step(own.trained, gradients)
          loss
        }
      }
      (losses, own.including(ownOptimizer))
    }
    // A small partition sits some steps out, so the average count may fall short.
    average.optimizer("steps").set(taken + steps.length)
    state.become(average, optimizer)
    loss
  }

  private def differentiate(own: State, partition: Int, hand: Hand): (Double, Vector[NDArray]) = {
    val (step, rows) = hand
    Random.seed(dealer.seedFor(partition, step))
    objective.value.get.differentiate(own, dealer.batch(rows))
  }

  /** `work` has its own copy of `start`, and gives a loss for each hand and a state. */
  private def averaged(steps: Range, start: State)(
      work: (State, Int, Seq[Hand]) => (Seq[Double], State)
  ): (Double, State) = {
    val sent = shards.context.broadcast(Wire.write(start))
    val allRows = steps.map(dealer.rows).sum.toDouble
    val terms = shards.mapPartitionsWithIndex { (partition, only) =>
      // Reading to its end releases Spark's lock on the cached block.
      val shard = only.toList.head
      val hands =
        steps.map(step => (step, dealer.hand(shard, partition, step))).filter(_._2.nonEmpty)
      Option
        .when(hands.nonEmpty)(scoped {
          Cores.follow()
          val (losses, outcome) = work(Wire.readScoped[State](sent.value), partition, hands)
          val rows = hands.map(_._2.length)
          val loss = losses.lazyZip(rows).map(_ * _).sum / rows.sum
          Average.term((NDArray.full(Shape(1), loss), outcome), rows.sum / allRows)
        })
        .iterator
    }
    val (average, outcome) =
      try Average[(NDArray, State)](terms)
      finally if (!shards.context.isStopped) sent.destroy()
    val loss = average.toFloat64Scalar
    if (!loss.isFinite)
      refuse(
        "fit",
        s"the loss became $loss. The parameters are as they were after ${steps.head} steps."
      )
    (loss, outcome)
  }
}
