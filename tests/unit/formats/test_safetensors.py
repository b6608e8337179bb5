"""Single and sharded safetensors models: findings, index and prefix fixes, copies, and `show` and `diff` output."""

import json
import os
from pathlib import Path

import pytest

import netclean
from netclean.loader import load
from netclean.options import Options
from tests.support.builders.safetensors import (
    DIRECTORY_CORRUPTIONS,
    DOWN_PROJ_WEIGHT,
    FILE_CASES,
    INDEX_NAME,
    SHARD_NAMES,
    ShardedModel,
    TensorData,
    build_llama_tensors,
    build_random_tensor,
    encode_safetensors,
)
from tests.support.helpers import (
    assert_report_matches,
    create_symlink,
    list_reported_rules,
    read_directory_tree,
    run_cli,
    write_test_file,
)
from tests.unit.helpers import RecordingStore

UNKNOWN_ARCHITECTURE = {"architectures": ["NovelForCausalLM"], "model_type": "novel"}


@pytest.mark.parametrize("name", FILE_CASES)
def test_check_single_file_reports_expected_cause(name):
    data, expected_message = FILE_CASES[name]
    report = netclean.check(write_test_file("m.safetensors", data))
    [file] = report.files
    messages = [finding.message for finding in file.findings] if file.status == "checked" else [file.reason]
    assert len(messages) == bool(expected_message), messages
    assert expected_message in "".join(messages), messages
    assert report.ok == (not expected_message)


@pytest.mark.parametrize("name", DIRECTORY_CORRUPTIONS)
def test_corrupted_sharded_model_is_reported_and_fixed_if_fixable(name):
    corrupt_model, expected_finding, fix_applicability = DIRECTORY_CORRUPTIONS[name]
    model = ShardedModel.create_llama()
    corrupt_model(model)
    corrupted_files = read_directory_tree()
    assert_report_matches(netclean.check(model.path), expected_finding)
    assert netclean.fix(model.path, dry_run=True, unsafe_fixes=True).files[0].would_change == bool(fix_applicability)
    assert read_directory_tree() == corrupted_files
    assert netclean.fix(model.path).changed == (fix_applicability == "safe")
    netclean.fix(model.path, unsafe_fixes=True)
    if fix_applicability:
        assert_report_matches(netclean.check(model.path), "")
        changes = netclean.diff(ShardedModel.create_llama("valid").path, model.path)
        assert not [change for change in changes if change.subject != "fact"]
        assert not list(model.path.glob("*netclean*"))
    else:
        assert read_directory_tree() == corrupted_files


@pytest.mark.parametrize(
    "name",
    [
        "tensor missing from shard",
        "tensor missing from shard and index",
        "layer count too high",
        "layer count too low",
        "no head",
        "vocabulary",
    ],
)
def test_check_unknown_architecture_detects_inconsistent_tensors(name):
    model = ShardedModel.create_llama(**UNKNOWN_ARCHITECTURE)
    assert_report_matches(netclean.check(model.path), "")
    DIRECTORY_CORRUPTIONS[name].apply(model)
    assert [finding.severity for finding in netclean.check(model.path).findings] == ["error"]


@pytest.mark.parametrize(
    "corruption_name", ["shard missing", "shard truncated", "duplicate tensor", "tensor missing from shard and index"]
)
def test_fix_with_invalid_shards_builds_no_index(corruption_name):
    model = ShardedModel.create_llama()
    DIRECTORY_CORRUPTIONS[corruption_name].apply(model)
    model.delete_files(INDEX_NAME)
    report = netclean.fix(model.path, unsafe_fixes=True)
    assert not report.changed
    assert len(report.findings) == 2


def test_fix_with_two_shard_sets_builds_no_index():
    model = ShardedModel.create_llama()
    model.save_tensors(build_llama_tensors(), [f"model-0000{index}-of-00002.safetensors" for index in (1, 2)])
    assert_report_matches(netclean.check(model.path), "warning shard-index belongs to another checkpoint")
    model.delete_files(INDEX_NAME)
    assert not netclean.fix(model.path, unsafe_fixes=True).changed


def test_fix_index_entry_of_absent_buffer_requires_unsafe_fixes():
    model = ShardedModel.create_llama(**UNKNOWN_ARCHITECTURE)
    model.edit_json(INDEX_NAME, lambda index: index["weight_map"].update({"model.rotary.inv_freq": SHARD_NAMES[0]}))
    model.edit_json(INDEX_NAME, lambda index: index.pop("metadata"))
    assert not netclean.fix(model.path).changed
    assert netclean.fix(model.path, unsafe_fixes=True).ok


def test_fix_weight_listed_only_in_index_reports_missing_weight():
    model = ShardedModel.create_llama(**UNKNOWN_ARCHITECTURE)
    model.edit_json(INDEX_NAME, lambda index: index["weight_map"].update({"model.gate.weight": SHARD_NAMES[0]}))
    assert_report_matches(netclean.fix(model.path, unsafe_fixes=True), "error missing-weight which no shard contains")


def test_fix_deleted_unlisted_shard_reports_its_name():
    model = ShardedModel.create_llama()
    DIRECTORY_CORRUPTIONS["shard not listed"].apply(model)
    model.delete_files(SHARD_NAMES[1])
    assert_report_matches(
        netclean.fix(model.path, unsafe_fixes=True),
        f'error missing-weight "{SHARD_NAMES[1]}" does not exist and is not listed',
    )


def test_fix_index_preserves_shards_and_other_metadata():
    model = ShardedModel.create_llama()
    original_stats = {shard: os.stat(model.path / shard) for shard in SHARD_NAMES}
    model.delete_files(INDEX_NAME)
    assert netclean.fix(model.path).files[0].written == (model.path / INDEX_NAME,)
    model.edit_json(INDEX_NAME, lambda index: index["metadata"].update(total_size=1, note="kept"))
    assert netclean.fix(model.path).changed
    assert json.loads(model.read_file(INDEX_NAME))["metadata"]["note"] == "kept"
    assert all(
        os.path.samestat(original_stat, os.stat(model.path / shard)) for shard, original_stat in original_stats.items()
    )


def test_fix_wrapper_prefix_preserves_tensor_offsets():
    original_data = encode_safetensors({f"_orig_mod.{name}": tensor for name, tensor in build_llama_tensors().items()})
    path = write_test_file("m.safetensors", original_data)
    assert_report_matches(netclean.check(path), "warning wrapper-prefix _orig_mod.")
    assert netclean.fix(path, unsafe_fixes=True).changed
    data_offset = 8 + int.from_bytes(original_data[:8], "little")
    assert path.read_bytes()[data_offset:] == original_data[data_offset:]
    assert b"_orig_mod" not in path.read_bytes()


@pytest.mark.parametrize("name", ["no index", "compiled", "total size"])
def test_fix_output_of_sharded_model_copies_all_files(name):
    model = ShardedModel.create_llama()
    write_test_file(model.path / "tokenizer.json", "{}")
    DIRECTORY_CORRUPTIONS[name].apply(model)
    original_files = read_directory_tree(model.path)
    assert netclean.fix(model.path, output="copy", unsafe_fixes=True).changed
    assert read_directory_tree(model.path) == original_files
    assert set(read_directory_tree("copy")) == {*SHARD_NAMES, INDEX_NAME, "config.json", "tokenizer.json"}
    assert_report_matches(netclean.check("copy"), "")


def build_quantized_tensors(quantize_weight):
    """Return the Llama tensors, with each projection weight replaced by the tensors that `quantize_weight` returns.

    `quantize_weight` takes the name prefix, the row count and the column count, and returns tensors by name.
    """
    tensors = {}
    for name, tensor in build_llama_tensors().items():
        tensors |= quantize_weight(name.removesuffix("weight"), *tensor.shape) if "_proj" in name else {name: tensor}
    return tensors


QUANTIZERS = {
    "gptq": lambda prefix, row_count, column_count: {
        prefix + "qweight": build_random_tensor("q", column_count // 8, row_count)._replace(dtype="I32"),
        prefix + "scales": build_random_tensor("s", 1, row_count),
    },
    "bitsandbytes": lambda prefix, row_count, column_count: {
        prefix + "weight": build_random_tensor("q", row_count * column_count // 8, 1),
        prefix + "weight.absmax": build_random_tensor("s", 2),
        prefix + "weight.quant_state.bitsandbytes__nf4": TensorData([2], b"{}", "U8"),
    },
    "mlx": lambda prefix, row_count, column_count: {
        prefix + "weight": build_random_tensor("q", row_count, column_count // 8)._replace(dtype="U32"),
        prefix + "scales": build_random_tensor("s", row_count, 1),
    },
    "fp8": lambda prefix, row_count, column_count: {
        prefix + "weight": TensorData([row_count, column_count], b"\1" * row_count * column_count, "F8_E4M3"),
        prefix + "weight_scale": build_random_tensor("s"),
    },
    "novel": lambda prefix, row_count, column_count: {prefix + "bits": build_random_tensor("q", 3)},
}


@pytest.mark.parametrize("method", QUANTIZERS)
def test_check_quantized_model_reports_only_missing_module(method):
    tensors = build_quantized_tensors(QUANTIZERS[method])
    model = ShardedModel.create_llama(tensors=tensors, quantization_config={"quant_method": method})
    assert_report_matches(netclean.check(model.path), "")
    model.save_tensors(
        {
            name: tensor
            for name, tensor in tensors.items()
            if not name.startswith(DOWN_PROJ_WEIGHT.removesuffix("weight"))
        }
    )
    assert_report_matches(netclean.check(model.path), f'error missing-weight missing "{DOWN_PROJ_WEIGHT}", required')


def test_check_tied_headless_adapter_and_diffusers_models_are_clean():
    tensors = build_llama_tensors()
    del tensors["lm_head.weight"]
    ShardedModel.create_llama("tied", tensors, tie_word_embeddings=True)
    ShardedModel.create_llama("headless", {name.removeprefix("model."): tensor for name, tensor in tensors.items()})
    ShardedModel.create_llama("base", architectures=["LlamaModel"])
    lora_tensors = {
        f"base_model.model.model.layers.{index}.self_attn.q_proj.lora_A.weight": build_random_tensor("a", 2, 16)
        for index in (0, 2)
    }
    write_test_file("tied/adapter_model.safetensors", encode_safetensors(lora_tensors))
    unet = ShardedModel.create_llama("pipeline/unet", model_type=None, architectures=None, _class_name="UNet2DModel")
    unet.delete_files(INDEX_NAME, *SHARD_NAMES)
    unet_tensors = {f"down_blocks.{index}.conv.weight": build_random_tensor("c", 2, 2) for index in range(3)}
    unet.save_tensors(
        unet_tensors, [f"diffusion_pytorch_model.fp16-0000{index}-of-00002.safetensors" for index in (1, 2)]
    )
    (unet.path / INDEX_NAME).rename(unet.path / "diffusion_pytorch_model.safetensors.index.fp16.json")
    unet.write_file("diffusion_pytorch_model.safetensors", encode_safetensors(unet_tensors))
    report = netclean.check(".")
    assert [file.status for file in report.files] == ["checked"] * 6
    assert not report.findings


def test_check_any_member_file_checks_whole_model():
    model = ShardedModel.create_llama()
    model.delete_files(INDEX_NAME, *SHARD_NAMES)
    model.save_tensors(build_llama_tensors(), ["first.safetensors", "second.safetensors"])
    model.update_config(vocab_size=41)
    for paths, flags in [
        (["."], {}),
        (sorted(model.path.glob("*.safetensors")), {}),
        (["model/config.json"], {"with_owners": True}),
    ]:
        report = netclean.check(*paths, **flags)
        assert [file.path for file in report.files] == [model.path / INDEX_NAME]
        assert list_reported_rules(report) == ["weight-mismatch"]


def test_check_shard_outside_directory_is_not_opened():
    model = ShardedModel.create_llama()
    (model.path / SHARD_NAMES[1]).rename("outside.safetensors")
    create_symlink(model.path / SHARD_NAMES[1], "../outside.safetensors")
    [file] = netclean.check(model.path).files
    assert not file.findings
    assert "outside the model's directory" in file.notes[0]
    model.edit_json(INDEX_NAME, lambda index: index["weight_map"].update({DOWN_PROJ_WEIGHT: "../outside.safetensors"}))
    assert_report_matches(netclean.check(model.path), "error shard-index inside the model directory")


def test_check_huge_layer_or_shard_count_reports_summary_or_limit():
    model = ShardedModel.create_llama(num_hidden_layers=10**15)
    assert_report_matches(netclean.check(model.path), "error missing-weight 999,999,999,999,996 more modules")
    path = write_test_file("m-00001-of-999999999.safetensors", encode_safetensors({}))
    assert "too many shards" in netclean.check(path).files[0].reason


def test_load_sharded_model_reads_each_file_once():
    store = RecordingStore()
    model = load.load_model(ShardedModel.create_llama().path / INDEX_NAME, Options(), store)
    assert sorted(store.file_names) == sorted([*SHARD_NAMES, INDEX_NAME, "config.json"])
    actual = {weight.name: bytes(weight.read_data()) for weight in model.graphs[0].weights}
    assert actual == {name: tensor.data for name, tensor in build_llama_tensors().items()}


def test_show_and_diff_report_configuration_and_tensors():
    old_model = ShardedModel.create_llama("old")
    summary_text = " ".join(run_cli("show", "old").out.split())
    assert (
        "architecture LlamaForCausalLM context length 64 parameters 7,152 types float32 100% 30 weights, 28.6 KB"
        in summary_text
    )
    ShardedModel.create_llama(
        "new", {**build_llama_tensors(), DOWN_PROJ_WEIGHT: build_random_tensor("new", 16, 24)}, rope_theta=5
    )
    assert [change.name for change in netclean.diff("old", "new")] == [DOWN_PROJ_WEIGHT, "config.json rope_theta"]
    assert any(DOWN_PROJ_WEIGHT in line for line in netclean.listing(old_model.path / SHARD_NAMES[1]))
    assert f"{DOWN_PROJ_WEIGHT} is in {SHARD_NAMES[1]}" in netclean.listing(old_model.path / INDEX_NAME)


def test_diff_changed_format_metadata_is_not_breaking():
    old_path, new_path = (
        write_test_file(f"{name}.safetensors", encode_safetensors({}, {"format": name})) for name in ("pt", "np")
    )
    changes = netclean.diff(old_path, new_path)
    assert [(change.name, change.breaking) for change in changes] == [("metadata format", False)]


def test_check_directory_lists_unsupported_model_files():
    ShardedModel.create_llama()
    for name in ("model/pytorch_model.bin", "model/training_args.bin", "a.tflite", "b.PT", "notes.txt"):
        write_test_file(name, b"\x80\x02")
    assert netclean.check(".").unchecked == (Path("a.tflite"), Path("b.PT"), Path("model/pytorch_model.bin"))
    result = run_cli("check", ".")
    assert result.status == 0
    assert "3 model-like files not checked (.bin, .pt and .tflite)" in result.out
    assert len(json.loads(run_cli("check", ".", "--output-format", "json").out)["unchecked"]) == 3


def test_check_reports_invalid_values_only_with_read_weights():
    model = ShardedModel.create_llama(
        tensors={**build_llama_tensors(), DOWN_PROJ_WEIGHT: TensorData([16, 24], b"\xff" * 16 * 24 * 4)}
    )
    assert_report_matches(netclean.check(model.path), "")
    assert_report_matches(netclean.check(model.path, read_weights=True), f'warning weight-values "{DOWN_PROJ_WEIGHT}"')
