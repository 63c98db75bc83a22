package org.magnetite;

import java.io.Serializable;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.mxnet.MXNetError;

/** A network that MXNet exported, as a compiled function of its inputs. Any thread may call it. */
public final class Model implements Serializable {
  private static final long serialVersionUID = 1L;

  /** What Java serialization sends in a model's place. */
  private record Sent(String json, List<String> names, List<NDArray> arrays)
      implements Serializable {
    private Object readResolve() {
      return new Model(new Network(json, names), arrays);
    }
  }

  /** Native code has the same order. */
  private enum Role {
    UNUSED,
    PARAMETER,
    STATE
  }

  /** All but the arrays, which models with other parameters share. */
  private static final class Network {
    final String json;
    final Handle handle;
    final List<String> names;
    final List<Role> roles;
    final List<String> inputs;
    final Compiled compiled = new Compiled();

    Network(String json, List<String> names) {
      Object[] made = Native.newModel(json, names.toArray(String[]::new));
      long[] words = (long[]) made[0];
      this.handle = new Handle(this, words[0], Lineage.NONE);
      this.json = json;
      this.names = names;
      this.roles =
          Arrays.stream(words).skip(1).mapToObj(role -> Role.values()[(int) role]).toList();
      this.inputs = Arrays.stream(made).skip(1).map(String.class::cast).toList();
    }

    Compiled.Result run(List<NDArray> arguments) {
      long[] outputs =
          Native.runModel(ThreadState.bits(), handle.value, NDArray.handles(arguments));
      Reference.reachabilityFence(this);
      return new Compiled.Result(NDArray.adoptAll(outputs, 0), null);
    }
  }

  /** The only field that Kryo would copy by itself, so that it cannot. */
  private final Serializable guard = Serialized.KRYO_GUARD;

  private final transient Network network;

  /** References of its own, which no scope ends. */
  private final transient List<NDArray> stored;

  private final transient long[] storedHandles;

  private Model(Network network, List<NDArray> stored) {
    this.network = network;
    this.stored = stored.stream().map(array -> alias(array, false)).toList();
    storedHandles = NDArray.handles(this.stored);
  }

  /** From a symbol's JSON and its arrays, which go to this thread's context. */
  public static Model load(Object symbol, Object arrays) {
    try (Scope _ = Scope.open()) {
      Map<String, NDArray> saved = Storage.load(arrays).toMap();
      List<String> names =
          saved.keySet().stream().map(name -> name.replaceFirst("^(arg|aux):", "")).toList();
      Network network =
          Places.read("load", symbol, file -> new Network(Files.readString(Path.of(file)), names));
      Operator copyTo = Operator.named("_copy_to");
      return new Model(
          network,
          saved.values().stream()
              .map(array -> copyTo.apply(array, ThreadState.context()))
              .toList());
    }
  }

  /** The names of its inputs, in the order of a call's. */
  public List<String> inputs() {
    return network.inputs;
  }

  /** New references to the arrays that training should change. The model sees writes to them. */
  public Map<String, NDArray> parameters() {
    return having(Role.PARAMETER);
  }

  /** The same for the moving statistics, which a call in training mode updates. */
  public Map<String, NDArray> states() {
    return having(Role.STATE);
  }

  /** The same network over other arrays for some of its parameters or states. */
  public Model withParameters(Map<?, ?> replacements) {
    List<NDArray> arrays = new ArrayList<>(stored);
    replacements.forEach((name, array) -> {
      int position = network.names.indexOf(Message.name(name));
      if (position < 0) {
        throw new MXNetError("with-parameters: the model has no array named " + name);
      }
      arrays.set(position, Errors.requireArray("with-parameters", array));
    });
    return new Model(network, arrays);
  }

  public List<NDArray> apply(List<?> inputs) {
    // The arguments are many and soon gone, so they get no objects.
    long[] arguments = {};
    try (Scope scope = Scope.open()) {
      arguments =
          Native.prepareModel(
              ThreadState.bits(), network.handle.value, NDArray.handles(inputs), storedHandles);
      for (int index = 0; index < arguments.length; index++) {
        arguments[index] = Handle.strip(arguments[index]);
      }
      List<NDArray> given =
          inputs.stream().map(input -> Errors.requireArray("model", input)).toList();
      List<NDArray> outputs = network.compiled.call(network::run, arguments, given, null).arrays();
      scope.spare(outputs);
      return outputs;
    } catch (MXNetError cause) {
      throw Errors.named("model", cause);
    } finally {
      for (long argument : arguments) {
        Native.free(argument);
      }
      Reference.reachabilityFence(this);
    }
  }

  private Map<String, NDArray> having(Role role) {
    Map<String, NDArray> arrays = new LinkedHashMap<>();
    for (int position = 0; position < stored.size(); position++) {
      if (network.roles.get(position) == role) {
        arrays.put(network.names.get(position), alias(stored.get(position), true));
      }
    }
    return arrays;
  }

  private Object writeReplace() {
    return new Sent(network.json, network.names, stored);
  }

  private static NDArray alias(NDArray array, boolean inScope) {
    return array.use("model", handle -> Lifetimes.alias(handle, true, inScope));
  }
}
