"""Report the dtype and shape that TensorFlow computes for every value of a graph and of the functions it calls."""

from pathlib import Path

import numpy
import tensorflow.compat.v1 as tf
from subprocess_server import serve_requests
from tensorflow.core.protobuf import saved_model_pb2
from tensorflow.python.framework.function_def_to_graph import function_def_to_graph_def
from tensorflow_feeds import DYNAMIC_DIMS_BY_RUN, make_feed

FUNCTION_ATTRIBUTES_BY_OP = {
    "PartitionedCall": "f",
    "StatefulPartitionedCall": "f",
    "While": "body",
    "StatelessWhile": "body",
}
FILE_OP_PREFIXES = ("Save", "Restore", "MergeV2Checkpoints")
MAX_REPORTED_ELEMENTS = 16


def read_graph_def(path):
    """Return the GraphDef of a frozen graph or a SavedModel."""
    if path.name.endswith("saved_model.pb"):
        return saved_model_pb2.SavedModel.FromString(path.read_bytes()).meta_graphs[0].graph_def
    return tf.GraphDef.FromString(path.read_bytes())


def clear_devices(graph_def):
    """Remove the device assignments and colocation constraints of `graph_def`."""
    for node in graph_def.node:
        node.device = ""
        node.attr.pop("_class", None)


def get_called_function(node, library):
    """Return the FunctionDef in `library` that the call or loop `node` executes."""
    return library[node.attr[FUNCTION_ATTRIBUTES_BY_OP[node.op]].func.name]


def uses_files(node, library):
    """Return whether `node`, or a function of `library` that it calls, reads or writes a checkpoint."""
    if node.op in FUNCTION_ATTRIBUTES_BY_OP:
        return any(uses_files(body_node, library) for body_node in get_called_function(node, library).node_def)
    return node.op.startswith(FILE_OP_PREFIXES)


def collect_tensors(graph, nodes, scope, call_path, library, original_names):
    """Return the output tensors of `nodes`, and of the functions that they call, by call path and name.

    Each called function is inlined into `graph`; a loop body once, on the inputs of the first iteration. `scope` is the
    name prefix of `nodes` in `graph`, and `original_names` maps an inlined tensor's name to that in its function.
    """
    tensors = {}
    for node in nodes:
        op = graph.get_operation_by_name(scope + node.name)
        if node.op in FUNCTION_ATTRIBUTES_BY_OP and not uses_files(node, library):
            function = get_called_function(node, library)
            body, flat_names = function_def_to_graph_def(function)
            clear_devices(body)
            inner_scope = graph.unique_name("called", mark_as_used=False)
            input_map = {
                f"{argument.name}:0": tensor for argument, tensor in zip(function.signature.input_arg, op.inputs)
            }
            tf.import_graph_def(body, input_map, name=inner_scope)
            body_names = {tensor: name for name, tensor in flat_names.items()}
            tensors |= collect_tensors(
                graph, function.node_def, f"{inner_scope}/", f"{call_path}{node.name} ", library, body_names
            )
        for index, tensor in enumerate(op.outputs):
            name = f"{node.name}:{index}"
            tensors[call_path + original_names.get(name, name.removesuffix(":0"))] = tensor
    return tensors


def compute_tensors(session, tensors, feeds):
    """Return the values of `tensors` by name. Bisect on an error, to omit only those that cannot be computed."""
    try:
        return session.run(tensors, feeds)
    except (tf.errors.OpError, ValueError):
        if len(tensors) == 1:
            return {}
    items = list(tensors.items())
    halves = items[: len(items) // 2], items[len(items) // 2 :]
    return {name: value for half in halves for name, value in compute_tensors(session, dict(half), feeds).items()}


def describe_value(value):
    """Return the dtype, the shape and, for a small integer or boolean tensor, the elements of `value`."""
    array = numpy.asarray(value)
    elements = array.ravel().tolist() if array.dtype.kind in "ib" and array.size <= MAX_REPORTED_ELEMENTS else None
    return ["string" if array.dtype.kind in "OS" else array.dtype.name, array.shape, elements]


def initialize_variables(session, ops):
    """Fill every variable among `ops` with ones."""
    assignments = []
    for op in ops:
        if op.type in ("VarHandleOp", "VariableV2", "Variable"):
            dtype = op.get_attr("dtype")
            ones = make_feed(dtype, tf.TensorShape(op.get_attr("shape")), 0)
            if op.type == "VarHandleOp":
                assignments.append(tf.raw_ops.AssignVariableOp(resource=op.outputs[0], value=tf.constant(ones, dtype)))
            else:
                assignments.append(tf.assign(op.outputs[0], ones))
    session.run(assignments)


def handle_request(path):
    """Return `runs`: for each input size, the description of every value of the model at `path`."""
    graph_def = read_graph_def(Path(path))
    library = {function.signature.name: function for function in graph_def.library.function}
    clear_devices(graph_def)
    config = tf.ConfigProto(allow_soft_placement=True)
    config.graph_options.rewrite_options.disable_meta_optimizer = True
    config.graph_options.optimizer_options.opt_level = tf.OptimizerOptions.L0
    with tf.Session(graph=tf.Graph(), config=config) as session:
        graph = session.graph
        tf.import_graph_def(graph_def, name="")
        ops = graph.get_operations()
        file_dependent_ops = set()
        for op in ops:  # An imported graph is in topological order.
            predecessors = {*op.control_inputs, *(tensor.op for tensor in op.inputs)}
            if uses_files(op.node_def, library) or file_dependent_ops & predecessors:
                file_dependent_ops.add(op)
        nodes = [op.node_def for op in ops if op not in file_dependent_ops]
        tensors = collect_tensors(graph, nodes, "", "", library, {})
        tensors = {name: tensor for name, tensor in tensors.items() if tensor.dtype not in (tf.resource, tf.variant)}
        initialize_variables(session, ops)
        runs = []
        for run_index in range(len(DYNAMIC_DIMS_BY_RUN)):
            inputs = [op.outputs[0] for op in ops if op.type == "Placeholder"]
            feeds = {tensor: make_feed(tensor.dtype, tensor.shape, run_index) for tensor in inputs}
            runs.append(
                {name: describe_value(value) for name, value in compute_tensors(session, tensors, feeds).items()}
            )
        return {"runs": runs}


serve_requests(handle_request)
