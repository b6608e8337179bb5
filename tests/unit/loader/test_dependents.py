"""A fix preserves the files that other models depend on, and a copy includes its own companions."""

import os
from pathlib import Path

import pytest

import netclean
from netclean.wire import binary
from tests.support.builders import LFS_POINTER
from tests.support.builders.caffe2 import build_fill_op, build_net
from tests.support.builders.onnx import build_onnx_model
from tests.support.builders.tensorflow import build_saved_model
from tests.support.helpers import Fixture, compile_text_model, create_symlink, read_directory_tree, write_test_file
from tests.unit.helpers import build_external_data_model

INIT_NET = build_net(build_fill_op("w", 2), build_fill_op("unused", 2))


def build_net_using(weight_name):
    """Return the text of a Caffe2 predict net whose only weight is `weight_name`."""
    return build_net(f"y = Mul(x, {weight_name})", inputs=f"x {weight_name}", outputs="y")


# Maps the expected advice to a function that creates a file that depends on a/init_net.pb.
DEPENDENT_WRITERS = {
    "train_net.pb requires weights": lambda: write_test_file("a/train_net.pb", build_net_using("unused")),
    "b_predict.pb shares": lambda: (
        write_test_file("a/b_predict.pb", build_net_using("unused")),
        create_symlink("a/b_init.pb", "init_net.pb"),
    ),
    "alias is a symlink": lambda: create_symlink("a/alias", "init_net.pb"),
    "b/init_net.pb is a symlink": lambda: create_symlink("b/init_net.pb", "../a/init_net.pb"),
    "other.pb cannot be read": lambda: write_test_file("a/other.pb", LFS_POINTER),
}


@pytest.mark.parametrize("advice", DEPENDENT_WRITERS)
def test_prune_with_dependent_changes_only_a_copy(advice):
    model_path = write_test_file("a/predict_net.pb", build_net_using("w"))
    write_test_file("a/init_net.pb", INIT_NET)
    DEPENDENT_WRITERS[advice]()
    report = netclean.fix(".", prune=True)
    assert not report.changed
    assert any(advice in finding.advice for finding in report.findings)
    assert netclean.fix(model_path, prune=True, output="small_predict_net.pb").changed


def test_prune_with_independent_sibling_deletes_weights():
    for name in "ab":
        write_test_file(f"{name}_predict.pb", build_net_using("w"))
        write_test_file(f"{name}_init.pb", INIT_NET)
    assert netclean.fix(".", prune=True).changed
    assert [b"unused" in data for data in read_directory_tree().values()] == [False] * 4


def test_prune_with_shared_paddle_params_keeps_them():
    program_path = Fixture("paddle/prune").write_model_files(as_binary=True)
    params_path = Path("m.pdiparams").rename("params")
    original_contents = params_path.read_bytes()
    write_test_file("model", program_path.rename("__model__").read_bytes())
    netclean.fix("__model__", prune=True)
    assert params_path.read_bytes() == original_contents


def test_copy_replaces_data_file_only_without_dependents():
    for directory, byte in (("new", b"1"), ("out", b"2")):
        write_test_file(f"{directory}/model.onnx", build_external_data_model("weights"))
        write_test_file(f"{directory}/weights", byte * 8)
    sibling_path = write_test_file("out/sibling.onnx", build_external_data_model("weights"))
    assert "sibling.onnx shares weights" in netclean.fix("new/model.onnx", output="out").files[0].reason
    assert Path("out/weights").read_bytes() == b"2" * 8
    sibling_path.unlink()
    assert netclean.fix("new/model.onnx", output="out").ok
    assert read_directory_tree("out") == read_directory_tree("new")


def test_fix_output_of_hub_cache_model_fails_inside_snapshot_and_succeeds_outside():
    repository = Path("models--org--repo")
    snapshot = repository / "snapshots" / ("c" * 40)
    model_path = snapshot / "model.onnx"
    create_symlink(
        model_path,
        write_test_file(
            repository / "blobs" / ("a" * 64), build_external_data_model("weights", outputs="y y")
        ).resolve(),
    )
    create_symlink(snapshot / "weights", write_test_file(repository / "blobs" / ("b" * 64), bytes(8)).resolve())
    assert netclean.fix(model_path, output=snapshot / "fixed.onnx").files[0].status == "failed"
    assert not (snapshot / "fixed.onnx").exists()
    assert netclean.fix(model_path, output="fixed.onnx").ok
    assert netclean.check("fixed.onnx").ok


def test_check_external_data_lfs_pointer_reports_error():
    write_test_file("weights", LFS_POINTER)
    report = netclean.check(write_test_file("model.onnx", build_external_data_model("weights")))
    assert "git lfs pull" in report.findings[0].message


def test_check_json_lfs_pointer_fails_only_with_sibling_params_file():
    for name in ("inference.json", "inference.pdiparams", "tokenizer.json"):
        write_test_file(name, LFS_POINTER)
    assert [(file.path.name, file.status) for file in netclean.check(".").files] == [("inference.json", "failed")]


@pytest.mark.parametrize("output", [None, "out"])
@pytest.mark.parametrize("prune", [False, True])
def test_fix_saved_model_keeps_all_files_except_stale_fingerprint(output, prune):
    graph = build_saved_model("x = Placeholder(1x2)", "y = Relu(x)", "dead = Neg(x)", outputs="y")
    model_path = write_test_file("in/saved_model.pb", compile_text_model(graph))
    for name in ("fingerprint.pb", "keras_metadata.pb", "assets.extra/warmup", "assets/a/b"):
        write_test_file(f"in/{name}", name)
    names = read_directory_tree("in").keys()
    Path("out").mkdir()
    assert netclean.fix(model_path, prune=prune, output=output).changed == prune
    assert names ^ read_directory_tree(output or "in").keys() == ({"fingerprint.pb"} if prune else set())


@pytest.mark.parametrize("as_binary", [False, True])
def test_prune_keeps_values_named_in_unknown_field(as_binary):
    text = build_onnx_model("y = Relu(x)", "tapped = Neg(x)", inputs="x", outputs="y", weights="w:2 unused:2")
    unknown_field = b"\xc2\xa9\x07" + binary.encode_delimited(b"\x0a\x06tapped\x12\x01w")
    model_path = write_test_file(
        "model.onnx",
        compile_text_model(text) + unknown_field if as_binary else text + 'future { a: "tapped" b: ["w"] }',
    )
    assert [finding.value for finding in netclean.fix(model_path, prune=True).findings] == ["unused"]


def test_fix_deletes_backup_of_completed_transaction():
    model_path = Fixture("paddle/clean").write_model_files(as_binary=True)
    original_contents = read_directory_tree()
    os.link("m.pdiparams", "m.pdiparams.m.pdmodel.netclean-old")
    assert netclean.fix(model_path).ok
    assert read_directory_tree() == original_contents
