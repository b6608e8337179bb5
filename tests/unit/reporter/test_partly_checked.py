"""Partly checked models in every report format, and the notes and warnings that stock exports must not get."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import netclean
from netclean import FileReport, Report
from netclean.reporter.progress import ProgressBar
from netclean.reporter.skipped_checks import SkippedChecks
from netclean.reporter.streaming import InterruptibleStream, print_reports
from netclean.results import RunInterrupted
from tests.support.builders.caffe2 import build_net
from tests.support.builders.onnx import build_onnx_model, build_onnx_value
from tests.support.builders.paddle import build_block, build_feed_op, build_fetch_op, build_paddle_op
from tests.support.helpers import compile_text_model, list_reported_rules, run_cli, write_test_file

REASON = "weights not checked: a_init.pbtxt not found; specify the init net with --weights PATH"


def write_net_without_init_net(name="a.pbtxt"):
    return write_test_file(name, build_net("y = FC(x, w, b)", inputs="x w b", outputs="y"))


def write_onnx_model(producer="", **options):
    """Write a one-op ONNX model whose producer name is `producer`, and return its path."""
    text = build_onnx_model(
        "y = Neg(x)", inputs="x:2", outputs="y:2", model_fields=f'producer_name: "{producer}"', **options
    )
    return write_test_file("m.onnx", compile_text_model(text))


def write_paddle_program(unused_name):
    """Write a program that declares the unused variable `unused_name`, and return its path. "!" marks a weight."""
    ops = build_feed_op("x", 0), build_paddle_op("Out:y = relu(X:x)"), build_fetch_op("y", 0)
    return write_test_file("m.pdmodel", compile_text_model(build_block(*ops, variables=f"x:2 y:2 {unused_name}:2")))


@pytest.mark.parametrize("model_count", [1, 2])
@pytest.mark.parametrize("format", ["full", "concise", "github", "sarif", "gitlab"])
def test_report_of_partly_checked_models_has_count_path_and_reason(format, model_count):
    paths = [write_net_without_init_net(name) for name in ["a.pbtxt", "b.pbtxt"][:model_count]]
    result = run_cli("check", *paths, "--output-format", format)
    text = result.err if format == "gitlab" else result.out
    assert f"a.pbtxt: {REASON}" in text
    assert f"{model_count} partly checked" in text.replace(" models ", " ").replace(" model ", " ")
    assert "all clean" not in text
    assert format != "gitlab" or json.loads(result.out) == []


def test_json_report_of_partly_checked_model_has_skipped_checks():
    report = json.loads(run_cli("check", write_net_without_init_net(), "--output-format", "json").out)
    assert report["partly_checked"] == 1
    assert report["files"][0]["skipped_checks"] == report["files"][0]["notes"] == [REASON]


def test_junit_report_of_partly_checked_model_has_only_skipped_case():
    suites = ElementTree.fromstring(run_cli("check", write_net_without_init_net(), "--output-format", "junit").out)
    [case] = suites.iter("testcase")
    assert (suites.get("tests"), case.find("skipped").get("message")) == ("1", REASON)


def test_check_of_partly_checked_model_lists_it_and_passes_strict():
    report = netclean.check(write_net_without_init_net(), strict=True)
    assert (report.ok, report.partly_checked) == (True, list(report.files))


def test_check_with_informational_note_is_not_partly_checked():
    [file] = netclean.check(write_onnx_model(), target="paddle==3.0").files
    assert (len(file.notes), file.is_partly_checked) == (1, False)


def test_check_of_net_without_weights_has_no_note():
    path = write_test_file("a.pbtxt", build_net("c = Add(a, b)", inputs="a b", outputs="c"))
    assert netclean.check(path).files[0].notes == ()


def test_skipped_checks_of_many_models_are_grouped_and_bounded():
    files = [FileReport(Path(f"m{index}"), "checked", skipped_checks=(f"r{index}", "common")) for index in range(50)]
    lines = SkippedChecks(files).format_reasons()
    assert (len(lines), lines[0]) == (11, "m0, m1, m2 and 47 more: common")
    assert lines[-1].startswith("41 more reasons")


def test_sarif_report_of_interrupted_run_is_unsuccessful(capsys):
    def start_run():
        raise RunInterrupted(Report(()))

    print_reports(InterruptibleStream(start_run), "sarif", ProgressBar())
    [invocation] = json.loads(capsys.readouterr().out)["runs"][0]["invocations"]
    assert invocation["executionSuccessful"] is False
    assert "interrupted" in invocation["toolExecutionNotifications"][0]["message"]["text"]


@pytest.mark.parametrize(
    "write_model",
    [
        lambda: write_onnx_model("pytorch", extra_fields=[build_onnx_value("value_info", "gone:2")]),
        lambda: write_onnx_model(opsets={"": 17, "ai.onnx.ml": 3}),
        lambda: write_paddle_program("dropout_0.tmp_1"),
    ],
    ids=["value-info", "opset-import", "paddle-temporary"],
)
def test_stale_declaration_typical_of_exporter_is_reported_only_if_selected_and_is_pruned(write_model):
    path = write_model()
    assert netclean.check(path, strict=True).ok
    assert list_reported_rules(netclean.check(path, select="stale-declaration")) == ["stale-declaration"]
    assert netclean.fix(path, prune=True).changed
    assert not netclean.check(path, select="stale-declaration").findings


@pytest.mark.parametrize(("name", "is_routine"), [("lstm_0.w_0", True), ("linear_0.w_0", False)])
def test_unused_paddle_weight_is_reported_unless_flattened_rnn_copy(name, is_routine):
    path = write_paddle_program(f"{name}!")
    assert ("unused-weight" not in list_reported_rules(netclean.check(path))) == is_routine
    assert list_reported_rules(netclean.check(path, select="unused-weight")) == ["unused-weight"]


def test_stale_declaration_not_typical_of_exporter_is_reported_by_default():
    onnx_path = write_onnx_model("acme", extra_fields=[build_onnx_value("value_info", "gone:2")])
    for path in (onnx_path, write_paddle_program("old")):
        assert list_reported_rules(netclean.check(path)) == ["stale-declaration"]
