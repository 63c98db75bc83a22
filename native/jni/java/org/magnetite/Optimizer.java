package org.magnetite;

import java.lang.ref.Reference;
import java.util.List;
import java.util.Map;
import java.util.function.LongToDoubleFunction;
import org.apache.mxnet.MXNetError;

/** Updates parameters in place. Its state belongs to their positions in the list. */
public final class Optimizer {
  private final String name;
  private final Handle handle;
  private final LongToDoubleFunction schedule;
  private long steps;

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
    if (schedule != null && ThreadState.current().traces > 0) {
      throw new MXNetError(
          name + ": jit cannot replay a scheduled learning rate. Step outside it.");
    }
    double rate = schedule == null ? 0 : schedule.applyAsDouble(steps);
    Errors.run(
        name,
        () -> {
          long[] given = gradients == null ? null : NDArray.handles(gradients);
          Native.step(
              ThreadState.bits(),
              handle.value,
              NDArray.handles(parameters),
              given,
              schedule != null,
              rate);
        });
    steps++;
    Reference.reachabilityFence(parameters);
    Reference.reachabilityFence(gradients);
  }
}
