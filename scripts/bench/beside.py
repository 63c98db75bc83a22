"""`beside.py models|files CLASSPATH [MEGABYTES...]`: times inference or loading beside the peers.

`scripts/benchmark --models` and `--files` run this in MXNet's environment.
"""

import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import mxnet as mx
import numpy as np
from leads import duration, print_row
from peers import keep_freed_memory, median_seconds
from sides import JAVA, Side, race

SECONDS = 0.5
ROUNDS = {"models": 4, "files": 2}

# What our side is told to time, and the peer's ways to do the same, of which the fastest counts.
Race = tuple[str, list[Callable[[], Any]]]


def models(folder: Path) -> Iterator[Race]:
    keep_freed_memory()
    for name in ("resnet18_v1", "mobilenet1.0"):
        net = mx.gluon.model_zoo.vision.get_model(name)
        net.initialize(mx.init.Xavier())
        net.hybridize(static_alloc=True, static_shape=True)
        net(mx.nd.ones((1, 3, 224, 224)))
        net.export(str(folder / name))
        for batch in (1, 16):
            x = mx.nd.random.uniform(shape=(batch, 3, 224, 224))
            # A bound module also fuses norms and activations into MKL-DNN's convolutions.
            module = mx.mod.Module.load(str(folder / name), 0, label_names=None)
            module.bind([("data", x.shape)], for_training=False)
            yield (
                f"{name}@{batch}",
                [partial(net, x), partial(module.forward, mx.io.DataBatch([x]))],
            )


def files(folder: Path, sizes: Sequence[int]) -> Iterator[Race]:
    formats: dict[str, tuple[Callable[[str, Any], Any], Callable[[str], Any]]] = {
        "npy": (np.save, np.load),
        "npz": (np.savez, lambda path: np.load(path)["arr_0"]),
        "params": (lambda path, x: mx.nd.save(path, [mx.nd.from_numpy(x)]), mx.nd.load),
    }
    for megabytes in sizes or (1, 30, 600):
        for extension, (save, load) in formats.items():
            path = folder / f"{megabytes}MB.{extension}"
            save(str(path), np.arange(megabytes * 125_000, dtype="float64"))
            yield path.name, [partial(load, str(path))]
            path.unlink()


def finish(way: Callable[[], Any]) -> None:
    way()
    mx.nd.waitall()


def main(kind: str, classpath: str, *megabytes: str) -> None:
    print_row(["Work", "Ours", "Peer", "Lead"])
    print_row(["---"] * 4)
    java = [*JAVA, "-cp", classpath, "clojure.main", "-m", "bench.beside", str(SECONDS)]
    with tempfile.TemporaryDirectory() as path, Side(java) as side:
        folder, sizes = Path(path), [int(size) for size in megabytes]
        for name, ways in models(folder) if kind == "models" else files(folder, sizes):
            rivals = {
                str(index): partial(median_seconds, partial(finish, way), SECONDS)
                for index, way in enumerate(ways)
            }
            ours = side.timer(str(folder / name))
            times = race({"ours": ours, **rivals}, list(rivals), ROUNDS[kind])
            pair = times.pop("ours"), min(times.values())
            print_row([name, *map(duration, pair)], [pair[1] / pair[0]])


if __name__ == "__main__":
    main(*sys.argv[1:])
