"""Input arrays for TensorFlow models."""

import numpy

# For each run, the values of an input's first dynamic dimension, its second, and so on.
DYNAMIC_DIMS_BY_RUN = [(3, 7, 4, 6), (5, 11, 2, 8)]


def make_feed(dtype, shape, run_index):
    """Return an array of ones or empty strings for a `tf.DType` and a `tf.TensorShape`."""
    dynamic_dims = iter(DYNAMIC_DIMS_BY_RUN[run_index] * 4)
    declared_dims = [None] if shape.rank is None else shape.as_list()
    feed_shape = [next(dynamic_dims) if dim is None else dim for dim in declared_dims]
    if dtype.name == "string":
        return numpy.full(feed_shape, b"", object)
    return numpy.ones(feed_shape, dtype.as_numpy_dtype)
