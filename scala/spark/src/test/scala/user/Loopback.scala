package user

import org.apache.spark.SparkConf
import org.apache.spark.sql.SparkSession

/** Sessions on the master that `spark-submit` was given, or else in local mode. */
object Loopback {
  val Kryo: (String, String) = "spark.serializer" -> "org.apache.spark.serializer.KryoSerializer"

  def session(settings: (String, String)*): SparkSession = {
    val conf = new SparkConf()
      .setIfMissing("spark.master", "local[2]")
      .setAppName("magnetite")
      .set("spark.driver.host", "127.0.0.1")
      .set("spark.driver.bindAddress", "127.0.0.1")
      .set("spark.ui.enabled", "false")
    SparkSession.builder().config(conf.setAll(settings)).getOrCreate()
  }
}
