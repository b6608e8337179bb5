"""Mutate the types, shapes, constants, attributes and inputs of TensorFlow models. `mutation_driver` has the protocol.

Only nodes that inference executes are mutated.
"""

from typing import NamedTuple

import numpy
import tensorflow.compat.v1 as tf
from mutation_driver import corrupt_dim, corrupt_rank, describe_change, serve_mutations, swap_random_names
from tensorflow.core.protobuf import saved_model_pb2
from value_mutations import (
    MAX_SMALL_CONSTANT_ELEMENTS,
    choose_other,
    delete_character,
    mutate_array_element,
    mutate_length,
    mutate_list_item,
    mutate_number,
)

DTYPES = [tf.float32, tf.float16, tf.float64, tf.int64, tf.int32, tf.int8, tf.uint8, tf.bool]
EXECUTOR_ATTRIBUTES = ("config", "config_proto", "executor_type")


class Scope(NamedTuple):
    """The main graph or a function body."""

    nodes: object  # a repeated NodeDef field
    returned_tensors: list


class MutationSite:
    """A random `node` in its `scope`, and the `producer` of one of its operands, which is None for an argument.

    `constant` is that producer if it is a Const, and `placeholder` if it is a Placeholder.
    """

    def __init__(self, rng, path):
        message_class = saved_model_pb2.SavedModel if path.name == "saved_model.pb" else tf.GraphDef
        self.model = message_class.FromString(path.read_bytes())
        scopes = _list_inference_scopes(self.model)
        candidates = [(scope, node) for scope in scopes for node in scope.nodes if _get_data_inputs(node)]
        self.scope, self.node = rng.choice(candidates)
        self.op_type = self.node.op
        self.location = self.node.name
        self.producer = _find_producer(self.scope.nodes, rng.choice(_get_data_inputs(self.node)))
        producer_type = self.producer.op if self.producer else None
        self.constant = self.producer if producer_type == "Const" else None
        self.placeholder = self.producer if producer_type == "Placeholder" else None

    def read_constant(self):
        return tf.make_ndarray(self.constant.attr["value"].tensor)

    def write_constant(self, array):
        """Replace the constant and remove its recorded shape, so that only the consuming op can reveal the change."""
        self.constant.attr["value"].tensor.CopyFrom(tf.make_tensor_proto(array))
        self.constant.attr["dtype"].type = self.constant.attr["value"].tensor.dtype
        self.constant.attr.pop("_output_shapes", None)

    def reshape_operand(self, mutate_shape):
        """Resize the operand to `mutate_shape(shape)`, and describe the change. Return None if there is none."""
        if self.constant:
            array = self.read_constant()
            old_shape = list(array.shape)
            new_shape = mutate_shape(old_shape)
            self.write_constant(numpy.resize(array, new_shape))
        elif self.placeholder:
            old_shape = tf.TensorShape(self.placeholder.attr["shape"].shape).as_list()
            new_shape = mutate_shape(old_shape)
            self.placeholder.attr["shape"].shape.CopyFrom(tf.TensorShape(new_shape).as_proto())
        else:
            return None
        return describe_change(f'"{self.producer.name}"', old_shape, new_shape)

    def choose_attribute(self, rng, predicate):
        """Return the name of a random attribute that affects the result and whose value satisfies `predicate`."""
        names = [
            name
            for name in sorted(self.node.attr)
            if not name.startswith("_") and name not in EXECUTOR_ATTRIBUTES and predicate(self.node.attr[name])
        ]
        return rng.choice(names) if names else None

    def save_model(self, path):
        path.write_bytes(self.model.SerializeToString(deterministic=True))


def _get_data_inputs(node):
    """Return the inputs of `node` without the control inputs, which come last."""
    return [name for name in node.input if not name.startswith("^")]


def _get_node_name(input_name):
    return input_name.lstrip("^").partition(":")[0]


def _find_producer(nodes, input_name):
    """Return the node that computes `input_name`, skipping Identity nodes, or None if it is not among `nodes`."""
    nodes_by_name = {node.name: node for node in nodes}
    producer = nodes_by_name.get(_get_node_name(input_name))
    while producer and producer.op == "Identity":
        producer = nodes_by_name.get(_get_node_name(producer.input[0]))
    return producer


def _iter_called_functions(nodes, functions_by_name):
    """Yield each function that `nodes` call, directly or indirectly, once per call."""
    for node in nodes:
        for _, value in sorted(node.attr.items()):
            for reference in (value.func, *value.list.func):
                if reference.name:
                    function = functions_by_name[reference.name]
                    yield function
                    yield from _iter_called_functions(function.node_def, functions_by_name)


def _list_function_scopes(graph, callers):
    """Return a Scope for each function of `graph` that the nodes `callers` call, directly or indirectly."""
    functions_by_name = {function.signature.name: function for function in graph.library.function}
    functions = _iter_called_functions(callers, functions_by_name)
    return [Scope(function.node_def, list(function.ret.values())) for function in functions]


def _list_inference_scopes(model):
    """Return a GraphDef's functions and main graph, or the functions that a SavedModel's default signature calls."""
    if isinstance(model, tf.GraphDef):
        return [*_list_function_scopes(model, model.node), Scope(model.node, [])]
    meta_graph = model.meta_graphs[0]
    [output] = meta_graph.signature_def["serving_default"].outputs.values()
    callers = [node for node in meta_graph.graph_def.node if node.name == _get_node_name(output.name)]
    return _list_function_scopes(meta_graph.graph_def, callers)


def _is_mutable_attribute(value):
    """Return a true value if the AttrValue is an integer, boolean, dtype, or non-empty string or integer list."""
    return value.WhichOneof("value") in ("i", "b", "type") or value.s or value.list.i


def _format_message(message):
    return " ".join(str(message).split())


def corrupt_dtype(rng, site):
    """Change the element type of a constant or a placeholder."""
    if not site.constant and not site.placeholder:
        return None
    old_dtype = tf.as_dtype(site.producer.attr["dtype"].type)
    if old_dtype not in DTYPES:
        return None
    new_dtype = choose_other(rng, DTYPES, old_dtype)
    if site.constant:
        site.write_constant(site.read_constant().astype(new_dtype.as_numpy_dtype))
    else:
        site.placeholder.attr["dtype"].type = new_dtype.as_datatype_enum
    return describe_change(f'"{site.producer.name}"', old_dtype.name, new_dtype.name)


def corrupt_constant_value(rng, site):
    """Change one element of a small float, integer or boolean constant."""
    if not site.constant:
        return None
    old_array = site.read_constant()
    if not 0 < old_array.size <= MAX_SMALL_CONSTANT_ELEMENTS or old_array.dtype.kind not in "fib":
        return None
    new_array = mutate_array_element(rng, old_array)
    site.write_constant(new_array)
    return describe_change(f'"{site.producer.name}"', old_array.tolist(), new_array.tolist())


def corrupt_attribute_value(rng, site):
    """Change an integer, boolean or dtype attribute or one item of a list, or delete a character of a string."""
    name = site.choose_attribute(rng, _is_mutable_attribute)
    if not name:
        return None
    value = site.node.attr[name]
    old_text = _format_message(value)
    if value.HasField("i"):
        value.i = mutate_number(rng, value.i)
    elif value.HasField("b"):
        value.b = not value.b
    elif value.HasField("type"):
        value.type = choose_other(rng, DTYPES, tf.as_dtype(value.type)).as_datatype_enum
    elif value.s:
        value.s = delete_character(rng, value.s)
    else:
        value.list.i[:] = mutate_list_item(rng, list(value.list.i))
    return describe_change(name, old_text, _format_message(value))


def corrupt_attribute_length(rng, site):
    """Shorten or lengthen a list of integers."""
    name = site.choose_attribute(rng, lambda value: value.list.i)
    if not name:
        return None
    numbers = site.node.attr[name].list.i
    old_numbers = list(numbers)
    numbers[:] = mutate_length(rng, old_numbers)
    return describe_change(name, old_numbers, list(numbers))


def swap_inputs(rng, site):
    return swap_random_names(rng, site.node.input, range(len(_get_data_inputs(site.node))))


def skip_op(rng, site):
    """Remove the node, and connect its consumers to its first input. It must have exactly one used output."""
    node = site.node
    nodes, returned_tensors = site.scope
    uses = [*returned_tensors, *(name for consumer in nodes for name in consumer.input)]
    used_outputs = {name for name in uses if _get_node_name(name) == node.name}
    if len(used_outputs) != 1:
        return None
    [output] = used_outputs
    if output.startswith("^") or output in returned_tensors:
        return None
    for consumer in nodes:
        consumer.input[:] = [node.input[0] if name == output else name for name in consumer.input]
    change = f'"{node.input[0]}" is read for "{node.name}"'
    nodes.remove(node)
    return change


MUTATIONS = [
    corrupt_dtype,
    corrupt_dim,
    corrupt_rank,
    corrupt_constant_value,
    corrupt_attribute_value,
    corrupt_attribute_length,
    swap_inputs,
    skip_op,
]

if __name__ == "__main__":
    serve_mutations(MutationSite, MUTATIONS)
