"""`mxnet_params.py write|check FILE`: MXNet saves the samples, or checks that FILE has them."""

import sys

import mxnet as mx
import numpy as np

DTYPES = ["float32", "float64", "float16", "uint8", "int8", "int32", "int64", "bool"]
SAMPLES = {
    f"arg:é {dtype}": mx.nd.array(np.array([[0, 1, 1], [1, 0, 100]], dtype), dtype=dtype)
    for dtype in DTYPES
}
for storage in ["csr", "row_sparse"]:
    SAMPLES[storage] = mx.nd.array([[0, 0], [0, 2], [3, 4]]).tostype(storage)
    SAMPLES[f"empty {storage}"] = mx.nd.sparse.zeros(storage, (3, 2))


def described(arrays):
    return {name: (x.stype, x.dtype, x.asnumpy().tolist()) for name, x in arrays.items()}


mode, path = sys.argv[1:]
if mode == "write":
    mx.nd.save(path, SAMPLES)
else:
    assert described(mx.nd.load(path)) == described(SAMPLES), mx.nd.load(path)
