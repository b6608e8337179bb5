"""Evaluates ops on the elements of small tensors, so that inference can follow shapes that a graph computes."""

import math
import operator
from collections.abc import Callable, Sequence
from itertools import product

from netclean.inference.abstract_value import AbstractValue, Dims, Element, Elements, count_foldable_elements
from netclean.inference.symbolic_dims import (
    MAX_DIM,
    Dim,
    SymbolicDim,
    add_dims,
    compute_max,
    compute_min,
    compute_ratio,
    divide_dims,
    is_provably_le,
    multiply_dims,
    subtract_dims,
)

_FLOAT32_EXACT_LIMIT = 2**24  # float32 represents every integer below this


def get_static_dims(dims: Dims | None) -> list[int]:
    """Return the integers in `dims`, which are all the dimensions of a tensor whose elements are tracked."""
    return [dim for dim in dims or () if isinstance(dim, int)]


def select_elements(
    value: AbstractValue, axis_indices: Sequence[Sequence[int]], permutation: Sequence[int] | None = None
) -> Elements | None:
    """Return the elements of `value` at `axis_indices[axis]` along each axis, transposed by `permutation`.

    Return None if its elements are unknown.
    """
    if value.elements is None:
        return None
    dims = get_static_dims(value.dims)
    offsets = [[index * math.prod(dims[axis + 1 :]) for index in indices] for axis, indices in enumerate(axis_indices)]
    if permutation is not None:
        offsets = [offsets[axis] for axis in permutation]
    return tuple(value.elements[sum(axis_offsets)] for axis_offsets in product(*offsets))


def broadcast_elements(value: AbstractValue, dims: Dims) -> Elements | None:
    """Return the elements of `value` broadcast to the shape `dims`, or None if that cannot be folded."""
    element_count = count_foldable_elements(dims)
    if element_count is None or value.dims is None:
        return None
    if value.elements is None:
        return (None,) * element_count
    if len(value.elements) == element_count:
        return value.elements
    source_dims = (1,) * (len(dims) - len(value.dims)) + value.dims
    axis_indices = [
        [0] * target_dim if source_dim == 1 else range(target_dim)
        for source_dim, target_dim in zip(source_dims, get_static_dims(dims), strict=True)
    ]
    return select_elements(value._replace(dims=source_dims), axis_indices)


def as_dim(element: Element) -> Dim:
    """Return `element` as a dimension, or None if it is a fraction or out of range."""
    if isinstance(element, float):
        return int(element) if element.is_integer() and abs(element) <= MAX_DIM else None
    return element


def cast_element(element: Element, dtype: str) -> Element:
    """Return `element` converted to `dtype`, or None if it overflows or elements of `dtype` are not tracked."""
    if dtype == "bool":
        return _fold_not(_fold_equal(element, 0))
    if dtype in ("float32", "float64"):
        return float(element) if isinstance(element, int) else element
    if dtype not in ("int32", "int64"):
        return None
    if isinstance(element, float) and math.isfinite(element):
        element = float(math.trunc(element))
    dim = as_dim(element)
    if dtype == "int32" and isinstance(dim, int) and not -(2**31) <= dim < 2**31:
        return None
    return dim


def _fold_not(element: Element) -> Element:
    return int(not element) if isinstance(element, int) else None


def _make_arithmetic(
    float_function: Callable[[float, float], float], dim_function: Callable[[Dim, Dim], Dim]
) -> Callable[..., Element]:
    """Return a binary operation on elements. A float result is kept only if rounding cannot have changed it."""

    def fold_arithmetic(left: Element, right: Element) -> Element:
        if isinstance(left, float) and isinstance(right, float):
            result = float_function(left, right)
            return result if as_dim(result) is not None and abs(result) < _FLOAT32_EXACT_LIMIT else None
        return dim_function(as_dim(left), as_dim(right))

    return fold_arithmetic


def _fold_truncating_divide(left: Element, right: Element) -> Element:
    """Return `left / right` rounded toward zero, or None if it is unknown."""
    dividend, divisor = as_dim(left), as_dim(right)
    if isinstance(dividend, int) and isinstance(divisor, int) and divisor:
        sign = 1 if (dividend < 0) == (divisor < 0) else -1
        return abs(dividend) // abs(divisor) * sign
    if is_provably_le(0, dividend) and is_provably_le(1, divisor):
        return divide_dims(dividend, divisor)
    return None


def _fold_true_divide(left: Element, right: Element) -> Element:
    """Return `left / right` if the division is exact, and otherwise None."""
    ratio = compute_ratio(as_dim(left), as_dim(right))
    if ratio is None:
        return None
    numerator, denominator = ratio
    return cast_element(numerator, "float32") if denominator == 1 else None


def _fold_floor_divide(left: Element, right: Element) -> Element:
    """Return `left // right`, or None unless `right` is provably positive."""
    divisor = as_dim(right)
    return divide_dims(as_dim(left), divisor) if is_provably_le(1, divisor) else None


def _fold_remainder(left: Element, right: Element) -> Element:
    """Return `left % right`, or None unless provably `left >= 0` and `right > 0`."""
    dividend, divisor = as_dim(left), as_dim(right)
    if not (is_provably_le(0, dividend) and is_provably_le(1, divisor)):
        return None
    return subtract_dims(dividend, multiply_dims(divide_dims(dividend, divisor), divisor))


def _fold_less(left: Element, right: Element) -> Element:
    """Return 1 if provably `left < right`, 0 if provably not, and otherwise None."""
    if isinstance(left, int | float) and isinstance(right, int | float):
        return int(left < right)
    if is_provably_le(as_dim(right), as_dim(left)):
        return 0
    return 1 if is_provably_le(add_dims(as_dim(left), 1), as_dim(right)) else None


def _fold_equal(left: Element, right: Element) -> Element:
    """Return 1 if provably `left == right`, 0 if provably not, and otherwise None."""
    if left is not None and left == right:
        return 1
    return 0 if _fold_less(left, right) or _fold_less(right, left) else None


def _fold_select(condition: Element, if_true: Element, if_false: Element) -> Element:
    if isinstance(condition, int):
        return if_true if condition else if_false
    return if_true if if_true == if_false else None


def _make_rounding(function: Callable[[float], int]) -> Callable[[Element], Element]:
    """Return an operation that rounds a finite float with `function`, and returns any other element unchanged."""

    def fold_rounding(element: Element) -> Element:
        return float(function(element)) if isinstance(element, float) and math.isfinite(element) else element

    return fold_rounding


def _fold_negative(element: Element) -> Element:
    return -element if isinstance(element, float) else multiply_dims(element, -1)


def _fold_absolute(element: Element) -> Element:
    if isinstance(element, SymbolicDim):
        return element if is_provably_le(0, element) else None
    return None if element is None else abs(element)


# The arity and the implementation of each value of a schema's `operation` argument.
_OPERATIONS: dict[str, tuple[int, Callable[..., Element]]] = {
    "identity": (1, lambda element: element),
    "negative": (1, _fold_negative),
    "absolute": (1, _fold_absolute),
    "floor": (1, _make_rounding(math.floor)),
    "ceil": (1, _make_rounding(math.ceil)),
    "not": (1, _fold_not),
    "add": (2, _make_arithmetic(operator.add, add_dims)),
    "subtract": (2, _make_arithmetic(operator.sub, subtract_dims)),
    "multiply": (2, _make_arithmetic(operator.mul, multiply_dims)),
    "minimum": (2, _make_arithmetic(min, compute_min)),
    "maximum": (2, _make_arithmetic(max, compute_max)),
    "divide": (2, _fold_truncating_divide),
    "floor_divide": (2, _fold_floor_divide),
    "remainder": (2, _fold_remainder),
    "equal": (2, _fold_equal),
    "less": (2, _fold_less),
    "greater": (2, lambda left, right: _fold_less(right, left)),
    "at_most": (2, lambda left, right: _fold_not(_fold_less(right, left))),
    "at_least": (2, lambda left, right: _fold_not(_fold_less(left, right))),
    "choose": (3, _fold_select),
}


def fold_elementwise(operation: str, operands: Sequence[AbstractValue], dims: Dims) -> Elements | None:
    """Return the elements of `operation` applied to `operands` broadcast to `dims`, or None if they are unknown."""
    arity, function = _OPERATIONS.get(operation, (0, None))
    if function is None or arity != len(operands):
        return None
    if all(operand.elements is None for operand in operands):
        return None
    if operation == "divide" and not (operands[0].dtype or "").startswith("int"):
        function = _fold_true_divide
    operand_elements = []
    for operand in operands:
        elements = broadcast_elements(operand, dims)
        if elements is None:
            return None
        operand_elements.append(elements)
    return tuple(map(function, *operand_elements))
