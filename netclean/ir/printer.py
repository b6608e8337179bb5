"""Format ops and values as text, identically for listings, diffs and diagrams."""

import json
import zlib
from collections import Counter
from collections.abc import Mapping

from netclean.ir.graph import Graph, Op, walk_ops
from netclean.ir.tensor import StoredTensor, TensorType
from netclean.storage.content import Content

_MAX_LIST_LENGTH = 32


def format_checksum(content: Content, dtype: str | None = None) -> str:
    """Return the CRC-32 of `content`, decoded as elements of `dtype`, as in "#1a2b3c4d"."""
    checksum = 0
    for chunk in content.iter_decoded_chunks(dtype):
        checksum = zlib.crc32(chunk, checksum)
    return f"#{checksum:08x}"


def format_value(value: object) -> str:
    """Return an attribute value as text. Raw bytes, large tensors and long lists are abbreviated to a checksum."""
    if isinstance(value, StoredTensor):
        data = value.read_data() if value.values is None else None
        if data is None:
            return f"{value.tensor} {list(value.values or ())}"
        return f"{value.tensor} {format_checksum(data, value.tensor.dtype)}"
    if isinstance(value, Content):
        return f"<{len(value):,} bytes {format_checksum(value)}>"
    if isinstance(value, tuple) and not isinstance(value, TensorType):
        text = f"[{', '.join(map(format_value, value))}]"
        if len(value) <= _MAX_LIST_LENGTH:
            return text
        return f"<{len(value):,} values {format_checksum(Content([ascii(text).encode()]))}>"
    if isinstance(value, float):
        return f"{value:.9g}"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool) else str(value)


def format_tensor_type(tensor: TensorType) -> str:
    """Return `tensor` as text, or "" if both its dtype and its shape are unknown."""
    return str(tensor).removesuffix("?")


def get_display_attributes(op: Op) -> dict[str, object]:
    """Return the attribute values of `op` sorted by name, without its stack trace and its subgraphs.

    Callers display the subgraphs separately.
    """
    trace_attribute = op.graph.traits.trace_attribute
    return {
        name: attribute.value
        for name, attribute in sorted(op.descriptor.attributes.items())
        if attribute.type not in ("graph", "graphs") and name != trace_attribute
    }


def build_value_labels(graph: Graph) -> dict[str, str]:
    """Map each numeric value ID in `graph` to a label based on its producer. Return {} if values have names.

    Labels are more stable than IDs, which change throughout a file when one op is inserted.
    """
    if not graph.traits.has_numbered_values:
        return {}
    labels: dict[str, str] = {}
    op_counts: Counter[str] = Counter()
    for op in walk_ops(graph.ops):
        op_label = op.name or f"{op.descriptor.type}_{op_counts[op.descriptor.type]}"
        op_counts[op.descriptor.type] += 1
        labels.update((name, f"{op_label}.{index}" if index else op_label) for index, name in enumerate(op.outputs))
    return labels


def list_compute_ops(graph: Graph) -> list[Op]:
    """Return the ops of `graph`, except those that only represent an input, an output or a weight."""
    excluded_ops = {port.op for port in (*graph.inputs, *graph.outputs)} | {weight.op for weight in graph.weights}
    return [op for op in graph.ops if op not in excluded_ops]


def format_op(op: Op, labels: Mapping[str, str]) -> str:
    """Return `op.format_call(labels)`, followed by the op's other dependencies, such as control inputs."""
    call = op.format_call(labels)
    if op.graphs or op.uses is op.inputs:
        return call
    inputs = set(op.inputs)
    other_uses = [name for name in op.uses if name not in inputs]
    return f"{call} after {', '.join(other_uses)}" if other_uses else call
