/** The checks and measurements that scripts/spark-check submits to its cluster. */
package object cluster {

  /** What `body` gives, and the seconds that it took. */
  def timed[A](body: => A): (A, Double) = {
    val began = System.nanoTime
    (body, (System.nanoTime - began) / 1e9)
  }
}
