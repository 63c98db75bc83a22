package org.apache.mxnet

import org.magnetite

import scala.jdk.CollectionConverters._

/**
 * A network that MXNet exported. It takes any batch size, and any thread may call it. It predicts,
 * unless the thread is in training mode.
 */
@SerialVersionUID(1L)
final class Model private (val underlying: magnetite.Model) extends Serializable {
  def apply(inputs: ArrayLike*): NDArrayFuncReturn =
    new NDArrayFuncReturn(Call.wrapped(underlying.apply(Call.unwrapped(inputs))))

  /** The names of its inputs, in the order of a call's. */
  def inputs: Seq[String] = underlying.inputs().asScala.toSeq

  /** Its trainable arrays. It sees writes to them, and gradients attached to them. */
  def parameters: Map[String, NDArray] = Call.wrapped(underlying.parameters())

  /** Its moving statistics, which a call in training mode updates. */
  def states: Map[String, NDArray] = Call.wrapped(underlying.states())

  /** The same network over other arrays, as inside `Transforms.grad`. */
  def withParameters(replacements: Map[String, NDArray]): Model =
    new Model(underlying.withParameters(replacements.asJava))
}

object Model {

  /** From a `-symbol.json` file and its arrays, each at a place that `NDArray.load` takes. */
  def load(symbol: AnyRef, params: AnyRef): Model = new Model(magnetite.Model.load(symbol, params))
}
