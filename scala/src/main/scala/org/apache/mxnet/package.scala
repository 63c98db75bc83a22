package org.apache

/** N-dimensional arrays with automatic differentiation. Start at [[mxnet.NDArray]]. */
package object mxnet {

  /** A `Float`, `Double`, `Int` or `Long`, which is used exactly. */
  type Scalar = AnyVal

  private[mxnet] type Core = org.magnetite.NDArray
}
