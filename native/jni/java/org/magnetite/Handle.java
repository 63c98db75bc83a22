package org.magnetite;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.function.Consumer;

/**
 * Owns one native handle on behalf of a JVM object, and ends it exactly once: by disposal, by a
 * scope, or after the object has been collected.
 *
 * <p>It is a weak reference, not a phantom one, because {@link Lineage} must reach the object.
 */
final class Handle extends WeakReference<Object> {
  /** Native code sets this bit in a new handle when it is time to collect. */
  private static final long PRESSURE = 1L << 62;

  /** And this one when the array has nothing deferred. */
  static final long COMPUTED = 1L << 31;

  private static final int PAGE_BITS = 14;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final VarHandle PAGE_SLOT = MethodHandles.arrayElementVarHandle(Handle[][].class);

  /** Every live handle, at its native slot. A reference that nothing held would never be queued. */
  private static final Handle[][] LIVE = new Handle[1 << 31 - PAGE_BITS][];

  private static final AtomicIntegerFieldUpdater<Handle> ENDED =
      AtomicIntegerFieldUpdater.newUpdater(Handle.class, "ended");

  final long value;

  /** The arrays that it was computed from. The array is replaced, never changed. */
  Handle[] parents;

  Scope scope;

  /** The next older member of the scope that lists it. */
  Handle older;

  /** Where it was made, if leaks are traced. */
  Throwable origin;

  private volatile int ended;

  Handle(Object owner, long fresh, Handle[] parents) {
    super(owner, Collector.QUEUE);
    this.value = strip(fresh);
    this.parents = parents;
    page(slot(value))[slot(value) & PAGE - 1] = this;
    Collector.noteAllocation((fresh & PRESSURE) != 0);
  }

  /** A handle as native code gave it, without its signals. */
  static long strip(long fresh) {
    return fresh & ~(PRESSURE | COMPUTED);
  }

  static int slot(long handle) {
    return (int) handle & Integer.MAX_VALUE;
  }

  private static Handle[] page(int slot) {
    if (LIVE[slot >> PAGE_BITS] == null) {
      PAGE_SLOT.compareAndSet(LIVE, slot >> PAGE_BITS, (Handle[]) null, new Handle[PAGE]);
    }
    return LIVE[slot >> PAGE_BITS];
  }

  /** The live handle with this value, or null. */
  static Handle find(long value) {
    Handle[] page = LIVE[slot(value) >> PAGE_BITS];
    Handle found = page == null ? null : page[slot(value) & PAGE - 1];
    return found != null && found.value == value ? found : null;
  }

  /** Visits the live handles. One made meanwhile may be missed. */
  static void forEach(Consumer<Handle> visit) {
    // Native code issues slots in order, so pages have no gaps.
    for (int index = 0; index < LIVE.length && LIVE[index] != null; index++) {
      for (Handle handle : LIVE[index]) {
        if (handle != null) {
          visit.accept(handle);
        }
      }
    }
  }

  boolean hasEnded() {
    return ended != 0;
  }

  /** Returns whether this call was the one that ended it. */
  boolean end() {
    if (hasEnded() || !ENDED.compareAndSet(this, 0, 1)) {
      return false;
    }
    scope = null;
    // The slot is cleared first, because native code may issue it again at once.
    LIVE[slot(value) >> PAGE_BITS][slot(value) & PAGE - 1] = null;
    Native.free(value);
    return true;
  }
}
