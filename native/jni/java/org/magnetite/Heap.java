package org.magnetite;

import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import javax.management.JMException;
import javax.management.ObjectName;

/** Makes the JVM collect its heap. */
final class Heap {
  /** Small enough that every collector allocates it among young objects. */
  private static final int BALLAST_LONGS = 16 << 10;

  /** A field, so that the compiler cannot leave the allocations out. */
  private static volatile long[] ballast;

  private Heap() {}

  /**
   * A guess: young objects get about half of the free heap, which fills at 8 bytes a nanosecond.
   */
  static long nanosToProvoke() {
    return Runtime.getRuntime().freeMemory() / 16;
  }

  /**
   * Allocates until the JVM collects, since it has no call for a young collection. That costs what
   * survives, not what is live. Gives up after {@code nanos}, and says whether there was one.
   */
  static boolean provokeCollection(long nanos) {
    WeakReference<Object> canary = new WeakReference<>(new Object());
    long start = System.nanoTime();
    while (!canary.refersTo(null) && System.nanoTime() - start < nanos) {
      ballast = new long[BALLAST_LONGS];
    }
    ballast = null;
    return canary.refersTo(null);
  }

  static void collectFully() {
    WeakReference<Object> canary = new WeakReference<>(new Object());
    System.gc();
    if (!canary.refersTo(null)) {
      // -XX:+DisableExplicitGC silences System.gc, but not the command that `jcmd GC.run` sends.
      try {
        ObjectName commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
        ManagementFactory.getPlatformMBeanServer().invoke(commands, "gcRun", null, null);
      } catch (JMException absent) {
        provokeCollection(Long.MAX_VALUE);
      }
    }
  }
}
