package user

import org.apache.mxnet._
import org.apache.mxnet.distributed._
import org.apache.spark.sql.DataFrame
import org.apache.spark.sql.functions.{col, lit, when}
import org.magnetite.Lifetimes

import java.nio.file.Files
import scala.collection.mutable

class TrainingSuite extends SparkSuite {
  import Regression.{adam, batch, initial, loss, rows}

  private val quiet: Training = Training(steps = 12, batchSize = 16, progress = _ => ())

  private def dealt(training: Training, data: DataFrame): Seq[Seq[Int]] = {
    val ids = Seq.newBuilder[Seq[Int]]
    training.foreachBatch(data)(ids += _("id").internal.toIntArray.toSeq)
    ids.result()
  }

  test("an epoch takes each row once, in even batches and a new order") {
    val epochs = dealt(quiet.copy(steps = 8), rows(spark, 40, 0, 1, 17)).grouped(4).toSeq
    for (epoch <- epochs) {
      assertEquals(epoch.flatten.sorted, (0 until 58): Seq[Int])
      assertEquals(epoch.map(_.length), Seq(15, 15, 14, 14))
    }
    assertNotEquals(epochs(0).map(_.toSet), epochs(1).map(_.toSet))
  }

  for (sizes <- Seq(Seq(40, 0, 1, 17), Seq.tabulate(20)(_ % 7)))
    test(s"partitions of ${sizes.mkString(" ")} rows train as one process does") {
      val (data, alone, optimizer) = (rows(spark, sizes: _*), initial(), adam())
      val wanted = dealt(quiet, data).map { ids =>
        val (value, gradient) = Transforms.valueAndGrad(loss _)(alone, batch(ids))
        optimizer.step(alone, gradient)
        value.toFloat64Scalar
      }
      val reports = mutable.Buffer.empty[Progress]
      val params = quiet.copy(progress = reports += _).fit(data, initial(), adam())(loss)
      assertClose(params.arrays, alone.arrays, 1e-5)
      assertEquals(reports.map(_.step).toSeq, (1 to 12): Seq[Int])
      reports
        .lazyZip(wanted)
        .foreach((report, value) => assertEqualsDouble(report.loss, value, 1e-5))
    }

  test("local steps average what each partition would reach alone") {
    val (data, training) = (rows(spark, 40, 0, 1, 17), quiet.copy(steps = 7, localSteps = 3))
    def momentum(): Optimizer = Optimizer.sgd((step: Long) => 0.2 / (1 + step), momentum = 0.5)
    var (alone, state) = (initial().arrays, momentum().state)
    for (round <- dealt(training, data).grouped(3)) {
      val outcomes = Seq(0 until 40, 40 until 41, 41 until 58).flatMap { partition =>
        val (own, optimizer) = (Regression.Params(alone(0).copy(), alone(1).copy()), momentum())
        val hands = round.map(_.filter(partition.contains)).filter(_.nonEmpty)
        optimizer.restore(state)
        for (ids <- hands) optimizer.step(own, Transforms.grad(loss _)(own, batch(ids)))
        val weight = hands.flatten.length.toDouble / round.flatten.length
        Option.when(hands.nonEmpty)(
          (own.arrays.map(_ * weight), optimizer.state.view.mapValues(_ * weight))
        )
      }
      alone = outcomes.map(_._1).transpose.map(_.reduce(_ + _))
      state =
        outcomes.head._2.keys.map(name => name -> outcomes.map(_._2(name)).reduce(_ + _)).toMap +
          ("steps" -> (state("steps") + round.length))
    }
    val optimizer = momentum()
    assertClose(training.fit(data, initial(), optimizer)(loss).arrays, alone, 1e-5)
    assertEquals(optimizer.state("steps").toScalar, 7f)
  }

  test("statistics are averaged by rows, and not trained") {
    val params = mutable.HashMap("w" -> NDArray.ones(1), "seen" -> NDArray.zeros(1))
    quiet.copy(steps = 2).fit(rows(spark, 3, 1), params, Optimizer.sgd(0.25), Seq(params("seen"))) {
      (params, batch) =>
        params("seen") += batch("y").size
        params("w") * 2
    }
    assertEquals((params("w").toScalar, params("seen").toScalar), (0f, 5f))
  }

  test("half floats and sparse gradients train") {
    val half = NDArray.ones(Shape(1), dtype = DType.Float16)
    quiet.copy(steps = 1).fit(rows(spark, 3, 1), half, Optimizer.sgd(0.25))((w, _) => w * 2)
    assertEquals((half.dtype, half.toScalar), (DType.Float16, 0.5f))
    val table = NDArray.ones(6, 1)
    quiet.copy(steps = 1).fit(rows(spark, 3, 1), table, Optimizer.sgd(1.0, wd = 0.5)) {
      (table, batch) =>
        NDArray.mean(NDArray.api.Embedding(batch("id"), table, 6, 1, sparse_grad = Some(true)))
    }
    assertEquals(table.toArray.toSeq, Seq(0.25f, 0.25f, 0.25f, 0.25f, 1f, 1f))
  }

  test("steps leave no array behind") {
    val counts = mutable.Buffer.empty[Long]
    for (localSteps <- Seq(1, 2)) {
      counts.clear()
      Training(
        20 * localSteps,
        localSteps = localSteps,
        progress = _ => counts += Lifetimes.stats().arrays
      )
        .fit(rows(spark, 9, 9), initial(), adam())(loss)
      assert(counts.last - counts(1) < 10, counts)
    }
  }

  for (localSteps <- Seq(1, 2))
    folder.test(s"with $localSteps local steps, a run that is cut short resumes exactly") { path =>
      val (data, plain) = (rows(spark, 40, 18), quiet.copy(localSteps = localSteps))
      val saving = plain.copy(checkpoints = Some(path.toUri.toString), checkpointEvery = 4)
      assertRefused("cut short") {
        saving
          .copy(progress = at => if (at.step == 6) sys.error("cut short"))
          .fit(data, initial(), adam())(loss)
      }
      val steps = mutable.Buffer.empty[Int]
      val resumed = saving.copy(progress = steps += _.step).fit(data, initial(), adam())(loss)
      assertEquals(steps.head, 4 + localSteps)
      assertEquals(resumed, plain.fit(data, initial(), adam())(loss))
      assertEquals(saving.fit(data, initial(), adam())(loss), resumed)
      assertEquals(
        path.toFile.list().filterNot(_.endsWith(".crc")).toSet,
        Set("step-8.safetensors", "step-12.safetensors")
      )
      assertEquals(spark.sparkContext.getPersistentRDDs.size, 0)
    }

  folder.test("a checkpoint has the stated format, and one that does not fit changes nothing") {
    path =>
      val (data, file) = (rows(spark, 4), path.resolve("step-2.safetensors"))
      val saving = quiet.copy(steps = 2, checkpoints = Some(path.toUri.toString))
      val arrays = Map(
        "format" -> NDArray.ones(Shape(1), dtype = DType.Int64),
        "parameter.0" -> NDArray.arange(3),
        "optimizer.steps" -> NDArray.full(Shape(1), 2.0)
      )
      def resume(
          w: NDArray,
          optimizer: Optimizer = Optimizer.sgd(),
          training: Training = saving
      ): NDArray =
        training.fit(data, w, optimizer)((w, _) => NDArray.sum(w))
      NDArray.save(file, arrays)
      assertEquals(resume(NDArray.zeros(3)), NDArray.arange(3))

      val untouched = NDArray.zeros(3)
      assertRefused(
        "step-2.safetensors: its parameter 0 is float32 (3), and this run's is float32 (1,3)"
      ) {
        resume(untouched.reshape(Shape(1, 3)))
      }
      assertRefused("beyond the 1 steps")(resume(untouched, training = saving.copy(steps = 1)))
      NDArray.save(file, arrays.updated("optimizer.0.velocity", NDArray.ones(3)))
      assertRefused("Is it another optimizer's?")(resume(untouched, adam()))
      NDArray.save(file, arrays.updated("format", arrays("format") + 1))
      assertRefused("its format is 2, not 1")(resume(untouched))
      Files.write(file, Files.readAllBytes(file).dropRight(1))
      assertRefused("step-2.safetensors")(resume(untouched))
      assertEquals(untouched, NDArray.zeros(3))
  }

  test("wrong calls are refused, and change nothing") {
    val (data, params) = (rows(spark, 4, 4), initial())
    assertRefused("the DataFrame has no rows")(quiet.fit(rows(spark, 0, 0), params, adam())(loss))
    assertRefused("column y has a null row") {
      quiet.fit(data.withColumn("y", when(col("id") =!= 5, col("y"))), params, adam())(loss)
    }
    assertRefused("column note must hold numbers")(
      quiet.fit(data.withColumn("note", lit("a")), params, adam())(loss)
    )
    assertRefused("the loss became NaN")(quiet.fit(data, params, adam())(loss(_, _) * Double.NaN))
    assertRefused("is not one of the arrays")(
      quiet.fit(data, params, adam(), Seq(NDArray.ones(1)))(loss)
    )
    assertRefused("local steps must be at least 1, not 0")(quiet.copy(localSteps = 0))
    assertEquals(params, initial())
  }

  test("a lost partition may come back in another order, but not with other rows") {
    def fit(data: DataFrame, forgetful: Boolean): Regression.Params = {
      val context = spark.sparkContext
      def forget(): Unit = context.getPersistentRDDs.values.foreach(_.unpersist(blocking = true))
      quiet
        .copy(steps = 3, progress = _ => if (forgetful) forget())
        .fit(data, initial(), adam())(loss)
    }
    val source = rows(spark, 20, 20)
    val shuffling =
      spark.createDataFrame(source.rdd.mapPartitions(scala.util.Random.shuffle(_)), source.schema)
    assertEquals(fit(shuffling, forgetful = true), fit(source, forgetful = false))
    val changing = spark.createDataFrame(source.rdd.filter(_ => math.random() < 0.5), source.schema)
    assertRefused("had other rows when Spark computed it again")(fit(changing, forgetful = true))
  }
}
