package org.apache.mxnet.distributed

import org.apache.mxnet.DType.DType
import org.apache.mxnet._
import org.apache.spark.sql.DataFrame

/**
 * Synchronous data-parallel training on the rows of a DataFrame.
 *
 * @param steps
 *   the optimizer's steps in all, with those that a checkpoint has already taken
 * @param batchSize
 *   the most rows in a step, over all partitions
 * @param localSteps
 *   if above 1, each partition takes so many steps alone, and then their outcomes are averaged
 * @param seed
 *   for the order of the rows, and for the random numbers that the loss draws
 * @param dtype
 *   what floats, doubles and vectors become. Longs become int64, and other integers int32
 * @param checkpoints
 *   a folder, on any file system that Spark reaches, to save to and to resume from
 * @param checkpointEvery
 *   the steps between checkpoints. The last step has one too
 * @param progress
 *   called on the driver after each average, when the parameters are up to date
 */
final case class Training(
    steps: Int,
    batchSize: Int = 1024,
    localSteps: Int = 1,
    seed: Long = 0,
    dtype: DType = DType.Float32,
    checkpoints: Option[String] = None,
    checkpointEvery: Int = 100,
    progress: Progress => Unit = Progress.printer()
) {
  requirePositive(
    "fit",
    "the number of steps" -> steps,
    "the batch size" -> batchSize,
    "the number of local steps" -> localSteps,
    "the steps between checkpoints" -> checkpointEvery
  )

  /**
   * Updates `params` and `optimizer` in place, and returns `params`: an array, or any structure that
   * `Transforms` takes. `loss` runs in training mode, and gives the mean over its batch's rows.
   *
   * `statistics` are those arrays of `params` that the loss writes to, as batch norm does. They are
   * averaged, and not differentiated.
   */
  def fit[P](data: DataFrame, params: P, optimizer: Optimizer, statistics: Seq[NDArray] = Nil)(
      loss: (P, Batch) => ArrayLike
  ): P = {
    val context = data.sparkSession.sparkContext
    val (objective, state) = Objective(params, statistics, loss)
    val folder = checkpoints.map(new Checkpoints(_, context.hadoopConfiguration))
    val shared = OncePerExecutor(context, () => objective)
    try {
      val taken = folder.fold(0)(_.restore(state, optimizer, steps))
      if (taken < steps) Dealer.caching(data, dtype, batchSize, seed) { (shards, dealer) =>
        run(new Rounds(shards, dealer, shared), taken, state, optimizer, folder)
      }
    } finally if (!context.isStopped) shared.destroy()
    params
  }

  /** Brings to the driver the batch of each step that `fit` would take, in turn. */
  def foreachBatch(data: DataFrame)(use: Batch => Unit): Unit =
    Dealer.caching(data, dtype, batchSize, seed) { (shards, dealer) =>
      for (step <- 0 until steps) {
        val rows =
          shards.mapPartitionsWithIndex((index, only) => only.flatMap(dealer.hand(_, index, step)))
        use(dealer.batch(rows.collect().toSeq))
      }
    }

  private def run(
      rounds: Rounds[_],
      taken: Int,
      state: State,
      optimizer: Optimizer,
      folder: Option[Checkpoints]
  ): Unit = {
    val began = System.nanoTime
    for (first <- taken until steps by localSteps) {
      val end = first + localSteps.min(steps - first)
      val loss = scoped {
        if (localSteps == 1) rounds.synchronous(first, state, optimizer)
        else rounds.local(first until end, state, optimizer)
      }
      if (end == steps || end / checkpointEvery > first / checkpointEvery)
        scoped(folder.foreach(_.save(end, state.including(optimizer))))
      progress(Progress(end, steps, loss, (System.nanoTime - began) / 1e9))
    }
  }
}
