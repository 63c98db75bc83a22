// The Scala library, and the artifacts of the whole project. `lein compile` builds the native
// library that `core` packs.

val repository = file("..").getCanonicalFile

// What scripts/package says about a release.
def release(key: String): Option[String] = sys.env.get(s"MAGNETITE_RELEASE_$key").filter(_.nonEmpty)

ThisBuild / organization := "org.magnetite"
ThisBuild / version := release("VERSION").getOrElse("0.1.0-SNAPSHOT")
ThisBuild / licenses := Seq(License.Apache2)
ThisBuild / versionScheme := Some("early-semver")
ThisBuild / scalaVersion := "2.13.18"
ThisBuild / javacOptions := Seq("--release", "25")
ThisBuild / homepage := release("URL").map(url)
ThisBuild / scmInfo := release("URL").map(home => ScmInfo(url(home), s"scm:git:$home"))
ThisBuild / pomExtra := release("MAINTAINER").toSeq.map { maintainer =>
  <developers><developer><name>{maintainer}</name></developer></developers>
}
ThisBuild / publishTo := Some(Resolver.file("dist", repository / "dist/maven"))

val clojureLibrary = "org.clojure" % "clojure" % "1.12.8"

val licensed = Compile / packageBin / mappings += repository / "LICENSE" -> "META-INF/LICENSE"

val withoutScala = Seq(licensed, crossPaths := false, autoScalaLibrary := false)

val withScala = Seq(
  licensed,
  // Any Scala 3 can use a library that the oldest long-term release compiled.
  crossScalaVersions := Seq("2.13.18", "3.3.7"),
  scalacOptions := Seq("-deprecation", "-feature", "-unchecked", "-Werror", "-Wunused:imports"),
  fork := true,
  javaOptions += "--enable-native-access=ALL-UNNAMED",
  Test / baseDirectory := repository,
  libraryDependencies += "org.scalameta" %% "munit" % "1.2.4" % Test
)

// The examples of a page, as a test. A line `code //=> text` checks how its result prints.
def manualSuite(name: String, parent: String): Setting[_] = Test / sourceGenerators += Def.task {
  val page = IO.read(repository / s"docs/$name.md")
  val code = "(?s)```scala\n(.*?)```".r.findAllMatchIn(page).map(_.group(1)).mkString
  val checked = code.replaceAll("(?m)^(.*) //=> (.*)$", "assertEquals($1.toString, \"$2\")")
  val suite = (Test / sourceManaged).value / "ManualSuite.scala"
  val header = s"package user\nclass ManualSuite extends $parent {"
  IO.write(suite, header + "test(\"the examples run\") {\n" + checked + "}}")
  Seq(suite)
}

lazy val core = project.settings(
  name := "magnetite-core",
  description := "Magnetite's native library, and the Java classes that load it",
  withoutScala,
  Compile / javaSource := repository / "native/jni/java",
  Compile / resourceDirectory := repository / release("RESOURCES").getOrElse("target/resources"),
  Compile / packageSrc / mappings ~= (_.filter(_._2.endsWith(".java"))),
  Compile / doc / javacOptions := Seq("-quiet", "-Xdoclint:none", "--no-fonts"),
  libraryDependencies ++= Seq(
    ("software.amazon.awssdk" % "s3" % "2.61.10" % Provided)
      .exclude("software.amazon.awssdk", "netty-nio-client"),
    "org.apache.hadoop" % "hadoop-client-api" % "3.5.0" % Provided
  )
)

// Compiling the source would add over a second to every start. Classes that the oldest Clojure
// made load in later ones too.
val OldestClojure = config("oldest-clojure").hide

val clojureClasses = Def.task {
  val (sources, classes) = ((Compile / resourceDirectory).value, (Compile / resourceManaged).value)
  val namespaces = (sources ** "*.clj").get
    .flatMap(source => "^\\(ns (\\S+)".r.findFirstMatchIn(IO.read(source)))
    .map(_.group(1))
  val classpath = update.value.select(configurationFilter(OldestClojure.name)) ++
    (core / Compile / exportedProducts).value.files ++ Seq(sources, classes)
  IO.delete(classes)
  IO.createDirectory(classes)
  val options = Seq("--enable-native-access=ALL-UNNAMED", s"-Dclojure.compile.path=$classes")
  val compiler = Seq("-cp", Path.makeString(classpath), "clojure.lang.Compile")
  val status = Fork.java(ForkOptions(), options ++ compiler ++ namespaces)
  if (status != 0) sys.error("The Clojure namespaces did not compile.")
  (classes ** "*.class").get
}

lazy val clojure = project
  .dependsOn(core)
  .configs(OldestClojure)
  .settings(
    name := "magnetite-clojure",
    description := "N-dimensional arrays with automatic differentiation for Clojure",
    withoutScala,
    Compile / resourceDirectory := repository / "clojure/src",
    Compile / resourceGenerators += clojureClasses.taskValue,
    // Clojure takes a class only if it is newer than its source.
    packageTimestamp := Package.keepTimestamps,
    Compile / packageSrc / mappings ~= (_.filter(_._2.endsWith(".clj"))),
    Compile / packageDoc / mappings := Path.directory(repository / "docs"),
    libraryDependencies ++= Seq(
      clojureLibrary,
      "org.clojure" % "clojure" % "1.11.4" % OldestClojure
    )
  )

lazy val library = (project in file("."))
  .dependsOn(core)
  .settings(
    name := "magnetite-scala",
    description := "N-dimensional arrays with automatic differentiation for Scala",
    withScala,
    Test / unmanagedResourceDirectories += repository / "clojure/src",
    libraryDependencies ++= Seq(clojureLibrary, "com.lihaoyi" %% "ujson" % "4.4.3").map(_ % Test)
  )

lazy val examples = project
  .dependsOn(library)
  .settings(
    withScala,
    publish / skip := true,
    Compile / resourceDirectory := repository / "clojure/examples/resources",
    manualSuite("scala", "munit.FunSuite")
  )

lazy val bench = project
  .dependsOn(library)
  .settings(
    withScala,
    publish / skip := true,
    libraryDependencies += "com.lihaoyi" %% "ujson" % "4.4.3"
  )

val classpaths = taskKey[Unit]("Lists in target/ the jars that scripts/spark-check needs")

// Spark 4 has only Scala 2.13.
lazy val spark = project
  .dependsOn(library, clojure % Provided)
  .settings(
    name := "magnetite-spark",
    description := "Inference and training with Magnetite on Spark",
    withScala,
    crossScalaVersions := Seq(scalaVersion.value),
    libraryDependencies += "org.apache.spark" %% "spark-mllib" % "4.3.0" % Provided,
    // The rest needs a cluster.
    Test / testOptions += Tests.Filter(_.startsWith("user.")),
    Test / envVars += "SPARK_LOCAL_IP" -> "127.0.0.1",
    // spark-submit gives these to a JVM by itself.
    Test / javaOptions ++= Seq(
      "-Xmx2g",
      "--sun-misc-unsafe-memory-access=allow"
    ) ++ Seq("java.lang.invoke", "java.nio", "java.util", "sun.nio.ch", "sun.util.calendar")
      .map(name => s"--add-opens=java.base/$name=ALL-UNNAMED"),
    manualSuite("spark", "SparkSuite"),
    classpaths := {
      val sparkJars =
        (Compile / managedClasspath).value.files.filterNot(_.getPath.contains("clojure"))
      val ownJars = (Test / fullClasspathAsJars).value.files.diff(sparkJars)
      IO.writeLines(target.value / "spark-jars", sparkJars.map(_.getPath))
      IO.writeLines(target.value / "own-jars", ownJars.map(_.getPath))
    }
  )

addCommandAlias("testAll", "+library/test; +examples/test; bench/compile")
addCommandAlias(
  "checkFormat",
  "all scalafmtSbtCheck scalafmtCheckAll examples/scalafmtCheckAll bench/scalafmtCheckAll spark/scalafmtCheckAll"
)
addCommandAlias(
  "format",
  "all scalafmtSbt scalafmtAll examples/scalafmtAll bench/scalafmtAll spark/scalafmtAll"
)
addCommandAlias(
  "install",
  "all core/publishM2 core/publishLocal clojure/publishM2 spark/publishM2 spark/publishLocal; +library/publishM2; +library/publishLocal"
)
addCommandAlias("dist", "all core/publish clojure/publish spark/publish; +library/publish")
