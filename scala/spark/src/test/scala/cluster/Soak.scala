package cluster

import org.apache.mxnet.Optimizer
import org.apache.mxnet.distributed.{Progress, Training}
import user.Loopback

import java.nio.file.{Files, Path}
import scala.collection.mutable
import scala.util.control.Breaks.{break, breakable}

/**
 * One long training run, with checkpoints. Every 200 steps it also predicts, and trains another
 * network with local steps. It prints each JVM's memory once a minute.
 */
object Soak {
  private val WarmMinutes: Int = 3

  private final case class Memory(resident: Long, heap: Long) {
    override def toString: String = s"$resident MB resident, $heap MB live on the heap"
  }

  private val readings: mutable.Map[Int, Memory] = mutable.Map.empty

  /** Several tasks may ask one executor. */
  private def memory(minute: Int): Memory = readings.getOrElseUpdate(minute, read())

  /** The peak since the last reading. The heap is all resident from the start. */
  private def read(): Memory = {
    val status = Files.readString(Path.of("/proc/self/status"))
    Files.writeString(Path.of("/proc/self/clear_refs"), "5")
    System.gc()
    Memory(
      """VmHWM:\s*(\d+)""".r.findFirstMatchIn(status).get.group(1).toLong >> 10,
      (Runtime.getRuntime.totalMemory - Runtime.getRuntime.freeMemory) >> 20
    )
  }

  /** Takes the minutes, and a folder for checkpoints. */
  def main(args: Array[String]): Unit = {
    val spark = Loopback.session()
    val data = Fashion.load(spark, "t10k")
    val net = Fashion.initial()
    val minutes = mutable.Buffer.empty[Seq[Memory]]

    def watch(progress: Progress): Unit = {
      if (progress.step % 200 == 0) {
        Fashion.accuracy(Fashion.predict(net, data))
        Training(200, 256, localSteps = 10, progress = _ => ())
          .fit(data, Fashion.initial(), Optimizer.adam())(Fashion.loss)
      }
      if (progress.seconds >= 60 * (minutes.length + 1)) {
        val minute = minutes.length
        minutes += memory(minute) +: Executors
          .each(spark)(memory(minute))
          .toSeq
          .sortBy(_._1)
          .map(_._2)
        println(s"minute ${minutes.length}, step ${progress.step}: ${minutes.last.mkString("; ")}")
        if (minutes.length == args(0).toInt) break()
      }
    }
    breakable {
      Training(Int.MaxValue, 256, checkpoints = Some(args(1)), progress = watch)
        .fit(data, net, Optimizer.adam())(Fashion.loss)
    }
    spark.stop()

    for (jvm <- minutes.transpose) {
      val (early, late) = jvm.map(_.resident).splitAt(WarmMinutes)
      require(late.forall(_ <= 1.1 * early.max), s"the resident size grew: $early, then $late")
    }
  }
}
