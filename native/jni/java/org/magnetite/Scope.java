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
  private final ThreadState state = ThreadState.current();
  private final Scope outer = state.scope;

  /** Only its own thread uses this. An entry counts while the handle's scope is this one. */
  private final ArrayList<Handle> members = new ArrayList<>(4);

  /** What other threads have moved here. */
  private List<Handle> guests = List.of();

  private int pruneAt = 1024;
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

  /** For the scope's own thread. */
  void add(Handle handle) {
    handle.scope = this;
    members.add(handle);
    if (members.size() >= pruneAt) {
      members.removeIf(member -> member.scope != this);
      pruneAt = Math.max(pruneAt, 2 * members.size());
    }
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
    if (handle.scope == this) {
      handle.scope = null;
      if (outer != null) {
        outer.add(handle);
      }
    }
  }

  /** The live arrays that it would dispose now. For the scope's own thread. */
  public synchronized List<NDArray> arrays() {
    return Stream.concat(members.stream(), guests.stream())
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
    if (!guests.isEmpty()) {
      members.addAll(guests);
    }
    for (int index = 0; index < members.size(); index++) {
      if (members.get(index).scope == this) {
        members.get(index).end();
      }
    }
    members.clear();
  }
}
