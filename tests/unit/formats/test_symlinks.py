"""Which symlinks netclean follows from a model to its companions."""

import hashlib
import os
from pathlib import Path

import pytest

import netclean
from tests.support.builders.safetensors import INDEX_NAME, SHARD_NAMES, ShardedModel
from tests.support.helpers import (
    build_param_record,
    create_symlink,
    list_reported_rules,
    read_directory_tree,
    write_test_file,
)
from tests.unit.helpers import build_external_data_model

ONNX_MODEL = build_external_data_model("w.bin")
SNAPSHOT = Path("hub/models--org--name/snapshots/revision")
SECRET = b'{"token": "SECRET"}'
PREDICT_NET = 'op { type: "Add" input: "x" input: "w" output: "y" } external_input: ["x", "w"] external_output: "y"'
INIT_NET = 'name: "SECRET" op { type: "ConstantFill" output: "w" arg { name: "shape" ints: 2 } }'
PADDLE_PROGRAM = """blocks { idx: 0 parent_idx: -1 vars {
  name: "w" persistable: true type { type: LOD_TENSOR lod_tensor { tensor { data_type: FP32 dims: 2 } } }
} }"""


def link_relative(path, target):
    """Create a symlink at `path` with a relative path to `target`."""
    create_symlink(path, os.path.relpath(target, Path(path).parent))


def add_cached_file(name, data, is_shared):
    """Add the file `name` to SNAPSHOT as a link to a blob, as the Hugging Face cache does.

    If `is_shared`, the repository's blob is itself a link into the cache-wide blob directory.
    """
    digest = hashlib.sha256(data).hexdigest()
    blob = SNAPSHOT.parent.parent / "blobs" / digest
    if is_shared:
        write_test_file("hub/blobs/.huggingface-shared-blobs", "1\n")
        link_relative(blob, write_test_file(f"hub/blobs/{digest[:2]}/{digest}", data))
    else:
        write_test_file(blob, data)
    link_relative(SNAPSHOT / name, blob)


def add_cached_onnx_model(is_shared):
    """Add an ONNX model and its external data file to SNAPSHOT, as links to cache-wide blobs if `is_shared`."""
    add_cached_file("onnx/model.onnx", ONNX_MODEL, is_shared)
    add_cached_file("onnx/w.bin", bytes(8), is_shared)


def replace_with_link(path, target):
    """Move the file at `path` to `target`, and leave a symlink to it at `path`."""
    write_test_file(target, Path(path).read_bytes())
    Path(path).unlink()
    link_relative(path, target)


def assert_secret_not_copied(model_path):
    """Assert that no file in a `fix --output` copy of the model contains the text SECRET."""
    Path("copy").mkdir()
    netclean.fix(model_path, output="copy")
    assert not any(b"SECRET" in data for data in read_directory_tree("copy").values())


@pytest.mark.parametrize("is_shared", [False, True])
def test_check_hub_cache_reads_each_model_once_with_its_companions(is_shared):
    add_cached_onnx_model(is_shared)
    for name, data in read_directory_tree(ShardedModel.create_llama().path).items():
        add_cached_file(name, data, is_shared)
    report = netclean.check("hub", strict=True)
    assert report.ok
    assert [(len(file.companions), file.notes) for file in report.files] == [(4, ()), (1, ())]


@pytest.mark.parametrize(
    ("is_shared", "release", "expected"),
    [
        (False, "1.28", []),
        (True, "1.23", []),
        (True, "1.28", ["error"]),
        (True, "1.30", ["warning"]),
        (True, "1.32", []),
    ],
)
def test_check_data_in_hub_cache_blob_has_severity_of_onnxruntime_release(is_shared, release, expected):
    add_cached_onnx_model(is_shared)
    report = netclean.check("hub", target=f"onnxruntime=={release}")
    assert [finding.severity for finding in report.findings] == expected


@pytest.mark.parametrize("target", ["private/key", "hub/models--org--other/blobs/1", "hub/blobs/ab/abc", "hub/token"])
def test_check_snapshot_link_to_other_file_is_not_followed(target):
    add_cached_file("model.onnx", ONNX_MODEL, is_shared=False)
    link_relative(SNAPSHOT / "w.bin", write_test_file(target, bytes(8)))
    assert list_reported_rules(netclean.check(SNAPSHOT)) == ["missing-weight"]


def test_check_blobs_directory_that_is_a_symlink_is_not_followed():
    write_test_file("private/key", bytes(8))
    link_relative(SNAPSHOT.parent.parent / "blobs", "private")
    link_relative(SNAPSHOT / "model.onnx", write_test_file(SNAPSHOT / "real", ONNX_MODEL))
    create_symlink(SNAPSHOT / "w.bin", "../../blobs/key")
    assert list_reported_rules(netclean.check(SNAPSHOT / "model.onnx")) == ["missing-weight"]


def test_check_linked_onnx_model_with_data_in_target_directory_notes_unchecked_data():
    link_relative("m/model.onnx", write_test_file("store/1", ONNX_MODEL))
    link_relative("m/w.bin", write_test_file("store/2", SECRET))
    [file] = netclean.check("m").files
    assert (file.findings, file.companions) == ((), ())
    assert "w.bin resolves through a symlink" in file.notes[0]
    assert_secret_not_copied("m/model.onnx")


def test_check_linked_onnx_model_with_data_elsewhere_reports_missing_weight():
    link_relative("m/model.onnx", write_test_file("store/a/1", ONNX_MODEL))
    link_relative("m/w.bin", write_test_file("store/b/2", bytes(8)))
    assert list_reported_rules(netclean.check("m")) == ["missing-weight"]


@pytest.mark.parametrize("name", ["config.json", "vocab.txt", SHARD_NAMES[1], INDEX_NAME])
def test_fix_output_of_linked_safetensors_model_copies_no_outside_file(name):
    directory = ShardedModel.create_llama().path
    replace_with_link(directory / INDEX_NAME, directory / "index")
    (directory / name).unlink(missing_ok=True)
    link_relative(directory / name, write_test_file("private/key", SECRET))
    assert_secret_not_copied(directory / INDEX_NAME)


@pytest.mark.parametrize(
    ("model_name", "model_text", "name", "data"),
    [
        ("predict_net.pbtxt", PREDICT_NET, "init_net.pbtxt", INIT_NET),
        ("m.pbtxt", PADDLE_PROGRAM, "m.pdiparams", build_param_record([2]) + SECRET),
        ("m.pbtxt", PADDLE_PROGRAM, "w", build_param_record([2]) + SECRET),
    ],
    ids=["init net", "combined params", "separate params"],
)
def test_weights_behind_outside_link_are_neither_read_nor_copied(model_name, model_text, name, data):
    model_path = write_test_file(f"m/{model_name}", model_text)
    link_relative(f"m/{name}", write_test_file("private/key", data))
    [file] = netclean.check(model_path).files
    assert file.companions == ()
    assert any(f"{name} resolves through a symlink" in note for note in file.notes)
    assert_secret_not_copied(model_path)


def test_weights_option_follows_outside_link():
    link_relative("m/init_net.pbtxt", write_test_file("elsewhere/init", INIT_NET))
    [file] = netclean.check(write_test_file("m/predict_net.pbtxt", PREDICT_NET), weights="m/init_net.pbtxt").files
    assert file.companions == (Path("m/init_net.pbtxt"),)


@pytest.mark.parametrize("target", ["absent", "../absent"])
@pytest.mark.parametrize("name", [*SHARD_NAMES, INDEX_NAME, "config.json"])
def test_check_dangling_companion_link_fails(name, target):
    directory = ShardedModel.create_llama().path
    (directory / name).unlink()
    create_symlink(directory / name, target)
    assert not netclean.check(".").ok
