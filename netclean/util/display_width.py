"""Measure text in terminal columns, without importing rich."""

lazy import unicodedata

from netclean.util.text import escape_unprintable


def measure_width(text: str) -> int:
    """Return the column count of `text` after its unprintable characters are escaped."""
    text = escape_unprintable(text)
    return len(text) if text.isascii() else sum(map(_measure_character, text))


def _measure_character(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
