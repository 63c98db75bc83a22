package org.magnetite;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.apache.mxnet.MXNetError;

/** The operators that {@code Custom} calls by name. A later one replaces one of the same name. */
public final class CustomOperators {
  /** Gives the outputs, from the inputs and the parameters as the caller keyed them. */
  public interface Forward extends BiFunction<List<NDArray>, Map<Object, Object>, List<NDArray>> {}

  /** Those written on the JVM. Native code keeps those of plug-ins. */
  private static final Map<String, Forward> KNOWN = new ConcurrentHashMap<>();

  private CustomOperators() {}

  /** Without {@code backward}, the steps of {@code forward} are differentiated. */
  public static void register(String name, Forward forward, Transforms.Backward backward) {
    KNOWN.put(
        name,
        backward == null
            ? forward
            : (inputs, parameters) ->
                Transforms.customVjp(name, xs -> forward.apply(xs, parameters), backward, inputs));
  }

  /** Registers a native plug-in's operators, and returns their names. */
  public static List<String> loadLibrary(Object path) {
    List<String> names =
        Storage.Loaded.of(Errors.named("load-library", () -> Native.loadPlugin(Places.local(path))))
            .names();
    names.forEach(KNOWN::remove);
    return names;
  }

  /** The results, or null if the arguments name no operator of the JVM. */
  static List<NDArray> invoke(Iterable<?> arguments) {
    Message message = Errors.named("Custom", () -> new Message(arguments));
    Map<Object, Object> parameters = parameters(arguments);
    String name = Message.name(parameters.remove(null));
    Forward operator = KNOWN.get(name);
    if (operator == null) {
      return null;
    }
    if (parameters.values().stream().anyMatch(NDArray.class::isInstance)) {
      throw new MXNetError(name + ": an array must be an input, not a parameter");
    }
    List<NDArray> results = operator.apply(message.inputs, parameters);
    if (message.out.isEmpty()) {
      return results;
    }
    Operator.named("_outputs").invoke(List.of(results, "out", message.out));
    return message.out;
  }

  /** All but the inputs and {@code out}. The operator's name has the key null. */
  private static Map<Object, Object> parameters(Iterable<?> arguments) {
    List<Map.Entry<?, ?>> entries = new ArrayList<>();
    Map<Object, Object> parameters = new LinkedHashMap<>();
    for (Iterator<?> rest = arguments.iterator(); rest.hasNext(); ) {
      Object argument = Wrapper.unwrap(rest.next());
      if (argument instanceof Map<?, ?> map) {
        entries.addAll(map.entrySet());
      } else if (argument != null
          && !(argument instanceof NDArray || argument instanceof Iterable)) {
        boolean isName =
            !rest.hasNext() || KNOWN.containsKey(Message.name(argument)) && parameters.isEmpty();
        if (isName) {
          parameters.put(null, argument);
        } else {
          entries.add(new AbstractMap.SimpleEntry<>(argument, rest.next()));
        }
      }
    }
    for (Map.Entry<?, ?> entry : entries) {
      switch (Message.name(entry.getKey())) {
        case "op-type", "op_type" -> parameters.put(null, entry.getValue());
        case "data", "out" -> {}
        default -> parameters.put(entry.getKey(), entry.getValue());
      }
    }
    return parameters;
  }
}
