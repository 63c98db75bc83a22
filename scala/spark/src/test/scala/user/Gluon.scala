package user

import org.apache.mxnet.{Model, NDArray}

/** A network that MXNet exported, and what it gave for an input. */
object Gluon {
  private val Prefix: String = "test/files/models/gluon"

  def model: Model = Model.load(s"$Prefix-symbol.json", s"$Prefix-0000.params")
  def recorded(name: String): NDArray = NDArray.load2Map(s"$Prefix.params")(name)
}
