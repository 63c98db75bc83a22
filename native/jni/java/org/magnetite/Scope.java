package org.magnetite;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.mxnet.MXNetError;

/** Disposes the arrays that its thread makes while it is open. It keeps none of them alive. */
public final class Scope implements AutoCloseable {
  private static final int PRUNING_INTERVAL = 1024;

  private final ThreadState state = ThreadState.current();
  private final Scope outer = state.scope;

  /**
   * The newest of a list through {@link Handle#older}, which only this scope's thread uses. A
   * member counts while its scope is this one.
   */
  private Handle newest;

  private int untilPruning = PRUNING_INTERVAL;

  /** What has been moved here, by any thread. */
  private List<Handle> guests = List.of();

  private int mostGuests = PRUNING_INTERVAL;
  private boolean closed;

  /** Whether {@link #current} has given it out. Until then closing it needs no lock. */
  private boolean shared;

  private Scope() {}

  /** Close it on the same thread, before the scope around it. */
  public static Scope open() {
    Scope scope = new Scope();
    scope.state.scope = scope;
    return scope;
  }

  /** This thread's innermost scope, or null. Other threads may move arrays to it. */
  public static Scope current() {
    Scope scope = ThreadState.current().scope;
    if (scope != null) {
      scope.shared = true;
    }
    return scope;
  }

  /** For the scope's own thread, and a handle that is in no list. */
  void add(Handle handle) {
    if (--untilPruning == 0) {
      prune();
    }
    handle.scope = this;
    handle.older = newest;
    newest = handle;
  }

  private void prune() {
    int kept = 0;
    Handle rest = newest;
    newest = null;
    while (rest != null) {
      Handle member = rest;
      rest = member.older;
      member.older = null;
      if (member.scope == this) {
        member.older = newest;
        newest = member;
        kept++;
      }
    }
    untilPruning = Math.max(PRUNING_INTERVAL, kept);
  }

  /** For any thread. */
  synchronized void admit(Handle handle) {
    if (closed) {
      throw new MXNetError("scope-=: the scope has already ended");
    }
    if (guests.isEmpty()) {
      guests = new ArrayList<>();
    }
    handle.scope = this;
    guests.add(handle);
    if (guests.size() >= mostGuests) {
      guests.removeIf(guest -> guest.scope != this);
      mostGuests = Math.max(mostGuests, 2 * guests.size());
    }
  }

  /**
   * Moves the arrays in {@code result}, at any depth of collections, to the scope around this one.
   * Call it while this scope is open, so that it owns what realising a lazy sequence makes.
   */
  public void spare(Object result) {
    if (result instanceof NDArray array) {
      release(array.handle);
    } else if (result != null) {
      spareContents(result);
    }
  }

  private void spareContents(Object result) {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    ArrayDeque<Iterable<?>> pending = new ArrayDeque<>(List.of(List.of(result)));
    while (!pending.isEmpty()) {
      for (Object item : pending.pop()) {
        Iterable<?> inner = Containers.contents(item);
        if (item instanceof NDArray array) {
          release(array.handle);
        } else if (inner != null && seen.add(item)) {
          pending.push(inner);
        }
      }
    }
  }

  private void release(Handle handle) {
    if (handle.scope != this) {
      return;
    }
    handle.scope = null;
    if (outer != null && handle == newest) {
      newest = handle.older;
      outer.add(handle);
    } else if (outer != null) {
      outer.admit(handle);
    }
  }

  /** The live arrays that it would dispose now. For the scope's own thread. */
  public synchronized List<NDArray> arrays() {
    return Stream.concat(
            Stream.iterate(newest, Objects::nonNull, member -> member.older), guests.stream())
        .distinct()
        .map(handle -> handle.scope == this && handle.get() instanceof NDArray array ? array : null)
        .filter(Objects::nonNull)
        .toList();
  }

  /** It may be repeated. */
  @Override
  public void close() {
    if (closed) {
      return;
    }
    state.scope = outer;
    if (shared) {
      synchronized (this) {
        closed = true;
      }
    } else {
      closed = true;
    }
    while (newest != null) {
      Handle member = newest;
      newest = member.older;
      member.older = null;
      if (member.scope == this) {
        member.end();
      }
    }
    for (int index = 0; index < guests.size(); index++) {
      if (guests.get(index).scope == this) {
        guests.get(index).end();
      }
    }
    guests = List.of();
  }
}
