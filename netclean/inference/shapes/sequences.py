"""Shape rules for container values: sequences, packed lists of tensors and optionals."""

from collections.abc import Sequence
from functools import reduce

from netclean.inference.abstract_value import (
    UNKNOWN,
    AbstractValue,
    count_foldable_elements,
    from_tensor_type,
    join_values,
    unwrap_dtype,
    wrap_dtype,
)
from netclean.inference.context import CannotInferError, DtypeError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.arguments import MAX_TRACKED_ITEMS, require_items
from netclean.inference.shapes.concat_split import check_split_lengths, concat_values, split_input
from netclean.inference.shapes.shape_math import insert_axis, remove_axis, replace_dim
from netclean.inference.symbolic_dims import is_provably_le
from netclean.ir.tensor import TensorType


def _make_sequence(dtype: str | None, items: Sequence[AbstractValue]) -> AbstractValue:
    """Return a sequence of `items`, whose shape is their join. The items of a long sequence are not tracked."""
    shapes = tuple(AbstractValue(None, item.dims) for item in items)
    dims = reduce(join_values, shapes).dims if shapes else None
    tracked_items = shapes if len(shapes) <= MAX_TRACKED_ITEMS else None
    return AbstractValue(wrap_dtype("sequence", dtype), dims, items=tracked_items)


def _get_item_dtype(context: InferenceContext) -> str | None:
    return unwrap_dtype("sequence", context.get_input().dtype)


def _get_item_index(context: InferenceContext, count: int, may_append: bool = False) -> int | None:
    """Return the op's input `position` as a non-negative index among `count` items, or None if it is unknown.

    It defaults to the last valid index, which is `count` if `may_append`. Raise InferenceError if it is out of range.
    """
    last = count if may_append else count - 1
    if not context.get_input_indices("position"):
        return last
    index = context.get_dim("position")
    if not isinstance(index, int):
        return None
    if not -count <= index <= last:
        raise InferenceError(f"has index {index}, which is out of range for a sequence of length {count}")
    return index + count if index < 0 else index


@shape_rule("empty_sequence")
def infer_empty_sequence(context: InferenceContext) -> ShapeResult:
    """Return an empty sequence of the dtype in the op's attribute `dtype`."""
    return _make_sequence(context.traits.dtypes.get(context.get_int("dtype", 1)), [])


@shape_rule("make_sequence")
def infer_sequence_construct(context: InferenceContext) -> ShapeResult:
    """Return a sequence of the inputs."""
    dtypes = [value.dtype for value in context.inputs if value.dtype]
    return _make_sequence(dtypes[0] if dtypes else None, context.inputs)


@shape_rule("sequence_at")
def infer_sequence_at(context: InferenceContext) -> ShapeResult:
    """Return the item at the op's input `position`, or the join of all the items if that is unknown."""
    items = context.get_input().items
    index = None if items is None else _get_item_index(context, len(items))
    dims = context.get_shape() if items is None or index is None else items[index].dims
    return AbstractValue(_get_item_dtype(context), dims)


@shape_rule("sequence_insert")
def infer_sequence_insert(context: InferenceContext) -> ShapeResult:
    """Return the sequence with the op's input `tensor` inserted at its input `position`, by default the end.

    If the items or the index are unknown, only the joined shape is returned.
    """
    sequence = context.get_input()
    item = context.get_input("tensor")
    dtype = _get_item_dtype(context)
    if dtype and item.dtype and dtype != item.dtype:
        raise DtypeError(f"cannot insert {item.dtype} into a sequence of {dtype}")
    index = None if sequence.items is None else _get_item_index(context, len(sequence.items), may_append=True)
    if sequence.items is None or index is None:
        return join_values(AbstractValue(None, sequence.dims), AbstractValue(None, item.dims))
    return _make_sequence(dtype, [*sequence.items[:index], item, *sequence.items[index:]])


@shape_rule("sequence_erase")
def infer_sequence_erase(context: InferenceContext) -> ShapeResult:
    """Return the sequence without the item at the op's input `position`, by default the last.

    If the items or the index are unknown, only the joined shape is returned.
    """
    items = context.get_input().items
    index = None if items is None else _get_item_index(context, len(items))
    if items is None or index is None:
        return context.get_shape()
    return _make_sequence(_get_item_dtype(context), [*items[:index], *items[index + 1 :]])


@shape_rule("sequence_length")
def infer_sequence_length(context: InferenceContext) -> ShapeResult:
    """Return a scalar that holds the number of items."""
    items = context.get_input().items
    return AbstractValue(None, (), (None if items is None else len(items),))


@shape_rule("split_to_sequence")
def infer_split_to_sequence(context: InferenceContext) -> ShapeResult:
    """Return a sequence of the input's parts along the rule's argument `axis`.

    The op's input `split` is one length for all parts, by default 1, or a length for each.
    """
    x = context.get_shape()
    dtype = context.get_input().dtype
    split = context.get_shape("split")
    if x is None:
        return AbstractValue(wrap_dtype("sequence", dtype))
    axis = context.normalize_axis(context.get_int("axis", 0), x)
    total_length = x[axis]
    if split is not None and context.require_rank("split", 0, 1) and count_foldable_elements(split) is not None:
        check_split_lengths(context, context.get_dims("split"), total_length)
        return _make_sequence(dtype, split_input(context, axis, context.get_dims("split")))
    length = context.get_dim("split") if context.get_input_indices("split") else 1
    if is_provably_le(length, 0):
        raise InferenceError(f"cannot split into parts of length {length}")
    if not context.get_input_indices("split") and not context.get_int("keepdims", 1):
        part = AbstractValue(None, remove_axis(x, axis))
        if isinstance(total_length, int) and total_length <= MAX_TRACKED_ITEMS:
            return _make_sequence(dtype, [part] * total_length)
        return part._replace(dtype=wrap_dtype("sequence", dtype))
    if isinstance(total_length, int) and isinstance(length, int) and total_length // length <= MAX_TRACKED_ITEMS:
        lengths = [min(length, total_length - start) for start in range(0, total_length, length)]
        return _make_sequence(dtype, split_input(context, axis, lengths))
    return AbstractValue(wrap_dtype("sequence", dtype), replace_dim(x, axis, 1 if length == 1 else None))


@shape_rule("concat_sequence")
def infer_concat_sequence(context: InferenceContext) -> ShapeResult:
    """Return a sequence's items concatenated along the rule's argument `axis`, or stacked if its `new_axis` is set."""
    sequence = context.get_input()
    axis = context.get_int("axis")
    parts = sequence.items or (AbstractValue(None, sequence.dims), UNKNOWN)
    if sequence.dims is None:
        return AbstractValue(_get_item_dtype(context))
    if context.get_argument("new_axis"):
        axis = context.normalize_axis(axis, len(sequence.dims) + 1)
        parts = tuple(
            part if part.dims is None else AbstractValue(None, insert_axis(part.dims, axis, 1)) for part in parts
        )
    return concat_values(context, parts, axis)._replace(dtype=_get_item_dtype(context))


@shape_rule("pack_values")
def infer_pack_values(context: InferenceContext) -> ShapeResult:
    """Pack the inputs into one list, which has a dtype only if they all share it."""
    if len(context.inputs) > MAX_TRACKED_ITEMS:
        raise CannotInferError
    dtypes = {value.dtype for value in context.inputs}
    items = tuple(value._replace(items=None) for value in context.inputs)
    return AbstractValue(dtypes.pop() if len(dtypes) == 1 else None, items=items)


@shape_rule("unpack_values")
def infer_unpack_values(context: InferenceContext) -> list[ShapeResult]:
    """Return the item of a list input at the rule's argument `index`, or all the items without that argument."""
    items = require_items(context.get_input())
    if context.has_argument("index"):
        return [*items[context.get_int("index") :][:1]]
    if len(items) != len(context.descriptor.outputs):
        raise InferenceError(f"has {len(context.descriptor.outputs)} outputs, but the list has length {len(items)}")
    return [*items]


@shape_rule("make_optional")
def infer_optional(context: InferenceContext) -> ShapeResult:
    """Return an optional that contains the input, or else an empty one of the type in the op's attribute `type`."""
    if context.get_input_indices("x"):
        content = context.get_input()
    else:
        content = from_tensor_type(context.get_argument("type") or TensorType())
    return AbstractValue(wrap_dtype("optional", content.dtype), content.dims)


@shape_rule("optional_element")
def infer_optional_element(context: InferenceContext) -> ShapeResult:
    """Return the content of an optional."""
    return AbstractValue(unwrap_dtype("optional", context.get_input().dtype), context.get_shape())
