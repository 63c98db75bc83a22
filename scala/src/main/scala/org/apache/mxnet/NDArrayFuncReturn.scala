package org.apache.mxnet

import scala.language.implicitConversions

/** An operator's results. It stands for the first wherever an array is needed. */
@SerialVersionUID(1L)
final class NDArrayFuncReturn private[mxnet] (val arr: Array[NDArray]) extends ArrayLike {
  def head: NDArray = arr(0)

  /** The only result. */
  def get: NDArray =
    if (arr.length == 1) head
    else throw new MXNetError(s"get: there are ${arr.length} results. Choose one by its position.")

  def apply(position: Int): NDArray = arr(position)

  def underlying: org.magnetite.NDArray = head.underlying
  override def underlyingArrays: java.util.List[org.magnetite.NDArray] = Call.unwrapped(arr)
  private[mxnet] def self: NDArray = head
}

object NDArrayFuncReturn {
  implicit def getFirstResult(results: NDArrayFuncReturn): NDArray = results.head
}
