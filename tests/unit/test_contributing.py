"""The examples of CONTRIBUTING.md work when they are added to a copy of the package."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.helpers import ROOT, write_test_file

EXAMPLE_PATTERN = re.compile(r"```python\n# (netclean/\S+)\n(.*?)```", re.DOTALL)
# The registrations that the page describes in prose: a file, the text to replace, and its replacement.
REGISTRATIONS = [
    ("formats/__init__.py", "    GgufFormat(),", "    ToyFormat(),\n    GgufFormat(),"),
    ("formats/__init__.py", "\n\n# In sniffing", "\nfrom netclean.formats.toy import ToyFormat\n\n# In sniffing"),
    ("formats/__init__.py", "\nFORMATS = ", "\nOnnxFormat.target_runtimes += (TinyRuntime(),)\nFORMATS = "),
    ("formats/__init__.py", "\n\n# In", "\nfrom netclean.formats.onnx.targets.tinyrt import TinyRuntime\n\n# In"),
    ("inference/shapes/index.py", "RULE_MODULES = {", 'RULE_MODULES = {"pairwise_distances": "distances",'),
]


@pytest.fixture(scope="module")
def extended_checkout(tmp_path_factory):
    """Return a directory with a copy of the package to which the examples of CONTRIBUTING.md are added."""
    directory = tmp_path_factory.mktemp("checkout")
    shutil.copytree(ROOT / "netclean", directory / "netclean", ignore=shutil.ignore_patterns("*.yaml"))
    for path, code in EXAMPLE_PATTERN.findall((ROOT / "CONTRIBUTING.md").read_text()):
        write_test_file(directory / path, code)
    for name, old_text, new_text in REGISTRATIONS:
        path = directory / "netclean" / name
        assert old_text in path.read_text()
        path.write_text(path.read_text().replace(old_text, new_text, 1))
    return directory


def run_check(checkout, path, *flags):
    """Return the report of the netclean in `checkout` on the model at `path`."""
    command = [sys.executable, "-m", "netclean", "check", Path(path).resolve(), *flags]
    process = subprocess.run(command, cwd=checkout, capture_output=True, text=True)
    assert not process.stderr
    return process.stdout


def write_onnx_model(op_type, input_shapes, output_name="y"):
    """Write a model of one op, which reads one float32 input for each item of `input_shapes`."""
    inputs = ""
    for name, shape in input_shapes.items():
        dims = "".join(f"dim {{ dim_value: {dim} }}" for dim in shape)
        inputs += f'input {{ name: "{name}" type {{ tensor_type {{ elem_type: 1 shape {{ {dims} }} }} }} }}'
    operands = "".join(f'input: "{name}" ' for name in input_shapes)
    node = f'node {{ {operands} output: "{output_name}" op_type: "{op_type}" }}'
    output = f'output {{ name: "{output_name}" type {{ tensor_type {{ elem_type: 1 }} }} }}'
    graph = f'graph {{ name: "g" {node} {inputs} {output} }}'
    return write_test_file("model.onnx.pbtxt", f"ir_version: 8 opset_import {{ version: 17 }} {graph}")


@pytest.mark.parametrize("length", [64, 65])
def test_rule_example_long_output_name_is_reported(extended_checkout, length):
    report = run_check(extended_checkout, write_onnx_model("Relu", {"x": [2]}, "y" * length))
    assert ("long-name" in report) == (length > 64)


@pytest.mark.parametrize("width", [3, 4])
def test_shape_rule_example_unequal_widths_are_reported(extended_checkout, width):
    ops_file = write_test_file(
        "ops.yaml", "version: 2\nDist: {inputs: x y, outputs: d, shape: {rule: pairwise_distances}}"
    )
    model = write_onnx_model("Dist", {"a": [2, 3], "b": [5, width]})
    report = run_check(extended_checkout, model, "--ops", Path(ops_file).resolve())
    assert ("requires inputs of equal width" in report) == (width != 3)


@pytest.mark.parametrize("byte_count", [8, 4])
def test_format_example_truncated_file_is_reported(extended_checkout, byte_count):
    report = run_check(extended_checkout, write_test_file("model.toy", b"TOY1\2\0\0\0" + bytes(byte_count)))
    assert ("weight-mismatch" in report) == (byte_count < 8)
    assert "1 model checked" in report


@pytest.mark.parametrize("release", ["1.0", "2.0"])
def test_target_example_unsupported_op_is_reported(extended_checkout, release):
    report = run_check(extended_checkout, write_onnx_model("Relu", {"x": [2]}), "--target", f"tinyrt=={release}")
    assert ("has no kernel for Relu" in report) == (release == "1.0")
