"""The built-in op catalogs, the shape rule index, custom ops files, and the `ops` command."""

import pytest
import yaml

import netclean
from netclean.inference.shapes import SHAPE_RULE_NAMES, SHAPE_RULES, ShapeRuleTraits
from netclean.inference.shapes.index import RULE_TRAITS
from netclean.ops import custom_ops
from netclean.ops.catalog import INDEX_DIRECTORY, Catalog
from netclean.ops.opsets import get_domain
from netclean.ops.schema import ATTRIBUTE_TYPES
from tests.support.builders.caffe2 import build_net
from tests.support.builders.onnx import build_onnx_model
from tests.support.helpers import ROOT, list_reported_rules, run_cli, write_test_file

CATALOGS = ["caffe2", "paddle", "pir", "onnx", "tensorflow"]
MODEL = build_net("y = Warp(x)", "z = Warp(x, x)", inputs="x", outputs="y")


@pytest.mark.parametrize("catalog_name", CATALOGS)
def test_catalog_entries_use_known_attribute_types_and_parameters(catalog_name):
    catalog = Catalog(catalog_name, {})
    for schema in map(catalog.find_schema, catalog.list_op_types()):
        variants = [schema, *schema.list_earlier_schemas()]
        attribute_types = {attribute.type for variant in variants for attribute in variant.attributes.values()}
        input_names = {parameter.name for variant in variants for parameter in variant.inputs or ()}
        output_names = {parameter.name for variant in variants for parameter in variant.outputs or ()}
        assert attribute_types <= set(ATTRIBUTE_TYPES), schema.name
        assert set(schema.weights) <= input_names, schema.name
        assert set(schema.auxiliary) <= output_names, schema.name


@pytest.mark.parametrize(
    ("entry", "expected_rules"),
    [
        ("", []),
        ("{inputs: [X], outputs: Y}", ["op-signature"]),
        ("{inputs: X+, outputs: Y, releases: [2.6.2], shape: {rule: same}}", []),
        ("{inputs: X+, outputs: Y, effects: false}", ["dead-op"]),
        ("{attributes: {scale: float, mode: 'string = \"fast\"'}}", ["op-signature"] * 2),
    ],
)
def test_check_with_custom_ops_validates_against_entry(entry, expected_rules):
    write_test_file("model.pb", MODEL)
    write_test_file("ops.yaml", f"\ufeff# Réglages\r\nWarp: {entry}\r\n")
    assert list_reported_rules(netclean.check("model.pb")) == ["unknown-op"]
    assert list_reported_rules(netclean.check("model.pb", ops="ops.yaml")) == expected_rules
    assert "Warp(" in run_cli("ops", "caffe2", "Warp", "--ops", "ops.yaml").out


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ("Warp: {input: X}", 'entry "Warp": unknown key "input"; did you mean "inputs"'),
        ("Warp: {inputs: 3}", '"inputs" is 3; expected a string'),
        ("Warp: {inputs: 'X??'}", "expected a name with an optional suffix"),
        ("Warp: {attributes: {k: flaot}}", 'did you mean "float"'),
        ("Warp: {attributes: {k: int = one}}", "expected JSON"),
        ("Warp: {inputs: X, weights: W}", 'refers to "W"'),
        ("Warp: {shape: {rule: warp}}", 'unknown shape rule "warp"; expected a rule such as same'),
        ("Warp: {inputs: X, types: {X: float}}", 'unknown dtype "float"'),
        ("Warp: {inputs: X, types: {Z: T}}", '"types" refers to "Z"'),
        ("Warp: {inputs: X, types: {X: [T]}}", "\"types\" is {'X': ['T']}; expected a string for each name"),
        ("Warp: {dtype: {Y: 3}}", "\"dtype\" is {'Y': 3}; expected a string for each name"),
        ("Warp: {choices: {mode: fast}}", "\"choices\" is {'mode': 'fast'}; expected a non-empty list"),
        ("Warp: {layout: sideways}", "\"layout\" is 'sideways'; expected one of"),
        ("Warp: [X]", "expected a mapping"),
        ("- Warp", "expected a mapping"),
        ("Warp: {inputs", "line 1"),
        ("Warp: !!python/object/apply:os.getcwd []", "could not determine a constructor"),
    ],
)
def test_invalid_custom_ops_error_names_file_and_cause(text, expected_message):
    result = run_cli("check", write_test_file("model.pb", MODEL), "--ops", write_test_file("ops.yaml", text))
    assert result.status == 2
    assert result.err.startswith("error: ops.yaml: ")
    assert expected_message in result.err


@pytest.mark.parametrize(
    ("inputs", "output", "expected_rules"),
    [
        ("x:2 g:2", "y:2", []),
        ("x@float16:2 g:2", "y:2", ["type-mismatch"]),
        ("x@int64:2 g@int64:2", "y@int64:2", ["type-mismatch"]),
        ("x:2 g:2", "y@float16:2", ["type-mismatch"]),
    ],
)
def test_check_with_custom_op_types_validates_dtypes(inputs, output, expected_rules):
    entry = "{inputs: X G, outputs: Y, types: {X: T, G: T, Y: T}, constraints: {T: [float16, float32]}}"
    write_test_file(
        "model.pbtxt", build_onnx_model("y = acme::Warp(x, g)", inputs=inputs, outputs=output, opsets={"acme": 1})
    )
    ops_path = write_test_file("ops.yaml", f"Warp: {entry}")
    assert list_reported_rules(netclean.check("model.pbtxt", ops=ops_path)) == expected_rules


def test_custom_op_with_widest_dtype_infers_widest_input_dtype():
    ops_path = write_test_file("ops.yaml", "Warp: {inputs: X G, outputs: Y, dtype: widest}")
    text = build_onnx_model("y = acme::Warp(x, g)", inputs="x:2 g@float64:2", outputs="y:2", opsets={"acme": 1})
    [finding] = netclean.check(write_test_file("model.pbtxt", text), ops=ops_path).findings
    assert "produces float64" in finding.message


@pytest.mark.parametrize("name", CATALOGS)
def test_generated_catalog_loads_as_custom_ops_file(name, monkeypatch):
    monkeypatch.setattr(
        yaml, "safe_load", lambda text: yaml.load(text, yaml.CSafeLoader)
    )  # the C loader is much faster
    assert len(custom_ops.load_ops_file(INDEX_DIRECTORY.with_name(f"{name}.yaml"), SHAPE_RULE_NAMES)) > 300


def test_shape_rule_index_has_one_name_per_declaration():
    sources = [path.read_text() for path in (ROOT / "netclean/inference/shapes").glob("*.py")]
    assert sum(source.count("\n@shape_rule(") for source in sources) == len(SHAPE_RULE_NAMES)


def test_shape_rule_index_has_only_known_traits():
    assert set().union(*RULE_TRAITS.values()) == set(ShapeRuleTraits._fields)


def test_onnx_catalog_has_shape_rule_for_every_standard_op():
    catalog = Catalog("onnx", {})
    schemas = (catalog.find_schema(name) for name in catalog.list_op_types() if get_domain(name) in ("", "ai.onnx.ml"))
    assert [schema.name for schema in schemas if schema.runtime != "only" and not schema.shape] == []


def test_ops_command_lists_catalog_and_suggests_similar_name():
    assert "Relu(X) -> Y" in run_cli("ops", "caffe2").out
    assert 'did you mean "Relu"' in run_cli("ops", "caffe2", "relu").err


@pytest.mark.parametrize("name", CATALOGS)
def test_catalog_shape_entries_reference_existing_rules_and_inputs(name):
    catalog = Catalog(name, {})
    for schema in (schema for schema in map(catalog.find_schema, catalog.list_op_types()) if schema.shape):
        assert callable(SHAPE_RULES[schema.shape["rule"]])
        inputs = {
            f"${parameter.name}" for variant in (schema, *schema.list_earlier_schemas()) for parameter in variant.inputs
        }
        if "w" in schema.shape:
            assert schema.shape["w"] in inputs, schema.name
        if "per_channel" in schema.shape:
            assert set(schema.shape["per_channel"].split()) <= inputs, schema.name
