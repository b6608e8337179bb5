"""Tokenize protobuf's text format."""

import codecs
import re
from collections.abc import Iterator

from netclean.errors import CorruptFileError
from netclean.util import limits

_GAP = rb"\s*+(?:#[^\n]*+\s*+)*+"  # whitespace and comments
_STRING = rb""""[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"|'[^'\\\n]*+(?:\\.[^'\\\n]*+)*+'"""
_NAME = rb"[A-Za-z_]\w*+|\[[\w./]++\]"
_VALUE = rb"([{<])|((?:%s)(?:%s(?:%s))*+|[-+.\w]++)" % (_STRING, _GAP, _STRING)
# Groups: 1 name, 2 opening brace, 3 scalar, 4 opening bracket, 5 closing brace.
_FIELD = re.compile(rb"%s(?:[,;]%s)?(?:(%s)%s:?%s(?:%s|(\[))|([}>])|\Z)" % (_GAP, _GAP, _NAME, _GAP, _GAP, _VALUE))
# Groups: 1 comma, 2 opening brace, 3 scalar, 4 closing bracket.
_LIST_ITEM = re.compile(rb"%s(?:(,)%s)?(?:%s|(\]))" % (_GAP, _GAP, _VALUE))
_STRING_OR_COMMENT = re.compile(rb"(%s)|#[^\n]*" % _STRING)
# Groups: 1 opening brace, 2 closing brace. Strings and comments are matched so that their braces are skipped.
_BRACE = re.compile(rb"([{<])|([}>])|%s|#[^\n]*" % _STRING)
# Groups: 1 and 2 Unicode code point, 3 single hexadecimal digit, 4 question mark.
_ESCAPE = re.compile(rb"\\(?:u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|x([0-9a-fA-F])(?![0-9a-fA-F])|(\?)|.)")
_NON_PYTHON_ESCAPE = re.compile(rb"\\[uUx?]")
_NON_STRUCTURAL_BYTES = bytes(set(range(256)) - set(b"{}<>\"'#\n"))

# The token kinds, which are also group numbers in the patterns above.
OPEN = 2
SCALAR = 3
CLOSE = 5


class Lexer:
    """Iterates over (kind, field name, match) for each scalar and brace. `match.span(kind)` is the token's range."""

    def __init__(self, data: bytes, start_offset: int = 0) -> None:
        self.data = data
        has_bom = start_offset == 0 and data.startswith(codecs.BOM_UTF8)
        self.offset = len(codecs.BOM_UTF8) if has_bom else start_offset  # callers may advance it between tokens

    def __iter__(self) -> Iterator[tuple[int, bytes, re.Match[bytes]]]:
        data = self.data
        list_field = b""  # the name of the field whose bracketed list is open
        parent_list_fields: list[bytes] = []
        while match := (_LIST_ITEM if list_field else _FIELD).match(data, self.offset):
            self.offset = match.end()
            kind = match.lastindex
            if kind == SCALAR:
                yield SCALAR, list_field or match[1], match
            elif kind == OPEN:
                yield OPEN, list_field or match[1], match
                parent_list_fields.append(list_field)
                list_field = b""
            elif kind == CLOSE:
                yield CLOSE, b"", match
                list_field = parent_list_fields.pop() if parent_list_fields else b""
            elif kind is None:  # the end of the data
                return
            else:  # an opening or closing bracket
                list_field = b"" if list_field else match[1]
        gap = re.compile(_GAP).match(data, self.offset)
        raise self.build_error("invalid protobuf text syntax", gap.end() if gap else self.offset)

    def build_error(self, reason: str, offset: int) -> CorruptFileError:
        """Return an error that gives `reason` with the line number of `offset`."""
        line_number = self.data.count(b"\n", 0, offset) + 1
        error = CorruptFileError(f"line {line_number}: {reason}")
        error.line_number = line_number
        return error


def is_list_item(token: re.Match[bytes]) -> bool:
    """Return whether `token` is an item of a bracketed list."""
    return token.re is _LIST_ITEM


def check_block_count(data: bytes) -> None:
    """Raise NetcleanError if one message has too many blocks. Counting braces is much faster than converting them."""
    if data.count(b"{") + data.count(b"<") <= limits.MAX_GRAPH_ENTRIES:
        return
    for escape in (b"\\\\", b'\\"', b"\\'"):
        data = data.replace(escape, b"")
    structure = data.translate(None, _NON_STRUCTURAL_BYTES).replace(b'""', b"")
    parent_block_counts = []
    block_count = 0
    for match in _BRACE.finditer(structure):
        if match[1]:
            parent_block_counts.append(block_count + 1)
            if block_count >= limits.MAX_GRAPH_ENTRIES or len(parent_block_counts) > limits.MAX_MESSAGE_DEPTH:
                break
            block_count = 0
        elif match[2] and parent_block_counts:
            block_count = parent_block_counts.pop()
    limits.check_limit(max(parent_block_counts, default=0), limits.MAX_GRAPH_ENTRIES, "entries in a graph")


def unquote_string(token: bytes) -> bytes:
    """Return the value of the adjacent string literals in `token`. Raise ValueError if `token` is not a string."""
    if token[0] not in b"\"'":
        raise ValueError
    is_single_literal = token.count(token[:1]) == 2 and token[-1] == token[0]
    if is_single_literal and b"\\" not in token:
        return token[1:-1]
    return b"".join(_decode_escapes(literal[1:-1]) for literal in _STRING_OR_COMMENT.findall(token))


def _decode_escapes(text: bytes) -> bytes:
    """Decode the escape sequences in `text` with Python's codec, after rewriting those that differ in protobuf."""
    if _NON_PYTHON_ESCAPE.search(text):
        text = _ESCAPE.sub(_to_python_escape, text)
    return text.decode("unicode_escape").encode("latin-1")


def _to_python_escape(escape: re.Match[bytes]) -> bytes:
    """Return the protobuf `escape` sequence in a form that Python's codec decodes to the same bytes."""
    if code_point := escape[1] or escape[2]:
        return quote_string(chr(int(code_point, 16)).encode(errors="surrogatepass"))[1:-1]
    if escape[3]:
        return b"\\x0" + escape[3]
    return escape[4] or escape[0]


def quote_string(data: bytes) -> bytes:
    """Return `data` as a string literal that the parsers of Caffe2, TensorFlow and protobuf all accept."""
    return b'"%s"' % re.sub(rb"[^ !#-\[\]-~]", lambda match: b"\\%03o" % ord(match[0]), data)
