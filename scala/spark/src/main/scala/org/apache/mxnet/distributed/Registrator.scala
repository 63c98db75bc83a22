package org.apache.mxnet.distributed

import com.esotericsoftware.kryo.Kryo
import com.esotericsoftware.kryo.serializers.JavaSerializer
import org.apache.mxnet.{Model, NDArray, NDArrayFuncReturn, OrderedMap, SparseNDArray}
import org.apache.spark.serializer.KryoRegistrator
import org.magnetite

/** Name it in `spark.kryo.registrator`, and Kryo sends arrays and models by their contents. */
final class Registrator extends KryoRegistrator {
  def registerClasses(kryo: Kryo): Unit = {
    kryo.register(classOf[magnetite.NDArray], new JavaSerializer)
    kryo.register(classOf[magnetite.Model], new JavaSerializer)
    // These are for spark.kryo.registrationRequired.
    Seq(
      classOf[NDArray],
      classOf[SparseNDArray],
      classOf[NDArrayFuncReturn],
      classOf[Array[NDArray]],
      classOf[Array[magnetite.NDArray]],
      classOf[Model],
      classOf[OrderedMap[_, _]],
      classOf[OncePerExecutor[_]],
      classOf[Shard]
    ).foreach(kryo.register(_))
  }
}
