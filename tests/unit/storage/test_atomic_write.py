"""A failure at any step of a write leaves either the complete old model or the complete new one."""

import errno
import os
import stat
import subprocess
import sys
import threading
import time
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

import netclean
from netclean.cleaner import fix_loop
from netclean.storage import os_compat
from netclean.wire import binary
from tests.support.builders.caffe2 import build_net
from tests.support.fault_injection import inject_failure
from tests.support.helpers import (
    ROOT,
    Fixture,
    compile_text_model,
    create_symlink,
    read_directory_tree,
    run_cli,
    write_test_file,
)

INVALID_NET = compile_text_model(build_net("y = Relu(x)", inputs="x x", outputs="y"))
MODELS = ["caffe2/all-four", "caffe2/dead", "paddle/prune"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no owners and modes")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="a read-only file can't be replaced only on Windows")


def write_original_and_fixed_models(name):
    """Return the fixture `name`, and its files' contents before and after an uninterrupted `fix --prune`."""
    fixture = Fixture(name)
    fixture.write_model_files("old", as_binary=True)
    netclean.fix(fixture.write_model_files("new", as_binary=True), prune=True)
    assert read_directory_tree("old") != read_directory_tree("new")
    return fixture, read_directory_tree("old"), read_directory_tree("new")


def read_model_files(directory):
    """Return the contents of the files in `directory`, without netclean's temporary and backup files."""
    return {name: data for name, data in read_directory_tree(directory).items() if ".netclean-" not in name}


@pytest.mark.parametrize("name", MODELS)
@pytest.mark.parametrize(
    "error", [OSError(errno.ENOSPC, "No space left"), PermissionError(13, "Denied"), KeyboardInterrupt()]
)
def test_fix_failure_at_any_step_leaves_old_or_new_model(name, error, monkeypatch):
    def raise_error():
        raise error

    fixture, old_files, new_files = write_original_and_fixed_models(name)
    for step in count():
        model_path = fixture.write_model_files(str(step), as_binary=True)
        with monkeypatch.context() as patcher:
            injected_failures = inject_failure(step, raise_error, patcher.setattr)
            result = run_cli("fix", "--prune", model_path)
        if not injected_failures:
            break
        assert (
            read_model_files(str(step)) in {0: [new_files], 2: [old_files], 130: [old_files, new_files]}[result.status]
        )
        assert result.status != 2 or read_directory_tree(str(step)) == old_files
    assert step > 4


KILL_SCRIPT = """
import os, sys, netclean
from tests.support.fault_injection import inject_failure
inject_failure(int(sys.argv[1]), lambda: os._exit(9), setattr)
netclean.fix(sys.argv[2], prune=True)
"""


@pytest.mark.skipif(sys.platform != "win32", reason="test_recovery.py is faster, where fork exists")
def test_fix_kill_at_any_step_never_mixes_old_and_new_files():
    fixture, old_files, new_files = write_original_and_fixed_models("paddle/prune")
    for step in count():
        model_path = fixture.write_model_files(str(step), as_binary=True)
        child = subprocess.run([sys.executable, "-c", KILL_SCRIPT, str(step), model_path.resolve()], cwd=ROOT)
        if child.returncode == 0:
            break
        assert child.returncode == 9
        actual = read_model_files(str(step))
        assert actual.items() <= old_files.items() or actual.items() <= new_files.items()
        if actual not in (old_files, new_files):
            assert "interrupted" in netclean.check(model_path).files[0].reason
        assert netclean.fix(model_path, prune=True).ok
        assert read_directory_tree(str(step)) == new_files
    assert step > 4


@pytest.mark.parametrize("replacement", [INVALID_NET[:5], INVALID_NET + b"\x3a\x01z"], ids=["shrinks", "grows"])
def test_fix_concurrent_modification_keeps_other_writers_file(replacement, monkeypatch):
    model_path = write_test_file("model.pb", INVALID_NET)
    clean_model = fix_loop.clean_model
    monkeypatch.setattr(
        fix_loop, "clean_model", lambda *arguments: write_test_file(model_path, replacement) and clean_model(*arguments)
    )
    assert "modified by another process" in netclean.fix(model_path).files[0].reason
    assert read_directory_tree() == {"model.pb": replacement}


@pytest.mark.parametrize("name", MODELS)
def test_fix_in_concurrent_processes_writes_same_files_as_single_run(name):
    fixture, _, new_files = write_original_and_fixed_models(name)
    command = [sys.executable, "-m", "netclean", "fix", "--prune", fixture.write_model_files("both", as_binary=True)]
    children = [subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) for _ in range(4)]
    assert [child.communicate()[1] for child in children] == [b""] * 4
    assert read_directory_tree("both") == new_files


def test_fix_failed_verification_keeps_old_file(monkeypatch):
    model_path = write_test_file("model.pb", INVALID_NET)
    monkeypatch.setattr(os, "fsync", lambda descriptor: os.ftruncate(descriptor, 3))
    assert "verification of the written data failed" in netclean.fix(model_path).files[0].reason
    assert read_directory_tree() == {"model.pb": INVALID_NET}


@posix_only
def test_fix_hard_link_keeps_mode_and_other_link():
    cache_path = write_test_file("cache", INVALID_NET)
    cache_path.chmod(0o440)
    os.link(cache_path, "model.pb")
    assert netclean.fix("model.pb").changed
    assert (Path("model.pb").stat().st_mode & 0o777, cache_path.read_bytes()) == (0o440, INVALID_NET)


@posix_only
@pytest.mark.parametrize("function_name", ["fchown", "chmod"])
def test_fix_failed_chown_or_chmod_succeeds(function_name, monkeypatch):
    def reject_call(*arguments, **keywords):
        raise OSError(errno.EINVAL, "Invalid argument")

    model_path = write_test_file("model.pb", INVALID_NET)
    model_path.chmod(0o640)
    monkeypatch.setattr(os, function_name, reject_call)
    assert netclean.fix(model_path).changed
    assert model_path.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("name", MODELS)
def test_fix_read_only_model_passed_by_path_is_rewritten_and_stays_read_only(name):
    fixture, _, new_files = write_original_and_fixed_models(name)
    model_path = fixture.write_model_files("locked", as_binary=True)
    for path in Path("locked").iterdir():
        path.chmod(stat.S_IREAD)
    assert netclean.fix(model_path, prune=True).changed
    assert read_directory_tree("locked") == new_files
    assert not any(path.stat().st_mode & stat.S_IWRITE for path in Path("locked").iterdir())


@windows_only
def test_fix_read_only_hard_link_is_rejected():
    os.link(write_test_file("cache", INVALID_NET), "model.pb")
    Path("cache").chmod(stat.S_IREAD)
    assert "read-only link" in netclean.fix("model.pb").files[0].reason
    assert read_directory_tree() == {"cache": INVALID_NET, "model.pb": INVALID_NET}
    assert not os.access("cache", os.W_OK)


def test_fix_model_open_in_reader_that_closes_succeeds():
    with open(write_test_file("model.pb", INVALID_NET), "rb") as reader:
        threading.Timer(0.1, reader.close).start()
        assert netclean.fix("model.pb").changed


def test_sync_file_on_macos_requests_full_sync(monkeypatch):
    calls = []
    monkeypatch.setattr(os_compat, "sys", SimpleNamespace(platform="darwin"))
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda *call: calls.append(call))
    monkeypatch.setattr(os_compat, "fcntl", fcntl, raising=False)
    os_compat.sync_file(7)
    assert calls == [(7, 51)]


def test_fix_symlink_is_rejected_in_place_and_succeeds_with_output():
    create_symlink("model.pb", write_test_file("cache/blob", INVALID_NET))
    assert netclean.check("model.pb").exit_code == 1
    assert f"is a symlink to {Path('cache/blob')}" in netclean.fix("model.pb").files[0].reason
    assert netclean.fix("model.pb", output="copy.pb").ok
    assert Path("model.pb").read_bytes() == INVALID_NET


@pytest.mark.parametrize("is_kernel_copy_supported", [True, False, None])
def test_fix_large_spans_are_copied_exactly(is_kernel_copy_supported, monkeypatch):
    def reject_call(*arguments):
        raise OSError(errno.EXDEV, "Cross-device link")

    if not is_kernel_copy_supported:
        monkeypatch.setattr(os, "copy_file_range", reject_call, raising=False)
    if is_kernel_copy_supported is None:
        monkeypatch.delattr(os, "copy_file_range")
    unknown_field = b"\xfa\x01" + binary.encode_delimited(bytes(range(251)) * 12_000)
    model_path = write_test_file("model.pb", INVALID_NET + unknown_field + b"\x3a\x01x" + unknown_field)
    assert netclean.fix(model_path).changed
    assert (
        model_path.read_bytes()
        == compile_text_model(build_net("y = Relu(x)", inputs="x", outputs="y")) + unknown_field * 2
    )


def test_fix_output_copies_changed_init_net():
    model_path = Fixture("caffe2/dead").write_model_files()
    original_files = read_directory_tree()
    assert netclean.fix(model_path, prune=True, output="small_predict_net.pbtxt").ok
    assert read_directory_tree().keys() - original_files.keys() == {"small_predict_net.pbtxt", "small_init_net.pbtxt"}
    assert original_files.items() <= read_directory_tree().items()


def test_fix_companion_name_keeps_letter_case():
    model_path = Fixture("paddle/prune").write_model_files(as_binary=True)
    Path("m.pdiparams").rename("aside").rename("m.PDIPARAMS")  # Wine ignores a change of case alone
    assert len(netclean.fix(model_path, prune=True).files[0].written) == 2
    assert read_directory_tree().keys() == {"m.pdmodel", "m.PDIPARAMS"}


def test_fix_output_without_fixes_is_written():
    model_path = Fixture("caffe2/clean").write_model_files()
    netclean.fix(model_path, output="copy")
    assert Path("copy").read_bytes() == model_path.read_bytes()


def simulate_interrupted_commit():
    """Move the program and the params to their backups, as an interrupted commit does; return the program's path."""
    model_path = Fixture("paddle/prune").write_model_files(as_binary=True)
    os.link(model_path, "m.pdmodel.netclean-old")
    os.replace("m.pdiparams", "m.pdiparams.m.pdmodel.netclean-old")
    model_path.unlink()
    return model_path


def test_recovery_after_later_export_keeps_export():
    model_path = simulate_interrupted_commit()
    Fixture("paddle/clean").write_model_files(as_binary=True)
    exported_files = read_model_files(".")
    assert netclean.check(model_path).ok
    assert netclean.fix(model_path).ok
    assert read_directory_tree() == exported_files


def test_recovery_with_replaced_program_and_backed_up_params_restores_old_model():
    model_path = Fixture("paddle/prune").write_model_files(as_binary=True)
    old_files = read_directory_tree()
    os.utime(model_path, (0, 0))
    staged_path = write_test_file("staged", b"new")
    os.link(model_path, "m.pdmodel.netclean-old")
    os.replace("m.pdiparams", "m.pdiparams.m.pdmodel.netclean-old")
    os.replace(staged_path, model_path)
    assert "restored from its backup" in netclean.fix(model_path).files[0].notes[0]
    assert read_directory_tree() == old_files


def test_recovery_with_newer_program_and_no_params_fails():
    model_path = write_test_file(simulate_interrupted_commit(), b"newer")
    os.utime(model_path, (time.time() + 5,) * 2)
    assert "restore or delete" in netclean.fix(model_path).files[0].reason
    assert model_path.read_bytes() == b"newer"


def test_fix_output_over_earlier_copy_replaces_init_net():
    Path("out").mkdir()
    for name in ("caffe2/dead", "caffe2/transposed"):
        model_path = Fixture(name).write_model_files(name)
        netclean.fix(model_path, output="out")
        assert read_directory_tree("out") == read_directory_tree(name)


def test_find_executable_with_relative_path_entry_ignores_working_directory(monkeypatch):
    local_program = Path("git.exe" if sys.platform == "win32" else "git")
    local_program.touch(mode=0o755)
    monkeypatch.setenv("PATH", os.curdir)
    with pytest.raises(FileNotFoundError):
        os_compat.find_executable("git")
    monkeypatch.setenv("PATH", os.getcwd())
    assert local_program.samefile(os_compat.find_executable("git"))
