package org.apache.mxnet

import org.magnetite.{Lifetimes, Scope}

import scala.collection.mutable

/** Disposes, when it is closed, the arrays that this thread has made since it was. */
final class ResourceScope extends AutoCloseable {
  private val scope: Scope = Scope.open()

  def add(array: ArrayLike): Unit = Lifetimes.moveTo(array.underlying, scope)
  def contains(array: ArrayLike): Boolean = scope.arrays().stream().anyMatch(_ eq array.underlying)
  def remove(array: ArrayLike): Unit = if (contains(array)) Lifetimes.moveTo(array.underlying, null)
  def moveToOuterScope(array: ArrayLike): Unit = scope.spare(array)
  def close(): Unit = scope.close()
}

object ResourceScope {

  /**
   * Runs `body`, then disposes the arrays that this thread made in it. Those in the result, at any
   * depth of collections, options, tuples and case classes, move to the enclosing scope instead.
   */
  def using[A](scope: ResourceScope = null)(body: => A): A = {
    val own = if (scope == null) Scope.open() else scope.scope
    try {
      val result = body
      own.spare(result)
      result
    } finally own.close()
  }
}

/** Gathers the arrays that are made inside `withScope`, except its result. */
final class NDArrayCollector private (disposes: Boolean) {
  private val held = mutable.LinkedHashMap.empty[Long, NDArray]
  private var running: List[Scope] = Nil

  def withScope[A](codeBlock: => A): A = {
    val scope = Scope.open()
    running ::= scope
    try {
      val result = codeBlock
      scope.spare(result)
      result
    } finally {
      if (!disposes) gather().foreach(scope.spare)
      running = running.tail
      scope.close()
    }
  }

  def size: Int = gather().size
  def foreach(f: NDArray => Unit): Unit = gather().foreach(f)

  /** Forgets the arrays, without disposing them. */
  def clear(): Unit = {
    gather().foreach(array => running.foreach(_.spare(array)))
    held.clear()
  }

  private def gather(): Iterable[NDArray] = {
    val fresh = running.flatMap(scope => Call.wrapped(scope.arrays()))
    if (disposes) fresh else (held ++= fresh.map(array => array.handle -> array)).values
  }
}

object NDArrayCollector {

  /** One that disposes what it gathered at the end of each `withScope`. */
  def auto(): NDArrayCollector = new NDArrayCollector(true)

  /** One that keeps it, for `foreach`. */
  def manual(): NDArrayCollector = new NDArrayCollector(false)

  /** Adds arrays to this thread's innermost collector or scope. */
  def collect(ndArray: ArrayLike*): Unit =
    ndArray.foreach(array => Lifetimes.moveTo(array.underlying, Scope.current()))
}
