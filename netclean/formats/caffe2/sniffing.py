"""Detect the Caffe2 file types by their protobuf fields."""

import re

from netclean.ir.model import FileType
from netclean.wire.probe import FieldSummary, Probe
lazy from netclean.formats.common import protobuf

# The field numbers of NetDef.
_NAME, _OP, _TYPE, _NUM_WORKERS, _DEVICE_OPTION, _ARG, _EXTERNAL_INPUT, _EXTERNAL_OUTPUT = range(1, 9)
_NON_OP_FIELDS = {_NAME, _TYPE, _NUM_WORKERS, _DEVICE_OPTION, _ARG, _EXTERNAL_INPUT, _EXTERNAL_OUTPUT}
# The field numbers of OperatorDef.
_OP_INPUT, _OP_OUTPUT, _OP_NAME, _OP_TYPE, _OP_ARG = range(1, 6)
_OP_DELIMITED_FIELDS = (_OP_INPUT, _OP_OUTPUT, _OP_NAME, _OP_ARG)
_PLAN_NETWORK = 2
_META_NETS = 2
_META_PLANS = 4
_ENTRY_VALUE = 2  # of an entry in `MetaNetDef.nets` or `MetaNetDef.plans`

MINIDB_VARIANT = "MiniDB"
META_KEY = b"!!META_NET_DEF"
_BLOB_LIST_KEY = re.compile(rb"\n[\x80-\xff]*[\x01-\x7f]\n.(PARAMETERS|INPUTS|OUTPUTS)_BLOB_TYPE", re.DOTALL)
_FIRST_KEY_OFFSET = 8  # in a MiniDB, after the lengths of the first record's key and value


def sniff_format(probe: Probe) -> FileType | None:
    """Return the file type of a MiniDB, or of a text or binary NetDef, PlanDef or MetaNetDef. Otherwise return None."""
    if _read_first_key(probe) == META_KEY:
        return FileType("caffe2", MINIDB_VARIANT)
    if variant := _detect_text_variant(probe.text_fields):
        return FileType("caffe2", variant, is_text=True)
    if variant := _detect_binary_variant(probe):
        return FileType("caffe2", variant)
    return None


def _detect_text_variant(field_names: set[str]) -> str | None:
    """Return "NetDef", "PlanDef" or "MetaNetDef" according to the dotted `field_names` of a text file, or None."""
    if {"op.type", "op.input", "op.output", "external_input", "external_output"} & field_names:
        return "NetDef"
    if {"network.op", "execution_step"} & field_names:
        return "PlanDef"
    if {"nets.value.op", "plans.value.network"} & field_names or {"blobs.key", "blobs.value"} <= field_names:
        return "MetaNetDef"
    return None


def _detect_binary_variant(probe: Probe) -> str | None:
    """Return "NetDef", "PlanDef" or "MetaNetDef" according to the fields of a binary file, or None."""
    root = probe.binary_fields
    if root.has_varint(_NAME) or root.has_varint(_OP):
        return None
    first_net = root.summarize_submessage(_META_NETS).summarize_submessage(_ENTRY_VALUE)
    if _has_ops(first_net) or _has_leading_blob_list(probe):
        return "MetaNetDef"
    first_plan = root.summarize_submessage(_META_PLANS).summarize_submessage(_ENTRY_VALUE)
    if _has_ops(first_plan.summarize_submessage(_PLAN_NETWORK)):
        return "MetaNetDef"
    if _has_ops(root.summarize_submessage(_PLAN_NETWORK)):
        return "PlanDef"
    has_ports = root.has_name(_EXTERNAL_INPUT) or root.has_name(_EXTERNAL_OUTPUT)
    is_net_without_ops = has_ports and root.is_well_formed and root.field_numbers <= _NON_OP_FIELDS
    return "NetDef" if _has_ops(root) or is_net_without_ops else None


def _has_leading_blob_list(probe: Probe) -> bool:
    """Return whether the file starts with one of the blob lists that the predictor exporter writes."""
    return _BLOB_LIST_KEY.match(probe.head) is not None


def _read_first_key(probe: Probe) -> bytes:
    """Return the key of the first MiniDB record, or b"" if the file cannot be a MiniDB."""
    key_bytes = int.from_bytes(probe.head[:4], "little")
    key = probe.head[_FIRST_KEY_OFFSET : _FIRST_KEY_OFFSET + key_bytes]
    return key if len(key) == key_bytes else b""


def describe_corruption(probe: Probe) -> str | None:
    """Return why an unrecognized file is a corrupt protobuf, or None.

    A MiniDB gives None, because it may be a checkpoint or a data set.
    """
    return None if _read_first_key(probe) else protobuf.describe_corruption(probe)


def _has_ops(net: FieldSummary) -> bool:
    """Return whether `net` has an OperatorDef, as opposed to a Caffe 1 layer, which has an integer field."""
    op = net.summarize_submessage(_OP)
    if op.has_name(_OP_INPUT) or op.has_name(_OP_OUTPUT):
        op.scan_for_field(_OP_TYPE)
    return op.has_name(_OP_TYPE) and not any(map(op.has_varint, _OP_DELIMITED_FIELDS))


def sniff_init_net(probe: Probe) -> FileType | None:
    """Return the result of `sniff_format`, but also accept an init net without ops, which has at most a name."""
    if probe.text_fields == {"name"}:
        return FileType("caffe2", "NetDef", is_text=True)
    if probe.binary_fields.is_well_formed and probe.binary_fields.field_numbers <= {_NAME}:
        return FileType("caffe2", "NetDef", is_text=bool(probe.text_fields))
    return sniff_format(probe)
