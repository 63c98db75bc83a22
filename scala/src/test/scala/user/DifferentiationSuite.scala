package user

import org.apache.mxnet.Transforms._
import org.apache.mxnet._

import scala.collection.immutable.TreeMap

class DifferentiationSuite extends munit.FunSuite {
  private def vector(elements: Float*) = NDArray.array(elements.toArray, Shape(elements.length))
  private def cube(x: NDArray): NDArray = NDArray.sum(x * x * x)

  test("the tape") {
    val w = Autograd.attachGrad(vector(1, 2), req = "add")
    val remove = Autograd.registerHook(w, _ * 10)
    val y = Autograd.record(NDArray.sum(w * w * Autograd.detach(w)))
    Autograd.backward(y, retainGraph = true)
    remove()
    Autograd.backward(y, vector(2))
    assertEquals(Autograd.grad(w), vector(24, 96))
    assertEquals(
      Autograd.record((Autograd.isTraining, Autograd.pause(Autograd.isRecording))),
      (true, false)
    )
  }

  test("a gradient has its argument's structure") {
    final case class Params(
        name: String,
        layers: List[NDArray],
        named: TreeMap[String, NDArray],
        rest: (Array[NDArray], Option[NDArray])
    )
    val params =
      Params("net", List(vector(2)), TreeMap("b" -> vector(3)), (Array(vector(5)), Some(vector(7))))
    val found =
      grad((p: Params) => p.layers.head * p.named("b") * p.rest._1(0) * p.rest._2.get)(params)
    assertEquals(
      (found.name, found.layers, found.named),
      ("net", List(vector(105)), TreeMap("b" -> vector(70)))
    )
    assertEquals((found.rest._1(0), found.rest._2), (vector(42), Some(vector(30))))
  }

  test("transforms nest") {
    val x = vector(1, 2)
    assertEquals(grad((x: NDArray) => NDArray.sum(x * x).head)(x), vector(2, 4))
    assertEquals(jit(vmap(grad(grad(cube _))))(x), vector(6, 12))
    assertEquals(jvp(grad(checkpoint(cube)), x, vector(1, 0)), (vector(3, 12), vector(6, 0)))
    assertEquals(
      vjp((x: NDArray) => Map("y" -> x * x), x)._2(Map("y" -> vector(1, 10))),
      vector(2, 40)
    )
    assertEquals(hessian(cube)(x), vector(6, 0, 0, 12).reshape(Shape(2, 2)))
    assertEquals(
      vmap((w: NDArray, row: NDArray) => w * row, inAxes = Seq(None, Some(0)), outAxis = 1)(
        x,
        vector(1, 10)
      ).toArray.toSeq,
      Seq(1f, 10f, 2f, 20f)
    )
    assertEquals(
      valueAndGradWithAux((x: NDArray) => (cube(x), x + 1))(x),
      ((vector(9), vector(2, 3)), vector(3, 12))
    )
    assert(checkGrad(cube, x).ok && (numericalGrad(cube, x).toArray(1) - 12).abs < 1e-4)
    assert(graph(cube, x).contains("reduce-sum"))
  }

  test("a custom gradient") {
    val flipped = customVjp((x: NDArray) => x * 2)((_, y, g) => -g * y)
    assertEquals(grad(flipped)(vector(3)), vector(-6))
  }

  test("jit traces again only for other shapes or other plain arguments") {
    var traces = 0
    val scaled = jit { (x: NDArray, by: Int) => traces += 1; NDArray.exp(x * 0) * by }
    assertEquals(
      Seq(scaled(vector(1), 2), scaled(vector(5), 2), scaled(vector(1), 3)),
      Seq(vector(2), vector(2), vector(3))
    )
    assertEquals(traces, 2)
  }

  test("each optimizer has the Java half's defaults") {
    val all = Map(
      "sgd" -> Optimizer.sgd(),
      "nag" -> Optimizer.nag(),
      "adam" -> Optimizer.adam(),
      "adamw" -> Optimizer.adamw(),
      "rms-prop" -> Optimizer.rmsProp(),
      "ada-grad" -> Optimizer.adaGrad(),
      "ada-delta" -> Optimizer.adaDelta()
    )
    for ((name, optimizer) <- all) {
      val (ours, theirs) =
        (NDArray.array(Array(1.0), Shape(1)), NDArray.array(Array(1.0), Shape(1)))
      val plain = new org.magnetite.Optimizer(name, java.util.Map.of[String, Any](), null)
      for (_ <- 1 to 3) {
        optimizer.step(ours, ours * 2)
        plain.step(java.util.List.of(theirs), java.util.List.of(theirs * 2))
      }
      assertEquals(ours, theirs, name)
    }
  }

  test("an optimizer follows its schedule, pairs maps by key, and is restored") {
    def scheduled() = Optimizer.sgd(learningRate = (step: Long) => step + 1.0)
    val (first, second, params) =
      (scheduled(), scheduled(), Map("a" -> vector(0), "b" -> vector(0)))
    first.step(params, Map("b" -> vector(10), "a" -> vector(1)))
    second.restore(first.state)
    second.step(params, Map("b" -> vector(10), "a" -> vector(1)))
    assertEquals(params, Map("a" -> vector(-3), "b" -> vector(-30)))
    assert(intercept[MXNetError](first.step(params, params - "a")).getMessage.contains("differ"))
  }
}
