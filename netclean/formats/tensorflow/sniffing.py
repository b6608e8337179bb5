"""Detects the TensorFlow file types from the protobuf fields in a file."""

import re

from netclean.ir.model import FileType
from netclean.wire.probe import FieldSummary, Probe

CHECKPOINT = FileType("tensorflow", "checkpoint")

# Protobuf field numbers.
_GRAPH_NODE = 1
_GRAPH_LIBRARY = 2
_LIBRARY_FUNCTION = 1
_NODE_NAME = 1
_NODE_OP = 2
_NODE_DEVICE = 4
_NODE_ATTR = 5
_ATTR_ENTRY_VALUE = 2
_META_GRAPH_INFO = 1
_META_GRAPH_GRAPH_DEF = 2
_OUTPUT_ARG_PATH = (_META_GRAPH_INFO, 2, 1, 3)  # meta_info_def.stripped_op_list.op.output_arg
_ARG_NAME = 1
_SAVED_MODEL_SCHEMA_VERSION = 1
_SAVED_MODEL_META_GRAPHS = 2
_ONNX_GRAPH_OUTPUT = 12

# The first entry of a checkpoint index has an empty key. Its value is the shard count, optional byte order and version.
_INDEX_HEADER_PATTERN = re.compile(rb"\0\0[\x06-\x10]\x08[\x80-\xff]*[\x01-\x7f](\x10[\0\x01])?\x1a[\x02-\x08]\x08")


def sniff_format(probe: Probe) -> FileType | None:
    """Return the file type if `probe` matches a checkpoint index, GraphDef, SavedModel or MetaGraphDef, or None."""
    if _INDEX_HEADER_PATTERN.match(probe.head):
        return CHECKPOINT
    if "node.op" in probe.text_fields or "library.function.signature" in probe.text_fields:
        return FileType("tensorflow", "GraphDef", is_text=True)
    if "meta_graphs" in probe.text_fields:
        return FileType("tensorflow", "SavedModel", is_text=True)
    if {"meta_info_def", "graph_def.node.op"} & probe.text_fields:
        return FileType("tensorflow", "MetaGraphDef", is_text=True)
    root = probe.binary_fields
    if _is_graph_def(root):
        return FileType("tensorflow", "GraphDef")
    if _is_saved_model(root):
        return FileType("tensorflow", "SavedModel")
    return FileType("tensorflow", "MetaGraphDef") if _is_meta_graph(root) else None


def _is_graph_def(message: FieldSummary) -> bool:
    # In a GraphDef, the library and its functions are messages. Other formats have strings at these field numbers.
    if message.has_name(_GRAPH_LIBRARY) or message.summarize_submessage(_GRAPH_LIBRARY).has_name(_LIBRARY_FUNCTION):
        return False
    return _has_node_defs(message) and not message.has_delimited(_ONNX_GRAPH_OUTPUT)


def _has_node_defs(graph: FieldSummary) -> bool:
    """Return whether `graph` contains NodeDefs. ONNX nodes also start with two strings, but have no `attr` map."""
    node = graph.summarize_submessage(_GRAPH_NODE)
    if not (node.has_name(_NODE_NAME) and node.has_name(_NODE_OP)):
        return False
    has_attr_map = node.summarize_submessage(_NODE_ATTR).has_delimited(_ATTR_ENTRY_VALUE)
    return has_attr_map or not node.has_delimited(_NODE_DEVICE)


def _is_saved_model(message: FieldSummary) -> bool:
    if message.has_delimited(_SAVED_MODEL_SCHEMA_VERSION):
        return False
    return _is_meta_graph(message.summarize_submessage(_SAVED_MODEL_META_GRAPHS))


def _is_meta_graph(message: FieldSummary) -> bool:
    """Return whether `message` has NodeDefs in its `graph_def`, or an op signature in its `meta_info_def`."""
    if _has_node_defs(message.summarize_submessage(_META_GRAPH_GRAPH_DEF)) and not message.has_name(_META_GRAPH_INFO):
        return True
    submessage = message
    for field_number in _OUTPUT_ARG_PATH:
        submessage = submessage.summarize_submessage(field_number)
    return submessage.has_name(_ARG_NAME)
