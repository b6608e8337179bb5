"""
Arithmetic on dimensions. A dimension is an integer, a `SymbolicDim`, or None if it is unknown.

A `SymbolicDim` is a polynomial with integer coefficients. Its factors are the names of input dimensions, and the floor
divisions, minima and maxima that cannot be simplified. Every name is assumed to be at least 1. Equal expressions are
interned, so they compare by identity. A result that exceeds the size limits becomes None.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import reduce
from math import gcd, inf
from operator import and_
from threading import Lock
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

MAX_DIM = 2**63
_MAX_NODE_COUNT = 48  # of names and coefficients in one expression
_UNNAMED_PREFIX = "?"  # of the generated name of a dynamic dimension that has none in the file

type KnownDim = int | SymbolicDim
type Dim = KnownDim | None
type _Factor = str | _DimFunction
type _Monomial = tuple[_Factor, ...]
type _Terms = Mapping[_Monomial, int]  # the coefficient of each monomial; the key of the constant term is ()


class _DimFunction(NamedTuple):
    """A factor that is not a polynomial."""

    name: Literal["//", "min", "max"]
    left: KnownDim
    right: KnownDim


class SymbolicDim:
    """A dimension that depends on the model's inputs. `low` and `high` are its bounds, which may be infinite."""

    __slots__ = ("__weakref__", "has_min_or_max", "high", "low", "names", "node_count", "sort_key", "terms")

    def __init__(self, terms: _Terms) -> None:
        self.terms = terms
        factors = [*monomial for monomial in terms]
        functions = [factor for factor in factors if isinstance(factor, _DimFunction)]
        nested = [operand for function in functions for operand in function[1:] if isinstance(operand, SymbolicDim)]
        direct_names = frozenset(factor for factor in factors if isinstance(factor, str))
        self.names: frozenset[str] = direct_names.union(*[operand.names for operand in nested])
        self.node_count: int = len(terms) + len(factors) + sum(operand.node_count for operand in nested)
        has_direct_min_or_max = any(function.name != "//" for function in functions)
        self.has_min_or_max: bool = has_direct_min_or_max or any(operand.has_min_or_max for operand in nested)
        term_bounds = [_compute_term_bounds(monomial, coefficient) for monomial, coefficient in terms.items()]
        self.low = sum(low for low, _ in term_bounds)
        self.high = sum(high for _, high in term_bounds)
        term_keys = ["*".join([str(scale), *map(_get_sort_key, monomial)]) for monomial, scale in terms.items()]
        self.sort_key: str = "+".join(sorted(term_keys))

    @property
    def is_named(self) -> bool:
        """Whether all of its names come from the model file."""
        return not any(name.startswith(_UNNAMED_PREFIX) for name in self.names)

    @property
    def is_polynomial(self) -> bool:
        """Whether it contains no floor division, minimum or maximum."""
        return all(isinstance(factor, str) for monomial in self.terms for factor in monomial)

    def __repr__(self) -> str:
        if not self.is_named:
            return _UNNAMED_PREFIX
        sorted_terms = sorted(self.terms.items(), key=lambda term: (term[1] < 0, -len(term[0]), repr(term[0])))
        return " + ".join(_format_term(*term) for term in sorted_terms).replace("+ -", "- ")


_INTERNED_DIMS: WeakValueDictionary[frozenset[tuple[_Monomial, int]], SymbolicDim] = WeakValueDictionary()
_INTERNING_LOCK = Lock()  # remote models are checked on several threads


def _get_sort_key(value: _Factor | KnownDim) -> str:
    """Return a string that identifies `value`. Unlike a hash, it is the same in every process."""
    if isinstance(value, SymbolicDim):
        return value.sort_key
    if isinstance(value, _DimFunction):
        return f"{value.name}({_get_sort_key(value.left)}, {_get_sort_key(value.right)})"
    return repr(value)


def _format_term(monomial: _Monomial, coefficient: int) -> str:
    factors = sorted(map(_format_factor, monomial))
    if abs(coefficient) != 1 or not factors:
        factors.insert(0, str(abs(coefficient)))
    sign = "-" if coefficient < 0 else ""
    return sign + "*".join(factors)


def _format_factor(factor: _Factor) -> str:
    if isinstance(factor, str):
        return factor if factor.isidentifier() else f"({factor})"
    if factor.name == "//":
        left, right = (f"({operand})" if len(_get_terms(operand)) > 1 else str(operand) for operand in factor[1:])
        return f"floor({left}/{right})"
    return "{}({}, {})".format(factor.name, *sorted(map(str, factor[1:])))


def _get_bounds(dim: KnownDim) -> tuple[float, float]:
    return (dim, dim) if isinstance(dim, int) else (dim.low, dim.high)


def _compute_factor_bounds(factor: _Factor) -> tuple[float, float]:
    if isinstance(factor, str):
        return 1, inf
    low, high = _get_bounds(factor.left)
    if factor.name != "//":
        right_low, right_high = _get_bounds(factor.right)
        select = min if factor.name == "min" else max
        return select(low, right_low), select(high, right_high)
    if isinstance(factor.right, int):
        if low != -inf:
            low //= factor.right
        if high != inf:
            high //= factor.right
        return low, high
    return (0 if low >= 0 else -inf), inf


def _compute_term_bounds(monomial: _Monomial, coefficient: int) -> tuple[float, float]:
    low: float = coefficient
    high: float = coefficient
    for factor in monomial:
        factor_bounds = _compute_factor_bounds(factor)
        # 0 * inf is NaN in floating point, and must be 0 here.
        products = [left * right if left and right else 0 for left in (low, high) for right in factor_bounds]
        low, high = min(products), max(products)
    return low, high


def _get_terms(dim: KnownDim) -> _Terms:
    if isinstance(dim, SymbolicDim):
        return dim.terms
    return {(): dim} if dim else {}


def _from_terms(terms: _Terms) -> Dim:
    """Return the sum of `terms` as an integer or an interned expression, or None if it exceeds a size limit."""
    nonzero_terms = {monomial: coefficient for monomial, coefficient in terms.items() if coefficient}
    if any(abs(coefficient) > MAX_DIM for coefficient in nonzero_terms.values()):
        return None
    if not any(nonzero_terms):  # there is no term but the constant
        return nonzero_terms.get((), 0)
    key = frozenset(nonzero_terms.items())
    if interned := _INTERNED_DIMS.get(key):
        return interned
    dim = SymbolicDim(nonzero_terms)
    if dim.node_count > _MAX_NODE_COUNT:
        return None
    with _INTERNING_LOCK:
        return _INTERNED_DIMS.setdefault(key, dim)


def make_named_dim(name: str) -> Dim:
    """Return the symbolic dimension `name`."""
    return _from_terms({(name,): 1})


def make_unnamed_dim(input_name: str, axis: int) -> Dim:
    """Return a symbolic dimension that is unique to one `axis` of the input `input_name`."""
    return make_named_dim(f"{_UNNAMED_PREFIX}{axis} {input_name}")


def describe_dim(dim: SymbolicDim, has_named_dims: bool = True) -> str | None:
    """Return the phrase for `dim` in a message, or None if it may be dynamic by accident.

    In a format that `has_named_dims`, an unnamed dimension counts as intentionally dynamic only on the batch axis.
    """
    if dim.is_named:
        return f'dimension "{dim}"'
    if len(dim.names) != 1:
        return None
    [name] = dim.names
    axis, _, input_name = name.removeprefix(_UNNAMED_PREFIX).partition(" ")
    is_intentional = axis == "0" or (not has_named_dims and dim == make_unnamed_dim(input_name, int(axis)))
    return f'axis {axis} of "{input_name}"' if is_intentional else None


def add_dims(left: Dim, right: Dim) -> Dim:
    """Return `left + right`, or None if either is unknown or the result exceeds a size limit."""
    if left is None or right is None:
        return None
    if isinstance(left, int) and isinstance(right, int):
        return left + right if abs(left + right) <= MAX_DIM else None
    terms = dict(_get_terms(left))
    for monomial, coefficient in _get_terms(right).items():
        terms[monomial] = terms.get(monomial, 0) + coefficient
    return _from_terms(terms)


def multiply_dims(left: Dim, right: Dim) -> Dim:
    """Return `left * right`, or None if either is unknown or the result exceeds a size limit."""
    if left is None or right is None:
        return None
    if isinstance(left, int) and isinstance(right, int):
        return left * right if abs(left * right) <= MAX_DIM else None
    if left == 1 or right == 1:
        return right if left == 1 else left
    terms: dict[_Monomial, int] = {}
    for left_monomial, left_coefficient in _get_terms(left).items():
        for right_monomial, right_coefficient in _get_terms(right).items():
            monomial = tuple(sorted(left_monomial + right_monomial, key=_get_sort_key))
            terms[monomial] = terms.get(monomial, 0) + left_coefficient * right_coefficient
    return _from_terms(terms)


def subtract_dims(left: Dim, right: Dim) -> Dim:
    """Return `left - right`, or None if either is unknown or the result exceeds a size limit."""
    return add_dims(left, multiply_dims(right, -1))


def sum_dims(dims: Iterable[Dim]) -> Dim:
    """Return the sum of `dims`, or None if any is unknown or the result exceeds a size limit."""
    initial: Dim = 0
    return reduce(add_dims, dims, initial)


def compute_product(dims: Iterable[Dim]) -> Dim:
    """Return the product of `dims`, or None if any is unknown or the result exceeds a size limit."""
    initial: Dim = 1
    return reduce(multiply_dims, dims, initial)


def _find_leading_monomial(terms: _Terms) -> _Monomial:
    """Return the monomial of highest degree in `terms`, with ties broken by name."""
    return max(terms, key=lambda monomial: (len(monomial), sorted(map(_get_sort_key, monomial))))


def compute_ratio(dividend: Dim, divisor: Dim) -> tuple[KnownDim, int] | None:
    """Return `dividend / divisor` as a numerator and a positive integer denominator, by polynomial long division.

    Return None if either is unknown, `divisor` is 0, or the denominator would be symbolic.
    """
    if dividend is None or divisor is None or divisor == 0:
        return None
    divisor_terms = _get_terms(divisor)
    divisor_monomial = _find_leading_monomial(divisor_terms)
    divisor_coefficient = divisor_terms[divisor_monomial]
    denominator = abs(divisor_coefficient)
    remainder = multiply_dims(dividend, denominator)
    quotient: dict[_Monomial, int] = {}
    for _ in range(_MAX_NODE_COUNT):
        if remainder is None or remainder == 0:
            break
        terms = _get_terms(remainder)
        leading_monomial = _find_leading_monomial(terms)
        exponents = Counter(leading_monomial)
        exponents.subtract(divisor_monomial)
        if min(exponents.values(), default=0) < 0 or terms[leading_monomial] % divisor_coefficient:
            return None
        quotient_term = {tuple(exponents.elements()): terms[leading_monomial] // divisor_coefficient}
        quotient.update(quotient_term)
        remainder = subtract_dims(remainder, multiply_dims(_from_terms(quotient_term), divisor))
    common_factor = gcd(denominator, *quotient.values())
    numerator = _from_terms({monomial: coefficient // common_factor for monomial, coefficient in quotient.items()})
    if remainder != 0 or numerator is None:
        return None
    return numerator, denominator // common_factor


def divide_dims(dividend: Dim, divisor: Dim) -> Dim:
    """Return `dividend / divisor`, rounded down, or None if it is unknown or `divisor` is 0."""
    if dividend is None or divisor is None or divisor == 0:
        return None
    if isinstance(dividend, int) and isinstance(divisor, int):
        return dividend // divisor
    ratio = compute_ratio(dividend, divisor)
    if ratio is None:
        is_divisor_positive = _get_bounds(divisor)[0] > 0
        return _from_terms({(_DimFunction("//", dividend, divisor),): 1}) if is_divisor_positive else None
    numerator, denominator = ratio
    terms = _get_terms(numerator)
    quotient = {
        monomial: coefficient // denominator
        for monomial, coefficient in terms.items()
        if not monomial or coefficient % denominator == 0
    }
    remainder = {
        monomial: coefficient - quotient.get(monomial, 0) * denominator for monomial, coefficient in terms.items()
    }
    return add_dims(_from_terms(quotient), _make_floor_division(_from_terms(remainder), denominator))


def _make_floor_division(dividend: Dim, divisor: int) -> Dim:
    """Return `dividend // divisor` as one factor, simplifying `(x // a + b) // c` to `(x + a*b) // (a*c)`."""
    if not isinstance(dividend, SymbolicDim):
        return divide_dims(dividend, divisor)
    offset = dividend.terms.get((), 0)
    inner = _as_function(subtract_dims(dividend, offset))
    if inner and inner.name == "//" and isinstance(inner.right, int):
        return divide_dims(add_dims(inner.left, offset * inner.right), multiply_dims(inner.right, divisor))
    return _from_terms({(_DimFunction("//", dividend, divisor),): 1})


def divide_dims_ceil(dividend: Dim, divisor: Dim) -> Dim:
    """Return `dividend / divisor`, rounded up, or None if it is unknown or `divisor` is 0."""
    return divide_dims(add_dims(dividend, subtract_dims(divisor, 1)), divisor)


def _as_function(dim: Dim) -> _DimFunction | None:
    """Return the floor division, minimum or maximum that `dim` consists of, or None if it is anything else."""
    if isinstance(dim, SymbolicDim) and len(dim.terms) == 1:
        [(monomial, coefficient)] = dim.terms.items()
        if coefficient == 1 and len(monomial) == 1 and isinstance(monomial[0], _DimFunction):
            return monomial[0]
    return None


def is_provably_le(left: Dim, right: Dim) -> bool:
    """Return whether `left <= right` provably holds for all input sizes. It is false if either is unknown."""
    if left is None or right is None:
        return False
    if _get_bounds(left)[1] <= _get_bounds(right)[0]:
        return True
    difference = subtract_dims(right, left)
    if difference is not None and _get_bounds(difference)[0] >= 0:
        return True
    function = _as_function(left)
    if function and function.name != "//":
        comparisons = [is_provably_le(operand, right) for operand in function[1:]]
        return any(comparisons) if function.name == "min" else all(comparisons)
    function = _as_function(right)
    if function and function.name != "//":
        comparisons = [is_provably_le(left, operand) for operand in function[1:]]
        return any(comparisons) if function.name == "max" else all(comparisons)
    return False


def _compute_extremum(name: Literal["min", "max"], left: Dim, right: Dim) -> Dim:
    """Return the minimum or maximum of two dimensions, as an expression if their order cannot be proved."""
    if left is None or right is None:
        return None
    for smaller, larger in ((left, right), (right, left)):
        if is_provably_le(smaller, larger):
            return smaller if name == "min" else larger
    first, second = sorted((left, right), key=_get_sort_key)
    return _from_terms({(_DimFunction(name, first, second),): 1})


def compute_min(left: Dim, right: Dim) -> Dim:
    """Return `min(left, right)`, or None if either is unknown."""
    return _compute_extremum("min", left, right)


def compute_max(left: Dim, right: Dim) -> Dim:
    """Return `max(left, right)`, or None if either is unknown."""
    return _compute_extremum("max", left, right)


def evaluate_dim(dim: Dim, bindings: Mapping[str, int]) -> Dim:
    """Return `dim` with the names in `bindings` replaced by their values. Other names stay symbolic."""
    if not isinstance(dim, SymbolicDim):
        return dim

    def evaluate_factor(factor: _Factor) -> Dim:
        if isinstance(factor, str):
            return bindings[factor] if factor in bindings else make_named_dim(factor)
        function = {"//": divide_dims, "min": compute_min, "max": compute_max}[factor.name]
        return function(evaluate_dim(factor.left, bindings), evaluate_dim(factor.right, bindings))

    return sum_dims(
        compute_product([coefficient, *map(evaluate_factor, monomial)]) for monomial, coefficient in dim.terms.items()
    )


def cancel_common_factors(left: SymbolicDim, right: SymbolicDim) -> tuple[Dim, Dim]:
    """Return `left` and `right`, each divided by the factors that all terms of both share."""
    terms = [*left.terms.items(), *right.terms.items()]
    common_factors = reduce(and_, (Counter(monomial) for monomial, _ in terms))
    common_coefficient = gcd(*(coefficient for _, coefficient in terms))
    divisor = _from_terms({tuple(sorted(common_factors.elements(), key=_get_sort_key)): common_coefficient})
    return divide_dims(left, divisor), divide_dims(right, divisor)
