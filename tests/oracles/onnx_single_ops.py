"""Write the onnx package's single-op test models to subdirectories of the requested directory, with their feeds.

Operands that an exporter would write as constants, such as shapes, axes and indices, become initializers.
"""

import json
import pickle
import sys
from pathlib import Path

import numpy
import onnx
from onnx import numpy_helper
from onnx.backend.test.case.node import collect_testcases

CONSTANT_PARAMETERS = {
    *("shape", "output_shape", "image_shape", "block_shape", "size", "sizes", "scales", "roi", "repeats", "split"),
    *("axis", "axes", "starts", "ends", "steps", "pads", "start", "limit", "delta", "depth", "k"),
    *("indices", "batch_indices", "write_indices", "position", "position_ids", "sequence_lens", "target", "labels"),
    *("dft_length", "frame_step", "frame_length", "num_mel_bins", "sample_rate", "max_output_boxes_per_class"),
    *("lower_edge_hertz", "upper_edge_hertz", "nonpad_kv_seqlen", "training_mode", "ratio"),
}
CONSTANT_PARAMETER_BY_OP = {"ConstantOfShape": "input", "Compress": "condition", "MaxUnpool": "i"}


def find_constant_operands(model):
    """Return the names of the inputs that an exporter would write as constants."""
    node = model.graph.node[0]
    versions = {opset.domain: opset.version for opset in model.opset_import}
    schema = onnx.defs.get_schema(node.op_type, versions[node.domain], node.domain)
    constant_parameters = {*CONSTANT_PARAMETERS, CONSTANT_PARAMETER_BY_OP.get(node.op_type)}
    return {name for name, parameter in zip(node.input, schema.inputs) if parameter.name.lower() in constant_parameters}


def as_feed(value):
    """Convert a TensorProto or a NumPy scalar to an array. Return any other `value` unchanged."""
    if isinstance(value, onnx.TensorProto):
        return numpy_helper.to_array(value)
    return numpy.asarray(value) if isinstance(value, numpy.generic) else value


def write_model(model, input_values, directory):
    """Write model.onnx and feeds.pickle, moving the constant operands from the feeds to the initializers."""
    graph = model.graph
    constants = find_constant_operands(model)
    feeds = {port.name: as_feed(value) for port, value in zip(graph.input, input_values)}
    for port in list(graph.input):
        if port.name in constants and isinstance(feeds[port.name], numpy.ndarray):
            graph.initializer.append(numpy_helper.from_array(feeds.pop(port.name), port.name))
            graph.input.remove(port)
            model.ir_version = max(model.ir_version, 4)  # Earlier versions require an initializer to be an input.
    directory.mkdir(parents=True, exist_ok=True)
    onnx.save(model, directory / "model.onnx")
    (directory / "feeds.pickle").write_bytes(pickle.dumps([feeds]))


output_directory = Path(json.load(sys.stdin))
for case in collect_testcases(None):
    if len(case.model.graph.node) == 1:
        write_model(case.model, case.data_sets[0][0], output_directory / case.name)
print("null")
