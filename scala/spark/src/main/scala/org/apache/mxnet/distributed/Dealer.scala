package org.apache.mxnet.distributed

import org.apache.mxnet.DType.DType
import org.apache.spark.rdd.RDD
import org.apache.spark.sql.DataFrame
import org.apache.spark.storage.StorageLevel

import scala.util.hashing.byteswap64

/**
 * Says which rows a step takes. In each epoch every partition is shuffled, and then all their rows
 * are dealt to its steps in turn, like cards. So batches differ by one row at most, each partition
 * gives its share, and a task that is run again gets the same rows.
 */
private[distributed] final class Dealer private (
    columns: Seq[Column],
    sizes: Array[Int],
    fingerprints: Array[Int],
    batchSize: Int,
    seed: Long
) extends Serializable {
  private val starts: Array[Long] = sizes.scanLeft(0L)(_ + _)
  private val stepsInEpoch: Long = Math.ceilDiv(starts.last, batchSize)

  /** The number of rows in a step, over all partitions. */
  def rows(step: Int): Long = Math.ceilDiv(starts.last - step % stepsInEpoch, stepsInEpoch)

  /** A seed for a partition's random numbers in a step. */
  def seedFor(partition: Int, step: Int): Long = mixed(partition, ~step.toLong)

  /** A partition's rows in a step. */
  def hand(shard: Shard, partition: Int, step: Int): Seq[Array[Byte]] = {
    if (shard.fingerprint != fingerprints(partition))
      refuse(
        "fit",
        s"partition $partition had other rows when Spark computed it again. " +
          "Save the DataFrame, and train on what you load."
      )
    val order = shard.shuffled(mixed(partition, step / stepsInEpoch))
    val first = Math.floorMod(step - starts(partition), stepsInEpoch)
    (first until order.length.toLong by stepsInEpoch).map(row => order(row.toInt))
  }

  def batch(rows: Seq[Array[Byte]]): Batch =
    columns
      .zip(columns.scanLeft(0)(_ + _.width))
      .map { case (column, offset) => column.name -> column.stack(rows, offset) }
      .toMap

  private def mixed(partition: Int, time: Long): Long =
    byteswap64(byteswap64(byteswap64(seed) + partition) + time)
}

private[distributed] object Dealer {

  /** Keeps the partitions of `data` cached while `use` runs. */
  def caching[A](data: DataFrame, dtype: DType, batchSize: Int, seed: Long)(
      use: (RDD[Shard], Dealer) => A
  ): A = {
    val columns = data.columns.toSeq.map(Column("fit", data.schema, data.rdd, _, dtype, None))
    val shards = data.rdd.mapPartitions { rows =>
      Iterator(Shard(rows.map { row =>
        columns.flatMap(_.fault(row)).foreach(refuse("fit", _))
        Column.encode(columns, row)
      }))
    }
    shards.setName("Magnetite's training rows").persist(StorageLevel.MEMORY_AND_DISK)
    try {
      val (sizes, fingerprints) =
        shards.map(shard => (shard.size, shard.fingerprint)).collect().unzip
      if (sizes.forall(_ == 0)) refuse("fit", "the DataFrame has no rows")
      use(shards, new Dealer(columns, sizes, fingerprints, batchSize, seed))
    } finally if (!shards.context.isStopped) shards.unpersist()
  }
}
