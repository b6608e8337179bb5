"""Builds the fix for an op that has no kernel for its dtype: compute it in a similar dtype, between Cast ops."""

from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Fix
from netclean.formats.onnx.model import OnnxModel
from netclean.formats.onnx.targets.kernel_requirements import (
    KernelRequirement,
    filter_kernels_by_dtypes,
    filter_kernels_by_release,
)
from netclean.formats.onnx.targets.kernels import get_op_support
from netclean.ir.edits import CastInput, CastOutput, Edit
from netclean.ir.graph import Op

# In order of preference. An integer is never replaced by a float, because division and rounding would differ.
_SUBSTITUTE_DTYPES = {
    "float16": ("float32",),
    "bfloat16": ("float32",),
    "float32": ("float64",),
    "float64": ("float32",),
    "bool": ("uint8", "int32", "int64"),
    "int8": ("int32", "int64"),
    "uint8": ("int32", "int64"),
    "int16": ("int32", "int64"),
    "uint16": ("int32", "int64"),
    "int32": ("int64",),
    "uint32": ("int64",),
    "int64": ("int32",),
    "uint64": ("int64",),
}


def build_cast_fix(context: RuleContext[OnnxModel], requirement: KernelRequirement, release: str) -> Fix | None:
    """Return a fix that makes `release` run the ops of `requirement` in a substitute dtype, or None.

    Ops in a function are not fixed, because other callers may pass other dtypes.
    """
    if requirement.call_site.is_in_function or requirement.ops[0].graphs or not requirement.support.is_castable:
        return None
    for dtype, slots in _iter_castable_slot_groups(requirement):
        for substitute in _SUBSTITUTE_DTYPES.get(dtype, ()):
            new_dtypes = requirement.dtypes | dict.fromkeys(slots, substitute)
            has_kernel = requirement.is_satisfied_by(release, new_dtypes)
            if has_kernel and _can_cast_round_trip(context.model, release, dtype, substitute):
                edits = [
                    _build_cast_edit(context, op, slot, dtype, substitute) for op in requirement.ops for slot in slots
                ]
                action = f"insert Cast ops to compute {requirement.op_type} in {substitute}"
                reason = f"computing in {substitute} instead of {dtype} may change the results"
                return Fix("unsafe", action, edits, reason=reason)
    return None


def _iter_castable_slot_groups(requirement: KernelRequirement) -> Iterator[tuple[str, list[str]]]:
    """Yield (dtype, operand keys such as "in0") for each group of operands that can be cast together.

    For each dtype, there is one group per type variable, followed by the union of those groups.
    """
    schema = requirement.schema.resolve_version(requirement.opset)
    slots_by_variable: dict[str, list[str]] = {}
    for slot in requirement.dtypes:
        type_variable = schema.types.get(requirement.get_parameter_name(slot), "")
        slots_by_variable.setdefault(type_variable, []).append(slot)
    polymorphic_groups = [
        slots for variable, slots in slots_by_variable.items() if len(schema.get_allowed_dtypes(variable)) > 1
    ]
    for dtype in dict.fromkeys(requirement.dtypes.values()):
        groups = [slots for slots in polymorphic_groups if requirement.dtypes[slots[0]] == dtype]
        # If no input shares an output's type variable, an attribute may determine it, and casts would not change that.
        if all(slots[0].startswith("in") for slots in groups):
            for slots in groups:
                yield dtype, slots
            yield dtype, [*slots for slots in groups]


def _can_cast_round_trip(model: OnnxModel, release: str, dtype: str, substitute: str) -> bool:
    """Return whether `release` can cast `dtype` to `substitute` and back, in the opset that `model` imports."""
    cast_support = get_op_support("Cast")
    if not cast_support:
        return False
    kernels = filter_kernels_by_release(cast_support.kernels, release, model.imports.get("", 0))
    casts = ({"in0": dtype, "out0": substitute}, {"in0": substitute, "out0": dtype})
    return all(filter_kernels_by_dtypes(kernels, cast_dtypes) for cast_dtypes in casts)


def _build_cast_edit(context: RuleContext[OnnxModel], op: Op, slot: str, dtype: str, substitute: str) -> Edit:
    """Return an edit that casts an input of `op` to `substitute`, or an output back to `dtype`.

    `slot` identifies the operand, as in "in0" or "out1".
    """
    if slot.startswith("in"):
        index = int(slot.removeprefix("in"))
        return CastInput(op, index, substitute, context.generate_name(f"{op.inputs[index]}_{substitute}"))
    index = int(slot.removeprefix("out"))
    return CastOutput(op, index, dtype, context.generate_name(f"{op.outputs[index]}_{substitute}"))
