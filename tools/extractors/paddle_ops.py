"""Print a catalog entry, with the version checkpoints, for each ProgramDesc op of the installed Paddle."""

import json
import math

try:
    from paddle.base import core
    from paddle.base.proto import framework_pb2
except ImportError:
    from paddle.fluid import core
    from paddle.fluid.proto import framework_pb2

ATTRIBUTE_TYPES = (
    "int float string ints floats strings bool bools graph long graphs longs doubles var vars double scalar scalars"
)
COMMON_ATTRIBUTES = {"op_role", "op_role_var", "op_namescope", "op_callstack", "op_device", "with_quant_attr"}
IS_PADDLE_1 = not hasattr(core, "get_op_version_map")  # It requires even the outputs that only training uses.
CHANGE_KEYS = {
    "kModifyAttr": "changes",
    "kNewAttr": "adds",
    "kNewInput": "adds-inputs",
    "kNewOutput": "adds-outputs",
    "kBugfixWithBehaviorChanged": "behaviour",
}


def format_parameter(slot, is_optional):
    """Return the parameter's name, with '*' if it is duplicable, or else '?' if `is_optional`, dispensable or extra."""
    if slot.duplicable:
        return slot.name + "*"
    if is_optional or slot.dispensable or getattr(slot, "extra", False):
        return slot.name + "?"
    return slot.name


def to_json_value(value):
    """Return an attribute's default with floats rounded to 7 digits. Raise ValueError if JSON cannot express it."""
    if isinstance(value, list):
        return [to_json_value(item) for item in value]
    if isinstance(value, float) and math.isfinite(value):
        return float(f"{value:.7g}")
    if isinstance(value, (bool, int, str)):
        return value
    raise ValueError(f"{value!r} has no JSON representation")


def format_attribute(attribute, defaults):
    """Return the type and default of `attribute` in the catalog's syntax, such as "int = 1"."""
    attribute_type = ATTRIBUTE_TYPES.split()[attribute.type]
    if attribute.name not in defaults:
        return attribute_type + "?" if getattr(attribute, "extra", False) else attribute_type
    try:
        return f"{attribute_type} = {json.dumps(to_json_value(defaults[attribute.name]))}"
    except ValueError:
        return attribute_type + "?"


def summarize_checkpoint(checkpoint):
    """Map each kind of change in the op version `checkpoint`, such as 'adds', to space-separated names.

    The key 'behaviour' maps to True.
    """
    changes = {}
    for update in checkpoint.version_desc().infos():
        key = CHANGE_KEYS.get(str(update.type()).rpartition(".")[2], "deletes")
        info = update.info()
        changes[key] = True if key == "behaviour" else f"{changes.get(key, '')} {info.name()}".strip()
    return changes


def build_entry(proto):
    defaults = core.get_op_attrs_default_value(proto.type.encode())
    return {
        "inputs": " ".join(format_parameter(slot, False) for slot in proto.inputs),
        "outputs": " ".join(format_parameter(slot, slot.intermediate and not IS_PADDLE_1) for slot in proto.outputs),
        "attributes": {
            attribute.name: format_attribute(attribute, defaults)
            for attribute in proto.attrs
            if attribute.name not in COMMON_ATTRIBUTES
        },
    }


protos = [framework_pb2.OpProto.FromString(bytes(encoded)) for encoded in core.get_all_op_protos()]
ops = {proto.type: build_entry(proto) for proto in protos}
for name in getattr(core, "get_all_op_names", list)():
    ops.setdefault(name, {"effects": True})  # Gradient ops have no OpProto.
for name, versions in getattr(core, "get_op_version_map", dict)().items():
    if name in ops:
        ops[name]["history"] = [summarize_checkpoint(checkpoint) for checkpoint in versions.checkpoints()]
print(json.dumps(ops))
