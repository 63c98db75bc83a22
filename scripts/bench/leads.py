"""Times Magnetite and its peers in one run, and prints the table of leads.

A lead is the time of the fastest eager peer over ours. `scripts/benchmark` installs the peers and
calls this.
"""

import argparse
import json
import statistics
import sys
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import chart
import limits
import wide
from sides import JAVA, Side, race

HERE = Path(__file__).parent
EAGER = ("numpy", "torch", "mxnet")
# The sides that run only some classes.
CLASSES = {
    "c1": ("calls",),
    "jit": ("chains", "jobs"),
    "jax": ("chains", "jobs"),
    "forward": ("jobs",),
    "gradient": ("jobs",),
}

# Holds each peer's libraries to AVX2.
AVX2 = {
    "ATEN_CPU_CAPABILITY": "avx2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "DNNL_MAX_CPU_ISA": "AVX2",
    "OPENBLAS_CORETYPE": "Haswell",
}
AVX2_NUMPY = {"NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL AVX512_SPR"}
# DJL would otherwise report to its makers, and download. It gets the peers' allocator settings.
DJL = {"OPT_OUT_TRACKING": "true", "MALLOC_MMAP_MAX_": "0", "MALLOC_TRIM_THRESHOLD_": "2147483647"}
# How Leiningen starts a project's JVM unless it is told otherwise.
C1 = ("-XX:+TieredCompilation", "-XX:TieredStopAtLevel=1")
# Each column is the time of one side over another's.
COLUMNS = {
    "Lead": ("peer", "scoped"),
    "Of limit": ("limit", "scoped"),
    "Over DJL": ("djl", "scoped"),
    "jit over JAX": ("jax", "jit"),
    "Undisposed": ("undisposed", "scoped"),
    "Scala": ("scala", "scoped"),
    "C1": ("c1", "scoped"),
    "Gradient": ("gradient", "forward"),
}

Times = dict[str, float]


def start_sides(args: argparse.Namespace) -> dict[str, Side]:
    seconds = str(args.seconds)

    def ours(mode: str, *flags: str) -> Side:
        java = [*JAVA, *flags, "-cp", args.classpath, "clojure.main", "-m", "bench.main"]
        return Side([*java, mode, seconds])

    def peer(name: str) -> Side:
        python = args.mxnet if name == "mxnet" else sys.executable
        cap = (AVX2 | (AVX2_NUMPY if name == "numpy" else {})) if args.avx2 else {}
        return Side([python, str(HERE / "peers.py"), name, seconds], cap)

    if args.gpu:
        return {"scoped": ours("gpu"), "torch": peer("torch-gpu")}
    # MXNet has no strided views, and lacks many dtypes.
    peers = ("numpy", "torch") if args.wide else EAGER
    sides = {"scoped": ours("scoped")} | {name: peer(name) for name in peers}
    if args.wide or args.brief or args.avx2:
        return sides
    djl = [*JAVA, "-Dai.djl.offline=true", "-cp", args.djl, str(HERE / "Djl.java"), seconds]
    return sides | {
        "scala": Side([*JAVA, "-cp", args.scala, "bench.Main", seconds]),
        "djl": Side(djl, DJL),
        "c1": ours("scoped", *C1),
        "jax": peer("jax"),
        **{mode: ours(mode) for mode in ("undisposed", "jit", "forward", "gradient")},
    }


def measure(args: argparse.Namespace, rows: dict[str, dict[str, Any]]) -> dict[str, Times]:
    """Each side's times."""
    times: dict[str, Times] = {}
    with ExitStack() as stack:
        sides = {label: stack.enter_context(side) for label, side in start_sides(args).items()}
        for name, row in rows.items():
            print(f"timing {name}", file=sys.stderr)
            timers = {
                label: side.timer(row)
                for label, side in sides.items()
                if row["class"] in CLASSES.get(label, [row["class"]])
            }
            for label, seconds in race(timers, EAGER, args.rounds).items():
                times.setdefault(label, {})[name] = seconds
    return times


def duration(seconds: float) -> str:
    seconds = float(f"{seconds:.3g}")
    units = ((1, "s"), (1e3, "ms"), (1e6, "µs"))
    scale, unit = next((pair for pair in units if seconds * pair[0] >= 1), (1e9, "ns"))
    return f"{seconds * scale:.3g} {unit}"


def mean(ratios: Sequence[float | None]) -> float | None:
    known = [ratio for ratio in ratios if ratio is not None]
    return statistics.geometric_mean(known) if known else None


def print_row(cells: Sequence[str], ratios: Sequence[float | None] = ()) -> None:
    texts = ["" if ratio is None else f"{ratio:.2f}" for ratio in ratios]
    print("| " + " | ".join([*cells, *texts]) + " |")


def print_table(times: dict[str, Times], classes: dict[str, str]) -> dict[str, Times]:
    """Returns each class's leads."""
    fastest = {
        name: min((times[p][name], p) for p in EAGER if name in times.get(p, {}))
        for name in times["scoped"]
    }
    times = times | {"peer": {name: best for name, (best, _) in fastest.items()}}
    columns = {title: sides for title, sides in COLUMNS.items() if times.get(sides[0])}

    def ratios(name: str) -> list[float | None]:
        return [
            times[a][name] / times[b][name] if name in times[a] else None
            for a, b in columns.values()
        ]

    def print_means(title: str, names: Iterable[str]) -> None:
        print_row(
            [f"**{title}**", "", ""],
            [mean(column) for column in zip(*map(ratios, names), strict=True)],
        )

    print_row(["Workload", "Ours", "Fastest peer", *columns])
    print_row(["---"] * (3 + len(columns)))
    leads: dict[str, Times] = {}
    for kind in dict.fromkeys(classes[name] for name in classes if name in fastest):
        leads[kind] = {
            n: times["peer"][n] / times["scoped"][n]
            for n in classes
            if n in fastest and classes[n] == kind
        }
        for name in leads[kind]:
            best, peer = fastest[name]
            print_row(
                [name, duration(times["scoped"][name]), f"{duration(best)} {peer}"], ratios(name)
            )
        print_means(kind, leads[kind])
    print_means(f"all {len(fastest)}", fastest)
    return leads


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", help="workloads; all by default")
    parser.add_argument("--sizes", type=Path, default=HERE / "sizes.json")
    parser.add_argument("--seconds", type=float, default=0.12, help="the length of a turn")
    parser.add_argument("--rounds", type=int, default=5, help="turns that each side takes")
    parser.add_argument("--wide", type=int, metavar="N", help="draw N workloads at random instead")
    parser.add_argument("--seed", type=int, default=0, help="of that draw")
    parser.add_argument("--brief", action="store_true", help="time only the leads")
    parser.add_argument(
        "--avx2", action="store_true", help="the same, with both sides held to AVX2"
    )
    parser.add_argument("--chart", type=Path, help="draw the leads in this SVG file")
    for paths in ("--classpath", "--scala", "--djl", "--mxnet"):
        parser.add_argument(paths, help=argparse.SUPPRESS)
    parser.add_argument("--gpu", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    rows = wide.draw(args.seed, args.wide) if args.wide else json.loads(args.sizes.read_text())
    if unknown := set(args.names) - set(rows):
        sys.exit(f"there is no workload {', '.join(sorted(unknown))}")
    rows = {name: rows[name] for name in args.names or rows}
    classes = {name: row["class"] for name, row in rows.items()}
    times = measure(args, rows)
    if not (args.wide or args.gpu):
        times["limit"] = limits.measure(rows, ["-mno-avx512f"] if args.avx2 else [])
    leads = print_table(times, classes)
    if args.chart:
        args.chart.write_text(chart.svg(leads))


if __name__ == "__main__":
    main()
