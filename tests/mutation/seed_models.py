"""The valid models from which the graph mutants are made."""

import shutil
from pathlib import Path
from typing import NamedTuple

from tests.differential.support import ORACLES
from tests.support.random_models import write_random_model
from tools.runtimes import run_runtime_script

RUNTIMES = {
    "caffe2": "caffe2",
    "onnx": "onnx",
    "paddle": "paddle-2.6.2",
    "pir": "paddle-3.3.1",
    "tensorflow": "tensorflow",
}
IMAGE_SHAPE = [1, 3, 224, 224]
ZOO_NET_NAMES = ["bvlc_alexnet", "vgg19", "resnet50", "zfnet512", "inception_v2", "densenet121"]
_CORPUS_PATTERNS = {
    "onnx": [
        "corpus/onnx/Linzaer*/version-slim-320_simplified.onnx",
        "corpus/onnx/*/mnist-conv__model.onnx",
        "corpus/onnx/*/nmp.onnx",
        "corpus/onnx/*/lstm.onnx",
        "corpus/onnx/*/loop_scan_outputs.onnx",
    ],
    "paddle": [
        "corpus/paddle/*/lenet/*.pdmodel",
        "corpus/paddle/*/conv_bn_relu/*.pdmodel",
        "cases/paddle/clean/*.pdmodel",
    ],
    "pir": ["cases/paddle/pir-clean/m.json", "cases/paddle/pir-pool-from-3.3/m.json"],
    "tensorflow": ["failures/tensorflow/ok/saved_model.pb", "failures/tensorflow/fp/saved_model.pb"],
}


class SeedModel(NamedTuple):
    path: Path  # in its own directory, with its companions
    input_shape: list | None = None  # needed for a NetDef, which declares no shapes


def prepare_zoo_nets(models_directory, output_directory):
    """Return the corpus's public Caffe2 nets, written with narrow layers of random weights."""
    paths = [
        models_directory / f"corpus/caffe2/facebookarchive+models/{name}__predict_net.pbtxt" for name in ZOO_NET_NAMES
    ]
    paths.append(models_directory / "corpus/caffe2/facebookarchive+caffe2/squeezenet_predict.pb")
    net_directories = [Path(output_directory, path.stem).resolve() for path in paths]
    for directory in net_directories:
        directory.mkdir(parents=True)
    requests = [
        {"model": path, "directory": directory, "shape": IMAGE_SHAPE}
        for path, directory in zip(paths, net_directories, strict=True)
    ]
    responses = run_runtime_script("caffe2", ORACLES / "generate_caffe2_weights.py", requests)
    assert all("input_name" in response for response in responses), responses
    return [SeedModel(directory / "predict_net.pb", IMAGE_SHAPE) for directory in net_directories]


def copy_corpus_models(format, models_directory, output_directory):
    """Return copies of the real models of `format`, each in a subdirectory of `output_directory`."""
    if format == "caffe2":
        return prepare_zoo_nets(models_directory, output_directory)
    seed_models = []
    for index, pattern in enumerate(_CORPUS_PATTERNS[format]):
        [path] = models_directory.glob(pattern)
        directory = Path(output_directory, str(index))
        if format == "onnx":
            directory.mkdir(parents=True)
            shutil.copyfile(path, directory / path.name)
        else:
            shutil.copytree(path.parent, directory, copy_function=shutil.copyfile)
        seed_models.append(SeedModel(directory / path.name))
    return seed_models


def generate_random_models(format, seeds, output_directory):
    """Return a random model of `format` for each of `seeds`, in subdirectories of `output_directory`."""
    return [
        SeedModel(write_random_model(format, seed, [], Path(output_directory, str(seed))), [1, 2]) for seed in seeds
    ]
