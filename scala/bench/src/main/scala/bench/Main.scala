package bench

import org.apache.mxnet._

import scala.io.Source

/** Times our side as bench.main does in Clojure: its argument is the seconds of a turn. */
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
    var last: (String, () => NDArray) = ("", null)
    Source.stdin.getLines().foreach { line =>
      val row = ujson.read(line)
      if (line != last._1) last = (line, Workloads(row("work").str, row("sizes").arr.toSeq))
      println(medianSeconds(last._2, args(0).toDouble))
    }
  }
}
