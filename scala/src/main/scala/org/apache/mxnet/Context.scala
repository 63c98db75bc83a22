package org.apache.mxnet

import org.magnetite
import org.magnetite.ThreadState

/** A device. It prints as `cpu(0)`. */
@SerialVersionUID(1L)
final class Context(deviceTypeName: String, val deviceId: Int = 0) extends Serializable {
  def this(other: Context) = this(other.deviceType, other.deviceId)

  /** `"cpu"` or `"gpu"`. */
  val deviceType: String = deviceTypeName match {
    case "cpu" | "cpu_pinned" => "cpu"
    case "gpu"                => "gpu"
    case other => throw new MXNetError(s"context: the device type must be cpu or gpu, not $other")
  }

  def deviceTypeid: Int = if (deviceType == "cpu") 1 else 2

  /** Runs `body` with this as the thread's default context. */
  def withScope[A](body: => A): A =
    Call
      .withState(ThreadState.setContext(new magnetite.Context(deviceType == "gpu", deviceId)))(body)

  override def toString: String = s"$deviceType($deviceId)"
  override def hashCode: Int = toString.hashCode
  override def equals(other: Any): Boolean = other match {
    case that: Context => deviceType == that.deviceType && deviceId == that.deviceId
    case _             => false
  }
}

object Context {
  def cpu(deviceId: Int = 0): Context = new Context("cpu", deviceId)
  def gpu(deviceId: Int = 0): Context = new Context("gpu", deviceId)

  /** Where this thread's new arrays go: `cpu(0)`, except inside `withScope`. */
  def defaultCtx: Context = of(ThreadState.context())

  /** The number of GPUs that arrays can use: 0 without NVIDIA's driver. */
  def gpuCount: Int = magnetite.Context.gpuCount()

  private[mxnet] def of(context: magnetite.Context): Context =
    new Context(context.deviceType, context.deviceId)
}
