package user

import org.apache.mxnet._
import org.apache.mxnet.distributed._
import org.apache.spark.sql.{Encoders, Row}

abstract class SerializationSuite(settings: (String, String)*) extends SparkSuite(settings: _*) {
  private def samples: Seq[NDArray] = {
    val matrix = NDArray.arange(6).reshape(Shape(2, 3))
    val views = Seq(matrix(::, 1), matrix(1, 2), NDArray.zeros(0, 3), NDArray.ones(1 << 19) * 3)
    val sparse =
      Seq(SparseFormat.CSR, SparseFormat.ROW_SPARSE).map(kind => matrix.toSparse(Some(kind)))
    (DType.values - DType.Unknown).toSeq.map(matrix.asType) ++ views ++ sparse
  }

  private def assertSame(found: Seq[NDArray], wanted: Seq[NDArray]): Unit = {
    def described(x: NDArray): Any = (x, x.dtype, x.sparseFormat)
    assertEquals(found.map(described), wanted.map(described))
  }

  test("arrays go in closures") {
    val arrays = samples
    assertSame(
      spark.sparkContext.range(0, arrays.length).map(i => arrays(i.toInt)).collect().toSeq,
      arrays
    )
  }

  test("a broadcast array outlives the scope that first reads it") {
    val shared = spark.sparkContext.broadcast(NDArray.arange(4))
    val sums = spark.sparkContext.range(0, 6, numSlices = 6).map { i =>
      ResourceScope.using()(NDArray.sum(shared.value * i).toScalar)
    }
    assertEquals(sums.collect().toSeq, Seq(0f, 6f, 12f, 18f, 24f, 30f))
  }

  test("arrays go in rows, through a shuffle") {
    val rows =
      spark.sparkContext.parallelize(samples.zipWithIndex.map { case (x, i) => Row(i, x) }, 3)
    assertSame(rows.sortBy(_.getInt(0)).collect().toSeq.map(_.getAs[NDArray](1)), samples)
  }

  test("arrays go in a Dataset") {
    val encoder =
      if (settings.isEmpty) Encoders.javaSerialization[NDArray] else Encoders.kryo[NDArray]
    val doubled = spark.createDataset(Seq(NDArray.arange(3)))(encoder).map(_ * 2)(encoder)
    assertEquals(doubled.collect().toSeq, Seq(NDArray.arange(3) * 2))
  }

  test("named arrays go in a broadcast, and keep their order") {
    val parameters = Gluon.model.parameters
    val shared = spark.sparkContext.broadcast(parameters)
    val names = spark.sparkContext.range(0, 1).flatMap(_ => shared.value.keysIterator).collect()
    assertEquals(names.toSeq, parameters.keys.toSeq)
    assertEquals(spark.sparkContext.range(0, 1).map(_ => shared.value).first(), parameters)
  }

  test("a model goes in a broadcast") {
    val input = Gluon.recorded("data")
    val shared = spark.sparkContext.broadcast(Gluon.model)
    val output = spark.sparkContext.parallelize(Seq(input), 1).map(shared.value(_).head).first()
    assertClose(Seq(output), Seq(Gluon.recorded("output 0")), 1e-5)
  }
}

class JavaSerializationSuite extends SerializationSuite()

class KryoSuite
    extends SerializationSuite(
      Loopback.Kryo,
      "spark.kryo.registrator" -> classOf[Registrator].getName
    )

class BareKryoSuite extends SparkSuite(Loopback.Kryo) {
  private val advice: String = s"set spark.kryo.registrator to ${classOf[Registrator].getName}"

  test("the error names the missing setting") {
    assertRefused(advice)(spark.sparkContext.broadcast(NDArray.ones(2)))
    assertRefused(advice)(spark.sparkContext.broadcast(Gluon.model))
    assertRefused(advice)(spark.sparkContext.range(0, 2).map(_ => NDArray.ones(2)).collect())
  }

  test("training needs no setting") {
    val params = Training(steps = 1, progress = _ => ())
      .fit(Regression.rows(spark, 5, 3), Regression.initial(), Optimizer.sgd(1.0))(Regression.loss)
    val gradient =
      Transforms.grad(Regression.loss _)(Regression.initial(), Regression.batch(0 until 8))
    assertClose(
      params.arrays,
      Regression.initial().arrays.lazyZip(gradient.arrays).map(_ - _),
      1e-6
    )
  }
}
