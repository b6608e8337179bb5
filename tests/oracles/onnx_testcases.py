"""Write the onnx package's test models to the requested directory.

Each is NAME.onnx, and NAME.inferred with inferred shapes. The inputs are written to NAME.npz if every input and output
has a built-in NumPy dtype.
"""

import json
import sys
from pathlib import Path

import numpy
from onnx import shape_inference
from onnx.backend.test.case.node import collect_testcases


def has_builtin_numpy_dtype(value):
    return isinstance(value, numpy.ndarray | numpy.generic) and value.dtype.type.__module__ == "numpy"


def convert_objects_to_str(value):
    """Return `value` with a dtype that can be saved without pickling."""
    return value.astype(str) if value.dtype == object else value


output_directory = Path(json.load(sys.stdin))
for case in collect_testcases(None):
    (output_directory / f"{case.name}.onnx").write_bytes(case.model.SerializeToString())
    (output_directory / f"{case.name}.inferred").write_bytes(
        shape_inference.infer_shapes(case.model).SerializeToString()
    )
    inputs, outputs = case.data_sets[0]
    if all(map(has_builtin_numpy_dtype, [*inputs, *outputs])):
        numpy.savez(output_directory / f"{case.name}.npz", *map(convert_objects_to_str, inputs))
print("null")
