"""A NumPy reference implementation of the Paddle ops that fusions consume and produce.

A kernel's parameters are named after the op's input slots, and each is a list of arrays.
"""

import numpy

from netclean.loader import load
from netclean.options import Options


def compute_reference_outputs(path, input_array):
    """Run the program at `path` in float64 on its only input, and return its outputs by name."""
    graph = load.load_model(path, Options()).graphs[0]
    values = {graph.inputs[0].value: input_array}
    for weight in graph.weights:
        values[weight.value] = numpy.frombuffer(bytes(weight.read_data()), "<f4").reshape(weight.tensor.shape)
    for op in graph.ops:
        if op.descriptor.role:  # a feed, fetch or parameter op
            continue
        slots = {}
        for slot, name in zip(op.descriptor.inputs, op.inputs, strict=True):
            arrays = values[name] if isinstance(values[name], list) else [values[name].astype("float64")]
            slots.setdefault(slot.title(), []).extend(arrays)
        output = op.get_output("Out") or op.get_output("Output") or op.get_output("Y") or op.get_output("out")
        values[output] = _KERNELS[op.descriptor.type](op.descriptor, **slots)
    return {port.name: values[port.value] for port in graph.outputs}


def _compute_conv(descriptor, Input, Filter):
    assert (descriptor.get_attribute("strides"), descriptor.get_attribute("dilations")) == ((1, 1), (1, 1))
    is_channels_last = descriptor.get_attribute("data_format") == "NHWC"
    image = Input[0].transpose(0, 3, 1, 2) if is_channels_last else Input[0]
    row_padding, column_padding = descriptor.get_attribute("paddings")
    padded = numpy.pad(image, [(0, 0), (0, 0), (row_padding, row_padding), (column_padding, column_padding)])
    windows = numpy.lib.stride_tricks.sliding_window_view(padded, Filter[0].shape[2:], axis=(2, 3))
    groups = descriptor.get_attribute("groups")
    pairs = zip(numpy.split(windows, groups, axis=1), numpy.split(Filter[0], groups), strict=True)
    result = numpy.concatenate([numpy.einsum("nchwij,ocij->nohw", *pair) for pair in pairs], axis=1)
    return result.transpose(0, 2, 3, 1) if is_channels_last else result


def _align_to_channels(descriptor, vector):
    """Reshape a per-channel `vector` so that it broadcasts against an image in the op's layout."""
    layout = descriptor.get_attribute("data_layout", descriptor.get_attribute("data_format"))
    return vector if layout == "NHWC" else vector.reshape(-1, 1, 1)


def _compute_affine_channel(descriptor, X, Scale, Bias):
    return X[0] * _align_to_channels(descriptor, Scale[0]) + _align_to_channels(descriptor, Bias[0])


def _compute_batch_norm(descriptor, X, Scale, Bias, Mean, Variance):
    deviation = numpy.sqrt(_align_to_channels(descriptor, Variance[0]) + descriptor.get_attribute("epsilon"))
    normalized = (X[0] - _align_to_channels(descriptor, Mean[0])) / deviation
    return _compute_affine_channel(descriptor, [normalized], Scale, Bias)


def _compute_add(descriptor, X, Y):
    """Return X + Y. The op's "axis" is the axis of X that aligns with Y's first axis; -1 aligns their last axes."""
    axis = descriptor.get_attribute("axis", -1)
    trailing_rank = 0 if axis == -1 else X[0].ndim - axis - Y[0].ndim
    return X[0] + Y[0].reshape(Y[0].shape + (1,) * trailing_rank)


def _compute_matmul(descriptor, X, Y):
    return X[0] @ Y[0]


def _compute_fc(descriptor, Input, W, Bias):
    result = Input[0] @ W[0] + Bias[0]
    return numpy.maximum(result, 0) if descriptor.get_attribute("activation_type") == "relu" else result


def _compute_repeated_fc_relu(descriptor, X, W, Bias):
    result = X[0]
    for weight, bias in zip(W, Bias, strict=True):
        result = numpy.maximum(result @ weight + bias, 0)
    return result


def _compute_reshape(descriptor, X):
    """Return X reshaped to the op's "shape", in which 0 copies the input's dimension on that axis."""
    return X[0].reshape([dim or X[0].shape[axis] for axis, dim in enumerate(descriptor.get_attribute("shape"))])


def _compute_shuffle_channel(descriptor, X):
    channels = numpy.arange(X[0].shape[1])
    return X[0][:, channels.reshape(descriptor.get_attribute("group"), -1).T.ravel()]


_KERNELS = {
    "conv2d": _compute_conv,
    "depthwise_conv2d": _compute_conv,
    "batch_norm": _compute_batch_norm,
    "affine_channel": _compute_affine_channel,
    "elementwise_add": _compute_add,
    "mul": _compute_matmul,
    "matmul": _compute_matmul,
    "matmul_v2": _compute_matmul,
    "fc": _compute_fc,
    "relu": lambda descriptor, X: numpy.maximum(X[0], 0),
    "fusion_repeated_fc_relu": _compute_repeated_fc_relu,
    "reshape2": _compute_reshape,
    "transpose2": lambda descriptor, X: X[0].transpose(descriptor.get_attribute("axis")),
    "shuffle_channel": _compute_shuffle_channel,
    # PIR op types.
    "batch_norm_": _compute_batch_norm,
    "add": _compute_add,
    "builtin.combine": lambda descriptor, X: X,
    "full_int_array": lambda descriptor: numpy.array(descriptor.get_attribute("value")),
    "reshape": lambda descriptor, X, Shape: X[0].reshape(Shape[0].astype(int)),
    "transpose": lambda descriptor, X: X[0].transpose(descriptor.get_attribute("perm")),
}
