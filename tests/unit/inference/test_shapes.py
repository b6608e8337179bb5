"""Output shapes that are inferred for single ONNX, Paddle and TensorFlow ops."""

import pytest

from netclean.context import RuleContext
from netclean.loader import load
from netclean.options import Options
from tests.support.builders.onnx import build_onnx_attributes, build_onnx_model
from tests.support.builders.paddle import build_block, build_feed_op, build_paddle_op
from tests.support.builders.tensorflow import build_tf_attributes, build_tf_graph
from tests.support.helpers import write_test_file


def infer_y_shape(text):
    """Return the inferred shape of `y` in the model `text`, or "mismatch" or "layout mismatch" if an op is invalid."""
    [graph_inference] = RuleContext(
        load.load_model(write_test_file("model.pbtxt", text), Options())
    ).inference.graph_inferences
    if graph_inference.errors:
        return "layout mismatch" if graph_inference.errors[0].layout_mismatch else "mismatch"
    return graph_inference.values["y"].as_tensor().shape


@pytest.mark.parametrize(
    ("op", "inputs", "weights", "expected"),
    [
        ("Add(x, w)", "x:?x1x?", "w:3x4", (None, 3, 4)),
        ("Add(x, w)", "x:2x3", "w:2", "mismatch"),
        ("MatMul(x, w)", "x:5x?x2x3", "w:3x4", (5, None, 2, 4)),
        ("MatMul(x, w)", "x:2x3", "w:4x3", "layout mismatch"),
        ("MatMul(x, z)", "x:2x3 z:4x3", "", "mismatch"),
        (f"Gemm(x, w) {build_onnx_attributes(transA=1, transB=1)}", "x:3x2", "w:4x3", (2, 4)),
        (
            f"Conv(x, w) {build_onnx_attributes(strides=[2, 2], pads=[1, 0, 1, 0], group=2)}",
            "x:1x4x9x9",
            "w:6x2x3x3",
            (1, 6, 5, 4),
        ),
        (
            f"Conv(x, w) {build_onnx_attributes(strides=[2, 2], auto_pad='SAME_UPPER')}",
            "x:1x2x9x?",
            "w:6x2x3x3",
            (1, 6, 5, None),
        ),
        ("Conv(x, w)", "x:1x9x9x3", "w:6x3x1x1", "layout mismatch"),
        ("Conv(x, w)", "x:1x5x9x9", "w:3x3x5x6", "layout mismatch"),
        ("Conv(x, w)", "x:1x5x9x9", "w:6x3x1x1", "mismatch"),
        (
            f"MaxPool(x) {build_onnx_attributes(kernel_shape=[2, 2], strides=[2, 2], ceil_mode=1)}",
            "x:1x3x4x5",
            "",
            (1, 3, 2, 3),
        ),
        ("GlobalAveragePool(x)", "x:1x3x4x5", "", (1, 3, 1, 1)),
        ("InstanceNormalization(x, w, w)", "x:1x?x4", "w:3", (1, 3, 4)),
        ("Reshape(x, s)", "x:2x3x4", "s=0,-1", (2, 12)),
        ("Reshape(x, s)", "x:2x3x4", "s=5,-1", "mismatch"),
        ("Reshape(x, s)", "x:2x3x4 s@int64:2", "s=5,-1", (None, None)),
        (f"Flatten(x) {build_onnx_attributes(axis=-1)}", "x:2x3x4", "", (6, 4)),
        ("Transpose(x)", "x:2x3x4", "", (4, 3, 2)),
        (f"Transpose(x) {build_onnx_attributes(perm=[9, 9, 9])}", "x:2x3x4", "", "mismatch"),
        (f"Concat(x, w) {build_onnx_attributes(axis=-1)}", "x:?x3", "w:2x4", (2, 7)),
        (f"Concat(x, w) {build_onnx_attributes(axis=0)}", "x:2x3", "w:2x4", "mismatch"),
        ("ConstantOfShape(s)", "", "s=2,3", (2, 3)),
        ("acme::Unknown(x)", "x:2x3", "", None),
    ],
)
def test_inference_of_onnx_op_returns_expected_shape(op, inputs, weights, expected):
    assert infer_y_shape(build_onnx_model(f"y = {op}", inputs=inputs, weights=weights)) == expected


@pytest.mark.parametrize(
    ("op", "attributes", "expected"),
    [
        ("eye()", {"num_rows": 3}, (3, 3)),
        ("eye()", {"num_rows": 3, "num_columns": 2}, (3, 2)),
        ("elementwise_add(X:x, Y:w)", {"axis": 1}, (None, 3, 4, 5)),
        ("elementwise_add(X:x, Y:w)", {"axis": -1}, "mismatch"),
        ("pool2d(X:x)", {"ksize": [2, 2], "paddings": [0, 1, 0, 0]}, (None, 3, 4, 4)),
        ("pool2d(X:x)", {"ksize": [2, 2], "adaptive": True, "data_format": "NHWC"}, (None, 2, 2, 5)),
        ("flatten_contiguous_range(X:x)", {"start_axis": 1, "stop_axis": 2}, (None, 12, 5)),
        ("reshape2(X:x, Shape:w)", {"shape": [7]}, "mismatch"),
        ("reshape2(X:x)", {"shape": [0, -1, 5]}, (None, 12, 5)),
        ("elementwise_add(X:x, Y:w)", {"axis": 4}, "mismatch"),
        ("squeeze2(X:w)", {"axes": [0]}, (3,)),
        ("unsqueeze2(X:w)", {"axes": [1, 0]}, (1, 3, 1)),
        ("slice(Input:x)", {"axes": [2], "starts": [-1], "ends": [0], "decrease_axis": [2]}, (None, 3, 5)),
        ("slice(Input:x)", {"axes": [2], "starts": [0], "ends": [2], "decrease_axis": [2]}, "mismatch"),
        ("strided_slice(Input:x)", {"axes": [1], "starts": [2], "ends": [-1], "strides": [-1]}, (None, None, 4, 5)),
        ("expand_v2(X:w)", {"shape": [2, -1]}, (2, 3)),
        ("expand_v2(X:w)", {"shape": [2, 4]}, "mismatch"),
        ("tile(X:w)", {"repeat_times": [2, 2]}, (2, 6)),
        ("reduce_mean(X:x)", {"dim": [1, -1], "keep_dim": True}, (None, 1, 4, 1)),
        ("pool2d(X:x)", {"ksize": [3, 3], "strides": [2, 2], "ceil_mode": True}, (None, 3, 2, 2)),
        ("pool2d(X:x)", {"ksize": [2, 2], "paddings": [0, 1, 0]}, "mismatch"),
        ("nearest_interp_v2(X:x)", {"scale": [2.0, 0.5]}, (None, 3, 8, 2)),
        ("pad2d(X:x)", {"paddings": [4, 0, 0, 0], "mode": "reflect"}, "mismatch"),
        ("shuffle_channel(X:x)", {"group": 2}, "mismatch"),
    ],
)
def test_inference_of_paddle_op_returns_expected_shape(op, attributes, expected):
    ops = [build_feed_op("x", 0), build_paddle_op(f"Out:y = {op}", **attributes)]
    assert infer_y_shape(build_block(*ops, variables="x:?x3x4x5 w!:3 y")) == expected


@pytest.mark.parametrize(
    ("op_type", "weight_shape", "expected_channels"),
    [("Conv2D", "3x3x2x8", 8), ("DepthwiseConv2dNative", "3x3x4x2", 8)],
)
def test_inference_of_tensorflow_convolution_returns_expected_shape(op_type, weight_shape, expected_channels):
    attributes = build_tf_attributes(strides="list { i: [1, 2, 2, 1] }", padding='s: "VALID"')
    graph = build_tf_graph(
        "x = Placeholder(1x9x9x4)", f"w = Const({weight_shape})", f"y = {op_type}(x, w) {attributes}"
    )
    assert infer_y_shape(graph) == (1, 4, 4, expected_channels)
