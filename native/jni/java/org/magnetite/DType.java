package org.magnetite;

import java.util.Arrays;
import java.util.Locale;

/** An element type. */
public enum DType {
  FLOAT32(0, 4),
  FLOAT64(1, 8),
  FLOAT16(2, 2),
  BFLOAT16(12, 2),
  UINT8(3, 1),
  INT8(5, 1),
  INT32(4, 4),
  INT64(6, 8),
  BOOL(7, 1);

  final int code;
  private final int width;
  private final String label = name().toLowerCase(Locale.ROOT);

  DType(int code, int width) {
    this.code = code;
    this.width = width;
  }

  static DType ofCode(long code) {
    return Arrays.stream(values()).filter(dtype -> dtype.code == code).findFirst().orElseThrow();
  }

  /** Bytes in one element. */
  public int width() {
    return width;
  }

  public boolean isFloat() {
    return ordinal() <= BFLOAT16.ordinal();
  }

  @Override
  public String toString() {
    return label;
  }
}
