import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.magnetite.Contents;
import org.magnetite.Operator;
import org.magnetite.Writes;

/**
 * The least program that needs the native library. Each jar that it is given gets a class loader.
 */
public final class Probe implements Supplier<Float> {
  @Override
  public Float get() {
    var x = Writes.create(new float[] {1, 2, 3}, null, Map.of());
    return new Contents("probe", Operator.named("sum").apply(x)).toFloatArray()[0];
  }

  static void main(String[] jars) throws Exception {
    if (jars.length == 0) {
      IO.print(new Probe().get());
    }
    for (String jar : jars) {
      URL[] path = {Path.of(jar).toUri().toURL()};
      var sibling = new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
      var probe = (Supplier<?>) sibling.loadClass("Probe").getConstructor().newInstance();
      IO.print(probe.get() + ";");
    }
  }
}
