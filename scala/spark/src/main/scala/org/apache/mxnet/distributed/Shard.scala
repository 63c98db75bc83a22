package org.apache.mxnet.distributed

import java.util.Arrays
import scala.util.Random

/** One partition's encoded rows. They are on the JVM's heap, where Spark can weigh and spill them. */
private[distributed] final class Shard private (rows: Array[Array[Byte]]) extends Serializable {
  val size: Int = rows.length
  val fingerprint: Int = Arrays.deepHashCode(rows.asInstanceOf[Array[AnyRef]])

  @transient @volatile private var last: (Long, IndexedSeq[Array[Byte]]) = _

  /** The rows in the order that a seed gives, which is kept for the rest of the epoch. */
  def shuffled(seed: Long): IndexedSeq[Array[Byte]] =
    Option(last).collect { case (`seed`, order) => order }.getOrElse {
      val order = new Random(seed).shuffle(rows.toVector)
      last = (seed, order)
      order
    }
}

private[distributed] object Shard {

  /** Sorted, since a partition that Spark computes again may have its rows in another order. */
  def apply(rows: Iterator[Array[Byte]]): Shard =
    new Shard(rows.toArray.sorted[Array[Byte]](Arrays.compare(_, _)))
}
