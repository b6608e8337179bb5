"""Write `count` single-op graphs with random types and attributes to the request's `directory`. All of them import."""

import json
import random
import sys
from pathlib import Path

import tensorflow.compat.v1 as tf
from tensorflow.core.framework import op_def_pb2
from tensorflow.python.client import pywrap_tf_session as c_api

DEFAULT_DTYPES = [
    dtype.as_datatype_enum for dtype in (tf.float32, tf.float16, tf.bfloat16, tf.int32, tf.uint8, tf.string)
]


def set_random_value(value, attribute_def, rng):
    """Set the AttrValue `value` to a value that `attribute_def` allows, usually the default."""
    allowed = attribute_def.allowed_values.list
    can_vary = attribute_def.type in ("type", "bool")
    if attribute_def.HasField("default_value") and (rng.random() < 0.7 or not can_vary):
        value.CopyFrom(attribute_def.default_value)
    elif attribute_def.type == "type":
        value.type = rng.choice(allowed.type or DEFAULT_DTYPES)
    elif attribute_def.type == "bool":
        value.b = rng.random() < 0.5
    elif attribute_def.type == "int":
        value.i = max(attribute_def.minimum, 2)
    elif attribute_def.type == "list(int)":
        value.list.i.extend([1] * max(attribute_def.minimum, 4))
    elif allowed.s:
        value.s = rng.choice(allowed.s)


def make_graph(op, rng):
    """Return a graph of the OpDef `op` with every attribute explicit, or None if TensorFlow cannot import it."""
    graph = tf.GraphDef()
    node = graph.node.add(name="y", op=op.name)
    for attribute_def in op.attr:
        set_random_value(node.attr[attribute_def.name], attribute_def, rng)
    for argument in op.input_arg:
        for _ in range(node.attr[argument.number_attr].i if argument.number_attr else 1):
            placeholder = graph.node.add(name=f"x{len(node.input)}", op="Placeholder")
            placeholder.attr["dtype"].type = node.attr[argument.type_attr].type if argument.type_attr else argument.type
            node.input.append(placeholder.name)
    try:
        with tf.Graph().as_default():
            tf.import_graph_def(graph)
    except (ValueError, tf.errors.OpError):
        return None
    return graph


def is_testable_op(op):
    """Return whether the OpDef `op` is public, has inputs, is stateless and is not deprecated."""
    if op.is_stateful or op.deprecation.version:
        return False
    return hasattr(tf.raw_ops, op.name) and bool(op.input_arg)


request = json.load(sys.stdin)
rng = random.Random(request["seed"])
all_ops = op_def_pb2.OpList.FromString(c_api.TF_GetBuffer(c_api.TF_GetAllOpList())).op
ops = sorted(filter(is_testable_op, all_ops), key=lambda op: op.name)
count = 0
while count < request["count"]:
    op = rng.choice(ops)
    graph = make_graph(op, rng)
    if graph:
        Path(request["directory"], f"{op.name}-{count}.pb").write_bytes(graph.SerializeToString(deterministic=True))
        count += 1
print("null")
