"""Builders of GGUF files, with tables of corrupt and of runnable variants."""

import json
import random
import struct
from math import prod
from pathlib import Path
from typing import NamedTuple

from netclean.formats.common.weight_schema import Hyperparameters, WeightSchema
from netclean.formats.gguf.architectures import load_architecture_table
from tests.support.builders import parse_shape

F32, F16, Q8_0 = 0, 1, 8  # ggml type codes
TOKENS_KEY = "tokenizer.ggml.tokens"
SCORES_KEY = "tokenizer.ggml.scores"
PART_NAMES = [f"m-0000{part_number}-of-00003.gguf" for part_number in (1, 2, 3)]
FFN_UP_WEIGHT = "blk.1.ffn_up.weight"

# The GGUF type code and the `struct` format character of each metadata value type.
_VALUE_TYPES = {"u16": (2, "H"), "u32": (4, "I"), "i32": (5, "i"), "f32": (6, "f"), "bool": (7, "?"), "string": (8, "")}
_ARRAY_TYPE_CODE = 9
_DEFAULT_ALIGNMENT_BYTES = 32
_DEFAULT_HYPERPARAMETERS = {
    "block_count": 2,
    "context_length": 256,
    "embedding_length": 64,
    "feed_forward_length": 96,
    "attention.head_count": 4,
    "attention.head_count_kv": 2,
}
_EXPERT_HYPERPARAMETERS = {
    "expert_count": 4,
    "expert_used_count": 2,
    "expert_feed_forward_length": 32,
    "expert_shared_feed_forward_length": 32,
}
# The value that an architecture-specific key gets, by its type.
_PLACEHOLDER_VALUES = {"f32": 0.001, "u32": 8, "bool": True}


class GgufTensor(NamedTuple):
    shape: tuple  # the fastest-varying axis first
    data: bytes
    type: int = F32
    offset_error: int = 0  # added to the offset that the header declares


def build_random_tensor(shape, struct_format="f", type=F32):
    """Return a tensor of deterministic pseudo-random values, each packed as `struct_format`."""
    rng = random.Random(0)
    element_count = prod(shape)
    period = [rng.uniform(-0.2, 0.2) for _ in range(97)]
    values = period * (element_count // len(period) + 1)
    return GgufTensor(shape, struct.pack(f"<{element_count}{struct_format}", *values[:element_count]), type)


def _encode_string(text, order):
    return struct.pack(order + "Q", len(text.encode())) + text.encode()


def _encode_value(type_name, value, order):
    """Encode a metadata value and its type code. A list becomes an array of `type_name`."""
    type_code, struct_format = _VALUE_TYPES[type_name]
    if isinstance(value, list):
        elements = value
        prefix = struct.pack(order + "IIQ", _ARRAY_TYPE_CODE, type_code, len(elements))
    else:
        elements = [value]
        prefix = struct.pack(order + "I", type_code)
    if type_name == "string":
        return prefix + b"".join(_encode_string(element, order) for element in elements)
    return prefix + struct.pack(f"{order}{len(elements)}{struct_format}", *elements)


def _pad_bytes(data, alignment=_DEFAULT_ALIGNMENT_BYTES):
    return data + bytes(-len(data) % alignment)


def encode_header(keys, tensors, version=3, order="<"):
    """Return the padded header of a GGUF file. `order` is the byte order, as in `struct`.

    `keys` is a list of (key, (type name, value)) and `tensors` a list of (name, GgufTensor), so that a name can be
    duplicated. Only the length of a tensor's data is used.
    """
    _, alignment = dict(keys).get("general.alignment", ("u32", _DEFAULT_ALIGNMENT_BYTES))
    chunks = [b"GGUF", struct.pack(order + "IQQ", version, len(tensors), len(keys))]
    chunks += (_encode_string(key, order) + _encode_value(*typed_value, order) for key, typed_value in keys)
    offset = 0
    for name, (shape, data, ggml_type, offset_error) in tensors:
        fields = struct.pack(f"{order}I{len(shape)}qIQ", len(shape), *shape, ggml_type, offset + offset_error)
        chunks.append(_encode_string(name, order) + fields)
        offset += len(data) + -len(data) % alignment
    return _pad_bytes(b"".join(chunks), alignment)


def encode_gguf(keys, tensors, **header_options):
    """Return a complete GGUF file. The parameters are those of `encode_header`."""
    return encode_header(keys, tensors, **header_options) + b"".join(_pad_bytes(tensor.data) for _, tensor in tensors)


def from_text(text):
    """Encode a fixture's GGUF section, whose lines are "KEY TYPE JSON_VALUE" or "TENSOR_NAME SHAPE"."""
    keys = []
    tensors = []
    for line in text.splitlines():
        match line.split(maxsplit=2):
            case [key, type_name, json_value]:
                keys.append((key, (type_name, json.loads(json_value))))
            case [name, shape]:
                tensors.append((name, build_random_tensor(tuple(parse_shape(shape)))))
    return encode_gguf(keys, tensors)


def build_vocabulary(token_count):
    """Return the metadata keys of a SentencePiece tokenizer with `token_count` tokens."""
    tokens = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256))]
    tokens += [f"t{index}" for index in range(token_count - len(tokens))]
    return {
        "tokenizer.ggml.model": ("string", "llama"),
        TOKENS_KEY: ("string", tokens),
        SCORES_KEY: ("f32", [0.0] * token_count),
    }


class GgufTestModel:
    """A model with exactly the keys and tensors that netclean's architecture table requires.

    `mode` is "dense" or "experts". `build_tensor` creates a tensor from its shape, and `overrides` replace default
    hyperparameters. Tests edit the dicts `keys` and `tensors` before they encode the model.
    """

    def __init__(
        self, architecture="llama", mode="dense", token_count=288, build_tensor=build_random_tensor, **overrides
    ):
        layout = load_architecture_table()["layouts"][architecture][mode]
        hyperparameters = _DEFAULT_HYPERPARAMETERS | overrides
        if mode == "experts":
            hyperparameters |= _EXPERT_HYPERPARAMETERS

        self.keys = {"general.architecture": ("string", architecture)}
        for key, value in hyperparameters.items():
            self.keys[f"{architecture}.{key}"] = ("u32", value)
        for key, type_name in layout["keys"].items():
            self.keys[f"{architecture}.{key}"] = (type_name, _PLACEHOLDER_VALUES[type_name])
        self.keys |= build_vocabulary(token_count)

        head_dim = hyperparameters["embedding_length"] // hyperparameters["attention.head_count"]
        hyperparameters |= {"tokens": token_count, "attention.key_length": head_dim, "attention.value_length": head_dim}
        block_prefixes = [f"blk.{index}." for index in range(hyperparameters["block_count"])]
        schema = WeightSchema(layout["needed"], Hyperparameters("", hyperparameters, {}), block_prefixes)
        self.tensors = {
            name: build_tensor(schema.compute_expected_shape(name)) for name in schema.get_expected_templates()
        }

    def encode_file(self, **header_options):
        return encode_gguf(list(self.keys.items()), list(self.tensors.items()), **header_options)

    def encode_parts(self):
        """Return the contents of the model split into three files, by file name."""
        tensors = list(self.tensors.items())
        files = {}
        for index, name in enumerate(PART_NAMES):
            keys = {
                "split.no": ("u16", index),
                "split.count": ("u16", len(PART_NAMES)),
                "split.tensors.count": ("i32", len(tensors)),
            }
            if index == 0:
                keys = self.keys | keys
            files[name] = encode_gguf(list(keys.items()), tensors[index :: len(PART_NAMES)])
        return files


def write_gguf_files(files, directory):
    """Write `files`, which maps names to contents, to a new `directory`. Return the path that sorts first."""
    Path(directory).mkdir(parents=True)
    for name, data in files.items():
        Path(directory, name).write_bytes(data)
    return Path(directory, min(files))


def _edit_model(keys=frozendict(), tensors=frozendict(), **header_options):
    """Return a function that builds the default model's files with `keys` and `tensors` set; None removes an entry."""

    def build_files():
        model = GgufTestModel()
        model.keys = {key: value for key, value in {**model.keys, **keys}.items() if value is not None}
        model.tensors = {name: tensor for name, tensor in {**model.tensors, **tensors}.items() if tensor is not None}
        return {"m.gguf": model.encode_file(**header_options)}

    return build_files


def _edit_bytes(transform):
    """Return a function that builds the default model's file and applies `transform` to its bytes."""
    return lambda: {"m.gguf": transform(GgufTestModel().encode_file())}


def _edit_parts(transform):
    """Return a function that passes the default model's three parts to `transform`, which returns files by name."""
    return lambda: transform(*GgufTestModel().encode_parts().values())


def _add_duplicate_entry(key=None, tensor_name=None):
    """Return a function that builds the default model's file with `key` or the tensor `tensor_name` stored twice."""

    def build_files():
        model = GgufTestModel()
        keys = list(model.keys.items())
        tensors = list(model.tensors.items())
        if key:
            keys.append((key, model.keys[key]))
        if tensor_name:
            tensors.append((tensor_name, model.tensors[tensor_name]))
        return {"m.gguf": encode_gguf(keys, tensors)}

    return build_files


def _set_oversized_token_count(data):
    """Return the GGUF file `data` with the token array's declared length set to 2**31."""
    count_offset = data.index(TOKENS_KEY.encode()) + len(TOKENS_KEY) + 8  # after the array and element type codes
    return data[:count_offset] + struct.pack("<Q", 2**31) + data[count_offset + 8 :]


def _assign_part_names(*contents):
    """Map PART_NAMES to `contents`, and omit a part whose content is None."""
    return {name: data for name, data in zip(PART_NAMES, contents, strict=True) if data}


_, _DEFAULT_TOKENS = build_vocabulary(288)[TOKENS_KEY]
_BPE_KEYS = {"tokenizer.ggml.model": ("string", "gpt2"), "tokenizer.ggml.merges": ("string", ["t 0"])}
_FUSED_QKV_TENSORS = {
    **{f"blk.0.attn_{role}.weight": None for role in "qkv"},
    "blk.0.attn_qkv.weight": build_random_tensor((64, 128)),
}

# Each value is a function that builds the files, and the expected result in the notation of `assert_report_matches`.
CORRUPTIONS = {
    "truncated by one byte": (_edit_bytes(lambda data: data[:-1]), "error weight-mismatch truncated by 1 byte"),
    "truncated by half": (_edit_bytes(lambda data: data[: len(data) // 2]), "error weight-mismatch incomplete tensor"),
    "truncated header": (_edit_bytes(lambda data: data[:3000]), "failed parse error: truncated"),
    "version 1": (_edit_model(version=1), "failed parse error: version 1"),
    "version 4": (_edit_model(version=4), "warning unknown-feature version 4"),
    "unknown type": (
        _edit_model(tensors={FFN_UP_WEIGHT: build_random_tensor((64, 96), type=99)}),
        "warning unknown-feature type 99",
    ),
    "retired type": (
        _edit_model(tensors={FFN_UP_WEIGHT: build_random_tensor((64, 96), type=4)}),
        "error weight-mismatch no longer supports",
    ),
    "partial quantization block": (
        _edit_model(tensors={FFN_UP_WEIGHT: GgufTensor((48, 128), bytes(34 * 192), Q8_0)}),
        "error weight-mismatch multiple of the block size 32",
    ),
    "wrong offset": (
        _edit_model(tensors={FFN_UP_WEIGHT: build_random_tensor((64, 96))._replace(offset_error=32)}),
        "error weight-mismatch starts 32 bytes after",
    ),
    "duplicate tensor": (
        _add_duplicate_entry(tensor_name=FFN_UP_WEIGHT),
        "error duplicate-definition duplicate tensor",
    ),
    "duplicate key": (_add_duplicate_entry(key="llama.block_count"), "failed parse error: duplicate key"),
    "long name": (_edit_model(tensors={"x" * 67: build_random_tensor((8,))}), "error weight-mismatch 67 bytes"),
    "rank 5": (
        _edit_model(tensors={FFN_UP_WEIGHT: build_random_tensor((64, 96, 1, 1, 1))}),
        "error weight-mismatch 5 dimensions",
    ),
    "negative dimension": (
        _edit_model(tensors={FFN_UP_WEIGHT: GgufTensor((64, -1), b"")}),
        "failed parse error: negative",
    ),
    "element count overflow": (
        _edit_model(tensors={FFN_UP_WEIGHT: GgufTensor((2**40,) * 3, b"")}),
        "failed parse error: overflows int64",
    ),
    "invalid alignment": (_edit_model({"general.alignment": ("u32", 24)}), "failed parse error: alignment is 24"),
    "oversized array": (_edit_bytes(_set_oversized_token_count), "failed parse error: declares 2,147,483,648 elements"),
    "unknown architecture": (
        _edit_model({"general.architecture": ("string", "lama")}),
        'warning unknown-feature architecture "lama"',
    ),
    "no architecture": (_edit_model({"general.architecture": None}), "error bad-metadata general.architecture"),
    "no context length": (_edit_model({"llama.context_length": None}), "error bad-metadata context_length"),
    "no epsilon": (_edit_model({"llama.attention.layer_norm_rms_epsilon": None}), "error bad-metadata epsilon"),
    "signed block count": (
        _edit_model({"llama.block_count": ("i32", 2)}),
        "error bad-metadata has type i32, expected u32",
    ),
    "no head count": (_edit_model({"llama.attention.head_count": None}), "error bad-metadata head_count"),
    "integer frequency": (_edit_model({"llama.rope.freq_base": ("u32", 500)}), "error bad-metadata expected f32"),
    "short head count array": (
        _edit_model({"llama.attention.head_count_kv": ("i32", [2])}),
        "error bad-metadata 1 value for 2 blocks",
    ),
    "no tokenizer": (_edit_model({"tokenizer.ggml.model": None}), "error bad-metadata tokenizer.ggml.model"),
    "signed token id": (_edit_model({"tokenizer.ggml.bos_token_id": ("i32", 1)}), "error bad-metadata expected u32"),
    "block count too high": (
        _edit_model({"llama.block_count": ("u32", 3)}),
        'error missing-weight "blk.2" has no tensors',
    ),
    "block count too low": (_edit_model({"llama.block_count": ("u32", 1)}), 'error weight-mismatch also has "blk.1"'),
    "wrong key head count": (
        _edit_model({"llama.attention.head_count_kv": ("u32", 4)}),
        "error weight-mismatch attention.head_count_kv=4",
    ),
    "wrong rotary dimension": (
        _edit_model({"llama.rope.dimension_count": ("u32", 8)}),
        "error bad-metadata dimension_count",
    ),
    "missing tensor": (_edit_model(tensors={FFN_UP_WEIGHT: None}), f'error missing-weight missing "{FFN_UP_WEIGHT}"'),
    "extra tensor": (
        _edit_model(tensors={"blk.0.extra.weight": build_random_tensor((8,))}),
        "error weight-mismatch does not use",
    ),
    "transposed tensor": (
        _edit_model(tensors={FFN_UP_WEIGHT: build_random_tensor((96, 64))}),
        "error weight-mismatch expected [64, 96]",
    ),
    "too many tokens": (_edit_model(build_vocabulary(290)), "error weight-mismatch has tokens=290"),
    "too few scores": (_edit_model({SCORES_KEY: ("f32", [0.0] * 280)}), "error bad-metadata 280 values for 288 tokens"),
    "no merges": (_edit_model({**_BPE_KEYS, "tokenizer.ggml.merges": None}), "error bad-metadata merges"),
    "unknown pre-tokenizer": (
        _edit_model({**_BPE_KEYS, "tokenizer.ggml.pre": ("string", "novel")}),
        'warning unknown-feature pre-tokenizer "novel"',
    ),
    "duplicate token": (
        _edit_model({TOKENS_KEY: ("string", [*_DEFAULT_TOKENS[:-1], "t0"])}),
        "error bad-metadata 259 and 287",
    ),
    "float16 norm": (
        _edit_model(tensors={"blk.0.attn_norm.weight": build_random_tensor((64,), "e", F16)}),
        "error weight-mismatch other dtypes crash",
    ),
    "zero dimension": (
        _edit_model(tensors={FFN_UP_WEIGHT: GgufTensor((64, 0), b"")}),
        "error weight-mismatch zero dimension",
    ),
    "missing part": (
        _edit_parts(lambda first, second, third: _assign_part_names(first, None, third)),
        "error missing-weight does not exist",
    ),
    "second part only": (
        _edit_parts(lambda first, second, third: _assign_part_names(None, second, None)),
        f'error missing-weight "{PART_NAMES[0]}" does not exist',
    ),
    "truncated part": (
        _edit_parts(lambda first, second, third: _assign_part_names(first, second[:-9], third)),
        "error weight-mismatch truncated by 9 bytes",
    ),
    "swapped parts": (
        _edit_parts(lambda first, second, third: _assign_part_names(first, third, second)),
        "error weight-mismatch has split.no=2",
    ),
    "renamed part": (
        _edit_parts(lambda first, second, third: {"a.gguf": first, **_assign_part_names(None, second, third)}),
        "error missing-weight cannot be located",
    ),
    "concatenated parts": (
        _edit_parts(lambda *contents: {"m.gguf": b"".join(contents)}),
        "error missing-weight concatenated",
    ),
}
# The variants that llama.cpp runs, in the same notation.
RUNNABLE_VARIANTS = {
    "valid": (_edit_model(), ""),
    "split": (_edit_parts(_assign_part_names), ""),
    "version 2": (_edit_model(version=2), ""),
    "trailing bytes": (_edit_bytes(lambda data: data + b"more"), ""),
    "untied output head": (_edit_model(tensors={"output.weight": build_random_tensor((64, 288))}), ""),
    "quantized tensor": (
        _edit_model(tensors={FFN_UP_WEIGHT: GgufTensor((64, 96), (b"\0\x10" + b"\1" * 32) * 192, Q8_0)}),
        "",
    ),
    "per-layer head counts": (_edit_model({"llama.attention.head_count_kv": ("i32", [2, 2])}), ""),
    "fused qkv": (_edit_model(tensors=_FUSED_QKV_TENSORS), ""),
    "token id out of range": (
        _edit_model({"tokenizer.ggml.eos_token_id": ("u32", 288)}),
        "warning bad-metadata is 288",
    ),
}
