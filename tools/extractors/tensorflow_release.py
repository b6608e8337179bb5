"""Print the installed TensorFlow's ops with their CPU kernels, its GraphDef version, and how strictly it imports."""

import json

import tensorflow.compat.v1 as tf
from tensorflow.core.framework import op_def_pb2
from tensorflow.python.framework import kernels

try:
    from tensorflow.python.client import pywrap_tf_session as c_api
except ImportError:
    from tensorflow.python import pywrap_tensorflow as c_api

FIELDS_BY_ATTRIBUTE_TYPE = {"bool": "b", "int": "i", "string": "s", "float": "f"}


def to_json_value(item):
    """Convert bytes to str and a TensorShapeProto to a list. Return any other `item` unchanged."""
    if isinstance(item, bytes):
        return item.decode(errors="replace")
    if isinstance(item, type(tf.TensorShape(None).as_proto())):
        return None if item.unknown_rank else [dim.size for dim in item.dim]
    return item


def get_list_items(value):
    """Return the items of the list in the AttrValue `value`."""
    return [to_json_value(item) for _, items in value.list.ListFields() for item in items]


def describe_attribute(attribute):
    """Return a dict for an AttrDef, with the key "required", and "allowed" and "default" if it has those values.

    A dtype is written as its code. A default that is a tensor or a function is omitted.
    """
    description = {"required": not attribute.HasField("default_value")}
    if attribute.HasField("allowed_values"):
        description["allowed"] = get_list_items(attribute.allowed_values)
    if description["required"] or attribute.type in ("tensor", "list(tensor)", "func"):
        return description
    if attribute.type.startswith("list("):
        return {**description, "default": get_list_items(attribute.default_value)}
    field = FIELDS_BY_ATTRIBUTE_TYPE.get(attribute.type, attribute.type)
    return {**description, "default": to_json_value(getattr(attribute.default_value, field))}


def are_unknown_attributes_ignored():
    """Return whether a graph runs when a node has an attribute that its op does not define."""
    with tf.Graph().as_default() as graph:
        tf.negative(tf.placeholder(tf.float32, name="x"), name="y")
    graph_def = graph.as_graph_def()
    graph_def.node[-1].attr["unknown_attribute"].b = True
    try:
        with tf.Session(graph=tf.Graph()) as session:
            tf.import_graph_def(graph_def, name="")
            session.run("y:0", {"x:0": 1})
    except (ValueError, tf.errors.OpError):
        return False
    return True


ops = {}
for op in op_def_pb2.OpList.FromString(c_api.TF_GetBuffer(c_api.TF_GetAllOpList())).op:
    ops[op.name] = {
        "attributes": {attribute.name: describe_attribute(attribute) for attribute in op.attr},
        "inputs": [argument.name for argument in op.input_arg],
        "kernels": [],
    }
# Older releases have a second CPU device, XLA's, and fall back to its kernels.
devices = {"DEFAULT", *(device.device_type for device in tf.Session().list_devices() if "CPU" in device.device_type)}
for kernel in kernels.get_all_registered_kernels().kernel:
    if kernel.device_type in devices and not kernel.label and kernel.op in ops:
        ops[kernel.op]["kernels"].append(
            {constraint.name: get_list_items(constraint.allowed_values) for constraint in kernel.constraint}
        )
print(json.dumps({"ops": ops, "version": tf.GRAPH_DEF_VERSION, "lenient": are_unknown_attributes_ignored()}))
