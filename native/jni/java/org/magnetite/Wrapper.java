package org.magnetite;

import java.io.Serializable;
import java.util.List;

/** Another language's class around an array. It works wherever the array does. */
public abstract class Wrapper implements Serializable {
  private static final long serialVersionUID = 1L;

  protected Wrapper() {}

  public abstract NDArray underlying();

  /** All that a scope must spare if this is its result. */
  public List<NDArray> underlyingArrays() {
    return List.of(underlying());
  }

  /** The array inside a wrapper; anything else as it is. */
  public static Object unwrap(Object given) {
    return given instanceof Wrapper wrapper ? wrapper.underlying() : given;
  }
}
