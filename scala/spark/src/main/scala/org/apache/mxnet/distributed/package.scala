package org.apache.mxnet

import scala.jdk.CollectionConverters._

/**
 * [[distributed.Inference]] and [[distributed.Training]] on Spark. The package has another name, so
 * that `import org.apache.mxnet._` does not hide a session called `spark`.
 */
package object distributed {

  /** Some rows of a DataFrame: an array for each column, with the rows along its first axis. */
  type Batch = Map[String, NDArray]

  private[distributed] def refuse(who: String, cause: String): Nothing =
    throw new MXNetError(s"$who: $cause")

  private[distributed] def requirePositive(who: String, settings: (String, Int)*): Unit =
    for ((name, value) <- settings if value < 1)
      refuse(who, s"$name must be at least 1, not $value")

  private[distributed] def arraysOf(tree: Any): Vector[NDArray] =
    Call.wrapped(Tree.arrays(tree)).toVector

  private[distributed] def withArrays[A](tree: A, arrays: Seq[NDArray]): A =
    Tree.rebuild(tree, arrays.map(_.underlying).asJava)

  /** Disposes all the arrays that `body` makes, without searching its result for any. */
  private[distributed] def scoped[A](body: => A): A =
    scala.util.Using.resource(new ResourceScope)(_ => body)
}
