"""Builds the fixes for dtype errors and for wrongly declared dtypes."""

from collections import defaultdict
from collections.abc import Sequence

from netclean.context import RuleContext
from netclean.diagnostics import Fix
from netclean.inference.graph_inference import GraphInference, OpDeclarationConflict, OpError
from netclean.inference.provenance import ProvenanceTracker, TracedValue
from netclean.inference.shapes import get_rule_traits
from netclean.ir.edits import CastInput, CastOutput, Edit, Remove, ReplaceConstant, SetAttribute
from netclean.ir.graph import Attribute, Op, Weight
from netclean.ir.model import Model
from netclean.ir.tensor import ConstantValues
from netclean.rules._inference_errors import build_declaration_removal_fix
from netclean.util.text import format_list

type _Use = tuple[Op, int]  # an op, and the index of one of its inputs

_INTEGER_DTYPES = ("int32", "int64")
_FLOAT_DTYPES = ("float16", "float32", "float64")
# If an op expects 8 bits or bool, a missing quantization or comparison is more likely than a missing cast.
_CAST_TARGET_DTYPES = (*_INTEGER_DTYPES, *_FLOAT_DTYPES, "bfloat16")
_CAST_SOURCE_DTYPES = (*_CAST_TARGET_DTYPES, "bool", "int8", "int16", "uint8", "uint16", "uint32", "uint64")
_CONVERSION_REASON = "a dtype conversion may change the results"


class DtypeFixBuilder:
    """Builds the `type-mismatch` fixes for one inferred graph."""

    def __init__(
        self, context: RuleContext[Model], graph_inference: GraphInference, provenance: ProvenanceTracker
    ) -> None:
        self._context = context
        self._graph_inference = graph_inference
        self._dataflow = graph_inference.dataflow
        self._provenance = provenance
        # An edit of a function's body could break its other calls.
        is_in_function_call = bool(graph_inference.frame and graph_inference.frame.caller)
        self._can_edit = graph_inference.graph.traits.supports_cast_edits and not is_in_function_call

    def build_error_fix(self, errors: Sequence[OpError]) -> Fix | None:
        """Return a fix that converts every invalid operand in `errors`, or None if any cannot be converted."""
        uses_by_conversion: dict[tuple[TracedValue, str], list[_Use]] = defaultdict(list)
        for error in errors:
            for input_index, dtype in error.expected_dtypes.items():
                value = self._provenance.trace_value(self._graph_inference, error.op.inputs[input_index], error.op)
                if (
                    dtype is None
                    or not _is_cast_allowed(value.abstract_value.dtype, dtype)
                    or _is_lossy_cast(value, dtype)
                ):
                    return None
                uses_by_conversion[value, dtype].append((error.op, input_index))
        if not (uses_by_conversion and self._can_edit):
            return None
        conversions = []
        edits = []
        for (value, dtype), uses in uses_by_conversion.items():
            conversion, conversion_edits = self._build_conversion(value, dtype, uses)
            conversions.append(conversion)
            edits += conversion_edits
        is_exact = all(
            value.is_constant and value.abstract_value.dtype == "int32" and dtype == "int64"
            for value, dtype in uses_by_conversion
        )
        action = f"convert {format_list(conversions)}"
        return Fix("safe", action, edits) if is_exact else Fix("unsafe", action, edits, reason=_CONVERSION_REASON)

    def build_conflict_fix(self, conflicts: Sequence[OpDeclarationConflict]) -> Fix | None:
        """Return a fix for declared dtypes that differ from the inferred ones, or None.

        It retypes the first conflict's producer if possible, or else removes the declarations, or else casts that
        op's outputs. A graph output keeps its declaration.
        """
        if not self._can_edit:
            return None
        first = conflicts[0]
        dtype = first.conflict.declared.dtype or ""
        if first.name not in self._dataflow.consumers and (edit := _build_dtype_attribute_edit(first.op, dtype)):
            return Fix("unsafe", f"set the output dtype of {first.op} to {dtype}", [edit], reason=_CONVERSION_REASON)
        stale_names = [conflict.name for conflict in conflicts if conflict.name not in self._dataflow.output_names]
        if stale_names:
            return build_declaration_removal_fix(self._dataflow.find_declarations(stale_names))
        return self._build_output_cast_fix([conflict for conflict in conflicts if conflict.op is first.op])

    def _build_conversion(self, value: TracedValue, dtype: str, uses: list[_Use]) -> tuple[str, list[Edit]]:
        """Return the action and the edits that give `value` the type `dtype` at `uses`.

        The producer is retyped, and its declarations removed, if it can be and `value` has no other use. Otherwise a
        cast is inserted before each use.
        """
        if value.graph_inference is self._graph_inference and self._are_only_uses(value.name, uses):
            removals: list[Edit] = list(map(Remove, self._dataflow.find_declarations([value.name])))
            if edit := _build_constant_edit(value, dtype):
                return f'the constant "{value.display_name}" to {dtype}', [edit, *removals]
            if isinstance(value.producer, Op) and (edit := _build_dtype_attribute_edit(value.producer, dtype)):
                return f"the output of {value.producer} to {dtype}", [edit, *removals]
        base_name = f"{value.name}_{dtype}"
        casts: list[Edit] = [
            CastInput(op, input_index, dtype, self._context.generate_name(base_name)) for op, input_index in uses
        ]
        return f'"{value.display_name}" to {dtype} with a Cast op', casts

    def _are_only_uses(self, name: str, uses: list[_Use]) -> bool:
        """Return whether the value `name` is used only at `uses`, and is not visible to callers."""
        dataflow = self._dataflow
        if name in dataflow.output_names or name in dataflow.input_names or name in dataflow.graph.roots:
            return False
        return len(dataflow.consumers[name]) == len(uses)

    def _build_output_cast_fix(self, conflicts: Sequence[OpDeclarationConflict]) -> Fix | None:
        """Return a fix that casts graph outputs to their declared dtypes.

        It stops before the first output that cannot be cast. Return None if that is the first of `conflicts`.
        """
        conversions = []
        edits = []
        for op_conflict in conflicts:
            inferred_dtype = op_conflict.conflict.inferred.dtype
            declared_dtype = op_conflict.conflict.declared.dtype or ""
            if not _is_cast_allowed(inferred_dtype, declared_dtype):
                break
            name = self._context.generate_name(f"{op_conflict.name}_{inferred_dtype}")
            conversions.append(f'"{op_conflict.name}" to {declared_dtype} with a Cast op')
            edits.append(CastOutput(op_conflict.op, op_conflict.conflict.output_index, declared_dtype, name))
        return Fix("unsafe", f"convert {format_list(conversions)}", edits, reason=_CONVERSION_REASON) if edits else None


def _is_cast_allowed(source_dtype: str | None, target_dtype: str) -> bool:
    return source_dtype in _CAST_SOURCE_DTYPES and target_dtype in _CAST_TARGET_DTYPES


def _get_numeric_elements(value: TracedValue) -> ConstantValues:
    """Return the elements of `value` that are known numbers, and not symbolic."""
    return tuple(element for element in value.abstract_value.elements or () if isinstance(element, int | float))


def _is_lossy_cast(value: TracedValue, dtype: str) -> bool:
    """Return whether a cast to the integer type `dtype` would truncate or overflow a known element of `value`."""
    if dtype not in _INTEGER_DTYPES:
        return False
    limit = 2 ** (int(dtype.removeprefix("int")) - 1)
    return not all(-limit <= element < limit and element == int(element) for element in _get_numeric_elements(value))


def _build_constant_edit(value: TracedValue, dtype: str) -> Edit | None:
    """Return an edit that stores the constant `value` as `dtype`: a float type, or int64 for an integer constant.

    Return None for another dtype, or unless `value` is a constant with known elements.
    """
    elements = _get_numeric_elements(value)
    if not (elements and value.is_constant and isinstance(value.producer, Op | Weight)):
        return None
    is_integer_widening = value.abstract_value.dtype in _INTEGER_DTYPES and dtype == "int64"
    if not (is_integer_widening or dtype in _FLOAT_DTYPES):
        return None
    return ReplaceConstant(value.producer, value.abstract_value.as_tensor()._replace(dtype=dtype), elements)


def _build_dtype_attribute_edit(op: Op, dtype: str) -> Edit | None:
    """Return an edit of the attribute that sets the output dtype of `op`, as in Cast, to `dtype`, or None."""
    schema = op.descriptor.schema
    if schema is None or len(op.outputs) != 1 or not get_rule_traits(op.descriptor).is_retypable:
        return None
    output_parameter = op.descriptor.outputs[0]
    attribute_name = schema.dtypes.get(output_parameter, [""])[0].removeprefix(".")
    if attribute_name not in schema.attributes or schema.attributes[attribute_name].type != "int":
        return None
    if dtype not in schema.get_allowed_dtypes(schema.types[output_parameter]):
        return None
    codes_by_dtype = {name: code for code, name in op.graph.traits.dtypes.items()}
    return SetAttribute(op, attribute_name, Attribute("int", codes_by_dtype[dtype]))
