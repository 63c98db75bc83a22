"""Draws workloads that nobody tuned for: any size, dtype and layout, forward or backward."""

import math
import random
from typing import Any

FLOATS = ("float32", "float32", "float64", "float16")
NUMBERS = (*FLOATS, "int32")
LAYOUTS = ("dense", "dense", "transposed", "sliced", "broadcast")
# Each work's class, its dtypes, whether it has a gradient, and its most elements.
WORKS = {
    "add": ("single", NUMBERS, False, 1e8),
    "exp": ("single", FLOATS, True, 1e8),
    "add_row": ("single", NUMBERS, True, 1e8),
    "total": ("single", FLOATS, True, 1e8),
    "argmax": ("single", NUMBERS, False, 1e8),
    "softmax": ("single", FLOATS, True, 3e7),
    "layer_norm": ("single", FLOATS, True, 3e7),
    "sort": ("single", NUMBERS, False, 1e7),
    "topk": ("single", NUMBERS, False, 1e7),
    "take": ("single", NUMBERS, True, 1e7),
    "polynomial": ("chains", NUMBERS, True, 3e7),
    "gelu": ("chains", FLOATS, True, 1e7),
    "standardize": ("chains", FLOATS[:3], True, 1e7),
    "dot": ("matmul", FLOATS[:3], True, 3e6),
    "batch_dot": ("matmul", FLOATS[:3], True, 3e6),
    "conv": ("conv", FLOATS[:3], True, 1e6),
    "max_pool": ("conv", FLOATS[:3], True, 1e7),
}


def between(rng: random.Random, low: float, high: float) -> int:
    """Every order of magnitude is as likely as any other."""
    return round(math.exp(rng.uniform(math.log(low), math.log(max(low, high)))))


def sizes(rng: random.Random, work: str, elements: int) -> list[Any]:
    rows = between(rng, 1, elements / 2)
    cols, side = elements // rows, between(rng, 4, min(math.sqrt(elements), 200))
    batch = between(rng, 1, min(elements / side**2, 64))
    channels = max(1, min(elements // (batch * side**2), 300))
    filters, groups = rng.choice([(between(rng, 2, 200), 1)] * 3 + [(channels, channels)])
    window = [rng.choice([1, 3, 3, 5]), rng.choice([1, 1, 2])]
    others: dict[str, list[Any]] = {
        "total": [rows, cols, rng.choice([None, 0, 1])],
        "topk": [rows, cols, between(rng, 1, min(cols, 100))],
        "take": [rows, cols, between(rng, 1, rows)],
        "dot": [rows, cols, between(rng, 1, min(1000, 1e7 / max(rows, cols)))],
        "batch_dot": [max(1, elements // side**2), side, between(rng, 2, 2 * side), side],
        "conv": [batch, channels, side, filters, *window, groups],
        "max_pool": [batch, channels, side],
    }
    is_flat = work in ("add", "exp", "sort", "polynomial", "gelu")
    return [elements] if is_flat else others.get(work, [rows, cols])


def draw(seed: int, count: int) -> dict[str, dict[str, Any]]:
    """Rows as in sizes.json."""
    rng, rows = random.Random(seed), {}
    for index in range(count):
        work = list(WORKS)[index % len(WORKS)]
        kind, dtypes, has_gradient, most = WORKS[work]
        lengths = sizes(rng, work, between(rng, 10, most))
        dtype, layout = rng.choice(dtypes), rng.choice(LAYOUTS)
        backward = has_gradient and dtype != "int32" and rng.random() < 0.3
        words = [work, "x".join(map(str, lengths)), dtype, layout, *["backward"] * backward]
        variant = {"dtype": dtype, "layout": layout, "backward": backward}
        rows[" ".join(words)] = {"class": kind, "work": work, "sizes": lengths, "variant": variant}
    return rows
