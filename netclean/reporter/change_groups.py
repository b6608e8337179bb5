"""Summarizes many similar changes of a model in a few rows, for the terminal and for Markdown."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple
lazy from statistics import median

from netclean.results import Change, DiffReport
from netclean.util.text import format_bytes, format_count, format_list

_MAX_UNSUMMARIZED_GROUP_SIZE = 4
_MAX_BREAKING_ROWS = 20
_MAX_ROWS_PER_SUBJECT = 8  # after summarizing
_MAX_TEXT_LENGTH = 240
_EXAMPLE_COUNT = 3
_LAST_NAME_COMPONENT_PATTERN = re.compile(r"[^./]*$")
_OP_ASPECT_PHRASES = {"name": "different names", "inputs": "different inputs"}
_WEIGHT_ASPECT_PHRASES = {"name": "different names", "shape": "different shapes", "data": "data in only one model"}

type _GroupSummary = tuple[str, list[Change]]  # a description of a group, and the changes to show as examples


class ChangeRow(NamedTuple):
    """One row of a diff: a single change, or a summary of many changes with an empty `name`."""

    subject: str
    action: str
    name: str
    detail: str
    graph: str | None = None


def build_change_row(change: Change) -> ChangeRow:
    return ChangeRow(change.subject, change.action, change.name, change.detail, change.graph)


def format_totals(report: DiffReport) -> str:
    """Return the line that counts the changes, breaking changes and failed models of `report`."""
    if not (report.changes or report.failed):
        return "No differences."
    text = f"{format_count(len(report.changes), 'change')}, {len(report.breaking):,} breaking"
    if len(report.models) > 1:
        changed_model_count = sum(model.status not in ("same", "failed") for model in report.models)
        text += f", in {format_count(changed_model_count, 'model')}"
    if report.failed:
        text += f"; {format_count(len(report.failed), 'model')} could not be compared"
    return text


def summarize_changes(changes: Sequence[Change], weight_count: int) -> list[ChangeRow]:
    """Return a bounded number of rows for `changes`, which must be all breaking or all non-breaking.

    Breaking changes are listed individually. `weight_count` is the total number of weights in the model.
    """
    if changes and changes[0].breaking:
        return _truncate_rows(list(map(build_change_row, changes)), _MAX_BREAKING_ROWS)
    groups_by_subject: dict[str, dict[Hashable, list[Change]]] = defaultdict(lambda: defaultdict(list))
    for change in changes:
        groups_by_subject[change.subject][_get_group_key(change)].append(change)
    rows = []
    for groups in groups_by_subject.values():
        sorted_groups = sorted(groups.values(), key=lambda group: not _has_non_finite_values(group[0]))
        subject_rows = [*_build_group_rows(group, weight_count) for group in sorted_groups]
        rows += _truncate_rows(subject_rows, _MAX_ROWS_PER_SUBJECT)
    return rows


def truncate_text(text: str) -> str:
    """Return `text` limited to `_MAX_TEXT_LENGTH` characters, with an ellipsis if it is cut."""
    return text if len(text) <= _MAX_TEXT_LENGTH else f"{text[: _MAX_TEXT_LENGTH - 3]}..."


def _truncate_rows(rows: list[ChangeRow], max_count: int) -> list[ChangeRow]:
    """Truncate the text of each row, and limit the list to `max_count` rows, the last of which counts the omitted."""
    rows = [row._replace(name=truncate_text(row.name), detail=truncate_text(row.detail)) for row in rows]
    if len(rows) <= max_count:
        return rows
    omitted_count = len(rows) - max_count + 1
    return [*rows[: max_count - 1], ChangeRow(rows[max_count].subject, "changed", "", f"and {omitted_count:,} more")]


def _has_non_finite_values(change: Change) -> bool:
    """Return whether `change` introduced NaNs or infinities."""
    return bool(change.drift and (change.drift.nans or change.drift.infinities))


def _get_group_key(change: Change) -> Hashable:
    """Return a key that is equal for the changes of one subject that may be summarized together."""
    if change.subject == "fact":
        return change.name
    if change.aspect == "type" and change.old and change.new:
        return change.old.dtype, change.new.dtype, _has_non_finite_values(change)
    return change.action, change.aspect, _has_non_finite_values(change)


def _build_group_rows(group: list[Change], weight_count: int) -> list[ChangeRow]:
    """Return one row per change for a small `group`, and otherwise a summary row followed by examples."""
    if len(group) <= _MAX_UNSUMMARIZED_GROUP_SIZE:
        return list(map(build_change_row, group))
    first_change = group[0]
    if first_change.subject == "weight":
        description, examples = _summarize_weight_changes(group, weight_count)
    elif first_change.subject == "op":
        description, examples = _summarize_op_changes(group)
    elif first_change.subject == "attribute":
        description = f'"{first_change.aspect}" differs in {_format_op_counts(group)}'
        examples = [first_change]
    else:
        description = f"{format_count(len(group), first_change.subject)}: {_summarize_names(group)}"
        examples = []
    return [ChangeRow(first_change.subject, first_change.action, "", description), *map(build_change_row, examples)]


def _format_op_counts(group: Sequence[Change]) -> str:
    """Return the number of changed ops by type, such as "5 Relu ops" or "5 ops: 3 Relu and 2 Add"."""
    counts = Counter(change.op_type for change in group).most_common()
    if len(counts) == 1:
        return f"{len(group):,} {group[0].op_type} ops"
    return f"{format_count(len(group), 'op')}: {format_list(f'{count:,} {op_type}' for op_type, count in counts)}"


def _summarize_op_changes(group: list[Change]) -> _GroupSummary:
    """Return a description of a `group` of similar op changes, and the changes to show as examples."""
    first_change = group[0]
    if first_change.action != "changed":
        return _format_op_counts(group), []
    phrase = _OP_ASPECT_PHRASES.get(first_change.aspect or "", "different types")
    return f"{phrase} for {_format_op_counts(group)}", [first_change]


def _find_common_prefix(left: str, right: str) -> str:
    """Return the longest string that both `left` and `right` start with."""
    for index, (left_character, right_character) in enumerate(zip(left, right, strict=False)):
        if left_character != right_character:
            return left[:index]
    return min(left, right, key=len)


def _summarize_names(group: Sequence[Change]) -> str:
    """Return a wildcard for the longest prefix of most names in `group`, such as a layer's, or else the first names."""
    names = sorted(change.name for change in group)
    # In sorted order, a prefix of two names that are half of the list apart is a prefix of most names.
    name_pairs = zip(names, names[len(names) // 2 :], strict=False)
    prefixes = [_LAST_NAME_COMPONENT_PATTERN.sub("", _find_common_prefix(left, right)) for left, right in name_pairs]
    prefix = max(prefixes, key=len)
    if not prefix:
        return format_list((f'"{change.name}"' for change in group), _EXAMPLE_COUNT)
    unmatched_count = sum(not name.startswith(prefix) for name in names)
    return f'"{prefix}*"' + (f" and {unmatched_count:,} more" if unmatched_count else "")


def _summarize_weight_changes(group: list[Change], weight_count: int) -> _GroupSummary:
    """Return a description of a `group` of similar weight changes, and the changes to show as examples.

    `weight_count` is the total number of weights in the model.
    """
    first_change = group[0]
    if first_change.action != "changed":
        tensors = [change.old or change.new for change in group]
        byte_count = sum(tensor.byte_count or 0 for tensor in tensors if tensor)
        return f"{format_count(len(group), 'weight')}, {format_bytes(byte_count)}: {_summarize_names(group)}", []
    if len(group) < weight_count:
        subject = f"{len(group):,} of {weight_count:,} weights"
    else:
        subject = f"all {len(group):,} weights"
    if _has_non_finite_values(first_change):
        return f"{subject} have new NaNs or infinities, such as:", group[:_EXAMPLE_COUNT]
    if first_change.aspect == "type" and first_change.old and first_change.new:
        dtype_change = f"from {first_change.old.dtype} to {first_change.new.dtype}"
        return f"{subject} changed {dtype_change}{_format_difference_statistics(group)}", []
    if first_change.aspect == "values":
        statistics = _format_difference_statistics(group)
        if not statistics:
            return f"{subject} have different values", []
        largest_changes = sorted(group, key=_get_relative_difference, reverse=True)[:_EXAMPLE_COUNT]
        return f"{subject} have different values{statistics}; largest changes:", largest_changes
    phrase = _WEIGHT_ASPECT_PHRASES.get(first_change.aspect or "", "different values")
    return f"{subject} have {phrase}, such as:", [first_change]


def _get_relative_difference(change: Change) -> float:
    """Return the relative difference of a weight's values, or 0 if it was not measured."""
    return (change.drift.relative or 0) if change.drift else 0


def _format_difference_statistics(group: Iterable[Change]) -> str:
    """Return a suffix with the largest absolute and the median relative difference, or "" if none was measured."""
    differences = [change.drift for change in group if change.drift]
    if not differences:
        return ""
    text = f", largest difference {max(difference.largest for difference in differences):.3g}"
    relative_differences = [difference.relative for difference in differences if difference.relative is not None]
    return f"{text}, median relative {median(relative_differences):.2g}" if relative_differences else text
