package org.magnetite;

/**
 * One thread's tape, mode, context, transform level and scope.
 *
 * <p>They live here because native thread-locals would follow a virtual thread's carrier, and
 * Clojure's dynamic vars would leak into futures. Each setter returns what to {@link #restore}.
 */
public final class ThreadState {
  private static final long TAPE = 3;
  private static final long OPEN = 1;
  private static final long PAUSED = 2;
  private static final long TRAINING = 4;
  private static final long DEVICE = 0xFFFFL << 16;
  private static final long LEVEL = -1L << 32;

  private static final ThreadLocal<ThreadState> CURRENT = ThreadLocal.withInitial(ThreadState::new);

  /** All that native code needs, in the form that each call passes. */
  long bits;

  Scope scope;

  /** How many {@link Callbacks} are running, one inside another. */
  int callbacks;

  /** What a callback threw, until the native call around it has returned. */
  Throwable thrown;

  /** Arrays made here since {@link Lineage} was last told. */
  int births;

  private ThreadState() {}

  static ThreadState current() {
    return CURRENT.get();
  }

  static long bits() {
    return current().bits;
  }

  private static long change(long mask, long value) {
    ThreadState state = current();
    long saved = state.bits;
    state.bits = saved & ~mask | value;
    return saved;
  }

  public static void restore(long saved) {
    current().bits = saved;
  }

  /** Opens the tape, in training mode. */
  public static long record() {
    return change(TAPE | TRAINING, OPEN | TRAINING);
  }

  /** Stops every tape, in prediction mode. */
  public static long pause() {
    return change(TAPE | TRAINING, PAUSED);
  }

  public static long setTraining(boolean training) {
    return change(TRAINING, training ? TRAINING : 0);
  }

  public static long setContext(Context context) {
    return change(DEVICE, (long) context.code() << 16);
  }

  /** Moves inside the transform whose frame has this handle. */
  static long enter(long frame) {
    return change(LEVEL | TAPE, (long) (Handle.slot(frame) + 1) << 32);
  }

  public static boolean isRecording() {
    return (bits() & TAPE) == OPEN;
  }

  public static boolean isTraining() {
    return (bits() & TRAINING) != 0;
  }

  public static Context context() {
    return Context.ofCode((int) ((bits() & DEVICE) >> 16));
  }
}
