"""Builders of MiniDB files, as Caffe2's predictor exporter writes them."""

import struct
from math import prod

from netclean.formats.caffe2.schema import SCHEMA
from netclean.wire.binary import encode_delimited, encode_message
from tests.support.helpers import compile_text_model


def encode_record(key, value):
    return struct.pack("<II", len(key), len(value)) + key.encode() + value


def encode_blob(name, shape, begin=0, end=None, element_count=None):
    """Return the record of elements `begin` to `end` of a float32 tensor of zeros; by default, of all elements.

    `element_count` is the number of values that the record stores, if that differs from the declared segment.
    """
    if end is None:
        end = prod(shape)
    if element_count is None:
        element_count = end - begin
    header = encode_message(SCHEMA, "TensorProto", {"dims": shape, "segment": {"begin": begin, "end": end}})
    float_data = b"\x1a" + encode_delimited(bytes(4 * element_count))
    return encode_record(f"{name}#%{begin}", b"\x1a" + encode_delimited(header + float_data))


def encode_minidb(meta_net_text, blob_records):
    """Return a MiniDB that contains a MetaNetDef, followed by the bytes `blob_records`."""
    return encode_record("!!META_NET_DEF", b"\x22" + encode_delimited(compile_text_model(meta_net_text))) + blob_records
