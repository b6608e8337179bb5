"""Report the dtype and shape that onnxruntime computes for every node output in a model's main graph."""

import numpy
import onnx
from onnx_sessions import create_session, load_feeds
from subprocess_server import serve_requests


def get_tensor_type(value):
    """Return the dtype and shape of `value`, or None if it is no tensor."""
    if isinstance(value, numpy.ndarray):
        return ["string" if value.dtype == object else value.dtype.name, value.shape]
    return None


def bind_named_dims(graph, feeds):
    """Return the value that `feeds` give to each named dimension of the graph's inputs."""
    named_dims = {}
    for port in graph.input:
        for dim, size in zip(port.type.tensor_type.shape.dim, numpy.shape(feeds.get(port.name))):
            if dim.dim_param:
                named_dims[dim.dim_param] = size
    return named_dims


def handle_request(path):
    """Run the model at `path` on each stored feed, and return a dict with a list under "runs".

    Each run has the values of the named dimensions under "dims", and the type of each node output under "values".
    """
    model = onnx.load(path)
    graph = model.graph
    names = [name for node in graph.node for name in node.output if name]
    output_names = {port.name for port in graph.output}
    graph.output.extend(onnx.ValueInfoProto(name=name) for name in names if name not in output_names)
    session = create_session(model.SerializeToString())
    runs = []
    for feeds in load_feeds(path):
        values = dict(zip(names, map(get_tensor_type, session.run(names, feeds))))
        runs.append({"dims": bind_named_dims(graph, feeds), "values": values})
    return {"runs": runs}


serve_requests(handle_request)
