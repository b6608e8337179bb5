"""Target runtimes: `--target` validation, op versions, pass compatibility, and the `compat` command."""

import json

import pytest

import netclean
from netclean.passes import PassRegistry, registry
from tests.support.helpers import Fixture, run_cli


@pytest.mark.parametrize(
    ("versions", "expected_compatibility", "expected_op"),
    [
        ({}, True, None),
        ({"a": 1, "b": 2}, False, "b"),
        ({"a": 3}, False, "a"),
        ({"a": 5, "b": 2}, True, None),
        (None, None, None),
    ],
)
def test_pass_verdict_requires_all_constraints_of_one_combination(versions, expected_compatibility, expected_op):
    pass_registry = PassRegistry()
    pass_registry.register("custom_pass", "a<=1, b!=2", "a>=4, b==2")
    verdict = pass_registry.verdict("custom_pass", versions)
    assert (verdict.compatible, verdict.op) == (expected_compatibility, expected_op)


def test_pass_verdict_for_unregistered_pass_is_incompatible():
    assert registry.verdict("no_such_pass", {}).compatible is False


def test_op_versions_for_paddle_release_returns_versions_of_that_release():
    assert netclean.op_versions("1.8") == {}
    versions_2_6 = netclean.op_versions("2.6")
    assert versions_2_6["set_value"] == 4
    assert "mish" in versions_2_6
    assert "assign_value" not in versions_2_6
    versions_3_3 = netclean.op_versions("3.3")
    assert versions_3_3["assign_value"] == 1
    assert "mish" not in versions_3_3


@pytest.mark.parametrize(
    ("target", "expected_message"),
    [
        ("paddle", "expected RUNTIME==VERSION"),
        ("padle==3.0", 'did you mean "paddle"'),
        ("paddle==9.0", "unsupported --target paddle==9.0; supported versions: 1.8.5 to"),
        ("onnxruntime==1.2", "unsupported --target onnxruntime==1.2"),
        ("opset==99", "unsupported --target opset==99"),
        ("paddle==2.6,paddle==3.0", "one version per runtime"),
    ],
)
def test_check_invalid_target_exits_2_with_cause(target, expected_message):
    result = run_cli("check", "model.pb", "--target", target)
    assert result.status == 2
    assert expected_message in result.err


def test_compat_json_has_release_and_pass_verdicts():
    report = json.loads(
        run_cli("compat", Fixture("paddle/assign-value-new").write_model_files(), "--output-format", "json").out
    )
    assert [release["verdict"] for release in report["releases"]] == ["runs-after-fix"] * 2 + ["runs"] * 4
    assert report["passes"][0].items() >= {"name": "conv_bn_fuse_pass", "compatible": False, "op": "conv2d"}.items()


def test_compat_missing_file_is_named_in_error():
    assert run_cli("compat", "absent.onnx")[::2] == (2, "error: absent.onnx: no such file or directory\n")
