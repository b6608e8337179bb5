"""A finding names the probable cause of its defect."""

import pytest

import netclean
from tests.support.builders.caffe2 import build_net
from tests.support.builders.onnx import build_onnx_model
from tests.support.helpers import write_test_file


def check_single_finding(text, rule):
    """Check the text-format model `text`, and return its only finding of `rule`."""
    findings = netclean.check(write_test_file("model.pbtxt", text)).findings
    [finding] = [finding for finding in findings if finding.rule == rule]
    return finding


@pytest.mark.parametrize(
    ("extra_ops", "expected_details"),
    [([], []), (["embedding = Tanh(x)"], ['the unused value "embedding" from Tanh (op 1) may be the intended output'])],
)
def test_duplicate_output_names_unused_result_if_any(extra_ops, expected_details):
    net = build_net("prob = Softmax(x)", *extra_ops, inputs="x", outputs="prob prob")
    assert list(check_single_finding(net, "duplicate-output").details) == expected_details


def test_pinned_size_expression_equal_to_channel_count_names_reshape_constant():
    ops = ["h = Conv(x, w)", "y = Reshape(h, shape)"]
    model = build_onnx_model(*ops, inputs="x:1x3xHxW", outputs="y:1x16", weights="w:4x3x1x1 shape=1,16")
    finding = check_single_finding(model, "pinned-size")
    assert 'to be 4 because of constant "shape"' in finding.message
    assert "dynamic" not in finding.message
    assert 'the inputs declare "H" and "W" as dynamic' in finding.details


def test_pinned_size_traced_through_conv_names_constant_not_weight():
    ops = ["grid = Reshape(z, shape)", "h = Conv(grid, w)", "y = Add(x, h)"]
    weights = "w:4x2x1x1 shape=1,2,4,4"
    model = build_onnx_model(*ops, inputs="x:1x4xHx4 z:32", outputs="y:1x4x4x4", weights=weights)
    assert 'because of constant "shape"' in check_single_finding(model, "pinned-size").message


def test_pinned_size_of_channel_dimension_names_conv_weight():
    model = build_onnx_model("y = Conv(x, w)", inputs="x:1xCx2x2", outputs="y:1x4x2x2", weights="w:4x3x1x1")
    assert 'to be 3 because of weight "w"' in check_single_finding(model, "pinned-size").message
