"""Checks a PIR program against a target release's PIR version, and downgrades the program if that is lossless."""

import struct
from collections.abc import Iterator
from typing import Any

from netclean.diagnostics import Finding, Fix
from netclean.formats.paddle.model import PaddleModel
from netclean.formats.paddle.op_history import get_op_history
from netclean.formats.paddle.release_table import get_latest_pir_version, load_releases
from netclean.ir.edits import Edit, SetAttribute, SetVersion
from netclean.ir.graph import Attribute, Op
from netclean.options import Target

UNSUPPORTED_ADVICE = "use a compatible release, or export the model again with the target release"
_BLOCKED_FIX_ADVICE = "this op can be downgraded, but the program as a whole cannot"


def check_pir_version(model: PaddleModel, target: Target) -> Iterator[Finding]:
    """Report each distinct incompatibility between the program's PIR version and that of `target`.

    A release upgrades a whole file according to its PIR version, so the fix downgrades either all ops or none.
    """
    target_version = load_releases()[target.version] or 0
    if model.pir_version == target_version:
        return
    edits: list[Edit] = [SetVersion(target_version)]
    first_ops: dict[tuple[str, str], Op] = {}  # by op type and description of the incompatibility
    unfixable_keys: set[tuple[str, str]] = set()
    for op, _ in model.find_ops_by_schema(lambda schema: True):
        for description, edit in _iter_incompatibilities(model, op, target_version):
            key = op.descriptor.type, description
            first_ops.setdefault(key, op)
            if edit:
                edits.append(edit)
            else:
                unfixable_keys.add(key)
    can_downgrade = model.pir_version <= get_latest_pir_version() and not unfixable_keys
    fix = Fix("safe", f"downgrade the program to PIR version {target_version}", edits) if can_downgrade else None
    exporter_releases = [release for release, version in load_releases().items() if version == model.pir_version]
    exporter = exporter_releases[0] if exporter_releases else "a later release"
    for (op_type, description), op in first_ops.items():
        advice = UNSUPPORTED_ADVICE if (op_type, description) in unfixable_keys else _BLOCKED_FIX_ADVICE
        message = f"{target} {description}; the program was exported for {exporter}"
        yield Finding(message, op, op_type, fix, advice=advice)


def _iter_incompatibilities(model: PaddleModel, op: Op, target_version: int) -> Iterator[tuple[str, Edit | None]]:
    """Yield a description of each incompatibility of `op` with the PIR `target_version`, and its edit or None."""
    op_type = op.descriptor.type
    latest_schema = model.catalog.find_schema(op_type)
    if latest_schema is None:
        return
    if model.pir_version < target_version < get_op_history(latest_schema).min_upgrading_pir_version:
        yield f"cannot upgrade {op_type}", None
        return
    if not latest_schema.revisions:
        return
    source_schema = latest_schema.resolve_version(model.pir_version)
    target_schema = latest_schema.resolve_version(target_version)
    if (source_schema.inputs, source_schema.outputs) != (target_schema.inputs, target_schema.outputs):
        yield f"expects different inputs or outputs for {op_type}", None
        return
    if model.pir_version < target_version:  # a newer release upgrades attributes on load, but not operands
        return
    for name in target_schema.attributes:
        if name not in op.descriptor.attributes:
            yield f'requires attribute "{name}" of {op_type}', None
    for name, (_, value) in op.descriptor.attributes.items():
        if name not in source_schema.attributes:
            continue
        if name not in target_schema.attributes:
            is_neutral = get_op_history(source_schema).neutral_values.get(name, []) == value
            yield (
                f'does not support attribute "{name}" of {op_type}',
                SetAttribute(op, name, None) if is_neutral else None,
            )
            continue
        target_type = target_schema.attributes[name].type
        if value != () and target_type != source_schema.attributes[name].type:
            can_narrow = _can_narrow_value(op, target_type, value)
            edit = SetAttribute(op, name, Attribute(target_type, value)) if can_narrow else None
            yield f'expects type {target_type} for attribute "{name}" of {op_type}', edit


def _can_narrow_value(op: Op, attribute_type: str, value: Any) -> bool:
    """Return whether storing `value` as the 32-bit `attribute_type` leaves the result of `op` unchanged.

    A kernel that is not float64 rounds a scalar float anyway. A float list scales dims, so it must be exact.
    """
    numbers = value if isinstance(value, tuple) else (value,)
    if attribute_type in ("int", "ints"):
        return all(isinstance(number, int) and -(2**31) <= number < 2**31 for number in numbers)
    if not all(isinstance(number, int | float) and abs(number) < 3e38 for number in numbers):
        return False
    if attribute_type == "float" and all(op.graph.types[name].dtype != "float64" for name in op.outputs[:1]):
        return True
    return all(struct.unpack("f", struct.pack("f", number))[0] == number for number in numbers)
