"""ONNX external data paths and ranges, and fixes that patch the encoded model."""

import sys
from pathlib import Path

import pytest

import netclean
from netclean.ir.edits import ReplaceConstant
from netclean.ir.tensor import TensorType
from netclean.rules import _dtype_fixes
from tests.support.builders.onnx import build_onnx_model, build_onnx_value
from tests.support.helpers import compile_text_model, list_reported_rules, read_directory_tree, write_test_file
from tests.unit.helpers import build_external_data_model


def build_duplicate_input_model(location, **entries):
    """Return a model with external data at `location`, and a duplicate input so that `fix` has a change to write."""
    return build_external_data_model(location, inputs="x x", **entries)


def list_weight_rules(path):
    """Return the rules that a check of `path` reports, except the deliberate `duplicate-input`."""
    return list_reported_rules(netclean.check(path, ignore="duplicate-input"))


@pytest.mark.parametrize(
    "location", ["../w.bin", "sub/../../w.bin", r"..\\w.bin", "C:w.bin", "/etc/passwd", "", r"w\0"]
)
def test_external_data_outside_directory_is_reported_and_not_copied(location):
    write_test_file("w.bin", bytes(8))
    model_path = write_test_file("a/model.onnx", build_duplicate_input_model(location))
    Path("b").mkdir()
    assert list_weight_rules(model_path) == ["missing-weight"]
    netclean.fix(model_path, output="b")
    assert list(read_directory_tree("b")) == ["model.onnx"]


@pytest.mark.parametrize("entries", [{"offset": "1"}, {"offset": "-1"}, {"length": "4"}, {"length": "many"}])
def test_external_data_invalid_offset_or_length_reports_mismatch(entries):
    write_test_file("w.bin", bytes(8))
    model_path = write_test_file("model.onnx", build_duplicate_input_model("w.bin", **entries))
    assert list_weight_rules(model_path) == ["weight-mismatch"]


@pytest.mark.parametrize("location", ["sub/../w.bin", "./w.bin"])
def test_external_data_path_with_dots_inside_directory_is_checked_and_copied(location):
    write_test_file("a/sub/keep", "")
    write_test_file("a/w.bin", bytes(8))
    model_path = write_test_file("a/model.onnx", build_duplicate_input_model(location))
    assert list_weight_rules(model_path) == []
    Path("b").mkdir()
    assert netclean.fix(model_path, output="b").ok
    assert list_weight_rules("b") == []


@pytest.mark.skipif(sys.platform == "win32", reason="a colon names a drive")
def test_external_data_name_with_colon_is_accepted():
    write_test_file("a:0", bytes(8))
    assert list_weight_rules(write_test_file("model.onnx", build_duplicate_input_model("a:0"))) == []


@pytest.mark.parametrize(("key", "expected"), [("basepath", ["op-version"]), ("checksum", []), ("prepacked_0", [])])
def test_external_data_extra_key_is_reported_only_if_onnxruntime_target_rejects_it(key, expected):
    write_test_file("w.bin", bytes(8))
    model_path = write_test_file("model.onnx", build_duplicate_input_model("w.bin", **{key: "1"}))
    assert list_weight_rules(model_path) == []
    report = netclean.check(model_path, ignore="duplicate-input", target="onnxruntime==1.32")
    assert list_reported_rules(report) == expected


def test_fix_output_in_other_directory_copies_external_data():
    write_test_file("a/data/w.bin", bytes(8))
    model_path = write_test_file("a/model.onnx", build_duplicate_input_model("data/w.bin"))
    Path("b").mkdir()
    for output_path in ("a/copy.onnx", "b/model.onnx", "b/again.onnx"):
        assert netclean.fix(model_path, output=output_path).ok
        assert netclean.check(output_path).findings == []
    write_test_file("c/data/w.bin", b"other data")
    assert "may belong to another model" in netclean.fix(model_path, output="c/model.onnx").files[0].reason
    assert read_directory_tree("c") == {"data/w.bin": b"other data"}


def test_fix_graph_in_two_fields_patches_only_affected_field():
    first_part = compile_text_model(build_onnx_model("y = Relu(x)", inputs="x", outputs="y"))
    model_path = write_test_file(
        "model.onnx", first_part + compile_text_model('ir_version: 8 graph { input { name: "x" } }')
    )
    assert list_reported_rules(netclean.fix(model_path)) == ["duplicate-input"]
    assert model_path.read_bytes() == first_part + compile_text_model("ir_version: 8 graph { }")


def test_fix_duplicate_output_without_default_opset_leaves_no_finding():
    text = build_onnx_model("y = ai.onnx.ml::Binarizer(x)", inputs="x", outputs="y y", opsets={"ai.onnx.ml": 1})
    model_path = write_test_file("model.onnx", compile_text_model(text))
    assert netclean.fix(model_path).ok
    assert netclean.check(model_path).findings == []


@pytest.mark.parametrize(("declared_dim", "expected_rules"), [("2000", []), ("2001", ["weight-mismatch"])])
def test_check_long_float_list_validates_element_count(declared_dim, expected_rules):
    text = build_onnx_model("y = Add(x, w)", inputs="x:1", outputs="y:?", weights="w:2000")
    model_path = write_test_file("model.onnx", compile_text_model(text.replace("[2000]", declared_dim)))
    assert list_weight_rules(model_path) == expected_rules


def test_fix_with_ineffective_edit_discards_it_and_writes_other_fixes(monkeypatch):
    text = build_onnx_model(
        "y = Add(x, w)", "z = Relu(x)", inputs="x@float16", outputs="y@float16 z@float16 undefined", weights="w:2"
    )
    monkeypatch.setattr(
        _dtype_fixes,
        "_build_constant_edit",
        lambda value, _: ReplaceConstant(value.producer, TensorType("float64", (2,)), (1.0, 2.0)),
    )
    report = netclean.fix(write_test_file("model.pbtxt", text), unsafe_fixes=True)
    assert [(finding.rule, finding.fixed) for finding in report.findings] == [
        ("dangling-output", True),
        ("type-mismatch", False),
    ]
    assert Path("model.pbtxt").read_text() == text.replace(f"  {build_onnx_value('output', 'undefined')}\n", "")
