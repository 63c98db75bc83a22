package org.apache.mxnet.util

import scala.language.implicitConversions

/** `import OptionConversion._` allows `ord = 1` for `ord = Some(1)`. */
object OptionConversion {
  implicit def someWrapper[A](value: A): Option[A] = Option(value)
}
