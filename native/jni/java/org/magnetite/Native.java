package org.magnetite;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * The entry points of the native library, which documents them.
 *
 * <p>{@code state} is {@link ThreadState#bits}. A caller that passes a handle must keep its owner
 * reachable until the call returns, or the collector may free it first.
 */
final class Native {
  static {
    Loader.load();
  }

  private Native() {}

  static native int findOperator(String name);

  static native long call(long state, int operator, long a, long b);

  static native long callWith(
      long state, int operator, long a, int count, int bTag, long b, int cTag, long c);

  static native long[] invoke(long state, int operator, long[] message);

  static native long arithmetic(long state, int code, int aTag, long a, int bTag, long b);

  static native void update(long state, int code, long target, int tag, long word);

  static native Object[] loadPlugin(String path);

  static native void seed(long seed);

  static native void limitThreads(int most);

  static native long[] describe(long array);

  static native long view(long array, long[] index);

  static native long viewBriefly(
      long array, int count, long a, long b, long c, long d, long e, long f, long g, long h);

  static native long reshape(long state, long array, long[] lengths);

  static native String storage(long array);

  static native boolean isSparse(long array);

  static native void waitToRead(long array);

  static native void waitAll();

  static native int gpuCount();

  static native boolean equal(long state, long a, long b);

  static native String render(long state, long array);

  static native long fromFloats(long state, float[] elements, long[] shape);

  static native long fromDoubles(long state, double[] elements, long[] shape);

  static native long fromInts(long state, int[] elements, long[] shape);

  static native long fromLongs(long state, long[] elements, long[] shape);

  static native long fromBytes(long state, byte[] elements, long[] shape);

  static native float[] toFloats(long state, long array);

  static native double[] toDoubles(long state, long array);

  static native int[] toInts(long state, long array);

  static native long[] toLongs(long state, long array);

  static native byte[] toBytes(long state, long array);

  static native byte[] toRaw(long state, long array);

  static native long produce(long state, int dtype, long[] shape, Consumer<ByteBuffer> fill);

  static native void consume(long state, long array, int dtype, Consumer<ByteBuffer> read);

  static native void save(long state, String path, String format, long[] arrays, String[] names);

  static native Object[] load(long state, String path);

  static native byte[] serialize(long state, long array);

  static native long deserialize(long state, byte[] bytes);

  static native Object[] newModel(String json, String[] stored);

  static native long[] prepareModel(long state, long model, long[] inputs, long[] stored);

  static native long[] runModel(long state, long model, long[] arguments);

  static native void free(long handle);

  static native long alias(long array, boolean writable);

  static native long[] memory();

  static native void trim();

  static native boolean isUnderPressure();

  static native boolean isRelieved();

  static native void resetLimit(long heapBytes);

  static native void attachGradient(long state, long array, boolean accumulate);

  static native long gradient(long array);

  static native void backward(
      long state, long[] outputs, long[] cotangents, boolean retain, boolean createGraph);

  static native long[] beginVjp(long state, long[] primals);

  static native long[] endVjp(long frame, long[] results, int differentiated);

  static native long[] pull(long state, long pullback, long[] cotangents, boolean retain);

  static native long[] beginJvp(long state, long[] primals, long[] tangents);

  static native long[] endJvp(long frame, long[] results);

  static native long[] beginVmap(long state, long[] batches, long[] axes);

  static native long[] endVmap(long frame, long[] results, long axis);

  static native long[] signature(long[] arguments);

  static native long[] beginJit(long state, long[] arguments);

  static native long endJit(long frame, long[] results);

  static native long[] replay(long state, long graph, long[] arguments);

  static native long[] checkpoint(long state, long graph, long[] arguments);

  static native String listing(long graph);

  static native long[] withBackward(
      long state, long[] inputs, long[] outputs, UnaryOperator<List<NDArray>> backward);

  static native long addHook(long state, long array, UnaryOperator<List<NDArray>> hook);

  static native void removeHook(long hook);

  static native long bundle(long state, long[] results);

  static native long newOptimizer(String name, long[] options);

  static native void step(
      long state,
      long optimizer,
      long[] parameters,
      long[] gradients,
      LongToDoubleFunction schedule);

  static native Object[] optimizerState(long state, long optimizer);

  static native void restore(long state, long optimizer, long[] arrays, String[] names);
}
