"""Pair the items of two sequences, by key or by longest common subsequence."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence

type OptionalPair[T] = tuple[T | None, T | None]  # (old, new); None marks an added or a removed item
type KeyFunction[T] = Callable[[T], Hashable]
type CommonRun = tuple[int, int, int]  # (length, old start index, new start index)
type _EditPath = tuple[CommonRun, _EditPath] | None  # a linked list, with the last run first

_NUMBER_PATTERN = re.compile(r"[_.]?\d+")
_MAX_ALIGNMENT_STEPS = 2_000_000


def strip_numbers(name: str) -> str:
    """Return `name` without its numbers, which exporters assign from counters: "linear_3.w_0" becomes "linear.w"."""
    return _NUMBER_PATTERN.sub("", name)


def _index_by_occurrence[T](items: Iterable[T], key: KeyFunction[T]) -> dict[Hashable, T]:
    """Map (key, n) to the nth item that has that key."""
    counts: dict[Hashable, int] = {}
    indexed_items: dict[Hashable, T] = {}
    for item in items:
        item_key = key(item)
        occurrence = counts.get(item_key, 0) + 1
        counts[item_key] = occurrence
        indexed_items[item_key, occurrence] = item
    return indexed_items


def pair_items[T](old: Iterable[T], new: Iterable[T], *key_functions: KeyFunction[T]) -> list[OptionalPair[T]]:
    """Return every item of `old` and `new`: the matched pairs, then the removed items, then the added items.

    The nth old item with a key matches the nth new item with that key. Each of `key_functions` applies to the items
    that the previous ones left unmatched.
    """
    pairs: list[OptionalPair[T]] = []
    for key_function in key_functions:
        old_by_key = _index_by_occurrence(old, key_function)
        new_by_key = _index_by_occurrence(new, key_function)
        pairs += [(item, new_by_key[key]) for key, item in old_by_key.items() if key in new_by_key]
        old = [item for key, item in old_by_key.items() if key not in new_by_key]
        new = [item for key, item in new_by_key.items() if key not in old_by_key]
    pairs += [(item, None) for item in old]
    pairs += [(None, item) for item in new]
    return pairs


def match_by_key[T](old: Iterable[T], new: Iterable[T], key_function: KeyFunction[T]) -> list[tuple[T, T]]:
    """Pair the nth old item with a key and the nth new item with that key. Unmatched items are omitted."""
    old_by_key = _index_by_occurrence(old, key_function)
    new_by_key = _index_by_occurrence(new, key_function)
    return [(item, new_by_key[key]) for key, item in old_by_key.items() if key in new_by_key]


def match_by_unique_key[T](old: Sequence[T], new: Sequence[T], key_function: KeyFunction[T]) -> list[tuple[T, T]]:
    """Pair the items whose key occurs exactly once in `old` and once in `new`."""
    if len(old) == len(new) == 1:
        return [(old[0], new[0])] if key_function(old[0]) == key_function(new[0]) else []
    key_counts = Counter(map(key_function, (*old, *new)))
    return [pair for pair in match_by_key(old, new, key_function) if key_counts[key_function(pair[0])] == 2]


def find_common_runs(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[CommonRun] | None:
    """Return the contiguous runs of a longest common subsequence, in order, using Myers's diff algorithm.

    Return None if the search exceeds `_MAX_ALIGNMENT_STEPS`.
    """
    # For each diagonal (old index - new index): the furthest old index reached, and the path to that index.
    frontier: dict[int, tuple[int, _EditPath]] = {1: (0, None)}
    step_count = 0
    for edit_count in range(len(old) + len(new) + 1):
        for diagonal in range(-edit_count, edit_count + 1, 2):
            start, path = frontier.get(diagonal + 1, (-1, None))
            if diagonal > -edit_count and frontier[diagonal - 1][0] >= start:
                start, path = frontier[diagonal - 1]
                start += 1
            end = start
            while end < len(old) and end - diagonal < len(new) and old[end] == new[end - diagonal]:
                end += 1
            if end > start:
                path = (end - start, start, start - diagonal), path
            if end >= len(old) and end - diagonal >= len(new):
                return _list_runs(path)
            frontier[diagonal] = end, path
            step_count += end - start + 1
        if step_count > _MAX_ALIGNMENT_STEPS:
            break
    return None


def _list_runs(path: _EditPath) -> list[CommonRun]:
    """Return the runs of `path`, from first to last."""
    runs = []
    while path:
        run, path = path
        runs.append(run)
    return runs[::-1]
