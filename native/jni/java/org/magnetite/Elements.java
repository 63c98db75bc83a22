package org.magnetite;

import java.lang.reflect.Array;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.mxnet.MXNetError;

/**
 * Brings the JVM's numbers, in primitive arrays, buffers or nested sequences, into native memory
 * exactly.
 */
final class Elements {
  static final int MAX_RANK = 32;

  private static final int MAX_COUNT = 1 << 30;

  /** The length met so far at each depth, or -1. */
  private final long[] lengths = new long[MAX_RANK];

  /** The depth at which numbers lie, once it is known. */
  private int rank = -1;

  /** Longs until the first number that is not one; from then on, the bits of doubles. */
  private long[] words = new long[16];

  private boolean floats;

  /** While all numbers come in primitive rows of one type, those rows, in place of the words. */
  private final List<Buffer> rows = new ArrayList<>();

  /** Whether fractions are dropped at once, so that one cannot round the longs beside it. */
  private final boolean truncates;

  private int count;

  private Elements(boolean truncates) {
    this.truncates = truncates;
    Arrays.fill(lengths, -1);
  }

  /** The items of a sequence or a JVM array; null for anything else. */
  static Iterable<?> asSequence(Object value) {
    if (value instanceof Iterable<?> items && !(value instanceof Map)) {
      return items;
    }
    boolean isArray = value != null && value.getClass().isArray();
    return isArray
        ? IntStream.range(0, Array.getLength(value))
            .mapToObj(index -> Array.get(value, index))
            .toList()
        : null;
  }

  static long whole(Object value) {
    if (value instanceof Number number && number.longValue() == number.doubleValue()) {
      return number.longValue();
    }
    throw new MXNetError("needs a whole number, not " + Errors.describe(value));
  }

  /** An array of the source's own shape, in a dtype that holds its numbers. */
  static NDArray upload(Object source, boolean forInt64) {
    return NDArray.adopt(transfer(ThreadState.bits(), source, forInt64));
  }

  private static long transfer(long state, Object source, boolean forInt64) {
    return switch (source) {
      case float[] elements -> Native.fromFloats(state, elements, new long[] {elements.length});
      case double[] elements -> Native.fromDoubles(state, elements, new long[] {elements.length});
      case int[] elements -> Native.fromInts(state, elements, new long[] {elements.length});
      case long[] elements -> Native.fromLongs(state, elements, new long[] {elements.length});
      case byte[] elements -> Native.fromBytes(state, elements, new long[] {elements.length});
      case null, default -> transferNested(state, source, forInt64);
    };
  }

  private static long transferNested(long state, Object source, boolean forInt64) {
    Elements all = new Elements(forInt64);
    all.collect(source, 0);
    long[] shape = all.rank == 0 ? new long[] {1} : Arrays.copyOf(all.lengths, all.rank);
    if (!all.rows.isEmpty()) {
      return Buffers.of(all.rows.get(0)).upload(state, all.rows, shape);
    }
    if (!all.floats) {
      return Native.fromLongs(state, all.words, shape);
    }
    return Native.fromDoubles(
        state,
        Arrays.stream(all.words, 0, all.count).mapToDouble(Double::longBitsToDouble).toArray(),
        shape);
  }

  private void collect(Object value, int depth) {
    if (value instanceof Number || value instanceof Boolean) {
      reachBottom(depth);
      spillRows();
      add(value instanceof Boolean flag ? Long.valueOf(flag ? 1 : 0) : (Number) value);
      return;
    }
    Buffer row = Buffers.reading(value);
    Iterable<?> items = row == null ? asSequence(value) : List.of();
    if (items == null) {
      throw new MXNetError("needs numbers, not " + Errors.describe(value));
    } else if (depth == MAX_RANK) {
      throw new MXNetError("the data is nested deeper than the limit of " + MAX_RANK + " axes");
    }
    long length = row == null ? 0 : row.remaining();
    for (Object item : items) {
      collect(item, depth + 1);
      length++;
    }
    if (lengths[depth] >= 0 && lengths[depth] != length) {
      throw new MXNetError(
          "the data is ragged: along axis "
              + depth
              + " are lengths "
              + lengths[depth]
              + " and "
              + length);
    } else if (length == 0 || row != null) {
      reachBottom(depth + 1);
    }
    lengths[depth] = length;
    if (row != null) {
      rows.add(row);
      if (count > 0 || Buffers.of(row) != Buffers.of(rows.get(0))) {
        spillRows();
      }
    }
  }

  private void spillRows() {
    for (int index = 0; index < rows.size(); index++) {
      Buffer row = rows.get(index);
      for (Buffers kind = Buffers.of(row); row.hasRemaining(); ) {
        add(kind.next(row));
      }
    }
    rows.clear();
  }

  private void reachBottom(int depth) {
    if (rank >= 0 && rank != depth) {
      throw new MXNetError(
          "the data is ragged: it is nested both " + rank + " and " + depth + " deep");
    }
    rank = depth;
  }

  private void add(Number number) {
    if (count == MAX_COUNT) {
      throw new MXNetError("a sequence may have at most 2^30 numbers. Pass a primitive array.");
    } else if (count == words.length) {
      words = Arrays.copyOf(words, 2 * count);
    }
    double rounded = number.doubleValue();
    // By bits, so that -0.0 stays a float.
    boolean whole = Double.compare(number.longValue(), rounded) == 0;
    boolean isLong =
        Math.abs(rounded) < 0x1p63
            ? whole || truncates
            : whole && Message.tag(number) == Message.INT;
    if (!floats && !isLong) {
      floats = true;
      for (int index = 0; index < count; index++) {
        words[index] = Double.doubleToRawLongBits(words[index]);
      }
    }
    words[count++] = floats ? Double.doubleToRawLongBits(rounded) : number.longValue();
  }
}
