"""`-o` writes a complete copy, and neither overwrites nor exposes other data."""

import os
import stat
import sys
from pathlib import Path

import pytest

import netclean
from tests.support.builders.caffe2 import build_fill_op, build_net
from tests.support.builders.fusion_patterns import FUSIBLE_PROGRAMS, write_program
from tests.support.builders.safetensors import (
    INDEX_NAME,
    SHARD_NAMES,
    ShardedModel,
    build_llama_tensors,
    encode_safetensors,
    from_text,
)
from tests.support.builders.tensorflow import build_saved_model
from tests.support.helpers import (
    Fixture,
    compile_text_model,
    create_symlink,
    read_directory_tree,
    run_cli,
    write_test_file,
)
from tests.unit.helpers import write_external_data_model

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
PREDICT_NET = build_net("y = Mul(x, w)", inputs="x w", outputs="y")
SAVED_MODEL = build_saved_model("x = Placeholder(1x2)", "y = Relu(x)", outputs="y")


def write_fusible_model():
    return write_program(FUSIBLE_PROGRAMS["bn"], "in")


def write_paddle_model(directory="in"):
    """Write a valid binary Paddle program and its params file to `directory`, and return the program's path."""
    return Fixture("paddle/clean").write_model_files(directory, as_binary=True)


def get_mode(path):
    """Return the permission bits of `path`."""
    return stat.S_IMODE(os.stat(path).st_mode)


def assert_rejected(model_path, output, message):
    """Assert that fixing `model_path` to `output` fails with `message` in its reason, and changes no file."""
    expected = read_directory_tree()
    [report] = netclean.fix(model_path, output=output).files
    assert report.status == "failed"
    assert message in report.reason
    assert read_directory_tree() == expected


@pytest.mark.parametrize("location", ["b.data", "weights", "data/b.bin", "weights.onnx"])
def test_fix_output_naming_external_data_is_rejected(location):
    write_external_data_model("out/b.onnx", location, b"abcdefgh")
    assert_rejected(write_external_data_model("a.onnx", "a.data"), f"out/{location}", "cannot overwrite")


def test_fix_output_naming_init_net_of_other_model_is_rejected():
    write_test_file("out/predict_net.pb", PREDICT_NET)
    write_test_file("out/init_net.pb", build_net(build_fill_op("w", 2)))
    assert_rejected(write_test_file("other.pb", PREDICT_NET), "out/init_net.pb", "belongs to")


@pytest.mark.parametrize("name", [SHARD_NAMES[1], "config.json"])
def test_fix_output_naming_member_of_sharded_model_is_rejected(name):
    directory = ShardedModel.create_llama().path
    assert_rejected(write_test_file("w.safetensors", from_text("w 2")), directory / name, "belongs to")


def test_fuse_output_naming_params_of_other_model_is_rejected():
    write_paddle_model("out")
    model_path = write_fusible_model()
    expected = read_directory_tree()
    assert run_cli("fuse", model_path, "-o", "out/m.pdiparams").status == 2
    assert read_directory_tree() == expected


@pytest.mark.parametrize("old_content", [b"", b"truncated"])
def test_fix_output_replaces_empty_or_corrupt_copy(old_content):
    write_test_file("copy.onnx", old_content)
    assert netclean.fix(write_external_data_model("a.onnx", "a.data"), output="copy.onnx").ok
    assert Path("copy.onnx").read_bytes() == Path("a.onnx").read_bytes()


def test_fix_output_replaces_data_of_earlier_copy_in_subdirectory():
    write_external_data_model("out/a.onnx", "data/w", b"old data")
    assert netclean.fix(write_external_data_model("in/a.onnx", "data/w"), output="out").ok
    assert read_directory_tree("out") == read_directory_tree("in")


def test_fix_output_through_symlinked_subdirectory_is_rejected():
    Path("elsewhere").mkdir()
    create_symlink("out/data", Path("elsewhere").resolve())
    assert_rejected(write_external_data_model("in/a.onnx", "data/w"), "out", "symlink")


@pytest.mark.parametrize("command", ["fix", "fuse"])
@pytest.mark.parametrize("output", ["out/", "out/."])
def test_output_with_trailing_slash_creates_directory(command, output):
    assert run_cli(command, write_fusible_model(), "-o", output).status == 0
    assert read_directory_tree("out").keys() == {"m.pdmodel", "m.pdiparams"}


def test_fix_api_output_with_trailing_slash_copies_models_into_one_directory():
    for name in "ab":
        assert netclean.fix(write_external_data_model(f"in/{name}.onnx", f"{name}.data"), output="out/").ok
    assert read_directory_tree("out") == read_directory_tree("in")


def test_fix_output_with_trailing_slash_naming_regular_file_is_rejected():
    write_test_file("out", "notes")
    assert_rejected(write_paddle_model(), "out/", "does not exist")


def test_fix_dry_run_with_trailing_slash_creates_nothing():
    assert netclean.fix(write_paddle_model(), output="out/", dry_run=True).ok
    assert not Path("out").exists()


@posix_only
@pytest.mark.parametrize("command", ["fix", "fuse"])
@pytest.mark.parametrize("has_earlier_copy", [False, True])
def test_output_keeps_private_weights_private(command, has_earlier_copy):
    model_path = write_fusible_model()
    model_path.chmod(0o644)
    Path("in/m.pdiparams").chmod(0o600)
    if has_earlier_copy:
        Fixture("paddle/prune").write_model_files("out", as_binary=True).chmod(0o644)
        Path("out/m.pdiparams").chmod(0o644)
    assert run_cli(command, model_path, "-o", "out/").status == 0
    assert (get_mode("out/m.pdmodel"), get_mode("out/m.pdiparams")) == (0o644, 0o600)


@posix_only
def test_fix_output_keeps_private_directories_private():
    model_path = write_external_data_model("in/a.onnx", "data/w")
    Path("in").chmod(0o710)
    Path("in/data").chmod(0o700)
    assert netclean.fix(model_path, output="out/").ok
    assert (get_mode("out") & ~0o710, get_mode("out/data")) == (0, 0o700)


def test_fix_output_copies_tokenizer_files_and_subdirectories():
    directory = ShardedModel.create_llama().path
    for name in ["source.spm", "bpe.codes", "tokenizer.model.v3", "README.md", "1_Pooling/config.json"]:
        write_test_file(directory / name, name)
    write_test_file(directory / "2_Dense/model.safetensors", from_text("linear.weight 2x2"))
    expected = read_directory_tree(directory)
    for name in [".git/config", ".env", "pytorch_model.bin", "pytorch_model.bin.index.json", "checkpoint-5/state"]:
        write_test_file(directory / name, name)
    [report] = netclean.fix(directory, output="copy").files
    assert read_directory_tree("copy") == expected
    assert report.notes == ("the copy omits checkpoint-5, pytorch_model.bin and pytorch_model.bin.index.json",)


def test_fix_output_copies_adapter_configuration():
    write_test_file("in/adapter_model.safetensors", from_text("lora_A.weight 2x2"))
    write_test_file("in/adapter_config.json", "{}")
    assert netclean.fix("in", output="out").ok
    assert read_directory_tree("out") == read_directory_tree("in")


def test_fix_output_of_standalone_file_copies_no_siblings():
    write_test_file("in/notes.txt", "private")
    assert netclean.fix(write_test_file("in/model.safetensors", from_text("w 2")), output="out/").ok
    assert read_directory_tree("out").keys() == {"model.safetensors"}


def test_fix_output_omits_symlinks_to_outside_files():
    directory = ShardedModel.create_llama().path
    expected = read_directory_tree(directory)
    create_symlink(directory / "vocab.txt", write_test_file("private/key", "secret").resolve())
    create_symlink(directory / "extra", Path("private").resolve())
    assert netclean.fix(directory, output="copy").files[0].notes == ("the copy omits extra and vocab.txt",)
    assert read_directory_tree("copy") == expected


def test_fix_output_inside_source_does_not_copy_itself():
    directory = ShardedModel.create_llama().path
    expected = read_directory_tree(directory)
    for _ in range(2):
        assert netclean.fix(directory, output=directory / "fixed").ok
    assert read_directory_tree(directory / "fixed") == expected


def test_fix_output_keeps_readme_of_destination():
    directory = ShardedModel.create_llama().path
    write_test_file(directory / "README.md", "source")
    readme = write_test_file("out/README.md", "destination")
    assert netclean.fix(directory, output="out").ok
    assert readme.read_text() == "destination"


def test_fix_output_shadowed_by_single_safetensors_file_is_rejected():
    write_test_file("out/model.safetensors", from_text("w 2"))
    assert_rejected(ShardedModel.create_llama().path, "out", "loaders would read")


@pytest.mark.parametrize("stale_name", [INDEX_NAME, SHARD_NAMES[0]])
def test_fix_output_shadowed_by_index_or_shard_is_rejected(stale_name):
    write_test_file(f"out/{stale_name}", ShardedModel.create_llama().read_file(stale_name))
    assert_rejected(
        write_test_file("in/model.safetensors", encode_safetensors(build_llama_tensors())), "out", "loaders would read"
    )


def test_fix_output_shadowed_by_init_net_is_rejected():
    write_test_file("out/init_net.pb", build_net(build_fill_op("w", 2)))
    assert_rejected(write_test_file("in/predict_net.pb", PREDICT_NET), "out", "loaders would read")


def test_fix_output_shadowed_by_params_is_rejected():
    model_path = write_paddle_model()
    write_test_file("out/m.pdiparams", Path("in/m.pdiparams").read_bytes())
    Path("in/m.pdiparams").unlink()
    assert_rejected(model_path, "out", "loaders would read")


@pytest.mark.parametrize("command", ["fix", "fuse"])
def test_output_shadowed_by_pir_program_is_rejected(command):
    write_test_file("out/m.json", "{}")
    result = run_cli(command, write_fusible_model(), "-o", "out")
    assert result.status == 2
    assert "loaders would read" in result.out + result.err
    assert read_directory_tree("out").keys() == {"m.json"}


def test_fix_output_shadowed_by_binary_saved_model_is_rejected():
    write_test_file("out/saved_model.pb", compile_text_model(SAVED_MODEL))
    assert_rejected(write_test_file("in/saved_model.pbtxt", SAVED_MODEL).parent, "out", "loaders would read")


def test_fix_output_shadowed_by_init_net_in_other_syntax_is_rejected():
    write_test_file("out/init_net.pbtxt", build_net(build_fill_op("w", 3)))
    write_test_file("out/predict_net.pb", compile_text_model(PREDICT_NET))
    write_test_file("in/init_net.pb", compile_text_model(build_net(build_fill_op("w", 2))))
    assert_rejected(write_test_file("in/predict_net.pb", compile_text_model(PREDICT_NET)), "out", "loaders would read")


def test_fix_output_shadowed_by_fast_tokenizer_is_rejected():
    directory = ShardedModel.create_llama().path
    write_test_file(directory / "tokenizer_config.json", "{}")
    write_test_file("out/tokenizer.json", "{}")
    assert_rejected(directory, "out", "loaders would read")
