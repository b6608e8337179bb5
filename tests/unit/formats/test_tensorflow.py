"""TensorFlow SavedModel directories and checkpoints."""

import random
from pathlib import Path
from unittest.mock import ANY

import pytest

import netclean
from netclean.formats.tensorflow import sstable
from netclean.formats.tensorflow.sstable import compute_checksum
from tests.support.builders import LFS_POINTER
from tests.support.builders.tensorflow import build_saved_model, build_tf_graph, encode_checkpoint
from tests.support.helpers import (
    compile_text_model,
    create_symlink,
    list_reported_rules,
    read_directory_tree,
    run_cli,
    write_test_file,
)
from tests.support.saved_models import INDEX, SHARD, write_saved_model


def test_checksum_is_masked_crc32c():
    rotated = (compute_checksum(b"123456789") - 0xA282EAD8) % 2**32
    assert (rotated << 15 | rotated >> 17) % 2**32 == 0xE3069283


def test_check_flipped_bit_in_large_variable_fails_only_with_read_weights():
    for name, data in zip((INDEX, SHARD), encode_checkpoint(w="40x50"), strict=True):
        write_test_file(name, data)
    assert netclean.check(INDEX, read_weights=True).findings == []
    write_test_file(SHARD, data[:-4] + bytes([data[-4] ^ 1]) + data[-3:])
    assert netclean.check(INDEX).findings == []
    [finding] = netclean.check(INDEX, read_weights=True).findings
    assert (finding.rule, finding.severity, finding.value) == ("weight-values", "error", "w")


def test_check_saved_model_directory_is_one_model():
    directory = write_saved_model()
    write_test_file("m/fingerprint.pb", "\x08\x01")
    write_test_file("m/assets/labels.pbtxt", "item {")
    report = netclean.check(".")
    assert [(file.path, file.findings) for file in report.files] == [(directory / "saved_model.pb", ())]
    assert netclean.compat(directory).path == directory / "saved_model.pb"
    assert [file.path for file in netclean.check(directory / SHARD, with_owners=True).files] == [report.files[0].path]


@pytest.mark.parametrize(
    ("file_name", "corrupt_data", "expected_rule", "expected_message"),
    [
        (INDEX, None, "missing-weight", "does not exist"),
        (SHARD, None, "missing-weight", "does not exist"),
        (INDEX, lambda data: LFS_POINTER, "missing-weight", "git lfs pull"),
        (SHARD, lambda data: LFS_POINTER, "missing-weight", "git lfs pull"),
        (INDEX, lambda data: data[:-1], "weight-mismatch", "may be truncated"),
        (INDEX, lambda data: b"", "weight-mismatch", "may be truncated"),
        (INDEX, lambda data: data.replace(b"w", b"v", 1), "weight-mismatch", "checksum mismatch"),
        (SHARD, lambda data: data[:-1], "weight-mismatch", "the file size is 23"),
        (SHARD, lambda data: data[::-1], "weight-mismatch", "from another checkpoint"),
    ],
)
def test_check_corrupt_checkpoint_file_reports_one_error(file_name, corrupt_data, expected_rule, expected_message):
    path = write_saved_model() / file_name
    if corrupt_data:
        write_test_file(path, corrupt_data(path.read_bytes()))
    else:
        path.unlink()
    [finding] = netclean.check("m").findings
    assert (finding.rule, finding.severity) == (expected_rule, "error")
    assert expected_message in finding.message


@pytest.mark.parametrize(
    ("stored_shapes", "expected_message"),
    [({"w": "3x2"}, "declared as float32[2, 3], but stored as float32[3, 2]"), ({"v": "2x3"}, 'restores "w", which')],
)
def test_check_checkpoint_of_other_model_reports_mismatch(stored_shapes, expected_message):
    [finding] = netclean.check(write_saved_model(stored_shapes=stored_shapes)).findings
    assert expected_message in finding.message


def test_check_saved_model_with_outside_link_or_standalone_name_notes_unchecked_variables():
    write_saved_model()
    Path("m/variables").rename("elsewhere")
    create_symlink("m/variables", "../elsewhere")
    write_test_file("elsewhere/variables.index", "junk")
    standalone_path = write_test_file("standalone.pb", Path("m/saved_model.pb").read_bytes())
    for path in ("m", standalone_path):
        [file] = netclean.check(path).files
        assert not file.findings
        assert "not checked" in file.notes[0]


def test_fix_output_of_saved_model_is_directory():
    write_saved_model(extra_ops=["unused = Neg(x)"])
    assert not netclean.fix("m", output="copy", prune=True, dry_run=True).changed
    assert not Path("copy").exists()
    assert netclean.fix("m", output="copy", prune=True).changed
    assert read_directory_tree("copy").keys() == read_directory_tree("m").keys()
    assert [change.subject for change in netclean.diff("m", "copy")] == ["op"]
    assert "directory no does not exist" in netclean.fix("m", output="no/copy").files[0].reason


def test_show_and_diff_report_signatures_and_variables():
    summary = netclean.show(write_saved_model())
    assert [[port.name for port in ports] for ports in summary.signatures["serving_default"]] == [["x"], ["out0"]]
    assert summary.variables == [("w", "float32", (2, 3), 24)]
    assert "signature serving_default" in run_cli("show", "m").out
    changes = netclean.diff("m", write_saved_model("other", {"w": "2x3", "step": "1"}, input_key="image"))
    assert [(change.name, change.breaking) for change in changes] == [("serving_default/x", True), ("step", False)]
    assert changes[0].detail == 'renamed to "serving_default/image"'


def test_checkpoint_without_graph_is_checked_shown_and_copied():
    index_data, shard_data = encode_checkpoint(a="2", b="3x3")
    write_test_file("model.ckpt-7.index", index_data)
    write_test_file("model.ckpt-7.data-00000-of-00001", shard_data)
    write_test_file("vectors.index", "of another tool")
    assert [(file.path.name, file.findings) for file in netclean.check(".").files] == [("model.ckpt-7.index", ())]
    assert "2 variables, 44 B" in run_cli("show", "model.ckpt-7.index").out
    netclean.fix("model.ckpt-7.index", output="copy.index")
    assert netclean.diff("model.ckpt-7.index", "copy.index") == []
    write_test_file("copy.data-00000-of-00001", shard_data[:20])
    report = netclean.check("copy.data-00000-of-00001", with_owners=True, skip_unknown=True)
    assert list_reported_rules(report) == ["weight-mismatch"]
    write_test_file("copy.index", index_data[:-9])
    assert netclean.check("copy.index").files[0].reason.startswith("parse error")


def test_fix_output_with_shard_behind_outside_link_is_rejected():
    index_data, shard_data = encode_checkpoint(a="2")
    create_symlink("in/m.data-00000-of-00001", write_test_file("outside", shard_data).resolve())
    [file] = netclean.fix(write_test_file("in/m.index", index_data), output="copy.index").files
    assert "outside the model's directory" in file.reason
    assert not Path("copy.index").exists()


def test_check_randomly_corrupted_index_does_not_crash(monkeypatch):
    index_data = (write_saved_model() / INDEX).read_bytes()
    monkeypatch.setattr(
        sstable, "compute_checksum", lambda data: ANY
    )  # otherwise the checksum rejects every corruption
    rng = random.Random(0)
    for _ in range(300):
        corrupt_index = bytearray(index_data)
        corrupt_index[rng.randrange(len(index_data))] = rng.randrange(256)
        write_test_file(f"m/{INDEX}", bytes(corrupt_index))
        assert netclean.check("m").files[0].status == "checked"


@pytest.mark.parametrize(("name", "is_text"), [("a.pb", True), ("a.pbtxt", False)])
def test_check_suffix_of_other_syntax_reports_wrong_suffix(name, is_text):
    graph = build_tf_graph("x = Placeholder(1)")
    [finding] = netclean.check(write_test_file(name, graph if is_text else compile_text_model(graph))).findings
    assert (finding.rule, finding.severity) == ("wrong-suffix", "warning")
    report = netclean.check(write_test_file("saved_model.pb", build_saved_model("x = Placeholder(1)", outputs="x")))
    assert not report.ok
