package org.magnetite;

import java.lang.reflect.Array;
import org.apache.mxnet.MXNetError;

/** Reads an array's elements in row-major order. An integer type refuses what it cannot hold. */
public final class Contents {
  private final NDArray array;
  private final String name;

  /** Errors are given in the name of the function {@code name}. */
  public Contents(String name, Object array) {
    this.array = Errors.requireArray(name, array);
    this.name = name;
    this.array.facts(name);
  }

  public float[] toFloatArray() {
    return array.use(name, handle -> Native.toFloats(ThreadState.bits(), handle));
  }

  public double[] toDoubleArray() {
    return array.use(name, handle -> Native.toDoubles(ThreadState.bits(), handle));
  }

  public int[] toIntArray() {
    return array.use(name, handle -> Native.toInts(ThreadState.bits(), handle));
  }

  public long[] toLongArray() {
    return array.use(name, handle -> Native.toLongs(ThreadState.bits(), handle));
  }

  /** The bytes of uint8 come as they are, so those from 128 read as negative. */
  public byte[] toByteArray() {
    return array.use(name, handle -> Native.toBytes(ThreadState.bits(), handle));
  }

  /** Fills a primitive array, or what remains of an NIO buffer, which has exactly their number. */
  public Object copyTo(Object target) {
    long size = array.size();
    return array.use(
        name,
        handle -> {
          Buffers.download(ThreadState.bits(), handle, size, target);
          return target;
        });
  }

  /** The elements' own bytes, little-endian. */
  public byte[] getRaw() {
    return array.use(name, handle -> Native.toRaw(ThreadState.bits(), handle));
  }

  /**
   * A {@code float[]} where that is exact, and otherwise a {@code double[]} or a {@code long[]}.
   */
  public Object toExactArray() {
    return switch (array.dtype()) {
      case INT64 -> toLongArray();
      case FLOAT64, INT32 -> toDoubleArray();
      default -> toFloatArray();
    };
  }

  public Number toScalar() {
    if (array.size() != 1 || array.shape().length() > 1) {
      throw new MXNetError(
          name + ": The current array is not a scalar: its shape is " + array.shape());
    }
    return (Number) Array.get(toExactArray(), 0);
  }
}
