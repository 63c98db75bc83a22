package org.apache.mxnet

/** Random arrays. Without a seed, each process has a stream of its own. */
object Random {

  /** Restarts the stream. One seed gives the same numbers whatever the thread count. */
  def seed(seedState: Long): Unit = org.magnetite.Operator.seed(seedState)

  /** Numbers from `low` up to, but not including, `high`: in `shape`, or into `out`. */
  def uniform(
      low: Double,
      high: Double,
      shape: Shape = null,
      ctx: Context = null,
      out: NDArray = null
  ): NDArray =
    Call.one("_random_uniform", low, high, shape, ctx, "out", out)

  /** Normal numbers with mean `loc` and standard deviation `scale`. */
  def normal(
      loc: Double,
      scale: Double,
      shape: Shape = null,
      ctx: Context = null,
      out: NDArray = null
  ): NDArray =
    Call.one("_random_normal", loc, scale, shape, ctx, "out", out)
}
