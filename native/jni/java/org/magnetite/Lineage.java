package org.magnetite;

import java.lang.invoke.VarHandle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Which arrays were computed from which.
 *
 * <p>An edge may lead through arrays that have ended. A sweep now and then replaces such paths with
 * direct edges, so that an endless loop does not keep its whole history.
 */
final class Lineage {
  static final Handle[] NONE = {};

  /** A thread reports this many new arrays at a time. */
  private static final int BATCH = 1 << 10;

  private static final long LEAST_INTERVAL = 1 << 15;

  /** How many steps of sweeping each new array pays for. */
  private static final int STEPS_PER_BIRTH = 8;

  private static final AtomicLong UNTIL_SWEEP = new AtomicLong(LEAST_INTERVAL);
  private static long interval = LEAST_INTERVAL;
  private static long steps;

  private Lineage() {}

  static Handle[] of(List<NDArray> arrays) {
    Handle[] handles = new Handle[arrays.size()];
    for (int index = 0; index < handles.length; index++) {
      handles[index] = arrays.get(index).handle;
    }
    return handles;
  }

  static void noteBirth(ThreadState state) {
    if (++state.births == BATCH) {
      state.births = 0;
      if (UNTIL_SWEEP.addAndGet(-BATCH) <= 0) {
        sweep();
      }
    }
  }

  /** Every array that these were computed from, ended or not. */
  static Set<Handle> ancestors(Collection<Handle> handles) {
    Set<Handle> found = new HashSet<>();
    ArrayDeque<Handle> pending = new ArrayDeque<>(handles);
    while (!pending.isEmpty()) {
      for (Handle parent : pending.pop().parents) {
        if (found.add(parent)) {
          pending.push(parent);
        }
      }
    }
    return found;
  }

  private static boolean isGone(Handle handle) {
    return handle.hasEnded() || handle.refersTo(null);
  }

  /** Works within a budget, and waits longer for the next sweep if this one ran over. */
  private static synchronized void sweep() {
    if (UNTIL_SWEEP.get() > 0) {
      return;
    }
    List<Handle> live = new ArrayList<>();
    Handle.forEach(live::add);
    long budget = interval * STEPS_PER_BIRTH;
    steps = 0;
    for (int index = 0; index < live.size() && steps < budget; index++) {
      shorten(live.get(index));
    }
    interval = Math.max(LEAST_INTERVAL, Math.max(live.size(), steps / STEPS_PER_BIRTH * 2));
    UNTIL_SWEEP.set(interval);
  }

  private static void shorten(Handle handle) {
    boolean indirect = false;
    for (Handle parent : handle.parents) {
      indirect |= isGone(parent);
    }
    if (!indirect || isGone(handle)) {
      return;
    }
    Set<Handle> direct = new HashSet<>();
    Set<Handle> seen = new HashSet<>();
    ArrayDeque<Handle> pending = new ArrayDeque<>();
    Collections.addAll(pending, handle.parents);
    while (!pending.isEmpty()) {
      Handle next = pending.pop();
      steps++;
      if (!isGone(next)) {
        direct.add(next);
      } else if (seen.add(next)) {
        Collections.addAll(pending, next.parents);
      }
    }
    Handle[] parents = direct.toArray(NONE);
    // Other threads read the field without a lock.
    VarHandle.releaseFence();
    handle.parents = parents;
  }
}
