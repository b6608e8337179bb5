"""Symbolic dimension arithmetic, compared with integer arithmetic, and the equality solver."""

import operator
import os
import random
import subprocess
import sys

import pytest

from netclean.inference.constraints import MAX_SMALL_DIM, DimConstraint, solve_equality
from netclean.inference.symbolic_dims import (
    add_dims,
    compute_max,
    compute_min,
    compute_product,
    divide_dims,
    divide_dims_ceil,
    evaluate_dim,
    is_provably_le,
    make_named_dim,
    multiply_dims,
    subtract_dims,
)
from tests.support.helpers import ROOT

A, B = make_named_dim("a"), make_named_dim("b")
OPERATIONS = [
    (add_dims, operator.add),
    (subtract_dims, operator.sub),
    (multiply_dims, operator.mul),
    (divide_dims, operator.floordiv),
    (divide_dims_ceil, lambda left, right: -(-left // right)),
    (compute_min, min),
    (compute_max, max),
]


def generate_dim(rng, bindings, depth):
    """Return a random dim expression of at most `depth` levels, and its integer value under `bindings`."""
    if depth == 0 or rng.random() < 0.2:
        leaf = rng.choice(["a", "b", 1, 2, 3, 4, 12])
        return (make_named_dim(leaf), bindings[leaf]) if leaf in bindings else (leaf, leaf)
    left_dim, left_value = generate_dim(rng, bindings, depth - 1)
    right_dim, right_value = generate_dim(rng, bindings, depth - 1)
    # The first three operations accept a right operand that is not positive.
    symbolic_operation, integer_operation = rng.choice(OPERATIONS if right_value > 0 else OPERATIONS[:3])
    return symbolic_operation(left_dim, right_dim), integer_operation(left_value, right_value)


@pytest.mark.parametrize("seed", range(5))
def test_symbolic_dims_in_random_expressions_match_integer_arithmetic(seed):
    rng = random.Random(seed)
    known_dim_count = 0
    for _ in range(300):
        bindings = {"a": rng.randint(1, 60), "b": rng.randint(1, 60)}
        left_dim, left_value = generate_dim(rng, bindings, 3)
        right_dim, right_value = generate_dim(rng, bindings, 3)
        assert evaluate_dim(left_dim, bindings) in (left_value, None)
        assert left_value <= right_value or not is_provably_le(left_dim, right_dim)
        are_distinct_dims = left_dim is not None and right_dim is not None and left_dim != right_dim
        are_bindings_large = min(bindings.values()) > MAX_SMALL_DIM
        if are_distinct_dims and are_bindings_large and left_value == right_value != 0:
            assert solve_equality(left_dim, right_dim) != "unsatisfiable"
        known_dim_count += left_dim is not None
    assert known_dim_count > 250


def test_equal_symbolic_dims_are_interned():
    square = multiply_dims(add_dims(A, B), subtract_dims(A, B))
    assert square is subtract_dims(multiply_dims(A, A), multiply_dims(B, B))
    assert divide_dims(square, add_dims(A, B)) is subtract_dims(A, B)
    assert str(divide_dims(divide_dims(A, 2), 2)) == "floor(a/4)"


def test_oversized_symbolic_dim_becomes_unknown():
    dim = add_dims(A, B)
    for _ in range(6):
        dim = multiply_dims(dim, dim)
    assert dim is None


@pytest.mark.parametrize(
    ("left", "right", "expected"),
    [
        (multiply_dims(A, 8), 16, DimConstraint(A, 2)),
        (multiply_dims(A, 8), 12, "unsatisfiable"),
        (multiply_dims(A, 8), multiply_dims(A, 4), "unsatisfiable"),
        (compute_product([A, B, B]), compute_product([A, B, 32]), DimConstraint(B, 32)),
        (multiply_dims(A, B), multiply_dims(B, B), DimConstraint(A, B)),
        (divide_dims(A, 2), 7, DimConstraint(divide_dims(A, 2), 7)),
        (multiply_dims(divide_dims(A, 2), 2), A, "undecided"),
        (divide_dims(A, 2), divide_dims(A, 4), "unsatisfiable"),
        (add_dims(divide_dims(A, 2), 100), A, "undecided"),
    ],
)
def test_solve_equality_returns_constraint_or_status(left, right, expected):
    assert solve_equality(left, right) == expected


def format_random_dims():
    """Return the text of 500 seeded random dims. The hash seed test calls this in subprocesses."""
    rng = random.Random(0)
    return [str(generate_dim(rng, {"a": 7, "b": 5}, 4)[0]) for _ in range(500)]


def test_symbolic_dim_text_is_independent_of_hash_seed():
    code = f"from {__name__} import format_random_dims; print(format_random_dims())"
    outputs = {
        subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in "123"
    }
    assert len(outputs) == 1
