"""The numeric difference between two tensors."""

import struct

import numpy
import pytest
from numpy import inf, nan

from netclean.differ.tensor_difference import measure_difference
from netclean.ir.tensor import TensorType
from netclean.storage.content import Content


def measure_arrays(old, new):
    """Return (largest, relative, nans, infinities) for two NumPy arrays, or None if their values are equal."""
    old_type = TensorType(str(old.dtype), old.shape)
    new_type = TensorType(str(new.dtype), new.shape)
    return measure_difference(old_type, Content([old.tobytes()]), new_type, Content([new.tobytes()]))


@pytest.mark.parametrize("scale", [1e-30, 1, 1e30])
@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_measure_difference_across_chunks_matches_numpy(scale, dtype):
    rng = numpy.random.default_rng(0)
    old = (rng.normal(size=300_001) * scale).astype("float32")
    new = (old * (1 + rng.normal(size=old.shape) / 100)).astype(dtype)
    difference = new.astype("f8") - old
    relative = numpy.linalg.norm(difference) / numpy.linalg.norm(old.astype("f8"))
    assert measure_arrays(old, new) == pytest.approx((abs(difference).max(), relative, 0, 0), rel=1e-3, abs=0)


def test_measure_difference_counts_only_new_nans_and_infinities():
    old = numpy.array([nan, 1, 2, 4, inf])
    new = numpy.array([nan, nan, inf, 5, inf])
    assert measure_arrays(old, new) == (1, 0.25, 1, 1)


def test_measure_difference_ignores_sign_of_nan_and_zero():
    assert measure_arrays(numpy.array([nan, 0.0]), numpy.array([-nan, -0.0])) is None


def test_measure_difference_of_integers_does_not_round_or_wrap():
    assert measure_arrays(numpy.array([2**62], "int64"), numpy.array([2**62 + 1], "int64"))
    assert measure_arrays(numpy.array([0], "uint8"), numpy.array([255], "uint8")) == (255, None, 0, 0)


@pytest.mark.parametrize(
    ("dtype", "data"),
    [("bfloat16", b"\xc0\xbf"), ("float16", b"\x00\xbe"), ("float8e4m3fn", b"\xbc"), ("float8e5m2", b"\xbe")],
)
def test_measure_difference_decodes_8_and_16_bit_floats(dtype, data):
    float32_tensor = TensorType("float32", (1,)), Content([struct.pack("<f", -1.5)])
    assert measure_difference(*float32_tensor, TensorType(dtype, (1,)), Content([data])) is None
