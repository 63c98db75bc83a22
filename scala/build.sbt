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
def suiteOf(page: String): String = {
  val code = "(?s)```scala\n(.*?)```".r.findAllMatchIn(page).map(_.group(1)).mkString
  val checked = code.replaceAll("(?m)^(.*) //=> (.*)$", "assertEquals($1.toString, \"$2\")")
  "class ManualSuite extends munit.FunSuite { test(\"the examples run\") {\n" + checked + "}}"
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
    libraryDependencies ++= Seq(clojureLibrary, "org.clojure" % "clojure" % "1.11.4" % OldestClojure)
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
    Test / sourceGenerators += Def.task {
      val suite = (Test / sourceManaged).value / "ManualSuite.scala"
      IO.write(suite, suiteOf(IO.read(repository / "docs/scala.md")))
      Seq(suite)
    }
  )

lazy val bench = project
  .dependsOn(library)
  .settings(
    withScala,
    publish / skip := true,
    libraryDependencies += "com.lihaoyi" %% "ujson" % "4.4.3"
  )

addCommandAlias("testAll", "+library/test; +examples/test; bench/compile")
addCommandAlias(
  "checkFormat",
  "all scalafmtSbtCheck scalafmtCheckAll examples/scalafmtCheckAll bench/scalafmtCheckAll"
)
addCommandAlias("format", "all scalafmtSbt scalafmtAll examples/scalafmtAll bench/scalafmtAll")
addCommandAlias(
  "install",
  "all core/publishM2 core/publishLocal clojure/publishM2; +library/publishM2; +library/publishLocal"
)
addCommandAlias("dist", "all core/publish clojure/publish; +library/publish")
