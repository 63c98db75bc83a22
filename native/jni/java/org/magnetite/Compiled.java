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

  private static final class Recording {
    final Handle graph;
    final Object structure;

    Recording(long fresh, Object structure) {
      this.graph = new Handle(this, fresh, Lineage.NONE);
      this.structure = structure;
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
    long[] handles = NDArray.handles(arrays);
    LongBuffer signature = LongBuffer.wrap(Errors.named("jit", () -> Native.signature(handles)));
    Key key = new Key(signature, structure, ThreadState.isTraining(), ThreadState.context());
    Recording recording = recordings.get(key);
    if (recording == null) {
      recording = trace(f, handles);
      recordings.put(key, recording);
    }
    long graph = recording.graph.value;
    long[] fresh = Errors.named("jit", () -> Native.replay(ThreadState.bits(), graph, handles));
    Reference.reachabilityFence(recording);
    return new Result(NDArray.adoptAll(fresh, 0, Lineage.of(arrays)), recording.structure);
  }

  private static Recording trace(Function<List<NDArray>, Result> f, long[] handles) {
    ThreadState state = ThreadState.current();
    Result[] traced = new Result[1];
    state.traces++;
    try {
      long graph =
          Transforms.run(
              "jit",
              () -> Native.beginJit(state.bits, handles),
              arguments -> (traced[0] = f.apply(arguments)).arrays(),
              Native::endJit);
      return new Recording(graph, traced[0].structure());
    } finally {
      state.traces--;
    }
  }
}
