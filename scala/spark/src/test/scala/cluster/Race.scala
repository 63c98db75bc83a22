package cluster

import dev.ludovic.netlib.blas.BLAS
import org.apache.mxnet.Optimizer
import org.apache.mxnet.distributed.Training
import org.apache.spark.ml.classification.MultilayerPerceptronClassifier
import user.Loopback

/** Times training on Fashion-MNIST against MLlib, from the same cached DataFrame. */
object Race {
  def main(args: Array[String]): Unit = {
    val spark = Loopback.session()
    val (training, test) = (Fashion.load(spark, "train"), Fashion.load(spark, "t10k"))

    def ours(steps: Int, batchSize: Int, localSteps: Int, rate: Double): (String, Double, Double) = {
      val adam = Optimizer.adam((step: Long) => rate * (1 - step.toDouble / steps))
      val (net, seconds) = timed {
        Training(steps, batchSize, localSteps).fit(training, Fashion.initial(), adam)(Fashion.loss)
      }
      val name = s"Magnetite, $steps steps of $batchSize rows, $localSteps between averages"
      (name, Fashion.accuracy(Fashion.predict(net, test)), seconds)
    }
    // Ours go first, while the JVMs are cold.
    val runs = Seq(ours(400, 2048, 1, 0.02), ours(2000, 512, 50, 0.01))

    val peer = new MultilayerPerceptronClassifier().setLayers(Fashion.Layers.toArray).setSeed(1)
    val (model, peerSeconds) = timed(peer.fit(training))
    val goal = Fashion.accuracy(model.transform(test))
    val blas = Executors.each(spark)(BLAS.getInstance.getClass.getSimpleName).values.head
    val peerName = s"MLlib, ${model.summary.totalIterations} iterations on $blas"
    spark.stop()

    for ((name, accuracy, seconds) <- (peerName, goal, peerSeconds) +: runs)
      println(f"$name: ${100 * accuracy}%.2f%% in $seconds%.1f s, ${peerSeconds / seconds}%.1f times as fast")
    for ((name, accuracy, seconds) <- runs)
      require(accuracy >= goal && 2 * seconds <= peerSeconds, s"$name is not as accurate in half the time")
  }
}
