package org.magnetite;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.mxnet.MXNetError;

/** Moves elements in bulk between native memory and NIO buffers, whose positions never change. */
enum Buffers {
  FLOATS(
      DType.FLOAT32,
      FloatBuffer.class,
      ByteBuffer::asFloatBuffer,
      FloatBuffer::put,
      FloatBuffer::get),
  DOUBLES(
      DType.FLOAT64,
      DoubleBuffer.class,
      ByteBuffer::asDoubleBuffer,
      DoubleBuffer::put,
      DoubleBuffer::get),
  INTS(DType.INT32, IntBuffer.class, ByteBuffer::asIntBuffer, IntBuffer::put, IntBuffer::get),
  LONGS(DType.INT64, LongBuffer.class, ByteBuffer::asLongBuffer, LongBuffer::put, LongBuffer::get),
  BYTES(DType.INT8, ByteBuffer.class, bytes -> bytes, ByteBuffer::put, ByteBuffer::get);

  private final DType dtype;
  private final Class<?> type;
  private final Function<ByteBuffer, ? extends Buffer> view;
  private final BiConsumer<Buffer, Buffer> put;
  private final Function<Buffer, Number> next;

  <B extends Buffer> Buffers(
      DType dtype,
      Class<B> type,
      Function<ByteBuffer, B> view,
      BiConsumer<B, B> put,
      Function<B, Number> next) {
    this.dtype = dtype;
    this.type = type;
    this.view = view;
    this.put = (to, from) -> put.accept(type.cast(to), type.cast(from));
    this.next = from -> next.apply(type.cast(from));
  }

  /** A buffer of its own over a primitive array or over what remains of a buffer; or else null. */
  static Buffer over(Object memory) {
    return switch (memory) {
      case float[] elements -> FloatBuffer.wrap(elements);
      case double[] elements -> DoubleBuffer.wrap(elements);
      case int[] elements -> IntBuffer.wrap(elements);
      case long[] elements -> LongBuffer.wrap(elements);
      case byte[] elements -> ByteBuffer.wrap(elements);
      case Buffer buffer when of(buffer) != null -> buffer.slice();
      case null, default -> null;
    };
  }

  /** The same, or a widened copy of shorts and booleans, which no dtype stores as the JVM does. */
  static Buffer reading(Object source) {
    return switch (source) {
      case short[] elements -> reading(ShortBuffer.wrap(elements));
      case ShortBuffer shorts ->
          over(IntStream.range(shorts.position(), shorts.limit()).map(shorts::get).toArray());
      case boolean[] flags ->
          over(IntStream.range(0, flags.length).map(index -> flags[index] ? 1 : 0).toArray());
      case null, default -> over(source);
    };
  }

  static Buffers of(Buffer buffer) {
    for (Buffers kind : values()) {
      if (kind.type.isInstance(buffer)) {
        return kind;
      }
    }
    return null;
  }

  Number next(Buffer buffer) {
    return next.apply(buffer);
  }

  /** A fresh handle to an array of this shape, whose elements the rows hold in turn. */
  long upload(long state, List<Buffer> rows, long[] shape) {
    return Native.produce(state, dtype.code, shape, pieces(rows, put));
  }

  /** Copies {@code bytes} to the memory that native code lends, whatever its dtype. */
  static Consumer<ByteBuffer> filling(ByteBuffer bytes) {
    return BYTES.pieces(List.of(bytes), BYTES.put);
  }

  /** Fills a primitive array or a buffer that has room for exactly the array's elements. */
  static void download(long state, long array, long size, Object target) {
    Buffer buffer = over(target);
    if (buffer == null || buffer.isReadOnly()) {
      throw new MXNetError("cannot write to " + Errors.describe(target));
    } else if (buffer.remaining() != size) {
      throw new MXNetError(
          "the array has " + size + " elements, but the target has room for " + buffer.remaining());
    }
    Buffers kind = of(buffer);
    Native.consume(
        state,
        array,
        kind.dtype.code,
        kind.pieces(List.of(buffer), (lent, row) -> kind.put.accept(row, lent)));
  }

  /** Pairs each part of the memory that native code lends with an equally long part of the rows. */
  private Consumer<ByteBuffer> pieces(List<Buffer> rows, BiConsumer<Buffer, Buffer> move) {
    ArrayDeque<Buffer> pending = new ArrayDeque<>(rows);
    return bytes -> {
      Buffer lent = view.apply(bytes.order(ByteOrder.nativeOrder()));
      while (lent.hasRemaining()) {
        int count = Math.min(lent.remaining(), pending.peek().remaining());
        move.accept(take(lent, count), take(pending.peek(), count));
        if (!pending.peek().hasRemaining()) {
          pending.pop();
        }
      }
    };
  }

  private static Buffer take(Buffer buffer, int count) {
    Buffer front = buffer.slice(buffer.position(), count);
    buffer.position(buffer.position() + count);
    return front;
  }
}
