"""Builders of TensorFlow graphs and SavedModels in protobuf text format, and of binary checkpoints."""

import struct
from math import prod

from netclean.formats.tensorflow import sstable
from netclean.formats.tensorflow.schema import SCHEMA
from netclean.formats.tensorflow.sstable import compute_checksum
from netclean.wire.binary import encode_message, encode_varint
from tests.support.builders import generate_ramp, indent_lines, parse_call, parse_shape

# A BundleHeaderProto with num_shards = 1 and version.producer = 1.
_BUNDLE_HEADER = b"\x08\x01\x1a\x02\x08\x01"
_CRC32C_FIELD_TAG = b"\x35"


def build_tf_attributes(**attributes):
    """Return one `attr` field for each keyword, whose value is the text of an AttrValue, such as "i: 2"."""
    return " ".join(f'attr {{ key: "{name}" value {{ {value} }} }}' for name, value in attributes.items())


def _build_source_attributes(op_type, shape):
    """Return the attributes of a float32 Const or Placeholder of `shape`."""
    dims = " ".join(f"dim {{ size: {dim} }}" for dim in shape)
    if op_type == "Placeholder":
        return build_tf_attributes(dtype="type: DT_FLOAT", shape=f"shape {{ {dims} }}")
    tensor = f"tensor {{ dtype: DT_FLOAT tensor_shape {{ {dims} }} float_val: {generate_ramp(shape)} }}"
    return build_tf_attributes(dtype="type: DT_FLOAT", value=tensor)


def build_tf_node(call, field="node"):
    """Return a NodeDef for `call`, as the parent message's `field`.

    The first argument of Placeholder(1x2) and Const(2x3) is a shape. Every other op except NoOp gets T = DT_FLOAT.
    """
    [name], op_type, inputs, extra_fields = parse_call(call)
    if op_type in ("Placeholder", "Const"):
        shape, *inputs = inputs
        attributes = _build_source_attributes(op_type, parse_shape(shape))
    else:
        attributes = "" if op_type == "NoOp" else build_tf_attributes(T="type: DT_FLOAT")
    fields = [f'name: "{name}" op: "{op_type}"', *(f'input: "{value}"' for value in inputs), attributes, extra_fields]
    return f"{field} {{ {' '.join(filter(None, fields))} }}\n"


def build_tf_graph(*ops):
    return "".join(map(build_tf_node, ops)) + "versions { producer: 1000 }\n"


def build_saved_model(*ops, outputs, extra_fields=""):
    """Return a SavedModel whose default signature returns `outputs`. `extra_fields` go in its MetaGraphDef."""
    output_fields = [
        f'outputs {{ key: "out{index}" value {{ name: "{name}:0" }} }}' for index, name in enumerate(outputs.split())
    ]
    fields = [
        'meta_info_def { tags: "serve" }',
        f"graph_def {{\n{indent_lines([build_tf_graph(*ops)])}}}",
        f'signature_def {{ key: "serving_default" value {{\n{indent_lines(output_fields)}}} }}',
        extra_fields,
    ]
    return f"saved_model_schema_version: 1\nmeta_graphs {{\n{indent_lines(fields)}}}\n"


def _append_block(table, rows):
    """Append an uncompressed SSTable block of (key, value) `rows` to the bytearray `table`. Return its block handle."""
    entries = b"".join(b"\0" + encode_varint(len(key)) + encode_varint(len(value)) + key + value for key, value in rows)
    body = entries + struct.pack("<II", 0, 1)  # one restart point, at offset 0
    handle = encode_varint(len(table)) + encode_varint(len(body))
    table += body + b"\0" + struct.pack("<I", compute_checksum(body + b"\0"))
    return handle


def encode_checkpoint(**shapes):
    """Return the index file and the only data shard of a checkpoint with one float32 tensor for each keyword."""
    rows = [(b"", _BUNDLE_HEADER)]
    shard = b""
    for name, shape_text in sorted(shapes.items()):
        shape = parse_shape(shape_text)
        data = struct.pack(f"<{prod(shape)}f", *generate_ramp(shape))
        entry = {
            "dtype": 1,
            "shape": {"dim": [{"size": dim} for dim in shape]},
            "offset": len(shard),
            "size": len(data),
        }
        checksum_field = _CRC32C_FIELD_TAG + struct.pack("<I", compute_checksum(data))
        rows.append((name.encode(), encode_message(SCHEMA, "BundleEntryProto", entry) + checksum_field))
        shard += data

    table = bytearray()
    data_handle = _append_block(table, rows)
    metaindex_handle = _append_block(table, [])
    index_handle = _append_block(table, [(b"\xff", data_handle)])
    footer = (metaindex_handle + index_handle).ljust(sstable.FOOTER_BYTES - len(sstable.MAGIC), b"\0") + sstable.MAGIC
    return bytes(table) + footer, shard
