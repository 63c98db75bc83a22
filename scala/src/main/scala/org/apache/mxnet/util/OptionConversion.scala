package org.apache.mxnet.util

import scala.collection.{ArrayOps, StringOps, immutable, mutable}
import scala.language.implicitConversions

/** `import OptionConversion._` allows `ord = 1` for `ord = Some(1)`. */
object OptionConversion extends SequenceConversion {
  // Scala 3 prefers any imported conversion to Predef's, so `array.map` would be `Some(array).map`.
  // These repeat Predef's, in its order of priority.
  implicit def augmentString(text: String): StringOps = Predef.augmentString(text)
  implicit def genericArrayOps[A](array: Array[A]): ArrayOps[A] = Predef.genericArrayOps(array)
}

private[util] sealed trait SequenceConversion extends SomeConversion {
  implicit def wrapString(text: String): immutable.WrappedString = Predef.wrapString(text)
  implicit def genericWrapArray[A](array: Array[A]): mutable.ArraySeq[A] =
    Predef.genericWrapArray(array)
}

private[util] sealed trait SomeConversion {
  implicit def someWrapper[A](value: A): Option[A] = Option(value)
}
