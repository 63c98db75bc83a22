package org.magnetite;

import java.io.File;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.mxnet.MXNetError;

/** Arrays in MXNet's {@code .params} format. A path is text, a {@link File} or a {@link Path}. */
public final class Storage {
  /** A file's arrays, with a name for each or for none. */
  public record Loaded(List<String> names, List<NDArray> arrays) {
    /** From fresh handles, as a {@code long[]}, and then each name. */
    static Loaded of(Object[] found) {
      List<String> names = Arrays.stream(found).skip(1).map(String.class::cast).toList();
      return new Loaded(names, NDArray.adoptAll((long[]) found[0], 0));
    }

    /** Unnamed arrays go by their positions. */
    public Map<String, NDArray> toMap() {
      Map<String, NDArray> byName = new LinkedHashMap<>();
      for (NDArray array : arrays) {
        String name = names.isEmpty() ? Integer.toString(byName.size()) : names.get(byName.size());
        if (byName.put(name, array) != null) {
          throw new MXNetError("load: two arrays are named " + name + ". Load them as a list.");
        }
      }
      return byName;
    }
  }

  private Storage() {}

  /**
   * Saves a map of names to arrays, a sequence of arrays, or one. The file is replaced atomically.
   */
  public static void save(Object path, Object contents) {
    List<Object> arrays = new ArrayList<>();
    List<String> names = new ArrayList<>();
    if (contents instanceof Map<?, ?> map) {
      map.forEach((name, array) -> {
        names.add(Message.name(name));
        arrays.add(array);
      });
    } else {
      Iterable<?> items = Elements.asSequence(contents);
      (items == null ? Arrays.asList(contents) : items).forEach(arrays::add);
    }
    if (names.stream().distinct().count() < names.size()) {
      throw new MXNetError("save: the names " + names + " are not all different");
    }
    Errors.run(
        "save",
        () ->
            Native.save(
                ThreadState.bits(),
                text(path),
                NDArray.handles(arrays),
                names.toArray(String[]::new)));
    Reference.reachabilityFence(arrays);
  }

  public static Loaded load(Object path) {
    return Loaded.of(Errors.named("load", () -> Native.load(ThreadState.bits(), text(path))));
  }

  static String text(Object path) {
    if (path instanceof CharSequence || path instanceof File || path instanceof Path) {
      return path.toString();
    }
    throw new MXNetError("needs a path, not " + Errors.describe(path));
  }

  public static byte[] serialize(NDArray array) {
    return array.use("serialize", handle -> Native.serialize(ThreadState.bits(), handle));
  }

  public static NDArray deserialize(byte[] bytes) {
    return NDArray.adopt(
        Errors.named("deserialize", () -> Native.deserialize(ThreadState.bits(), bytes)));
  }
}
