package org.apache.mxnet

import org.apache.mxnet.DType.DType
import org.magnetite
import org.magnetite.CustomOperators

import scala.jdk.CollectionConverters._

/** One call of an operator of your own. The arrays to write to hold zeros, and `req` is `"write"`. */
abstract class CustomOp {
  def forward(
      isTrain: Boolean,
      req: Array[String],
      inData: Array[NDArray],
      outData: Array[NDArray],
      aux: Array[NDArray]
  ): Unit

  def backward(
      req: Array[String],
      outGrad: Array[NDArray],
      inData: Array[NDArray],
      outData: Array[NDArray],
      inGrad: Array[NDArray],
      aux: Array[NDArray]
  ): Unit

  def assign(dst: NDArray, req: String, src: NDArray): Unit = req match {
    case "add"  => dst += src
    case "null" => ()
    case _      => dst.set(src)
  }
}

/** Describes an operator of your own. Its `backward` always gets cotangents, whatever `needTopGrad` says. */
abstract class CustomOpProp(needTopGrad: Boolean = false) {

  /** The call's parameters, as text. */
  protected var kwargs: Map[String, String] = Map.empty

  def listArguments(): Array[String] = Array("data")
  def listOutputs(): Array[String] = Array("output")

  /** Arrays that a call passes after the arguments, for `forward` to update. Null is none. */
  def listAuxiliaryStates(): Array[String] = null

  /** The shapes of the arguments, the outputs and the states. */
  def inferShape(inShape: Array[Shape]): (Array[Shape], Array[Shape], Array[Shape]) =
    (inShape, listOutputs().map(_ => inShape(0)), null)

  def inferType(inType: Array[DType]): (Array[DType], Array[DType], Array[DType]) =
    (inType, listOutputs().map(_ => inType(0)), null)

  /** Accepted for compatibility: `backward` gets every array. */
  def declareBackwardDependency(
      outGrad: Array[Int],
      inData: Array[Int],
      outData: Array[Int]
  ): Array[Int] =
    (if (needTopGrad) outGrad else Array.empty[Int]) ++ inData ++ outData

  def createOperator(ctx: String, inShapes: Array[Array[Int]], inDtypes: Array[Int]): CustomOp

  /** Calls take turns here, because they share `kwargs`. */
  private[mxnet] def prepare(
      parameters: Map[String, String],
      inputs: Array[NDArray]
  ): (CustomOp, Array[NDArray]) = synchronized {
    kwargs = parameters
    val (shapes, dtypes, ctx) = (inputs.map(_.shape), inputs.map(_.dtype), inputs(0).context)
    val outputs = inferShape(shapes)._2.lazyZip(inferType(dtypes)._2).map(NDArray.zeros(_, ctx, _))
    (createOperator(ctx.toString, shapes.map(_.toArray), dtypes.map(_.id)), outputs)
  }
}

/** Adds operators, which `NDArray.Custom(Map("op_type" -> name))(x)` calls, as does Clojure. */
object Operator {
  def register(regName: String, opProp: CustomOpProp): Unit = {
    val forward: CustomOperators.Forward = (arrays, parameters) => {
      val texts = parameters.asScala.map { case (key, value) =>
        key.toString.stripPrefix(":") -> text(value)
      }
      call(regName, opProp, Call.wrapped(arrays), texts.toMap)
    }
    CustomOperators.register(regName, forward, null)
  }

  /** Registers the operators of a native plug-in, and returns their names. Load only what you trust. */
  def loadLibrary(path: AnyRef): Seq[String] = CustomOperators.loadLibrary(path).asScala.toSeq

  private def text(value: Any): String = value match {
    case items: java.lang.Iterable[_] => items.asScala.mkString("(", ",", ")")
    case other                        => String.valueOf(other)
  }

  private def call(
      name: String,
      prop: CustomOpProp,
      arrays: Array[NDArray],
      parameters: Map[String, String]
  ): java.util.List[Core] = {
    val states = Option(prop.listAuxiliaryStates()).fold(0)(_.length)
    if (arrays.length <= states)
      throw new MXNetError(s"$name: needs an array beside its $states states")
    val (inputs, aux) = arrays.splitAt(arrays.length - states)
    val (op, outputs) = prop.prepare(parameters, inputs)
    val forward: java.util.function.UnaryOperator[java.util.List[Core]] = detached => {
      op.forward(
        Autograd.isTraining,
        outputs.map(_ => "write"),
        Call.wrapped(detached),
        outputs,
        aux
      )
      Call.unwrapped(outputs)
    }
    val backward: magnetite.Transforms.Backward = (xs, ys, cotangents) => {
      val gradients = Call.wrapped(xs).map(x => NDArray.zeros(x.shape, x.context, x.dtype))
      op.backward(
        gradients.map(_ => "write"),
        Call.wrapped(cotangents),
        Call.wrapped(xs),
        Call.wrapped(ys),
        gradients,
        aux
      )
      Call.unwrapped(gradients)
    }
    magnetite.Transforms.customVjp(name, forward, backward, Call.unwrapped(inputs))
  }
}
