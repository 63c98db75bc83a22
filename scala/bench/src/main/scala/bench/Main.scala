package bench

import org.apache.mxnet._

import java.io.File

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

  /** The median over nine batches. The warm-up is as long as they are, since the JVM compiles in it. */
  private def medianSeconds(call: () => NDArray, budget: Double): Double = {
    val deadline = System.nanoTime() + (1e9 * budget).toLong
    var estimate = secondsACall(call, 1)
    while (System.nanoTime() < deadline)
      estimate = secondsACall(call, (budget / 20 / estimate).toLong.max(1))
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
