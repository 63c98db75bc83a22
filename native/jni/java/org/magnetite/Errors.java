package org.magnetite;

import java.util.function.Supplier;
import org.apache.mxnet.MXNetError;

/** Whatever finds a fault states its cause; the function that the user called adds its name. */
public final class Errors {
  private Errors() {}

  static MXNetError named(String name, MXNetError cause) {
    Callbacks.rethrow();
    return new MXNetError(name + ": " + cause.getMessage());
  }

  static <T> T named(String name, Supplier<T> work) {
    try {
      return work.get();
    } catch (MXNetError cause) {
      throw named(name, cause);
    }
  }

  static void run(String name, Runnable work) {
    try {
      work.run();
    } catch (MXNetError cause) {
      throw named(name, cause);
    }
  }

  /** Returns {@code given} as an array, or refuses it in the name of a function. */
  public static NDArray requireArray(String name, Object given) {
    if (Wrapper.unwrap(given) instanceof NDArray array) {
      return array;
    }
    throw new MXNetError(name + ": needs an array, not " + describe(given));
  }

  /** Says what something is, briefly, and without realising a sequence. */
  static String describe(Object given) {
    if (given == null) {
      return "nothing";
    }
    return given instanceof Number ? given.toString() : "a " + given.getClass().getSimpleName();
  }
}
