package org.magnetite;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.mxnet.MXNetError;

/** Transforms of functions on flat lists of arrays. Each language flattens its own structures. */
public final class Transforms {
  /** A function's results, and the derivatives that a transform found with them. */
  public record Differentiated(List<NDArray> results, List<NDArray> derivatives) {}

  /** The way back from the cotangents of a function's results to those of its arguments. */
  public static final class Pullback {
    private final String name;
    private final Handle handle;

    private Pullback(String name, long fresh) {
      this.name = name;
      handle = new Handle(this, fresh, Lineage.NONE);
    }

    public List<NDArray> pull(List<NDArray> cotangents) {
      return pull(cotangents, true);
    }

    /** Frees the graph now. */
    void end() {
      handle.end();
    }

    private List<NDArray> pull(List<NDArray> cotangents, boolean retain) {
      long[] fresh =
          Errors.named(
              name,
              () ->
                  Native.pull(
                      ThreadState.bits(), handle.value, NDArray.handles(cotangents), retain));
      Reference.reachabilityFence(this);
      return NDArray.adoptAll(fresh, 0, Lineage.of(cotangents));
    }
  }

  /** What {@link #vjp} gives. */
  public record Linearized(List<NDArray> results, Pullback pullback) {}

  private Transforms() {}

  /**
   * Runs {@code body} inside the level that {@code begin} opens. The level ends whatever happens,
   * and errors of the user's own function pass through unchanged.
   */
  static <T> T run(
      String name,
      Supplier<long[]> begin,
      UnaryOperator<List<NDArray>> body,
      BiFunction<Long, long[], T> end) {
    long[] opened = Errors.named(name, begin);
    long frame = Handle.strip(opened[0]);
    long saved = ThreadState.enter(frame);
    try {
      List<NDArray> results = body.apply(NDArray.adoptAll(opened, 1));
      T outcome = Errors.named(name, () -> end.apply(frame, NDArray.handles(results)));
      Reference.reachabilityFence(results);
      return outcome;
    } finally {
      ThreadState.restore(saved);
      Native.free(frame);
    }
  }

  static Linearized linearize(
      String name, UnaryOperator<List<NDArray>> f, List<NDArray> primals, int differentiated) {
    long[] fresh =
        run(
            name,
            () -> Native.beginVjp(ThreadState.bits(), NDArray.handles(primals)),
            f,
            (frame, results) -> Native.endVjp(frame, results, differentiated));
    return new Linearized(
        NDArray.adoptAll(fresh, 1, Lineage.of(primals)), new Pullback(name, fresh[0]));
  }

  public static Linearized vjp(UnaryOperator<List<NDArray>> f, List<NDArray> primals) {
    return linearize("vjp", f, primals, Integer.MAX_VALUE);
  }

  /** Differentiates the first result, which must have one element. The others come along. */
  public static Differentiated valueAndGrad(UnaryOperator<List<NDArray>> f, List<NDArray> primals) {
    Linearized linearized = linearize("grad", f, primals, 1);
    try {
      NDArray value = linearized.results().get(0);
      if (value.size() != 1 || !value.dtype().isFloat()) {
        throw new MXNetError(
            "grad: the result must be one float, not "
                + value.dtype()
                + " "
                + value.shape()
                + ". Reduce it, or use vjp.");
      }
      try (NDArray one =
          Operator.named("_ones").apply(value.shape(), value.context(), value.dtype())) {
        return new Differentiated(
            linearized.results(), linearized.pullback().pull(List.of(one), false));
      }
    } finally {
      linearized.pullback().end();
    }
  }

  public static Differentiated jvp(
      UnaryOperator<List<NDArray>> f, List<NDArray> primals, List<NDArray> tangents) {
    long[] fresh =
        run(
            "jvp",
            () ->
                Native.beginJvp(
                    ThreadState.bits(), NDArray.handles(primals), NDArray.handles(tangents)),
            f,
            Native::endJvp);
    List<NDArray> sources = new ArrayList<>(primals);
    sources.addAll(tangents);
    List<NDArray> all = NDArray.adoptAll(fresh, 0, Lineage.of(sources));
    return new Differentiated(
        all.subList(0, all.size() / 2), all.subList(all.size() / 2, all.size()));
  }

  /** Gives a gradient, or null for zeros, for each input. */
  public interface Backward {
    List<NDArray> apply(List<NDArray> inputs, List<NDArray> outputs, List<NDArray> cotangents);
  }

  /** Calls {@code f}, with {@code backward} as its derivative by the inputs. */
  public static List<NDArray> customVjp(
      String name, UnaryOperator<List<NDArray>> f, Backward backward, List<NDArray> inputs) {
    List<NDArray> outputs = f.apply(inputs.stream().map(Operator.named("_detach")::apply).toList());
    // The tape will hold the callback, so that must hold no array.
    int count = inputs.size();
    int end = count + outputs.size();
    UnaryOperator<List<NDArray>> callback =
        all -> {
          List<NDArray> gradients =
              new ArrayList<>(
                  backward.apply(
                      all.subList(0, count),
                      all.subList(count, end),
                      all.subList(end, all.size())));
          for (int index = 0; index < Math.min(count, gradients.size()); index++) {
            if (gradients.get(index) == null) {
              gradients.set(index, Operator.named("zeros_like").apply(all.get(index)));
            }
          }
          return gradients;
        };
    long[] fresh =
        Errors.named(
            name,
            () ->
                Native.withBackward(
                    ThreadState.bits(),
                    NDArray.handles(inputs),
                    NDArray.handles(outputs),
                    callback));
    Reference.reachabilityFence(outputs);
    return NDArray.adoptAll(fresh, 0, Lineage.of(inputs));
  }

  /** Maps over an axis of each array. The results have the batch along {@code outAxis}. */
  public static List<NDArray> vmap(
      UnaryOperator<List<NDArray>> f, List<NDArray> batches, long[] axes, long outAxis) {
    long[] fresh =
        run(
            "vmap",
            () -> Native.beginVmap(ThreadState.bits(), NDArray.handles(batches), axes),
            f,
            (frame, results) -> Native.endVmap(frame, results, outAxis));
    return NDArray.adoptAll(fresh, 0, Lineage.of(batches));
  }
}
