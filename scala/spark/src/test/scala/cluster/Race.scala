package cluster

import dev.ludovic.netlib.blas.BLAS
import org.apache.mxnet.Optimizer
import org.apache.mxnet.distributed.Training
import org.apache.spark.ml.classification.MultilayerPerceptronClassifier
import user.Loopback

/** Times training on Fashion-MNIST against MLlib, from the same cached DataFrame. */
object Race {
  private final case class Run(name: String, accuracy: Double, seconds: Double)

  private def reported(name: String, accuracy: Double, seconds: Double): Run = {
    println(f"$name: ${100 * accuracy}%.2f%% in $seconds%.1f s")
    Run(name, accuracy, seconds)
  }

  def main(args: Array[String]): Unit = {
    val spark = Loopback.session()
    val (training, test) = (Fashion.load(spark, "train"), Fashion.load(spark, "t10k"))

    def ours(steps: Int, batchSize: Int, localSteps: Int, rate: Double): Run = {
      val adam = Optimizer.adam((step: Long) => rate * (1 - step.toDouble / steps))
      val (net, seconds) = timed {
        Training(steps, batchSize, localSteps).fit(training, Fashion.initial(), adam)(Fashion.loss)
      }
      val name = s"Magnetite, $steps steps of $batchSize rows, $localSteps between averages"
      reported(name, Fashion.accuracy(Fashion.predict(net, test)), seconds)
    }
    // Ours go first, while the JVMs are cold.
    val runs = Seq(ours(1000, 512, 50, 0.01), ours(450, 2048, 1, 0.03))

    val peer = new MultilayerPerceptronClassifier().setLayers(Fashion.Layers.toArray).setSeed(1)
    val (model, peerSeconds) = timed(peer.fit(training))
    val blas = Executors.each(spark)(BLAS.getInstance.getClass.getSimpleName).values.head
    val name = s"MLlib, ${model.summary.totalIterations} iterations on $blas"
    val goal = reported(name, Fashion.accuracy(model.transform(test)), peerSeconds)
    spark.stop()

    for (run <- runs) println(f"${run.name}: ${goal.seconds / run.seconds}%.1f times as soon")
    require(
      runs.exists(run => run.accuracy >= goal.accuracy && 2 * run.seconds <= goal.seconds),
      "no run was as accurate as MLlib in half its time"
    )
  }
}
