package user

import org.apache.mxnet.NDArrayConversions._
import org.apache.mxnet._

import java.io._

/** Written as a user of MXNet 1.9 would write it, from outside its package. */
class NDArraySuite extends munit.FunSuite {
  private def vector(elements: Float*) = NDArray.array(elements.toArray, Shape(elements.length))
  private def holds(x: NDArray, elements: Float*)(implicit at: munit.Location) =
    assertEquals(x.toArray.toSeq, elements)
  private def refusal(body: => Any) = intercept[MXNetError](body).getMessage

  test("creation") {
    assertEquals(NDArray.zeros(2, 3).shape, Shape(2, 3))
    assertEquals(
      NDArray.ones(Shape(2), dtype = DType.Int64).internal.toLongArray.toSeq,
      Seq(1L, 1L)
    )
    assertEquals(NDArray.empty(Context.cpu(1), 2).context, Context.cpu(1))
    assertEquals(
      Context.cpu(2).withScope(NDArray.ones(1).context -> Context.defaultCtx),
      Context.cpu(2) -> Context.cpu(2)
    )
    holds(NDArray.full(Shape(2), 3f, Context.cpu()), 3, 3)
    holds(NDArray.arange(3f), 0, 1, 2)
    holds(NDArray.arange(start = 1f, stop = Some(3f), step = 1f, repeat = 2), 1, 1, 2, 2)
    assertEquals(NDArray.array(Array(0.1), Shape(1)).toFloat64Scalar, 0.1)
    val nested = NDArray.toNDArray(Array(Array(1.0, 2.0), Array(3.0, 4.0)))
    assertEquals((nested.shape, nested.dtype), (Shape(2, 2), DType.Float64))
    holds(NDArray.concatenate(vector(1), vector(2)), 1, 2)
    holds(NDArray.concatenate(Seq(nested, nested), axis = 1).at(0), 1, 2, 1, 2)
    holds(NDArray.onehotEncode(vector(1), NDArray.empty(1, 2)), 0, 1)
  }

  test("arithmetic takes arrays, results and numbers on either side") {
    val x = vector(1, 4)
    holds(-x + NDArray.sqrt(x) * 2 - 0.5f, 0.5f, -0.5f)
    holds(1 - x / 2.0 + 2f ** x % 3L, 2.5f, 0)
    holds((x > 2) + (2 >= x) * 3 + NDArray.maximum(2, x) + NDArray.notEqual(x, x), 5, 5)
    assert((x += 1) eq x)
    x **= 2
    holds(x.copy().set(Array(7f, 8f)) + x.copyTo(NDArray.empty(2)), 11, 33)
    assertEquals(
      (NDArray.zeros(Shape(1), dtype = DType.Int64) + 9007199254740993L).internal.toLongArray.head,
      9007199254740993L
    )
  }

  test("an operator has three forms") {
    val (x, y) = (NDArray.arange(4).reshape(Shape(2, 2)), NDArray.empty(1))
    holds(NDArray.clip(x, 1f, 2f), 1, 1, 2, 2)
    holds(NDArray.sum(Map("axis" -> 1))(x), 1, 5)
    holds(NDArray.dot(x, x.T).get.slice(1), 3, 13)
    NDArray.api.norm(x, ord = Some(1), out = Some(y))
    holds(y, 6)
    holds(NDArray.api.split(x, 2)(1), 1, 3)
    holds(NDArray.api.FullyConnected(x, x, null, 2, no_bias = Some(true)), 1, 3, 3, 13)
    import org.apache.mxnet.util.OptionConversion._
    holds(NDArray.api.softmax(x * 0, axis = 0, temperature = 2.0, out = x), 0.5f, 0.5f, 0.5f, 0.5f)
  }

  test("samplers take numbers or arrays, and follow the seed") {
    def seeded(draw: => NDArray) = { Random.seed(3); draw }
    assertEquals(
      seeded(NDArray.random.normal(mu = Some(1f), sigma = Some(2f), shape = Some(Shape(3)))),
      seeded(Random.normal(1, 2, Shape(3)))
    )
    assertEquals(
      NDArray.random.poisson(lam = Some(vector(1, 2)), shape = Some(Shape(3))).shape,
      Shape(2, 3)
    )
    holds(NDArray.random.randint(4, 5), 4)
    holds(NDArray.random.multinomial(vector(0, 1)), 1)
    holds(Random.uniform(2, 2, out = NDArray.empty(1)), 2)
  }

  test("an index gives a view") {
    val x = NDArray.arange(12).reshape(Shape(3, 4))
    holds(x(1 until 3, ::)(::, -1), 7, 11)
    holds(x(0, 3 to 0 by -1), 3, 2, 1, 0)
    holds(x(0, -2 until 0) + x(0, 2 to -1), 4, 6)
    assertEquals(x(Index.Ellipsis, Index.NewAxis).shape, Shape(3, 4, 1))
    assertEquals(x(0 until 0).shape, Shape(0, 4))
    x(1, 2) = 50
    x(::, 0) = vector(7, 8, 9)
    x(1, 3) += 1
    holds(x(1), 8, 5, 50, 8)
    holds(x.updated(1)(0)(::, 0) + x(::, 0), 14, 8, 18)
  }

  test("OptionConversion leaves arrays and strings their own methods") {
    import org.apache.mxnet.util.OptionConversion._
    val doubled: Array[Float] = NDArray.api.sum(vector(1, 2), keepdims = true).toArray.map(_ * 2)
    assertEquals(
      (doubled.toList, Array("a").toList, "ab".toList),
      (List(6f), List("a"), List('a', 'b'))
    )
    assertEquals(("".isEmpty, "ab".map(_.toUpper)), (true, "AB"))
  }

  test("errors are those of Clojure") {
    val x = vector(1, 2)
    assertEquals(
      refusal(NDArray.sum(Map("axes" -> 1))(x)),
      "sum: there is no parameter axes. Did you mean axis?"
    )
    assert(refusal(x.toScalar).contains("The current array is not a scalar"))
    x.dispose()
    assertEquals(refusal(NDArray.exp(x)), "exp: the array has been disposed")
  }

  test("a scope spares its result at any depth") {
    final case class Box(contents: Option[NDArrayFuncReturn])
    var inner: NDArray = null
    val kept = ResourceScope.using() {
      inner = vector(1, 2)
      Map("box" -> (1, Box(Some(NDArray.split(inner, 2, 0)))))
    }
    assert(inner.isDisposed)
    holds(kept("box")._2.contents.get(1), 2)
  }

  test("collectors gather what is made inside them") {
    var inner: NDArray = null
    holds(NDArrayCollector.auto().withScope { inner = vector(1); inner + 1 }, 2)
    assert(inner.isDisposed)
    val manual = NDArrayCollector.manual()
    val result = manual.withScope { inner = vector(1); inner + 1 }
    assertEquals((manual.size, inner.isDisposed), (1, false))
    assertEquals(result.dependencies.keySet, Set(inner.handle))
    manual.foreach(_.dispose())
    manual.clear()
    assertEquals((manual.size, inner.isDisposed, result.isDisposed), (0, true, false))
  }

  test("sparse arrays") {
    val csr = SparseNDArray.csrMatrix(
      Array(5f, 7f),
      Array(2f, 0f),
      Array(0f, 1f, 2f),
      Shape(2, 3),
      Context.cpu()
    )
    holds(csr.toDense, 0, 0, 5, 7, 0, 0)
    holds(csr.at(1), 7, 0, 0)
    holds(csr.getIndptr, 0, 1, 2)
    assert((csr + csr).isInstanceOf[SparseNDArray] && !(csr + 1).isSparse)
    val rows = SparseNDArray.rowSparseArray(
      Array(Array(1f), Array(2f)),
      Array(0f, 2f),
      Shape(3, 1),
      Context.cpu()
    )
    holds(SparseNDArray.retain(rows, Array(2f)).getData, 2)
    assertEquals(rows.toDense.toSparse(Some(SparseFormat.CSR)).sparseFormat, SparseFormat.CSR)
  }

  test("a custom operator has its own backward pass") {
    Operator.register(
      "scale",
      new CustomOpProp(needTopGrad = true) {
        override def createOperator(
            ctx: String,
            inShapes: Array[Array[Int]],
            inDtypes: Array[Int]
        ): CustomOp = new CustomOp {
          private val by = kwargs("by").toFloat
          override def forward(
              isTrain: Boolean,
              req: Array[String],
              inData: Array[NDArray],
              outData: Array[NDArray],
              aux: Array[NDArray]
          ): Unit =
            outData(0).set(inData(0).toArray.map(_ * by))
          override def backward(
              req: Array[String],
              outGrad: Array[NDArray],
              inData: Array[NDArray],
              outData: Array[NDArray],
              inGrad: Array[NDArray],
              aux: Array[NDArray]
          ): Unit =
            assign(inGrad(0), req(0), outGrad(0) * by + 100)
        }
      }
    )
    val (value, gradient) = Transforms.valueAndGrad((x: NDArray) =>
      NDArray.Custom(Map[String, Any]("op_type" -> "scale", "by" -> 3))(x)
    )(vector(2))
    holds(NDArray.concatenate(value, gradient), 6, 103)
  }

  test("files, bytes and Java serialization") {
    for (extension <- Seq(".params", ".npz", ".safetensors")) {
      val file = File.createTempFile("arrays", extension)
      try {
        NDArray.save(file.getPath, Map("w" -> vector(1, 2)))
        assertEquals(NDArray.load2Map(file), Map("w" -> vector(1, 2)))
        NDArray.save(file.toPath, Array(vector(1), vector(2)))
        assertEquals(NDArray.load(file.getPath)._2.toSeq, Seq(vector(1), vector(2)))
      } finally file.delete()
    }
    assertEquals(NDArray.deserialize(vector(3).serialize()), vector(3))
    val bytes = new ByteArrayOutputStream
    new ObjectOutputStream(bytes).writeObject(vector(4, 5)(1))
    assertEquals(
      new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray)).readObject(),
      vector(4, 5)(1): AnyRef
    )
  }

  test("an exported model runs") {
    val net =
      Model.load("test/files/models/gluon-symbol.json", "test/files/models/gluon-0000.params")
    val recorded = NDArray.load2Map("test/files/models/gluon.params")
    assert(NDArray.max(NDArray.abs(net(recorded("data")) - recorded("output 0"))).toScalar < 1e-5)
    assertEquals(
      Transforms
        .grad((params: Map[String, NDArray]) =>
          NDArray.sum(net.withParameters(params)(recorded("data")))
        )(net.parameters)
        .keySet,
      net.parameters.keySet
    )
  }

  test("Clojure and Scala share an array") {
    def clojureFn(namespace: String, name: String) = {
      clojure.java.api.Clojure
        .`var`("clojure.core", "require")
        .invoke(clojure.lang.Symbol.intern(s"org.apache.clojure-mxnet.$namespace"))
      clojure.java.api.Clojure.`var`(s"org.apache.clojure-mxnet.$namespace", name)
    }
    val x = vector(1, 2)
    clojureFn("ndarray", "+=").invoke(x, x)
    val row = NDArray(clojureFn("ndarray", "at").invoke(x, 0).asInstanceOf[org.magnetite.NDArray])
    row *= 10
    holds(x, 20, 4)
    val gradient = clojureFn("transforms", "grad")
      .invoke(clojureFn("ndarray", "prod"))
      .asInstanceOf[clojure.lang.IFn]
    assertEquals(vector(4, 20): AnyRef, gradient.invoke(x))
  }
}
