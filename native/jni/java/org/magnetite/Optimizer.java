package org.magnetite;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongToDoubleFunction;

/** Updates parameters in place. Its state belongs to their positions in the list. */
public final class Optimizer {
  private final String name;
  private final Handle handle;
  private final LongToDoubleFunction schedule;

  /** {@code schedule} gives the learning rate after so many steps. If null, the options give it. */
  public Optimizer(String name, Map<?, ?> options, LongToDoubleFunction schedule) {
    this.name = name;
    this.schedule = schedule;
    long fresh =
        Errors.named(name, () -> Native.newOptimizer(name, new Message(List.of(options)).words()));
    handle = new Handle(this, fresh, Lineage.NONE);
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
