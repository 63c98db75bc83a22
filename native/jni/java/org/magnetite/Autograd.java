package org.magnetite;

import java.lang.ref.Reference;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The tape. {@link ThreadState} opens and pauses it. */
public final class Autograd {
  private Autograd() {}

  /** Each backward pass overwrites the gradient, or adds to it. */
  public static void attachGradient(NDArray array, boolean accumulate) {
    Errors.run(
        "attach-grad",
        () -> Native.attachGradient(ThreadState.bits(), array.handle.value, accumulate));
    Reference.reachabilityFence(array);
  }

  /** A new reference to the array that backward passes update. */
  public static NDArray gradient(NDArray array) {
    return NDArray.adopt(array.use("grad", Native::gradient));
  }

  public static void zeroGradient(NDArray array) {
    try (NDArray gradient = NDArray.adopt(array.use("zero-grad", Native::gradient))) {
      Writes.set(gradient, 0);
    }
  }

  /** The same values, with no history. */
  public static NDArray detach(NDArray array) {
    array.facts("detach");
    long saved = ThreadState.pause();
    try {
      return Operator.named("stop_gradient").apply(array);
    } finally {
      ThreadState.restore(saved);
    }
  }

  /**
   * Shows the array's gradient to {@code hook} in each backward pass. An array that it returns
   * replaces the gradient. Running the result removes the hook.
   */
  public static Runnable registerHook(NDArray array, Function<NDArray, ?> hook) {
    UnaryOperator<List<NDArray>> callback =
        gradient ->
            Wrapper.unwrap(hook.apply(gradient.get(0))) instanceof NDArray other
                ? List.of(other)
                : List.of();
    return new Hook(
        array.use("register-hook", handle -> Native.addHook(ThreadState.bits(), handle, callback)));
  }

  private static final class Hook implements Runnable {
    private final Handle handle;

    Hook(long fresh) {
      handle = new Handle(this, fresh, Lineage.NONE);
    }

    @Override
    public void run() {
      Native.removeHook(handle.value);
      Reference.reachabilityFence(this);
    }
  }

  /** With no cotangents, they are ones. */
  public static void backward(
      List<?> outputs, List<?> cotangents, boolean retainGraph, boolean createGraph) {
    Errors.run(
        "backward",
        () ->
            Native.backward(
                ThreadState.bits(),
                NDArray.handles(outputs),
                NDArray.handles(cotangents),
                retainGraph,
                createGraph));
    Reference.reachabilityFence(outputs);
    Reference.reachabilityFence(cotangents);
  }
}
