"""The time below which no library can do a workload on this machine.

It is the longer of two: its products at the peak rate of fused multiply-adds, and one pass over its
inputs and its result at the rate of reading that many bytes. A small call is limited by neither.
"""

import math
import subprocess
import tempfile
from itertools import pairwise
from pathlib import Path
from typing import Any


def demands(work: str, sizes: list[Any]) -> tuple[float, float]:
    """The float32 elements that it must move, and its multiply-adds."""
    match work, sizes:
        case "add", [n]:
            return 3 * n, 0
        case "exp" | "gelu" | "sort", [n]:
            return 2 * n, 0
        case "polynomial" | "black_scholes", [n]:
            return 4 * n, 0
        case "normal", [n]:
            return n, 0
        case "total" | "argmax" | "topk", [rows, cols, *_]:
            return rows * cols, 0
        case "add_row" | "transpose" | "softmax" | "layer_norm" | "standardize", [rows, cols]:
            return 2 * rows * cols, 0
        case "take", [_, cols, count]:
            return 2 * cols * count, 0
        case "distances", [points, _, width]:
            return points * width, 2 * math.prod(sizes)
        case "dot", [m, k, n, *dtype]:
            width = 2 if dtype == ["float64"] else 1
            return width * (m * k + k * n + m * n), width * m * k * n
        case "batch_dot", [batch, m, k, n]:
            return batch * (m * k + k * n + m * n), math.prod(sizes)
        case "conv", [batch, cin, side, cout, kernel, stride, groups]:
            results = batch * cout * (side // stride) ** 2
            return batch * cin * side**2 + results, results * cin // groups * kernel**2
        case "max_pool", [batch, channels, side]:
            return 1.25 * batch * channels * side**2, 0
        case "mlp_step", [batch, widths]:
            weights = sum(a * b for a, b in pairwise(widths))
            return 4 * weights, batch * (3 * weights - widths[0] * widths[1])
        case "cnn_step", [batch, side, [a, b]]:
            return batch * a * side**2, 9 * batch * side**2 * (2 * a + 3 * a * b / 4)
        case "rnn_step", [batch, steps, width]:
            return batch * width * steps, 6 * steps * batch * width**2
        case "attention", [heads, length, width]:
            return 4 * math.prod(sizes), 2 * heads * length**2 * width
        case "per_example_grads", [batch, width]:
            return batch * width**2, 5 * batch * width**2
    return 0, 0


def measure(rows: dict[str, Any], flags: list[str]) -> dict[str, float]:
    """`flags` are the compiler's, for a narrower instruction set than this machine's."""
    needs = {
        name: demands(row["work"], row["sizes"])
        for name, row in rows.items()
        if row["class"] != "calls"
    }
    needs = {name: need for name, need in needs.items() if need[0]}
    with tempfile.TemporaryDirectory() as folder:
        program, source = Path(folder, "limits"), Path(__file__).with_name("limits.c")
        options = ["-std=c23", "-O2", "-march=native", "-ffp-contract=fast", "-fopenmp", *flags]
        subprocess.check_call(["cc", *options, "-o", str(program), str(source), "-lm"])
        sizes = [str(int(4 * elements)) for elements, _ in needs.values()]
        peak, *reads = map(float, subprocess.check_output([str(program), *sizes]).split())
    return {
        name: max(read, 2 * need[1] / peak)
        for (name, need), read in zip(needs.items(), reads, strict=True)
    }
