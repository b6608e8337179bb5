"""Helpers for the tests of URLs and clusters."""

import os
import random
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

from netclean.formats.onnx.schema import SCHEMA
from netclean.wire.binary import encode_delimited, encode_message
from tests.support.builders import gguf, safetensors
from tests.support.builders.onnx import build_external_weight, build_onnx_model
from tests.support.helpers import Fixture, compile_text_model, write_test_file
from tests.support.random_models import DEFECT_INJECTORS, FILE_BUILDERS, write_random_model


def run_in_subprocess(*arguments, **variables):
    """Run `netclean` with `arguments` and the extra environment `variables`, and return the completed process."""
    command = [sys.executable, "-m", "netclean", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | variables, timeout=300)


def write_layered_model(path, layers=12, seed=0, inputs="t0:1x256"):
    """Write an ONNX model whose layers repeat, each with three weights of 256 or 512 KiB."""
    shapes = [(256, 256), (256, 512), (512, 256)] * layers
    ops = [f"t{index + 1} = MatMul(t{index}, w{index})" for index in range(len(shapes))]
    parts = [compile_text_model(build_onnx_model(*ops, inputs=inputs, outputs=f"t{len(ops)}:1x256"))]
    rng = random.Random(seed)
    weights = []
    for index, (row_count, column_count) in enumerate(shapes):
        data = bytes(byte & 0x3F for byte in rng.randbytes(4 * column_count)) * row_count
        tensor = {"dims": [row_count, column_count], "data_type": 1, "name": f"w{index}", "raw_data": data}
        weights.append(encode_message(SCHEMA, "GraphProto", {"initializer": [tensor]}))
    return write_test_file(path, b"".join([*parts, b"\x3a", encode_delimited(b"".join(weights))]))


def build_external_data_model(location):
    """Return an ONNX model whose weight is stored in the 8-byte file `location`."""
    weight = build_external_weight(location, dims=[1, 2])
    return compile_text_model(build_onnx_model("y = Add(x, w)", inputs="x", outputs="y", extra_fields=[weight]))


def write_registry(directory, models=None):
    """Write valid and invalid models of every format, and copy the public models from `models` if it is set."""
    directory = Path(directory)
    for fixture in Fixture.load_all():
        fixture.write_model_files(directory / "fixtures" / fixture.name, as_binary=True)
    for index, (format, defect) in enumerate(product(FILE_BUILDERS, DEFECT_INJECTORS)):
        write_random_model(format, index, [defect], directory / "random" / f"{format} {defect}")
    for name, corruption in safetensors.DIRECTORY_CORRUPTIONS.items():
        corruption.apply(safetensors.ShardedModel.create_llama(directory / "safetensors" / name))
    write_test_file(directory / "model.gguf", gguf.GgufTestModel().encode_file())
    write_layered_model(directory / "layered.onnx")
    if models:
        for part in ("cases", "corpus", "failures"):
            shutil.copytree(models / part, directory / part)
    return directory


def normalize_report(report, root):
    """Return the file reports, with their paths relative to `root`."""

    def make_relative(path):
        return path and Path(path.relative_to(root))

    return [
        file._replace(
            path=make_relative(file.path),
            companions=list(map(make_relative, file.companions)),
            findings=[finding._replace(file=make_relative(finding.file)) for finding in file.findings],
        )
        for file in report.files
    ]
