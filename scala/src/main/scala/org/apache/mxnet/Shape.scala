package org.apache.mxnet

import org.magnetite

import scala.jdk.CollectionConverters._

/** The length of each axis. It prints as `(1,2,3)`. */
@SerialVersionUID(1L)
final class Shape(dims: Iterable[Int]) extends Serializable {
  def this(dims: Int*) = this(dims: Iterable[Int])

  val toVector: Vector[Int] = dims.toVector

  def apply(axis: Int): Int = toVector(axis)
  def get(axis: Int): Int = toVector(axis)
  def head: Int = toVector.head

  /** The number of axes. */
  def length: Int = toVector.length
  def size: Int = length

  /** The number of elements. */
  def product: Int = Shape.narrow(toVector.foldLeft(1L)(Math.multiplyExact(_, _)))

  def drop(count: Int): Shape = Shape(toVector.drop(count))
  def slice(from: Int, until: Int): Shape = Shape(toVector.slice(from, until))
  def ++(other: Shape): Shape = Shape(toVector ++ other.toVector)
  def toArray: Array[Int] = toVector.toArray

  override def toString: String = toVector.mkString("(", ",", ")")
  override def hashCode: Int = toVector.hashCode
  override def equals(other: Any): Boolean = other match {
    case that: Shape => toVector == that.toVector
    case _           => false
  }
}

object Shape {
  def apply(dims: Int*): Shape = new Shape(dims)
  def apply(dims: Iterable[Int]): Shape = new Shape(dims)
  def apply(dims: Array[Int]): Shape = new Shape(dims.toVector)
  def create(dims: java.lang.Iterable[Integer]): Shape = new Shape(dims.asScala.map(_.intValue))

  private[mxnet] def of(shape: magnetite.Shape): Shape =
    new Shape(Vector.tabulate(shape.length)(axis => narrow(shape.get(axis))))

  private[mxnet] def narrow(count: Long): Int =
    if (count.isValidInt) count.toInt
    else throw new MXNetError(s"shape: $count is more than an Int holds. Ask `underlying` instead.")
}
