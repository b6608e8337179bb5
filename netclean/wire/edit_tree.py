"""Edits to a tree of fields, and their conversion to byte patches for any `PatchableDocument`."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from netclean.storage.content import Content, Patch, Piece

type FieldPath = tuple[tuple[str, int], ...]  # a (field name, index) pair for each level below the root message

SINGULAR_INDEX = -1  # the index of a field that is not repeated

_WHITESPACE = re.compile(rb"\s*")
_MAX_BUFFERED_BYTES = 4096  # a moved value up to this length is copied into memory


class FieldSpan(NamedTuple):
    """The location of one value of a field in a document."""

    start_offset: int  # of the tag or the field name
    value_offset: int  # of the value, including its length prefix or opening brace
    body_offset: int  # of the first field, if the value is a message
    end_offset: int
    message_type: str = ""
    is_list_item: bool = False  # whether the value is in a bracketed list
    comma_offset: int = 0  # of the comma after a list item, or 0 if there is none


class PatchableDocument(Protocol):
    """The operations that differ between binary protobuf, text protobuf and JSON."""

    content: Content
    root: FieldSpan

    def find_line_number(self, field_path: FieldPath) -> int | None:
        """Return the 1-based line of `field_path`, or None in a binary document."""

    def iter_unknown_strings(self) -> Iterable[str]:
        """Yield the strings in the fields that the schema does not declare."""

    def find_spans(self, parent: FieldSpan, field_name: str) -> list[FieldSpan]:
        """Return the span of each value of `field_name` in the message `parent`, in file order."""

    def encode_value(self, parent: FieldSpan, field_name: str, value: Any) -> bytes:
        """Encode `value` for the field `field_name` of `parent`, without a tag or a field name."""

    def build_insert_patch(
        self, parent: FieldSpan, field_name: str, values: list[bytes], anchor: FieldSpan | None, is_before: bool
    ) -> Patch:
        """Return a patch that inserts the encoded `values` before or after `anchor`, or appends them if it is None."""

    def iter_remove_patches(self, spans: list[FieldSpan], removed_indices: set[int]) -> Iterator[Patch]:
        """Yield the patches that remove the values at `removed_indices` of `spans`, which are those of one field."""

    def iter_resize_patches(self, span: FieldSpan, growth_bytes: int) -> Iterator[Patch]:
        """Yield the additional patches that are required when the message at `span` grows by `growth_bytes`."""

    def iter_move_patches(self, moves: list[tuple[FieldSpan, FieldSpan]]) -> Iterator[Patch]:
        """Yield the patches that move attached text, such as comments, for each (source, target) pair in `moves`."""


class FieldEdits:
    """The edits to one field. Every index refers to the order of the values before any edit."""

    def __init__(self) -> None:
        self.removed_indices: set[int] = set()
        self.replacements: dict[int, Any] = {}
        self.insertions: dict[int | None, list[Any]] = defaultdict(list)  # by the index they precede; None appends
        self.source_indices: dict[int, int] = {}  # by target index, for the values that are reordered
        self.subtrees: dict[int, EditTree] = defaultdict(EditTree)


class EditTree:
    """The pending edits to one message and its submessages."""

    def __init__(self) -> None:
        self.fields: dict[str, FieldEdits] = defaultdict(FieldEdits)

    def _get_field_edits(self, parent_path: FieldPath, field_name: str) -> FieldEdits:
        tree = self
        for name, index in parent_path:
            tree = tree.fields[name].subtrees[index]
        return tree.fields[field_name]

    def remove_value(self, field_path: FieldPath) -> None:
        field_name, index = field_path[-1]
        self._get_field_edits(field_path[:-1], field_name).removed_indices.add(index)

    def set_value(self, field_path: FieldPath, value: Any) -> None:
        """Replace the value at `field_path`, or add it if the field is absent."""
        field_name, index = field_path[-1]
        self._get_field_edits(field_path[:-1], field_name).replacements[index] = value

    def insert_value(
        self, parent_path: FieldPath, field_name: str, value: Any, before_index: int | None = None
    ) -> None:
        """Insert `value` into a repeated field before `before_index`, or append it if that is None."""
        self._get_field_edits(parent_path, field_name).insertions[before_index].append(value)

    def reorder_values(self, field_paths: Sequence[FieldPath]) -> None:
        """Permute the values at `field_paths`, all of one repeated field, into that order. Others keep their index."""
        indices = [field_path[-1][1] for field_path in field_paths]
        field_name, _ = field_paths[0][-1]
        source_indices = self._get_field_edits(field_paths[0][:-1], field_name).source_indices
        for target_index, source_index in zip(sorted(indices), indices, strict=True):
            if target_index != source_index:
                source_indices[target_index] = source_index

    def apply_edits(self, document: PatchableDocument) -> Content:
        """Return the content of `document` with all edits applied."""
        return document.content.apply_patches(_build_message_patches(document, [document.root], self))


def locate_span(document: PatchableDocument, field_path: FieldPath) -> FieldSpan:
    """Return the span at `field_path`, or that of its nearest ancestor that exists."""
    span = document.root
    for field_name, index in field_path:
        spans = document.find_spans(span, field_name)
        if max(index, 0) >= len(spans):
            break
        span = spans[index]
    return span


def _build_message_patches(document: PatchableDocument, message_spans: list[FieldSpan], tree: EditTree) -> list[Patch]:
    """Return the patches for one message. It has several spans if protobuf merges repeats of a singular field."""
    patches = [*_iter_field_patches(document, message_spans, name, edits) for name, edits in tree.fields.items()]
    for span in message_spans:
        growth_bytes = sum(
            patch.growth_bytes
            for patch in patches
            if span.body_offset <= patch.start_offset and patch.end_offset <= span.end_offset
        )
        if growth_bytes and span is not document.root:
            patches += document.iter_resize_patches(span, growth_bytes)
    return patches


def _iter_field_patches(
    document: PatchableDocument, message_spans: list[FieldSpan], field_name: str, edits: FieldEdits
) -> Iterator[Patch]:
    """Yield the patches that apply `edits` to the field `field_name` of the message at `message_spans`."""
    parent = message_spans[-1]
    spans = [*document.find_spans(message_span, field_name) for message_span in message_spans]
    target_indices = {source: target for target, source in edits.source_indices.items()}
    removed_indices = {target_indices.get(index, index) for index in edits.removed_indices}  # after reordering
    if SINGULAR_INDEX in removed_indices:
        removed_indices = set(range(len(spans)))

    def build_value_patches(index: int) -> list[Patch]:
        if index in edits.replacements:
            encoded: Piece = document.encode_value(parent, field_name, edits.replacements[index])
            return [Patch(spans[index].value_offset, spans[index].end_offset, (encoded,))]
        if index in edits.subtrees:
            value_spans = spans if index == SINGULAR_INDEX else [spans[index]]
            return _build_message_patches(document, value_spans, edits.subtrees[index])
        return []

    def build_insert_patch(values: list[Any], anchor: FieldSpan | None, is_before: bool) -> Patch:
        encoded_values = [document.encode_value(parent, field_name, value) for value in values]
        return document.build_insert_patch(parent, field_name, encoded_values, anchor, is_before)

    for index in {*edits.replacements, *edits.subtrees} - edits.removed_indices - target_indices.keys():
        if spans:
            yield from build_value_patches(index)
        else:
            yield build_insert_patch([edits.replacements[index]], None, is_before=False)

    for source, target in sorted(target_indices.items()):  # in file order, so that the file is read sequentially
        if target not in removed_indices:
            pieces = _extract_value(document.content, spans[source], build_value_patches(source))
            yield Patch(spans[target].value_offset, spans[target].end_offset, pieces)
    if not removed_indices:  # otherwise a moved comment could be removed together with an unrelated value
        moves = [(spans[source], spans[target]) for target, source in edits.source_indices.items()]
        yield from document.iter_move_patches(moves)

    if edits.insertions:
        retained_indices = [index for index in range(len(spans)) if index not in removed_indices]
        for before_index, values in edits.insertions.items():
            if before_index is None:
                position = len(retained_indices)
            else:
                position = bisect_left(retained_indices, target_indices.get(before_index, before_index))
            if position < len(retained_indices):
                yield build_insert_patch(values, spans[retained_indices[position]], is_before=True)
            else:
                last_span = spans[retained_indices[-1]] if retained_indices else None
                yield build_insert_patch(values, last_span, is_before=False)

    if removed_indices:
        yield from document.iter_remove_patches(spans, removed_indices)


def _extract_value(content: Content, span: FieldSpan, patches: list[Patch]) -> tuple[Piece, ...]:
    """Return the value at `span` with `patches` applied, as pieces that can be inserted at another offset."""
    if patches or span.end_offset - span.value_offset > _MAX_BUFFERED_BYTES:
        return tuple(content.apply_patches(patches, span.value_offset, span.end_offset).pieces)
    return (content.read_range(span.value_offset, span.end_offset),)


def remove_list_items(data: bytes, spans: list[FieldSpan], removed_indices: set[int]) -> Iterator[Patch]:
    """Yield the patches that remove the list items at `removed_indices`, and the commas that become redundant."""
    has_successor = False  # whether a later item of the same bracketed list is retained
    for index in reversed(range(len(spans))):
        span = spans[index]
        if not span.is_list_item:
            continue
        is_removed = index in removed_indices
        if not span.comma_offset:
            has_successor = False
        if is_removed:
            yield Patch(span.start_offset, span.end_offset)
        if span.comma_offset and (is_removed or not has_successor):
            whitespace = _WHITESPACE.match(data, span.comma_offset + 1)
            yield Patch(span.comma_offset, whitespace.end() if whitespace else span.comma_offset + 1)
        if not is_removed:
            has_successor = True
