"""`diff --base` and `check --tracked` in real repositories. tests/integration covers real Git LFS and pre-commit."""

import hashlib
import os
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

import netclean
from netclean.formats import FORMATS
from netclean.loader import load
from netclean.storage.store import LocalStore
from tests.support.builders import safetensors
from tests.support.builders.caffe2 import build_fill_op, build_net
from tests.support.builders.model_variants import FILE_BUILDERS, normalize_whitespace, write_model_variant
from tests.support.builders.onnx import build_onnx_model
from tests.support.helpers import (
    compile_text_model,
    count_executed_lines,
    create_symlink,
    read_directory_tree,
    run_cli,
    write_test_file,
)
from tests.support.saved_models import write_saved_model

FORMATS_WITH_DATA_FILE = sorted(set(FILE_BUILDERS) - {"tensorflow"})
HOOK_ARGUMENTS = ("check", "--tracked", "--with-owners", "--skip-unknown")
pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


def run_git(*arguments):
    subprocess.run(["git", *map(str, arguments)], check=True, capture_output=True)


def commit_all():
    run_git("add", "--all")
    run_git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--message", "Change")


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    """Create a repository in the test's working directory, isolated from the user's git configuration."""
    for name in [name for name in os.environ if name.startswith("GIT_")]:  # set if a git hook runs the tests
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    run_git("init", tmp_path)


def get_statuses(*paths, base="HEAD", **flags):
    """Compare with the revision `base`, and return the status of each reported model by path."""
    return {model.path.as_posix(): model.status for model in netclean.review(*paths, base=base, **flags).models}


@pytest.mark.parametrize("format", FILE_BUILDERS)
def test_diff_base_reads_companions_of_each_revision_and_writes_nothing(format):
    model = write_model_variant(format, "models/a")[0]
    commit_all()
    assert run_cli("diff", "--base", "HEAD") == (0, "No differences.\n", "")
    write_model_variant(format, "models/a", value=0.75)
    original_tree = read_directory_tree()
    for paths in ([], ["models"], [model]):
        assert get_statuses(*paths) == {model.as_posix(): "changed"}
    assert "largest difference 0.25" in run_cli("diff", "--base", "HEAD").out
    assert read_directory_tree() == original_tree


def test_diff_base_reports_added_and_deleted_models_and_skips_other_files(monkeypatch):
    for directory in ("deleted", "retained", "vendored"):
        write_model_variant("caffe2", directory)
    write_test_file("code.py", "1")
    write_test_file("old.json", "{}")
    write_test_file("retained/unchanged.onnx", b"")
    write_test_file("netclean.toml", 'exclude = ["vendored"]')
    write_test_file(".gitignore", "build")
    commit_all()
    shutil.rmtree("deleted")
    Path("old.json").unlink()
    write_test_file("code.py", "2")
    write_test_file("retained/notes.txt", "new")
    for directory in ("untracked", "build", "vendored"):
        write_model_variant("paddle", directory)
    assert get_statuses() == {"deleted/predict_net.pb": "removed", "untracked/m.pdmodel": "added"}
    assert run_cli("diff", "--base", "HEAD", "--breaking", "deleted").status == 1
    assert run_cli("diff", "--base", "HEAD", "--breaking", "untracked").status == 0
    monkeypatch.chdir("retained")
    assert get_statuses("../deleted/predict_net.pb") == {"../deleted/predict_net.pb": "removed"}
    assert get_statuses(".") == {}


@pytest.mark.parametrize("format", FORMATS_WITH_DATA_FILE)
def test_diff_base_deleted_data_file_is_breaking_change_of_its_model(format):
    model, *_, data_file = write_model_variant(format, ".")
    commit_all()
    data_file.unlink()
    assert get_statuses(data_file) == {model.name: "changed"}
    assert run_cli("diff", "--base", "HEAD", "--breaking").status == 1


def test_diff_base_changed_variables_shard_reports_saved_model_as_changed():
    write_saved_model()
    commit_all()
    [shard] = Path("m/variables").glob("*.data-*")
    write_test_file(shard, bytes(4) + shard.read_bytes()[4:])
    assert get_statuses() == {"m/saved_model.pb": "changed"}


def test_diff_base_large_blob_leaves_no_temporary_file(monkeypatch, tmp_path_factory):
    temporary_directory = tmp_path_factory.mktemp("temporary")
    monkeypatch.setattr("tempfile.tempdir", str(temporary_directory))
    _, data_file = write_model_variant("onnx", ".", rows=600_000)
    commit_all()
    write_test_file(data_file, data_file.read_bytes()[:-4] + bytes(4))
    assert "largest difference 0.5" in run_cli("diff", "--base", "HEAD").out
    assert not read_directory_tree(temporary_directory)


def test_diff_base_does_not_read_unchanged_data_file(monkeypatch):
    model, data_file = write_model_variant("onnx", ".", rows=600_000)
    os.utime(data_file, (0, 0))  # git does not trust an mtime that is as recent as its index
    commit_all()
    write_test_file(model, model.read_bytes().replace(b"Tanh", b"Relu"))
    byte_counts = []
    original_read = LocalStore.read_range

    def record_read(store, path, start_offset, end_offset, version):
        byte_counts.append(end_offset - start_offset)
        return original_read(store, path, start_offset, end_offset, version)

    monkeypatch.setattr(LocalStore, "read_range", record_read)
    assert get_statuses() == {"model.onnx": "changed"}
    assert sum(byte_counts) < 500_000


def test_diff_base_resolves_symlinks_within_each_revision():
    write_model_variant("tensorflow", "v1")
    write_model_variant("tensorflow", "v2", outputs=("y",))
    create_symlink("latest.pb", "v1/frozen.pb")
    create_symlink("loop.pb", "loop.pb")
    commit_all()
    Path("latest.pb").unlink()
    create_symlink("latest.pb", "v2/frozen.pb")
    assert get_statuses() == {"latest.pb": "changed"}


def move_to_lfs(path):
    """Replace the file at `path` by a Git LFS pointer, store its content as an object, and return the object's path."""
    data = path.read_bytes()
    digest = hashlib.sha256(data).hexdigest()
    write_test_file(path, f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize {len(data)}\n")
    return write_test_file(Path(".git/lfs/objects", digest[:2], digest[2:4], digest), data)


def test_diff_base_resolves_lfs_objects_and_reports_missing_object():
    _, data_object = map(move_to_lfs, write_model_variant("onnx", "."))
    move_to_lfs(write_test_file("tokenizer.model", "words")).unlink()
    commit_all()
    Path("tokenizer.model").unlink()
    write_model_variant("onnx", ".", value=0.75)
    assert get_statuses() == {"model.onnx": "changed"}
    data_object.unlink()
    result = run_cli("diff", "--base", "HEAD", "--breaking")
    assert result.status == 2
    assert f"object of weights.bin, {data_object.name[:10]}, is not in this clone; run `git lfs fetch" in result.out


def test_diff_base_detects_changed_lfs_file_without_running_filter():
    write_test_file(".gitattributes", "*.bin filter=lfs")
    _, data_file = write_model_variant("onnx", ".")
    commit_all()
    run_git("config", "filter.lfs.clean", "touch filtered; cat")
    assert get_statuses() == {}
    write_test_file(data_file, bytes(8))
    assert get_statuses() == {"model.onnx": "changed"}
    assert not Path("filtered").exists()
    run_git("update-index", "--skip-worktree", data_file)
    data_file.unlink()
    assert get_statuses() == {}


def test_diff_base_changed_pointer_without_lfs_objects_fails():
    model, data_file = write_model_variant("onnx", ".")
    for path in (model, data_file):
        move_to_lfs(path).unlink()
    commit_all()
    move_to_lfs(write_test_file(data_file, bytes(8))).unlink()
    assert get_statuses() == {"model.onnx": "failed"}


def test_diff_base_corrupt_old_model_is_reported_as_added():
    [model] = write_model_variant("tensorflow", ".")
    write_test_file(model, model.read_bytes()[:-9])
    commit_all()
    write_model_variant("tensorflow", ".")
    assert get_statuses() == {"frozen.pb": "added"}


def test_diff_staged_reads_index_before_and_after_first_commit():
    write_model_variant("paddle", ".")
    run_git("add", ".")
    assert get_statuses(base=None, staged=True) == {"m.pdmodel": "added"}
    commit_all()
    write_model_variant("paddle", ".", outputs=("y",))
    assert run_cli("diff", "--staged", "--breaking").status == 0
    run_git("add", ".")
    write_model_variant("paddle", ".")
    assert "- output q" in normalize_whitespace(run_cli("diff", "--staged", "--breaking").out)


@pytest.mark.parametrize(
    ("arguments", "expected_text"),
    [
        (["--base", "nowhere"], 'no revision "nowhere"'),
        (["--base=--output=x"], "no revision"),
        (["--base", "HEAD", "missing.onnx"], "missing.onnx: no such file"),
        (["--base", "HEAD", ".", ".."], "outside the repository"),
        (["one.onnx"], "requires 2 paths"),
    ],
)
def test_diff_invalid_arguments_report_usage_error(arguments, expected_text):
    result = run_cli("diff", *arguments)
    assert result.status == 2
    assert expected_text in result.err


def test_diff_base_without_repository_or_git_reports_cause(monkeypatch):
    shutil.rmtree(".git")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(Path.cwd().parent))
    assert "not a git repository" in run_cli("diff", "--base", "HEAD").err
    monkeypatch.setenv("PATH", "")
    assert "git is required" in run_cli("diff", "--base", "HEAD").err


def prepare_unreadable_models(count):
    """Commit `count` empty model files, add as many unrelated files, and return their directory as the only path."""
    for index in range(count):
        write_test_file(f"{count}/{index}.onnx", b"")
    commit_all()
    for index in range(count):
        write_test_file(f"{count}/{index}.csv", "new")
    return [str(count)]


def prepare_untracked_models(count):
    """Write `count` untracked models, and return the path of each."""
    data = compile_text_model(build_onnx_model("y = Relu(x)", inputs="x", outputs="y"))
    return [write_test_file(f"{count}/{index}.onnx", data) for index in range(count)]


def prepare_staged_shards(count):
    """Stage `count` models of two shards each, and return their directory as the only path."""
    for index, shard in product(range(count), (1, 2)):
        write_test_file(f"{count}/m{index}-0000{shard}-of-00002.safetensors", safetensors.from_text(f"w{shard} 2"))
    run_git("add", ".")
    return [str(count)]


@pytest.mark.parametrize(
    ("prepare_models", "staged"),
    [(prepare_unreadable_models, False), (prepare_untracked_models, False), (prepare_staged_shards, True)],
)
def test_review_cost_is_linear_in_file_count(prepare_models, staged):
    def measure_cost(model_count):
        paths = prepare_models(model_count)
        return count_executed_lines(lambda: netclean.review(*paths, base="HEAD", staged=staged))

    measure_cost(2)  # imports the modules
    small_cost = measure_cost(10)
    large_cost = measure_cost(100)
    assert large_cost / small_cost <= 12


def run_hook(*paths):
    """Run `check` as the pre-commit hook does, and return the exit code and the missing-weight lines."""
    result = run_cli(*HOOK_ARGUMENTS, "--output-format", "concise", *paths)
    return result.status, [line for line in result.out.splitlines() if "missing-weight" in line]


def test_hook_reads_model_once(monkeypatch):
    model, _ = write_model_variant("onnx", "m")
    run_git("add", "--all")
    file_names = []
    original_read = load.read_model

    def record_read(source):
        file_names.append(source.path.name)
        return original_read(source)

    monkeypatch.setattr(load, "read_model", record_read)
    assert run_hook(model) == (0, [])
    assert file_names == [model.name]


def test_hook_imports_no_other_command_and_only_detection_modules_of_other_formats():
    model, _ = write_model_variant("onnx", "m")
    run_git("add", "--all")
    script = "import sys; from netclean import cli; cli.run_command_line(); print(*sys.modules)"
    command = [sys.executable, "-c", script, *HOOK_ARGUMENTS, model]
    modules = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()
    assert not any(module.startswith("netclean.commands") for module in modules)
    format_modules = {module.removeprefix("netclean.formats.") for module in modules if module.count(".") > 2}
    other_format_modules = {module for module in format_modules if module.partition(".")[0] in set(FORMATS) - {"onnx"}}
    assert other_format_modules == {
        "caffe2.init_nets",
        "gguf.file_names",
        "safetensors.file_names",
        "safetensors.sniffing",
        "tensorflow.file_names",
    }


@pytest.mark.parametrize("format", FORMATS_WITH_DATA_FILE)
def test_hook_with_untracked_data_file_fails(format):
    model, *other_files, data_file = write_model_variant(format, "m")
    run_git("add", model, *other_files)
    run_git("add", "--intent-to-add", data_file)
    exit_code, [line] = run_hook(model)
    assert exit_code == 1
    assert f'"{data_file.name}" is not tracked by git' in line
    run_git("add", data_file)
    assert run_hook(model) == (0, [])


@pytest.mark.parametrize("format", FORMATS_WITH_DATA_FILE)
@pytest.mark.parametrize("rm_option", ["--force", "--cached"])
def test_hook_with_deleted_data_file_fails_unless_model_is_deleted(format, rm_option):
    model, *other_files, data_file = write_model_variant(format, "m")
    commit_all()
    assert run_hook() == (0, [])
    run_git("rm", rm_option, data_file)
    exit_code, [line] = run_hook()
    assert exit_code == 1
    assert data_file.name in line
    run_git("rm", rm_option, model, *other_files)
    assert run_hook() == (0, [])


@pytest.mark.parametrize("format", ["safetensors", "gguf"])
def test_hook_with_shards_without_primary_file_fails(format):
    primary_file, *shards = write_model_variant(format, "m")
    run_git("add", *shards)
    exit_code, [line] = run_hook(*shards)
    assert exit_code == 1
    assert primary_file.name in line
    commit_all()
    for rm_option in ("--cached", "--force"):
        run_git("reset", "--hard")
        run_git("rm", rm_option, primary_file)
        assert run_hook()[0] == 1


def test_diff_base_pairs_single_file_model_with_its_sharded_version():
    index_file, shard = write_model_variant("safetensors", "new")
    write_test_file("m/model.safetensors", shard.read_bytes())
    write_test_file("m/config.json", "{}")
    commit_all()
    run_git("mv", index_file, shard, "m")
    run_git("rm", "m/model.safetensors")
    assert get_statuses("m") == {"m/model.safetensors.index.json": "same"}
    assert run_hook(f"m/{shard.name}") == (0, [])
    commit_all()
    write_test_file("m/config.json", '{"eps": 1}')
    assert "config.json eps none -> 1" in normalize_whitespace(run_cli("diff", "--base", "HEAD").out)


def test_hook_with_git_dir_variable_and_untracked_data_file_fails(monkeypatch):
    model, _ = write_model_variant("onnx", "m")
    run_git("add", model)
    monkeypatch.setenv("GIT_DIR", os.path.abspath(".git"))
    assert run_hook(model)[0] == 1


def test_hook_with_staged_truncated_data_file_fails():
    _, data_file = write_model_variant("onnx", ".")
    commit_all()
    write_test_file(data_file, bytes(4))
    run_git("add", data_file)
    assert run_hook()[0] == 1


def test_hook_with_deleted_unused_data_file_passes():
    model, data_file = write_model_variant("onnx", ".")
    _, init_net_file = write_model_variant("caffe2", ".")
    commit_all()
    run_git("rm", data_file, init_net_file)
    write_test_file(model, compile_text_model(build_onnx_model("y = Relu(x)", inputs="x", outputs="y")))
    write_test_file("init_net.pbtxt", build_net(build_fill_op("w", 1, 2), name="init"))
    run_git("add", ".")
    assert run_hook(model, "init_net.pbtxt") == (0, [])


def test_hook_with_saved_model_requires_only_used_files_to_be_tracked():
    write_saved_model()
    write_test_file("m/variables/.DS_Store", "unrelated")
    run_git("add", "m/saved_model.pb", "m/variables/variables.index")
    _, lines = run_hook("m/saved_model.pb")
    assert "variables.data-00000" in lines[0]
    run_git("add", "m/variables/variables.data-00000-of-00001")
    assert run_hook("m/saved_model.pb") == (0, [])


def test_hook_with_data_file_in_dvc_passes():
    model, _ = write_model_variant("onnx", ".")
    run_git("add", model, write_test_file("weights.bin.dvc", "outs: []"))
    assert run_hook(model) == (0, [])


@pytest.mark.parametrize("format", FILE_BUILDERS)
@pytest.mark.parametrize("index_option", ["--sparse-index", "--no-sparse-index"])
def test_review_in_sparse_checkout_matches_full_checkout(format, index_option):
    for name in ("changed", "deleted", "unchanged", "visible"):
        write_model_variant(format, f"models/{name}")
    commit_all()
    shutil.rmtree("models/deleted")
    for name in ("added", "changed"):
        write_model_variant(format, f"models/{name}", value=0.75)
    commit_all()
    write_model_variant(format, "models/visible", value=0.75)
    expected = [netclean.review(*paths, base="HEAD^") for paths in ([], ["models/changed"])]
    assert [model.status for model in expected[0].models] == ["added", "changed", "removed", "changed"]
    run_git("sparse-checkout", "set", index_option, "models/visible")
    assert os.listdir("models") == ["visible"]
    assert [netclean.review(*paths, base="HEAD^") for paths in ([], ["models/changed"])] == expected


def test_review_with_companion_outside_sparse_checkout_matches_full_checkout():
    model, _ = write_model_variant("onnx", "models")
    commit_all()
    write_model_variant("onnx", "models", value=0.75)
    commit_all()
    expected = netclean.review(base="HEAD^")
    run_git("sparse-checkout", "set", "--no-cone", "*.onnx")
    assert os.listdir("models") == [model.name]
    assert netclean.review(base="HEAD^") == expected


def test_diff_staged_breaking_after_safe_fix_passes():
    model_path = write_test_file("net.pbtxt", build_net("y = Relu(x)", inputs="x", outputs="y y"))
    commit_all()
    assert netclean.fix(model_path).changed
    run_git("add", "--all")
    result = run_cli("diff", "--staged", "--breaking")
    assert (result.status, "(safe fix)" in result.out) == (0, True)
