package org.magnetite;

import java.lang.ref.ReferenceQueue;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Frees what nobody disposed.
 *
 * <p>The JVM cannot see native memory, so it might never collect the small objects that own it.
 * Native code therefore signals when its memory has grown past a limit, and we collect then.
 */
final class Collector {
  static final ReferenceQueue<Object> QUEUE = new ReferenceQueue<>();
  static final boolean TRACING = Boolean.getBoolean("mxnet.traceLeakedObjects");

  /** After this long without a new array, pooled memory goes back to the system. */
  private static final long IDLE_MILLIS = 5000;

  private static final Set<List<StackTraceElement>> LOGGED_SITES = ConcurrentHashMap.newKeySet();

  private static volatile boolean busy;

  static {
    Thread thread = new Thread(Collector::serve, "magnetite-collector");
    thread.setDaemon(true);
    thread.start();
  }

  private Collector() {}

  static void noteAllocation(boolean underPressure) {
    if (!busy) {
      busy = true;
    }
    if (underPressure) {
      collect();
    }
  }

  /** The allocating thread does the work, so it cannot outrun the collector. */
  private static synchronized void collect() {
    if (!Native.isUnderPressure()) {
      return;
    }
    System.gc();
    // The queue fills some time after the references are cleared.
    Handle.forEach(
        handle -> {
          if (handle.refersTo(null)) {
            reclaim(handle);
          }
        });
    Native.resetLimit();
  }

  private static void serve() {
    try {
      while (true) {
        if (QUEUE.remove(IDLE_MILLIS) instanceof Handle handle) {
          reclaim(handle);
        } else if (busy) {
          busy = false;
        } else {
          Native.trim();
        }
      }
    } catch (InterruptedException stopped) {
      // Collections under pressure do not need this thread.
    }
  }

  private static void reclaim(Handle handle) {
    if (handle.end()) {
      logLeak(handle);
    }
  }

  /** Logs where an array was made, once for each site. */
  static void logLeak(Handle handle) {
    if (handle.origin != null && LOGGED_SITES.add(Arrays.asList(handle.origin.getStackTrace()))) {
      System.getLogger("org.magnetite")
          .log(System.Logger.Level.WARNING, "An array was left to the collector.", handle.origin);
    }
  }
}
