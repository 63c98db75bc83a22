package org.magnetite;

import java.lang.ref.Reference;
import org.apache.mxnet.MXNetError;

/** Operations between arrays and numbers, with broadcasting. Native code has the same order. */
public enum Arithmetic {
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("div"),
  MODULO("%"),
  POWER("**"),
  MAXIMUM("maximum"),
  MINIMUM("minimum"),
  EQUAL("equal"),
  NOT_EQUAL("not-equal"),
  LESSER("<"),
  LESSER_EQUAL("<="),
  GREATER(">"),
  GREATER_EQUAL(">=");

  private final String label;

  Arithmetic(String label) {
    this.label = label;
  }

  /** Either side may be a number, but not both. */
  public NDArray apply(Object left, Object right) {
    Object a = Wrapper.unwrap(left);
    Object b = Wrapper.unwrap(right);
    ThreadState state = ThreadState.current();
    try {
      int aTag = tag(a);
      int bTag = tag(b);
      long result =
          Native.arithmetic(
              state.bits, ordinal(), aTag, Message.word(a, aTag), bTag, Message.word(b, bTag));
      Handle first = ((NDArray) (aTag == Message.ARRAY ? a : b)).handle;
      return aTag == bTag
          ? new NDArray(state, result, first, ((NDArray) b).handle)
          : new NDArray(state, result, first);
    } catch (MXNetError cause) {
      throw Errors.named(label, cause);
    } finally {
      Reference.reachabilityFence(a);
      Reference.reachabilityFence(b);
    }
  }

  /** Writes the result to {@code target}, atomically, and returns it. */
  public NDArray update(Object target, Object right) {
    Object b = Wrapper.unwrap(right);
    NDArray array =
        target instanceof NDArray given ? given : Errors.requireArray(label + "=", target);
    try {
      int tag = tag(b);
      Native.update(ThreadState.bits(), ordinal(), array.handle.value, tag, Message.word(b, tag));
      return array;
    } catch (MXNetError cause) {
      throw Errors.named(label + "=", cause);
    } finally {
      Reference.reachabilityFence(b);
      Reference.reachabilityFence(array);
    }
  }

  private static int tag(Object side) {
    if (side == null || !Message.isPlain(side)) {
      throw new MXNetError("needs an array or a number, not " + Errors.describe(side));
    }
    return Message.tag(side);
  }
}
