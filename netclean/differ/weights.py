"""Compare two stored tensors, and distinguish weights from constants such as shapes."""

from collections.abc import Sequence
from typing import TypeGuard

from netclean.ir.graph import Weight
from netclean.ir.model import Model
from netclean.ir.tensor import StoredTensor, TensorType, have_equal_values
from netclean.results import Change, TensorDifference
from netclean.storage.content import Content
from netclean.util.text import format_count
lazy from netclean.differ.tensor_difference import IncomparableError, measure_difference  # imports NumPy

type TensorSource = Weight | StoredTensor

_MAX_SMALL_CONSTANT_ELEMENTS = 8
_PREFIX_BYTES = 64


def is_structural_constant(tensor: TensorType) -> bool:
    """Return whether `tensor` is small and has a known dtype that is not a float, like a shape or an axis."""
    if not tensor.dtype or "float" in tensor.dtype:
        return False
    return (tensor.element_count or 0) <= _MAX_SMALL_CONSTANT_ELEMENTS


def is_weight_attribute(value: object) -> TypeGuard[StoredTensor]:
    """Return whether an attribute's `value` is a large float tensor. Some exporters store weights in constant ops."""
    return (
        isinstance(value, StoredTensor)
        and "float" in (value.tensor.dtype or "")
        and (value.tensor.element_count or 0) > _MAX_SMALL_CONSTANT_ELEMENTS
    )


def count_weights_without_data(model: Model) -> int:
    return sum(weight.read_data() is None for graph in model.graphs for weight in graph.weights)


def has_same_storage_layout(old: TensorSource, new: TensorSource) -> bool:
    """Return whether both tensors have the same data extents and byte count."""
    return old.extents == new.extents and len(old.read_data() or ()) == len(new.read_data() or ())


def diff_weights(name: str, old: TensorSource, new: TensorSource) -> Change | None:
    """Return the change in the shape, dtype, data availability or values of the weight `name`, or None."""
    change = Change("weight", "changed", name, f"{old.tensor} -> {new.tensor}", old=old.tensor, new=new.tensor)
    if old.tensor.shape != new.tensor.shape:
        return change._replace(aspect="shape")
    has_new_dtype = old.tensor.dtype != new.tensor.dtype
    if has_new_dtype:
        change = change._replace(aspect="type")
    else:
        change = change._replace(aspect="values", detail=str(new.tensor))

    old_data = old.read_data()
    new_data = new.read_data()
    if old_data is None and new_data is None:
        return change if has_new_dtype else None
    if old_data is None or new_data is None:
        side = "new" if old_data is None else "old"
        return change._replace(aspect="data", detail=f"{change.detail}, data is available only in the {side} model")
    # A test for equality is faster than measuring the difference, and does not import NumPy.
    if not has_new_dtype and _may_be_equal(old_data, new_data) and have_equal_values(new.tensor, old_data, new_data):
        return None
    return _annotate_with_difference(change, old.tensor, old_data, new.tensor, new_data)


def _may_be_equal(old_data: Content, new_data: Content) -> bool:
    """Return whether both contents consist of the same pieces or start with the same bytes."""
    return old_data.pieces == new_data.pieces or old_data.read_range(0, _PREFIX_BYTES) == new_data.read_range(
        0, _PREFIX_BYTES
    )


def _annotate_with_difference(
    change: Change, old_type: TensorType, old_data: Content, new_type: TensorType, new_data: Content
) -> Change | None:
    """Return `change` with the numeric difference added, or None if both the dtypes and the values are equal.

    If the difference cannot be measured, the result has no numbers.
    """
    has_new_dtype = change.aspect == "type"
    try:
        difference = measure_difference(old_type, old_data, new_type, new_data)
    except IncomparableError:
        if has_new_dtype:
            return change
        if have_equal_values(new_type, old_data, new_data):
            return None
        return change._replace(detail=f"{change.detail}, different values")
    if difference is None:
        return change._replace(detail=f"{change.detail}, same values") if has_new_dtype else None
    return change._replace(detail=f"{change.detail}, {_format_difference(difference)}", drift=difference)


def annotate_with_values(
    change: Change, old_values: Sequence[float] | None, new_values: Sequence[float] | None
) -> Change:
    """Return `change` with both lists of values as its detail if the tensors are shapes or axes, or else unmodified.

    For such constants the values are more informative than the numeric difference.
    """
    if change.aspect == "type" or not old_values or not new_values:
        return change
    if not all(tensor and is_structural_constant(tensor) for tensor in (change.old, change.new)):
        return change
    return change._replace(detail=f"{list(old_values)} -> {list(new_values)}", aspect="numbers", drift=None)


def _format_difference(difference: TensorDifference) -> str:
    parts = []
    if difference.nans:
        parts.append(format_count(difference.nans, "new NaN"))
    if difference.infinities:
        parts.append(format_count(difference.infinities, "new infinite value"))
    if difference.largest:
        parts.append(f"largest difference {difference.largest:.3g}")
    if difference.relative:
        parts.append(f"relative {difference.relative:.2g}")
    return ", ".join(parts) or "different values"
