package cluster

import org.apache.mxnet._
import org.apache.mxnet.distributed._
import org.apache.spark.sql.functions.col
import user.{Regression, SparkSuite}

import java.io.File
import java.nio.file.Files
import java.util.concurrent.{CompletableFuture, TimeUnit}

class ExecutorsSuite extends SparkSuite("spark.scheduler.minRegisteredResourcesRatio" -> "1") {
  test("a task of one core starts no thread") {
    val helpers = Executors.each(spark) {
      Cores.follow()
      NDArray.sum(NDArray.exp(NDArray.ones(1 << 22).copy())).waitToRead()
      new File("/proc/self/task").listFiles.count(task =>
        Files.readString(task.toPath.resolve("comm")) == "magnetite\n"
      )
    }
    assertEquals(helpers.values.toSeq, Seq(0, 0))
  }

  for ((partitions, localSteps) <- Seq((2, 1), (20, 1), (4, 3)))
    test(s"killing an executor changes no bit: $partitions partitions, $localSteps local steps") {
      def fit(progress: Progress => Unit): Regression.Params =
        Training(30, batchSize = 64, localSteps = localSteps, progress = progress).fit(
          Regression.rows(spark, 300, 0, 1, 199).repartition(partitions, col("id")),
          Regression.initial(),
          Regression.adam()
        )(Regression.lossWithDropout)
      val victim = ProcessHandle.of(Executors.each(spark)(()).keys.head).get
      val undisturbed = fit(_ => ())
      val soon = CompletableFuture.delayedExecutor(15, TimeUnit.MILLISECONDS)
      val disturbed = fit { progress =>
        if (progress.step == 12) soon.execute(() => victim.destroyForcibly())
        if (progress.step == 27) assert(!victim.isAlive)
      }
      assertEquals(disturbed, undisturbed)
    }
}
