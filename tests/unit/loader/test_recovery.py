"""After SIGKILL at any step of a write, the next run completes the work and leaves no temporary file."""

import errno
import os
import shutil
import signal
import sys
import threading
from itertools import count
from pathlib import Path

import pytest

import netclean
from netclean.storage.journal import get_journal_path, open_journal
from tests.support.builders.safetensors import INDEX_NAME, SHARD_NAMES, ShardedModel, build_random_tensor
from tests.support.builders.tensorflow import build_saved_model
from tests.support.fault_injection import inject_failure
from tests.support.helpers import Fixture, compile_text_model, read_directory_tree, write_test_file
from tests.unit.helpers import write_external_data_model

requires_fork = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork")
pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")


def create_single_file():
    """Write a fixable single-file Caffe2 net, and return its path and the options for `netclean.fix`."""
    return Fixture("caffe2/all-four").write_model_files("work", as_binary=True), {}


def create_program_with_params():
    """Write a prunable Paddle program and its params file, and return its path and the options for `netclean.fix`."""
    return Fixture("paddle/prune").write_model_files("work", as_binary=True), {"prune": True}


def create_program_with_distant_params():
    """Write a Paddle program with its params file in another directory, and return its path and the fix options."""
    model_path = Fixture("paddle/prune").write_model_files("work/program", as_binary=True)
    Path("work/weights").mkdir()
    return model_path, {"prune": True, "weights": model_path.with_suffix(".pdiparams").rename("work/weights/w")}


def create_shards():
    """Write safetensors shards, and return their directory and the fix options.

    The tensor names have a wrapper prefix, so that a fix rewrites every file.
    """
    model = ShardedModel("work")
    model.path.mkdir()
    model.save_tensors({f"_orig_mod.{name}": build_random_tensor(name, 2) for name in "abc"})
    return model.path, {"unsafe_fixes": True}


def create_shards_without_index():
    """Write the shards of `create_shards` without an index, and return their directory and the fix options."""
    create_shards()
    Path("work", INDEX_NAME).unlink()
    return Path("work"), {"unsafe_fixes": True}


def create_named_shard():
    """Write the files of `create_shards`, and return one shard's path and the fix options."""
    create_shards()
    return Path("work", SHARD_NAMES[1]), {"unsafe_fixes": True}


def create_missing_index():
    """Write valid shards for which a fix only creates the index, and return their directory and the fix options."""
    ShardedModel.create_llama("work").delete_files(INDEX_NAME)
    return Path("work"), {}


def create_saved_model():
    """Write a SavedModel with a dead op and a fingerprint, and return its directory and the fix options."""
    graph = build_saved_model("x = Placeholder(1x2)", "y = Relu(x)", "unused = Neg(x)", outputs="y")
    write_test_file("work/saved_model.pb", compile_text_model(graph))
    write_test_file("work/fingerprint.pb", "fingerprint")
    return Path("work"), {"prune": True}


def create_first_copy():
    """Write a model with external data, and return its path and fix options with a nonexistent output directory."""
    return write_external_data_model("work/in/m.onnx", "data/w", b"new data", outputs="y y"), {"output": "work/out/"}


def create_second_copy():
    """Write a model and an earlier copy, and return the model's path and fix options that overwrite the copy."""
    write_external_data_model("work/out/m.onnx", "data/w", b"old data")
    return create_first_copy()


# Each function writes a fixable model under work/, and returns the path and the options to pass to `netclean.fix`.
SCENARIOS = [
    create_single_file,
    create_program_with_params,
    create_program_with_distant_params,
    create_shards,
    create_shards_without_index,
    create_named_shard,
    create_missing_index,
    create_saved_model,
    create_first_copy,
    create_second_copy,
]


def reset_scenario(create_scenario):
    """Delete work/, call `create_scenario`, and return its result."""
    if Path("work").exists():
        shutil.rmtree("work")
    return create_scenario()


def run_until_killed(step, model_path, options):
    """Run `fix` in a child process that gets SIGKILL at system call number `step`. Return whether it was killed."""
    process_id = os.fork()
    if process_id == 0:
        try:
            inject_failure(step, lambda: signal.raise_signal(signal.SIGKILL), setattr)
            netclean.fix(model_path, **options)
        finally:
            os._exit(0)
    return os.WIFSIGNALED(os.waitpid(process_id, 0)[1])


def compute_expected_files(create_scenario):
    """Return the files under work/ after an uninterrupted fix of the scenario."""
    model_path, options = create_scenario()
    assert netclean.fix(model_path, **options).changed
    return read_directory_tree("work")


def reject_link(*arguments, **keywords):
    """Raise the error of `os.link` on a file system without hard links."""
    raise OSError(errno.EPERM, "Operation not permitted")


@requires_fork
@pytest.mark.parametrize(
    ("create_scenario", "has_hard_links"),
    [*((scenario, True) for scenario in SCENARIOS), (create_program_with_params, False)],
)
def test_fix_after_kill_at_any_step_writes_expected_files(create_scenario, has_hard_links, monkeypatch):
    if not has_hard_links:
        monkeypatch.setattr(os, "link", reject_link)
    expected = compute_expected_files(create_scenario)
    for step in count():
        model_path, options = reset_scenario(create_scenario)
        original = read_directory_tree("work")
        if not run_until_killed(step, model_path, options):
            break
        actual = {name: data for name, data in read_directory_tree("work").items() if ".netclean-" not in name}
        assert actual.items() <= original.items() or actual.items() <= expected.items(), step
        assert netclean.fix(model_path, **options).ok, step
        assert read_directory_tree("work") == expected, step
    assert step > 5


def kill_with_missing_file(create_scenario, missing_path):
    """Kill a fix at the first step that leaves `missing_path` absent, and return the model's path and options."""
    for step in count():
        model_path, options = reset_scenario(create_scenario)
        assert run_until_killed(step, model_path, options)
        if not Path(missing_path).exists():
            break
    return model_path, options


@requires_fork
def test_fix_after_kill_during_recovery_writes_expected_files():
    expected = compute_expected_files(create_program_with_params)
    kill_with_missing_file(create_program_with_params, "work/m.pdiparams")
    shutil.copytree("work", "interrupted")
    model_path = Path("work/m.pdmodel")
    options = {"prune": True}
    for step in count():
        shutil.rmtree("work")
        shutil.copytree("interrupted", "work")
        if not run_until_killed(step, model_path, options):
            break
        assert netclean.fix(model_path, **options).ok, step
        assert read_directory_tree("work") == expected, step
    assert step > 10


@requires_fork
def test_check_after_kill_reports_interruption_and_writes_nothing():
    model_path, _ = kill_with_missing_file(create_program_with_params, "work/m.pdiparams")
    expected = read_directory_tree("work")
    assert "interrupted" in netclean.check(model_path).files[0].reason
    assert read_directory_tree("work") == expected


@requires_fork
def test_fix_after_kill_without_weights_option_keeps_backups():
    model_path, _ = kill_with_missing_file(create_program_with_distant_params, "work/weights/w")
    expected = read_directory_tree("work")
    for command in (netclean.check, netclean.fix):
        assert "the same --weights" in command(model_path).files[0].reason
    assert read_directory_tree("work") == expected


def test_fix_with_live_writer_keeps_its_temporary_file():
    model_path, options = create_program_with_params()
    reports = []
    thread = threading.Thread(target=lambda: reports.append(netclean.fix(model_path, **options)))
    with open_journal(model_path) as journal:
        temporary_path = write_test_file(journal.create_temporary_path(model_path), "partial")
        thread.start()
        assert netclean.check(model_path).files[0].status == "checked"
        assert netclean.fix(Fixture("onnx/clean").write_model_files("work")).ok
        assert temporary_path.read_text() == "partial"
        assert not reports
    thread.join()
    assert reports[0].changed
    assert not temporary_path.exists()


def test_fix_with_journal_naming_other_files_deletes_none():
    model_path, _ = create_single_file()
    write_test_file("work/notes.txt", "inside")
    write_test_file("other/.0.netclean-new", "outside")
    expected = read_directory_tree()
    write_test_file(get_journal_path(model_path), b"notes.txt\0../other/.0.netclean-new")
    netclean.fix(model_path)
    assert read_directory_tree().keys() == expected.keys()


def test_fix_restores_shards_that_an_earlier_release_backed_up():
    """Earlier releases wrote no journal, and named the backups after the first shard although they created an index."""
    expected = compute_expected_files(create_shards_without_index)
    directory, options = reset_scenario(create_shards_without_index)
    os.link(directory / SHARD_NAMES[0], directory / f"{SHARD_NAMES[0]}.netclean-old")
    for shard in SHARD_NAMES[1:]:
        os.replace(directory / shard, directory / f"{shard}.{SHARD_NAMES[0]}.netclean-old")
    write_test_file(directory / INDEX_NAME, expected[INDEX_NAME])
    assert "interrupted" in netclean.check(directory).files[0].reason
    assert netclean.fix(directory, **options).ok
    assert read_directory_tree("work") == expected
