package org.magnetite;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.mxnet.MXNetError;

/** Saves and loads arrays. {@link Places} says where they can be. */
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

  private static final Pattern EXTENSION = Pattern.compile("\\.(npy|npz|safetensors)$");

  private Storage() {}

  /** Saves in the format that the name's extension says, and otherwise as {@code .params}. */
  public static void save(Object place, Object contents) {
    Matcher extension = EXTENSION.matcher(Places.describe(place).toLowerCase(Locale.ROOT));
    save(place, contents, extension.find() ? extension.group(1) : "params");
  }

  /**
   * Saves a map of names to arrays, a sequence of arrays, or one. The file is replaced atomically.
   */
  public static void save(Object place, Object contents, String format) {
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
    long[] handles = Errors.named("save", () -> NDArray.handles(arrays));
    String[] keys = names.toArray(String[]::new);
    Places.write(
        "save", place, file -> Native.save(ThreadState.bits(), file, format, handles, keys));
    Reference.reachabilityFence(arrays);
  }

  /** Reads any format, whatever the name says. */
  public static Loaded load(Object place) {
    return Loaded.of(Places.read("load", place, file -> Native.load(ThreadState.bits(), file)));
  }

  public static byte[] serialize(NDArray array) {
    return array.use("serialize", handle -> Native.serialize(ThreadState.bits(), handle));
  }

  public static NDArray deserialize(byte[] bytes) {
    return NDArray.adopt(
        Errors.named("deserialize", () -> Native.deserialize(ThreadState.bits(), bytes)));
  }
}
