"""Paddle programs that contain the patterns that `netclean fuse` rewrites, and variants that it must skip."""

import random
from math import prod
from pathlib import Path
from typing import NamedTuple

from tests.support.builders import parse_shape
from tests.support.builders.paddle import (
    build_block,
    build_feed_op,
    build_fetch_op,
    build_paddle_op,
    build_pir_op,
    build_pir_program,
)
from tests.support.helpers import build_param_record, compile_text_model, write_test_file

_CONV_ATTRIBUTES = {"strides": [1, 1], "paddings": [1, 1], "dilations": [1, 1], "padding_algorithm": "EXPLICIT"}
_PADDLE_2_6_VERSION_FIELD = "version { version: 2006002 }\n"
_DEFAULT_MIN_WEIGHT = 0.2


class ProgramDescPattern(NamedTuple):
    """The ops of a ProgramDesc from the input "x" to the output "y", without the feed and fetch of those two."""

    ops: list
    variables: str  # in the notation of `build_block`


class PirPattern(NamedTuple):
    """The ops of a PIR program from the input value 1 to the output value 99, without the data and fetch ops."""

    shape: tuple  # of both the input and the output
    ops: list


def build_conv_norm(
    norm="bn", layout="NCHW", bias=None, shared=False, conv="conv2d", groups=1, result="y", **norm_attributes
):
    """Return a convolution followed by batch_norm, or by affine_channel if `norm` is "affine".

    `bias` inserts an add between the two: "axis" adds a vector on the channel axis, "reshaped" first reshapes the
    vector as newer exporters do, and "width" adds it on the width axis. `shared` appends a second pair of ops that uses
    the same filter. `conv` is the convolution's op type, and `result` the output's name.
    """
    image_shape = "1x4x4x4"
    norm_input = f"c{result}"
    variables = [f"{name}:{image_shape}" for name in ("x", norm_input, result)]
    variables.append(f"f!:4x{4 // groups}x3x3")
    variables += [f"{prefix}{result}!:4" for prefix in "sbmv"]  # scale, bias, mean and variance
    conv_call = f"Output:{norm_input} = {conv}(Input:x, Filter:f)"
    ops = [build_paddle_op(conv_call, **_CONV_ATTRIBUTES, groups=groups, data_format=layout)]

    channel_axis = 3 if layout == "NHWC" else 1
    addend = "bias"
    if bias == "reshaped":
        shape = [4 if axis == channel_axis else 1 for axis in range(4)]
        ops.append(build_paddle_op("Out:wide, XShape:unused = reshape2(X:bias)", shape=shape))
        variables += [f"wide:{'x'.join(map(str, shape))}", "unused"]
        addend = "wide"
    if bias:
        axis = {"axis": channel_axis, "reshaped": -1, "width": 2}[bias]
        ops.append(build_paddle_op(f"Out:a = elementwise_add(X:{norm_input}, Y:{addend})", axis=axis))
        variables += [f"a:{image_shape}", "bias!:4"]
        norm_input = "a"

    inputs = f"X:{norm_input}, Scale:s{result}, Bias:b{result}"
    if norm == "bn":
        statistics = f"MeanOut:m{result}, VarianceOut:v{result}, SavedMean:sm{result}, SavedVariance:sv{result}"
        norm_call = f"{statistics}, Y:{result} = batch_norm({inputs}, Mean:m{result}, Variance:v{result})"
        attributes = {"is_test": True, "epsilon": 0.0005, "data_layout": layout} | norm_attributes
        ops.append(build_paddle_op(norm_call, **attributes))
        variables += [f"sm{result}:4", f"sv{result}:4"]
    else:
        ops.append(build_paddle_op(f"Out:{result} = affine_channel({inputs})", data_layout=layout))

    if shared:
        second_pattern = build_conv_norm(norm, layout, result="z")
        ops += [*second_pattern.ops, build_fetch_op("z", 1)]
        variables += second_pattern.variables.split()
    return ProgramDescPattern(ops, " ".join(dict.fromkeys(variables)))


def build_fc_relu(op_type="mul", layer_count=2, shape="2x3", fetch_intermediate=False, **matmul_attributes):
    """Return a chain of dense layers with ReLU. Each layer is one "fc" op, or a product of `op_type` and an add.

    `fetch_intermediate` also fetches the first layer's value before its ReLU.
    """
    ops = []
    variables = [f"x:{shape}"]
    layer_input = "x"
    for index in range(layer_count):
        layer_output = "y" if index == layer_count - 1 else f"r{index}"
        variables += [f"w{index}!:3x3", f"b{index}!:3", f"a{index}:{shape}", f"{layer_output}:{shape}"]
        if op_type == "fc":
            call = f"Out:a{index} = fc(Input:{layer_input}, W:w{index}, Bias:b{index})"
            ops.append(build_paddle_op(call, activation_type=""))
        else:
            ops.append(build_paddle_op(f"Out:m{index} = {op_type}(X:{layer_input}, Y:w{index})", **matmul_attributes))
            ops.append(build_paddle_op(f"Out:a{index} = elementwise_add(X:m{index}, Y:b{index})", axis=-1))
            variables.append(f"m{index}:{shape}")
        ops.append(build_paddle_op(f"Out:{layer_output} = relu(X:a{index})"))
        layer_input = layer_output
    if fetch_intermediate:
        ops.append(build_fetch_op("a0", 1))
    return ProgramDescPattern(ops, " ".join(variables))


def _build_shuffle(input_shape="1x6x2x2", grouped_shape=(1, 2, 3, 2, 2), output_shape=(1, 6, 2, 2)):
    """Return a channel shuffle written as reshape, transpose and reshape."""
    ops = [
        build_paddle_op("Out:a, XShape:sa = reshape2(X:x)", shape=list(grouped_shape)),
        build_paddle_op("Out:b, XShape:sb = transpose2(X:a)", axis=[0, 2, 1, 3, 4]),
        build_paddle_op("Out:y, XShape:sy = reshape2(X:b)", shape=list(output_shape)),
    ]
    # The program has an unused weight because Paddle cannot load an empty params file.
    return ProgramDescPattern(ops, f"x:{input_shape} a b y sa sb sy unused!:1")


def _build_pir_weights(**shapes):
    """Return a parameter op for each keyword. Their value ids start at 2, after the input's."""
    return [
        build_pir_op("p", (), value_id, shape, name=name) for value_id, (name, shape) in enumerate(shapes.items(), 2)
    ]


def _build_pir_shape_constant(value_id, shape):
    """Return a full_int_array op that produces `shape` as an int64 vector."""
    attributes = {"dtype": {"#": "1.a_dtype", "D": "int64"}, "place": {"#": "1.a_place", "D": [1, 0, ""]}}
    op = build_pir_op("full_int_array", (), value_id, [len(shape)], value=list(shape), **attributes)
    op["O"][0]["TT"]["D"][0]["#"] = "0.t_i64"
    return op


def _build_pir_int32_array(values):
    return {"#": "0.a_array", "D": [{"#": "0.a_i32", "D": value} for value in values]}


def _build_pir_conv_norm(norm="bn", layout="NCHW"):
    """Return the PIR equivalent of `build_conv_norm` with a reshaped bias."""
    image_shape = (1, 4, 4, 4)
    bias_shape = (1, 4, 1, 1) if layout == "NCHW" else (1, 1, 1, 4)
    conv_attributes = {
        name: _build_pir_int32_array(value) if isinstance(value, list) else value
        for name, value in _CONV_ATTRIBUTES.items()
    }
    ops = [
        *_build_pir_weights(f=(4, 4, 3, 3), bias=[4], s=[4], b=[4], m=[4], v=[4]),
        build_pir_op("conv2d", [1, 2], 10, image_shape, **conv_attributes, groups=1, data_format=layout),
        _build_pir_shape_constant(11, bias_shape),
        build_pir_op("reshape", [3, 11], 12, bias_shape),
        build_pir_op("add", [10, 12], 13, image_shape),
    ]
    if norm == "affine":
        norm_op = build_pir_op("affine_channel", [13, 4, 5], 99, image_shape, data_layout=layout)
    else:
        attributes = {"is_test": True, "use_global_stats": True, "trainable_statistics": False, "momentum": 0.9}
        attributes |= {"epsilon": 0.0005, "data_format": layout}
        norm_op = build_pir_op("batch_norm_", [13, 6, 7, 4, 5], 99, image_shape, **attributes)
        # batch_norm_ has five auxiliary outputs.
        norm_op["O"] += [build_pir_op("p", (), value_id, [4], name="")["O"] for value_id in range(20, 25)]
    return PirPattern(image_shape, [*ops, norm_op])


def _build_pir_fc_relu(*extra_ops, transpose_y=False):
    """Return two dense layers with ReLU, with `extra_ops` inserted before the last ReLU."""
    shape = (2, 3)
    ops = _build_pir_weights(w0=(3, 3), b0=[3], w1=(3, 3), b1=[3])
    for input_id, weight_id, product_id, output_id in ((1, 2, 10, 20), (20, 4, 30, 99)):
        bias_id = weight_id + 1
        sum_id = product_id + 1
        ops += [
            build_pir_op(
                "matmul", [input_id, weight_id], product_id, shape, transpose_x=False, transpose_y=transpose_y
            ),
            build_pir_op("add", [product_id, bias_id], sum_id, shape),
            build_pir_op("relu", [sum_id], output_id, shape),
        ]
    return PirPattern(shape, [*ops[:-1], *extra_ops, ops[-1]])


def _build_pir_shuffle():
    shape = (1, 6, 2, 2)
    grouped_shape = (1, 2, 3, 2, 2)
    ops = [
        *_build_pir_weights(unused=[1]),
        _build_pir_shape_constant(10, grouped_shape),
        build_pir_op("reshape", [1, 10], 11, grouped_shape),
        build_pir_op("transpose", [11], 12, (1, 3, 2, 2, 2), perm=_build_pir_int32_array([0, 2, 1, 3, 4])),
        _build_pir_shape_constant(13, shape),
        build_pir_op("reshape", [12, 13], 99, shape),
    ]
    return PirPattern(shape, ops)


def _write_params(directory, shapes, min_weight):
    """Write a params file of random weights from `min_weight` to 1. The seed is `directory`."""
    rng = random.Random(directory)
    records = [build_param_record(shape, [rng.uniform(min_weight, 1) for _ in range(prod(shape))]) for shape in shapes]
    write_test_file(Path(directory, "m.pdiparams"), b"".join(records))


def _write_pir_program(pattern, directory):
    """Write the PirPattern `pattern` as a complete program with a params file, and return the program's path."""
    weights = sorted((op["A"][3], op["O"]["TT"]["D"][1]) for op in pattern.ops if op["#"] == "p")
    _write_params(directory, [shape for _name, shape in weights], _DEFAULT_MIN_WEIGHT)
    data_op = build_pir_op("data", (), 1, pattern.shape, name="x")
    fetch_op = build_pir_op("fetch", [99], 100, pattern.shape, name="y", col=0)
    return write_test_file(Path(directory, "m.json"), build_pir_program(data_op, *pattern.ops, fetch_op))


def write_program(pattern, directory=".", version_field=_PADDLE_2_6_VERSION_FIELD, min_weight=_DEFAULT_MIN_WEIGHT):
    """Write `pattern` as a complete program with a params file, and return the program's path.

    For a ProgramDesc, `version_field` is text that follows the block, and weights range from `min_weight` to 1.
    """
    if isinstance(pattern, PirPattern):
        return _write_pir_program(pattern, directory)
    ops, variables = pattern
    weights = sorted(variable.split("!:") for variable in variables.split() if "!" in variable)
    _write_params(directory, [parse_shape(shape) for _name, shape in weights], min_weight)
    block = build_block(build_feed_op("x", 0), *ops, build_fetch_op("y", 0), variables=variables)
    return write_test_file(Path(directory, "m.pdmodel"), compile_text_model(block + version_field))


FUSIBLE_PROGRAMS = {
    "bn": build_conv_norm(),
    "bn-nhwc": build_conv_norm(layout="NHWC"),
    "bn-shared": build_conv_norm(shared=True),
    "bn-bias": build_conv_norm(bias="axis"),
    "bn-bias-nhwc": build_conv_norm(bias="axis", layout="NHWC"),
    "bn-reshaped-bias": build_conv_norm(bias="reshaped"),
    "bn-grouped": build_conv_norm(groups=2),
    "bn-depthwise": build_conv_norm(conv="depthwise_conv2d", groups=4),
    "bn-global-statistics": build_conv_norm(is_test=False, use_global_stats=True),
    "affine": build_conv_norm("affine"),
    "affine-bias-nhwc": build_conv_norm("affine", "NHWC", "axis"),
    "affine-shared": build_conv_norm("affine", shared=True),
    "mul": build_fc_relu(),
    "matmul": build_fc_relu("matmul", 3),
    "matmul_v2": build_fc_relu("matmul_v2", 12, "?x3"),
    "fc": build_fc_relu("fc"),
    "shuffle": _build_shuffle(),
    "shuffle-any-batch": _build_shuffle("?x6x2x2", (-1, 3, 2, 2, 2), (0, -1, 2, 2)),
    "shuffle-fixed-batch": _build_shuffle("?x6x2x2"),
    "pir-bn": _build_pir_conv_norm(),
    "pir-bn-nhwc": _build_pir_conv_norm(layout="NHWC"),
    "pir-affine": _build_pir_conv_norm("affine"),
    "pir-matmul": _build_pir_fc_relu(),
    "pir-shuffle": _build_pir_shuffle(),
}
# Each key is part of the reason that `fuse` reports for skipping the pattern.
SKIPPED_PROGRAMS = {
    "is not a plain matrix multiplication": _build_pir_fc_relu(transpose_y=True),
    "written more than once": _build_pir_fc_relu(build_pir_op("relu_", [1], 50, (2, 3))),
    "uses batch statistics": build_conv_norm(is_test=False),
    "different data layouts": build_conv_norm(data_layout="NHWC"),
    "the intermediate add": build_conv_norm(bias="width"),
    "has rank 4": build_fc_relu(shape="1x1x2x3", x_num_col_dims=3),
    "not a plain matrix": build_fc_relu("matmul_v2", trans_y=True),
    '"a0" is also used outside': build_fc_relu(fetch_intermediate=True),
    "do not prove": _build_shuffle(output_shape=(1, 6, 4, 1)),
    "shapes do not prove": _build_shuffle("1x6x?x?"),
}
