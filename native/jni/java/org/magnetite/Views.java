package org.magnetite;

import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.List;
import org.apache.mxnet.MXNetError;

/** Arrays that share their source's memory. */
public final class Views {
  // An entry of an index is four longs: one of these kinds, a start, a stop and a step.
  private static final long AT = 0;
  private static final long RANGE = 1;
  private static final long NEW = 2;
  private static final long ELLIPSIS = 3;
  private static final long OPEN = Long.MIN_VALUE;

  /** The words of two entries, which cross the bridge sooner as arguments than in an array. */
  private static final int BRIEF = 8;

  private Views() {}

  /**
   * The part that an index names. It has an entry for each axis: a whole number, a list of a start,
   * a stop and perhaps a step, or one of the names {@code all}, {@code new} and {@code ...}.
   */
  public static NDArray view(String name, NDArray array, Object index) {
    long[] words = new long[BRIEF];
    int length = 0;
    try {
      Iterable<?> entries = Elements.asSequence(index);
      for (Object entry : entries == null ? Arrays.asList(index) : entries) {
        // Each entry but one ellipsis takes an axis or adds one.
        if (length > 8 * Elements.MAX_RANK) {
          throw new MXNetError("the index has more entries than any array has axes");
        }
        words = length < words.length ? words : Arrays.copyOf(words, length + 4);
        encode(entry, words, length);
        length += 4;
      }
    } catch (MXNetError cause) {
      throw Errors.named(name, cause);
    }
    return select(name, array, length / 4, words);
  }

  /** By the first {@code count} entries of at least two. */
  private static NDArray select(String name, NDArray array, int count, long... w) {
    try {
      long handle = array.handle.value;
      long fresh =
          w.length == BRIEF
              ? Native.viewBriefly(handle, count, w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7])
              : Native.view(handle, w);
      return NDArray.adopt(fresh, array.handle);
    } catch (MXNetError cause) {
      throw Errors.named(name, cause);
    } finally {
      Reference.reachabilityFence(array);
    }
  }

  private static NDArray select(String name, NDArray array, long kind, long start, long stop) {
    return select(name, array, 1, kind, start, stop, 1, 0, 0, 0, 0);
  }

  /** Rows from {@code start} up to {@code stop}, which must all exist. */
  public static NDArray slice(NDArray array, long start, long stop) {
    Shape shape = array.facts("slice").shape();
    long rows = shape.length() == 0 ? 1 : shape.get(0);
    if (start < 0 || start > stop || stop > rows) {
      throw new MXNetError(
          "slice: rows " + start + " up to " + stop + " are out of range for the shape " + shape);
    }
    return shape.length() == 0
        ? select("slice", array, NEW, 0, 0)
        : select("slice", array, RANGE, start, stop);
  }

  /** One row, without its axis. An element of a vector has shape (1). */
  public static NDArray at(NDArray array, long row) {
    return switch (array.facts("at").shape().length()) {
      case 0 -> {
        try (NDArray vector = select("at", array, NEW, 0, 0)) {
          yield at(vector, row);
        }
      }
      case 1 -> select("at", array, 2, AT, row, 0, 0, NEW, 0, 0, 0);
      default -> select("at", array, AT, row, 0);
    };
  }

  /** A read-only copy where strides cannot express the shape. 0 copies a length; -1 infers one. */
  public static NDArray reshape(NDArray array, Object shape) {
    long fresh =
        array.use(
            "reshape",
            handle -> Native.reshape(ThreadState.bits(), handle, Shape.of(shape).lengths));
    return NDArray.adopt(fresh, array.handle);
  }

  private static void encode(Object entry, long[] words, int at) {
    if (entry instanceof Number) {
      put(words, at, AT, Elements.whole(entry), 0, 0);
    } else if (entry instanceof List<?> range && (range.size() == 2 || range.size() == 3)) {
      Object step = range.size() == 3 ? range.get(2) : null;
      long stride = step == null ? 1 : Elements.whole(step);
      put(words, at, RANGE, end(range.get(0)), end(range.get(1)), stride);
    } else {
      // A keyword keeps its text, and that its hash.
      switch (entry instanceof NDArray || entry instanceof Iterable ? "" : String.valueOf(entry)) {
        case "all", ":all" -> put(words, at, RANGE, OPEN, OPEN, 1);
        case "new", ":new" -> put(words, at, NEW, 0, 0, 0);
        case "...", ":..." -> put(words, at, ELLIPSIS, 0, 0, 0);
        default ->
            throw new MXNetError(
                "an index entry is a whole number, [start stop], [start stop step], :all, :new or"
                    + " :..., not "
                    + Errors.describe(entry));
      }
    }
  }

  private static void put(long[] words, int at, long kind, long start, long stop, long step) {
    words[at] = kind;
    words[at + 1] = start;
    words[at + 2] = stop;
    words[at + 3] = step;
  }

  private static long end(Object position) {
    return position == null ? OPEN : Math.max(Elements.whole(position), OPEN + 1);
  }
}
