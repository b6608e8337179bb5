"""The weight layouts in the op catalogs, compared with the runtimes. One weight buffer gives one result per layout."""

import pytest

import netclean
from netclean.inference.abstract_value import UNKNOWN
from netclean.inference.context import InferenceContext
from netclean.inference.shapes.matmul import get_weight_layout
from netclean.ir.graph import Traits
from tests.differential.support import compute_outputs, load_default_model, run_models
from tests.support.builders.caffe2 import build_net
from tests.support.builders.onnx import build_onnx_attributes, build_onnx_model
from tests.support.builders.paddle import build_block, build_feed_op, build_fetch_op, build_paddle_op
from tests.support.helpers import Fixture, build_param_record, compile_text_model, write_test_file

# The shape and values of each weight.
WEIGHTS = {"w": ([2, 2], [1.0, 1.1, 3.3, 4.4]), "b": ([2], [1.3, 2.4])}
OUTPUTS_BY_LAYOUT = {"out, in": [4.5, 14.5], "in, out": [8.9, 12.3]}  # for the input [1, 2]


def write_caffe2_model(directory, *ops):
    """Write a net of `ops` and an init net with WEIGHTS to `directory`, and return the predict net's path."""
    fill_ops = [
        f'{name} = GivenTensorFill() arg {{ name: "shape" ints: {shape} }} arg {{ name: "values" floats: {values} }}'
        for name, (shape, values) in WEIGHTS.items()
    ]
    write_test_file(f"{directory}/init_net.pb", compile_text_model(build_net(*fill_ops, name="init")))
    text = build_net(*ops, inputs="x w b", outputs="y")
    return write_test_file(f"{directory}/predict_net.pb", compile_text_model(text))


def write_onnx_model(directory, *ops):
    initializers = [
        f'initializer {{ name: "{name}" data_type: 1 dims: {shape} float_data: {values} }}'
        for name, (shape, values) in WEIGHTS.items()
    ]
    text = build_onnx_model(*ops, inputs="x", outputs="y", extra_fields=initializers)
    return write_test_file(f"{directory}/model.onnx", compile_text_model(text))


def write_paddle_model(directory, call, **attributes):
    """Write a program that runs `call`, and then adds the bias if the call's output is "h"."""
    ops = [
        build_feed_op("input", 0),
        build_paddle_op("Out:x = scale(X:input)", scale=8.0, bias=1.0),  # maps the oracle's [0, 1/8] to [1, 2]
        build_paddle_op(call, **attributes),
    ]
    if call.startswith("Out:h"):
        ops.append(build_paddle_op("Out:y = elementwise_add(X:h, Y:b)"))
    text = build_block(*ops, build_fetch_op("y", 0), variables="input:1x2 x:1x2 h:1x2 y:1x2 w!:2x2 b!:2")
    write_test_file(f"{directory}/m.pdiparams", build_param_record(*WEIGHTS["b"]) + build_param_record(*WEIGHTS["w"]))
    return write_test_file(f"{directory}/m.pdmodel", compile_text_model(text))


MODEL_WRITERS = {
    "caffe2": lambda: [
        write_caffe2_model("a", "y = FC(x, w, b)"),
        write_caffe2_model("b", "y = FCTransposed(x, w, b)"),
        write_caffe2_model("c", "h = MatMul(x, w)", "y = Add(h, b)"),
        write_caffe2_model("d", 'h = MatMul(x, w) arg { name: "trans_b" i: 1 }', "y = Add(h, b)"),
    ],
    "onnx": lambda: [
        write_onnx_model("a", "y = Gemm(x, w, b)"),
        write_onnx_model("b", f"y = Gemm(x, w, b) {build_onnx_attributes(transB=1)}"),
        write_onnx_model("c", "h = MatMul(x, w)", "y = Add(h, b)"),
    ],
    "paddle-2.6.2": lambda: [
        write_paddle_model("a", "Out:h = mul(X:x, Y:w)"),
        write_paddle_model("b", "Out:y = fc(Input:x, W:w, Bias:b)"),
        write_paddle_model("c", "Out:h = matmul_v2(X:x, Y:w)"),
        write_paddle_model("d", "Out:h = matmul_v2(X:x, Y:w)", trans_y=True),
        write_paddle_model("e", "Out:h = matmul(X:x, Y:w)", transpose_Y=True),
    ],
}


def read_catalog_layout(path):
    """Return the layout that the catalog gives the weight "w" in the model at `path`."""
    [descriptor] = [op.descriptor for op in load_default_model(path).graphs[0].ops if "w" in op.inputs]
    return get_weight_layout(InferenceContext(descriptor, [UNKNOWN] * len(descriptor.inputs), Traits()))


@pytest.mark.parametrize("runtime", MODEL_WRITERS)
def test_catalog_layout_of_dense_ops_matches_runtime(runtime):
    paths = MODEL_WRITERS[runtime]()
    layouts = [read_catalog_layout(path) for path in paths]
    assert set(layouts) == set(OUTPUTS_BY_LAYOUT)
    assert compute_outputs(runtime, paths) == [[pytest.approx(OUTPUTS_BY_LAYOUT[layout])] for layout in layouts]


@pytest.mark.parametrize(
    ("format", "runtime"),
    [("caffe2", "caffe2"), ("onnx", "onnx"), ("paddle", "paddle-3.3.1"), ("tensorflow", "tensorflow")],
)
def test_fix_with_transposed_weight_makes_model_run(format, runtime):
    path = Fixture(f"{format}/transposed").write_model_files(as_binary=True)
    assert "error" in run_models(runtime, [path], fetches=["y:0"])[0]
    assert netclean.fix(path, unsafe_fixes=True).ok
    [[output]] = compute_outputs(runtime, [path], fetches=["y:0"])
    assert len(output) == 3
