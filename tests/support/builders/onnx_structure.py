"""Small ONNX models with one structural error each, and valid models that resemble them."""

from tests.support.builders import indent_lines
from tests.support.builders.onnx import build_onnx_attributes, build_onnx_graph, build_onnx_model, build_onnx_node

_OPSET_IMPORTS = 'opset_import { version: 17 } opset_import { domain: "l" version: 1 }'


def _build_function(name, *ops, inputs="a", outputs="b", extra_fields=""):
    """Return a FunctionProto in the domain "l". In `inputs` and `outputs`, "_" is an empty name."""
    signature = [f'name: "{name}" domain: "l"']
    signature += [f'input: "{port.strip("_")}"' for port in inputs.split()]
    signature += [f'output: "{port.strip("_")}"' for port in outputs.split()]
    if extra_fields:
        signature.append(extra_fields)
    lines = [" ".join(signature), _OPSET_IMPORTS, *map(build_onnx_node, ops)]
    return f"functions {{\n{indent_lines(lines)}}}\n"


def _build_caller(call, *functions):
    """Return a model that defines `functions`, and whose graph is the single op `call`."""
    opsets = {"": 17, "l": 1}
    return build_onnx_model(call, inputs="x", outputs="y", ir=10, opsets=opsets, model_fields="".join(functions))


def build_minimal_model(*extra_fields, ops=("y = Neg(x)",), weights=""):
    """Return a model from "x" to "y", with `extra_fields` added to its graph."""
    return build_onnx_model(*ops, inputs="x", outputs="y", weights=weights, extra_fields=extra_fields)


def _build_typed_data_model(dtype_code, data_field, declared_count, stored_count):
    """Return a model whose initializer declares `declared_count` elements and has `stored_count` in `data_field`."""
    values = [300] * stored_count
    return build_minimal_model(
        f'initializer {{ name: "w" data_type: {dtype_code} dims: {declared_count} {data_field}: {values} }}'
    )


_NEG_FUNCTION = _build_function("F", "b = Neg(a)")
_ADD_FUNCTION = _build_function("F", "b = Add(a, k)", inputs="a k")
_ADD_OVERLOAD = _build_function("F", "b = Add(a, k)", inputs="a k", extra_fields='overload: "two"')
_CAST_TO_CALLER_DTYPE_OP = 'b = Cast(a) attribute { name: "to" type: INT ref_attr_name: "kind" }'
_ATTRIBUTE_DEFAULT = 'attribute_proto { name: "kind" type: INT i: 1 }'
_ADD_BRANCH = build_onnx_graph("t = Add(a, k)", outputs="t")
_TRUE_CONSTANT_OP = 'c = Constant() attribute { name: "value" type: TENSOR t { data_type: 9 int32_data: 1 } }'
_IF_OP = f"b = If(c) {build_onnx_attributes(then_branch=_ADD_BRANCH, else_branch=_ADD_BRANCH)}"

# Each value is the only rule that reports the model, and the model's text.
INVALID_MODELS = {
    "function-twice": (
        "duplicate-definition",
        _build_caller("y = l::F(x)", _NEG_FUNCTION, _build_function("F", "b = Abs(a)")),
    ),
    "function-copied": ("duplicate-definition", _build_caller("y = l::F(x)", _NEG_FUNCTION, _NEG_FUNCTION)),
    "recursion": ("cycle", _build_caller("y = l::F(x)", _build_function("F", "b = l::F(a)"))),
    "mutual-recursion": (
        "cycle",
        _build_caller("y = l::F(x)", _build_function("F", "b = l::G(a)"), _build_function("G", "b = l::F(a)")),
    ),
    "uncalled-recursion": ("cycle", _build_caller("y = Neg(x)", _build_function("F", "b = l::F(a)"))),
    "input-omitted": ("op-signature", _build_caller("y = l::F(x)", _ADD_FUNCTION)),
    "input-empty-name": ("op-signature", _build_caller("y = l::F(x, _)", _ADD_FUNCTION)),
    "input-omitted-transitively": (
        "op-signature",
        _build_caller("y = l::G(x)", _build_function("G", "b = l::F(a, j)", inputs="a j"), _ADD_FUNCTION),
    ),
    "branch-input-omitted": (
        "op-signature",
        _build_caller("y = l::F(x)", _build_function("F", _TRUE_CONSTANT_OP, _IF_OP, inputs="a k")),
    ),
    "attribute-omitted": (
        "op-signature",
        _build_caller("y = l::F(x)", _build_function("F", _CAST_TO_CALLER_DTYPE_OP, extra_fields='attribute: "kind"')),
    ),
    "extra-input": ("op-signature", _build_caller("y = l::F(x, x)", _NEG_FUNCTION)),
    "unknown-overload": ("unknown-op", _build_caller('y = l::F(x) overload: "other"', _NEG_FUNCTION)),
    "returns-its-input": (
        "dangling-output",
        _build_caller("y, z = l::F(x)", _build_function("F", "b = Neg(a)", outputs="b a")),
    ),
    "unnamed-parameter": (
        "missing-field",
        _build_caller("y = l::F(x, x)", _build_function("F", "b = Neg(a)", inputs="a _")),
    ),
    "no-ir-version": ("missing-field", build_minimal_model().removeprefix("ir_version: 8\n")),
    "untyped-input": ("missing-field", build_minimal_model('input { name: "u" }')),
    "no-element-type": ("missing-field", build_minimal_model('input { name: "u" type { tensor_type { } } }')),
    "untyped-sequence": ("missing-field", build_minimal_model('input { name: "u" type { sequence_type { } } }')),
    "untyped-weight": ("missing-field", build_minimal_model('initializer { name: "w" raw_data: "abcd" }')),
    "unnamed-output": ("missing-field", build_minimal_model('output { name: "" }')),
    "empty-required-output": ("op-signature", build_minimal_model(ops=["y, _ = TopK(x, k)"], weights="k=2")),
    "empty-variadic-input": (
        "op-signature",
        build_minimal_model(ops=[f"y = Concat(x, _) {build_onnx_attributes(axis=0)}"]),
    ),
    "too-few-integers": ("weight-mismatch", _build_typed_data_model(7, "int64_data", 6000, 3000)),
    "too-few-float16-values": ("weight-mismatch", _build_typed_data_model(10, "int32_data", 4, 3)),
    "too-few-doubles": ("weight-mismatch", _build_typed_data_model(11, "double_data", 600, 599)),
    "wrong-field": ("weight-mismatch", _build_typed_data_model(1, "int64_data", 4, 4)),
}
VALID_MODELS = {
    "optional-input-omitted": _build_caller("y = l::F(x)", _build_function("F", "b = Clip(a, k)", inputs="a k")),
    "unused-input-omitted": _build_caller("y = l::F(x)", _build_function("F", "b = Neg(a)", inputs="a k")),
    "attribute-with-a-default": _build_caller(
        "y = l::F(x)", _build_function("F", _CAST_TO_CALLER_DTYPE_OP, extra_fields=_ATTRIBUTE_DEFAULT)
    ),
    "overloads": _build_caller('y = l::F(x, x) overload: "two"', _ADD_OVERLOAD, _NEG_FUNCTION),
    "empty-optional-output": build_minimal_model(ops=["y, _ = Dropout(x)"]),
    "many-integers": _build_typed_data_model(7, "int64_data", 3000, 3000),
    "many-doubles": _build_typed_data_model(11, "double_data", 600, 600),
}
