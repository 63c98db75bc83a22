package org.apache.mxnet

/** A map that keeps its keys in order. Unlike `VectorMap`, it is serializable. */
@SerialVersionUID(1L)
private[mxnet] final class OrderedMap[K, +V](order: Vector[K], entries: Map[K, V])
    extends collection.immutable.AbstractMap[K, V]
    with Serializable {
  def get(key: K): Option[V] = entries.get(key)
  def iterator: Iterator[(K, V)] = order.iterator.map(key => key -> entries(key))
  override def knownSize: Int = order.length

  def updated[W >: V](key: K, value: W): Map[K, W] =
    new OrderedMap(if (contains(key)) order else order :+ key, entries.updated(key, value))

  def removed(key: K): Map[K, V] = new OrderedMap(order.filter(_ != key), entries.removed(key))
}
