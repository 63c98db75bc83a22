package org.apache.mxnet

/** Element types. */
object DType extends Enumeration {
  type DType = Value

  val Float32: DType = Value(0, "float32")
  val Float64: DType = Value(1, "float64")
  val Float16: DType = Value(2, "float16")
  val UInt8: DType = Value(3, "uint8")
  val Int32: DType = Value(4, "int32")
  val Int8: DType = Value(5, "int8")
  val Int64: DType = Value(6, "int64")
  val Bool: DType = Value(7, "bool")
  val BFloat16: DType = Value(12, "bfloat16")

  /** No array has it. */
  val Unknown: DType = Value(-1, "unknown")

  private[mxnet] val of: Map[org.magnetite.DType, DType] =
    org.magnetite.DType.values.map(dtype => dtype -> withName(dtype.toString)).toMap
}
