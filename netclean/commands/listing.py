"""`netclean show --ops-listing`: print a model as stable text.

The listing has no op indices, so that inserting one op changes one line.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path

from netclean.errors import NetcleanError, describe_error
from netclean.ir.graph import Graph
from netclean.ir.model import Model
from netclean.ir.printer import (
    build_value_labels,
    format_checksum,
    format_op,
    format_value,
    get_display_attributes,
    list_compute_ops,
)
from netclean.loader import load
from netclean.options import Options
from netclean.storage.content import FileOverlay
from netclean.storage.store import LOCAL_STORE, Store


def build_listing(path: Path, format: str | None, store: Store = LOCAL_STORE) -> list[str]:
    """Return the listing of the model at `path`, one string per line. If `format` is None, it is detected.

    Git passes a textconv filter an isolated copy of the file, and aborts if the filter fails. Therefore companion files
    are not read, and an unreadable model produces a listing that describes the error.
    """
    try:
        model = load.load_model(path, Options(format=format, read_companions=False), store)
        return list(_iter_model_lines(model))
    except NetcleanError as error:
        return [f"unreadable: {describe_error(error)}", format_value(FileOverlay(store)[path])]


def _iter_model_lines(model: Model) -> Iterator[str]:
    yield f"format {model.source.file_type.format}"
    for key, value in (model.metadata | model.properties).items():
        if value:
            yield f"{key} {value}"
    for graph in model.graphs:
        yield from _iter_graph_lines(graph, build_value_labels(graph), "")


def _iter_graph_lines(graph: Graph, labels: Mapping[str, str], indent: str) -> Iterator[str]:
    """Yield the lines of `graph` and its subgraphs. `labels` maps value names to the names to print."""
    yield f"{indent}graph {graph.name}"
    indent += "  "
    for port in graph.inputs:
        yield f"{indent}input {port.name}: {port.tensor}".removesuffix(": ?")
    for port in graph.named_inputs:
        yield f"{indent}input {port.name} = {port.value}: {port.tensor}"
    for weight in sorted(graph.weights, key=lambda weight: weight.name):
        data = weight.read_data()
        checksum = "" if data is None else format_checksum(data, weight.tensor.dtype)
        yield f"{indent}weight {weight.name}: {weight.tensor} {checksum}"
    for op in list_compute_ops(graph):
        attributes = ", ".join(f"{name}={format_value(value)}" for name, value in get_display_attributes(op).items())
        suffix = f" {{{attributes}}}" if attributes else ""
        yield indent + format_op(op, labels) + suffix
        for subgraph in op.graphs:
            yield from _iter_graph_lines(subgraph, labels, indent + "  ")
    for port in graph.outputs:
        assignment = f" = {labels.get(port.value, port.value)}" if port.value != port.name else ""
        yield f"{indent}output {port.name}{assignment}: {port.tensor}".removesuffix(": ?")
