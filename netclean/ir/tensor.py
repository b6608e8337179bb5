"""Tensor types, and tensors that are stored in files."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import starmap, zip_longest
from math import prod
from operator import eq
from typing import NamedTuple

from netclean.storage.content import ConcatenatedContent, Content, align_chunks

MAX_RANK = 64  # no runtime allows more
MAX_CONSTANT_ELEMENTS = 256  # inference tracks the element values of tensors up to this size

type ConstantValues = tuple[int | float, ...]
type Shape = tuple[int | str | None, ...]  # a str is a named dynamic dimension, and None an unknown dimension


class TensorType(NamedTuple):
    """A dtype and a shape. Each is None if it is unknown."""

    dtype: str | None = None
    shape: Shape | None = None

    def __str__(self) -> str:
        if self.shape is None:
            return self.dtype or "?"
        dims = ("?" if dim is None else str(dim) for dim in self.shape)
        return f"{self.dtype or ''}[{', '.join(dims)}]"

    @property
    def element_count(self) -> int | None:
        """The product of the dimensions, or None unless all are static."""
        if self.shape is None or len(self.shape) > MAX_RANK:
            return None
        static_dims = [dim for dim in self.shape if isinstance(dim, int)]
        return prod(static_dims) if len(static_dims) == len(self.shape) else None

    @property
    def byte_count(self) -> int | None:
        """The size of the packed elements, or None if their count or bit width is unknown."""
        bit_width = _get_bit_width(self.dtype or "")
        element_count = self.element_count
        if bit_width is None or element_count is None:
            return None
        return (element_count * bit_width + 7) // 8


@cache
def _get_bit_width(dtype: str) -> int | None:
    """Return the bits per element that the name of `dtype` specifies, such as 32 for "float32"."""
    if dtype == "bool":
        return 8
    match = re.match(r"[a-z]+(\d+)", dtype)
    return int(match[1]) if match else None


def have_equal_values(tensor: TensorType, left: Content | None, right: Content | None) -> bool:
    """Return whether `left` and `right` decode to the same elements of type `tensor`, or are both None."""
    if left is None or right is None:
        return left is right
    if left.pieces == right.pieces:
        return True
    left_chunks = align_chunks(left.iter_decoded_chunks(tensor.dtype))
    right_chunks = align_chunks(right.iter_decoded_chunks(tensor.dtype))
    return all(starmap(eq, zip_longest(left_chunks, right_chunks)))


class DataExtent(NamedTuple):
    """The size and location of a tensor's stored data, derived from headers and file sizes only."""

    byte_count: int | None = None
    value_count: int | None = None  # set if the elements are stored as a list rather than as raw bytes
    header: TensorType | None = None  # the type that is stored with the data, if any
    file: str = ""  # empty if the data is in the model's primary file
    end_offset: int = 0  # the end of the data in `file`
    file_size: int = 0
    missing_reason: str = ""  # why `file` is unusable, as a verb phrase whose subject is the file
    unreadable_reason: str = ""  # why the data cannot be located in `file`, as a verb phrase about the tensor


class StoredTensor:
    """A tensor that is stored in a file. Two instances are equal if their types and elements are equal.

    `read_data` returns None if the data is unavailable. `values` has the elements of a small tensor, such as a shape.
    """

    def __init__(
        self,
        tensor: TensorType,
        read_data: Callable[[], Content | None],
        values: ConstantValues | None = None,
        extents: Sequence[tuple[TensorType, DataExtent]] = (),
        name: str = "",
    ) -> None:
        self.tensor = tensor
        self.read_data = read_data
        self.values = values
        self.extents = extents  # one per component: a sparse tensor has two
        self.name = name

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, StoredTensor)
            and self.tensor == other.tensor
            and have_equal_values(self.tensor, self.read_data(), other.read_data())
        )

    def __hash__(self) -> int:
        return hash(self.tensor)

    def combine_with(self, component: StoredTensor, shape: Shape) -> StoredTensor:
        """Return a tensor of this dtype and `shape` that is stored as `self` and `component`, as a sparse tensor is."""

        def read_data() -> Content | None:
            first = self.read_data()
            second = component.read_data()
            return None if first is None or second is None else ConcatenatedContent([first, second])

        extents = (*self.extents, *component.extents)
        return StoredTensor(TensorType(self.tensor.dtype, shape), read_data, None, extents, self.name)
