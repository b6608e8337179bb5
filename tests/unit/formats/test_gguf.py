"""GGUF files: corruption findings, known layouts, shards, read volume, and the `show` and `diff` output."""

import pytest

import netclean
from netclean.loader import load
from netclean.options import Options
from tests.support.builders import LFS_POINTER
from tests.support.builders.gguf import (
    CORRUPTIONS,
    FFN_UP_WEIGHT,
    PART_NAMES,
    RUNNABLE_VARIANTS,
    GgufTensor,
    GgufTestModel,
    build_random_tensor,
    encode_gguf,
    write_gguf_files,
)
from tests.support.builders.safetensors import HTML_PAGE
from tests.support.gguf_layouts import LAYOUTS
from tests.support.helpers import assert_report_matches, create_symlink, read_directory_tree, run_cli, write_test_file
from tests.unit.helpers import RecordingStore

CASES = CORRUPTIONS | RUNNABLE_VARIANTS


@pytest.mark.parametrize("name", CASES)
def test_fix_corrupt_or_runnable_variant_reports_expected_result_and_writes_nothing(name):
    build_files, expected = CASES[name]
    path = write_gguf_files(build_files(), "model")
    original_files = read_directory_tree()
    assert_report_matches(netclean.fix(path, prune=True, unsafe_fixes=True), expected)
    assert read_directory_tree() == original_files


@pytest.mark.parametrize(("architecture", "mode"), LAYOUTS)
def test_check_known_layout_is_clean(architecture, mode):
    assert_report_matches(
        netclean.check(write_test_file("m.gguf", GgufTestModel(architecture, mode).encode_file())), ""
    )


@pytest.mark.parametrize(
    ("data", "expected_reason"),
    [(HTML_PAGE, "HTML"), (LFS_POINTER, "LFS"), (bytes(99), "zero bytes"), (b"tjgg\3\0", "GGML")],
)
def test_check_non_gguf_content_names_file_type(data, expected_reason):
    assert expected_reason in netclean.check(write_test_file("m.gguf", data)).files[0].reason


def test_check_unknown_architecture_detects_inconsistent_tensors():
    model = GgufTestModel(block_count=4)
    model.keys = {key.replace("llama.", "orion."): value for key, value in model.keys.items()}
    model.keys["general.architecture"] = ("string", "orion")
    assert_report_matches(netclean.check(write_test_file("m.gguf", model.encode_file())), "")
    del model.tensors[FFN_UP_WEIGHT]
    assert_report_matches(
        netclean.check(write_test_file("m.gguf", model.encode_file())),
        f'warning missing-weight missing "{FFN_UP_WEIGHT}"',
    )
    model.tensors |= {FFN_UP_WEIGHT: build_random_tensor((64, 96)), "token_embd.weight": build_random_tensor((64, 290))}
    assert_report_matches(
        netclean.check(write_test_file("m.gguf", model.encode_file())), "error weight-mismatch has tokens=288"
    )


@pytest.mark.parametrize(
    ("metadata", "name"),
    [
        ({"general.architecture": "llama", "general.type": "adapter"}, "blk.0.attn_q.weight.lora_a"),
        ({"general.architecture": "clip"}, "v.blk.0.attn_q.weight"),
        ({"general.type": "imatrix"}, "blk.0.attn_q.weight.in_sum2"),
        ({}, "model.diffusion_model.input_blocks.1.1.transformer_blocks.0.attn1.to_out.0.weight"),
    ],
)
def test_check_non_language_model_is_clean(metadata, name):
    data = encode_gguf(
        [(key, ("string", value)) for key, value in metadata.items()], [(name, build_random_tensor((4, 2)))]
    )
    assert_report_matches(netclean.check(write_test_file("m.gguf", data)), "")


def test_check_big_endian_file_reports_not_portable():
    assert_report_matches(
        netclean.check(write_test_file("m.gguf", GgufTestModel().encode_file(order=">"))),
        "warning not-portable big-endian",
    )


def test_shards_are_one_model_for_check_diff_and_fix():
    first_shard = write_gguf_files(GgufTestModel().encode_parts(), "split")
    for paths in (["."], [first_shard.with_name(name) for name in reversed(PART_NAMES)]):
        assert [file.path for file in netclean.check(*paths).files] == [first_shard]
    changes = netclean.diff("split", write_test_file("m.gguf", GgufTestModel().encode_file()))
    assert not [change for change in changes if change.subject != "fact"]
    netclean.fix("split", output="copy")
    assert read_directory_tree("copy") == read_directory_tree("split")


def test_fix_output_with_shard_behind_outside_link_is_rejected():
    shard_path = write_gguf_files(GgufTestModel().encode_parts(), "split").with_name(PART_NAMES[1])
    create_symlink(shard_path, shard_path.rename("outside").resolve())
    assert "outside the model's directory" in netclean.fix("split", output="copy").files[0].reason
    assert not read_directory_tree("copy")


def test_load_large_vocabulary_uses_few_reads_and_skips_tensors():
    gguf_model = GgufTestModel(token_count=30_000)
    path = write_test_file("m.gguf", gguf_model.encode_file())
    store = RecordingStore()
    model = load.load_model(path, Options(), store)
    assert len(store.end_offsets) <= 5
    assert max(store.end_offsets) < path.stat().st_size / 8
    actual = {weight.name: bytes(weight.read_data()) for weight in model.graphs[0].weights}
    assert actual == {name: tensor.data for name, tensor in gguf_model.tensors.items()}


def test_show_and_diff_report_metadata_and_tensors():
    model = GgufTestModel()
    old_path = write_test_file("old.gguf", model.encode_file())
    model.tensors[FFN_UP_WEIGHT] = GgufTensor((64, 96), bytes(18 * 192), 2)
    model.keys["tokenizer.ggml.tokens"][1][-1] = "other"
    new_path = write_test_file("new.gguf", model.encode_file())
    summary_text = " ".join(run_cli("show", new_path).out.split())
    assert (
        "architecture llama context length 256 tokens 288 version 3 parameters 80,192 types float32 92%, q4_0 8%"
        in summary_text
    )
    assert netclean.show(old_path).weight_bytes - netclean.show(new_path).weight_bytes == 64 * 96 * 4 - 18 * 192
    assert [change.name for change in netclean.diff(old_path, new_path)] == [FFN_UP_WEIGHT, "tokenizer.ggml.tokens"]


@pytest.mark.parametrize(("fill_byte", "expected_message"), [(b"\xff", "NaN"), (b"\0", "zero")])
def test_check_reports_invalid_values_only_with_read_weights(fill_byte, expected_message):
    data = GgufTestModel().encode_file()
    path = write_test_file("m.gguf", data[:-50_000] + fill_byte * 50_000)
    assert_report_matches(netclean.check(path), "")
    assert expected_message in netclean.check(path, read_weights=True).findings[0].message
