"""Resolve a path or a URL from the user to a path and the store that contains it."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from netclean.errors import require_extra
from netclean.storage.store import LOCAL_STORE, Store
from netclean.storage.urls import is_url
lazy from netclean.storage.remote.store import RemoteStore, locate_url
lazy from netclean.storage.remote.url_parser import parse_url


class StorePath(NamedTuple):
    """A path and the store that contains it."""

    path: Path
    store: Store


def to_absolute_path(path: Path) -> str:
    """Return the normalized absolute form of `path` without resolving links, or a URL unchanged."""
    return str(path) if is_url(path) else os.path.abspath(path)


def to_relative_path(path: str | Path, directory: str = os.curdir) -> Path:
    """Return `path` relative to `directory`, or unchanged if it is on another drive."""
    try:
        return Path(os.path.relpath(path, directory))
    except ValueError:
        return Path(path)


def parse_path_argument(argument: str | os.PathLike[str]) -> Path:
    """Convert a path or a URL to a Path. The Path of a URL contains no credentials."""
    if not is_url(argument):
        return Path(argument)
    with require_extra("remote", "a URL"):
        return parse_url(os.fspath(argument)).url


def locate_arguments(arguments: Iterable[str | os.PathLike[str]]) -> list[StorePath]:
    """Return the path and the store of each argument. URLs in one bucket share a store."""
    stores: dict[str, RemoteStore] = {}
    with require_extra("remote", "a URL"):
        return [
            StorePath(*locate_url(os.fspath(argument), stores))
            if is_url(argument)
            else StorePath(Path(argument), LOCAL_STORE)
            for argument in arguments
        ]
