"""Third-party validators accept netclean's reports, its CI files, and the examples in its documentation."""

from xml.etree import ElementTree

import pytest
import yaml

from tests.integration.support import assert_command_succeeds, find_ci_example
from tests.support.helpers import ROOT, Fixture, run_cli, write_test_file
from tests.support.malicious_names import MALICIOUS_NAMES, write_malicious_model
from tools.runtimes import get_runtime_python


@pytest.fixture(scope="module")
def linters_prefix():
    """Return the installation directory of the validators."""
    return get_runtime_python("linters").parent.parent


def assert_matches_schema(linters_prefix, path, *schema_options):
    assert_command_succeeds(linters_prefix / "venv/bin/check-jsonschema", *schema_options, path)


def test_sarif_report_matches_schema(linters_prefix):
    for fixture in Fixture.load_all():
        fixture.write_model_files(fixture.name)
    write_malicious_model()
    write_test_file("empty.onnx", b"")
    report = write_test_file("report.json", run_cli("check", ".", "--output-format", "sarif").out)
    [schema] = linters_prefix.glob("package/lib/schemas/sarif-2.1.0*.json")
    assert_matches_schema(linters_prefix, report, "--regex-variant", "python", "--schemafile", schema)


def test_action_matches_schema_and_passes_shellcheck(linters_prefix):
    assert_matches_schema(linters_prefix, ROOT / "action.yml", "--builtin-schema", "vendor.github-actions")
    script = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][-1]["run"]
    script_path = write_test_file("script.sh", script)
    assert_command_succeeds(linters_prefix / "bin/shellcheck", "--shell=bash", "--exclude=SC2153", script_path)


def test_project_workflow_passes_actionlint(linters_prefix):
    assert_command_succeeds(linters_prefix / "bin/actionlint", ROOT / ".github/workflows/test.yml")


def test_project_shell_scripts_pass_shellcheck(linters_prefix):
    scripts = [ROOT / name for name in (".ci/run", "tools/install-runtime", "tools/test-windows")]
    assert_command_succeeds(linters_prefix / "bin/shellcheck", *scripts)


def test_documented_workflow_passes_actionlint(linters_prefix):
    write_test_file("action/action.yml", (ROOT / "action.yml").read_bytes())
    assert_command_succeeds("git", "init")
    workflow = find_ci_example("runs-on").replace("OWNER/netclean@main", "./action")
    workflow_path = write_test_file(".github/workflows/models.yml", workflow)
    assert_command_succeeds(linters_prefix / "bin/actionlint", workflow_path)


def test_documented_gitlab_pipeline_matches_schema(linters_prefix):
    pipeline_path = write_test_file("gitlab.yml", find_ci_example("artifacts"))
    assert_matches_schema(linters_prefix, pipeline_path, "--builtin-schema", "vendor.gitlab-ci")


def test_documented_hook_config_passes_pre_commit_validation_without_warning():
    config_path = write_test_file("hooks.yaml", find_ci_example("repos:"))
    python = get_runtime_python("pre-commit")
    assert assert_command_succeeds(python, "-m", "pre_commit", "validate-config", config_path) == ""


def test_svg_graph_escapes_malicious_names():
    assert run_cli("show", write_malicious_model(), "--graph", "model.svg").status == 0
    svg = ElementTree.parse("model.svg")
    texts = [element.text for element in svg.iter("{http://www.w3.org/2000/svg}text")]
    assert set(MALICIOUS_NAMES.values()) <= set(texts)
    assert not [element for element in svg.iter() if element.tag.endswith(("script", "}a"))]
