package org.magnetite;

import java.lang.ref.Reference;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import java.util.function.UnaryOperator;
import org.apache.mxnet.MXNetError;

/**
 * What native code calls to run a user's function. An exception is kept here while native code
 * unwinds, and then reaches the user's caller as it is.
 */
final class Callbacks {
  /** Native frames must not be the ones that run out of stack. */
  private static final int MAX_DEPTH = 32;

  private Callbacks() {}

  /** Gives the handle of the results, or 0. */
  static long call(UnaryOperator<List<NDArray>> function, long bits, long[] fresh) {
    ThreadState state = ThreadState.current();
    long saved = state.bits;
    state.bits = bits;
    try {
      List<NDArray> arguments = NDArray.adoptAll(fresh, 0);
      enter(state);
      List<NDArray> results = function.apply(arguments);
      long bundle = Native.bundle(bits, NDArray.handles(results));
      Reference.reachabilityFence(results);
      return Handle.strip(bundle);
    } catch (Throwable thrown) {
      state.thrown = thrown;
      return 0;
    } finally {
      state.callbacks--;
      state.bits = saved;
    }
  }

  /** Native code refuses the NaN that stands for a failure. */
  static double rate(LongToDoubleFunction schedule, long step) {
    ThreadState state = ThreadState.current();
    try {
      enter(state);
      return schedule.applyAsDouble(step);
    } catch (Throwable thrown) {
      state.thrown = thrown;
      return Double.NaN;
    } finally {
      state.callbacks--;
    }
  }

  private static void enter(ThreadState state) {
    if (++state.callbacks > MAX_DEPTH) {
      throw new MXNetError(
          "hooks, custom gradients and schedules nest at most " + MAX_DEPTH + " deep");
    }
  }

  /** Throws what a callback of the failed native call threw, if one did. */
  @SuppressWarnings("unchecked")
  static <T extends Throwable> void rethrow() throws T {
    ThreadState state = ThreadState.current();
    Throwable thrown = state.thrown;
    state.thrown = null;
    if (thrown != null) {
      throw (T) thrown;
    }
  }
}
