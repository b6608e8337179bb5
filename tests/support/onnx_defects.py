"""One valid ONNX model and variants with known defects, for the rule tests and the checker comparison benchmark."""

import struct
from pathlib import Path
from typing import NamedTuple

from tests.support.builders import generate_ramp
from tests.support.builders.onnx import (
    DTYPE_CODES,
    build_onnx_attributes,
    build_onnx_graph,
    build_onnx_model,
    build_onnx_value,
)
from tests.support.helpers import compile_text_model, write_test_file

_GEMM = "h = Gemm(x, W, B)"
_RELU = "r = Relu(h)"
_SIGMOID = "y = Sigmoid(r)"
_ADD_UNDEFINED = "y = Add(r, ghost)"
_CONDITION_INPUT = build_onnx_value("input", "c@bool:-")
_WEIGHT_BYTES = struct.pack("<12f", *generate_ramp([4, 3]))
_CONFLICTING_BIAS = 'initializer { name: "B" data_type: 1 dims: 3 float_data: [7, 8, 9] }'


class DefectCase(NamedTuple):
    rules: str  # the space-separated rules that report the model
    model: str  # in protobuf text format
    external_data: bytes | None = None

    def write_model_files(self, directory):
        """Write the model and its external data to `directory`, and return the model's path."""
        if self.external_data is not None:
            write_test_file(Path(directory, "model.data"), self.external_data)
        return write_test_file(Path(directory, "model.onnx"), compile_text_model(self.model))


def _build_model(*ops, inputs="x:1x4", outputs="y:1x3", weights="W:4x3 B:3", extra_fields=()):
    """Return a model of `ops`, which default to a dense layer and two activations."""
    ops = ops or (_GEMM, _RELU, _SIGMOID)
    return build_onnx_model(*ops, ir=10, inputs=inputs, outputs=outputs, weights=weights, extra_fields=extra_fields)


def _build_if_model(*then_ops):
    """Return a model that ends in an If, whose then branch runs `then_ops` and returns "t"."""
    then_branch = build_onnx_graph(*then_ops, outputs="t:1x3")
    else_branch = build_onnx_graph("e = Neg(r)", outputs="e:1x3")
    branches = build_onnx_attributes(then_branch=then_branch, else_branch=else_branch)
    return _build_model(_GEMM, _RELU, f"y = If(c) {branches}", extra_fields=[_CONDITION_INPUT])


def _build_duplicate_branch_output_model():
    then_branch = build_onnx_graph("t = Neg(x)", outputs="t:2 t:2")
    else_branch = build_onnx_graph("p = Abs(x)", "q = Abs(x)", outputs="p:2 q:2")
    if_op = f"y, z = If(c) {build_onnx_attributes(then_branch=then_branch, else_branch=else_branch)}"
    return _build_model(if_op, inputs="x:2", outputs="y:2 z:2", weights="", extra_fields=[_CONDITION_INPUT])


def _build_unsorted_loop_model():
    body_ops = ["vo = Tanh(a)", "a = Add(vi, h)", "co = Identity(ci)"]
    body = build_onnx_graph(*body_ops, inputs="i@int64:- ci@bool:- vi:1x3", outputs="co@bool:- vo:1x3")
    loop_constants = [
        f'initializer {{ name: "M" data_type: {DTYPE_CODES["int64"]} int64_data: 3 }}',
        f'initializer {{ name: "go" data_type: {DTYPE_CODES["bool"]} int32_data: 1 }}',
    ]
    loop_op = f"y = Loop(M, go, r) {build_onnx_attributes(body=body)}"
    return _build_model(_GEMM, _RELU, loop_op, extra_fields=loop_constants)


def _build_external_data_model():
    entries = {"location": "model.data", "offset": 0, "length": len(_WEIGHT_BYTES)}
    fields = " ".join(f'external_data {{ key: "{key}" value: "{value}" }}' for key, value in entries.items())
    weight = f'initializer {{ name: "W" data_type: 1 dims: [4, 3] data_location: 1 {fields} }}'
    return _build_model(weights="B:3", extra_fields=[weight])


VALID_CASE = DefectCase("", _build_model())
DEFECT_CASES = {
    "duplicate-input": DefectCase("duplicate-input", _build_model(inputs="x:1x4 x:1x4")),
    "duplicate-output": DefectCase("duplicate-output", _build_model(outputs="y:1x3 y:1x3")),
    "duplicate-output-in-if": DefectCase("duplicate-output", _build_duplicate_branch_output_model()),
    "undefined-input": DefectCase("undefined-input", _build_model(_GEMM, _RELU, _ADD_UNDEFINED)),
    "undefined-in-if": DefectCase("undefined-input", _build_if_model("t = Add(r, ghost)")),
    "typo": DefectCase("undefined-input", _build_model(_GEMM, "relu_out = Relu(h)", "y = Sigmoid(relu_otu)")),
    "out-of-order": DefectCase("op-order", _build_model(_SIGMOID, _RELU, _GEMM)),
    "out-of-order-in-loop": DefectCase("op-order", _build_unsorted_loop_model()),
    "cycle": DefectCase("cycle", _build_model(_GEMM, "r = Add(h, y)", _SIGMOID)),
    "dangling-output": DefectCase("dangling-output", _build_model(outputs="y:1x3 gone:1x3")),
    "dead-node": DefectCase("dead-op", _build_model(_GEMM, _RELU, _SIGMOID, "dead = Tanh(h)")),
    "dead-in-if": DefectCase("dead-op", _build_if_model("dead = Tanh(r)", "t = Sigmoid(r)")),
    "unused-initializer": DefectCase("unused-weight", _build_model(weights="W:4x3 B:3 spare:5")),
    "unused-input": DefectCase("unused-input", _build_model(inputs="x:1x4 mask:1x3")),
    "initializer-as-input": DefectCase("weight-as-input", _build_model(inputs="x:1x4 B:3")),
    "two-initializers-one-name": DefectCase("duplicate-definition", _build_model(extra_fields=[_CONFLICTING_BIAS])),
    "written-twice": DefectCase("duplicate-definition", _build_model(_GEMM, _RELU, "r = Tanh(h)", _SIGMOID)),
    "orphan-value-info": DefectCase(
        "stale-declaration", _build_model(extra_fields=[build_onnx_value("value_info", "gone:1x3")])
    ),
    "wrong-value-info": DefectCase(
        "shape-mismatch", _build_model(extra_fields=[build_onnx_value("value_info", "h:1x5")])
    ),
    "op-newer-than-opset": DefectCase("op-version", _build_model(_GEMM, "r = Gelu(h)", _SIGMOID)),
    "no-opset-import": DefectCase("op-version", _build_model(_GEMM, "r = com.microsoft::Gelu(h)", _SIGMOID)),
    "unknown-op": DefectCase("unknown-op", _build_model(_GEMM, "r = Rleu(h)", _SIGMOID)),
    "missing-attribute": DefectCase("op-signature", _build_model(_GEMM, "r = Cast(h)", _SIGMOID)),
    "gemm-transposed": DefectCase("weight-layout", _build_model(weights="W:3x4 B:3")),
    "external-data-missing": DefectCase("missing-weight", _build_external_data_model()),
    "external-data-short": DefectCase("weight-mismatch", _build_external_data_model(), _WEIGHT_BYTES[:-8]),
    "three-defects": DefectCase(
        "duplicate-input dangling-output undefined-input",
        _build_model(_GEMM, _RELU, _ADD_UNDEFINED, inputs="x:1x4 x:1x4", outputs="y:1x3 gone:1x3"),
    ),
    "three-fixable": DefectCase(
        "duplicate-input dangling-output op-order",
        _build_model(_SIGMOID, _RELU, _GEMM, inputs="x:1x4 x:1x4", outputs="y:1x3 gone:1x3"),
    ),
}
