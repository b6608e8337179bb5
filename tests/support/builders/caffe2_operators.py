"""Valid and invalid Caffe2 nets that apply a single op to the 1x2x4x4 image `x`."""

import json

from tests.support.builders import parse_call
from tests.support.builders.caffe2 import build_net

IMAGE_SHAPE = [1, 2, 4, 4]
_SCALAR_FIELDS = {int: "i", float: "f", str: "s"}
_LIST_FIELDS = {int: "ints", float: "floats", str: "strings"}
# The constant inputs that a call may use: a 1x1 filter, a per-channel vector and a second image.
_CONSTANT_SHAPES = {"w": [2, 2, 1, 1], "c": [2], "v": IMAGE_SHAPE}


def _build_arguments(**arguments):
    """Return one `arg` field for each keyword. The Python type of a value selects its Argument field."""
    fields = []
    for name, value in arguments.items():
        value_field = _LIST_FIELDS[type(value[0])] if isinstance(value, list) else _SCALAR_FIELDS[type(value)]
        fields.append(f'arg {{ name: "{name}" {value_field}: {json.dumps(value)} }}')
    return " ".join(fields)


def _build_op_net(call, extra_fields="", **arguments):
    """Return a net that fills the constants that `call` uses, runs `call` and returns its first output."""
    outputs, _, inputs, _ = parse_call(call)
    fill_ops = [
        f"{name} = ConstantFill() {_build_arguments(shape=shape, value=1.0)}"
        for name, shape in _CONSTANT_SHAPES.items()
        if name in inputs
    ]
    op = f"{call} {_build_arguments(**arguments)} {extra_fields}".strip()
    return build_net(*fill_ops, op, inputs="x", outputs=outputs[0])


_CONVOLUTION_CALLS = ["Conv(x, w)", "Conv2D(x, w)", "ConvTranspose(x, w)"]
_POOLING_CALLS = ["MaxPool(x)", "AveragePool(x)", "MaxPool2D(x)", "LpPool(x)"]
_CALLS_WITH_KERNEL = [*_CONVOLUTION_CALLS, "Im2Col(x)", *_POOLING_CALLS]
# The calls that have an `order` argument, each with its other required arguments.
_CALLS_WITH_ORDER = {
    **{call: {"kernel": 1} for call in (*_CONVOLUTION_CALLS, *_POOLING_CALLS)},
    "SpatialBN(x, c, c, c, c)": {"is_test": 1},
    "InstanceNorm(x, c, c)": {},
    "GroupNorm(x, c, c)": {"group": 1, "is_test": 1},
    "AffineChannel(x, c, c)": {},
    "ChannelShuffle(x)": {"group": 2},
    "LRN(x)": {"size": 1, "alpha": 1.0, "beta": 1.0},
    "PRelu(x, c)": {},
    "PadImage(x)": {"pad": 1},
    "ResizeNearest(x)": {},
}
_FILL_VALUES = {
    "GivenTensorFill": [1.0, 2.0],
    "GivenTensorDoubleFill": [1.0, 2.0],
    "GivenTensorIntFill": [1, 2],
    "GivenTensorInt64Fill": [1, 2],
    "GivenTensorBoolFill": [1, 0],
}

_INVALID_SIGNATURES = {
    **{f"{call} without kernel": _build_op_net(f"y = {call}") for call in _CALLS_WITH_KERNEL},
    **{
        f"{call} with invalid order": _build_op_net(f"y = {call}", order="CHWN", **arguments)
        for call, arguments in _CALLS_WITH_ORDER.items()
    },
    "kernel_h without kernel_w": _build_op_net("y = Conv(x, w)", kernel_h=1),
    "float kernel": _build_op_net("y = Conv(x, w)", kernel=1.0),
    "float kernel_w": _build_op_net("y = Conv(x, w)", kernel_h=1, kernel_w=1.0),
    "int scale": _build_op_net("y = Scale(x)", scale=2),
    "list axis": _build_op_net("y = Softmax(x)", axis=[1]),
    "argument without value": _build_op_net("y = Softmax(x)", 'arg { name: "axis" }'),
    "two values": _build_op_net("y = Scale(x)", _build_arguments(scale=3.0), scale=2.0),
    "unknown mode": _build_op_net("y = PadImage(x)", pad=1, mode="wrap"),
    "missing dims": _build_op_net("y = Squeeze(x)"),
    "missing k": _build_op_net("y, i = TopK(x)"),
    "missing shape": _build_op_net("y, old = Reshape(x)"),
    "missing divisor": _build_op_net("y = Mod(x)"),
    "in-place use forbidden": _build_op_net("x = Conv(x, w)", kernel=1),
    "in-place use of second input": _build_op_net("w = Sum(x, w)"),
    "in-place use required": _build_op_net("y = Append(x, v)"),
}
_INVALID_FILLS = {
    **{
        f"{op_type} with too few values": _build_op_net(f"y = {op_type}()", shape=[3], values=values)
        for op_type, values in _FILL_VALUES.items()
    },
    "999 of 1000 floats": _build_op_net("y = GivenTensorFill()", shape=[1000], values=[1.0] * 999),
    "1000 of 2000 ints": _build_op_net("y = GivenTensorIntFill()", shape=[2000], values=[300] * 1000),
    "ints in float fill": _build_op_net("y = GivenTensorFill()", shape=[2], values=[1, 2]),
    "scalar with two values": _build_op_net("y = GivenTensorFill()", values=[1.0, 2.0]),
}
# Each value is the rule that reports the net, and the net's text.
INVALID_NETS = {
    **{name: ("op-signature", text) for name, text in _INVALID_SIGNATURES.items()},
    **{name: ("weight-mismatch", text) for name, text in _INVALID_FILLS.items()},
}
VALID_NETS = {
    **{
        f"{call} with kernel_h and kernel_w": _build_op_net(f"y = {call}", kernel_h=1, kernel_w=1)
        for call in _CALLS_WITH_KERNEL
    },
    **{
        f"{call} with lowercase order": _build_op_net(f"y = {call}", order="nchw", **arguments)
        for call, arguments in _CALLS_WITH_ORDER.items()
    },
    **{
        op_type: _build_op_net(f"y = {op_type}()", shape=[2], values=values) for op_type, values in _FILL_VALUES.items()
    },
    "kernels list": _build_op_net("y = Conv(x, w)", kernels=[1, 1]),
    "global pooling": _build_op_net("y = AveragePool(x)", global_pooling=1),
    "identical duplicate argument": _build_op_net("y = Scale(x)", _build_arguments(scale=2.0), scale=2.0),
    "argument with two fields": _build_op_net("y = Softmax(x)", 'arg { name: "axis" f: 1 i: 1 }'),
    "unknown argument": _build_op_net("y = Relu(x)", order=1.5),
    "dtype as string": _build_op_net("y = Cast(x)", to="float"),
    "in-place Relu": _build_op_net("x = Relu(x)"),
    "in-place Append": _build_op_net("x = Append(x, v)"),
    "byte string fill": _build_op_net("y = GivenTensorByteStringToUInt8Fill()", shape=[2], values=["ab"]),
    "fill with dtype": _build_op_net("y = GivenTensorFill()", shape=[2], values=[1, 2], dtype=2),
    "scalar fill": _build_op_net("y = GivenTensorFill()", values=[1.0]),
    "1000 floats": _build_op_net("y = GivenTensorFill()", shape=[1000], values=[1.0] * 1000),
    "1000 ints": _build_op_net("y = GivenTensorIntFill()", shape=[1000], values=[300] * 1000),
}
