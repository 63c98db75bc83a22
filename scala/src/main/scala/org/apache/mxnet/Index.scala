package org.apache.mxnet

import scala.language.implicitConversions

/**
 * What a view takes from one axis: a whole number, which drops the axis; a `Range`; `::` for all of
 * it; [[Index.NewAxis]]; or [[Index.Ellipsis]]. Negative positions count from the end.
 */
final class Index private (private[mxnet] val entry: Any) extends AnyVal

object Index {

  /** Adds an axis of length 1. */
  val NewAxis: Index = new Index("new")

  /** All the axes that the other entries leave. */
  val Ellipsis: Index = new Index("...")

  implicit def at(position: Int): Index = new Index(position)
  implicit def atLong(position: Long): Index = new Index(position)
  implicit def all(marker: ::.type): Index = new Index("all")

  implicit def range(range: Range): Index = {
    val stop = range.end.toLong + (if (range.isInclusive) range.step.sign else 0)
    // A range that stops just past an end, as `5 to 0 by -1` does, must not wrap around.
    val isOpen =
      if (range.step > 0) stop == 0 && (range.isInclusive || range.start < 0)
      else stop == -1 && (range.isInclusive || range.start >= 0)
    new Index(java.util.Arrays.asList[Any](range.start, if (isOpen) null else stop, range.step))
  }
}
