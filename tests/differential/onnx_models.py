"""Valid ONNX models, generated or downloaded on first use and cached with the runtimes.

Each has its own directory, with a `model.onnx` and a `feeds.pickle` that holds one dict of arrays for each input size.
"""

import json
import pickle
import shutil
from typing import NamedTuple

import numpy
lazy from huggingface_hub import hf_hub_download

from tests.differential.support import ORACLES, build_cached_directory, export_cached_models, find_models
from tools.runtimes import run_runtime_script


class RuntimeResult(NamedTuple):
    """The shapes that onnxruntime computed in one run."""

    dims: dict  # the value of each named input dimension
    values: dict  # the [dtype, shape] of each node output, or None if the output is not a tensor


def _build_token_ids(batch_size, sequence_length):
    return numpy.arange(batch_size * sequence_length, dtype="int64").reshape(batch_size, sequence_length) % 40 + 1


def _build_minilm_feeds(batch_size, sequence_length):
    ids = _build_token_ids(batch_size, sequence_length)
    return {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": numpy.zeros_like(ids)}


def _build_piper_feeds(batch_size, sequence_length):
    return {
        "input": _build_token_ids(batch_size, sequence_length),
        "input_lengths": numpy.full(batch_size, sequence_length, "int64"),
        "scales": numpy.array([0, 1, 0], "float32"),  # disables the random noise
    }


def _build_kokoro_feeds(_batch_size, sequence_length):
    style = numpy.linspace(-0.1, 0.1, 256, dtype="float32")[None]
    return {"input_ids": _build_token_ids(1, sequence_length), "style": style, "speed": numpy.ones(1, "float32")}


# Each value is a Hugging Face repository, the model's file in it, and a function that builds the model's inputs.
PUBLIC_MODELS = {
    "minilm": ("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx", _build_minilm_feeds),
    "piper": ("rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx", _build_piper_feeds),
    "kokoro": ("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx", _build_kokoro_feeds),
}


def prepare_exports():
    """Return tiny PyTorch exports by name, which is NETWORK-EXPORTER or NETWORK-EXPORTER-VARIANT."""
    return find_models(export_cached_models("exports", "torch", "export_torch.py", "convert_onnx.py"), "model.onnx")


def prepare_single_op_models():
    """Return the onnx package's single-op test models by name. Each has one input size, and some do not run."""
    return find_models(export_cached_models("single-ops", "onnx", "onnx_single_ops.py"), "model.onnx")


def download_public_model(name):
    """Return the path of an unmodified copy of the model `name` in PUBLIC_MODELS."""
    repository, file_name, build_feeds = PUBLIC_MODELS[name]

    def populate_directory(directory):
        shutil.copyfile(hf_hub_download(repository, file_name), directory / "model.onnx")
        (directory / "feeds.pickle").write_bytes(pickle.dumps([build_feeds(3, 7), build_feeds(5, 11)]))

    return build_cached_directory(name, populate_directory) / "model.onnx"


def prepare_external_data_model(name):
    """Return the path of the public model `name`, converted to store its weights as external data."""

    def populate_directory(directory):
        path = download_public_model(name)
        run_runtime_script("onnx", ORACLES / "onnx_external.py", {"model": path, "output": directory / path.name})
        shutil.copy(path.with_name("feeds.pickle"), directory)

    return build_cached_directory(f"{name}-external", populate_directory) / "model.onnx"


def record_runtime_shapes(path):
    """Return a RuntimeResult for each input size of the model at `path`, and cache the results in its directory."""
    cache_path = path.with_name("shapes.json")
    if not cache_path.exists():
        [response] = run_runtime_script("onnx", ORACLES / "onnx_runtime_shapes.py", [path])
        if "error" in response:
            raise RuntimeError(f"onnxruntime cannot run {path}: {response['error']}")
        cache_path.write_text(json.dumps(response["runs"]))
    return [RuntimeResult(**run) for run in json.loads(cache_path.read_text())]
