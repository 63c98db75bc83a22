package user

import org.apache.mxnet._
import org.apache.spark.sql.SparkSession

import java.nio.file.{Files, Path}
import scala.concurrent.duration.Duration

abstract class SparkSuite(settings: (String, String)*) extends munit.FunSuite {
  override def munitTimeout: Duration = Duration(10, "min")

  lazy val spark: SparkSession = Loopback.session(settings: _*)
  override def afterAll(): Unit = spark.stop()

  val folder: FunFixture[Path] = FunFixture(
    _ => Files.createTempDirectory("magnetite"),
    path => org.apache.commons.io.FileUtils.deleteDirectory(path.toFile)
  )

  /** Spark may have wrapped the error. */
  def assertRefused(message: String)(body: => Any)(implicit place: munit.Location): Unit = {
    val text = intercept[Exception](body).getMessage
    assert(text.contains(message), text)
  }

  def assertClose(found: Seq[NDArray], wanted: Seq[NDArray], tolerance: Double)(implicit
      place: munit.Location
  ): Unit = {
    assertEquals(found.map(_.shape), wanted.map(_.shape))
    for ((a, b) <- found.zip(wanted))
      assertEqualsDouble(NDArray.max(NDArray.abs(a - b)).toFloat64Scalar, 0, tolerance)
  }
}
