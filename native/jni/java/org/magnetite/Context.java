package org.magnetite;

import org.apache.mxnet.MXNetError;

/** A device. CPU ids are labels: they all name main memory. */
public record Context(boolean isGpu, int deviceId) {
  private static final int IDS = 1 << 15;

  public Context {
    if (deviceId < 0 || deviceId >= IDS) {
      throw new MXNetError(
          "context: a device id must be from 0 to " + (IDS - 1) + ", not " + deviceId);
    }
  }

  /** The number of GPUs that arrays can use: 0 without NVIDIA's driver. */
  public static int gpuCount() {
    return Native.gpuCount();
  }

  static Context ofCode(int code) {
    return new Context((code & 1) == 1, code >> 1);
  }

  int code() {
    return deviceId << 1 | (isGpu ? 1 : 0);
  }

  public String deviceType() {
    return isGpu ? "gpu" : "cpu";
  }

  @Override
  public String toString() {
    return deviceType() + "(" + deviceId + ")";
  }
}
