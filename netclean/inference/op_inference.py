"""Infers the outputs of one op, and compares them with the types that the model declares."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from netclean.inference.abstract_value import (
    ABSENT,
    UNKNOWN,
    AbstractValue,
    count_foldable_elements,
    have_conflicting_dtypes,
)
from netclean.inference.constant_folding import cast_element
from netclean.inference.constraints import DimConstraint, are_provably_unequal
from netclean.inference.context import CannotInferError, DtypeError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.dtypes import infer_dtypes
from netclean.inference.shapes import SHAPE_RULES
from netclean.inference.symbolic_dims import MAX_DIM, Dim
from netclean.ir.graph import OpDescriptor
from netclean.ir.tensor import MAX_RANK
from netclean.ops.schema import OpSchema

type DtypeCache = dict[tuple[object, ...], list[str | None]]  # output dtypes, by descriptor and input dtypes
type OpInferrer = Callable[[InferenceContext], OpInference]


class OpInference:
    """The result of inference for an op. Ops with the same descriptor and abstract inputs share an instance."""

    __slots__ = ("conflicts", "constraints", "descriptor", "error", "has_findings", "inputs", "outputs")

    def __init__(
        self,
        descriptor: OpDescriptor,
        inputs: Sequence[AbstractValue],
        outputs: Sequence[AbstractValue],
        error: InferenceError | None = None,
        constraints: Sequence[DimConstraint] = (),
        conflicts: Sequence[DeclarationConflict] = (),
    ) -> None:
        self.descriptor = descriptor
        self.inputs = inputs
        self.outputs = outputs
        self.error = error
        self.constraints = constraints
        self.conflicts = conflicts
        self.has_findings = bool(error or constraints or conflicts)


class DeclarationConflict(NamedTuple):
    """The inferred and the declared type of the output at `output_index`. The properties tell how they differ."""

    output_index: int
    inferred: AbstractValue
    declared: AbstractValue

    @property
    def is_dtype_conflict(self) -> bool:
        """Whether the dtypes are known and differ."""
        return have_conflicting_dtypes(self.inferred, self.declared)

    @property
    def is_shape_conflict(self) -> bool:
        """Whether the shapes are known and can never be equal."""
        inferred, declared = self.inferred.dims, self.declared.dims
        if inferred is None or declared is None:
            return False
        return len(inferred) != len(declared) or any(map(are_provably_unequal, inferred, declared))

    @property
    def fixed_dims(self) -> list[tuple[Dim, int]]:
        """Each known inferred dimension that is declared as a different integer, with that integer."""
        dim_pairs = zip(self.inferred.dims or (), self.declared.dims or (), strict=False)
        return [
            (inferred, declared)
            for inferred, declared in dim_pairs
            if isinstance(declared, int) and inferred not in (None, declared)
        ]


def make_unknown_inference(
    descriptor: OpDescriptor, inputs: Sequence[AbstractValue], error: InferenceError | None = None
) -> OpInference:
    """Return a result in which every output is unknown."""
    return OpInference(descriptor, inputs, [UNKNOWN] * len(descriptor.outputs), error)


def apply_schema(context: InferenceContext, schema: OpSchema, dtype_cache: DtypeCache) -> OpInference:
    """Return the result of the schema's type constraints and shape rule.

    After a shape error the dtypes are kept. An error is returned in the result, not raised. After a dtype error every
    output is unknown.
    """
    descriptor = context.descriptor
    key = descriptor, *[value.dtype for value in context.inputs]
    try:
        dtypes = dtype_cache[key] = dtype_cache.get(key) or infer_dtypes(context, schema)
    except DtypeError as dtype_error:
        return make_unknown_inference(descriptor, context.inputs, dtype_error.with_traceback(None))
    error = None
    try:
        results = _reorder_results(descriptor, schema, _apply_shape_rule(context))
    except CannotInferError:
        results = [None] * len(dtypes)
    except InferenceError as shape_error:
        results = [None] * len(dtypes)
        error = shape_error.with_traceback(None)
    outputs = list(map(_to_abstract_value, results, dtypes))
    return OpInference(descriptor, context.inputs, outputs, error, context.constraints)


def _apply_shape_rule(context: InferenceContext) -> list[ShapeResult]:
    """Return the results of the op's shape rule, or [] if it has none or it is disabled.

    First check the arguments that every rule accepts: `single` (inputs with one element), `scalar` (inputs of rank 0)
    and `ranks` (the allowed ranks of each argument).
    """
    arguments = context.arguments
    if not arguments or _is_rule_disabled(context):
        return []
    if "single" in arguments:
        context.check_element_count("single", 1)
    if "scalar" in arguments:
        context.check_shape("scalar", ())
    for argument, ranks in arguments.get("ranks", {}).items():
        if context.get_shape(argument) is not None:
            context.require_rank(argument, *ranks)
    return _run_ambiguous_rule(context) if "ambiguous" in arguments else _run_rule(context)


def _run_rule(context: InferenceContext) -> list[ShapeResult]:
    result = SHAPE_RULES[context.arguments["rule"]](context)
    return result if isinstance(result, list) else [result]


def _run_ambiguous_rule(context: InferenceContext) -> list[ShapeResult]:
    """Return the results of a shape rule whose argument `ambiguous` lists arguments with two interpretations.

    The rule runs with them absent, and with them bound by name; see `ops/migration.py`. Return [] if the results
    differ, and the successful ones if one run fails. Raise InferenceError only if both fail.
    """
    ambiguous = context.arguments["ambiguous"]
    bound_context = context.replace_arguments()
    bound_context.arguments = {name: value for name, value in context.arguments.items() if name not in ambiguous}
    bound_context.constraints = []
    try:
        results = _run_rule(context)
    except InferenceError as error:
        context.constraints.clear()
        try:
            return _run_rule(bound_context)
        except InferenceError:
            raise error from None
    try:
        bound_results = _run_rule(bound_context)
    except InferenceError:
        return results
    context.constraints = [constraint for constraint in context.constraints if constraint in bound_context.constraints]
    return results if results == bound_results else []


def _is_rule_disabled(context: InferenceContext) -> bool:
    """Return whether the shape rule's argument `unless` is true, or lists an input or true attribute of the op."""
    sources = context.arguments.get("unless", "")
    if not isinstance(sources, str):
        return bool(sources)
    for source in sources.split():
        read_source = context.get_parameter_inputs if source[0] == "$" else context.descriptor.get_attribute
        if read_source(source[1:]):
            return True
    return False


def _reorder_results(descriptor: OpDescriptor, schema: OpSchema, results: list[ShapeResult]) -> list[ShapeResult]:
    """Return `results`, which are in the schema's order, in the order of the op's outputs. Missing ones are None."""
    parameters = schema.outputs or ()
    if len(parameters) == len(descriptor.outputs) == 1:
        return results[:1] or [None]
    is_positional = any(parameter.count_attribute for parameter in parameters)  # an attribute sets a parameter's length
    start_indices = {} if is_positional else {parameter.name: index for index, parameter in enumerate(parameters)}
    occurrences: Counter[str] = Counter()
    ordered_results = []
    for output_index, name in enumerate(descriptor.outputs):
        index = start_indices[name] + occurrences[name] if name in start_indices else output_index
        occurrences[name] += 1
        ordered_results.append(results[index] if index < len(results) else None)
    return ordered_results


def _to_abstract_value(result: ShapeResult, schema_dtype: str | None) -> AbstractValue:
    """Return a rule's `result` with a dtype, without out-of-range dimensions, and with its elements cast."""
    value = result if isinstance(result, AbstractValue) else AbstractValue(None, result)
    dtype = value.dtype or schema_dtype
    if value.dims is None or len(value.dims) > MAX_RANK:
        return AbstractValue(dtype, None, None, value.items)
    dims = tuple(None if isinstance(dim, int) and not 0 <= dim <= MAX_DIM else dim for dim in value.dims)
    elements = value.elements
    if elements is None or len(elements) != count_foldable_elements(dims):
        return AbstractValue(dtype, dims, None, value.items)
    if dtype and dtype != value.dtype:
        elements = tuple(cast_element(element, dtype) for element in elements)
    return AbstractValue(dtype, dims, None if set(elements) == {None} else elements)


def merge_declarations(
    op_inference: OpInference, declared_values: Sequence[AbstractValue], enforces_declared_shapes: bool
) -> OpInference:
    """Return `op_inference` with its outputs completed from `declared_values`, and with the conflicts between them."""
    outputs = []
    conflicts = []
    for index, (inferred, declared) in enumerate(zip(op_inference.outputs, declared_values, strict=False)):
        if not enforces_declared_shapes and inferred.dims == () and declared.dims == (1,):
            inferred = inferred._replace(dims=(1,))  # the model was saved for a runtime without scalars
        conflict = DeclarationConflict(index, inferred, declared)
        is_shape_conflict = conflict.is_shape_conflict
        if is_shape_conflict or conflict.is_dtype_conflict or conflict.fixed_dims:
            conflicts.append(conflict)
        if declared.dims == ():  # exporters also write an empty shape for an unknown one
            declared = declared._replace(dims=None)
        outputs.append(inferred if is_shape_conflict else complete_value(inferred, declared))
    return OpInference(op_inference.descriptor, op_inference.inputs, outputs, conflicts=conflicts)


def complete_value(value: AbstractValue, declared: AbstractValue) -> AbstractValue:
    """Return `value` with its unknown dtype, rank and dimensions taken from `declared`."""
    if declared is ABSENT:
        return ABSENT
    dims = declared.dims if value.dims is None else value.dims
    if dims and declared.dims and len(dims) == len(declared.dims):
        dim_pairs = zip(dims, declared.dims, strict=True)
        dims = tuple(declared_dim if dim is None else dim for dim, declared_dim in dim_pairs)
    return AbstractValue(value.dtype or declared.dtype, dims, value.elements, value.items)
