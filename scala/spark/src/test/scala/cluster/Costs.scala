package cluster

import org.apache.mxnet._
import org.apache.mxnet.distributed.{Registrator, Training}
import org.apache.spark.SparkConf
import org.apache.spark.serializer.{JavaSerializer, KryoSerializer}
import org.apache.spark.sql.SparkSession
import user.Loopback

import scala.collection.mutable

/** Measures what a round costs, and prints the model of docs/spark.md. */
object Costs {
  private val FloatsInMegabyte: Int = 250000

  private def median(values: Seq[Double]): Double = values.sorted.apply(values.length / 2)

  /** The median seconds of a round that computes next to nothing, and the driver's CPU seconds. */
  private def round(
      spark: SparkSession,
      partitions: Int,
      floats: Int,
      steps: Int
  ): (Double, Double) = {
    val marks = mutable.Buffer.empty[(Double, Double)]
    def cpu: Double = ProcessHandle.current.info.totalCpuDuration.get.toNanos / 1e9
    Training(steps, progress = at => marks += at.seconds -> cpu).fit(
      spark.range(0, partitions, 1, partitions).toDF(),
      Random.normal(0, 1, Shape(floats)),
      Optimizer.sgd()
    )((w, _) => NDArray.sum(w * w))
    val (clock, used) = marks.drop(steps / 2).toSeq.unzip
    (median(clock.tail.lazyZip(clock).map(_ - _)), (used.last - used.head) / (used.length - 1))
  }

  /** Writing and reading 32 MB, as a multiple of the time that an array of bytes takes. */
  private def serialization(): Unit = {
    val conf = new SparkConf().set("spark.kryo.registrator", classOf[Registrator].getName)
    val array = Random.normal(0, 1, Shape(32 * FloatsInMegabyte))
    val bytes = array.internal.getRaw
    def seconds(body: => Any): Double = median(Seq.fill(21)(timed(body)._2))
    for (serializer <- Seq(new JavaSerializer(conf), new KryoSerializer(conf))) {
      val wire = serializer.newInstance()
      val ours = seconds(wire.deserialize[NDArray](wire.serialize(array)).dispose())
      val plain = seconds(wire.deserialize[Array[Byte]](wire.serialize(bytes)))
      println(
        f"${serializer.getClass.getSimpleName}: ${1e3 * ours}%.1f ms, ${ours / plain}%.1f times " +
          f"a byte array's and ${ours / seconds(bytes.clone())}%.1f times one copy's"
      )
    }
  }

  def main(args: Array[String]): Unit = {
    val spark = Loopback.session()
    Executors.each(spark)(())
    val (stage, few) = round(spark, 2, 1, 1000)
    val task = (round(spark, 256, 1, 16)._2 - few) / (tasks(256) - tasks(2))
    val hop = (round(spark, 2, 10 * FloatsInMegabyte, 40)._1 - stage) / (10 * hops(2))
    def overhead(executors: Int, megabytes: Double): Double =
      stage * (if (executors > 16) 2 else 1) + task * (tasks(
        executors
      ) - 2) + hop * megabytes * hops(executors)
    val check = round(spark, 2, 40 * FloatsInMegabyte, 16)._1
    spark.stop()

    println(
      f"a stage ${1e3 * stage}%.1f ms, a task ${1e3 * task}%.2f ms, a hop ${1e3 * hop}%.2f ms a MB"
    )
    println(
      f"a round of 40 MB on two executors: ${overhead(2, 40)}%.2f s predicted, $check%.2f s measured"
    )
    for (megabytes <- Seq(0.4, 10, 100); executors <- Seq(10, 100, 1000)) {
      val seconds = overhead(executors, megabytes)
      val speedUps = Seq(1, 10).map(work => f"${executors * work / (work + seconds)}%.1f")
      println(
        f"$megabytes MB, $executors executors: $seconds%.2f s, speed-ups ${speedUps.mkString(" and ")}"
      )
    }
    serialization()
  }

  private def groups(executors: Int): Int =
    if (executors > 16) math.sqrt(executors).ceil.toInt else 0
  private def tasks(executors: Int): Int = executors + groups(executors)

  /** Transfers of the parameters that follow one another: the broadcast's doublings, and the sums. */
  private def hops(executors: Int): Double =
    (math.log(executors) / math.log(2)).ceil + (if (executors > 16) 2 * groups(executors)
                                                else executors)
}
