"""The `fuse` command: which Paddle op patterns it fuses or skips, and that fused programs compute the same values."""

import json

import numpy
import pytest

import netclean
from netclean.loader import load
from netclean.options import Options
from tests.support.builders.fusion_patterns import FUSIBLE_PROGRAMS, SKIPPED_PROGRAMS, build_conv_norm, write_program
from tests.support.helpers import Fixture, list_reported_rules, read_directory_tree, run_cli, write_test_file
from tests.support.paddle_reference import compute_reference_outputs

# The op types that a fusion replaces, so that none may remain in a fused program.
FUSED_OP_TYPES = {"batch_norm", "affine_channel", "relu", "mul", "matmul", "matmul_v2", "fc", "reshape2", "transpose2"}
FUSED_OP_TYPES |= {"batch_norm_", "reshape", "transpose", "full_int_array"}


@pytest.mark.parametrize("name", FUSIBLE_PROGRAMS)
def test_fuse_fusible_pattern_writes_clean_program_and_keeps_input(name):
    model_path = write_program(FUSIBLE_PROGRAMS[name])
    original_files = read_directory_tree()
    report = netclean.fuse(model_path, model_path.with_stem("out"))
    assert {site.reason for site in report.sites} == {None}
    fused_path = report.written[0]
    fused_graph = load.load_model(fused_path, Options()).graphs[0]
    assert FUSED_OP_TYPES.isdisjoint(descriptor.type for descriptor in fused_graph.descriptors)
    original_rules = set(list_reported_rules(netclean.check(model_path)))
    assert set(list_reported_rules(netclean.check(fused_path))) <= original_rules - {"unsafe-fusion"}
    assert original_files.items() < read_directory_tree().items()
    assert sum(verdict.sites for verdict in netclean.compat(model_path).passes) == len(report.sites)


@pytest.mark.parametrize("name", FUSIBLE_PROGRAMS)
def test_fuse_fusible_pattern_preserves_output_values(name):
    model_path = write_program(FUSIBLE_PROGRAMS[name])
    fused_path = netclean.fuse(model_path, model_path.with_stem("out")).written[0]
    [port] = netclean.show(model_path).inputs
    input_values = numpy.random.default_rng(0).normal(size=[dim or 1 for dim in port.shape])
    expected = compute_reference_outputs(model_path, input_values)
    actual = compute_reference_outputs(fused_path, input_values)
    assert actual.keys() == expected.keys()
    for output_name, expected_values in expected.items():
        assert expected_values.std() > 0
        assert (actual[output_name].dtype, actual[output_name].shape) == (expected_values.dtype, expected_values.shape)
        numpy.testing.assert_allclose(actual[output_name], expected_values, rtol=1e-5, atol=1e-5)


@pytest.mark.parametrize("reason", SKIPPED_PROGRAMS)
def test_fuse_unsafe_pattern_is_skipped_with_reason(reason):
    model_path = write_program(SKIPPED_PROGRAMS[reason], "in")
    original_files = read_directory_tree()
    [site] = netclean.fuse(model_path, ".").sites
    assert reason in site.reason
    assert read_directory_tree() == original_files


@pytest.mark.parametrize(
    ("version_field", "min_weight", "reason"),
    [
        ('op_version_map { pair { op_name: "conv2d" op_version { version: 2 } } }', 0.2, "conv2d has version 2"),
        ("version { version: 2006002 }", -9, "non-finite"),
    ],
)
def test_fuse_with_unsupported_version_or_non_finite_weights_is_skipped(version_field, min_weight, reason):
    model_path = write_program(FUSIBLE_PROGRAMS["bn"], version_field=version_field, min_weight=min_weight)
    assert reason in netclean.fuse(model_path, "out.pdmodel").sites[0].reason


@pytest.mark.parametrize(
    ("version_field", "attributes", "reason"),
    [
        ("", {}, None),
        ("version { version: 1006001 }", {}, None),
        ("version { version: 2000000 }", {}, None),
        ("", {"novel": 1}, "cannot infer the version of batch_norm without an op_version_map"),
    ],
)
def test_fuse_without_version_map_infers_versions_from_attributes(version_field, attributes, reason):
    model_path = write_program(build_conv_norm(**attributes), version_field=version_field)
    [site] = netclean.fuse(model_path, "out.pdmodel").sites
    assert site.reason == reason


def test_fuse_without_matching_pattern_reports_that_nothing_was_written():
    model_path = write_program(FUSIBLE_PROGRAMS["bn"])
    original_files = read_directory_tree()
    result = run_cli("fuse", model_path, "-o", "out.pdmodel", "--passes", "repeated_fc_relu_fuse_pass")
    assert result.status == 0
    assert "no fusable pattern found" in result.out
    assert read_directory_tree() == original_files


@pytest.mark.parametrize("name", ["bn", "pir-bn"])
def test_fuse_on_directory_requires_exactly_one_model(name):
    model_path = write_program(FUSIBLE_PROGRAMS[name], "in")
    write_test_file("in/config.json", '{"batch": 1}')
    assert netclean.show("in") == netclean.show(model_path)
    assert netclean.fuse("in", "out/").written
    write_test_file(model_path.with_stem("second"), model_path.read_bytes())
    assert f"but found {model_path.name} and second" in run_cli("fuse", "in", "-o", "out/").err


def test_fuse_program_without_weights_writes_no_params_file():
    ops, variables = FUSIBLE_PROGRAMS["shuffle"]
    model_path = write_program((ops, variables.removesuffix(" unused!:1")), "in")
    model_path.with_suffix(".pdiparams").unlink()
    assert [path.name for path in netclean.fuse(model_path, "out/").written] == ["m.pdmodel"]
    assert read_directory_tree("out").keys() == {"m.pdmodel"}


def test_fuse_passes_option_runs_only_named_passes():
    model_path = write_program(FUSIBLE_PROGRAMS["bn"])
    result = run_cli(
        "fuse", model_path, "-o", "out.pdmodel", "--passes", "repeated_fc_relu_fuse_pass", "--output-format", "json"
    )
    assert json.loads(result.out)["sites"] == []
    result = run_cli("fuse", model_path, "-o", "out.pdmodel", "--passes", "conv_bn_fuse")
    assert 'did you mean "conv_bn_fuse_pass"' in result.err


@pytest.mark.parametrize("output_path", ["m.pdmodel", "m.json", "m.pdiparams", "."])
def test_fuse_output_naming_input_is_rejected(output_path):
    model_path = write_program(FUSIBLE_PROGRAMS["bn"])
    original_files = read_directory_tree()
    assert run_cli("fuse", model_path, "-o", output_path).status == 2
    assert read_directory_tree() == original_files


def test_fuse_unsupported_input_prints_cause():
    def get_error_output(model_path):
        return run_cli("fuse", model_path, "-o", "out.pdmodel").err

    assert "expected a Paddle program" in get_error_output(Fixture("onnx/clean").write_model_files())
    assert "a model with errors" in get_error_output(Fixture("paddle/typo").write_model_files())
    assert "must end in .json" in get_error_output(write_program(FUSIBLE_PROGRAMS["pir-bn"], "pir"))
    model_path = write_program(FUSIBLE_PROGRAMS["bn"], "bn")
    assert "--weights" in get_error_output(write_test_file("alone/m.pdmodel", model_path.read_bytes()))
