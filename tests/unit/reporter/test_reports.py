"""Report formats: escaping of malicious names, and the GitHub, GitLab, JUnit and SARIF structures."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from netclean import Diagnostic, FileReport, Report
from netclean.reporter.ci import RENDERERS
from netclean.storage.locator import parse_path_argument
from tests.support.builders.caffe2 import build_net
from tests.support.helpers import run_cli, write_test_file
from tests.support.malicious_names import MALICIOUS_NAMES, write_malicious_model


def render_check_report(format, *paths):
    """Return the stdout of a check of `paths` in the output `format`. The default model has malicious names."""
    return run_cli("check", *(paths or [write_malicious_model()]), "--output-format", format).out


@pytest.mark.parametrize("format", ["full", "concise", "json", "github", "sarif", "gitlab", "junit"])
def test_report_of_malicious_names_has_no_control_sequences(format):
    stdout = render_check_report(format)
    assert all(line.isprintable() for line in stdout.splitlines())
    assert format == "github" or not re.search(r"^\s*::", stdout, re.MULTILINE)


def test_github_report_escapes_path_and_message():
    lines = render_check_report("github").splitlines()
    assert len(lines) == len(MALICIOUS_NAMES)
    assert lines[1].startswith("::error file=a%2Cb%3Ac.pbtxt,line=6,title=netclean%3A dangling-output::")
    assert lines[1].endswith(r'"a\n::error::%250A" is not produced by any op')


def test_github_report_groups_findings_above_annotation_limit():
    model_path = write_test_file(
        "m.pbtxt", build_net("y = Relu(x)", inputs="x", outputs="y " + " ".join(f"o{index}" for index in range(30)))
    )
    [line] = render_check_report("github", model_path).splitlines()
    assert "(30 findings)" in line
    assert line.endswith("%0Aand 10 more")


def test_gitlab_junit_and_sarif_reports_have_same_findings():
    messages = [f'output "{name}" is not produced by any op' for name in MALICIOUS_NAMES.values()]
    gitlab_issues = json.loads(render_check_report("gitlab"))
    [sarif_run] = json.loads(render_check_report("sarif"))["runs"]
    assert [(issue["description"], issue["location"]["lines"]["begin"]) for issue in gitlab_issues] == [
        *zip(messages, range(5, 9), strict=True)
    ]
    junit_root = ElementTree.fromstring(render_check_report("junit"))
    assert [failure.get("message") for failure in junit_root.iter("failure")] == messages
    assert [result["partialFingerprints"] for result in sarif_run["results"]] == [
        {"netclean/v1": issue["fingerprint"]} for issue in gitlab_issues
    ]
    assert sarif_run["results"][3]["message"]["text"].endswith(r'{{0}}\[x\](y)" is not produced by any op')
    assert sarif_run["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "a%2Cb%3Ac.pbtxt"


def test_fingerprints_are_unique_and_stable_across_edits_and_directories(monkeypatch, tmp_path):
    def list_fingerprints(path):
        return [issue["fingerprint"] for issue in json.loads(render_check_report("gitlab", path))]

    write_test_file(".git/HEAD", "")
    original_fingerprints = list_fingerprints(
        write_test_file("sub/m.pbtxt", build_net("y = Add(x, undefined)", inputs="x x x", outputs="y"))
    )
    write_test_file("sub/m.pbtxt", build_net("h = Relu(x)", "y = Add(h, undefined)", inputs="x x x", outputs="y"))
    monkeypatch.chdir(tmp_path / "sub")
    assert len(set(original_fingerprints)) == 3
    assert list_fingerprints("m.pbtxt") == original_fingerprints


def test_sarif_report_above_github_limit_is_truncated_with_notice(capsys):
    def build_file_report(name, severity, finding_count):
        findings = (Diagnostic("dead-op", severity, "text", str(index)) for index in range(finding_count))
        return FileReport(Path(name), "checked", findings=tuple(findings))

    files = (
        build_file_report("a.pb", "warning", 5),
        build_file_report("b.pb", "error", 25_000),
        build_file_report("c.pb", "error", 1),
    )
    [sarif_run] = json.loads(RENDERERS["sarif"](Report(files)))["runs"]
    paths = [result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] for result in sarif_run["results"]]
    assert paths == ["b.pb"] * 24_999 + ["c.pb"]
    [notice] = sarif_run["invocations"][0]["toolExecutionNotifications"]
    assert "25,000 of 25,006" in notice["message"]["text"]
    assert notice["message"]["text"] in capsys.readouterr().err


def test_check_empty_file_reports_reason_in_concise_and_ci_formats():
    for format in ("concise", "github", "sarif", "gitlab", "junit"):
        assert "the file is empty" in render_check_report(format, write_test_file("model.onnx", b""))


@pytest.mark.parametrize(
    ("path", "line", "expected"),
    [
        ("m.pbtxt", 1, {"artifactLocation": {"uri": "m.pbtxt"}, "region": {"startLine": 1}}),
        ("m.onnx", None, {"artifactLocation": {"uri": "m.onnx"}}),
        (
            "https://host:8/m.onnx",
            None,
            {"artifactLocation": {"uri": "https/host%3A8/m.onnx", "description": {"text": "https://host:8/m.onnx"}}},
        ),
    ],
)
def test_sarif_location_has_relative_uri_and_region_only_for_text(path, line, expected):
    finding = Diagnostic("cycle", "error", "message", line=line)
    file = FileReport(parse_path_argument(path), "checked", findings=(finding,))
    [result] = json.loads(RENDERERS["sarif"](Report((file,))))["runs"][0]["results"]
    assert result["locations"] == [{"physicalLocation": expected}]
