package org.magnetite;

import java.lang.ref.Reference;
import java.nio.LongBuffer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One function's recordings, for {@code jit}. Any thread may call it. */
public final class Compiled {
  /** The recordings that are kept: those used last. */
  private static final int CAPACITY = 64;

  /** A result's arrays, and whatever the caller needs to put them back in their structure. */
  public record Result(List<NDArray> arrays, Object structure) {}

  private record Key(LongBuffer signature, Object structure, boolean training, Context context) {}

  private interface Runner {
    long[] run(long state, long graph, long[] arguments);
  }

  private static final class Recording implements AutoCloseable {
    final Handle graph;
    final Object structure;

    Recording(long fresh, Object structure) {
      this.graph = new Handle(this, fresh, Lineage.NONE);
      this.structure = structure;
    }

    Result run(String name, Runner runner, long[] handles, List<NDArray> parents) {
      long[] fresh = Errors.named(name, () -> runner.run(ThreadState.bits(), graph.value, handles));
      Reference.reachabilityFence(this);
      return new Result(NDArray.adoptAll(fresh, 0, Lineage.of(parents)), structure);
    }

    @Override
    public void close() {
      graph.end();
      Reference.reachabilityFence(this);
    }
  }

  private final Map<Key, Recording> recordings =
      Collections.synchronizedMap(
          new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Key, Recording> eldest) {
              return size() > CAPACITY;
            }
          });

  /**
   * Replays {@code f}, tracing it first if no recording fits. {@code structure} is all else that
   * the function is given; it is compared with {@code equals}.
   */
  public Result call(Function<List<NDArray>, Result> f, List<NDArray> arrays, Object structure) {
    return call(f, NDArray.handles(arrays), arrays, structure);
  }

  /** The same for handles that the caller keeps alive, and the arrays that results depend on. */
  Result call(
      Function<List<NDArray>, Result> f, long[] handles, List<NDArray> parents, Object structure) {
    LongBuffer signature = LongBuffer.wrap(Errors.named("jit", () -> Native.signature(handles)));
    Key key = new Key(signature, structure, ThreadState.isTraining(), ThreadState.context());
    Recording recording = recordings.get(key);
    if (recording == null) {
      recording = trace("jit", f, handles);
      recordings.put(key, recording);
    }
    return recording.run("jit", Native::replay, handles, parents);
  }

  /** Calls {@code f} so that a backward pass computes it again, in place of storing its steps. */
  public static Result checkpoint(Function<List<NDArray>, Result> f, List<NDArray> arrays) {
    long[] handles = NDArray.handles(arrays);
    try (Recording recording = trace("checkpoint", f, handles)) {
      return recording.run("checkpoint", Native::checkpoint, handles, arrays);
    }
  }

  /** The program that {@code jit} would replay, a line for each step. */
  public static String listing(Function<List<NDArray>, Result> f, List<NDArray> arrays) {
    try (Recording recording = trace("graph", f, NDArray.handles(arrays))) {
      return Native.listing(recording.graph.value);
    } finally {
      Reference.reachabilityFence(arrays);
    }
  }

  private static Recording trace(String name, Function<List<NDArray>, Result> f, long[] handles) {
    Result[] traced = new Result[1];
    long graph =
        Transforms.run(
            name,
            () -> Native.beginJit(ThreadState.bits(), handles),
            arguments -> (traced[0] = f.apply(arguments)).arrays(),
            Native::endJit);
    return new Recording(graph, traced[0].structure());
  }
}
