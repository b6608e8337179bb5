"""`netclean show --graph`: render the main graph in Graphviz's DOT language, with its findings highlighted."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from pathlib import Path
from typing import NamedTuple
lazy import subprocess

from netclean import rule_registry
from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.errors import NetcleanError, UsageError, describe_error
from netclean.inference.abstract_value import UNKNOWN, AbstractValue
from netclean.ir.graph import Op, Port, Weight
from netclean.ir.model import Model
from netclean.ir.printer import format_tensor_type, list_compute_ops
from netclean.storage.os_compat import find_executable
from netclean.util.text import escape_unprintable, format_count, format_list

_MAX_OPS = 120
_MAX_PORTS = 24
_MAX_TOTAL_EDGE_SPAN = 300  # the sum of the ranks that the edges cross, which determines Graphviz's layout time
_NEIGHBORHOOD_RADIUS = 2  # the distance in edges from a finding, for a graph that is too large to draw completely
_MAX_LABEL_LINE_LENGTH = 48
_MAX_LISTED_INPUTS = 6  # an op's label lists the weights among this many leading inputs
# The (outline, fill) colors by severity.
_COLORS = {"error": ("#c62828", "#ffebee"), "warning": ("#b26a00", "#fff8e1"), "": ("#546e7a", "#ffffff")}

type _Node = Op | Port | str  # a string is an undefined value name
type _NodeFindings = dict[object, dict[str, str]]  # by node or value name, the severity of each violated rule
type _OutputValues = dict[tuple[Op, str], AbstractValue]  # by op and output name


class _Edge(NamedTuple):
    producer: _Node
    consumer: _Node
    value_name: str  # empty if the consumer is a graph output


def draw_model(model: Model, path: Path) -> None:
    """Write the main graph of `model` to `path`, as DOT or SVG according to the suffix.

    Raise UsageError if `path` has another suffix, is a file of the model or cannot be written, and NetcleanError if the
    model has no graph.
    """
    suffix = path.suffix.lower()
    if suffix not in (".dot", ".gv", ".svg"):
        raise UsageError(f'--graph: expected a .dot, .gv or .svg file, but got "{path}"')
    if model.source.files.find_opened_paths([path]):
        raise UsageError(f'--graph: "{path}" would overwrite a file of the model')
    if not model.graphs:
        raise NetcleanError("cannot draw the model: the file contains no graph")
    context = RuleContext(model)
    lines = _iter_dot_lines(context.dataflows[0], _group_findings_by_node(context), _infer_output_values(context))
    data = "\n".join(lines).encode()
    if suffix == ".svg":
        data = _convert_to_svg(data)
    try:
        path.write_bytes(data)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {describe_error(error)}") from None


def _convert_to_svg(dot_source: bytes) -> bytes:
    try:
        process = subprocess.run([find_executable("dot"), "-Tsvg"], input=dot_source, capture_output=True, check=True)
    except OSError, subprocess.CalledProcessError:
        raise UsageError("SVG output requires `dot` on PATH; install Graphviz, or write a .dot file") from None
    return process.stdout


def _group_findings_by_node(context: RuleContext[Model]) -> _NodeFindings:
    """Run the rules, and return the severity of each violated rule by op, port or value name.

    A finding in a subgraph is assigned to the outermost enclosing op.
    """
    node_findings: _NodeFindings = defaultdict(dict)
    for finding in rule_registry.run_rules(context):
        node: object = finding.location if isinstance(finding.location, Op | Port) else finding.value
        graph = finding.location.graph if finding.location else None
        while graph and graph.parent:
            node = graph.parent
            graph = graph.parent.graph
        if context.options.is_rule_enabled(finding.rule, finding.value):
            node_findings[node][finding.rule] = "error" if finding.is_error else "warning"
    return dict(node_findings)


def _infer_output_values(context: RuleContext[Model]) -> _OutputValues:
    """Return the inferred value of each op output in the main graph."""
    main_graph = context.model.graphs[0]
    return {
        (op, name): value
        for op, _, _, values in context.inference.iter_typed_ops()
        if op.graph is main_graph
        for name, value in zip(op.outputs, values, strict=False)
    }


def _build_edges(dataflow: Dataflow, ops: list[Op]) -> list[_Edge]:
    """Return one edge per producer, consumer and value. Weights have no edges; their consumers' labels list them."""
    graph = dataflow.graph
    weight_names = dataflow.weight_names
    producers: dict[str, _Node] = {name: op for op in reversed(ops) for name in op.outputs}
    producers.update((port.value, port) for port in reversed(graph.inputs) if port.value not in weight_names)
    hidden_names = {"", *weight_names, *graph.implicit_values}
    edges: list[_Edge] = []
    for op in ops:
        used_names = [name for name in dict.fromkeys(dataflow.uses[op.index]) if name not in hidden_names]
        edges += [_Edge(producers.get(name, name), op, name) for name in used_names]
        producers.update(dict.fromkeys(op.outputs, op))
    return edges + [_Edge(producers[port.value], port, "") for port in graph.outputs if port.value in producers]


def _find_nearby_nodes(seeds: Sequence[_Node], edges: list[_Edge]) -> set[_Node]:
    """Return at most `_MAX_OPS` nodes within `_NEIGHBORHOOD_RADIUS` edges of `seeds`, preferring the nearest."""
    adjacency: dict[_Node, list[_Node]] = defaultdict(list)
    for producer, consumer, _ in edges:
        adjacency[producer].append(consumer)
        adjacency[consumer].append(producer)
    nearby_nodes = dict.fromkeys(seeds[: _MAX_OPS // 3])
    for _ in range(_NEIGHBORHOOD_RADIUS):
        nearby_nodes |= dict.fromkeys([*adjacency[node][:_MAX_PORTS] for node in nearby_nodes])
    return set(islice(nearby_nodes, _MAX_OPS))


def _find_omitted_edges(edges: list[_Edge]) -> set[_Edge]:
    """Return the longest edges, which must be omitted to stay within `_MAX_TOTAL_EDGE_SPAN`.

    Graphviz takes minutes to lay them out if, for example, many layers use one mask. The first outgoing edge of a node
    is never omitted.
    """
    ranks: dict[_Node, int] = defaultdict(int)
    visited_producers: set[_Node] = set()
    optional_edges = []
    for edge in edges:
        ranks[edge.consumer] = max(ranks[edge.consumer], ranks[edge.producer] + 1)
        if edge.producer in visited_producers and isinstance(edge.consumer, Op):
            optional_edges.append(edge)
        visited_producers.add(edge.producer)
    spans = {edge: abs(ranks[edge.consumer] - ranks[edge.producer]) or 1 for edge in optional_edges}
    optional_edges.sort(key=spans.__getitem__)
    total_spans = accumulate(spans[edge] for edge in optional_edges)
    return {edge for edge, total in zip(optional_edges, total_spans, strict=True) if total > _MAX_TOTAL_EDGE_SPAN}


def _iter_dot_lines(dataflow: Dataflow, node_findings: _NodeFindings, output_values: _OutputValues) -> Iterator[str]:
    """Yield the DOT source of a graph. A large graph is reduced to the nodes near its findings, or to its first ops."""
    graph = dataflow.graph
    ops = list_compute_ops(graph)
    weights = {weight.value: weight for weight in graph.weights}
    edges = _build_edges(dataflow, ops)
    input_ports = [port for port in graph.inputs if port.value not in weights or port in node_findings]
    undefined_names = dict.fromkeys(edge.producer for edge in edges if isinstance(edge.producer, str))
    nodes: list[_Node] = [*input_ports, *graph.outputs, *ops, *undefined_names]
    visible_nodes = set(nodes)
    if len(ops) > _MAX_OPS or len(nodes) > 2 * _MAX_OPS:
        seeds = [node for node in nodes if node in node_findings and not isinstance(node, str)]
        visible_nodes = _find_nearby_nodes(seeds, edges) if seeds else {*ops[:_MAX_OPS], *graph.inputs[:_MAX_PORTS]}
    node_ids = {node: f"n{index}" for index, node in enumerate(nodes) if node in visible_nodes}
    edges = [edge for edge in edges if edge.producer in node_ids and edge.consumer in node_ids]
    omitted_edges = _find_omitted_edges(edges)
    omitted_inputs: dict[_Node, list[str]] = defaultdict(list)
    for edge in edges:
        if edge in omitted_edges:
            omitted_inputs[edge.consumer].append(edge.value_name)

    caption = []
    if len(node_ids) < len(nodes):
        caption.append(f"{format_count(len(ops), 'op')}, of which {sum(op in node_ids for op in ops)} are drawn")
    hidden_rules = {*severities for node, severities in node_findings.items() if node not in node_ids}
    caption += [f"also found: {rule}" for rule in sorted(hidden_rules)]

    yield "digraph model {"
    yield '  node [fontname="Helvetica" fontsize=11]; edge [fontname="Helvetica" fontsize=9 color="#78909c"];'
    yield f'  fontname="Helvetica"; fontsize=10; label={_format_label(*caption)};'
    for node, node_id in node_ids.items():
        yield f"  {node_id} [{_format_node_attributes(node, node_findings, weights, omitted_inputs[node])}];"
    for edge in edges:
        if edge not in omitted_edges:
            label = _format_edge_label(edge, output_values)
            yield f"  {node_ids[edge.producer]} -> {node_ids[edge.consumer]} [label={label}];"
    yield "}\n"


def _format_edge_label(edge: _Edge, output_values: _OutputValues) -> str:
    """Return a label with the name and inferred type of the value. The label is empty unless an op produces it."""
    if not isinstance(edge.producer, Op):
        return _format_label()
    output_name = edge.consumer.value if isinstance(edge.consumer, Port) else edge.value_name
    type_text = str(output_values.get((edge.producer, output_name), UNKNOWN)).strip("?")
    return _format_label(*(f" {text}" for text in (edge.value_name, type_text) if text))


def _format_node_attributes(
    node: _Node, node_findings: _NodeFindings, weights: dict[str, Weight], omitted_inputs: list[str]
) -> str:
    """Return the DOT attributes of `node`. Its label lists `omitted_inputs`, the values whose edges are not drawn."""
    severities = {} if isinstance(node, str) else node_findings.get(node, {})
    if isinstance(node, Op):
        input_weights = [weights[name] for name in node.inputs[:_MAX_LISTED_INPUTS] if name in weights]
        lines = [str(node), *(f"{weight.name}: {weight.tensor}" for weight in input_weights)]
        if omitted_inputs:
            lines.append(f"also reads {format_list(omitted_inputs)}")
        style = 'shape=box style="rounded,filled"'
    elif isinstance(node, Port):
        lines = [node.name, format_tensor_type(node.tensor)]
        style = "shape=ellipse style=filled"
    else:
        lines = [node, "undefined"]
        style = "shape=ellipse style=dashed"
    if isinstance(node, str) or "error" in severities.values():
        max_severity = "error"
    elif severities:
        max_severity = "warning"
    else:
        max_severity = ""
    outline_color, fill_color = _COLORS[max_severity]
    label = _format_label(*lines, *(f"{severity}: {rule}" for rule, severity in severities.items()))
    return f'label={label} {style} color="{outline_color}" fillcolor="{fill_color}" penwidth={2 if max_severity else 1}'


def _format_label(*lines: str) -> str:
    """Return the non-empty `lines` as one quoted DOT label."""
    return '"' + "\\n".join(_format_label_line(line) for line in lines if line) + '"'


def _format_label_line(line: str) -> str:
    """Truncate `line`, and escape the quotes, backslashes and HTML entities that Graphviz would interpret."""
    if len(line) > _MAX_LABEL_LINE_LENGTH:
        prefix = f"{line[:20]}..."
        line = prefix + line[len(prefix) - _MAX_LABEL_LINE_LENGTH :]
    return escape_unprintable(line).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
