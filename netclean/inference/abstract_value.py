"""The abstract domain: the statically known dtype, shape and elements of a value."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from netclean.inference.symbolic_dims import Dim, SymbolicDim
from netclean.ir.tensor import MAX_CONSTANT_ELEMENTS, MAX_RANK, TensorType

type Dims = tuple[Dim, ...]
type Element = Dim | float
type Elements = tuple[Element, ...]

_MAX_DISPLAYED_ELEMENTS = 8


class AbstractValue(NamedTuple):
    """What inference knows about a value. None means unknown, for a field and for a single dimension or element.

    For a sequence or an optional, `dims` is the shape of the tensors in it.
    """

    dtype: str | None = None
    dims: Dims | None = None
    elements: Elements | None = None  # of a small tensor, in row-major order
    items: tuple[AbstractValue, ...] | None = None  # of a sequence

    def __str__(self) -> str:
        type_text = (self.dtype or "") + ("" if self.dims is None else format_dims(self.dims))
        rank = len(self.dims or ())
        if not self.elements or len(self.elements) > _MAX_DISPLAYED_ELEMENTS or rank > 1:
            return type_text or "?"
        elements_text = format_dims(self.elements)
        return f"{type_text} = {elements_text if rank else elements_text[1:-1]}"

    @property
    def is_resolved(self) -> bool:
        """Whether every dimension is an integer or an expression in the names that the model declares."""
        if self.dims is None:
            return False
        return all(isinstance(dim, int) or (dim is not None and dim.is_named) for dim in self.dims)

    def as_tensor(self) -> TensorType:
        """Return the dtype and the shape as an IR tensor type, with symbolic dimensions as text."""
        if self.dims is None:
            return TensorType(self.dtype)
        return TensorType(self.dtype, tuple(map(_to_declared_dim, self.dims)))


UNKNOWN = AbstractValue()
ABSENT = AbstractValue("")  # an optional input that is omitted


def _to_declared_dim(dim: Dim) -> int | str | None:
    """Return `dim` as a declaration stores it: a symbolic one as text if it is named, and otherwise None."""
    if isinstance(dim, SymbolicDim):
        return str(dim) if dim.is_named else None
    return dim


def format_dims(dims: Sequence[Element]) -> str:
    """Return a shape or a list of elements as text, such as `[batch, 3, ?]`."""
    texts = (f"{dim:g}" if isinstance(dim, float) else str(dim) for dim in dims)
    return f"[{', '.join('?' if text == 'None' else text for text in texts)}]"


def count_foldable_elements(dims: Dims | None) -> int | None:
    """Return the element count of the shape `dims`, or None if it is not static or too large for constant folding."""
    if dims is None:
        return None
    static_dims = [dim for dim in dims if isinstance(dim, int)]
    if len(static_dims) < len(dims) or max(static_dims, default=0) > MAX_CONSTANT_ELEMENTS:
        return None
    element_count = prod(static_dims)
    return element_count if element_count <= MAX_CONSTANT_ELEMENTS else None


def list_elements(value: AbstractValue) -> Elements | None:
    """Return the elements of `value`, with None for each unknown one, or None if it is not a small static tensor."""
    if value.elements is not None:
        return value.elements
    element_count = count_foldable_elements(value.dims)
    return None if element_count is None else (None,) * element_count


def from_tensor_type(tensor_type: TensorType, elements: Elements | None = None) -> AbstractValue:
    """Return the abstract value of a declared type. Named and negative dimensions become unknown."""
    if tensor_type.shape is None or len(tensor_type.shape) > MAX_RANK:
        return AbstractValue(tensor_type.dtype)
    dims = tuple(dim if isinstance(dim, int) and dim >= 0 else None for dim in tensor_type.shape)
    return AbstractValue(tensor_type.dtype, dims, elements)


def join_values(left: AbstractValue, right: AbstractValue) -> AbstractValue:
    """Return an abstract value that covers both `left` and `right`, as after two branches merge."""
    if left == right:
        return left
    dtype = left.dtype or right.dtype
    if left.dims is None or right.dims is None or len(left.dims) != len(right.dims):
        return AbstractValue(dtype)
    dim_pairs = zip(left.dims, right.dims, strict=True)
    return AbstractValue(dtype, tuple(left_dim if left_dim == right_dim else None for left_dim, right_dim in dim_pairs))


def wrap_dtype(container: str, dtype: str | None) -> str | None:
    """Return the type of a `container` of `dtype`, such as `sequence(float32)`, or None if `dtype` is unknown."""
    return f"{container}({dtype})" if dtype else None


def unwrap_dtype(container: str, dtype: str | None) -> str | None:
    """Return the item type of `dtype` if it is a `container` type, and otherwise `dtype` itself."""
    if dtype and dtype.startswith(f"{container}("):
        return dtype[len(container) + 1 : -1]
    return dtype


def have_conflicting_dtypes(left: AbstractValue, right: AbstractValue) -> bool:
    """Return whether both dtypes are known and differ. `optional(T)` is compatible with `T`."""
    left_dtype = unwrap_dtype("optional", left.dtype)
    right_dtype = unwrap_dtype("optional", right.dtype)
    return bool(left_dtype and right_dtype) and left_dtype != right_dtype
