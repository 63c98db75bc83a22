package user

import org.apache.mxnet._
import org.apache.mxnet.distributed._
import org.apache.spark.SparkEnv
import org.apache.spark.ml.linalg.{SQLDataTypes, Vectors}
import org.apache.spark.sql.DataFrame
import org.apache.spark.sql.types._
import org.magnetite.Lifetimes

import scala.jdk.CollectionConverters._

class InferenceSuite extends SparkSuite {
  import spark.implicits._

  private def cells(data: DataFrame): Seq[Any] = data.collect().toSeq.map(_.getAs[Any]("out"))
  private def column(values: String*): DataFrame =
    spark.sql(s"SELECT * FROM VALUES ${values.mkString("(", "), (", ")")} AS cells(pixels)")

  test("a model gives what MXNet did, beside the other columns") {
    val input = Gluon.recorded("data")
    val rows = (0 until input.shape.head).map(row => (s"row $row", input.at(row).toArray))
    val found = Inference("pixels", "out", batchSize = 2, shape = Some(input.shape.drop(1)))
      .transform(rows.toDF("name", "pixels"), Gluon.model)
      .as[(String, Array[Float], Array[Float])]
      .collect()
    assertEquals(found.map(_._1).toSeq, rows.map(_._1))
    assertClose(Seq(NDArray.toNDArray(found.map(_._3))), Seq(Gluon.recorded("output 0")), 1e-5)
  }

  test("vectors, nested arrays and numbers come in and go out") {
    val vectors =
      Seq(Vectors.dense(0.1, 2), Vectors.sparse(2, Seq(1 -> 3.0))).map(Tuple1(_)).toDF("v")
    assertEquals(
      cells(
        Inference("v", "out", SQLDataTypes.VectorType, dtype = DType.Float64)
          .transform(vectors, _ * 2)
      ),
      Seq(Vectors.dense(0.2, 4), Vectors.dense(0, 6))
    )
    val nested = column("array(array(1, 2, 3), array(4, 5, 6))")
    assertEquals(
      cells(
        Inference("pixels", "out", ArrayType(IntegerType)).transform(nested, NDArray.sum(_, 2))
      ),
      Seq(Seq(6, 15))
    )
    val large = (1L << 53) + 1
    assertEquals(
      cells(Inference("pixels", "out", LongType).transform(column(s"${large}L"), _ + 2)),
      Seq[Any](large + 2)
    )
  }

  test("bad rows are refused by column, or give null") {
    val faults = Seq(
      "NULL" -> "column pixels has a null row",
      "array(1F, NULL)" -> "column pixels has a row that holds a null",
      "array(1F, 2F, 3F)" -> "column pixels has a row of length 3 along axis 0, not 2"
    )
    val good = Seq("array(1F, 2F)", "array(3F, 4F)")
    for ((bad, message) <- faults)
      assertRefused(message)(
        Inference("pixels", "out").transform(column(bad +: good: _*), -_).collect()
      )
    val lenient = Inference("pixels", "out", batchSize = 2, nullIfInvalid = true)
    assertEquals(
      cells(lenient.transform(column(faults.map(_._1).reverse ++ good: _*).coalesce(1), -_)),
      Seq(null, null, null, Seq(-1f, -2f), Seq(-3f, -4f))
    )
    assertEquals(cells(lenient.transform(column("CAST(NULL AS ARRAY<FLOAT>)"), -_)), Seq(null))
    assertEquals(cells(lenient.transform(column(good: _*).limit(0), -_)), Nil)
  }

  test("wrong calls are refused") {
    val data = column("array(1F, 2F)", "array(3F, 4F)").coalesce(1)
    val plain = Inference("pixels", "out")
    assertRefused("needs one column named pixel,")(Inference("pixel", "out").transform(data, -_))
    assertRefused("already a column named pixels")(
      Inference("pixels", "pixels").transform(data, -_)
    )
    assertRefused("column pixels must hold numbers, but is string")(
      plain.transform(column("'a'"), -_)
    )
    assertRefused("column out cannot be string")(plain.copy(outputType = StringType))
    assertRefused("batch size must be at least 1, not 0")(plain.copy(batchSize = 0))
    assertRefused("each of 2 rows, not the shape (1)")(
      plain.transform(data, NDArray.sum(_)).collect()
    )
    assertRefused("one number a row, not the shape (2,2)") {
      plain.copy(outputType = FloatType).transform(data, -_).collect()
    }
    val thread = Thread.currentThread
    assertRefused("java.lang.Thread cannot go to the executors")(
      plain.transform(data, _ * thread.getPriority)
    )
  }

  test("an executor loads once, and batches leave no array behind") {
    val loads = spark.sparkContext.collectionAccumulator[String]
    val load = () => {
      loads.add(SparkEnv.get.executorId)
      (batch: NDArray) => batch * 0 + Lifetimes.stats().arrays
    }
    val inference = Inference("id", "out", LongType, batchSize = 10)
    val counted = inference.transformLoading(spark.range(0, 4000, 1, 8).toDF(), load)
    val counts = counted.select("out").as[Long].collect()
    assertEquals(loads.value.asScala.toSeq, loads.value.asScala.toSeq.distinct)
    assert(!loads.isZero)
    // A leak would add an array for each of a partition's 50 batches.
    for (partition <- counts.grouped(500))
      assert(partition.max - partition.head < 10, partition.distinct.toSeq)
  }
}
