"""Validates an op's input dtypes against its schema, and infers its output dtypes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from netclean.inference.context import DtypeError, InferenceContext
from netclean.ir.tensor import StoredTensor
from netclean.ops.schema import HETEROGENEOUS_PREFIX, OpSchema
from netclean.util.text import format_list, format_names

_UNSET_DTYPE_CODES = (0, -1)  # unless the format assigns them to a dtype
_COMMON_DTYPES = ("float32", "float16", "float64", "int64", "int32", "int8", "uint8", "bool")


def infer_dtypes(context: InferenceContext, schema: OpSchema) -> list[str | None]:
    """Return the dtype of each output. Raise DtypeError if an input violates the schema's type constraints."""
    bindings = _bind_explicit_dtypes(context, schema)
    # The inputs that share a type variable form one group, and every other input is a group of its own.
    groups: dict[tuple[str, int], list[int]] = defaultdict(list)
    input_terms = _iter_type_terms(context, schema, context.descriptor.inputs)
    for index, (term, value) in enumerate(zip(input_terms, context.inputs, strict=True)):
        if value.dtype and term:
            is_shared = schema.is_type_variable(term) and not term.startswith(HETEROGENEOUS_PREFIX)
            groups[term, -1 if is_shared else index].append(index)
    for (term, _), indices in groups.items():
        allowed_dtypes = [bindings[term]] if term in bindings else schema.get_allowed_dtypes(term)
        dtype = _unify_input_dtypes(context, indices, allowed_dtypes)
        if not term.startswith(HETEROGENEOUS_PREFIX):
            bindings[term] = dtype
    outputs = context.descriptor.outputs
    return [
        _resolve_output_dtype(schema, parameter, term, bindings)
        for parameter, term in zip(outputs, _iter_type_terms(context, schema, outputs), strict=True)
    ]


def _iter_type_terms(context: InferenceContext, schema: OpSchema, parameters: Sequence[str]) -> Iterator[str | None]:
    """Yield the term in the schema's `types` for each of `parameters`.

    A term that names a list attribute yields that list's dtypes, one for each repetition of the parameter.
    """
    for parameter, repetitions in groupby(parameters):
        term = schema.types.get(parameter)
        codes = context.descriptor.get_attribute(term) if term and term in schema.attributes else None
        for index, _ in enumerate(repetitions):
            if isinstance(codes, tuple | list):
                yield context.traits.dtypes.get(codes[index]) if index < len(codes) else None
            else:
                yield term


def _resolve_output_dtype(schema: OpSchema, parameter: str, term: str | None, bindings: dict[str, str]) -> str | None:
    """Return the dtype bound to `term`, or to `parameter` if it has no term, or else the only allowed one, or None."""
    key = term or parameter
    if key in bindings:
        return bindings[key]
    allowed_dtypes = schema.get_allowed_dtypes(term) if term else ()
    return allowed_dtypes[0] if len(allowed_dtypes) == 1 else None


def _unify_input_dtypes(context: InferenceContext, indices: list[int], allowed_dtypes: Sequence[str]) -> str:
    """Return the dtype that the inputs at `indices` must share.

    An empty `allowed_dtypes` allows any. Raise DtypeError if their dtypes differ or are not allowed.
    """
    first_indices = {context.inputs[index].dtype or "": index for index in reversed(indices)}
    for dtype, index in first_indices.items():
        if allowed_dtypes and dtype not in allowed_dtypes:
            name = context.descriptor.inputs[index]
            message = f'expects "{name}" to be {_format_alternatives(allowed_dtypes)}, but got {dtype}'
            raise DtypeError(message, indices, allowed_dtypes)
    if len(first_indices) > 1:
        dtypes = dict.fromkeys(context.inputs[index].dtype for index in indices)
        names = dict.fromkeys(context.descriptor.inputs[index] for index in indices)
        is_subset = len(names) > 1 and len(indices) < len(context.inputs)
        raise make_mixed_dtypes_error(dtypes, indices, allowed_dtypes, format_names(names) if is_subset else "inputs")
    [dtype] = first_indices
    return dtype


def make_mixed_dtypes_error(
    dtypes: Iterable[str | None],
    input_indices: Sequence[int] = (),
    allowed_dtypes: Sequence[str] = (),
    subject: str = "inputs",
) -> DtypeError:
    """Return the error for inputs that must share one dtype and have several `dtypes`. `subject` names them."""
    message = f"expects {subject} to have the same dtype, but got {format_list(dtypes)}"
    return DtypeError(message, input_indices, allowed_dtypes)


def _format_alternatives(dtypes: Sequence[str]) -> str:
    """Return `dtypes` as text, with the common ones first because a long list is truncated."""
    ranks = {dtype: rank for rank, dtype in enumerate(_COMMON_DTYPES)}
    return format_list(sorted(dtypes, key=lambda dtype: ranks.get(dtype, len(ranks))), conjunction="or")


def _bind_explicit_dtypes(context: InferenceContext, schema: OpSchema) -> dict[str, str]:
    """Return the dtypes that the schema's `dtype` sources determine, keyed by type variable or else by output name."""
    descriptor = context.descriptor
    bindings = {}
    for name, sources in schema.dtypes.items():
        term = schema.types.get(name, name)
        is_omitted = name not in descriptor.outputs and any(name == output.name for output in schema.outputs or ())
        is_fixed = name in schema.types and not schema.is_type_variable(term)
        if is_omitted or is_fixed:
            continue
        dtype = _read_dtype(context, sources)
        if not dtype:
            continue
        allowed_dtypes = schema.constraints.get(term)
        if allowed_dtypes and dtype not in allowed_dtypes:
            named_inputs = zip(descriptor.inputs, context.inputs, strict=True)
            parameters = (parameter for parameter, value in named_inputs if value.dtype == dtype)
            if any(f"${parameter}" in sources or schema.types.get(parameter) == term for parameter in parameters):
                continue  # the error is reported for the input that the dtype comes from
            raise DtypeError(f"cannot output {dtype}; expected {_format_alternatives(allowed_dtypes)}")
        bindings[term] = dtype
    return bindings


def _read_dtype(context: InferenceContext, sources: Sequence[str]) -> str | None:
    """Return the dtype from the first of `sources` that the op has: an input, an attribute, "widest" or a literal."""
    dtypes_by_code = context.traits.dtypes
    for source in sources:
        prefix, name = source[0], source[1:]
        if prefix == "$":
            if inputs := context.get_parameter_inputs(name):
                return inputs[0].dtype
            continue
        if source == "widest":
            return _find_promoted_dtype({value.dtype for value in context.inputs})
        if prefix != ".":
            return source
        match context.descriptor.get_attribute(name):
            case StoredTensor() as stored_tensor:
                return stored_tensor.tensor.dtype
            case str(dtype_name):
                return dtype_name.lower() if dtype_name.lower() in dtypes_by_code.values() else None
            case int(code) if code in dtypes_by_code:
                return dtypes_by_code[code]
            case int(code) if code not in _UNSET_DTYPE_CODES:
                if context.traits.validates_arguments:
                    raise DtypeError(f'expects "{name}" to be a dtype, but got {code}')
                return None
    return None


def _find_promoted_dtype(dtypes: set[str | None]) -> str | None:
    """Return the dtype that operands of `dtypes` are promoted to, or None if that is ambiguous."""
    if len(dtypes) == 1:
        return dtypes.pop()
    if dtypes <= {"float64", "float32", "int64", "int32"}:
        for dtype in ("float64", "float32", "int64"):
            if dtype in dtypes:
                return dtype
    return None
