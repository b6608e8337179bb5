"""The known releases of Paddle."""

from functools import cache

from netclean.ops.catalog import load_raw_schema
from netclean.ops.schema import to_version_tuple


@cache
def load_releases() -> dict[str, int | None]:
    """Map each release, oldest first, to the PIR version that it writes, or to None if it predates PIR."""
    return {release: row["pir"] for release, row in load_raw_schema("releases", "paddle").items()}


def get_latest_pir_version() -> int:
    return max(filter(None, load_releases().values()))


def find_nearest_releases(version: str) -> list[str]:
    """Return a list of the known release with the major and minor of `version`, or else its nearest known neighbors."""
    series = to_version_tuple(version)[:2]
    older = [release for release in load_releases() if to_version_tuple(release)[:2] <= series]
    newer = [release for release in load_releases() if to_version_tuple(release)[:2] >= series]
    return list(dict.fromkeys(older[-1:] + newer[:1]))


@cache
def load_hint_attributes() -> set[str]:
    """Return the attributes that only select how a backend executes an op."""
    return set(load_raw_schema("releases", "paddle hints")["attributes"])
