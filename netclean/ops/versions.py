"""Parse and format version ranges, and look up the latest known opsets."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from itertools import groupby

from netclean.ops.catalog import load_raw_schema
from netclean.ops.schema import Version


def parse_version_ranges(text: str) -> list[list[str]]:
    """Return the `[first, last]` pair of each inclusive range in `text`, such as "1-6 13-". An open bound is ""."""
    return [version_range.split("-") for version_range in text.split()]


def expand_version_ranges(text: str, all_releases: Iterable[str]) -> frozenset[str]:
    """Return the releases within the ranges in `text`. `all_releases` must be in ascending order."""
    releases = list(all_releases)
    included_releases: set[str] = set()
    for first, last in parse_version_ranges(text):
        first_index = releases.index(first or releases[0])
        last_index = releases.index(last or releases[-1])
        included_releases.update(releases[first_index : last_index + 1])
    return frozenset(included_releases)


def format_version_range(versions: Sequence[Version]) -> str:
    """Return the first and last of `versions` as in "13 to 17", or "13" if they are equal."""
    first, last = versions[0], versions[-1]
    return str(first) if first == last else f"{first} to {last}"


def format_supported_releases(feature: str, supported_releases: Collection[str], all_releases: Iterable[str]) -> str:
    """Describe the newest contiguous range of `supported_releases`, as in "1.16 and later have `feature`".

    `all_releases` must be in ascending order.
    """
    releases = list(all_releases)
    ranges = [list(group) for is_supported, group in groupby(releases, supported_releases.__contains__) if is_supported]
    if not ranges:
        return f"no known release has {feature}"
    newest_range = ranges[-1]
    if len(newest_range) == 1:
        return f"{newest_range[0]} has {feature}"
    if newest_range[-1] == releases[-1]:
        return f"{newest_range[0]} and later have {feature}"
    return f"{format_version_range(newest_range)} have {feature}"


@cache
def load_latest_opsets() -> Mapping[str, int]:
    """Return the latest known opset version of each standard ONNX domain."""
    return dict(load_raw_schema("releases", "onnx")["opsets"])
