package bench

import org.apache.mxnet._

import java.io.File
import java.lang.management.ManagementFactory

/** Times our side as bench.main does in Clojure: `SIZES SECONDS [NAME...]` prints JSON of seconds a call. */
object Main {
  private def secondsACall(call: () => NDArray, calls: Long): Double = {
    val start = System.nanoTime()
    var done = 0L
    while (done < calls) {
      ResourceScope.using() {
        val result = call()
        if (result != null) result.waitToRead()
      }
      done += 1
    }
    (System.nanoTime() - start) / 1e9 / calls
  }

  /** The median over nine batches. Warm-ups as long as those repeat while the JVM is still compiling. */
  private def medianSeconds(call: () => NDArray, budget: Double): Double = {
    def compiled = ManagementFactory.getCompilationMXBean.getTotalCompilationTime / 1e3
    var estimate = budget
    (0 to 5).find { _ =>
      val (before, deadline) = (compiled, System.nanoTime() + (1e9 * budget).toLong)
      while (System.nanoTime() < deadline)
        estimate = secondsACall(call, (budget / 20 / estimate).toLong.max(1))
      compiled - before <= budget / 10
    }: Unit
    Seq.fill(9)(secondsACall(call, (budget / 12 / estimate).toLong.max(1))).sorted.apply(4)
  }

  def main(args: Array[String]): Unit = {
    val rows =
      ujson.read(new File(args(0))).obj.filter(row => args.length == 2 || args.contains(row._1))
    val times = rows.toSeq.map { case (name, row) =>
      name -> ujson.Num(
        medianSeconds(Workloads(row("work").str, row("sizes").arr.toSeq), args(1).toDouble)
      )
    }
    println(ujson.Obj.from(times))
  }
}
