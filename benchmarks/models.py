"""Write one benchmark model into a new directory: `python -m benchmarks.models DIRECTORY NAME`."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from benchmarks.op_chains import (
    encode_caffe2,
    encode_caffe2_text,
    encode_nested_onnx,
    encode_onnx,
    encode_paddle,
    encode_paddle_params,
    encode_pir,
    encode_tensorflow,
)
from benchmarks.scenarios import read_hook_entry
from benchmarks.weights import WEIGHT_MODEL_WRITERS
from tests.differential.onnx_models import PUBLIC_MODELS, download_public_model
from tests.differential.support import ORACLES
from tests.support.builders.fusion_patterns import build_conv_norm, write_program
from tests.support.builders.paddle import build_fetch_op
from tests.support.builders.scalable_models import SCALABLE_MODELS
from tests.support.helpers import compile_text_model
from tests.support.random_models import FILE_BUILDERS, FIXABLE_DEFECTS, write_random_model
from tools.runtimes import get_runtime_python, run_runtime_script

LARGE_DIM = 1024  # a float32 weight of the shape [LARGE_DIM, LARGE_DIM] has 4 MiB
GIB_WEIGHT_COUNT = 256
GIB_CHAIN = {"op_count": 1024, "weight_count": GIB_WEIGHT_COUNT, "dim": LARGE_DIM}

# For each model, a function that returns the chunks of each file, by file name.
CHAIN_MODELS = {
    "caffe2-200": lambda: {"model.pb": encode_caffe2(200)},
    "caffe2-100k": lambda: {"model.pb": encode_caffe2(100_000)},
    "caffe2-1m": lambda: {"model.pb": encode_caffe2(1_000_000)},
    "caffe2-500mb": lambda: {"model.pb": encode_caffe2(400, weight_count=96, dim=LARGE_DIM)},
    "caffe2-text": lambda: {"model.pbtxt": encode_caffe2_text(100_000)},
    "paddle-200": lambda: {"model.pdmodel": encode_paddle(200), "model.pdiparams": encode_paddle_params()},
    "paddle-100k": lambda: {"model.pdmodel": encode_paddle(100_000), "model.pdiparams": encode_paddle_params()},
    "paddle-1gib": lambda: {
        "model.pdmodel": encode_paddle(**GIB_CHAIN),
        "model.pdiparams": encode_paddle_params(GIB_WEIGHT_COUNT, LARGE_DIM),
    },
    "pir-10k": lambda: {"model.json": encode_pir(10_000), "model.pdiparams": encode_paddle_params()},
    "onnx-200": lambda: {"model.onnx": encode_onnx(200)},
    "onnx-100k": lambda: {"model.onnx": encode_onnx(100_000)},
    "onnx-1m": lambda: {"model.onnx": encode_onnx(1_000_000)},
    "onnx-1gib": lambda: {"model.onnx": encode_onnx(**GIB_CHAIN)},
    "onnx-1gib-misordered": lambda: {"model.onnx": encode_onnx(**GIB_CHAIN, is_misordered=True)},
    "onnx-nested": lambda: {"model.onnx": encode_nested_onnx(100, depth=30)},
    "onnx-2k-findings": lambda: {"model.onnx": encode_onnx(10_000, typo_count=2000)},
    "onnx-20k-findings": lambda: {"model.onnx": encode_onnx(100_000, typo_count=20_000)},
    "tensorflow-200": lambda: {"model.pb": encode_tensorflow(200)},
    "tensorflow-100k": lambda: {"model.pb": encode_tensorflow(100_000)},
    "tensorflow-1gib": lambda: {"model.pb": encode_tensorflow(**GIB_CHAIN)},
}


def write_chain_model(directory: Path, name: str) -> None:
    """Write the files of `CHAIN_MODELS[name]`. Each call generates new random weights."""
    for file_name, chunks in CHAIN_MODELS[name]().items():
        with open(directory / file_name, "wb") as file:
            file.writelines(chunks)


def run_git(directory: Path, command: str) -> None:
    subprocess.run(["git", *command.split()], cwd=directory, check=True, capture_output=True)


def create_repository(directory: Path) -> None:
    """Make `directory` a git repository that ignores ctime, which changes when a run hard-links the files."""
    run_git(directory, "init")
    run_git(directory, "config core.trustctime false")


def write_lfs_repository(directory: Path, is_retrained: bool) -> None:
    """Commit a model of 1 GiB to Git LFS. If `is_retrained`, the working tree then gets different weights.

    `.git/old` is a hard link to the committed object, for the baselines that cannot read from git.
    """
    write_chain_model(directory, "onnx-1gib")
    create_repository(directory)
    run_git(directory, "lfs install --local")
    run_git(directory, "lfs track *.onnx")
    run_git(directory, "add .")
    run_git(directory, "-c user.name=a -c user.email=a commit -m Add")
    [lfs_object] = directory.glob(".git/lfs/objects/*/*/*")
    os.link(lfs_object, directory / ".git" / "old")
    if is_retrained:
        write_chain_model(directory, "onnx-1gib")


def stage_with_hooks(directory: Path) -> None:
    """Stage the model in a new repository that has the pre-commit hooks "netclean" and "checker"."""
    checker_code = "import onnx, sys; onnx.checker.check_model(sys.argv[1], full_check=True)"
    entries = {"netclean": read_hook_entry(), "checker": f"{get_runtime_python('onnx')} -c '{checker_code}'"}
    hooks = [{"id": name, "name": name, "entry": entry, "language": "system"} for name, entry in entries.items()]
    (directory / ".pre-commit-config.yaml").write_text(json.dumps({"repos": [{"repo": "local", "hooks": hooks}]}))
    for path in directory.glob("model.*"):
        os.utime(path, (1, 1))  # git reads a file again if its mtime is recent
    create_repository(directory)
    run_git(directory, "add --all")


def write_fusible_program(directory: Path, layer_count: int) -> None:
    """Write a Paddle model with `layer_count` parallel pairs of convolution and batch norm, each with its filter."""
    ops = []
    variables = []
    for index in range(layer_count):
        layer_ops, layer_variables = build_conv_norm(result=f"y{index or ''}")
        ops += [op.replace('["f"]', f'["f{index}"]') for op in layer_ops]
        variables += layer_variables.replace("f!", f"f{index}!").split()
    ops += [build_fetch_op(f"y{index}", index) for index in range(1, layer_count)]  # `write_program` fetches "y"
    write_program((ops, " ".join(dict.fromkeys(variables))), str(directory))
    for path in list(directory.iterdir()):
        path.rename(path.with_stem("model"))


def write_mixed_models(directory: Path, model_count: int) -> None:
    """Write small random models of all graph formats, each in its own subdirectory and with 0 to 2 defects."""
    formats = list(FILE_BUILDERS)
    for index in range(model_count):
        write_random_model(formats[index % len(formats)], index, FIXABLE_DEFECTS[: index % 3], directory / str(index))


def write_benchmark_model(directory: Path, name: str) -> None:
    """Write the model `name` into the empty `directory`."""
    prefix, _, suffix = name.partition("-")
    if name in PUBLIC_MODELS:
        shutil.copyfile(download_public_model(name), directory / "model.onnx")
    elif name == "minilm-x128":
        request = {"model": download_public_model("minilm"), "output": directory / "model.onnx", "copy_count": 128}
        run_runtime_script("onnx", ORACLES / "replicate_graph.py", request)
    elif name == "savedmodel-1gib":
        request = [directory / "model", GIB_WEIGHT_COUNT, LARGE_DIM]
        run_runtime_script("tensorflow", ORACLES / "generate_saved_model.py", request)
    elif name in WEIGHT_MODEL_WRITERS:
        WEIGHT_MODEL_WRITERS[name](directory)
    elif prefix == "staged":
        write_benchmark_model(directory, suffix)
        stage_with_hooks(directory)
    elif name in ("lfs-1gib", "lfs-1gib-retrained"):
        write_lfs_repository(directory, is_retrained=name.endswith("retrained"))
    elif name == "paddle-convs":
        write_fusible_program(directory, 100)
    elif name == "mixed-2000":
        write_mixed_models(directory, 2000)
    elif prefix in SCALABLE_MODELS:
        for file_name, text in SCALABLE_MODELS[prefix](int(suffix)).items():
            (directory / file_name).write_bytes(compile_text_model(text))
    else:
        write_chain_model(directory, name)


def main() -> None:
    directory_name, model_name = sys.argv[1:]
    directory = Path(directory_name)
    directory.mkdir(parents=True)
    write_benchmark_model(directory, model_name)


if __name__ == "__main__":
    main()
