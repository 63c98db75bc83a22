package org.apache.mxnet

import java.lang.reflect.{InvocationTargetException, Method}

/** Tuples, case classes, options, sequences and maps, with arrays for leaves. */
private[mxnet] object Tree {
  private def children(node: Any): Iterable[Any] = node match {
    case results: NDArrayFuncReturn => results.arr
    case map: collection.Map[_, _]  => map.values
    case _: Range                   => Nil
    case items: collection.Seq[_]   => items
    case items: Array[AnyRef]       => items
    case product: Product           => product.productIterator.toSeq
    case _                          => Nil
  }

  def arrays(tree: Any): java.util.List[Core] = {
    val found = new java.util.ArrayList[Core]
    def visit(node: Any): Unit = node match {
      case array: NDArray => found.add(array.underlying)
      case _              => children(node).foreach(visit)
    }
    visit(tree)
    found
  }

  /** The same structure, with other arrays. */
  def rebuild[A](tree: A, replacements: java.util.List[Core]): A = {
    val remaining = replacements.iterator
    mapArrays(tree, _ => NDArray(remaining.next())).asInstanceOf[A]
  }

  /** The same structure, keeping no array alive. It is only for `rebuild`. */
  def hollowed[A](tree: A): A = mapArrays(tree, _ => new NDArray(null)).asInstanceOf[A]

  private def holdsArray(node: Any): Boolean =
    node.isInstanceOf[NDArray] || children(node).exists(holdsArray)

  private def mapArrays(node: Any, f: NDArray => NDArray): Any = node match {
    case array: NDArray             => f(array)
    case _ if !holdsArray(node)     => node
    case results: NDArrayFuncReturn => new NDArrayFuncReturn(results.arr.map(f))
    // Updating keeps the map's own class and order.
    case map: Map[Any @unchecked, Any @unchecked] =>
      map.foldLeft(map) { case (done, (key, item)) => done.updated(key, mapArrays(item, f)) }
    case map: collection.mutable.Map[Any @unchecked, Any @unchecked] =>
      map.clone() ++= map.view.mapValues(mapArrays(_, f))
    case items: collection.Seq[_] => items.iterableFactory.from(items.toVector.map(mapArrays(_, f)))
    case items: Array[AnyRef]     => items.clone().mapInPlace(mapArrays(_, f).asInstanceOf[AnyRef])
    case product                  =>
      val fields = children(product).map(mapArrays(_, f).asInstanceOf[AnyRef]).toSeq
      try copiers.get(product.getClass).invoke(product, fields: _*)
      catch { case wrapper: InvocationTargetException => throw wrapper.getCause }
  }

  private val copiers: ClassValue[Method] = new ClassValue[Method] {
    protected def computeValue(kind: Class[_]): Method =
      kind.getMethods.filter(_.getName == "copy").maxByOption(_.getParameterCount).getOrElse {
        throw new MXNetError(
          s"a ${kind.getSimpleName} holds arrays, but has no copy method to rebuild it with"
        )
      }
  }

  /** What `other` has in the place of each array of `tree`. */
  def alongside(name: String, tree: Any, other: Any): java.util.List[Core] = {
    def aligned(node: Any, partner: Any): Any = (node, partner) match {
      case (_: NDArray, array: ArrayLike) => array.self
      case _ if !holdsArray(node)         => Nil
      case (map: collection.Map[Any @unchecked, _], twin: collection.Map[Any @unchecked, _])
          if map.keySet == twin.keySet =>
        map.keysIterator.map(key => aligned(map(key), twin(key))).toVector
      case (_: NDArray | _: collection.Map[_, _], _)          => differ(name, tree, other)
      case _ if children(node).size != children(partner).size => differ(name, tree, other)
      case _ => children(node).toVector.lazyZip(children(partner)).map(aligned)
    }
    arrays(aligned(tree, other))
  }

  private def differ(name: String, tree: Any, other: Any): Nothing =
    throw new MXNetError(s"$name: the structures ${outline(tree)} and ${outline(other)} differ")

  /** All of a tree but its arrays, as a value. */
  def outline(node: Any): Any = node match {
    case _: NDArray                => "array"
    case items: Array[_]           => items.toVector.map(outline)
    case _ if !holdsArray(node)    => Some(node)
    case map: collection.Map[_, _] => map.toVector.map { case (key, item) => key -> outline(item) }
    case _                         => node.getClass.getName -> children(node).map(outline).toVector
  }
}
