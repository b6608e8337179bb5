"""Which files a directory search and the pre-commit hook may rewrite."""

from pathlib import Path

import pytest

import netclean
from tests.support.builders.onnx import build_onnx_model
from tests.support.helpers import compile_text_model, read_directory_tree, run_cli, write_test_file

FIXABLE_MODEL = compile_text_model(build_onnx_model("y = Relu(x)", inputs="x", outputs="y y"))
PREDICT_NET = 'op { type: "Relu" input: "x" output: "y" } external_input: ["x", "w"] external_output: "y"'
INIT_NET = 'op { type: "XavierFill" output: "w" arg { name: "shape" ints: 2 } }'


@pytest.mark.parametrize("name", ["model.onnx.bak", "model.onnx.orig", "model.onnx~", "model.onnx.1", "#model.onnx#"])
def test_fix_directory_reports_backup_without_rewriting_it(name):
    write_test_file("model.onnx", FIXABLE_MODEL)
    write_test_file(name, FIXABLE_MODEL)
    files = {file.path.name: file for file in netclean.fix(".", prune=True).files}
    assert files["model.onnx"].changed
    assert Path(name).read_bytes() == FIXABLE_MODEL
    assert [finding.is_unresolved for finding in files[name].findings] == [True]
    assert "does not have the suffix of a model" in files[name].notes[0]


@pytest.mark.parametrize("arguments", [["."], ["--skip-unknown", "--with-owners", "predict_net.pbtxt"]])
@pytest.mark.parametrize("read_only_name", ["predict_net.pbtxt", "init_net.pbtxt"])
def test_fix_directory_or_hook_with_read_only_file_writes_nothing(arguments, read_only_name):
    write_test_file("predict_net.pbtxt", PREDICT_NET)
    write_test_file("init_net.pbtxt", INIT_NET)
    original = read_directory_tree()
    Path(read_only_name).chmod(0o444)
    assert f"{read_only_name} is read-only" in run_cli("fix", "--prune", *arguments).out
    assert read_directory_tree() == original
    Path(read_only_name).chmod(0o644)
    run_cli("fix", "--prune", *arguments)
    assert all(data != original[name] for name, data in read_directory_tree().items())


def test_fix_dry_run_predicts_no_change_to_backup():
    write_test_file("model.onnx.bak", FIXABLE_MODEL)
    assert not netclean.fix(".", dry_run=True).files[0].would_change


def test_fix_as_caffe2_directory_keeps_backup():
    text = PREDICT_NET.replace('"w"', '"x"')
    backup = write_test_file("net.pbtxt.bak", text)
    assert netclean.fix(".", as_caffe2=True).files[0].status == "checked"
    assert backup.read_text() == text


def test_fix_named_backup_rewrites_it():
    assert netclean.fix(write_test_file("model.onnx.bak", FIXABLE_MODEL)).changed
