"""`mxnet_params.py write|check FILE`: MXNet saves the samples, or checks that FILE has them."""

import sys

import mxnet as mx
import numpy as np

DTYPES = ["float32", "float64", "float16", "uint8", "int8", "int32", "int64", "bool"]
SAMPLES = {f"arg:é {dtype}": np.array([[0, 1, 1], [1, 0, 100]], dtype) for dtype in DTYPES}

mode, path = sys.argv[1:]
if mode == "write":
    mx.nd.save(path, {name: mx.nd.array(x, dtype=x.dtype) for name, x in SAMPLES.items()})
else:
    loaded = {name: x.asnumpy() for name, x in mx.nd.load(path).items()}
    assert loaded.keys() == SAMPLES.keys(), loaded.keys()
    for name, x in SAMPLES.items():
        assert loaded[name].dtype == x.dtype and np.array_equal(loaded[name], x), name
