package org.magnetite;

import java.util.Map;

/** Puts the JVM's numbers, or another array's, in an array. */
public final class Writes {
  private static final Operator ARRAY = Operator.named("_array");
  private static final Operator SET = Operator.named("_set");
  private static final Operator ASSOC_AT = Operator.named("_assoc_at");

  private Writes() {}

  /** A new array of the numbers in a primitive array or a nested sequence. */
  public static NDArray create(Object source, Object shape, Map<?, ?> options) {
    boolean forInt64 =
        options.values().stream()
            .anyMatch(option -> option != null && Message.name(option).equals("int64"));
    try (NDArray elements = Errors.named("array", () -> Elements.upload(source, forInt64))) {
      return ARRAY.apply(elements, shape, options);
    }
  }

  /** Writes an array, a number or a sequence of numbers to all of {@code target}. */
  public static NDArray set(NDArray target, Object source) {
    return write("set", SET, target, Wrapper.unwrap(source));
  }

  /** A new array that has {@code source} in place of one part. */
  public static NDArray assocAt(NDArray array, Object index, Object given) {
    Object source = Wrapper.unwrap(given);
    array.facts("assoc-at");
    NDArray result = array.copy();
    try (NDArray part = Views.view("assoc-at", result, index)) {
      write("assoc-at", ASSOC_AT, part, source);
    }
    if (source instanceof NDArray update) {
      result.handle.parents = new Handle[] {array.handle, update.handle};
    }
    return result;
  }

  private static NDArray write(String name, Operator operator, NDArray target, Object source) {
    if (source instanceof NDArray || source instanceof Number || source instanceof Boolean) {
      return operator.apply(source instanceof NDArray ? "array" : "value", source, "out", target);
    }
    boolean forInt64 = target.facts(name).dtype() == DType.INT64;
    try (NDArray elements = Errors.named(name, () -> Elements.upload(source, forInt64))) {
      return operator.apply("elements", elements, "out", target);
    }
  }
}
