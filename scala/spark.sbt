// Inference and training on Spark, from Scala and Clojure. Spark 4 has only Scala 2.13.

val classpaths = taskKey[Unit]("Lists in target/ the jars that scripts/spark-check needs")

// The Scala examples of a page, as a test. A line `code //=> text` checks how its result prints.
def sparkSuiteOf(page: String): String = {
  val code = "(?s)```scala\n(.*?)```".r.findAllMatchIn(page).map(_.group(1)).mkString
  val checked = code.replaceAll("(?m)^(.*) //=> (.*)$", "assertEquals($1.toString, \"$2\")")
  "package user\nclass ManualSuite extends SparkSuite { test(\"the examples run\") {\n" + checked + "}}"
}

lazy val spark = project
  .dependsOn(LocalProject("library"), LocalProject("clojure") % Provided)
  .settings(
    name := "magnetite-spark",
    description := "Inference and training with Magnetite on Spark",
    scalacOptions := (LocalProject("library") / scalacOptions).value,
    Compile / packageBin / mappings += file("../LICENSE") -> "META-INF/LICENSE",
    libraryDependencies ++= Seq(
      "org.apache.spark" %% "spark-mllib" % "4.3.0" % Provided,
      "org.scalameta" %% "munit" % "1.2.4" % Test
    ),
    // The rest needs a cluster.
    Test / testOptions += Tests.Filter(_.startsWith("user.")),
    Test / fork := true,
    Test / baseDirectory := file("..").getCanonicalFile,
    Test / envVars += "SPARK_LOCAL_IP" -> "127.0.0.1",
    // spark-submit gives these to a JVM by itself.
    Test / javaOptions ++= Seq(
      "-Xmx2g",
      "--enable-native-access=ALL-UNNAMED",
      "--sun-misc-unsafe-memory-access=allow"
    ) ++ Seq("java.lang.invoke", "java.nio", "java.util", "sun.nio.ch", "sun.util.calendar")
      .map(name => s"--add-opens=java.base/$name=ALL-UNNAMED"),
    Test / sourceGenerators += Def.task {
      val suite = (Test / sourceManaged).value / "ManualSuite.scala"
      IO.write(suite, sparkSuiteOf(IO.read(file("../docs/spark.md"))))
      Seq(suite)
    },
    classpaths := {
      val sparkJars =
        (Compile / managedClasspath).value.files.filterNot(_.getPath.contains("clojure"))
      val ownJars = (Test / fullClasspathAsJars).value.files.diff(sparkJars)
      IO.writeLines(target.value / "spark-jars", sparkJars.map(_.getPath))
      IO.writeLines(target.value / "own-jars", ownJars.map(_.getPath))
    }
  )
