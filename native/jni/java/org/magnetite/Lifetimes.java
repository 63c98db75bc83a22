package org.magnetite;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Control over when arrays end, beyond {@link NDArray#close} and {@link Scope}. */
public final class Lifetimes {
  /** What is in native memory now. Each buffer counts once, and pooled ones not at all. */
  public record Stats(long arrays, long bytes, long peakBytes, long pooledBytes) {}

  private Lifetimes() {}

  public static Stats stats() {
    long[] counts = Native.memory();
    return new Stats(counts[0], counts[1], counts[2], counts[3]);
  }

  /** A second reference to the array with a handle. */
  public static NDArray alias(long handle, boolean writable, boolean inScope) {
    NDArray alias = NDArray.adopt(Errors.named("nd-array", () -> Native.alias(handle, writable)));
    return inScope ? alias : moveTo(alias, null);
  }

  /** Ends the array with a handle, if there is one. */
  public static void free(long handle) {
    Handle found = Handle.find(handle);
    if (found != null && found.get() instanceof NDArray array) {
      array.close();
    }
  }

  /** Moves an array to a scope, or out of any if that is null. */
  public static NDArray moveTo(NDArray array, Scope scope) {
    array.facts("scope-=");
    if (scope == null) {
      array.handle.scope = null;
    } else {
      scope.admit(array.handle);
    }
    return array;
  }

  /** The live arrays that one was computed from, transitively, by handle. */
  public static Map<Long, NDArray> dependencies(NDArray array) {
    Map<Long, NDArray> live = new HashMap<>();
    for (Handle ancestor : ancestors("dependencies", array)) {
      if (!ancestor.hasEnded() && ancestor.get() instanceof NDArray source) {
        live.put(ancestor.value, source);
      }
    }
    return live;
  }

  /** Disposes an array's dependencies, except {@code keep} and theirs. */
  public static void disposeDependencies(NDArray array, List<NDArray> keep) {
    List<Handle> kept = Arrays.asList(Lineage.of(keep));
    Set<Handle> doomed = ancestors("dispose-deps", array);
    doomed.removeAll(Lineage.ancestors(kept));
    kept.forEach(doomed::remove);
    doomed.forEach(Handle::end);
  }

  private static Set<Handle> ancestors(String name, NDArray array) {
    array.use(name, Native::describe);
    return Lineage.ancestors(List.of(array.handle));
  }

  public static boolean isTracing() {
    return Collector.TRACING;
  }

  /** Where an array was made; null unless leaks are traced. */
  public static List<StackTraceElement> creationTrace(NDArray array) {
    return array.handle.origin == null ? null : List.of(array.handle.origin.getStackTrace());
  }

  /** Logs where an array was made, as the collector would. */
  public static void logDisposeWarning(NDArray array) {
    Collector.logLeak(array.handle);
  }
}
