"""Helpers that several unit test modules share."""

from pathlib import Path
from typing import override

from netclean.storage.store import LocalStore
from tests.support.builders.onnx import build_external_weight, build_onnx_model
from tests.support.helpers import compile_text_model, write_test_file


def build_external_data_model(location, inputs="x", outputs="y", **entries):
    """Return a binary ONNX model `y = Add(x, w)` whose 8-byte weight "w" is stored in the file `location`.

    `entries` are additional entries of the weight's "external_data" field, such as "offset" and "length".
    """
    weight = build_external_weight(location, **entries)
    return compile_text_model(build_onnx_model("y = Add(x, w)", inputs=inputs, outputs=outputs, extra_fields=[weight]))


def write_external_data_model(path, location, data=b"12345678", outputs="y"):
    """Write an ONNX model to `path` and its weight `data` to the relative path `location`. Return the model's path."""
    write_test_file(Path(path).parent / location, data)
    return write_test_file(path, build_external_data_model(location, outputs=outputs))


class RecordingStore(LocalStore):
    """A local store that records the file name and the end offset of each read."""

    def __init__(self):
        super().__init__()
        self.file_names = []
        self.end_offsets = []

    @override
    def read_range(self, path, start_offset, end_offset, version):
        self.file_names.append(path.name)
        self.end_offsets.append(end_offset)
        return super().read_range(path, start_offset, end_offset, version)
