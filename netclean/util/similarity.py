"""Find the intended name for a possible typo."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import compress
lazy from difflib import get_close_matches

from netclean.errors import UsageError
from netclean.util.text import format_suggestion

_MIN_NAME_LENGTH = 4
_MAX_NAME_LENGTH = 256  # a longer name matches only a name that differs in case
_MAX_NAMES_PER_KEY = 16  # keeps the cost linear if thousands of names are similar
_DELETE_DIGITS = str.maketrans("", "", "0123456789")
_WORD_PATTERN = re.compile(r"[A-Z]*[^\W_A-Z]+|[A-Z]+")


def split_words(name: str) -> list[str]:
    """Return the case-folded words of `name`, split at punctuation and at camel-case boundaries."""
    return [word.casefold() for word in _WORD_PATTERN.findall(name)]


def strip_digits(name: str) -> str:
    return name.translate(_DELETE_DIGITS)


def _strip_all_digits(names: Collection[str]) -> list[str]:
    """Return `names` without digits. One pass over the joined names is much faster, unless a name contains NUL."""
    stems = strip_digits("\0".join(names)).split("\0")
    return stems if len(stems) == len(names) else list(map(strip_digits, names))


def _compute_keys(name: str) -> set[str]:
    """Return the lookup keys of `name`. Similar names share a key, but names that share a key may be dissimilar."""
    folded = name.casefold()
    if len(folded) > _MAX_NAME_LENGTH:
        return {folded}
    sorted_characters = "".join(sorted(filter(str.isalnum, folded)))
    unscoped_name = folded.rpartition("/")[2]
    single_deletions = (folded[:index] + folded[index + 1 :] for index in range(len(folded)))
    return {folded, sorted_characters, unscoped_name, *single_deletions}


def _count_common_prefix(left: str, right: str) -> int:
    for index, (left_character, right_character) in enumerate(zip(left, right, strict=False)):
        if left_character != right_character:
            return index
    return min(len(left), len(right))


def _strip_common_affixes(left: str, right: str) -> tuple[str, str]:
    """Return both strings without their common prefix and their common suffix."""
    prefix_length = _count_common_prefix(left, right)
    left = left[prefix_length:]
    right = right[prefix_length:]
    suffix_length = _count_common_prefix(left[::-1], right[::-1])
    return left[: len(left) - suffix_length], right[: len(right) - suffix_length]


def is_substitution(left: str, right: str) -> bool:
    """Return whether the names differ by one substituted character, as `fc_w` and `fc_b` do. Case is ignored."""
    return all(len(part) == 1 for part in _strip_common_affixes(left.casefold(), right.casefold()))


def _are_similar(left: str, right: str) -> bool:
    """Return whether the names are similar as `find_similar_names` defines it."""
    if max(len(left), len(right)) < _MIN_NAME_LENGTH or strip_digits(left) == strip_digits(right):
        return False
    left_part, right_part = _strip_common_affixes(left.casefold(), right.casefold())
    is_single_edit = max(len(left_part), len(right_part)) <= 1
    is_transposition = len(left_part) == 2 and left_part == right_part[::-1]
    is_scope_change = left.endswith(f"/{right}") or right.endswith(f"/{left}")
    if is_single_edit or is_transposition or is_scope_change:
        return True
    return sorted(split_words(left)) == sorted(split_words(right))


def find_similar_names(queries: Collection[str], candidates: Collection[str]) -> dict[str, list[str]]:
    """Map each name in `queries` to the sorted `candidates` that are similar to it. Omit the names that have none.

    Similar names differ by one edit, a transposition, a name scope or the order of their words. Short names, and names
    that differ only in digits, are assumed to differ intentionally. The cost is linear in both collections.
    """
    if not queries:
        return {}
    queries_by_key: dict[str, list[str]] = defaultdict(list)
    for query in queries:
        for key in _compute_keys(query):
            queries_by_key[key].append(query)
    # Prefilter by stem (the name without digits): a large graph has few distinct stems, and most match no query.
    query_stem_keys = {*_compute_keys(stem) for stem in set(map(strip_digits, queries))}
    stems = _strip_all_digits(candidates)
    matching_stems = {stem for stem in set(stems) if not query_stem_keys.isdisjoint(_compute_keys(stem))}
    matches: dict[str, list[str]] = defaultdict(list)
    max_query_length = max(map(len, queries))
    for candidate in compress(candidates, map(matching_stems.__contains__, stems)):
        if len(candidate) > max_query_length + 1 and candidate.isalnum() and candidate.islower():
            continue  # too long for a single edit, and has no scope or second word
        shared_keys = queries_by_key.keys() & _compute_keys(candidate)
        for query in {*queries_by_key[key][:_MAX_NAMES_PER_KEY] for key in shared_keys}:
            if _are_similar(query, candidate):
                matches[query].append(candidate)
    return {query: sorted(names) for query, names in matches.items()}


def find_closest_match(word: str, choices: Iterable[str]) -> str | None:
    """Return the choice most similar to `word`, or None. This fuzzy match suits short lists, such as option values."""
    choices_by_folded_name = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold(), choices_by_folded_name, n=1, cutoff=0.6)
    return choices_by_folded_name[matches[0]] if matches else None


def suggest_closest_match(word: str, choices: Iterable[str]) -> str:
    """Return a "did you mean" message suffix for `word`, or "" if none of `choices` is similar."""
    return format_suggestion(find_closest_match(word, choices))


def require_choice(noun: str, word: str, choices: Collection[str]) -> None:
    """Raise UsageError with a suggestion unless `word` is in `choices`. `noun` is the category, such as "rule"."""
    if word not in choices:
        raise UsageError(f'unknown {noun} "{word}"{suggest_closest_match(word, choices)}')
