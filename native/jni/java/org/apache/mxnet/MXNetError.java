package org.apache.mxnet;

/** A refused call. The message names the operator, the cause and the values. */
public class MXNetError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public MXNetError(String message) {
    super(message);
  }
}
