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

  /** After this long without a new array, unused memory goes back to the system. */
  private static final long IDLE_MILLIS = 3000;

  /** A full collection that takes less disturbs nobody. */
  private static final long CHEAP_NANOS = 100_000_000;

  /** Less garbage than this is not worth a collection while idle. */
  private static final long NEGLIGIBLE_BYTES = 128 << 20;

  private static final Set<List<StackTraceElement>> LOGGED_SITES = ConcurrentHashMap.newKeySet();

  private static volatile boolean busy;

  /** How long the last full collection took. */
  private static volatile long fullNanos;

  /** How many young collections in a row have not paid, and how many turns they now sit out. */
  private static int youngFailures;

  private static int youngRests;

  static {
    Native.resetLimit(Runtime.getRuntime().totalMemory());
    Thread thread = new Thread(null, Collector::serve, "magnetite-collector", 0, false);
    thread.setDaemon(true);
    thread.start();
  }

  private Collector() {}

  static void noteAllocation(boolean underPressure) {
    if (!busy) {
      busy = true;
    }
    if (underPressure) {
      relieve();
    }
  }

  /** Tries the cheapest way first. The allocating thread does the work, so it cannot outrun it. */
  private static synchronized void relieve() {
    if (Native.isUnderPressure() && !sweep() && !collectYoung()) {
      collectFully();
    }
  }

  private static boolean collectYoung() {
    if (Heap.nanosToProvoke() > fullNanos || youngRests-- > 0) {
      return false;
    }
    long start = System.nanoTime();
    // The first time is slower than the rest, because it meets pages that were never touched.
    boolean relieved = Heap.provokeCollection(4 * fullNanos) && sweep();
    boolean paid = relieved && System.nanoTime() - start < fullNanos;
    youngFailures = paid ? 0 : Math.min(youngFailures + 1, 8);
    youngRests = (1 << youngFailures) / 16;
    return relieved;
  }

  /** Native code also calls this, before it refuses an allocation. */
  static synchronized void collectFully() {
    long start = System.nanoTime();
    Heap.collectFully();
    fullNanos = System.nanoTime() - start;
    sweep();
    Native.resetLimit(Runtime.getRuntime().totalMemory());
  }

  /** Frees what the JVM has collected, sooner than the queue would. Says whether that is enough. */
  private static boolean sweep() {
    Handle.forEach(handle -> {
      if (handle.refersTo(null)) {
        reclaim(handle);
      }
    });
    return Native.isRelieved();
  }

  private static void serve() {
    boolean hasWorked = false;
    try {
      while (true) {
        if (QUEUE.remove(IDLE_MILLIS) instanceof Handle handle) {
          reclaim(handle);
        } else if (busy) {
          busy = false;
          hasWorked = true;
        } else {
          // A costly collection would disturb a program that is busy with other things.
          if (hasWorked
              && fullNanos < CHEAP_NANOS
              && Lifetimes.stats().bytes() > NEGLIGIBLE_BYTES) {
            collectFully();
          }
          hasWorked = false;
          Native.trim();
        }
      }
    } catch (InterruptedException stopped) {
      // Collections under pressure do not need this thread.
    }
  }

  /** Under the lock, so that a sweep never passes over a handle that is ended but not yet freed. */
  private static synchronized void reclaim(Handle handle) {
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
