package org.apache.mxnet

import org.magnetite.Arithmetic

import scala.language.implicitConversions

/** What can stand beside an array: another array, an operator's result, or a number. */
final class Operand private (private[mxnet] val value: Any)

object Operand {
  implicit def ofArray(array: ArrayLike): Operand = new Operand(array.underlying)
  implicit def ofInt(number: Int): Operand = new Operand(number.toLong)
  implicit def ofLong(number: Long): Operand = new Operand(number)
  implicit def ofFloat(number: Float): Operand = new Operand(number.toDouble)
  implicit def ofDouble(number: Double): Operand = new Operand(number)
}

/** A number on the left of an array. */
final class NDArrayConversions(number: Operand) {
  def +(array: ArrayLike): NDArray = NDArray(Arithmetic.ADD(number.value, array))
  def -(array: ArrayLike): NDArray = NDArray(Arithmetic.SUBTRACT(number.value, array))
  def *(array: ArrayLike): NDArray = NDArray(Arithmetic.MULTIPLY(number.value, array))
  def /(array: ArrayLike): NDArray = NDArray(Arithmetic.DIVIDE(number.value, array))
  def %(array: ArrayLike): NDArray = NDArray(Arithmetic.MODULO(number.value, array))
  def **(array: ArrayLike): NDArray = NDArray(Arithmetic.POWER(number.value, array))
  def <(array: ArrayLike): NDArray = NDArray(Arithmetic.LESSER(number.value, array))
  def <=(array: ArrayLike): NDArray = NDArray(Arithmetic.LESSER_EQUAL(number.value, array))
  def >(array: ArrayLike): NDArray = NDArray(Arithmetic.GREATER(number.value, array))
  def >=(array: ArrayLike): NDArray = NDArray(Arithmetic.GREATER_EQUAL(number.value, array))
}

/** `import NDArrayConversions._` allows `1 - x`. */
object NDArrayConversions {
  implicit def int2Scalar(number: Int): NDArrayConversions = new NDArrayConversions(number)
  implicit def long2Scalar(number: Long): NDArrayConversions = new NDArrayConversions(number)
  implicit def float2Scalar(number: Float): NDArrayConversions = new NDArrayConversions(number)
  implicit def double2Scalar(number: Double): NDArrayConversions = new NDArrayConversions(number)
}
