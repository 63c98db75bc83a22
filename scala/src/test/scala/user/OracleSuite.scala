package user

import org.apache.mxnet._

import java.lang.reflect.InvocationTargetException
import java.nio.file.{Files, Paths}
import scala.jdk.CollectionConverters._

/** MXNet's recorded answers, through the generated methods. */
class OracleSuite extends munit.FunSuite {
  // As doubles, long integers would be rounded, so they are read as text.
  private val cases = for {
    file <- Paths.get("test/oracle/cases").toFile.listFiles.toSeq.sorted
    line <- Files.readAllLines(file.toPath).asScala
  } yield ujson.read(line.replaceAll("""(?<=[\[,: ])(-?\d{16,})(?=[,\]}])""", "\"$1\"")).obj

  private def isFloat(recorded: ujson.Value) = recorded("dtype").str.contains("float")

  private def array(recorded: ujson.Value): NDArray = {
    val elements = recorded("data").arr.map {
      case ujson.Str("nan")  => Double.NaN: Any
      case ujson.Str("inf")  => Double.PositiveInfinity
      case ujson.Str("-inf") => Double.NegativeInfinity
      case ujson.Str(digits) => if (isFloat(recorded)) digits.toDouble: Any else digits.toLong: Any
      case ujson.Bool(flag)  => flag
      case number            => number.num
    }
    NDArray.array(
      elements,
      Shape(recorded("shape").arr.map(_.num.toInt)),
      null,
      DType.withName(recorded("dtype").str)
    )
  }

  private def plain(value: ujson.Value): Any = value match {
    case ujson.Arr(items) => items.map(plain).toSeq
    case ujson.Null       => None
    case other            => other.value
  }

  private def check(id: String, tolerance: Double, got: NDArray, recorded: ujson.Value): Unit = {
    val wanted = array(recorded)
    assertEquals((got.dtype, got.shape), (wanted.dtype, wanted.shape), id)
    if (!isFloat(recorded)) assertEquals(got, wanted, id)
    else {
      val scale = (wanted.toFloat64Array.map(_.abs).filter(java.lang.Double.isFinite) :+ 0.001).max
      got.toFloat64Array.lazyZip(wanted.toFloat64Array).foreach { (g, w) =>
        assert(
          g == w || g.isNaN && w.isNaN || !w.isInfinite && (g - w).abs <= tolerance * (w.abs + scale),
          s"$id: $g is not $w"
        )
      }
    }
  }

  private def invoke(receiver: AnyRef, method: java.lang.reflect.Method, args: Seq[Any]) =
    try
      method.invoke(receiver, args.map(_.asInstanceOf[AnyRef]): _*).asInstanceOf[NDArrayFuncReturn]
    catch { case wrapper: InvocationTargetException => throw wrapper.getCause }

  private def untyped(
      op: String,
      inputs: Seq[NDArray],
      params: Map[String, Any]
  ): NDArrayFuncReturn =
    if (op.startsWith("_")) NDArray.invoke(op, inputs, params)
    else
      invoke(
        NDArray,
        NDArray.getClass.getMethod(op, classOf[Map[_, _]], classOf[Seq[_]]),
        Seq(params, inputs)
      )

  /** Fills the typed method's arguments by their names and types. */
  private def typed(
      op: String,
      inputs: Seq[NDArray],
      params: Map[String, Any]
  ): NDArrayFuncReturn = {
    val method = NDArray.api.getClass.getMethods.find(_.getName == op).get
    val remaining = inputs.iterator
    def shaped(value: Any): Any = value match {
      case items: Seq[_] => Shape(items.map(_.asInstanceOf[Double].toInt))
      case other         => Shape(other.asInstanceOf[Double].toInt)
    }
    val args = method.getParameters.toSeq.map { parameter =>
      val value = params.get(parameter.getName).filter(_ != None)
      val kind = parameter.getParameterizedType.getTypeName
      if (kind == "org.apache.mxnet.NDArray") remaining.nextOption().orNull
      else if (kind == "org.apache.mxnet.NDArray[]") remaining.toArray
      else if (kind == "int") value.fold(inputs.length)(_.asInstanceOf[Double].toInt)
      else if (kind == "org.apache.mxnet.Shape") shaped(value.get)
      else if (kind.contains("Shape")) value.map(shaped)
      else if (kind.startsWith("scala.Option")) value
      else value.get
    }
    invoke(NDArray.api, method, args)
  }

  private def run(
      recorded: collection.Map[String, ujson.Value],
      form: (String, Seq[NDArray], Map[String, Any]) => NDArrayFuncReturn
  ): Unit =
    ResourceScope.using() {
      val (id, op) = (recorded("id").str, recorded("op").str)
      val inputs = recorded("inputs").arr.map(array).toSeq
      def byInput(field: String) =
        recorded.get(field).toSeq.flatMap(_.obj).map { case (at, x) => inputs(at.toInt) -> x }
      def call() = form(op, inputs, recorded("params").obj.view.mapValues(plain).toMap)
      def inMode() = if (recorded.get("train").exists(_.bool)) Autograd.trainMode(call())
      else Autograd.predictMode(call())
      if (recorded.contains("error")) {
        assert(
          intercept[MXNetError](call()).getMessage.toLowerCase.startsWith(s"${op.toLowerCase}: "),
          id
        )
      } else {
        byInput("grads").foreach(pair => Autograd.attachGrad(pair._1))
        val outputs =
          (if (recorded.contains("grads")) Autograd.record(inMode()) else inMode()).arr.toSeq
        assertEquals(outputs.length, recorded("outputs").arr.length, id)
        recorded
          .get("cotangents")
          .foreach(all => Autograd.backward(outputs, all.arr.map(array).toSeq))
        val gradients = byInput("grads").map { case (x, wanted) => Autograd.grad(x) -> wanted }
        for (
          (got, wanted) <- outputs.zip(recorded("outputs").arr) ++ gradients ++ byInput("mutated")
        )
          check(id, recorded("tol").num, got, wanted)
      }
    }

  test("every case passes with its parameters in a map") {
    assert(cases.length > 2300)
    cases.foreach(run(_, untyped))
  }

  test("every answer that the types can ask for comes from the typed form too") {
    // Neither a Shape nor an Int has an open end, and the typed form has MXNet's own inputs.
    val expressible = cases.filter { recorded =>
      val op = recorded("op").str
      !op.startsWith("_") && !recorded
        .contains("error") && !recorded("params").render().contains("null") &&
      !(Set("BatchNorm_v1", "IdentityAttachKLSparseReg")(op) && recorded(
        "inputs"
      ).arr.length % 3 == 2)
    }
    assert(expressible.length > 1900, expressible.length)
    expressible.foreach(run(_, typed))
  }
}
