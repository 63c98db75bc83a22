package org.magnetite;

import java.io.InvalidObjectException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.AbstractCollection;
import java.util.Iterator;
import org.apache.mxnet.MXNetError;

/**
 * What Java serialization sends in an array's place: its elements, never its handle. A dense
 * array's bytes are raw, which copies them least. A sparse one's are as in a {@code .params} file.
 *
 * <p>Fields are written in the order of their names. Anything after {@code values} would make a
 * growing buffer double, and copy them again.
 */
record Serialized(boolean isSparse, DType dtype, long[] lengths, byte[] values)
    implements Serializable {
  static final Serializable KRYO_GUARD = new KryoGuard();

  /** Kryo ignores {@code writeReplace} and copies fields, but asks a collection for its items. */
  private static final class KryoGuard extends AbstractCollection<Object> implements Serializable {
    private static final long serialVersionUID = 1L;

    @Override
    public int size() {
      return 1;
    }

    @Override
    public Iterator<Object> iterator() {
      throw new MXNetError(
          "Kryo cannot send an array or a model by its fields. On Spark, set spark.kryo.registrator"
              + " to org.apache.mxnet.distributed.Registrator. Elsewhere, register Kryo's"
              + " JavaSerializer for its class.");
    }
  }

  static Serialized of(NDArray array) {
    boolean isSparse = array.isSparse();
    byte[] bytes = isSparse ? Storage.serialize(array) : new Contents("serialize", array).getRaw();
    return new Serialized(isSparse, array.dtype(), array.shape().lengths, bytes);
  }

  /** It joins no scope: a cache, such as a broadcast's, outlives the scope that first reads it. */
  private Object readResolve() throws InvalidObjectException {
    return Lifetimes.moveTo(isSparse ? Storage.deserialize(values) : dense(), null);
  }

  private NDArray dense() throws InvalidObjectException {
    Shape shape = new Shape(lengths);
    if (Math.multiplyExact(shape.product(), dtype.width()) != values.length) {
      throw new InvalidObjectException(
          values.length + " bytes are not a " + dtype + " array of shape " + shape);
    }
    return NDArray.adopt(
        Native.produce(
            ThreadState.bits(), dtype.code, lengths, Buffers.filling(ByteBuffer.wrap(values))));
  }
}
