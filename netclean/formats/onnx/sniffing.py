"""Detects an ONNX model from the protobuf fields in a file."""

from netclean.ir.model import FileType
from netclean.wire.probe import Probe

# The field numbers of ModelProto.
_IR_VERSION = 1
_PRODUCER_NAME = 2
_GRAPH = 7
# The field numbers of GraphProto.
_NODE = 1
_GRAPH_FIELDS = (_NODE, 2, 5, 11, 12)  # node, name, initializer, input, output
# The field number of NodeProto.op_type.
_OP_TYPE = 4


def sniff_format(probe: Probe) -> FileType | None:
    """Return the file type if `probe` matches a text or binary ModelProto, and None otherwise."""
    if "ir_version" in probe.text_fields or "graph.node.op_type" in probe.text_fields:
        return FileType("onnx", "ModelProto", is_text=True)
    root = probe.binary_fields
    if not root.has_delimited(_GRAPH) or root.has_varint(_PRODUCER_NAME) or root.has_delimited(_IR_VERSION):
        return None
    graph = root.summarize_submessage(_GRAPH)
    has_nodes = graph.summarize_submessage(_NODE).has_name(_OP_TYPE)
    has_graph_fields = any(map(graph.has_delimited, _GRAPH_FIELDS)) and not root.has_name(_GRAPH)
    if has_nodes or (root.has_varint(_IR_VERSION) and has_graph_fields):
        return FileType("onnx", "ModelProto")
    return None
