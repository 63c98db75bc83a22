package org.magnetite;

import java.io.Serializable;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongToDoubleFunction;
import java.util.stream.LongStream;

/** Updates parameters in place. Its state belongs to their positions in the list. */
public final class Optimizer {
  /** How to make a like optimizer in another process. It has no state until that is restored. */
  public static final class Recipe implements Serializable {
    private static final long serialVersionUID = 1L;

    private final String name;
    private final long[] options;
    private final long firstStep;

    /** A schedule may not be serializable, so its rates go in its place. */
    private final double[] rates;

    private Recipe(Optimizer source, long firstStep, long endStep) {
      this.name = source.name;
      this.options = source.options;
      this.firstStep = firstStep;
      this.rates =
          source.schedule == null
              ? null
              : LongStream.range(firstStep, endStep).mapToDouble(source.schedule).toArray();
    }

    public Optimizer create() {
      return new Optimizer(
          name, options, rates == null ? null : step -> rates[(int) (step - firstStep)]);
    }
  }

  private final String name;
  private final long[] options;
  private final Handle handle;
  private final LongToDoubleFunction schedule;

  /** {@code schedule} gives the learning rate after so many steps. If null, the options give it. */
  public Optimizer(String name, Map<?, ?> options, LongToDoubleFunction schedule) {
    this(name, Errors.named(name, () -> new Message(List.of(options)).words()), schedule);
  }

  private Optimizer(String name, long[] options, LongToDoubleFunction schedule) {
    this.name = name;
    this.options = options;
    this.schedule = schedule;
    long fresh = Errors.named(name, () -> Native.newOptimizer(name, options));
    handle = new Handle(this, fresh, Lineage.NONE);
  }

  /** What it makes can take the steps from {@code firstStep} up to {@code endStep}. */
  public Recipe recipe(long firstStep, long endStep) {
    return new Recipe(this, firstStep, endStep);
  }

  /** Uses the attached gradients if {@code gradients} is null. */
  public synchronized void step(List<?> parameters, List<?> gradients) {
    Errors.run(
        name,
        () -> {
          long[] given = gradients == null ? null : NDArray.handles(gradients);
          Native.step(
              ThreadState.bits(), handle.value, NDArray.handles(parameters), given, schedule);
        });
    Reference.reachabilityFence(parameters);
    Reference.reachabilityFence(gradients);
  }

  /** A copy of the state, which {@link Storage#save} takes. */
  public synchronized Map<String, NDArray> state() {
    return Storage.Loaded.of(
            Errors.named("state", () -> Native.optimizerState(ThreadState.bits(), handle.value)))
        .toMap();
  }

  public synchronized void restore(Map<?, ?> state) {
    List<?> arrays = new ArrayList<>(state.values());
    String[] names = state.keySet().stream().map(Message::name).toArray(String[]::new);
    Errors.run(
        "restore!",
        () -> Native.restore(ThreadState.bits(), handle.value, NDArray.handles(arrays), names));
    Reference.reachabilityFence(arrays);
  }
}
