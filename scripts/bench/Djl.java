// Times DJL on PyTorch's engine as peers.py times a peer: `Djl.java SECONDS`. It has the
// workloads that need no gradient.

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.convolutional.Conv2d;
import ai.djl.nn.norm.LayerNorm;
import ai.djl.nn.pooling.Pool;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

record Work(Function<NDArray[], Object> run, NDArray... arrays) {}

final NDManager root = NDManager.newBaseManager();

NDArray rand(long... shape) {
  return root.randomUniform(-1, 1, new Shape(shape));
}

Shape square(long side) {
  return new Shape(side, side);
}

NDArray cdf(NDArray d) {
  return d.mul(0.70710678f).erf().add(1).mul(0.5f);
}

Work work(String name, int[] n, boolean wide) {
  DataType dtype = wide ? DataType.FLOAT64 : DataType.FLOAT32;
  return switch (name) {
    case "add" -> new Work(a -> a[0].add(a[1]), rand(n[0]), rand(n[0]));
    case "tiny_net" ->
        new Work(
            a ->
                Stream.iterate(a[0], x -> x.matMul(a[1]).add(a[2]).tanh())
                    .skip(3)
                    .findFirst()
                    .get()
                    .sum(),
            rand(n[0], n[0]),
            rand(n[0], n[0]),
            rand(1, n[0]));
    case "exp" -> new Work(a -> a[0].exp(), rand(n[0]));
    case "add_row" -> new Work(a -> a[0].add(a[1]), rand(n[0], n[1]), rand(1, n[1]));
    case "total" ->
        new Work(a -> n.length == 2 ? a[0].sum() : a[0].sum(new int[] {n[2]}), rand(n[0], n[1]));
    case "argmax" -> new Work(a -> a[0].argMax(1), rand(n[0], n[1]));
    case "softmax" -> new Work(a -> a[0].softmax(-1), rand(n[0], n[1]));
    case "layer_norm" ->
        new Work(
            a -> LayerNorm.layerNorm(a[0], new Shape(n[1]), a[1], a[2], 1e-5f),
            rand(n[0], n[1]),
            rand(n[1]),
            rand(n[1]));
    case "sort" -> new Work(a -> a[0].sort(), rand(n[0]));
    case "topk" -> new Work(a -> a[0].topK(n[2], 1), rand(n[0], n[1]));
    case "normal" -> new Work(a -> a[0].getManager().randomNormal(new Shape(n[0])), rand(1));
    case "polynomial" ->
        new Work(a -> a[0].mul(2).add(a[1].mul(a[2])).sub(1), rand(n[0]), rand(n[0]), rand(n[0]));
    case "gelu" ->
        new Work(
            a ->
                a[0].mul(0.5f)
                    .mul(
                        a[0].add(a[0].mul(a[0]).mul(a[0]).mul(0.044715f))
                            .mul(0.7978846f)
                            .tanh()
                            .add(1)),
            rand(n[0]));
    case "black_scholes" ->
        new Work(
            a -> {
              NDArray spread = a[2].sqrt().mul(0.3f);
              NDArray d1 = a[0].div(a[1]).log().add(a[2].mul(0.065f)).div(spread);
              return a[0].mul(cdf(d1))
                  .sub(a[1].mul(a[2].mul(-0.02f).exp()).mul(cdf(d1.sub(spread))));
            },
            rand(n[0]).add(2),
            rand(n[0]).add(2),
            rand(n[0]).add(2));
    case "standardize" ->
        new Work(
            a -> {
              NDArray centred = a[0].sub(a[0].sum(new int[] {0}).div(n[0]));
              return centred.div(
                  centred.mul(centred).sum(new int[] {0}).div(n[0]).add(1e-5f).sqrt());
            },
            rand(n[0], n[1]));
    case "distances" ->
        new Work(
            a -> a[0].sub(a[1]).square().sum(new int[] {2}).neg().argMax(1),
            rand(n[0], 1, n[2]),
            rand(1, n[1], n[2]));
    case "dot" ->
        new Work(
            a -> a[0].matMul(a[1]),
            rand(n[0], n[1]).toType(dtype, true),
            rand(n[1], n[2]).toType(dtype, true));
    case "batch_dot" ->
        new Work(a -> a[0].matMul(a[1]), rand(n[0], n[1], n[2]), rand(n[0], n[2], n[3]));
    case "conv" ->
        new Work(
            a -> Conv2d.conv2d(a[0], a[1], null, square(n[5]), square(n[4] / 2), square(1), n[6]),
            rand(n[0], n[1], n[2], n[2]),
            rand(n[3], n[1] / n[6], n[4], n[4]));
    case "max_pool" ->
        new Work(
            a -> Pool.maxPool2d(a[0], square(2), square(2), square(0), false),
            rand(n[0], n[1], n[2], n[2]));
    case "attention" ->
        new Work(
            a -> a[0].matMul(a[1]).mul((float) Math.pow(n[2], -0.5)).softmax(-1).matMul(a[2]),
            rand(n[0], n[1], n[2]),
            rand(n[0], n[2], n[1]),
            rand(n[0], n[1], n[2]));
    case "logistic_descent" ->
        new Work(
            a ->
                Stream.iterate(
                        a[3],
                        w ->
                            w.sub(
                                a[1].matMul(Activation.sigmoid(a[0].matMul(w)).sub(a[2]))
                                    .mul(0.1f / n[0])))
                    .skip(10)
                    .findFirst(),
            rand(n[0], n[1]),
            rand(n[1], n[0]),
            rand(n[0], 1),
            rand(n[1], 1));
    default -> null;
  };
}

/** A result belongs to its input's manager, so this is how DJL frees each call's. */
double secondsACall(Work work, long calls) {
  long start = System.nanoTime();
  for (long call = 0; call < calls; call++) {
    try (NDManager scope = root.newSubManager()) {
      scope.tempAttachAll(work.arrays);
      work.run.apply(work.arrays);
    }
  }
  return (System.nanoTime() - start) / 1e9 / calls;
}

double medianSeconds(Work work, double budget) {
  long deadline = System.nanoTime() + (long) (1e9 * budget);
  double estimate = secondsACall(work, 1);
  while (System.nanoTime() < deadline) {
    estimate = secondsACall(work, Math.max(1, (long) (budget / 20 / estimate)));
  }
  long calls = Math.max(1, (long) (budget / 12 / estimate));
  return DoubleStream.generate(() -> secondsACall(work, calls)).limit(9).sorted().toArray()[4];
}

Work prepare(JsonObject row) {
  int[] sizes =
      row.getAsJsonArray("sizes").asList().stream()
          .filter(size -> size.toString().matches("\\d+"))
          .mapToInt(JsonElement::getAsInt)
          .toArray();
  return work(row.get("work").getAsString(), sizes, row.toString().contains("float64"));
}

void main(String[] args) {
  Map<String, Work> works = new HashMap<>();
  for (String line; (line = IO.readln()) != null; ) {
    Work work =
        works.computeIfAbsent(line, row -> prepare(JsonParser.parseString(row).getAsJsonObject()));
    IO.println(work == null ? null : medianSeconds(work, Double.parseDouble(args[0])));
  }
}
