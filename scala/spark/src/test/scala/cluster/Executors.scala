package cluster

import org.apache.spark.sql.SparkSession

object Executors {

  /** What `ask` gives in each of the two executors, by process id. */
  def each[A](spark: SparkSession)(ask: => A): Map[Long, A] =
    Iterator
      .continually(
        spark.sparkContext
          .range(0, 8, numSlices = 8)
          .map(_ => ProcessHandle.current.pid -> ask)
          .collect()
          .toMap
      )
      .take(1000)
      .find(_.size == 2)
      .getOrElse(sys.error("the cluster does not have two executors"))
}
