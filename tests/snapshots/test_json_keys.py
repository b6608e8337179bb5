"""The keys of every command's JSON output. They are public, and most are the field names of result types."""

import json

import pytest

from tests.support.builders import fusion_patterns, model_variants
from tests.support.helpers import run_cli, write_test_file

# Duplicate outputs, whose fix moves "z" to another slot.
DUPLICATE_OUTPUTS = """
op { input: "x" output: "y" type: "Relu" }
op { input: "x" output: "z" type: "Relu" }
external_input: "x"
external_output: ["y", "y", "z"]
"""
# The keys of these objects are data, such as rule names and op types.
DATA_KEYED_PATHS = {"rules", "facts", "ops", "signatures", "dtypes"}

REPORT = "version files unchecked rules partly_checked"
FILE = "path format status changed would_change findings moves changes written notes coverage skipped_checks"
CHANGE = "subject action name detail breaking graph aspect op_type old new drift"
TENSOR_TYPE = "dtype shape"
TENSOR_SUMMARY = "name dtype shape bytes"
DRIFT = "largest relative nans infinities"
CHECK_KEYS = {
    "": REPORT,
    "files": FILE,
    "files.findings": (
        "rule severity message value op suggestion fix fixed would_fix action advice graph file line details"
    ),
    "files.coverage": "values typed ranked resolved",
    "rules.*": "findings models",
}
EXPECTED_KEYS = {
    "check net.pbtxt": CHECK_KEYS,
    "check absent.onnx": {"": REPORT, "files": FILE.replace("status", "status reason")},
    "fix net.pbtxt --dry-run --prune --unsafe-fixes": {
        **CHECK_KEYS,
        "files.moves": "side name old new",
        "files.changes": CHANGE,
        "files.changes.old": TENSOR_TYPE,
    },
    "show old/model.onnx": {
        "": (
            "version path format facts inputs outputs ops weight_count weight_bytes largest_weights notes signatures "
            "variables parameters dtypes"
        ),
        "inputs": TENSOR_SUMMARY,
        "outputs": TENSOR_SUMMARY,
        "largest_weights": TENSOR_SUMMARY,
    },
    "diff old/model.onnx new/model.onnx": {
        "": "version old new changes models",
        "changes": CHANGE,
        "changes.old": TENSOR_TYPE,
        "changes.new": TENSOR_TYPE,
        "changes.drift": DRIFT,
        "models": "path status format changes weights reason notes",
        "models.changes": CHANGE,
        "models.changes.old": TENSOR_TYPE,
        "models.changes.new": TENSOR_TYPE,
        "models.changes.drift": DRIFT,
    },
    "compat m.pdmodel": {
        "": "version path format facts releases passes notes",
        "releases": "runtime release verdict reasons",
        "passes": "name compatible reason op sites",
    },
    "fuse m.pdmodel -o fused.pdmodel": {"": "version path written sites ops", "sites": "name ops reason"},
}


def collect_keys(value, path=""):
    """Map the dotted path of each object in a JSON value to the object's keys, in order."""
    if isinstance(value, list):
        return {**collect_keys(element, path) for element in value}
    if not isinstance(value, dict):
        return {}
    if path in DATA_KEYED_PATHS:
        return collect_keys(list(value.values()), f"{path}.*")
    keys = {path: " ".join(value)}
    for key, member in value.items():
        keys |= collect_keys(member, f"{path}.{key}" if path else key)
    return keys


@pytest.mark.parametrize("command", EXPECTED_KEYS)
def test_json_output_has_documented_keys(command):
    write_test_file("net.pbtxt", DUPLICATE_OUTPUTS)
    model_variants.write_model_variant("onnx", "old")
    model_variants.write_model_variant("onnx", "new", value=0.75)
    fusion_patterns.write_program(fusion_patterns.build_conv_norm())

    output = run_cli(*command.split(), "--output-format", "json").out

    assert collect_keys(json.loads(output)) == EXPECTED_KEYS[command]
