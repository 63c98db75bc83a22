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

import chart
import limits
import wide

HERE = Path(__file__).parent
EAGER = ("numpy", "torch", "mxnet")
COMPILED_CLASSES = ("chains", "jobs")
# Set on some machines for old OpenBLAS builds, these would slow NumPy.
HANDICAPS = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")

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
JAVA = ["java", "--enable-native-access=ALL-UNNAMED"]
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


def run(label: str, command: Sequence[str], settings: dict[str, str] | None = None) -> Times:
    print(f"timing {label}", file=sys.stderr)
    environment = {name: value for name, value in os.environ.items() if name not in HANDICAPS}
    environment |= {"PYTHONWARNINGS": "ignore"} | (settings or {})
    output = subprocess.check_output(command, env=environment, text=True)
    times: Times = json.loads(output.splitlines()[-1])
    return times


def measure(args: argparse.Namespace, classes: dict[str, str]) -> dict[str, Times]:
    """Each side's times."""
    settings = [str(args.sizes), str(args.seconds)]

    def ours(mode: str, names: Iterable[str], *flags: str) -> Times:
        java = [*JAVA, *flags, "-cp", args.classpath, "clojure.main", "-m", "bench.main"]
        return run(f"magnetite, {mode}", [*java, mode, *settings, *names])

    def peer(name: str, names: Iterable[str]) -> Times:
        python = args.mxnet if name == "mxnet" else sys.executable
        options = ["--sizes", settings[0], "--seconds", settings[1]]
        cap = (AVX2 | (AVX2_NUMPY if name == "numpy" else {})) if args.avx2 else {}
        return run(name, [python, str(HERE / "peers.py"), name, *names, *options], cap)

    times = {"scoped": ours("gpu" if args.gpu else "scoped", args.names)}
    names = list(times["scoped"])
    if not names:
        sys.exit(f"there is none of the workloads {args.names}")
    if args.gpu:
        return times | {"torch": peer("torch-gpu", names)}
    if args.wide:
        # MXNet has no strided views, and lacks many dtypes.
        return times | {name: peer(name, names) for name in ("numpy", "torch")}
    if args.brief or args.avx2:
        return times | {name: peer(name, names) for name in EAGER}
    times["scala"] = run("Scala", [*JAVA, "-cp", args.scala, "bench.Main", *settings, *names])
    times |= {name: peer(name, names) for name in EAGER}
    djl = [*JAVA, "-Dai.djl.offline=true", "-cp", args.djl, str(HERE / "Djl.java")]
    times["djl"] = run("DJL", [*djl, *settings, *names], DJL)
    if calls := [name for name in names if classes[name] == "calls"]:
        # How Leiningen starts a project's JVM unless it is told otherwise.
        times["c1"] = ours("scoped", calls, "-XX:+TieredCompilation", "-XX:TieredStopAtLevel=1")
    times["undisposed"] = ours("undisposed", names)
    if compiled := [name for name in names if classes[name] in COMPILED_CLASSES]:
        times |= {"jit": ours("jit", compiled), "jax": peer("jax", compiled)}
        times |= {mode: ours(mode, compiled) for mode in ("forward", "gradient")}
    return times


def quickest(rounds: Sequence[dict[str, Times]]) -> dict[str, Times]:
    """Each side's quickest round, since other work on the machine only ever adds time."""
    return {
        side: {name: min(times[side][name] for times in rounds) for name in names}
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
    parser.add_argument("--seconds", type=float, default=0.6, help="time spent a workload")
    parser.add_argument("--rounds", type=int, default=3, help="turns that each side takes")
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
    with tempfile.TemporaryDirectory() as folder:
        if args.wide:
            args.sizes = Path(folder, "sizes.json")
            args.sizes.write_text(json.dumps(wide.draw(args.seed, args.wide)))
        rows = json.loads(args.sizes.read_text())
        classes = {name: row["class"] for name, row in rows.items()}
        times = quickest([measure(args, classes) for _ in range(args.rounds)])
    if not (args.wide or args.gpu):
        timed = {name: rows[name] for name in times["scoped"]}
        times["limit"] = limits.measure(timed, ["-mno-avx512f"] if args.avx2 else [])
    leads = print_table(times, classes)
    if args.chart:
        args.chart.write_text(chart.svg(leads))


if __name__ == "__main__":
    main()
