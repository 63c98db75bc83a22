"""Times every operator beside MXNet, forward and backward, and prints the leads, worst first.

Each operator's call is its largest in the oracle's large catalog. `scripts/benchmark --operators`
runs this in MXNet's environment, with the oracle on the module path.
"""

import argparse
import importlib
import json
import re
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import mxnet as mx
from leads import duration, print_row
from peers import keep_freed_memory, median_seconds
from sides import JAVA

from case import Case, Draw

ORACLE = Path(__file__).parents[2] / "test/oracle"
BATCHED_STEP = re.compile(r"(?:preloaded_)?multi_(mp_)?sgd_(mom_)?update")
DRAWS = 100_000


def unrecorded(draw: Draw) -> Iterator[Case]:
    """Calls of the operators that the oracle does not record, or records only small or in dtypes
    that MXNet's fast kernels refuse. Its Python cannot call BatchNorm_v1 or
    IdentityAttachKLSparseReg."""
    steps, batch, width, layers = 35, 32, 200, 2
    weights = draw.real((layers * 4 * width * (2 * width + 2),), -0.07, 0.07)
    inputs = [draw.real((steps, batch, width)), weights, *draw.real((2, layers, batch, width))]
    lstm = {"state_size": width, "num_layers": layers, "mode": "lstm"}
    yield Case("RNN", inputs, lstm, range(len(inputs)), train=True)
    yield Case("amp_cast", [draw.real((DRAWS * 2,))], {"dtype": "float32"}, grad=[0])
    yield Case("amp_multicast", list(draw.real((2, DRAWS * 2))), {"num_outputs": 2}, grad=[0, 1])
    chances = draw.real((DRAWS // 100,), 0.2, 0.8)
    special = {
        "randint": ([], {"low": 0, "high": 1000, "shape": DRAWS}),
        "unique_zipfian": ([], {"range_max": DRAWS * 10, "shape": (10, DRAWS // 100)}),
        "multinomial": ([draw.real((1000, 100), 0, 0.02)], {"shape": 100}),
        "shuffle": ([draw.real((DRAWS,))], {}),
        "cast_storage": ([draw.whole((300, 300), -20, 2).clip(0)], {"stype": "csr"}),
    }
    for entry in json.loads((ORACLE / "operators.json").read_text()):
        op, kind = entry["op"], re.sub("^_?(random|sample)_", "", entry["op"])
        arrays = sum("NDArray" in argument["type"] for argument in entry["arguments"])
        if kind in special:
            yield Case(op, *special[kind])
        elif re.fullmatch("_random_.*_like", op):
            yield Case(op, [draw.real((DRAWS,))])
        elif re.match("_?sample_", op):
            yield Case(
                op,
                [chances + 1, chances][-arrays:][:: -1 if kind == "uniform" else 1],
                {"shape": 100},
            )
        elif re.match("_?random_(?!pdf)|uniform$|normal$", op):
            yield Case(op, [], {"shape": DRAWS})


def largest_calls() -> dict[str, Case]:
    """Float32 goes first, and then calls with gradients, since those are what users run."""

    def merit(case: Case) -> tuple[bool, bool, int]:
        size = sum(x.size for x in case.inputs)
        usual = size > 1000 and not any(x.dtype.name in ("float16", "float64") for x in case.inputs)
        return usual, size > 1000 and bool(case.grad), size

    draw = Draw([0], large=True)
    families = sorted(path.stem for path in ORACLE.glob("catalog/[a-z]*.py"))
    cases = [c for f in families for c in importlib.import_module(f"catalog.{f}").cases(draw)]
    answered = (case for case in [*cases, *unrecorded(draw)] if not (case.error or case.note))
    return {case.op: case for case in sorted(answered, key=merit)}


def calls(case: Case, arrays: list[Any]) -> dict[str, Callable[[], Any]]:
    homes = [mx.nd.op, mx.nd._internal, mx.nd.random]
    names = [case.op, case.op, case.op.removeprefix("_random_")]
    operator = next(getattr(*place) for place in zip(homes, names, strict=False) if hasattr(*place))
    params = {
        name: value for name, value in case.params.items() if (name, value) != ("dtype", None)
    }
    if step := BATCHED_STEP.fullmatch(case.op):
        weights = arrays[:: 2 + sum(map(bool, step.groups()))][: params.get("num_weights", 1)]
        params["out"] = [weight.copy() for weight in weights]

    def forward(scope: Any = mx.autograd.pause) -> Any:
        with scope(case.train):
            result = operator(*arrays, **params)
        return list(result) if isinstance(result, (list, tuple)) else [result]

    if not case.grad:
        return {"forward": forward}
    for index in case.grad:
        arrays[index].attach_grad()
    cotangents = [y.ones_like() for y in forward()]
    return {
        "forward": forward,
        "backward": lambda: mx.autograd.backward(
            forward(mx.autograd.record), cotangents, train_mode=case.train
        ),
    }


def time_mxnet(case: Case, folder: Path, seconds: float) -> dict[str, float]:
    """It leaves the call in `folder`, for our side."""
    arrays = [mx.nd.array(x, dtype=x.dtype.name) for x in case.inputs]
    stem = folder / case.op.encode().hex()
    mx.nd.save(f"{stem}.params", arrays)
    call = {"op": case.op, "params": case.params, "grad": list(case.grad), "train": case.train}
    stem.with_suffix(".json").write_text(json.dumps(call, default=lambda number: number.item()))

    def waited(call: Callable[[], Any]) -> float:
        return median_seconds(lambda: (call(), mx.nd.waitall()), seconds)

    return {f"{case.op} {way}": waited(call) for way, call in calls(case, arrays).items()}


def race(cases: list[Case], classpath: str, seconds: float) -> dict[str, tuple[float, float]]:
    """Our time and MXNet's for each call."""
    theirs: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as folder:
        for case in cases:
            theirs |= time_mxnet(case, Path(folder), seconds)
        java = [*JAVA, "-cp", classpath, "clojure.main", "-m", "bench.operators"]
        ours = json.loads(subprocess.check_output([*java, folder, str(seconds)]).splitlines()[-1])
    return {name: (ours[name], theirs[name]) for name in theirs}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark --operators", description=__doc__)
    parser.add_argument("names", nargs="*", help="MXNet's names; all by default")
    parser.add_argument("--seconds", type=float, default=0.3, help="time spent a call")
    parser.add_argument("--classpath", required=True, help=argparse.SUPPRESS)
    args = parser.parse_args()
    keep_freed_memory()
    cases = [case for op, case in largest_calls().items() if op in args.names or not args.names]
    times = race(cases, args.classpath, args.seconds)
    # Noise could decide a close race, so those run three times, and each side's quickest counts.
    close = {name.split()[0] for name, (ours, theirs) in times.items() if theirs < 1.5 * ours}
    for _ in range(2 if close else 0):
        again = race([case for case in cases if case.op in close], args.classpath, args.seconds)
        for name, (ours, theirs) in again.items():
            times[name] = (min(ours, times[name][0]), min(theirs, times[name][1]))
    leads = {name: theirs / ours for name, (ours, theirs) in times.items()}
    print_row(["Call", "Ours", "MXNet", "Lead"])
    print_row(["---"] * 4)
    for name in sorted(leads, key=leads.__getitem__):
        print_row([name, *map(duration, times[name])], [leads[name]])
    print_row([f"**all {len(leads)}**", "", ""], [statistics.geometric_mean(leads.values())])


if __name__ == "__main__":
    main()
