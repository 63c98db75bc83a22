package org.apache.mxnet.distributed

import org.apache.mxnet.{Call, DType, NDArray, Tree}
import org.apache.spark.rdd.RDD
import org.apache.spark.{HashPartitioner, TaskContext}

/**
 * Averages trees of arrays over partitions. Spark's `treeAggregate` adds in the order of arrival,
 * which would make the rounding depend on timing. This adds in the order of the partitions.
 */
private[distributed] object Average {

  /** Up to so many partitions answer the driver directly. */
  private val Direct: Int = 16

  /** One partition's term. The weights of all of them add up to 1. */
  def term[A](tree: A, weight: Double): Array[Byte] =
    Wire.write(withArrays(tree, arraysOf(tree).map(widened(_) * weight)))

  /** Each partition has one term or none. The result belongs to the thread's scope. */
  def apply[A](terms: RDD[Array[Byte]]): A = {
    val few = if (terms.getNumPartitions <= Direct) terms else partialSums[A](terms)
    // `collect` has Spark parse two of its own largest classes, in every job.
    val fetch = (_: TaskContext, term: Iterator[Array[Byte]]) => term.toArray
    try sum[A](few.context.runJob(few, fetch).iterator.flatten).get
    finally few.cleanShuffleDependencies()
  }

  private def partialSums[A](terms: RDD[Array[Byte]]): RDD[Array[Byte]] =
    terms
      .mapPartitionsWithIndex((partition, term) => term.map(partition -> _))
      .repartitionAndSortWithinPartitions(
        new HashPartitioner(math.sqrt(terms.getNumPartitions.toDouble).ceil.toInt)
      )
      .mapPartitions { group =>
        Cores.follow()
        scoped(sum[A](group.map(_._2)).map(Wire.write(_))).iterator
      }

  private def sum[A](terms: Iterator[Array[Byte]]): Option[A] =
    terms.map(Wire.readScoped[A]).reduceOption { (total, term) =>
      val (left, right) = (arraysOf(total), Call.wrapped(Tree.alongside("fit", total, term)))
      try withArrays(total, left.lazyZip(right).map(_ + _))
      finally (left ++ right).foreach(_.dispose())
    }

  /** A small share of a half float would vanish. */
  private def widened(x: NDArray): NDArray =
    if (x.dtype == DType.Float16 || x.dtype == DType.BFloat16) x.asType(DType.Float32) else x
}
