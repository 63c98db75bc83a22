package demo;

import java.util.Map;
import org.magnetite.Arithmetic;
import org.magnetite.Contents;
import org.magnetite.NDArray;
import org.magnetite.Operator;
import org.magnetite.Writes;

/** Plain Java needs only {@code magnetite-core}. */
public final class FromJava {
  private FromJava() {}

  public static float[] rowTotals() {
    NDArray x = Writes.create(new float[][] {{1, 2, 3}, {4, 5, 6}}, null, Map.of());
    NDArray totals =
        Operator.named("sum").apply(Arithmetic.MULTIPLY.apply(x, 10), Map.of("axis", 1));
    return new Contents("rowTotals", totals).toFloatArray();
  }
}
