"""Builds styled lines and prints them. Text from a model is never interpreted as markup or as an escape sequence."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

lazy from rich.console import Console
lazy from rich.text import Text

from netclean.util.text import escape_unprintable

type StyledText = tuple[str, str]  # the text, and a rich style
type ColorMode = Literal["auto", "always", "never"]

LABEL_WIDTH = 11
_MIN_WRAP_WIDTH = 40  # a body that would wrap to fewer columns starts on its own line
_BODY_INDENT = 4  # of a body that starts on its own line
_QUOTED_NAME_PATTERN = re.compile(r'("[^"]*")')

_color_mode: ColorMode = "auto"


class StyledLine(NamedTuple):
    """A `prefix`, which never wraps, and a `body` that wraps with a hanging indent of the prefix's width."""

    prefix: Sequence[StyledText] = ()
    body: Sequence[StyledText] = ()


def set_color_mode(mode: ColorMode) -> None:
    """Set whether this process styles its output. "auto" styles a terminal, and honors NO_COLOR and FORCE_COLOR."""
    global _color_mode
    _color_mode = mode


def build_text_line(text: str, style: str = "", indent: int = 0) -> StyledLine:
    return StyledLine([(" " * indent, "")], [(text, style)])


def format_quoted_names(text: str, style: str = "") -> list[StyledText]:
    """Split `text` into segments that have `style`, and also color those in double quotes."""
    segments = _QUOTED_NAME_PATTERN.split(text)
    return [(segment, f"{style} cyan".lstrip() if index % 2 else style) for index, segment in enumerate(segments)]


def build_labeled_line(label: str, label_style: str, text: str) -> StyledLine:
    """Return a line with `label` in a fixed-width column, followed by `text` with its quoted names colored."""
    return StyledLine([(f"  {label}".ljust(LABEL_WIDTH), label_style)], format_quoted_names(text))


def render_table(
    rows: Sequence[Sequence[str | StyledText]], has_header: bool = True, indent: int = 2
) -> Iterator[StyledLine]:
    """Render `rows` in aligned columns, of which only the last wraps. If `has_header`, the first row is dimmed."""
    styled_rows = [[(cell, "") if isinstance(cell, str) else cell for cell in row] for row in rows]
    widths = [max(len(escape_unprintable(text)) for text, _ in column) for column in zip(*styled_rows, strict=True)]
    for row_index, row in enumerate(styled_rows):
        is_header = has_header and row_index == 0
        cells = [(escape_unprintable(text), "dim" if is_header else style) for text, style in row]
        padded_cells = [
            (text.ljust(width + 2), style) for (text, style), width in zip(cells[:-1], widths, strict=False)
        ]
        yield StyledLine([(" " * indent, ""), *padded_cells], cells[-1:])


def create_console(stderr: bool = False) -> Console:
    """Create a rich console that interprets neither markup nor emoji codes."""
    is_forced = _color_mode == "always" and not stderr  # standard error has the progress bar, which needs a terminal
    color_system: Literal["auto", "standard"] | None = "auto"
    if _color_mode == "never":
        color_system = None
    elif is_forced:
        color_system = "standard"
    return Console(
        stderr=stderr,
        markup=False,
        emoji=False,
        highlight=False,
        force_terminal=is_forced or None,
        no_color=False if is_forced else None,
        color_system=color_system,
    )


def print_text(lines: Iterable[str]) -> None:
    """Write `lines` to standard output without styles or wrapping, escaping the unprintable characters."""
    sys.stdout.write("".join(escape_unprintable(line).rstrip() + "\n" for line in lines))


def print_lines(lines: Iterable[StyledLine]) -> None:
    """Write `lines` to standard output. Unless color is forced, a pipe gets plain unwrapped text, without rich."""
    is_forced = _color_mode == "always" or (_color_mode == "auto" and os.environ.get("FORCE_COLOR"))
    if not (sys.stdout.isatty() or is_forced):
        print_text("".join(text for text, _ in (*line.prefix, *line.body)) for line in lines)
        return
    console = create_console()
    output = Text()
    for line in lines:
        prefix = _to_rich_text(line.prefix)
        body = _to_rich_text(line.body)
        if not body:
            prefix.rstrip()
            output.append_text(prefix).append("\n")
            continue
        body_width = console.width - prefix.cell_len
        if body_width < min(body.cell_len, _MIN_WRAP_WIDTH):
            prefix.rstrip()
            output.append_text(prefix).append("\n")
            prefix = Text(" " * _BODY_INDENT)
            body_width = max(console.width - _BODY_INDENT, 10)
        rows = [body] if body.cell_len <= body_width else list(body.wrap(console, body_width, overflow="fold"))
        for row_index, row in enumerate(rows):
            row.rstrip()
            output.append_text(Text(" " * prefix.cell_len) if row_index else prefix).append_text(row).append("\n")
    console.print(output, end="", soft_wrap=True)


def _to_rich_text(segments: Sequence[StyledText]) -> Text:
    return Text.assemble(*[(escape_unprintable(text), style) for text, style in segments])
