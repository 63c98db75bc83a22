package org.magnetite;

import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.mxnet.MXNetError;

/** An operator of the native registry. A call gives an array, or a list if there are several. */
public final class Operator {
  private static final Map<String, Operator> KNOWN = new ConcurrentHashMap<>();

  private final int id;
  private final boolean single;
  private final boolean isCustom;

  /** The name that errors give. A hidden operator goes by the function that wraps it. */
  private final String label;

  private Operator(String name) {
    int found = Errors.named("invoke", () -> Native.findOperator(name));
    single = found >= 0;
    isCustom = name.equals("Custom");
    id = single ? found : ~found;
    label = name.startsWith("_") ? name.substring(1).replace('_', '-') : name;
  }

  /** By its MXNet name. */
  public static Operator named(String name) {
    return KNOWN.computeIfAbsent(name, Operator::new);
  }

  public Object call(Object a) {
    return single && a instanceof NDArray x ? direct(x, null) : invoke(Arrays.asList(a));
  }

  public Object call(Object a, Object b) {
    if (single && a instanceof NDArray x) {
      if (b instanceof NDArray y) {
        return direct(x, y);
      } else if (b == null || b instanceof Number) {
        return with(x, 1, b, null);
      }
    }
    return invoke(Arrays.asList(a, b));
  }

  public Object call(Object a, Object b, Object c) {
    return single && a instanceof NDArray x && Message.isPlain(b) && Message.isPlain(c)
        ? with(x, 2, b, c)
        : invoke(Arrays.asList(a, b, c));
  }

  /** On an array, and the first {@code count} of two plain arguments. */
  private NDArray with(NDArray a, int count, Object b, Object c) {
    ThreadState state = ThreadState.current();
    try {
      int bTag = Message.tag(b);
      int cTag = Message.tag(c);
      long result =
          Native.callWith(
              state.bits,
              id,
              a.handle.value,
              count,
              bTag,
              Message.word(b, bTag),
              cTag,
              Message.word(c, cTag));
      return bTag == Message.ARRAY || cTag == Message.ARRAY
          ? new NDArray(
              state,
              result,
              a.handle,
              (b instanceof NDArray y ? y : a).handle,
              (c instanceof NDArray z ? z : a).handle)
          : new NDArray(state, result, a.handle);
    } catch (MXNetError cause) {
      throw Errors.named(label, cause);
    } finally {
      Reference.reachabilityFence(a);
      Reference.reachabilityFence(b);
      Reference.reachabilityFence(c);
    }
  }

  private NDArray direct(NDArray a, NDArray b) {
    ThreadState state = ThreadState.current();
    try {
      long result = Native.call(state.bits, id, a.handle.value, b == null ? 0 : b.handle.value);
      return b == null
          ? new NDArray(state, result, a.handle)
          : new NDArray(state, result, a.handle, b.handle);
    } catch (MXNetError cause) {
      throw Errors.named(label, cause);
    } finally {
      Reference.reachabilityFence(a);
      Reference.reachabilityFence(b);
    }
  }

  /** Arrays first; then parameters by position, as keys and values in turn, or in a map. */
  public Object invoke(Iterable<?> arguments) {
    List<NDArray> results = isCustom ? CustomOperators.invoke(arguments) : null;
    if (results == null) {
      results = invokeNatively(arguments);
    }
    return results.size() == 1 ? results.get(0) : results;
  }

  private List<NDArray> invokeNatively(Iterable<?> arguments) {
    Message message = null;
    try {
      message = new Message(arguments);
      long[] fresh = Native.invoke(ThreadState.bits(), id, message.words());
      return message.out.isEmpty()
          ? NDArray.adoptAll(fresh, 0, Lineage.of(message.inputs))
          : message.out;
    } catch (MXNetError cause) {
      throw Errors.named(label, cause);
    } finally {
      Reference.reachabilityFence(message);
    }
  }

  /** {@link #invoke} for an operator of one result. */
  public NDArray apply(Object... arguments) {
    return (NDArray) invoke(Arrays.asList(arguments));
  }

  /** Restarts the random stream that every thread draws from. */
  public static void seed(long seed) {
    Native.seed(seed);
  }

  /** Lets each kernel of this process use at most so many threads, until it is called again. */
  public static void limitThreads(int most) {
    Native.limitThreads(most);
  }
}
