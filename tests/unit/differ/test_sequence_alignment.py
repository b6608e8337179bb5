"""The alignment of two sequences."""

import random

import pytest

from netclean.differ.sequence_alignment import find_common_runs


def compute_lcs_length(old, new):
    """Return the length of a longest common subsequence, by dynamic programming."""
    row = [0] * (len(new) + 1)
    for old_item in old:
        previous_row = list(row)
        for index, new_item in enumerate(new):
            if old_item == new_item:
                row[index + 1] = previous_row[index] + 1
            else:
                row[index + 1] = max(previous_row[index + 1], row[index])
    return row[-1]


@pytest.mark.parametrize("seed", range(30))
def test_find_common_runs_returns_longest_common_subsequence(seed):
    rng = random.Random(seed)
    old = rng.choices("abc", k=rng.randint(1, 12))
    new = rng.choices("abc", k=rng.randint(1, 12))
    runs = find_common_runs(old, new)
    for length, old_start, new_start in runs:
        assert old[old_start : old_start + length] == new[new_start : new_start + length]
    assert sum(length for length, _, _ in runs) == compute_lcs_length(old, new)
