"""The path type for remote files, and functions that recognize and redact URLs."""

import os
import re
from pathlib import Path
from typing import override

_SCHEME_PATTERN = r"(?i)\b[a-z][a-z0-9]+://"


class Url(Path):
    """The path of a remote file, without credentials or query. Companion paths derive from it as they do on disk."""

    @override
    def __str__(self) -> str:
        return re.sub(r"^(\w\w+):/", r"\1://", super().__str__().replace(os.sep, "/"))

    @override
    def __fspath__(self) -> str:
        return str(self)


def is_url(path: str | os.PathLike[str]) -> bool:
    text = os.fspath(path)
    return "://" in text and re.match(_SCHEME_PATTERN, text) is not None


def redact_urls(text: str) -> str:
    """Remove the user, password, query and fragment from each URL in `text`."""
    if "://" not in text:
        return text
    return re.sub(rf"{_SCHEME_PATTERN}\S*", _redact_match, text)


def _redact_match(match: re.Match[str]) -> str:
    return re.sub(r"(?<=://)[^/]*@", "", re.sub("[?#].*", "", match[0]))
