package org.magnetite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.mxnet.MXNetError;

/** Gradients by central differences, in float64 if the function takes that. */
public final class Differences {
  /** The largest error, relative to the largest slope or to 1, and whether rounding explains it. */
  public record Verdict(boolean ok, double maxError) {}

  private final String name;
  private final Function<List<NDArray>, NDArray> f;
  private final List<NDArray> point;

  /** The bytes in the narrowest float among the arguments and the result. */
  private final int width;

  private Differences(String name, Function<List<NDArray>, NDArray> f, List<NDArray> point) {
    this.name = name;
    this.f = f;
    this.point = point;
    int own = value(point).dtype().width();
    width = point.stream().mapToInt(x -> x.dtype().width()).reduce(own, Math::min);
  }

  private static Differences at(
      String name, Function<List<NDArray>, NDArray> f, List<NDArray> point) {
    for (NDArray x : point) {
      if (!x.dtype().isFloat()) {
        throw new MXNetError(name + ": needs a floating-point array, not " + x.dtype());
      }
    }
    try {
      return new Differences(name, f, point.stream().map(x -> cast(x, DType.FLOAT64)).toList());
    } catch (MXNetError meetsArraysOfItsOwnDtype) {
      return new Differences(name, f, point);
    }
  }

  public static List<NDArray> gradient(Function<List<NDArray>, NDArray> f, List<NDArray> point) {
    Differences differences = at("numerical-grad", f, point);
    List<NDArray> gradients = new ArrayList<>();
    for (NDArray x : point) {
      NDArray flat =
          Writes.create(
              differences.slopes(gradients.size()),
              null,
              Map.of("ctx", x.context(), "dtype", x.dtype()));
      gradients.add(Views.reshape(flat, x.shape()));
    }
    return gradients;
  }

  /** Compares the differences with what reverse mode gives. */
  public static Verdict check(Function<List<NDArray>, NDArray> f, List<NDArray> point) {
    Differences differences = at("check-grad", f, point);
    List<NDArray> gradients =
        Transforms.valueAndGrad(xs -> List.of(f.apply(xs)), differences.point).derivatives();
    double error = 0;
    double scale = 1;
    for (int index = 0; index < point.size(); index++) {
      double[] wanted = differences.slopes(index);
      double[] got = differences.elements(gradients.get(index));
      for (int at = 0; at < got.length; at++) {
        error = Math.max(error, Math.abs(got[at] - wanted[at]));
        scale = Math.max(scale, Math.abs(wanted[at]));
      }
    }
    return new Verdict(error / scale <= differences.byWidth(1e-5, 1e-2, 0.2), error / scale);
  }

  private double byWidth(double doubles, double singles, double halves) {
    return width == 8 ? doubles : width == 4 ? singles : halves;
  }

  private double[] slopes(int argument) {
    double[] slopes = elements(point.get(argument));
    // The cube root of the rounding error balances that against the formula's own.
    double step = byWidth(6e-6, 5e-3, 0.1);
    for (int at = 0; at < slopes.length; at++) {
      double reach = step * Math.max(1, Math.abs(slopes[at]));
      double[] above = probe(argument, at, slopes[at] + reach);
      double[] below = probe(argument, at, slopes[at] - reach);
      slopes[at] = (above[1] - below[1]) / (above[0] - below[0]);
    }
    return slopes;
  }

  /** One element as it was rounded, and the function's value with it. */
  private double[] probe(int argument, int at, double element) {
    try (Scope _ = Scope.open()) {
      List<NDArray> moved = new ArrayList<>(point);
      moved.set(argument, point.get(argument).copy());
      NDArray place = Views.at(Views.reshape(moved.get(argument), -1), at);
      return new double[] {elements(Writes.set(place, element))[0], elements(value(moved))[0]};
    }
  }

  /** The function gets copies, because it may write to its arguments. */
  private NDArray value(List<NDArray> arguments) {
    NDArray value = f.apply(arguments.stream().map(NDArray::copy).toList());
    if (value.size() != 1) {
      throw new MXNetError(name + ": the result must have one element, not shape " + value.shape());
    }
    return value;
  }

  private double[] elements(NDArray array) {
    return new Contents(name, array).toDoubleArray();
  }

  private static NDArray cast(NDArray array, DType dtype) {
    return Operator.named("cast").apply(array, dtype);
  }
}
