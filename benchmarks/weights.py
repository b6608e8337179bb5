"""Write large safetensors and GGUF models. Tensor data that the benchmark does not read is a hole in a sparse file."""

import json
from functools import partial
from math import prod

lazy import numpy

from tests.support.builders import gguf
from tests.support.builders.safetensors import INDEX_NAME, LLAMA_CONFIG, ShardedModel, compute_llama_shapes, pack_file

TOKEN_COUNT = 150_000
LAYER_COUNT = 44  # results in 399 tensors
HIDDEN_DIM = 3072
FEED_FORWARD_DIM = 8192
HEAD_COUNT = 24
KEY_VALUE_HEAD_COUNT = 8
SHARD_COUNT = 4
FLOAT16_BYTES = 2


def _write_sparse_file(path, header, data_byte_count):
    """Write `header`, followed by a hole of `data_byte_count` bytes."""
    with open(path, "wb") as file:
        file.write(header)
        file.truncate(len(header) + data_byte_count)


def write_sparse_shards(directory):
    """Write a Llama model of 10 GB as safetensors shards, with its index and its configuration."""
    config = LLAMA_CONFIG | {
        "hidden_size": HIDDEN_DIM,
        "intermediate_size": FEED_FORWARD_DIM,
        "vocab_size": TOKEN_COUNT,
        "num_hidden_layers": LAYER_COUNT,
        "num_attention_heads": HEAD_COUNT,
        "num_key_value_heads": KEY_VALUE_HEAD_COUNT,
    }
    shapes = list(compute_llama_shapes(config).items())
    weight_map = {}
    for shard_index in range(SHARD_COUNT):
        shard_name = f"model-{shard_index + 1:05}-of-{SHARD_COUNT:05}.safetensors"
        header = {}
        offset = 0
        for name, shape in shapes[shard_index::SHARD_COUNT]:
            end_offset = offset + FLOAT16_BYTES * prod(shape)
            header[name] = {"dtype": "BF16", "shape": shape, "data_offsets": [offset, end_offset]}
            weight_map[name] = shard_name
            offset = end_offset
        _write_sparse_file(directory / shard_name, pack_file(header), offset)
    total_size = sum(FLOAT16_BYTES * prod(shape) for _, shape in shapes)
    (directory / INDEX_NAME).write_text(json.dumps({"metadata": {"total_size": total_size}, "weight_map": weight_map}))
    config |= {"architectures": ["LlamaForCausalLM"], "model_type": "llama"}
    (directory / "config.json").write_text(json.dumps(config))


def _build_placeholder_tensor(shape):
    """Return a GGUF tensor with a range in place of its data, since the header needs only the data's length."""
    if len(shape) == 1:
        return gguf.GgufTensor(shape, range(4 * shape[0]))
    return gguf.GgufTensor(shape, range(FLOAT16_BYTES * prod(shape)), gguf.F16)


def write_sparse_gguf(directory):
    """Write a Llama model of 10 GB as one GGUF file, with a complete BPE vocabulary."""
    hyperparameters = {
        "embedding_length": HIDDEN_DIM,
        "feed_forward_length": FEED_FORWARD_DIM,
        "block_count": LAYER_COUNT,
        "attention.head_count": HEAD_COUNT,
        "attention.head_count_kv": KEY_VALUE_HEAD_COUNT,
    }
    model = gguf.GgufTestModel(token_count=TOKEN_COUNT, build_tensor=_build_placeholder_tensor, **hyperparameters)
    model.tensors["output.weight"] = _build_placeholder_tensor((HIDDEN_DIM, TOKEN_COUNT))
    del model.keys[gguf.SCORES_KEY]
    model.keys |= {
        "tokenizer.ggml.model": ("string", "gpt2"),
        "tokenizer.ggml.pre": ("string", "llama-bpe"),
        "tokenizer.ggml.token_type": ("i32", [1] * TOKEN_COUNT),
        "tokenizer.ggml.merges": ("string", [f"t{index} {index % 999}" for index in range(TOKEN_COUNT)]),
    }
    header = gguf.encode_header(list(model.keys.items()), list(model.tensors.items()))
    _write_sparse_file(directory / "model.gguf", header, sum(len(tensor.data) for tensor in model.tensors.values()))


def write_random_safetensors(dtype, directory):
    """Write a safetensors file of 1 GiB that repeats one random 16 MiB matrix of the NumPy type `dtype`."""
    column_count = 2048
    row_count = 2**24 // column_count // numpy.dtype(dtype).itemsize
    matrix = numpy.random.default_rng(0).normal(size=(row_count, column_count)).astype(dtype)
    tensor_type = {"dtype": f"F{8 * matrix.itemsize}", "shape": matrix.shape}
    end_offsets = range(matrix.nbytes, 2**30 + 1, matrix.nbytes)
    header = {f"w{end}": {**tensor_type, "data_offsets": [end - matrix.nbytes, end]} for end in end_offsets}
    with open(directory / "model.safetensors", "wb") as file:
        file.write(pack_file(header))
        file.writelines([matrix.tobytes()] * len(end_offsets))


WEIGHT_MODEL_WRITERS = {
    "float32-1gib": partial(write_random_safetensors, "float32"),
    "float16-1gib": partial(write_random_safetensors, "float16"),
    "shards-10gb": write_sparse_shards,
    "shards-tiny": ShardedModel.create_llama,
    "gguf-10gb": write_sparse_gguf,
}
