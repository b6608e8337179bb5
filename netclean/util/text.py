"""Format counts, lists and names for user-facing messages."""

from collections.abc import Iterable


def format_count(count: int, noun: str) -> str:
    """Return `count` and `noun`, pluralized with "s" unless `count` is 1."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def format_remainder(count: int, noun: str) -> str:
    """Return a message suffix that reports `count` further occurrences, or "" if `count` is 0."""
    return f" (and {format_count(count, f'more {noun}')})" if count else ""


def format_suggestion(name: str | None) -> str:
    """Return a "did you mean" message suffix, or "" if there is no `name`."""
    return f'; did you mean "{name}"?' if name else ""


def format_list(items: Iterable[object], max_items: int = 6, conjunction: str = "and") -> str:
    """Join `items` as in "a, b and c". A list of more than `max_items` is truncated, as in "a, b and 7 more"."""
    words = [str(item) for item in items]
    if len(words) > max_items:
        words[max_items - 1 :] = [f"{len(words) - max_items + 1:,} more"]
    return f" {conjunction} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def format_names(names: Iterable[str], conjunction: str = "and") -> str:
    """Quote `names`, and join them as `format_list` does."""
    return format_list((f'"{name}"' for name in names), conjunction=conjunction)


def format_bytes(byte_count: float) -> str:
    """Return `byte_count` in decimal units, such as "1.5 MB"."""
    amount = byte_count
    for unit in ("B", "KB", "MB"):
        if amount < 1000:
            return f"{amount:.0f} {unit}" if unit == "B" or amount >= 100 else f"{amount:.1f} {unit}"
        amount /= 1000
    return f"{amount:.1f} GB"


def escape_unprintable(text: str) -> str:
    """Return `text` with its unprintable characters and non-UTF-8 bytes replaced by backslash escapes."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else _escape_character(character) for character in text)


def _escape_character(character: str) -> str:
    if "\udc80" <= character <= "\udcff":  # the surrogate escape of a non-UTF-8 byte
        return f"\\x{ord(character) & 255:02x}"
    return ascii(character)[1:-1]
