"""`write.py KIND FOLDER`: has the real libraries write the files that the tests read.

KIND `mxnet` and `zoo` need MXNet 1.9.1; `numpy` needs NumPy, PyTorch and safetensors. The committed
files came from `mxnet` and `numpy`, with this folder as FOLDER.
"""

import pickle
import sys
from pathlib import Path

import numpy as np

DTYPES = ["float32", "float64", "float16", "uint8", "int8", "int32", "int64", "bool"]
TABLE = np.array([[0, 1, 1], [1, 0, 100]])
ZOO = {
    "alexnet": 224,
    "densenet121": 224,
    "inceptionv3": 299,
    "mobilenet1.0": 224,
    "mobilenetv2_1.0": 224,
    "resnet18_v1": 224,
    "resnet50_v1": 224,
    "resnet18_v2": 224,
    "squeezenet1.1": 224,
    "vgg11_bn": 64,
}


def write_numpy(folder):
    import torch
    from safetensors.torch import save_file

    folder = folder / "arrays"
    np.save(folder / "fortran.npy", np.asfortranarray(np.arange(24.0).reshape(2, 3, 4)))
    np.save(folder / "complex.npy", np.array([1j]))
    np.save(folder / "objects.npy", np.array([{}]))
    np.save(folder / "structured.npy", np.zeros(1, [("x", "f4")]))
    np.save(folder / "huge-uint64.npy", np.array([2**63], "uint64"))
    (folder / "pickle.pkl").write_bytes(pickle.dumps(TABLE))
    torch.save(torch.ones(1), folder / "torch.pt")
    arrays = {f"é {dtype}": TABLE.astype(dtype) for dtype in DTYPES}
    lacking = {
        "int16": np.array([-32768, 1], "int16"),
        "uint16": np.array([65535, 1], "uint16"),
        "uint32": np.array([2**32 - 1, 1], "uint32"),
        "uint64": np.array([2**63 - 1, 1], "uint64"),
    }
    arrays |= lacking | {"scalar": np.array(2.5), "empty": np.zeros((0, 2), "float32")}
    np.savez(folder / "plain.npz", **arrays)
    np.savez_compressed(folder / "compressed.npz", **arrays)
    np.savez(
        folder / "big-endian.npz",
        **{k: x.astype(x.dtype.newbyteorder(">")) for k, x in arrays.items()},
    )
    tensors = {name: torch.from_numpy(x) for name, x in arrays.items()}
    save_file(tensors, folder / "plain.safetensors", {"format": "pt"})
    narrow = {"bfloat16": torch.tensor([1.5, -3e38], dtype=torch.bfloat16)}
    for name in ["float8_e4m3fn", "float8_e5m2", "float8_e8m0fnu"]:
        narrow[name] = torch.arange(256, dtype=torch.uint8).view(getattr(torch, name))
    wide = {f"{name} as float32": x.float() for name, x in narrow.items()}
    save_file(narrow | wide, folder / "narrow.safetensors")


def export(net, prefix, **inputs):
    """Saves a Gluon network, and beside it its inputs and outputs."""
    import mxnet as mx

    net.initialize(mx.init.Xavier(magnitude=4))
    net(*inputs.values())
    for name, parameter in net.collect_params().items():
        if name.endswith(("bias", "beta", "running_mean")):
            parameter.set_data(mx.nd.random.uniform(-0.2, 0.2, parameter.shape))
        elif name.endswith(("gamma", "running_var")):
            parameter.set_data(mx.nd.random.uniform(0.7, 1.3, parameter.shape))
    net.hybridize()
    outputs = net(*inputs.values())
    net.export(str(prefix))
    outputs = outputs if isinstance(outputs, (list, tuple)) else [outputs]
    mx.nd.save(f"{prefix}.params", inputs | {f"output {i}": y for i, y in enumerate(outputs)})


def write_mxnet(folder):
    import mxnet as mx
    from mxnet.gluon import nn, rnn

    folder, rand = folder / "models", lambda *shape: mx.nd.random.uniform(-1, 1, shape)
    mx.random.seed(0)
    net = nn.HybridSequential()
    net.add(
        nn.BatchNorm(scale=False), nn.Conv2D(4, 3, padding=1), nn.BatchNorm(), nn.Activation("relu")
    )
    net.add(nn.Conv2D(4, 3, groups=4, use_bias=False), nn.BatchNorm(scale=False), nn.MaxPool2D())
    net.add(nn.Dropout(0.5), nn.Dense(3))
    export(net, folder / "gluon", data=rand(2, 3, 6, 6))
    net = nn.HybridSequential()
    net.add(rnn.LSTM(5, 2, "NTC", bidirectional=True, input_size=4))
    export(net, folder / "lstm", data=rand(3, 6, 4))

    class Arithmetic(nn.HybridBlock):
        def __init__(self):
            super().__init__()
            self.cell = rnn.LSTMCell(3, input_size=2)

        def hybrid_forward(self, F, a, b):
            c = (2 - b) * a / 3 + 1 / (b**2 + 1) - 2**a + (a > 0) * F.maximum(a, b) % 0.3 + (a <= b)
            steps, _ = self.cell.unroll(4, F.identity(c), merge_outputs=True)
            return steps, F.broadcast_add(-c, F.arange(2))

    export(Arithmetic(), folder / "arithmetic", data0=rand(3, 4, 2), data1=rand(3, 4, 2))

    hidden = mx.sym.Convolution(mx.sym.var("data"), kernel=(2, 2), num_filter=3, name="conv")
    hidden = mx.sym.FullyConnected(
        mx.sym.BatchNorm(hidden, name="norm"), num_hidden=4, name="dense"
    )
    module, data = mx.mod.Module(mx.sym.SoftmaxOutput(hidden, name="softmax")), rand(2, 1, 3, 3)
    module.fit(
        mx.io.NDArrayIter(data, mx.nd.array([0, 3]), 2), num_epoch=5, initializer=mx.init.Xavier()
    )
    module.save_checkpoint(str(folder / "module"), 0)
    # The module that trained predicts with the weights that MKL-DNN cached at its first step.
    module = mx.mod.Module.load(str(folder / "module"), 0, label_names=None)
    module.bind([("data", data.shape)], for_training=False)
    mx.nd.save(str(folder / "module.params"), {"data": data, "output 0": module.predict(data)})


def write_zoo(folder):
    import mxnet as mx

    mx.random.seed(0)
    for name, side in ZOO.items():
        net = mx.gluon.model_zoo.vision.get_model(name)
        export(net, folder / name, data=mx.nd.random.uniform(-1, 1, (2, 3, side, side)))


if __name__ == "__main__":
    {"numpy": write_numpy, "mxnet": write_mxnet, "zoo": write_zoo}[sys.argv[1]](Path(sys.argv[2]))
