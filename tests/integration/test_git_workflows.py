"""The documented review workflows, with real git, Git LFS, pre-commit, the Action's script and exported models."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import netclean
from tests.differential.support import ORACLES
from tests.integration.support import DUPLICATE_INPUT_MODEL, assert_command_succeeds, find_ci_example
from tests.support.builders.constrained_batch import build_reshape_model
from tests.support.builders.model_variants import EDITS, FILE_BUILDERS, normalize_whitespace, write_model_variant
from tests.support.helpers import ROOT, compile_text_model, run_cli, write_test_file
from tools.runtimes import get_runtime_python, run_runtime_script

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
ACTION_STEP = ACTION["runs"]["steps"][-1]
INSTALL_SCRIPT, _, MAIN_SCRIPT = ACTION_STEP["run"].partition("\n")


def run_git(*arguments, cwd=None):
    """Run git, assert that it succeeds, and return its output without the final newline."""
    return assert_command_succeeds("git", *arguments, cwd=cwd).strip()


@pytest.fixture(autouse=True)
def lfs_repository(tmp_path, monkeypatch):
    """Enter a new repository that stores models/ in Git LFS, with a new global git configuration."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(write_test_file(tmp_path / "gitconfig", "")))
    run_git("config", "--global", "user.name", "test")
    run_git("config", "--global", "user.email", "test@example.com")
    run_git("lfs", "install", "--skip-repo")
    run_git("init", "repo")
    monkeypatch.chdir("repo")
    run_git("lfs", "track", "models/**")


def try_commit(*paths):
    """Stage `paths`, or all files by default, and commit. Return the exit code and the hooks' output on one line."""
    run_git("add", "--all", *paths)
    process = subprocess.run(["git", "commit", "--message", "Change"], capture_output=True, text=True)
    return process.returncode, normalize_whitespace(process.stdout + process.stderr)


def install_documented_hooks(source_repository):
    """Install and commit the pre-commit configuration of docs/ci.md, with the hooks of `source_repository`."""
    config = find_ci_example("repos:").replace("https://github.com/OWNER/netclean", str(source_repository))
    config = re.sub(r"(?<=rev: )\w+", run_git("rev-parse", "HEAD", cwd=source_repository), config)
    write_test_file(".pre-commit-config.yaml", config)
    assert_command_succeeds(get_runtime_python("pre-commit"), "-m", "pre_commit", "install")
    assert try_commit()[0] == 0


def test_hooks_reject_missing_data_files_and_breaking_edits_in_each_format(source_repository, tmp_path, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "home"))
    install_documented_hooks(source_repository)

    # A commit that omits the data files is rejected.
    paths_by_model = [write_model_variant(format, f"models/{format}") for format in FILE_BUILDERS]
    all_paths = [*paths for paths in paths_by_model]
    data_files = [paths[-1] for paths in paths_by_model if len(paths) > 1]
    exit_code, output = try_commit(*(path for path in all_paths if path not in data_files))
    assert (exit_code, output.count("is not tracked by git")) == (1, len(data_files)), output
    assert try_commit()[0] == 0
    assert len(run_git("lfs", "ls-files").splitlines()) == len(all_paths)
    base = run_git("rev-parse", "HEAD")

    # A commit that deletes the data files is rejected.
    run_git("rm", *data_files)
    exit_code, output = try_commit()
    assert exit_code == 1
    assert all(re.search(rf'missing-weight\]: [^:]*"{data_file.name}"', output) for data_file in data_files), output

    # An edit is rejected if and only if it is breaking.
    for edit_name, (edit, formats, is_breaking, expected_text) in EDITS.items():
        run_git("reset", "--hard", base)
        for format in formats:
            write_model_variant(format, f"models/{format}", **edit)
        exit_code, output = try_commit()
        assert exit_code == is_breaking, (edit_name, output)
        assert output.count("breaking changes") == (len(formats) if is_breaking else 0), (edit_name, output)
        for format in formats:
            result = run_cli("diff", "--base", base, "--breaking", f"models/{format}")
            assert result.status == is_breaking, (edit_name, format, result.out)
            assert expected_text in normalize_whitespace(result.out), (edit_name, format)

    # A new dimension constraint and an unsupported opset are rejected.
    run_git("reset", "--hard", base)
    write_test_file("netclean.toml", 'target = ["onnxruntime==1.16"]')
    dynamic_model = build_reshape_model("N", -1)
    write_test_file("models/dynamic.onnx", compile_text_model(dynamic_model))
    assert try_commit()[0] == 0
    regressions = {
        '"N" to be 1': build_reshape_model("N", 1),
        "no longer runs on onnxruntime 1.16": dynamic_model.replace("version: 17", "version: 21"),
    }
    for expected_text, model in regressions.items():
        write_test_file("models/dynamic.onnx", compile_text_model(model))
        exit_code, output = try_commit()
        assert exit_code == 1, output
        assert expected_text in output.partition("breaking changes")[2]


def enter_pull_request_clone(**edit):
    """Commit a model and then `edit`, and enter a clone like that of actions/checkout with `lfs` and depth 2."""
    write_model_variant("onnx", "models")
    try_commit()
    write_model_variant("onnx", "models", **edit)
    try_commit()
    run_git("clone", "--depth=2", Path.cwd().as_uri(), "../clone")
    os.chdir("../clone")


def test_diff_with_missing_lfs_object_suggests_working_fetch_command():
    enter_pull_request_clone(value=0.75)
    result = run_cli("diff", "--base", "HEAD^")
    assert result.status == 2
    assert_command_succeeds(*re.search("`(git lfs .*)`", result.out)[1].split())
    assert "largest difference 0.25" in run_cli("diff", "--base", "HEAD^").out


@pytest.fixture(scope="module")
def runner_temp(source_repository, tmp_path_factory):
    """Return a RUNNER_TEMP directory into which the first line of the Action's script has installed netclean."""
    directory = tmp_path_factory.mktemp("runner")
    variables = {"PYTHON": sys.executable, "RUNNER_TEMP": str(directory), "GITHUB_ACTION_PATH": str(source_repository)}
    subprocess.run(["bash", "-c", INSTALL_SCRIPT], env=os.environ | variables, check=True)
    return directory


def run_action(runner_temp, **arguments):
    """Run the Action's script after its installation line. `arguments` are its inputs, with "_" in place of "-"."""
    inputs = {
        name: arguments.get(name.replace("-", "_"), definition["default"])
        for name, definition in ACTION["inputs"].items()
    }
    variables = {  # each value is an expression such as "${{ inputs.base }}"
        name: inputs.get(re.search(r"\.([\w-]+) }}", expression)[1]) for name, expression in ACTION_STEP["env"].items()
    }
    variables |= {"PYTHON": sys.executable, "RUNNER_TEMP": str(runner_temp), "GITHUB_STEP_SUMMARY": "../summary"}
    command = ["bash", "-eo", "pipefail", "-c", MAIN_SCRIPT]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)


def test_action_with_finding_annotates_writes_sarif_and_fails(runner_temp):
    write_test_file("my models/model.pb", DUPLICATE_INPUT_MODEL)
    process = run_action(runner_temp, paths="my models\n", args="--strict", sarif="out.sarif")
    assert (process.returncode, process.stdout.split(",")[0]) == (1, "::error file=my models/model.pb")
    assert "duplicate-input" in Path("out.sarif").read_text()


@pytest.mark.parametrize("input_name", ["sarif", "summary"])
@pytest.mark.parametrize("report_path", ["missing/directory", "/dev/full"])
def test_action_with_unwritable_report_fails(runner_temp, input_name, report_path):
    write_model_variant("onnx", "models")
    try_commit()
    assert run_action(runner_temp, base="HEAD", **{input_name: "out"}).returncode == 0
    process = run_action(runner_temp, base="HEAD", **{input_name: report_path})
    assert process.returncode == 2
    assert "could not be written" in process.stdout


def test_action_fetches_base_writes_summary_and_fails_on_breaking_change(runner_temp):
    enter_pull_request_clone(rows=3)
    documented_inputs = yaml.safe_load(find_ci_example("runs-on"))["jobs"]["models"]["steps"][1]["with"]
    process = run_action(runner_temp, **documented_inputs)
    assert (process.returncode, process.stdout.count("breaking changes")) == (1, 1), process.stderr
    assert "float32[1, 2] -> float32[3, 2]" in Path("../summary").read_text()
    assert run_action(runner_temp, **documented_inputs, fail_on_breaking="false").returncode == 0
    assert run_action(runner_temp, base="HEAD~2").returncode == 2
    run_git("branch", "release", "HEAD^", cwd="../repo")
    assert run_action(runner_temp, base="origin/release").returncode == 1


def test_diff_transformer_with_extra_layer_reports_only_additions():
    run_runtime_script("torch", ORACLES / "export_layers.py", Path.cwd())
    for exporter in ("torchscript", "dynamo"):
        for variant in ("last", "middle", "retrained"):
            paths = f"{exporter}-base.onnx", f"{exporter}-{variant}.onnx"
            assert len(run_cli("diff", *paths).out.splitlines()) <= 10
            changes = [change for change in netclean.diff(*paths) if change.subject != "fact" and not change.drift]
            assert {change.action for change in changes} == {"added"}
            assert sum(change.subject == "weight" for change in changes) == 12
