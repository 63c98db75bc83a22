package org.apache.mxnet.distributed

import org.apache.mxnet.NDArrayCollector

import java.io._

/** Java serialization to bytes, which either of Spark's serializers sends with no setting. */
private[distributed] object Wire {
  def write(value: Any, replace: AnyRef => AnyRef = identity): Array[Byte] = {
    val bytes = new ByteArrayOutputStream
    val stream = new ObjectOutputStream(bytes) {
      enableReplaceObject(true)
      override def replaceObject(part: AnyRef): AnyRef = replace(part)
    }
    try stream.writeObject(value)
    catch {
      case cause: NotSerializableException =>
        refuse("spark", s"a ${cause.getMessage} cannot go to the executors: it is not serializable")
    }
    stream.close()
    bytes.toByteArray
  }

  def read[A](
      bytes: Array[Byte],
      loader: ClassLoader = Thread.currentThread.getContextClassLoader,
      resolve: AnyRef => AnyRef = identity
  ): A = {
    val stream = new ObjectInputStream(new ByteArrayInputStream(bytes)) {
      enableResolveObject(true)
      override def resolveObject(part: AnyRef): AnyRef = resolve(part)
      override def resolveClass(written: ObjectStreamClass): Class[_] =
        try Class.forName(written.getName, false, loader)
        catch { case _: ClassNotFoundException => super.resolveClass(written) }
    }
    stream.readObject().asInstanceOf[A]
  }

  /** A tree of arrays, which the thread's scope disposes. */
  def readScoped[A](bytes: Array[Byte]): A = {
    val tree = read[A](bytes)
    NDArrayCollector.collect(arraysOf(tree): _*)
    tree
  }
}
