package org.apache.mxnet.distributed

import org.apache.spark.SparkContext
import org.apache.spark.broadcast.Broadcast

/** A value that the first task to need it makes, and the executor's other tasks share. */
private[distributed] final class OncePerExecutor[A] private (maker: Array[Byte])
    extends Serializable {
  @transient lazy val get: A = Wire.read[() => A](maker).apply()
}

private[distributed] object OncePerExecutor {

  /** An executor keeps one copy of a broadcast, and drops it when the driver does. */
  def apply[A](context: SparkContext, make: () => A): Broadcast[OncePerExecutor[A]] =
    context.broadcast(new OncePerExecutor[A](Wire.write(make)))
}
