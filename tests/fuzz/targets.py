"""The fuzz targets and their seed inputs.

A target accepts any bytes, writes to the working directory, and raises only for a bug in netclean.
"""

import contextlib
from functools import partial
from pathlib import Path
from unittest import mock

import netclean
from netclean.commands import listing
from netclean.formats.tensorflow import sstable
from netclean.reporter import ci, json, text
from tests.support.builders import fusion_patterns, gguf, safetensors
from tests.support.builders.caffe2 import build_meta_net, build_net
from tests.support.builders.minidb import encode_blob, encode_minidb
from tests.support.builders.tensorflow import encode_checkpoint
from tests.support.helpers import Fixture, build_param_record, compile_text_model, write_test_file

_VALID_NET = compile_text_model(build_net("y = Warp(x, w)", inputs="x w", outputs="y"))
_CHECKPOINT_INDEX, _CHECKPOINT_SHARD = encode_checkpoint(w="2x3", b="3")
_LLAMA_SHAPES = safetensors.compute_llama_shapes(safetensors.LLAMA_CONFIG | {"num_hidden_layers": 1})
_LLAMA_TENSORS = {name: safetensors.build_random_tensor(name, *shape) for name, shape in _LLAMA_SHAPES.items()}
# Substrings of the failure reasons that mean that netclean rolled back its own fix.
_ROLLBACK_REASONS = ("would have damaged", "would have broken", "did not settle")
_TARGET_OPTIONS = [[], ["paddle==3.0", "onnxruntime==1.16"], ["paddle==2.6", "opset==13"], ["paddle==1.8"]]
_OPS_SEED = """Warp:
  inputs: X G? M*N
  outputs: [Y]
  attributes: {N: int = 1, s: 'string?'}
  weights: G
  effects: no
  shape: {rule: dense, w: $G, axis: .N}
  layout: out, in
"""
_CONFIG_SEED = """select = ["cycle", "unknown-op"]
exclude = ["a/*"]
strict = true
target = "opset==17"
[per-file-ignores]
"**/*.pb" = ["dead-op"]
[per-value-ignores]
"W[a-z]*" = ["unknown-op"]
"""


def _assert_no_internal_error(reason):
    assert "internal error" not in str(reason), reason


@contextlib.contextmanager
def _allow_rejection():
    """Suppress a NetcleanError, unless it reports an internal error."""
    try:
        yield
    except netclean.NetcleanError as error:
        _assert_no_internal_error(error)


def _check_model_file(name, data):
    """Assert that no command crashes on `data`, that `fix` writes only what a dry run predicts, and that it converges.

    The length of `data` selects the options.
    """
    path = write_test_file(name, data)
    options = {
        "prune": True,
        "unsafe_fixes": len(data) % 2 == 0,
        "target": _TARGET_OPTIONS[len(data) // 2 % len(_TARGET_OPTIONS)],
        "isolated": True,
    }
    report = netclean.fix(path, dry_run=True, **options)
    [file] = report.files
    assert path.read_bytes() == data
    _assert_no_internal_error(file.reason)
    if file.reason and not options["unsafe_fixes"]:
        assert not any(reason in file.reason for reason in _ROLLBACK_REASONS), file.reason

    assert list(json.iter_report_chunks(report))
    assert list(text.render_full_report(report))
    assert ci.RENDERERS["junit"](report)
    assert listing.build_listing(path, None)
    if file.status == "checked":
        with _allow_rejection():
            netclean.compat(path)
    if file.would_change or file.status != "checked":
        assert netclean.fix(path, **options).changed == file.would_change == (path.read_bytes() != data)
        assert not netclean.fix(path, **options).changed


def _check_paddle_params(data):
    """Check and fuse a valid program that has `data` as its params file."""
    program_path = Path("params/m.pdmodel")
    if not program_path.exists():
        fusion_patterns.write_program(fusion_patterns.build_conv_norm(), "params")
    write_test_file("params/m.pdiparams", data)
    [file] = netclean.check(program_path, isolated=True).files
    _assert_no_internal_error(file.reason)
    if file.exit_code == 0:
        with _allow_rejection():
            netclean.fuse(program_path, "params/fused.pdmodel")


def _check_checkpoint_index(data):
    """Run `_check_model_file` with `data` as the index of a valid checkpoint shard, ignoring checksums."""
    write_test_file("checkpoint/m.data-00000-of-00001", _CHECKPOINT_SHARD)
    # Accept any checksum: otherwise, every mutated input is rejected before it is parsed.
    with mock.patch.object(sstable, "compute_checksum", lambda data: mock.ANY):
        _check_model_file("checkpoint/m.index", data)


def _check_shard_index(data):
    """Check valid safetensors shards, with the first line of `data` as config.json and the remainder as the index."""
    model = safetensors.ShardedModel("shards")
    if not model.path.exists():
        safetensors.ShardedModel.create_llama("shards", _LLAMA_TENSORS)
    config, _, index = data.partition(b"\n")
    model.write_file("config.json", config)
    _check_model_file(model.path / safetensors.INDEX_NAME, index)


def _check_option_file(name, option, data):
    """Write `data` to the file `name`, and check a valid net with that file as the API keyword `option`."""
    with _allow_rejection():
        report = netclean.check(write_test_file("valid.pb", _VALID_NET), **{option: write_test_file(name, data)})
        assert report.files[0].status == "checked"


def _build_fixture_seeds(*suffixes, as_binary=False):
    """Return the content of each fixture's model that has one of `suffixes`."""
    paths = [fixture.write_model_files(f"seeds/{fixture.name}", as_binary) for fixture in Fixture.load_all()]
    return [path.read_bytes() for path in paths if path.suffix in suffixes]


def _build_minidb_seeds():
    meta_net = build_meta_net("y = FC(data, w, b)", outputs="y y")
    return [encode_minidb(meta_net, encode_blob("w", [2, 2]) + encode_blob("b", [2]))]


def _build_params_seeds():
    return [b"".join(map(build_param_record, [[4], [4, 4, 3, 3], [4], [4], [4]]))]


def _build_safetensors_seeds():
    wrapped_tensors = {f"_orig_mod.h.{index}.weight": safetensors.build_random_tensor("w", 2) for index in range(3)}
    small_files = [data for data, _ in safetensors.FILE_CASES.values() if 0 < len(data) < 1000]
    return [safetensors.encode_safetensors(wrapped_tensors), *small_files]


def _build_shard_index_seeds():
    model = safetensors.ShardedModel.create_llama("seeds/shards", _LLAMA_TENSORS, num_hidden_layers=1)
    configs = [
        model.read_file("config.json"),
        b'{"model_type": "x", "architectures": ["XForCausalLM"], "n_layer": 1, "tie_word_embeddings": false}',
    ]
    return [config + b"\n" + model.read_file(safetensors.INDEX_NAME) for config in configs]


def _build_gguf_seeds():
    """Return files with little or no tensor data, because netclean reads only the header."""
    model = gguf.GgufTestModel(block_count=1)
    model.keys |= {gguf.TOKENS_KEY: ("string", ["a", "b"]), gguf.SCORES_KEY: ("f32", [0.0, 0.0])}
    header = gguf.encode_header(list(model.keys.items()), list(model.tensors.items()))
    model.tensors = {"token_embd.weight": gguf.build_random_tensor((64, 2))}
    return [header, model.encode_file(), model.encode_file(order=">"), *model.encode_parts().values()]


# Each value is a target, and a function that returns its seed inputs.
FUZZERS = {
    "binary": (
        partial(_check_model_file, "binary/model.pb"),
        partial(_build_fixture_seeds, ".pb", ".onnx", ".pdmodel", as_binary=True),
    ),
    "text": (partial(_check_model_file, "text/model.pbtxt"), partial(_build_fixture_seeds, ".pbtxt")),
    "pir": (partial(_check_model_file, "pir/model.json"), partial(_build_fixture_seeds, ".json")),
    "minidb": (partial(_check_model_file, "minidb/model.minidb"), _build_minidb_seeds),
    "params": (_check_paddle_params, _build_params_seeds),
    "checkpoint": (_check_checkpoint_index, lambda: [_CHECKPOINT_INDEX]),
    "safetensors": (partial(_check_model_file, "safetensors/m.safetensors"), _build_safetensors_seeds),
    "shards": (_check_shard_index, _build_shard_index_seeds),
    "gguf": (partial(_check_model_file, "gguf/m.gguf"), _build_gguf_seeds),
    "catalog": (partial(_check_option_file, "ops.yaml", "ops"), lambda: [_OPS_SEED.encode()]),
    "config": (partial(_check_option_file, "settings.toml", "config"), lambda: [_CONFIG_SEED.encode()]),
}
