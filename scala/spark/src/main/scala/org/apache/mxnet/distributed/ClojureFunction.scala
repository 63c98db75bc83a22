package org.apache.mxnet.distributed

import clojure.java.api.Clojure
import clojure.lang._

import scala.collection.mutable
import scala.jdk.CollectionConverters._

/** A Clojure function on its way to an executor, which loads the namespaces that it comes from. */
private[distributed] final class ClojureFunction private (
    bytes: Array[Byte],
    namespaces: Vector[String]
) extends Serializable {
  @transient lazy val get: IFn = RT.REQUIRE_LOCK.synchronized {
    namespaces.foreach(ClojureFunction.load)
    // Since 1.12.8 Clojure reads functions only where it is told to. These are the driver's own.
    val consent = Option(Var.find(Symbol.intern("clojure.core/*deserialize-code*")))
    Var.pushThreadBindings(consent.fold[Associative](PersistentHashMap.EMPTY)(RT.map(_, RT.T)))
    // Only a loader of Clojure's finds the classes that it has compiled.
    try Wire.read[IFn](bytes, RT.makeClassLoader(), ClojureFunction.bound)
    finally Var.popThreadBindings()
  }
}

private[distributed] object ClojureFunction {
  private val Models: String = "org.apache.clojure-mxnet.model"

  /** In place of the function that `model/load` gave. */
  private final class LoadedModel(model: AnyRef) extends Serializable {
    def function: AnyRef = {
      load(Models)
      Clojure.`var`(Models, "as-function").invoke(model)
    }
  }

  /** In local mode every class is at hand already, even one that a REPL made. */
  def apply(f: IFn, isLocal: Boolean): ClojureFunction = {
    val namespaces = mutable.LinkedHashSet.empty[String]
    val bytes = Wire.write(
      f,
      part =>
        modelIn(part).map(new LoadedModel(_)).getOrElse {
          if (!isLocal) namespaces ++= homeOf(part)
          part
        }
    )
    new ClojureFunction(bytes, namespaces.toVector)
  }

  private def modelIn(part: AnyRef): Option[AnyRef] = part match {
    case f: AFunction => Option(RT.get(f.meta, Keyword.intern(Models, "model")))
    case _            => None
  }

  /** The namespace that defines the class of a function or a record. */
  private def homeOf(part: AnyRef): Option[String] = {
    val kind = part.getClass
    val munged = part match {
      // The number in its name differs between processes, and could name another function there.
      case _: Fn
          if kind.getClassLoader
            .isInstanceOf[DynamicClassLoader] && kind.getName.matches(""".*(__|\$eval)\d+.*""") =>
        refuse(
          "spark",
          s"the anonymous function ${kind.getName} cannot go to the executors. " +
            "Use a var or a defn, and give it values with `partial`; or compile ahead of time."
        )
      case _: Fn                 => Some(kind.getName.takeWhile(_ != '$'))
      case _: IRecord | _: IType => Some(kind.getPackageName)
      case _                     => None
    }
    munged.flatMap { name =>
      val all = Namespace.all.asInstanceOf[java.lang.Iterable[Namespace]].asScala
      all.map(_.toString).find(Compiler.munge(_) == name)
    }
  }

  private def bound(part: AnyRef): AnyRef = part match {
    case model: LoadedModel                 => model.function
    case variable: Var if !variable.isBound =>
      load(variable.ns.toString)
      variable
    case _ => part
  }

  private def load(namespace: String): Unit =
    Clojure.`var`("clojure.core", "require").invoke(Symbol.intern(namespace))
}
