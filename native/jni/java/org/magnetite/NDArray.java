package org.magnetite;

import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import org.apache.mxnet.MXNetError;

/** A reference to a native n-dimensional array. Any thread may use it. */
public final class NDArray implements AutoCloseable, Serializable {
  private static final long serialVersionUID = 1L;
  private static final Operator COPY = Operator.named("_copy");

  /** What never changes about an array. */
  record Facts(DType dtype, Context context, boolean writable, Shape shape) {}

  final transient Handle handle;

  /** Whether it was born computed. A write never leaves work deferred. */
  private final transient boolean computed;

  /** Fetched when first asked for, since most arrays are never asked. */
  private transient Facts facts;

  /** The only field that Kryo would copy by itself, so that it cannot. */
  private final Serializable guard = Serialized.KRYO_GUARD;

  /** Takes ownership of a fresh native handle, in the thread's scope. */
  NDArray(ThreadState state, long fresh, Handle... parents) {
    handle = new Handle(this, fresh, parents);
    computed = (fresh & Handle.COMPUTED) != 0;
    if (state.scope != null) {
      state.scope.add(handle);
    }
    if (Collector.TRACING) {
      handle.origin = new Throwable("It was made here.");
    }
    Lineage.noteBirth(state);
  }

  static NDArray adopt(long fresh, Handle... parents) {
    return new NDArray(ThreadState.current(), fresh, parents);
  }

  /** Takes ownership of the fresh handles from index {@code first} on. */
  static List<NDArray> adoptAll(long[] fresh, int first, Handle... parents) {
    ThreadState state = ThreadState.current();
    List<NDArray> arrays = new ArrayList<>(fresh.length);
    for (int index = first; index < fresh.length; index++) {
      arrays.add(new NDArray(state, fresh[index], parents));
    }
    return arrays;
  }

  /** The handles of arrays, which the caller must keep reachable while it uses them. */
  static long[] handles(List<?> arrays) {
    long[] handles = new long[arrays.size()];
    int index = 0;
    for (Object item : arrays) {
      if (!(Wrapper.unwrap(item) instanceof NDArray array)) {
        throw new MXNetError("needs an array, not " + Errors.describe(item));
      }
      handles[index++] = array.handle.value;
    }
    return handles;
  }

  /** Passes the handle to native code, on behalf of the function {@code name}. */
  <T> T use(String name, LongFunction<T> call) {
    try {
      return call.apply(handle.value);
    } catch (MXNetError cause) {
      throw Errors.named(name, cause);
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  Facts facts(String name) {
    // After disposal native code is asked again, and refuses.
    if (facts == null || handle.hasEnded()) {
      long[] words = use(name, Native::describe);
      Shape shape = new Shape(Arrays.copyOfRange(words, 3, words.length));
      facts =
          new Facts(DType.ofCode(words[0]), Context.ofCode((int) words[1]), words[2] != 0, shape);
    }
    return facts;
  }

  public Shape shape() {
    return facts("shape").shape();
  }

  public DType dtype() {
    return facts("dtype").dtype();
  }

  public Context context() {
    return facts("context").context();
  }

  public boolean writable() {
    return facts("writable").writable();
  }

  public long size() {
    return facts("size").shape().product();
  }

  /** {@code default}, {@code csr} or {@code row_sparse}. */
  public String storageType() {
    return use("storage-type", Native::storage);
  }

  public boolean isSparse() {
    return !computed && !isDisposed() && use("storage-type", Native::isSparse);
  }

  /** Waits until every device has finished its work. */
  public static void waitAll() {
    Errors.run("waitall", Native::waitAll);
  }

  /** Computes a deferred result, and waits for its device. */
  public void waitToRead() {
    try {
      if (!computed || handle.hasEnded()) {
        Native.waitToRead(handle.value);
      }
    } catch (MXNetError cause) {
      throw Errors.named("wait-to-read", cause);
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  public NDArray copy() {
    return (NDArray) COPY.call(this);
  }

  /** A long that native code never trusts. */
  public long handle() {
    return handle.value;
  }

  public boolean isDisposed() {
    return handle.hasEnded();
  }

  /** Ends this reference. Views and results computed from it stay valid. */
  @Override
  public void close() {
    handle.end();
  }

  /** Compares shapes and exact values. A disposed or traced array equals only itself. */
  @Override
  public boolean equals(Object other) {
    return this == other
        || Wrapper.unwrap(other) instanceof NDArray that
            && use("=", a -> that.use("=", b -> Native.equal(ThreadState.bits(), a, b)));
  }

  /** Uses the shape alone, so that neither a write nor disposal changes it. */
  @Override
  public int hashCode() {
    Facts known = facts != null || isDisposed() ? facts : facts("hash");
    return known == null ? 0 : known.shape().hashCode();
  }

  private Object writeReplace() {
    return Serialized.of(this);
  }

  private void readObject(ObjectInputStream stream) throws InvalidObjectException {
    throw new InvalidObjectException("an array is only ever sent as its elements");
  }

  @Override
  public String toString() {
    return use("print", array -> Native.render(ThreadState.bits(), array));
  }
}
