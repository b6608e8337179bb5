"""Renders the model summary of `netclean show`."""

from collections.abc import Iterator, Sequence

from netclean.ir.printer import format_tensor_type
from netclean.ir.tensor import TensorType
from netclean.reporter.console import StyledLine, StyledText, build_text_line, render_table
from netclean.util.text import format_bytes, format_count
lazy from netclean.commands.show import ModelSummary, TensorSummary

_MAX_TABLE_ROWS = 20


def render_model_summary(summary: ModelSummary) -> Iterator[StyledLine]:
    """Render the model's properties, interface, op counts, largest weights and notes."""
    yield StyledLine((), [(str(summary.path), "bold"), (f"  {summary.format}", "dim")])
    has_graph = summary.ops or summary.inputs or summary.outputs
    has_only_weights = summary.weight_count and not has_graph
    properties = summary.facts | _describe_parameters(summary) if has_only_weights else summary.facts
    yield from render_table([[(key, "dim"), value] for key, value in properties.items()], has_header=False)
    if not has_only_weights:
        yield from _render_signatures(summary) if summary.signatures else _render_ports(summary)
        yield from _render_op_counts(summary)
    yield from _render_weights(summary)
    for note in summary.notes:
        yield StyledLine()
        yield build_text_line(note, "dim")


def _describe_parameters(summary: ModelSummary) -> dict[str, str]:
    """Return the display properties for the parameter count and the percentage of each dtype."""
    percentages = [
        f"{dtype} {_format_percentage(count, summary.parameters)}" for dtype, count in summary.dtypes.items() if count
    ]
    return {"parameters": f"{summary.parameters:,}", "types": ", ".join(percentages)}


def _format_percentage(count: int, total: int) -> str:
    return f"{count / total:.0%}" if 100 * count >= total else "<1%"


def _render_heading(text: str) -> Iterator[StyledLine]:
    yield StyledLine()
    yield build_text_line(text, "bold")


def _render_ports(summary: ModelSummary) -> Iterator[StyledLine]:
    for direction, tensors in (("input", summary.inputs), ("output", summary.outputs)):
        yield from _render_heading(format_count(len(tensors), direction))
        yield from _render_tensor_table(tensors, has_size_column=False)


def _render_signatures(summary: ModelSummary) -> Iterator[StyledLine]:
    for name, signature in summary.signatures.items():
        yield from _render_heading(f"signature {name}")
        rows = [[("input", "dim"), *_build_tensor_cells(tensor)] for tensor in signature.inputs]
        rows += [[("output", "dim"), *_build_tensor_cells(tensor)] for tensor in signature.outputs]
        yield from render_table(rows, has_header=False)


def _render_op_counts(summary: ModelSummary) -> Iterator[StyledLine]:
    yield from _render_heading(format_count(sum(summary.ops.values()), "op"))
    segments = []
    for op_type, count in summary.ops.items():
        segments += [(op_type, "cyan"), (f" {count:,}", ""), (", ", "")]
    yield StyledLine([("  ", "")], segments[:-1])


def _render_weights(summary: ModelSummary) -> Iterator[StyledLine]:
    """Render the largest variables if the model has any, and otherwise the largest weights."""
    if summary.variables:
        byte_count = sum(variable.bytes or 0 for variable in summary.variables)
        yield from _render_heading(f"{format_count(len(summary.variables), 'variable')}, {format_bytes(byte_count)}")
        variables = sorted(summary.variables, key=lambda variable: variable.bytes or 0, reverse=True)
        yield from _render_tensor_table(variables, has_size_column=True)
    elif summary.weight_count:
        yield from _render_heading(
            f"{format_count(summary.weight_count, 'weight')}, {format_bytes(summary.weight_bytes)}"
        )
        yield from _render_tensor_table(summary.largest_weights, has_size_column=True)


def _build_tensor_cells(tensor: TensorSummary) -> list[str | StyledText]:
    return [(tensor.name, "cyan"), format_tensor_type(TensorType(tensor.dtype, tensor.shape))]


def _render_tensor_table(tensors: Sequence[TensorSummary], has_size_column: bool) -> Iterator[StyledLine]:
    """Render the first `_MAX_TABLE_ROWS` of `tensors`, and the number of omitted ones."""
    rows = []
    for tensor in tensors[:_MAX_TABLE_ROWS]:
        row = _build_tensor_cells(tensor)
        if has_size_column:
            row.insert(0, format_bytes(tensor.bytes or 0).rjust(7))
        rows.append(row)
    yield from render_table(rows, has_header=False)
    if len(tensors) > _MAX_TABLE_ROWS:
        yield build_text_line(f"and {len(tensors) - _MAX_TABLE_ROWS:,} more", "dim", indent=2)
