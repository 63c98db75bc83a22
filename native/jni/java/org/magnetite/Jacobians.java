package org.magnetite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.mxnet.MXNetError;
import org.magnetite.Transforms.Linearized;

/** Whole Jacobians, by one batched pass for each element of the smaller side. */
public final class Jacobians {
  private Jacobians() {}

  /**
   * A block for each result and, within that, for each argument. {@code f} runs once, so its writes
   * and its random draws happen once. Forward mode is therefore the transpose of its pullback.
   */
  public static List<List<NDArray>> of(UnaryOperator<List<NDArray>> f, List<NDArray> primals) {
    Linearized linearized = Transforms.linearize("jacobian", f, primals, Integer.MAX_VALUE);
    try (Scope scope = Scope.open()) {
      List<NDArray> results = linearized.results();
      for (NDArray result : results) {
        if (!result.dtype().isFloat()) {
          throw new MXNetError("jacobian: each result must be floats, not " + result.dtype());
        }
      }
      List<List<NDArray>> blocks;
      if (size(results) <= size(primals)) {
        blocks = sweep(linearized.pullback()::pull, results, primals, true);
      } else {
        Transforms.Pullback push =
            Transforms.vjp(linearized.pullback()::pull, zeros(results)).pullback();
        List<List<NDArray>> columns = sweep(push::pull, primals, results, false);
        push.end();
        blocks =
            IntStream.range(0, results.size())
                .mapToObj(row -> columns.stream().map(column -> column.get(row)).toList())
                .toList();
      }
      scope.spare(blocks);
      return blocks;
    } finally {

      linearized.pullback().end();
    }
  }

  /** For each array of {@code from}, what a linear function gives for all of its unit vectors. */
  private static List<List<NDArray>> sweep(
      UnaryOperator<List<NDArray>> linear,
      List<NDArray> from,
      List<NDArray> to,
      boolean fromFirst) {
    List<NDArray> zeros = zeros(from);
    List<List<NDArray>> blocks = new ArrayList<>();
    for (NDArray source : from) {
      UnaryOperator<List<NDArray>> alone =
          unit -> {
            List<NDArray> seeds = new ArrayList<>(zeros);
            seeds.set(blocks.size(), Views.reshape(unit.get(0), source.shape()));
            return linear.apply(seeds);
          };
      List<NDArray> flat =
          source.size() == 0
              ? null
              : Transforms.vmap(
                  alone, List.of(identity(source)), new long[] {0}, fromFirst ? 0 : -1);
      List<NDArray> row = new ArrayList<>();
      for (NDArray target : to) {
        Shape shape = fromFirst ? joined(source, target) : joined(target, source);
        row.add(
            flat == null
                ? Operator.named("_zeros").apply(shape, target.context(), target.dtype())
                : Views.reshape(flat.get(row.size()), shape).copy());
      }
      blocks.add(row);
    }
    return blocks;
  }

  private static NDArray identity(NDArray like) {
    NDArray ones = Operator.named("_ones").apply(like.size(), like.context(), like.dtype());
    return Operator.named("diag").apply(ones);
  }

  private static Shape joined(NDArray first, NDArray second) {
    return new Shape(
        LongStream.concat(
                Arrays.stream(first.shape().lengths), Arrays.stream(second.shape().lengths))
            .toArray());
  }

  private static long size(List<NDArray> arrays) {
    return arrays.stream().mapToLong(NDArray::size).sum();
  }

  private static List<NDArray> zeros(List<NDArray> like) {
    return like.stream()
        .map(x -> Operator.named("_zeros").apply(x.shape(), x.context(), x.dtype()))
        .toList();
  }
}
