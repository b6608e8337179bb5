"""Shape rules for matrix products. The schema's `layout` gives the axis order of the weight."""

import re

from netclean.inference.abstract_value import AbstractValue, Dims, format_dims
from netclean.inference.constraints import are_provably_unequal
from netclean.inference.context import CannotInferError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.arguments import get_list_inputs
from netclean.inference.shapes.broadcasting import broadcast_shapes, check_broadcastable
from netclean.inference.symbolic_dims import MAX_DIM, Dim, compute_product
from netclean.ir.tensor import MAX_RANK
from netclean.util.text import format_count

_EINSUM_TERM = re.compile(r"([a-zA-Z]*)(\.\.\.)?([a-zA-Z]*)")


def get_weight_layout(context: InferenceContext) -> str:
    """Return the axis order of the op's weight, such as "out, in".

    It is the schema's layout for the op's channel order, or else "in, out", reversed if the rule's argument
    `transpose_w` is set.
    """
    schema = context.descriptor.schema
    layout = (schema and schema.layout) or "in, out"
    if schema and schema.last_layout and context.is_channels_last:
        layout = schema.last_layout
    return ", ".join(reversed(layout.split(", "))) if context.get_argument("transpose_w") else layout


def check_bias(context: InferenceContext, output_dim: Dim, weight: Dims) -> None:
    """Check that the rule's argument `bias` has `output_dim` elements.

    Each input in the argument `per_output`, such as a quantization scale, must have that many or one. The shape
    `weight` is only for the message.
    """
    bias = context.get_shape("bias")
    if bias is not None:
        message = (
            f"expects a bias of {output_dim} elements for weight {format_dims(weight)}, but got {format_dims(bias)}"
        )
        context.unify_dims(compute_product(bias), output_dim, message)
    context.check_element_count("per_output", 1, output_dim)


def _check_inner_dims(
    context: InferenceContext, columns: Dim, rows: Dim, x: Dims, weight: Dims, is_transposed: bool = False
) -> None:
    """Check that the `columns` of the shape `x` equal the `rows` of the shape `weight`, which may be transposed."""
    weight_text = f"the transpose of {format_dims(weight)}" if is_transposed else format_dims(weight)
    context.unify_dims(columns, rows, f"cannot multiply {format_dims(x)} by {weight_text}", "inner dimensions")


@shape_rule("dense", multiplies=True, has_matrix=True)
def infer_dense(context: InferenceContext) -> ShapeResult:
    """Return the output shape of a fully connected layer.

    The rule's arguments `axis` and `w_axis` are where the input and the weight are flattened to matrices. From the
    opset in `batched_since` on, only the input's last axis is multiplied.
    """
    supports_batches = (context.descriptor.opset or 0) >= context.get_int("batched_since", MAX_DIM)
    if supports_batches and len(context.require_shape()) != 2:
        return _infer_batched_dense(context)
    if context.get_argument("only_matrices"):
        x: Dims | None = context.require_rank("x", 2)
        weight = context.require_rank("w", 2)
    else:
        x = context.get_shape()
        weight = context.require_shape("w")
    axis = context.get_int("axis", 1)
    weight_axis = context.get_int("w_axis", 1)
    if context.get_argument("takes_vectors"):
        context.require_rank("bias", 1)
        axis = axis if x is None else context.normalize_axis(axis, x)
        weight_axis = context.normalize_axis(weight_axis, weight)
    elif len(weight) < 2 or (x is not None and len(x) < 2):
        raise CannotInferError
    input_dims, output_dims = weight[:weight_axis], weight[weight_axis:]
    is_transposed = get_weight_layout(context) == "out, in"
    if is_transposed:
        input_dims, output_dims = output_dims, input_dims
    rows: Dims | None = (None,) * axis if 0 < axis < MAX_RANK else None
    if x is not None:
        rows, columns = (x[axis:], x[:axis]) if context.get_argument("transpose_x") else (x[:axis], x[axis:])
        _check_inner_dims(context, compute_product(columns), compute_product(input_dims), x, weight, is_transposed)
    check_bias(context, compute_product(output_dims), weight)
    if rows is None:
        raise CannotInferError
    if context.get_argument("matrix"):
        result: Dims = compute_product(rows), compute_product(output_dims)
    else:
        columns = output_dims if context.get_argument("keeps_w_axes") else (compute_product(output_dims),)
        result = (*rows, *columns)
    check_broadcastable(context, "addend", result)
    return result


def _infer_batched_dense(context: InferenceContext) -> Dims:
    """Infer a product of a matrix weight with the last axis of an input of any rank."""
    x = context.require_shape(min_rank=1)
    weight = context.require_rank("w", 2)
    if context.get_argument("transpose_x"):
        x = (*x[:-2], *x[:-3:-1])
    is_transposed = bool(context.get_argument("transpose_w"))
    input_dim, output_dim = weight[::-1] if is_transposed else weight
    _check_inner_dims(context, x[-1], input_dim, x, weight, is_transposed)
    check_broadcastable(context, "addend", (*x[:-1], output_dim))
    return (*x[:-1], output_dim)


@shape_rule("matmul", multiplies=True, has_matrix=True)
def infer_matmul(context: InferenceContext) -> ShapeResult:
    """Infer a matrix product with broadcast batch axes, by NumPy's rules."""
    min_rank = context.get_int("least_rank", 1)
    x = context.require_shape(min_rank=min_rank)
    weight = context.require_shape("w", min_rank=min_rank)
    has_vector = min(len(x), len(weight)) < 2
    if has_vector and (not context.is_strict or any(map(context.get_argument, ("transpose_x", "transpose_w")))):
        raise CannotInferError  # runtimes disagree on the output rank for a vector operand
    *rows, columns = x[:-3:-1] if context.get_argument("transpose_x") else x[-2:]
    is_transposed = get_weight_layout(context) == "out, in"
    input_dim, *output_dims = weight[:-3:-1] if is_transposed else weight[-2:]
    _check_inner_dims(context, columns, input_dim, x, weight, is_transposed)
    if len(weight) == 2:
        check_bias(context, output_dims[0], weight)
    elif output_dims:
        for value in context.get_inputs("per_output"):
            if value.dims is not None and len(value.dims) < 2:
                message = f"expects 1 scale or 1 per matrix of {format_dims(weight)}, but got {format_dims(value.dims)}"
                context.unify_dims(compute_product(value.dims), 1, message)
    return (*broadcast_shapes(context, x[:-2], weight[:-2]), *rows, *output_dims)


@shape_rule("batch_matmul", multiplies=True)
def infer_batch_matmul(context: InferenceContext) -> ShapeResult:
    """Infer a matrix product whose batch axes must be equal, unless the rule's argument `broadcast` is set."""
    x = context.require_shape(min_rank=1)
    weight = context.require_shape("w", min_rank=1)
    if min(len(x), len(weight)) < 2:
        raise CannotInferError
    if not context.get_argument("broadcast") and min(len(x), len(weight)) > 2:
        message = f'requires "broadcast" to multiply {format_dims(x)} by {format_dims(weight)}'
        context.unify_shapes(x[:-2], weight[:-2], message)
    return infer_matmul(context)


@shape_rule("matmul_in_pairs", multiplies=True)
def infer_bmm(context: InferenceContext) -> ShapeResult:
    """Infer the pairwise product of two rank-3 stacks of matrices."""
    x = context.require_rank("x", 3)
    return (*x[:2], context.check_shape("w", (x[0], x[2], None))[2])


@shape_rule("packed_matmul", multiplies=True)
def infer_packed_matmul(context: InferenceContext) -> ShapeResult:
    """Infer a product with a K by N weight that is quantized in blocks, each with its own scale."""
    input_dim = context.require_positive_int("K")
    output_dim = context.require_positive_int("N")
    bits = context.require_positive_int("bits", 4)
    block_size = context.require_positive_int("block_size")
    if block_size < 16 or block_size & (block_size - 1):
        raise InferenceError(f"expects a block size that is a power of 2 and at least 16, but got {block_size}")
    block_count = -(-input_dim // block_size)
    if context.get_argument("in_blocks") and not context.get_argument("weight_prepacked"):
        context.check_element_count("B", output_dim * block_count * block_size * bits // 8)
        _check_block_table(context, "scales", output_dim, block_count)
        is_packed = context.get_input("zero_points").dtype == "uint8"
        column_count = -(-block_count * bits // 8) if is_packed else block_count
        _check_block_table(context, "zero_points", output_dim, column_count)
    context.check_shape("bias", (output_dim,))
    x = context.require_shape(min_rank=1)
    _check_inner_dims(context, x[-1], input_dim, x, (input_dim, output_dim))
    return (*x[:-1], output_dim)


def _check_block_table(context: InferenceContext, argument: str, rows: int, columns: int) -> None:
    """Check that the input `argument` has the shape [`rows`, `columns`], or is that matrix flattened."""
    if context.get_input(argument).dtype:
        is_flat = len(context.require_rank(argument, 1, 2)) == 1
        context.check_shape(argument, (rows * columns,) if is_flat else (rows, columns))


@shape_rule("grouped_matmul", multiplies=True)
def infer_grouped_matmul(context: InferenceContext) -> ShapeResult:
    """Infer a product of each row with the weight matrices that the op's input `group_indices` selects for it."""
    rows, columns = context.require_rank("x", 2)
    groups, input_dim, output_dim = context.require_rank("weights", 3)
    if context.get_argument("transB"):
        input_dim, output_dim = output_dim, input_dim
    _check_inner_dims(context, columns, input_dim, (rows, columns), (input_dim, output_dim))
    context.check_shape("bias", (groups, output_dim))
    return (*context.check_shape("group_indices", (rows, None)), output_dim)


@shape_rule("einsum", multiplies=True)
def infer_einsum(context: InferenceContext) -> ShapeResult:
    """Return the output shape of the Einstein summation in the rule's argument `equation`.

    Raise InferenceError if it is malformed or does not match the inputs.
    """
    values = get_list_inputs(context)
    equation = context.get_string("equation").replace(" ", "")
    left, arrow, right = equation.partition("->")
    terms = [term for term in map(_EINSUM_TERM.fullmatch, [*left.split(","), right]) if term]
    if len(terms) != left.count(",") + 2:
        raise InferenceError(f'has the malformed equation "{equation}"')
    *inputs, output = terms
    if len(inputs) != len(values):
        raise InferenceError(
            f'has {format_count(len(values), "input")}, but equation "{equation}" expects {len(inputs)}'
        )
    if not set(right) - {"."} <= set(left) or len(set(output[1] + output[3])) < len(output[1] + output[3]):
        raise InferenceError(f'has an undefined or duplicate output subscript in "{equation}"')
    letter_dims, ellipsis_dims = _unify_einsum_dims(context, inputs, values)
    if not arrow:
        return (*ellipsis_dims, *(letter_dims[letter] for letter in sorted(letter_dims) if left.count(letter) == 1))
    leading_dims = [letter_dims[letter] for letter in output[1]]
    trailing_dims = [letter_dims[letter] for letter in output[3]]
    return (*leading_dims, *(ellipsis_dims if output[2] else ()), *trailing_dims)


def _unify_einsum_dims(
    context: InferenceContext, terms: list[re.Match[str]], values: list[AbstractValue]
) -> tuple[dict[str, Dim], Dims]:
    """Return the dimension of each subscript letter, and the dimensions that the ellipsis covers."""
    letter_dims: dict[str, Dim] = {}
    ellipsis_dims: Dims = ()
    for term, value in zip(terms, values, strict=True):
        before, ellipsis, after = term.groups()
        if value.dims is None and ellipsis:
            raise CannotInferError
        dims = (None,) * len(before + after) if value.dims is None else value.dims
        ellipsis_rank = len(dims) - len(before + after)
        if ellipsis_rank < 0 or (ellipsis_rank and not ellipsis):
            raise InferenceError(f'has subscripts "{term[0]}", which do not match the rank of {format_dims(dims)}')
        ellipsis_dims = broadcast_shapes(context, ellipsis_dims, dims[len(before) : len(before) + ellipsis_rank])
        term_dims: dict[str, Dim] = {}
        for letter, dim in zip(before + after, dims[: len(before)] + dims[len(before) + ellipsis_rank :], strict=True):
            message = f'expects equal dimensions for the repeated subscript in "{term[0]}", but got {format_dims(dims)}'
            term_dims[letter] = context.unify_dims(term_dims.get(letter), dim, message)
        for letter, dim in term_dims.items():
            previous_dim = letter_dims.get(letter, 1)
            if are_provably_unequal(previous_dim, dim) and 1 not in (previous_dim, dim):
                raise InferenceError(
                    f'has conflicting dimensions {previous_dim} and {dim} for subscript "{letter}"', previous_dim, dim
                )
            [letter_dims[letter]] = broadcast_shapes(context, (previous_dim,), (dim,))
    return letter_dims, ellipsis_dims
