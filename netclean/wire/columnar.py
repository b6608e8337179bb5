"""Read many small messages of one type as columns.

One protobuf call for each field of each of 100,000 messages costs more than all the rules together. Instead, the
encoded messages (the rows) are concatenated and parsed as one message whose fields are all repeated. A separator after
each row appends a sentinel value to every column, which marks where that row's values end.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from netclean.errors import CorruptFileError
from netclean.wire.binary import encode_delimited, encode_tag
from netclean.wire.schema import ProtoSchema, decode_names

BATCH_ROW_COUNT = 4096  # a larger batch needs more memory and exceeds the CPU cache
_SHORT_SENTINEL = b"\0"

type RowRange = tuple[int, slice]  # the index of a row list, and the rows of a reader that come from that list


@lru_cache
def _encode_separator(schema: ProtoSchema, message_type: str, field_names: tuple[str, ...], sentinel: bytes) -> bytes:
    """Return the encoded fields that follow each row: a "row_end" flag, then `sentinel` for each of `field_names`.

    A truncated row consumes the start of the separator, so the number of "row_end" values detects truncation.
    """
    fields = schema.get_fields(message_type)
    sentinels = b"".join(encode_tag(fields[name]) + encode_delimited(sentinel) for name in field_names)
    return encode_tag(fields["row_end"]) + b"\1" + sentinels


def iter_column_readers(
    schema: ProtoSchema, message_type: str, row_lists: Iterable[Sequence[bytes]], eager_fields: Sequence[str]
) -> Iterator[ColumnReader]:
    """Yield a reader for each batch of the rows in `row_lists`. A long list is split; short lists share a reader."""
    rows: list[bytes] = []
    row_ranges: list[RowRange] = []
    for list_index, row_list in enumerate(row_lists):
        for start_index in range(0, len(row_list), BATCH_ROW_COUNT):
            batch = row_list[start_index : start_index + BATCH_ROW_COUNT]
            row_ranges.append((list_index, slice(len(rows), len(rows) + len(batch))))
            rows += batch
            if len(rows) >= BATCH_ROW_COUNT:
                yield ColumnReader(schema, message_type, rows, eager_fields, row_ranges)
                rows = []
                row_ranges = []
    if rows:
        yield ColumnReader(schema, message_type, rows, eager_fields, row_ranges)


class ColumnReader:
    """The columns of one batch of rows.

    `message_type` declares every field of a row as repeated. Eager fields are parsed at once, and others on demand.
    """

    def __init__(
        self,
        schema: ProtoSchema,
        message_type: str,
        rows: Sequence[bytes],
        eager_fields: Sequence[str],
        row_ranges: Sequence[RowRange] = (),
    ) -> None:
        self.row_ranges = row_ranges
        self._schema = schema
        self._message_type = message_type
        self._rows = rows
        self._columns: dict[str, Any] = {}  # the last value of each column is its sentinel
        self._unparsed_fields: set[str] = set()
        self._parse_columns(tuple(eager_fields))

    def _parse_columns(self, field_names: tuple[str, ...], sentinel: bytes = _SHORT_SENTINEL) -> None:
        """Parse and store the columns of `field_names`. Retry with a random sentinel if a row contains `sentinel`.

        Raise CorruptFileError if a row is truncated or invalid.
        """
        row_count = len(self._rows)
        separator = _encode_separator(self._schema, self._message_type, field_names, sentinel)
        message = self._schema.parse_message(self._message_type, separator.join([*self._rows, b""]))
        values_by_field = {descriptor.name: values for descriptor, values in message.ListFields()}
        columns = {name: tuple(values_by_field.get(name, ())[:]) for name in field_names}
        if len(values_by_field.get("row_end", ())) != row_count or min(map(len, columns.values())) < row_count:
            raise CorruptFileError(f"truncated {self._message_type} message")
        if row_count and any(column.count(column[-1]) != row_count for column in columns.values()):
            if sentinel != _SHORT_SENTINEL:
                raise CorruptFileError(f"invalid {self._message_type} message")
            self._parse_columns(field_names, os.urandom(16).hex().encode())
            return
        for name, column in columns.items():
            self._columns[name] = decode_names(column) if column and isinstance(column[-1], str) else column
        self._unparsed_fields = values_by_field.keys() - self._columns.keys()

    def has_field(self, field_name: str) -> bool:
        """Return whether any row sets `field_name`. The result is False once that field's column has been parsed."""
        return field_name in self._unparsed_fields

    def _load_column(self, field_name: str) -> tuple[Any, ...]:
        """Return the values of all rows, with a sentinel after each row's, or () if no row sets `field_name`."""
        if self.has_field(field_name):
            self._parse_columns((field_name,))
        column = self._columns.get(field_name, ())
        return column if len(column) > len(self._rows) else ()

    def _has_one_value_per_row(self, column: tuple[Any, ...]) -> bool:
        return len(column) == 2 * len(self._rows) > 0 and column[1::2].count(column[-1]) == len(self._rows)

    def read_repeated_column(self, field_name: str) -> Sequence[tuple[Any, ...]]:
        """Return each row's values of the repeated field `field_name`."""
        column = self._load_column(field_name)
        if not column:
            return [()] * len(self._rows)
        if self._has_one_value_per_row(column):
            return list(zip(column[::2], strict=True))
        find_index = column.index
        sentinel = column[-1]
        cells = []
        start_index = 0
        for _ in self._rows:
            end_index = find_index(sentinel, start_index)
            cells.append(column[start_index:end_index])
            start_index = end_index + 1
        return cells

    def read_singular_column(self, field_name: str) -> Sequence[Any]:
        """Return each row's value of the singular field `field_name`, or "" for a row that does not set it."""
        column = self._load_column(field_name)
        if not column:
            return [""] * len(self._rows)
        if self._has_one_value_per_row(column):
            return column[::2]
        return [cell[-1] if cell else "" for cell in self.read_repeated_column(field_name)]
