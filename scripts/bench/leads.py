"""Times Magnetite and its peers in one run, and prints the table of leads.

A lead is the time of the fastest eager peer over ours. `scripts/benchmark` installs the peers and
calls this.
"""


import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import wide

HERE = Path(__file__).parent
EAGER = ("numpy", "torch", "mxnet")
COMPILED_CLASSES = ("chains", "jobs")
# Set on some machines for old OpenBLAS builds, these would slow NumPy.
HANDICAPS = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")

Times = dict[str, float]


def run(label: str, command: Sequence[str]) -> Times:
    print(f"timing {label}", file=sys.stderr)
    environment = {name: value for name, value in os.environ.items() if name not in HANDICAPS}
    environment["PYTHONWARNINGS"] = "ignore"
    output = subprocess.check_output(command, env=environment, text=True)
    times: Times = json.loads(output.splitlines()[-1])
    return times


def measure(args: argparse.Namespace, classes: dict[str, str]) -> dict[str, Times]:
    """Each side's times."""
    settings = [str(args.sizes), str(args.seconds)]

    def ours(mode: str, names: Iterable[str]) -> Times:
        java = ["java", "-cp", args.classpath, "clojure.main", "-m", "bench.main"]
        return run(f"magnetite, {mode}", [*java, mode, *settings, *names])

    def peer(name: str, names: Iterable[str]) -> Times:
        python = args.environments / ("mxnet" if name == "mxnet" else "peers") / "bin/python"
        options = ["--sizes", settings[0], "--seconds", settings[1]]
        return run(name, [str(python), str(HERE / "peers.py"), name, *names, *options])

    times = {"scoped": ours("scoped", args.names)}
    names = list(times["scoped"])
    if not names:
        sys.exit(f"there is none of the workloads {args.names}")
    if args.wide:
        # MXNet has no strided views, and lacks many dtypes.
        return times | {name: peer(name, names) for name in ("numpy", "torch")}
    times |= {name: peer(name, names) for name in EAGER}
    times["undisposed"] = ours("undisposed", names)
    if compiled := [name for name in names if classes[name] in COMPILED_CLASSES]:
        times |= {"jit": ours("jit", compiled), "jax": peer("jax", compiled)}
        times |= {mode: ours(mode, compiled) for mode in ("forward", "gradient")}
    return times


def typical(rounds: Sequence[dict[str, Times]]) -> dict[str, Times]:
    """Each side's median over the rounds, so that a noisy moment decides nothing."""
    return {
        side: {name: statistics.median(times[side][name] for times in rounds) for name in names}
        for side, names in rounds[0].items()
    }


def duration(seconds: float) -> str:
    scale, unit = (
        (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs") if seconds >= 1e-6 else (1e9, "ns")
    )
    return f"{seconds * scale:.3g} {unit}"


def mean(ratios: Sequence[float | None]) -> float | None:
    known = [ratio for ratio in ratios if ratio is not None]
    return statistics.geometric_mean(known) if known else None


def print_row(cells: Sequence[str], ratios: Sequence[float | None] = ()) -> None:
    texts = ["" if ratio is None else f"{ratio:.2f}" for ratio in ratios]
    widths = (19, 8, 13, 5, 10, 11, 8)
    print("| " + " | ".join(f"{t:{w}}" for t, w in zip([*cells, *texts], widths, strict=False)) + " |")


def print_table(times: dict[str, Times], classes: dict[str, str]) -> None:
    def ratio(name: str, over: str, under: str) -> float | None:
        return times[over][name] / times[under][name] if name in times.get(over, {}) else None

    print_row(["Workload", "Ours", "Fastest peer", "Lead", "Undisposed", "jit vs. JAX", "Gradient"])
    print_row(["---"] * 7)
    everything = []
    for kind in dict.fromkeys(classes.values()):
        rows = []
        for name in (n for n in classes if classes[n] == kind and n in times["scoped"]):
            best, peer = min((times[p][name], p) for p in EAGER if name in times.get(p, {}))
            pairs = [
                (peer, "scoped"),
                ("undisposed", "scoped"),
                ("jax", "jit"),
                ("gradient", "forward"),
            ]
            rows.append([ratio(name, *pair) for pair in pairs])
            print_row([name, duration(times["scoped"][name]), f"{duration(best)} {peer}"], rows[-1])
        if rows:
            print_row([f"**{kind}**", "", ""], [mean(column) for column in zip(*rows, strict=False)])
        everything += rows
    print_row([f"**all {len(everything)}**", "", ""], [mean(column) for column in zip(*everything, strict=False)])


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", help="workloads; all by default")
    parser.add_argument("--sizes", type=Path, default=HERE / "sizes.json")
    parser.add_argument("--seconds", type=float, default=0.6, help="time spent a workload")
    parser.add_argument("--rounds", type=int, default=3, help="turns that each side takes")
    parser.add_argument("--wide", type=int, metavar="N", help="draw N workloads at random instead")
    parser.add_argument("--seed", type=int, default=0, help="of that draw")
    parser.add_argument("--classpath", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--environments", type=Path, required=True, help=argparse.SUPPRESS)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if args.wide:
            args.sizes = Path(folder, "sizes.json")
            args.sizes.write_text(json.dumps(wide.draw(args.seed, args.wide)))
        classes = {name: row["class"] for name, row in json.loads(args.sizes.read_text()).items()}
        print_table(typical([measure(args, classes) for _ in range(args.rounds)]), classes)


if __name__ == "__main__":
    main()
