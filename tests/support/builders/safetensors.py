"""Builders of safetensors files and sharded model directories, with tables of corrupt variants."""

import json
import random
import struct
from collections.abc import Callable
from math import prod
from pathlib import Path
from typing import NamedTuple

from tests.support.builders import LFS_POINTER, parse_shape

INDEX_NAME = "model.safetensors.index.json"
SHARD_NAMES = [f"model-0000{shard_number}-of-00003.safetensors" for shard_number in (1, 2, 3)]
HTML_PAGE = b"<!DOCTYPE html>\n<html><head><title>404</title></head></html>\n"
LLAMA_CONFIG = {
    "hidden_size": 16,
    "intermediate_size": 24,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "num_hidden_layers": 3,
    "vocab_size": 40,
    "max_position_embeddings": 64,
    "tie_word_embeddings": False,
}
DOWN_PROJ_WEIGHT = "model.layers.1.mlp.down_proj.weight"


class TensorData(NamedTuple):
    shape: list
    data: bytes
    dtype: str = "F32"


def build_random_tensor(seed, *shape):
    """Return a float32 TensorData of `shape`, with values from -1 to 1 that depend on `seed`."""
    rng = random.Random(seed)
    values = [rng.uniform(-1, 1) for _ in range(prod(shape))]
    return TensorData(list(shape), struct.pack(f"<{len(values)}f", *values))


def pack_file(header, data=b""):
    """Return the length prefix, `header` and `data` of a file, without validation. `header` is a dict or raw bytes."""
    header_bytes = header if isinstance(header, bytes) else json.dumps(header).encode()
    return len(header_bytes).to_bytes(8, "little") + header_bytes + data


def encode_safetensors(tensors, metadata=None):
    """Return a valid file of `tensors`, which maps names to TensorData."""
    header = {"__metadata__": metadata or {"format": "pt"}}
    offset = 0
    for name, (shape, data, dtype) in tensors.items():
        header[name] = {"dtype": dtype, "shape": shape, "data_offsets": [offset, offset + len(data)]}
        offset += len(data)
    return pack_file(header, b"".join(tensor.data for tensor in tensors.values()))


def from_text(text):
    """Encode a fixture's safetensors section, whose lines are "TENSOR_NAME SHAPE"."""
    rows = map(str.split, text.splitlines())
    return encode_safetensors({name: build_random_tensor(name, *parse_shape(shape)) for name, shape in rows})


def decode_safetensors(content):
    """Return the TensorData of a valid file, by name."""
    data_offset = 8 + int.from_bytes(content[:8], "little")
    header = json.loads(content[8:data_offset])
    header.pop("__metadata__", None)
    data = content[data_offset:]
    return {
        name: TensorData(entry["shape"], data[slice(*entry["data_offsets"])], entry["dtype"])
        for name, entry in header.items()
    }


def compute_llama_shapes(config):
    """Return the shape of each tensor of a Llama model with `config`, by name."""
    hidden_dim = config["hidden_size"]
    mlp_dim = config["intermediate_size"]
    token_count = config["vocab_size"]
    key_value_dim = hidden_dim // config["num_attention_heads"] * config["num_key_value_heads"]
    layer_shapes = {
        "self_attn.q_proj": (hidden_dim, hidden_dim),
        "self_attn.o_proj": (hidden_dim, hidden_dim),
        "self_attn.k_proj": (key_value_dim, hidden_dim),
        "self_attn.v_proj": (key_value_dim, hidden_dim),
        "mlp.gate_proj": (mlp_dim, hidden_dim),
        "mlp.up_proj": (mlp_dim, hidden_dim),
        "mlp.down_proj": (hidden_dim, mlp_dim),
        "input_layernorm": (hidden_dim,),
        "post_attention_layernorm": (hidden_dim,),
    }
    shapes = {"model.embed_tokens.weight": (token_count, hidden_dim)}
    for index in range(config["num_hidden_layers"]):
        shapes |= {f"model.layers.{index}.{name}.weight": shape for name, shape in layer_shapes.items()}
    return shapes | {"model.norm.weight": (hidden_dim,), "lm_head.weight": (token_count, hidden_dim)}


def build_llama_tensors():
    return {name: build_random_tensor(name, *shape) for name, shape in compute_llama_shapes(LLAMA_CONFIG).items()}


class ShardedModel:
    """A directory with a config.json, an index and three shards."""

    def __init__(self, path):
        self.path = Path(path)

    @classmethod
    def create_llama(cls, path="model", tensors=None, **config_overrides):
        """Write a small Llama model to `path`. `config_overrides` change config.json, but not the default tensors."""
        model = cls(path)
        model.path.mkdir(parents=True, exist_ok=True)
        config = {"architectures": ["LlamaForCausalLM"], "model_type": "llama", **LLAMA_CONFIG, **config_overrides}
        model.write_file("config.json", json.dumps(config).encode())
        model.save_tensors(tensors or build_llama_tensors())
        return model

    def save_tensors(self, tensors, shard_names=SHARD_NAMES):
        """Distribute `tensors` evenly over `shard_names`, and write the shards and their index."""
        weight_map = {name: shard_names[index * len(shard_names) // len(tensors)] for index, name in enumerate(tensors)}
        for shard_name in shard_names:
            self.write_shard(shard_name, {name: tensors[name] for name in tensors if weight_map[name] == shard_name})
        byte_count = sum(len(tensor.data) for tensor in tensors.values())
        index = {"metadata": {"total_size": byte_count}, "weight_map": weight_map}
        self.write_file(INDEX_NAME, json.dumps(index).encode())

    def read_file(self, name):
        return (self.path / name).read_bytes()

    def write_file(self, name, data):
        (self.path / name).write_bytes(data)

    def delete_files(self, *names):
        for name in names:
            (self.path / name).unlink()

    def read_shard(self, name):
        return decode_safetensors(self.read_file(name))

    def write_shard(self, name, tensors):
        self.write_file(name, encode_safetensors(tensors))

    def read_tensors(self):
        return {**self.read_shard(shard_name) for shard_name in SHARD_NAMES}

    def read_tensors_except(self, excluded_name):
        return {name: tensor for name, tensor in self.read_tensors().items() if name != excluded_name}

    def edit_json(self, name, mutate):
        """Rewrite the JSON file `name`, after `mutate` has changed its parsed content in place."""
        document = json.loads(self.read_file(name))
        mutate(document)
        self.write_file(name, json.dumps(document).encode())

    def update_config(self, **overrides):
        self.edit_json("config.json", lambda config: config.update(overrides))

    def add_name_prefix(self, prefix):
        """Save the model again with `prefix` before every tensor name."""
        self.save_tensors({prefix + name: tensor for name, tensor in self.read_tensors().items()})


class Corruption(NamedTuple):
    apply: Callable[[ShardedModel], object]
    finding: str  # in the notation of `assert_report_matches`
    applicability: str = ""  # "safe" or "unsafe", if a fix restores the model


def _remove_tensor_from_shard(model):
    """Remove DOWN_PROJ_WEIGHT from its shard, and leave its entry in the index."""
    for shard_name in SHARD_NAMES:
        tensors = model.read_shard(shard_name)
        tensors.pop(DOWN_PROJ_WEIGHT, None)
        model.write_shard(shard_name, tensors)


def _remove_shard_from_index(index):
    """Remove the second shard's entries from the parsed `index`, in place."""
    index["weight_map"] = {name: shard for name, shard in index["weight_map"].items() if shard != SHARD_NAMES[1]}


def _add_duplicate_tensor(model):
    """Add the first shard's first tensor to the last shard, with different values."""
    (name, tensor), *_ = model.read_shard(SHARD_NAMES[0]).items()
    duplicate = build_random_tensor("other", *tensor.shape)
    model.write_shard(SHARD_NAMES[2], model.read_shard(SHARD_NAMES[2]) | {name: duplicate})


def _add_stale_single_file(model):
    """Add an unsharded model.safetensors that has the same tensor names and different values."""
    tensors = {name: build_random_tensor(f"old {name}", *tensor.shape) for name, tensor in model.read_tensors().items()}
    model.write_shard("model.safetensors", tensors)


def _replace_shards(model, shard_names):
    """Save the tensors again as `shard_names`, and keep the outdated index."""
    old_index = model.read_file(INDEX_NAME)
    tensors = model.read_tensors()
    model.delete_files(*SHARD_NAMES)
    model.save_tensors(tensors, shard_names)
    model.write_file(INDEX_NAME, old_index)


def _edit_index(mutate):
    """Return a function that applies `mutate` to the parsed index of a ShardedModel."""
    return lambda model: model.edit_json(INDEX_NAME, mutate)


def _edit_config(**overrides):
    """Return a function that sets `overrides` in the config.json of a ShardedModel."""
    return lambda model: model.update_config(**overrides)


def _edit_bytes(file_name, transform):
    """Return a function that applies `transform` to the bytes of the file `file_name` of a ShardedModel."""
    return lambda model: model.write_file(file_name, transform(model.read_file(file_name)))


DIRECTORY_CORRUPTIONS = {
    "tensor missing from shard": Corruption(
        _remove_tensor_from_shard, f'error missing-weight "{DOWN_PROJ_WEIGHT}", which no shard contains'
    ),
    "tensor missing from shard and index": Corruption(
        lambda model: model.save_tensors(model.read_tensors_except(DOWN_PROJ_WEIGHT)),
        f'error missing-weight missing "{DOWN_PROJ_WEIGHT}"',
    ),
    "shard not listed": Corruption(
        _edit_index(_remove_shard_from_index), f'error shard-index does not list "{SHARD_NAMES[1]}"', "safe"
    ),
    "compiled": Corruption(
        lambda model: model.add_name_prefix("_orig_mod."), "error wrapper-prefix _orig_mod.", "unsafe"
    ),
    "data parallel": Corruption(
        lambda model: model.add_name_prefix("module."), "error wrapper-prefix module.", "unsafe"
    ),
    "wrapped": Corruption(lambda model: model.add_name_prefix("net.lm."), "error wrapper-prefix net.lm.", "unsafe"),
    "layer count too high": Corruption(
        _edit_config(num_hidden_layers=4), 'error missing-weight "model.layers.3" has no tensors'
    ),
    "layer count too low": Corruption(
        _edit_config(num_hidden_layers=2), 'error weight-mismatch also has "model.layers.2"'
    ),
    "no head": Corruption(
        lambda model: model.save_tensors(model.read_tensors_except("lm_head.weight")), "error missing-weight not tie"
    ),
    "no biases": Corruption(_edit_config(attention_bias=True), "warning missing-weight q_proj.bias"),
    "duplicate tensor": Corruption(_add_duplicate_tensor, "error duplicate-definition with different values"),
    "stale single file": Corruption(_add_stale_single_file, 'error shard-index "model.safetensors" differs'),
    "identical single file": Corruption(
        lambda model: model.write_shard("model.safetensors", model.read_tensors()),
        "warning shard-index in the same directory",
    ),
    "wrong shard": Corruption(
        _edit_index(lambda index: index["weight_map"].update({"lm_head.weight": SHARD_NAMES[1]})),
        "warning shard-index the index specifies",
        "safe",
    ),
    "tensor not listed": Corruption(
        _edit_index(lambda index: index["weight_map"].pop(DOWN_PROJ_WEIGHT)),
        "warning shard-index the index has no entry",
        "safe",
    ),
    "total size": Corruption(
        _edit_index(lambda index: index["metadata"].update(total_size=1)),
        "warning shard-index total_size=1,",
        "safe",
    ),
    "tied embeddings with a head": Corruption(_edit_config(tie_word_embeddings=True), ""),
    "shard missing": Corruption(
        lambda model: model.delete_files(SHARD_NAMES[1]), "error missing-weight does not exist"
    ),
    "shard truncated": Corruption(
        _edit_bytes(SHARD_NAMES[1], lambda data: data[:-70]), "error weight-mismatch truncated by 70 bytes"
    ),
    "shard is an LFS pointer": Corruption(
        lambda model: model.write_file(SHARD_NAMES[1], LFS_POINTER), "error missing-weight Git LFS pointer"
    ),
    "shard is an HTML page": Corruption(
        lambda model: model.write_file(SHARD_NAMES[1], HTML_PAGE), "error weight-mismatch HTML page"
    ),
    "no index": Corruption(lambda model: model.delete_files(INDEX_NAME), "error shard-index does not exist", "safe"),
    "index truncated": Corruption(
        _edit_bytes(INDEX_NAME, lambda data: data[:200]), "error shard-index is not valid JSON", "safe"
    ),
    "stale index with two shards": Corruption(
        lambda model: _replace_shards(model, ["model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"]),
        "error shard-index stale index",
        "safe",
    ),
    "stale index with a single file": Corruption(
        lambda model: _replace_shards(model, ["model.safetensors"]), "warning shard-index stale index", "safe"
    ),
    "no metadata": Corruption(
        _edit_index(lambda index: index.pop("metadata")), 'error shard-index no "metadata"', "safe"
    ),
    "vocabulary": Corruption(_edit_config(vocab_size=41), "error weight-mismatch has vocab_size=41"),
    "hidden size": Corruption(_edit_config(hidden_size=32), "error weight-mismatch has hidden_size=32"),
    "key head count": Corruption(_edit_config(num_key_value_heads=4), "error weight-mismatch num_key_value_heads=4"),
    "head dimension": Corruption(_edit_config(head_dim=8), "error weight-mismatch head_dim=8"),
    "empty tensor": Corruption(
        lambda model: model.save_tensors(model.read_tensors() | {DOWN_PROJ_WEIGHT: TensorData([0], b"")}),
        "error missing-weight is empty",
    ),
}


def _build_header(**overrides):
    """Return the header of the eight-byte tensors "a" and "b". `overrides` replace fields of "b"."""
    first_entry = {"dtype": "F32", "shape": [2], "data_offsets": [0, 8]}
    return {"a": first_entry, "b": {**first_entry, "data_offsets": [8, 16], **overrides}}


_DATA = bytes(range(16))
_VALID_FILE = pack_file(_build_header(), _DATA)
_HEADER_JSON = json.dumps(_build_header()).encode()

# Each value is a file's content and a substring of the reported cause, which is empty if the library loads the file.
FILE_CASES = {
    "LFS pointer": (LFS_POINTER, "Git LFS pointer"),
    "HTML page": (HTML_PAGE, "HTML page"),
    "zip": (b"PK\x03\x04" + bytes(range(60)), "zip archive"),
    "truncated data": (_VALID_FILE[:-1], 'truncated by 1 byte (expected 147); 1 incomplete tensor: "b"'),
    "trailing byte": (_VALID_FILE + b"x", "has 1 trailing byte"),
    "truncated header": (_VALID_FILE[:40], "truncated at byte 40, but the header"),
    "empty": (b"", "empty"),
    "zeros": (bytes(200), "only zero bytes"),
    "oversized header": (b"\xff\xff\xff\x7f\0\0\0\0" + _HEADER_JSON, "declared header size is 2,147,483,647 bytes"),
    "gap between tensors": (
        pack_file(_build_header(data_offsets=[12, 20]), _DATA + bytes(4)),
        '"b" in "m.safetensors" follows a gap of 4 bytes',
    ),
    "overlap": (pack_file(_build_header(data_offsets=[4, 12]), _DATA[:12]), 'overlaps "a" by 4 bytes'),
    "reversed offsets": (pack_file(_build_header(data_offsets=[16, 8]), _DATA), 'end offset of "b" is less than'),
    "wrong data length": (
        pack_file(_build_header(shape=[3]), _DATA),
        "float32[3], which is 12 bytes, but data_offsets spans 8",
    ),
    "overflow": (pack_file(_build_header(shape=[2**40] * 3), _DATA), "overflows int64"),
    "unknown dtype": (pack_file(_build_header(dtype="F33"), _DATA), 'unknown dtype "F33"'),
    "float dimension": (pack_file(_build_header(shape=[2.0]), _DATA), 'the shape of "b"'),
    "number in metadata": (
        pack_file({"__metadata__": {"step": 1}, **_build_header()}, _DATA),
        "must map strings to strings",
    ),
    "padded with NUL": (pack_file(_HEADER_JSON + b"\0\0", _DATA), "not valid JSON"),
    "lone surrogate": (pack_file(_HEADER_JSON.replace(b'"b"', b'"\\ud800"'), _DATA), "not valid UTF-8"),
    "deeply nested": (pack_file(b'{"a":' + b"[" * 100_000), "not valid JSON"),
    "odd nibbles": (
        pack_file(_build_header(dtype="F4", shape=[3], data_offsets=[8, 10]), _DATA[:10]),
        "whole number of bytes",
    ),
    "valid": (_VALID_FILE, ""),
    "duplicate key": (pack_file(_HEADER_JSON[:-1] + b"," + _HEADER_JSON[1:], _DATA), ""),
    "leading space": (pack_file(b" " + _HEADER_JSON, _DATA), ""),
    "null metadata": (pack_file({"__metadata__": None, **_build_header()}, _DATA), ""),
    "extra field": (pack_file(_build_header(note=1), _DATA), ""),
    "unsorted": (pack_file(dict(reversed(_build_header().items())), _DATA), ""),
    "scalar and empty": (
        encode_safetensors(
            {"s": build_random_tensor("s"), "e": build_random_tensor("e", 0, 3), "t": build_random_tensor("t", 1)}
        ),
        "",
    ),
    "no tensors": (pack_file({}), ""),
}
