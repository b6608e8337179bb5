"""Inspect the start of a file, tolerating corruption, to detect its format."""

from contextlib import suppress
from functools import cached_property
from itertools import islice

from netclean.errors import CorruptFileError, NetcleanError
from netclean.storage.content import Content
from netclean.wire.binary import DELIMITED, VARINT
from netclean.wire.field_scanner import FieldScanner, WireField
lazy from netclean.wire import text_lexer

_MAX_SCANNED_FIELDS = 200
_SUFFICIENT_FIELD_COUNT = 50  # scanning stops after this many fields, unless they all have the same tag
_MAX_NAME_BYTES = 1024
_HEAD_BYTES = 4096
_MAX_TEXT_BYTES = 2**18
_MAX_TEXT_TOKENS = 400


class FieldSummary:
    """The first field of each number and wire type near the start of a binary message, which may be truncated."""

    def __init__(self, scanner: FieldScanner, start_offset: int, end_offset: int) -> None:
        self._scanner = scanner
        self._start_offset = start_offset
        self._end_offset = end_offset
        self._first_fields: dict[tuple[int, int], WireField] = {}  # by number and wire type
        self.is_well_formed = self._scan_first_fields()

    def _scan_first_fields(self) -> bool:
        """Record the leading fields, and return whether they are valid and end within the message."""
        offset = self._start_offset
        for field_count in range(_MAX_SCANNED_FIELDS):
            is_sufficient = field_count > _SUFFICIENT_FIELD_COUNT and len(self._first_fields) > 1
            if offset >= self._end_offset or is_sufficient:
                break
            try:
                field = self._scanner.read_field(offset)
            except CorruptFileError:
                return False
            self._record_field(field)
            offset = field.end_offset
        return offset <= self._end_offset

    def _record_field(self, field: WireField) -> None:
        self._first_fields.setdefault((field.number, field.wire_type), field)

    @property
    def field_numbers(self) -> set[int]:
        return {field_number for field_number, _ in self._first_fields}

    def has_delimited(self, field_number: int) -> bool:
        return (field_number, DELIMITED) in self._first_fields

    def has_varint(self, field_number: int) -> bool:
        return (field_number, VARINT) in self._first_fields

    def scan_for_field(self, field_number: int) -> None:
        """Search the entire message for `field_number`, which may follow a long repeated field, and record it."""
        if self.has_delimited(field_number):
            return
        with suppress(NetcleanError):
            for field in self._scanner.iter_fields(self._start_offset, self._end_offset, field_number):
                self._record_field(field)
                return

    def summarize_submessage(self, field_number: int) -> FieldSummary:
        """Return the summary of the first value of `field_number`, which is empty if the field is absent."""
        field = self._first_fields.get((field_number, DELIMITED))
        if field is None:
            return _EMPTY_SUMMARY
        return FieldSummary(self._scanner, field.body_offset, min(field.end_offset, self._end_offset))

    def has_name(self, field_number: int) -> bool:
        """Return whether the first value of `field_number` is a short line of text, and not a message or numbers."""
        field = self._first_fields.get((field_number, DELIMITED))
        if field is None or field.end_offset > self._end_offset:
            return False
        if not 0 < field.end_offset - field.body_offset <= _MAX_NAME_BYTES:
            return False
        return min(self._scanner.read_range(field.body_offset, field.end_offset)) >= ord(" ")


_EMPTY_SUMMARY = FieldSummary(FieldScanner(Content()), 0, 0)  # shared, as most lookups in another format give it


class Probe:
    """The view of a file that each format's `sniff_format` receives. The formats share its cached scans."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.head = content.read_range(0, _HEAD_BYTES)

    @cached_property
    def binary_fields(self) -> FieldSummary:
        """The leading fields of the file, read as binary protobuf."""
        return FieldSummary(FieldScanner(self.content), 0, len(self.content))

    @cached_property
    def text_fields(self) -> set[str]:
        """The leading fields of the file, read as text protobuf, as dotted names such as `op.type`."""
        dotted_names: set[str] = set()
        if b"\0" in self.head:
            return dotted_names
        parent_names: list[str] = []
        with suppress(CorruptFileError):
            for kind, name, _ in islice(self._create_lexer(), _MAX_TEXT_TOKENS):
                if kind == text_lexer.CLOSE:
                    parent_names = parent_names[:-1]
                    continue
                dotted_names.add(".".join([*parent_names[:3], name.decode()]))
                if kind == text_lexer.OPEN:
                    parent_names.append(name.decode())
        return dotted_names

    def is_well_formed(self) -> bool:
        """Return whether the file starts as well-formed binary or text protobuf, of any message type."""
        if self.binary_fields.is_well_formed or self._has_balanced_braces():
            return True
        return len(self.content) > _MAX_TEXT_BYTES and bool(self.text_fields)

    def _has_balanced_braces(self) -> bool:
        """Return whether the start of the file is text protobuf with as many closing braces as opening ones."""
        lexer = self._create_lexer()
        try:
            return sum((kind == text_lexer.OPEN) - (kind == text_lexer.CLOSE) for kind, _, _ in lexer) == 0
        except CorruptFileError:
            return False

    def _create_lexer(self) -> text_lexer.Lexer:
        return text_lexer.Lexer(self.content.read_range(0, _MAX_TEXT_BYTES))
