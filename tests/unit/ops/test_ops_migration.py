"""Ops files of version 1, which netclean 0.1.0 read, keep their meaning."""

import json

import pytest

import netclean
from tests.support.helpers import run_cli, write_test_file

CONV = {"rule": "conv", "w": "$w", "any_groups": True, "order": ".order", "strides": ".strides", "padding": ".padding"}
POOL = {"rule": "pool", "window": ".ksize", "order": ".order", "strides": ".strides", "padding": ".padding"}
WINDOW = {"order": "NHWC", "strides": [1, 2, 2, 1], "padding": "SAME"}
IMAGE = (1, 8, 8, 3)

# Each case is (the entry's `shape` value, input shapes, attributes, the shape that 0.1.0 inferred or None).
CASES = {
    "conv with four strides": (CONV, {"x": IMAGE, "w": (3, 3, 3, 4)}, WINDOW, (1, 4, 4, 4)),
    "pool with four strides": (POOL, {"x": IMAGE}, {**WINDOW, "ksize": [1, 2, 2, 1]}, (1, 4, 4, 3)),
    "dense with unrelated bias": ({"rule": "dense", "w": "$w"}, {"x": (2, 3), "w": (3, 4), "bias": (2, 4)}, {}, (2, 4)),
    "matmul with bias": ({"rule": "matmul", "w": "$w"}, {"x": (2, 3), "w": (3, 4), "bias": (2, 4)}, {}, (2, 4)),
    "norm of matrices": ({"rule": "norm", "per_channel": "$w"}, {"x": (2, 3), "w": (1, 3)}, {}, (2, 3)),
    "concat with unrelated axis": ({"rule": "concat"}, {"x": (2, 3)}, {"axis": 7}, (2, 3)),
    "transpose with negative axis": ({"rule": "transpose", "axes": ".perm"}, {"x": (2, 3)}, {"perm": [-1, 0]}, (3, 2)),
    "flatten of unknown axis": ({"rule": "flatten", "first": ".start"}, {"x": (2, 3)}, {"start": 5}, None),
    "fill like an input": ({"rule": "fill", "to": "$like .shape"}, {"like": (3,)}, {}, None),
}


def encode_attribute(value):
    """Return the text of the TensorFlow AttrValue for an integer, a string or a list of integers."""
    if isinstance(value, list):
        return f"list {{ i: {value} }}"
    return f's: "{value}"' if isinstance(value, str) else f"i: {value}"


def build_placeholder(name, shape):
    """Return the text of a float32 Placeholder node."""
    dims = " ".join(f"dim {{ size: {dim} }}" for dim in shape)
    return f"""node {{ name: "{name}" op: "Placeholder" attr {{ key: "dtype" value {{ type: DT_FLOAT }} }}
      attr {{ key: "shape" value {{ shape {{ {dims} }} }} }} }}"""


def list_error_rule_names(shape_entry, inputs, attributes, addend_shape, other_entries):
    """Return the error rules of a graph that adds a tensor of `addend_shape` to a custom op's output.

    `shape_entry` is the op's `shape` value in the ops file, and `other_entries` are the file's other top-level keys.
    `inputs` maps the op's input names to their shapes.
    """
    entry = {"inputs": " ".join(inputs), "outputs": "y", "shape": shape_entry}
    type_names = {int: "int", str: "string", list: "ints"}
    entry["attributes"] = {name: type_names[type(value)] for name, value in attributes.items()}
    if shape_entry["rule"] == "conv":
        entry["layout"] = "..., in, out"
    fields = [f'attr {{ key: "{name}" value {{ {encode_attribute(value)} }} }}' for name, value in attributes.items()]
    nodes = [
        *map(build_placeholder, [*inputs, "z"], [*inputs.values(), addend_shape]),
        f'node {{ name: "y" op: "Custom" input: {json.dumps(list(inputs))} {" ".join(fields)} }}',
        'node { name: "sum" op: "AddV2" input: ["y", "z"] attr { key: "T" value { type: DT_FLOAT } } }',
    ]
    ops_path = write_test_file("ops.yaml", json.dumps({**other_entries, "Custom": entry}))
    [file] = netclean.check(write_test_file("graph.pbtxt", "\n".join(nodes)), ops=ops_path).files
    assert file.status == "checked"
    return [finding.rule for finding in file.findings if finding.severity == "error"]


@pytest.mark.parametrize("version", [{}, {"version": 1}], ids=["no version", "version 1"])
@pytest.mark.parametrize("name", CASES)
def test_version_1_entry_infers_same_shape_as_first_release(name, version):
    shape_entry, inputs, attributes, expected = CASES[name]
    assert list_error_rule_names(shape_entry, inputs, attributes, expected or (5, 5), version) == []
    if expected:
        assert list_error_rule_names(shape_entry, inputs, attributes, (7,), version) == ["shape-mismatch"]


@pytest.mark.parametrize("other_entries", [{"version": 2}, {"Other": {"dtype": "float32"}}])
def test_version_2_file_binds_omitted_argument_by_name(other_entries):
    assert list_error_rule_names(*CASES["dense with unrelated bias"], other_entries) == ["shape-mismatch"]


@pytest.mark.parametrize(
    ("version", "expected"), [({}, []), ({"version": 2}, []), ({"version": 1}, ["shape-mismatch"])]
)
def test_dense_rule_without_axis_argument_reads_axis_attribute_unless_version_is_1(version, expected):
    inputs = {"x": (2, 3, 5), "w": (5, 4)}
    assert list_error_rule_names({"rule": "dense", "w": "$w"}, inputs, {"axis": 2}, (2, 3, 4), version) == expected


def test_unversioned_file_shape_invalid_in_both_versions_is_reported():
    inputs = {"x": (2, 3), "w": (5, 4)}
    assert list_error_rule_names({"rule": "dense", "w": "$w"}, inputs, {}, (2, 4), {}) == ["shape-mismatch"]


def test_unknown_version_is_a_usage_error():
    result = run_cli("ops", "onnx", "--ops", write_test_file("ops.yaml", "version: 3"))
    assert (result.status, result.err) == (2, 'error: ops.yaml: "version" is 3; expected 1 or 2\n')
