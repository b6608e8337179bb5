"""Write small Caffe2 nets to subdirectories of the requested directory, each with its init net and feeds.json."""

import json
import sys
from pathlib import Path

import numpy
from caffe2.proto import caffe2_pb2
from caffe2.python import core, utils

RNG = numpy.random.RandomState(0)
FILL_OPS_BY_DTYPE = {
    "float32": "GivenTensorFill",
    "int32": "GivenTensorIntFill",
    "int64": "GivenTensorInt64Fill",
    "bool": "GivenTensorBoolFill",
}
UNARY_OP_TYPES = """
    Abs Ceil Cos Elu Erf Exp Floor Gelu HardSigmoid LeakyRelu Log Logit Negative Normalize Reciprocal Relu Rsqrt Selu
    Sigmoid Sin Softplus Softsign Sqr Sqrt Swish Tanh Copy Shape Size IsEmpty FlattenToVec ArgMax ArgMin ReduceBackSum
    ReduceFrontMean Transpose Softmax Flatten
"""


class NetBuilder:
    """Builds a net and its init net. Each `add_` method returns the name of the new blob."""

    def __init__(self):
        self.init_net = caffe2_pb2.NetDef(name="init")
        self.net = caffe2_pb2.NetDef(name="net")
        self.feeds = {}

    def add_input(self, *shape, dtype="float32"):
        name = f"data{len(self.feeds)}"
        self.feeds[name] = [dtype, shape]
        return name

    def add_weight(self, *shape):
        """Add a random float32 weight."""
        return self.add_constant(RNG.uniform(0.1, 0.3, shape).astype("float32"))

    def add_constant(self, array):
        """Add a weight with the dtype, shape and values of `array`, and return its name."""
        name = f"w{len(self.init_net.op)}"
        values = array.ravel().tolist()
        arguments = [utils.MakeArgument("shape", list(array.shape)), utils.MakeArgument("values", values)]
        self.init_net.op.add(type=FILL_OPS_BY_DTYPE[array.dtype.name], output=[name], arg=arguments)
        return name

    def __call__(self, op_type, *inputs, outputs=1, **arguments):
        """Append an op with `outputs` outputs and return their names, or one name if the others are auxiliary."""
        names = [f"{op_type.lower()}{len(self.net.op)}_{index}" for index in range(outputs)]
        self.net.op.append(core.CreateOperator(op_type, list(inputs), names, **arguments))
        return names[0] if op_type in ("Reshape", "Concat", "LayerNorm") or outputs == 1 else names

    def add_conv(self, x, in_channels, out_channels, kernel, group=1, **arguments):
        weights = self.add_weight(out_channels, in_channels // group, kernel, kernel), self.add_weight(out_channels)
        return self("Conv", x, *weights, kernel=kernel, pad=kernel // 2, group=group, **arguments)

    def add_batch_norm_relu(self, x, channels):
        return self("Relu", self("SpatialBN", x, *(self.add_weight(channels) for _ in range(4)), is_test=1))

    def add_dense(self, x, in_channels, out_channels, **arguments):
        return self("FC", x, self.add_weight(out_channels, in_channels), self.add_weight(out_channels), **arguments)

    def save_files(self, directory, output_names):
        """Write predict_net.pb, init_net.pb and feeds.json. `output_names` is one name or a list."""
        directory.mkdir()
        self.net.external_input[:] = [*self.feeds, *(op.output[0] for op in self.init_net.op)]
        self.net.external_output[:] = [output_names] if isinstance(output_names, str) else output_names
        (directory / "predict_net.pb").write_bytes(self.net.SerializeToString())
        (directory / "init_net.pb").write_bytes(self.init_net.SerializeToString())
        (directory / "feeds.json").write_text(json.dumps(self.feeds))


def build_resnet(net):
    x = net(
        "MaxPool",
        net.add_batch_norm_relu(net.add_conv(net.add_input(2, 3, 64, 48), 3, 8, 7, stride=2), 8),
        kernel=3,
        stride=2,
        pad=1,
    )
    for in_channels, out_channels, stride in ((8, 8, 1), (8, 12, 2), (12, 20, 2)):
        y = net.add_batch_norm_relu(net.add_conv(x, in_channels, 6, 1), 6)
        y = net.add_conv(
            net.add_batch_norm_relu(net.add_conv(y, 6, 6, 3, group=3, stride=stride), 6), 6, out_channels, 1
        )
        x = net(
            "Relu", net("Sum", y, x if stride == 1 else net.add_conv(x, in_channels, out_channels, 1, stride=stride))
        )
    return net("Softmax", net.add_dense(net("AveragePool", x, global_pooling=1), 20, 10))


def build_inception(net):
    x = net(
        "LRN", net("Relu", net.add_conv(net.add_input(2, 3, 40, 40), 3, 6, 5)), size=5, alpha=1e-4, beta=0.75, bias=1.0
    )
    for in_channels in (6, 14):
        x = net("MaxPool", x, kernel=3, stride=2, legacy_pad=3)
        pooled = net("AveragePool", x, kernel=3, stride=1, pad=1)
        branches = (
            net.add_conv(x, in_channels, 4, 1),
            net.add_conv(x, in_channels, 7, 3),
            net.add_conv(pooled, in_channels, 3, 1),
        )
        x = net("Concat", *branches, outputs=2, order="NCHW")
        x = net("Add", net("Mul", x, net.add_weight(14), broadcast=1, axis=1), net.add_weight(14), broadcast=1, axis=1)
    x = net("Dropout", net("Relu", net.add_dense(x, 14 * 10 * 10, 9)), is_test=1)
    return net("Softmax", net.add_dense(x, 9, 5))


def build_unet(net):
    fine = net("PRelu", net.add_conv(net.add_input(1, 3, 16, 24), 3, 4, 3), net.add_weight(4))
    coarse = net("InstanceNorm", net.add_conv(fine, 4, 10, 3, stride=2), net.add_weight(10), net.add_weight(10))
    coarse = net(
        "ChannelShuffle", net("GroupNorm", coarse, net.add_weight(10), net.add_weight(10), group=5, is_test=1), group=2
    )
    upsampled = net("ConvTranspose", coarse, net.add_weight(10, 6, 2, 2), net.add_weight(6), kernel=2, stride=2)
    resized = net("ResizeNearest", coarse, height_scale=2.0, width_scale=2.0)
    x = net("PadImage", net("Concat", fine, upsampled, resized, outputs=2, axis=1), pad=1, mode="reflect")
    return net(
        "NCHW2NHWC", net("Sigmoid", net("Conv", x, net.add_weight(2, 20, 3, 3), net.add_weight(2), kernels=[3, 3]))
    )


def build_encoder(net):
    x = net("Gather", net.add_weight(30, 16), net.add_input(2, 7, dtype="int64"))
    x = net("Add", net("Reshape", x, outputs=2, shape=[-1, 7, 16]), net.add_weight(7, 16))
    for _ in range(2):
        parts = net("Split", net.add_dense(x, 16, 48, axis=2), outputs=3, axis=2)
        heads = (net("Reshape", part, outputs=2, shape=[0, 0, 4, 4]) for part in parts)
        query, key, value = (net("Transpose", head, axes=[0, 2, 1, 3]) for head in heads)
        scores = net("Softmax", net("Scale", net("BatchMatMul", query, key, trans_b=1), scale=0.5), axis=3)
        y = net(
            "Reshape",
            net("Transpose", net("BatchMatMul", scores, value), axes=[0, 2, 1, 3]),
            outputs=2,
            shape=[0, 0, 16],
        )
        y = net("Add", x, net.add_dense(y, 16, 16, axis=2))
        x = net("LayerNorm", y, net.add_weight(16), net.add_weight(16), outputs=3, axis=2, elementwise_affine=1)
        x = net("Add", x, net.add_dense(net("Gelu", net.add_dense(x, 16, 24, axis=2)), 24, 16, axis=2))
    first_token = net("Squeeze", net("Slice", x, starts=[0, 0, 0], ends=[-1, 1, -1]), dims=[1])
    return net("Tanh", net.add_dense(first_token, 16, 3))


def iter_single_op_cases():
    """Yield an op type, its operands and its arguments. An operand is an array, or the shape of a random weight."""
    image = (2, 4, 7, 6)
    cube = (2, 3, 4)
    indices = numpy.array([[0, 1], [1, 0]], "int32")
    mask = numpy.ones(cube, "bool")
    for op_type in UNARY_OP_TYPES.split():
        yield op_type, [cube], {}
    for op_type in ("Add", "Sub", "Mul", "Div", "Pow", "EQ", "LT", "GE", "Sum", "Max", "Min", "Mean"):
        yield op_type, [cube, cube], {}
    for op_type in ("MaxPool", "AveragePool"):
        yield op_type, [image], {"kernel": 3, "stride": 2, "pad": 1}
        yield op_type, [image], {"kernel": 2, "stride": 2, "legacy_pad": 3}
        yield op_type, [image], {"kernel_h": 2, "kernel_w": 3, "stride": 2, "legacy_pad": 2, "order": "NHWC"}
    yield from [
        ("Add", [cube, (3,)], {"broadcast": 1, "axis": 1}),
        ("Mul", [cube, (3, 1)], {}),
        ("And", [mask, mask], {}),
        ("Where", [mask, cube, cube], {}),
        ("Cast", [cube], {"to": 2}),
        ("FC", [cube, (5, 12), (5,)], {}),
        ("FCTransposed", [cube, (4, 5), (5,)], {"axis": 2}),
        ("MatMul", [(3, 4), (5, 4)], {"trans_b": 1}),
        ("BatchMatMul", [cube, (2, 3, 5)], {"trans_a": 1}),
        ("BatchMatMul", [cube, (4, 5)], {"broadcast": 1}),
        (
            "Conv",
            [image, (6, 2, 3, 2), (6,)],
            {"kernels": [3, 2], "group": 2, "pads": [1, 0, 2, 1], "dilations": [2, 1]},
        ),
        ("Conv", [image, (5, 2, 2, 6)], {"kernel": 2, "order": "NHWC", "stride_h": 2, "stride_w": 1}),
        ("Conv", [cube, (5, 3, 2), (5,)], {"kernels": [2]}),
        ("ConvTranspose", [image, (4, 3, 3, 3), (3,)], {"kernel": 3, "stride": 2, "pad": 1, "adj": 1}),
        ("SpatialBN", [image, *[(4,)] * 4], {"is_test": 1}),
        ("AffineChannel", [image, (4,), (4,)], {}),
        ("PRelu", [image, (4,)], {}),
        ("PadImage", [image], {"pads": [1, 2, 0, 1]}),
        ("UpsampleBilinear", [image], {"height_scale": 2.0, "width_scale": 1.5}),
        ("RoIAlign", [image, (3, 5)], {"pooled_h": 2, "pooled_w": 3}),
        ("NHWC2NCHW", [image], {}),
        ("Reshape", [cube], {"shape": [0, -1], "outputs": 2}),
        ("Reshape", [cube, numpy.array([4, 6], "int64")], {"outputs": 2}),
        ("Flatten", [cube], {"axis": 2}),
        ("Squeeze", [(2, 1, 3)], {"dims": [1]}),
        ("ExpandDims", [cube], {"dims": [0, 4]}),
        ("Transpose", [cube], {"axes": [1, 2, 0]}),
        ("Concat", [cube, (2, 5, 4)], {"axis": 1, "outputs": 2}),
        ("Concat", [cube, cube], {"axis": 1, "add_axis": 1, "outputs": 2}),
        ("Split", [cube], {"axis": 2, "split": [1, 3], "outputs": 2}),
        ("Split", [image], {"outputs": 2}),
        ("Slice", [cube], {"starts": [0, 1, 0], "ends": [-1, -1, -1]}),
        ("Tile", [cube], {"axis": 1, "tiles": 2}),
        ("Gather", [cube, indices], {}),
        ("BatchGather", [cube, indices], {}),
        ("SparseLengthsSum", [(5, 3), numpy.array([0, 4, 2], "int64"), numpy.array([1, 2], "int32")], {}),
        ("ReduceMean", [cube], {"axes": [1], "keepdims": 0}),
        ("ReduceMax", [cube], {"axes": [0, 2]}),
        ("ReduceBackMean", [cube], {"num_reduce_dim": 2}),
        ("TopK", [cube], {"k": 2, "outputs": 2}),
    ]


NETWORKS = {"resnet": build_resnet, "inception": build_inception, "unet": build_unet, "encoder": build_encoder}

output_directory = Path(json.load(sys.stdin))
for name, build_network in NETWORKS.items():
    net = NetBuilder()
    net.save_files(output_directory / name, build_network(net))
for index, (op_type, operands, arguments) in enumerate(iter_single_op_cases()):
    net = NetBuilder()
    names = [
        net.add_weight(*operand) if isinstance(operand, tuple) else net.add_constant(operand) for operand in operands
    ]
    if op_type in ("Conv", "ConvTranspose", "FC", "FCTransposed", "SpatialBN", "AffineChannel", "PRelu"):
        names[0] = net("Copy", names[0])  # A weight in the data position would be read as a data placeholder.
    net.save_files(output_directory / f"single-{op_type}-{index}", net(op_type, *names, **arguments))
print("null")
