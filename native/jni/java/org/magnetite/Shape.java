package org.magnetite;

import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.apache.mxnet.MXNetError;

/** The length of each axis. It never changes. */
public final class Shape implements Iterable<Long> {
  final long[] lengths;

  Shape(long[] lengths) {
    this.lengths = lengths;
  }

  /** From a sequence of whole numbers, or from one alone. */
  public static Shape of(Object lengths) {
    if (lengths instanceof Shape shape) {
      return shape;
    }
    Iterable<?> items = Elements.asSequence(lengths);
    LongStream.Builder all = LongStream.builder();
    int rank = 0;
    for (Object length : items == null ? Arrays.asList(lengths) : items) {
      if (++rank > Elements.MAX_RANK) {
        throw new MXNetError("a shape has at most " + Elements.MAX_RANK + " axes");
      }
      all.add(Elements.whole(length));
    }
    return new Shape(all.build().toArray());
  }

  /** The number of axes. */
  public int length() {
    return lengths.length;
  }

  public long get(int axis) {
    return lengths[axis];
  }

  /** The number of elements. */
  public long product() {
    return Arrays.stream(lengths).reduce(1, Math::multiplyExact);
  }

  @Override
  public Iterator<Long> iterator() {
    return Arrays.stream(lengths).iterator();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Shape shape && Arrays.equals(lengths, shape.lengths);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(lengths);
  }

  @Override
  public String toString() {
    return Arrays.stream(lengths)
        .mapToObj(Long::toString)
        .collect(Collectors.joining(",", "(", ")"));
  }
}
