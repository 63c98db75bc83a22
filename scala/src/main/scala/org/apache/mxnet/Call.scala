package org.apache.mxnet

import org.magnetite
import org.magnetite.{ThreadState, Wrapper}

import scala.jdk.CollectionConverters._

/** The thin layer between Scala's values and the Java half. */
private[mxnet] object Call {

  /** Arrays first; then parameters by position, or in a map. */
  def apply(name: String, args: Seq[Any]): NDArrayFuncReturn = {
    val operator = magnetite.Operator.named(name)
    val returned = args.length match {
      case 1 => operator.call(toJava(args(0)))
      case 2 => operator.call(toJava(args(0)), toJava(args(1)))
      case _ => operator.invoke(args.map(toJava).asJava)
    }
    new NDArrayFuncReturn(returned match {
      case several: java.util.List[_] =>
        several.asScala.map(x => NDArray(x.asInstanceOf[Core])).toArray
      case one => Array(NDArray(one.asInstanceOf[Core]))
    })
  }

  def one(name: String, args: Any*): NDArray = apply(name, args).head

  /** Leaves out what is not given, so that a plain call takes the quick path. */
  def typed(name: String)(inputs: Any*)(settings: (String, Any)*): NDArrayFuncReturn = {
    val chosen = settings.filter(_._2 != None)
    apply(name, if (chosen.isEmpty) inputs else inputs :+ chosen.toMap)
  }

  def anyArray(parameters: Option[Any]*): Boolean =
    parameters.exists(_.exists(_.isInstanceOf[Wrapper]))

  def toJava(value: Any): AnyRef = value match {
    case array: NDArray             => array.underlying
    case number: Number             => number
    case results: NDArrayFuncReturn =>
      if (results.arr.length == 1) results.underlying else results.underlyingArrays
    case shape: Shape              => shape.toVector.asJava
    case option: Option[_]         => option.map(toJava).orNull
    case map: collection.Map[_, _] =>
      val converted = new java.util.LinkedHashMap[Any, Any]
      map.foreachEntry((key, item) => converted.put(key, toJava(item)))
      converted
    case items: Iterable[_]   => items.view.map(toJava).asJava
    case items: Array[AnyRef] => items.map(toJava)
    case other                => other.asInstanceOf[AnyRef]
  }

  def unwrapped(arrays: Iterable[ArrayLike]): java.util.List[Core] =
    arrays.iterator.map(_.underlying).toVector.asJava

  def wrapped(arrays: java.util.List[Core]): Array[NDArray] = arrays.asScala.map(NDArray(_)).toArray

  def wrapped(named: java.util.Map[String, Core]): Map[String, NDArray] =
    new OrderedMap(named.keySet.asScala.toVector, named.asScala.view.mapValues(NDArray(_)).toMap)

  /** Runs `body`, and then undoes the change of `ThreadState` that gave `saved`. */
  def withState[A](saved: Long)(body: => A): A =
    try body
    finally ThreadState.restore(saved)
}
