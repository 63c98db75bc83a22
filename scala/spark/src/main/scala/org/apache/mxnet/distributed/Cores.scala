package org.apache.mxnet.distributed

import org.apache.spark.TaskContext
import org.magnetite.Operator

/** Keeps kernels to the cores that Spark gave a task. */
object Cores {
  private var followers: Int = 0

  /**
   * Limits each kernel to `spark.task.cpus` threads until the calling task ends. [[Training]] and
   * [[Inference]] call it. Outside a task it does nothing.
   */
  def follow(): Unit = for (task <- Option(TaskContext.get())) {
    synchronized {
      followers += 1
      Operator.limitThreads(task.cpuAmount().intValue)
    }
    task.addTaskCompletionListener[Unit](_ => leave())
  }

  /** In local mode the process is the driver's too. */
  private def leave(): Unit = synchronized {
    followers -= 1
    if (followers == 0) Operator.limitThreads(Int.MaxValue)
  }
}
