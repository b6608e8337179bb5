"""Solves the equality of two dimensions."""

from math import gcd
from typing import Literal, NamedTuple

from netclean.inference.symbolic_dims import (
    Dim,
    KnownDim,
    SymbolicDim,
    cancel_common_factors,
    compute_ratio,
    divide_dims,
    evaluate_dim,
    is_provably_le,
    subtract_dims,
)

_SAMPLE_DIMS = (1024, 4096)  # at which an expression is evaluated to see whether it varies
MAX_SMALL_DIM = 31  # up to this input dimension, branches with different strides may have equal outputs
_MAX_STRIDE_PRODUCT = 128  # bounds the period of an expression with floor divisions


class DimConstraint(NamedTuple):
    """The requirement that the dynamic dimension `dim` equals `value`."""

    dim: SymbolicDim
    value: KnownDim
    template: str = "{}"  # formats `value` in a message; "{} or 1" says that 1 is valid too


type Solution = DimConstraint | Literal["unsatisfiable", "undecided"]


def solve_equality(left: KnownDim, right: KnownDim) -> Solution:
    """Return the constraint under which `left == right`.

    Return "unsatisfiable" if they always differ, and "undecided" if they may be equal and no constraint is found.
    """
    if isinstance(left, SymbolicDim):
        return _solve_for_symbolic(left, right) if isinstance(right, SymbolicDim) else _solve_for_integer(left, right)
    if isinstance(right, SymbolicDim):
        return _solve_for_integer(right, left)
    return "undecided" if left == right else "unsatisfiable"


def are_provably_unequal(left: Dim, right: Dim) -> bool:
    """Return whether both dimensions are known and can never be equal."""
    if left is None or right is None or left == right:
        return False
    return solve_equality(left, right) == "unsatisfiable"


def _solve_for_symbolic(left: SymbolicDim, right: SymbolicDim) -> Solution:
    """Return the result of `solve_equality` for two symbolic dimensions."""
    if ratio := compute_ratio(left, right):
        return solve_equality(*ratio) if is_provably_le(1, right) else "undecided"
    if ratio := compute_ratio(right, left):
        return solve_equality(*ratio) if is_provably_le(1, left) else "undecided"
    if left.names == right.names and _has_nonzero_difference(left, right):
        return "unsatisfiable"
    if not (left.is_polynomial and right.is_polynomial):
        return "undecided"
    reduced_left, reduced_right = cancel_common_factors(left, right)
    if not (isinstance(reduced_left, SymbolicDim) and isinstance(reduced_right, SymbolicDim)):
        return "undecided"
    return "undecided" if reduced_left.names == reduced_right.names else DimConstraint(reduced_left, reduced_right)


def _has_nonzero_difference(left: SymbolicDim, right: SymbolicDim) -> bool:
    """Return whether the two dimensions can be shown to differ.

    Polynomials must differ by a constant. Other expressions must be in one name, and have a nonzero difference of
    constant sign at the sampled values above `MAX_SMALL_DIM`.
    """
    difference = subtract_dims(left, right)
    if left.is_polynomial and right.is_polynomial:
        return isinstance(difference, int)
    if difference is None or len(left.names) > 1:
        return False
    if left.has_min_or_max or right.has_min_or_max:
        return False
    # The difference must keep its sign over one full period of large inputs and one of small inputs.
    starts = (_SAMPLE_DIMS[1], MAX_SMALL_DIM + 1)
    input_dims = (start + offset for start in starts for offset in range(_MAX_STRIDE_PRODUCT))
    samples = (evaluate_dim(difference, dict.fromkeys(left.names, input_dim)) for input_dim in input_dims)
    first_sample = next(samples)
    if not isinstance(first_sample, int) or first_sample == 0:
        return False
    return all(isinstance(sample, int) and sample * first_sample > 0 for sample in samples)


def _solve_for_integer(dim: SymbolicDim, target: int) -> Solution:
    """Return the result of `solve_equality` for a symbolic dimension and an integer."""
    coefficients = [coefficient for monomial, coefficient in dim.terms.items() if monomial]
    constant = dim.terms.get((), 0)
    if (target - constant) % gcd(*coefficients):
        return "unsatisfiable"
    if len(coefficients) > 1 or not dim.is_polynomial:
        samples = {evaluate_dim(dim, dict.fromkeys(dim.names, sample_dim)) for sample_dim in _SAMPLE_DIMS}
        return DimConstraint(dim, target) if len(samples) > 1 and target else "undecided"
    [coefficient] = coefficients
    value = (target - constant) // coefficient
    if value < 0:
        return "unsatisfiable"
    monomial_dim = divide_dims(subtract_dims(dim, constant), coefficient) if coefficient > 0 else None
    return DimConstraint(monomial_dim, value) if value and isinstance(monomial_dim, SymbolicDim) else "undecided"
