package org.apache.mxnet.distributed

/** After `step` of `steps`: the mean loss of the last round, and the seconds since the first began. */
final case class Progress(step: Int, steps: Int, loss: Double, seconds: Double) {
  override def toString: String = f"step $step of $steps, loss $loss%.4g, $seconds%.1f s"
}

object Progress {

  /** Prints the first report, the last, and one every five seconds, to the standard error. */
  def printer(): Progress => Unit = {
    var printedAt = Double.NegativeInfinity
    progress =>
      if ((progress.seconds - printedAt).abs >= 5 || progress.step == progress.steps) {
        printedAt = progress.seconds
        Console.err.println(progress)
      }
  }
}
