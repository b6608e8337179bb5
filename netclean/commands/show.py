"""`netclean show`: summarize a model's interface, ops and weights. The field names of the results are JSON keys."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from heapq import nlargest
from pathlib import Path
from typing import NamedTuple

from netclean.context import RuleContext
from netclean.inference.abstract_value import UNKNOWN, AbstractValue
from netclean.ir.graph import Graph, Port, Weight, walk_ops
from netclean.ir.model import Model
from netclean.ir.tensor import Shape, TensorType

_LARGEST_WEIGHT_COUNT = 10


class TensorSummary(NamedTuple):
    name: str
    dtype: str | None
    shape: Shape | None
    bytes: int | None


class SignatureSummary(NamedTuple):
    inputs: list[TensorSummary]
    outputs: list[TensorSummary]


class ModelSummary(NamedTuple):
    """The result of `netclean.show`."""

    path: Path
    format: str
    facts: dict[str, str]
    inputs: list[TensorSummary]  # excluding the weights that are also declared as inputs
    outputs: list[TensorSummary]
    ops: dict[str, int]  # the count of each op type, in descending order, including subgraphs and functions
    weight_count: int
    weight_bytes: int
    largest_weights: list[TensorSummary]
    notes: list[str]
    signatures: dict[str, SignatureSummary]  # for formats in which callers select a signature by name
    variables: list[TensorSummary]  # the weights that are stored in a checkpoint
    parameters: int  # the total element count of the weights
    dtypes: dict[str, int]  # the parameter count of each dtype, in descending order


def summarize_model(model: Model) -> ModelSummary:
    main_graphs = model.graphs[:1]  # empty if the model has no graph
    abstract_values = RuleContext(model).get_abstract_values(main_graphs[0]) if main_graphs else {}
    weights = _list_distinct_weights(model)
    weight_summaries = list(map(_summarize_tensor, weights))
    weight_names = {weight.name for weight in weights}
    parameter_counts: Counter[str] = Counter()
    for weight in weights:
        parameter_counts[weight.tensor.dtype or "unknown"] += weight.tensor.element_count or 0
    op_counts = Counter(op.descriptor.type for graph in model.graphs for op in walk_ops(graph.ops))
    inputs = [port for graph in main_graphs for port in graph.inputs if port.name not in weight_names]
    outputs = [*graph.outputs for graph in main_graphs]
    return ModelSummary(
        path=model.source.path,
        format=model.source.file_type.format,
        facts={key: value for key, value in model.properties.items() if value},
        inputs=[_summarize_port(port, abstract_values) for port in inputs],
        outputs=[_summarize_port(port, abstract_values) for port in outputs],
        ops=dict(sorted(op_counts.items(), key=lambda item: (-item[1], item[0]))),
        weight_count=len(weights),
        weight_bytes=sum(summary.bytes or 0 for summary in weight_summaries),
        largest_weights=nlargest(_LARGEST_WEIGHT_COUNT, weight_summaries, key=lambda summary: summary.bytes or 0),
        notes=[*model.notes, *model.info_notes],
        signatures=_summarize_signatures(main_graphs),
        variables=list(map(_summarize_tensor, model.variables)),
        parameters=parameter_counts.total(),
        dtypes=dict(parameter_counts.most_common()),
    )


def _list_distinct_weights(model: Model) -> list[Weight]:
    """Return the weights of all graphs and subgraphs. A weight that several graphs share is listed once."""
    graphs = [*graph.list_graphs() for graph in model.graphs]
    weights = {(weight.graph, weight.field_path, weight.name): weight for graph in graphs for weight in graph.weights}
    return list(weights.values())


def _summarize_tensor(value: Port | Weight) -> TensorSummary:
    return TensorSummary(value.name, value.tensor.dtype, value.tensor.shape, value.tensor.byte_count)


def _summarize_port(port: Port, abstract_values: Mapping[str, AbstractValue]) -> TensorSummary:
    """Summarize `port`, using the inferred type for any dtype, shape or dimension that the file does not fix."""
    declared_type = port.tensor
    inferred_type = abstract_values.get(port.value, UNKNOWN).as_tensor()
    shape = inferred_type.shape if declared_type.shape is None else declared_type.shape
    if shape and inferred_type.shape and len(shape) == len(inferred_type.shape):
        shape = tuple(
            declared_dim if isinstance(declared_dim, int) or inferred_dim is None else inferred_dim
            for declared_dim, inferred_dim in zip(shape, inferred_type.shape, strict=True)
        )
    return _summarize_tensor(port._replace(tensor=TensorType(declared_type.dtype or inferred_type.dtype, shape)))


def _summarize_signatures(graphs: Iterable[Graph]) -> dict[str, SignatureSummary]:
    """Return the ports of each public signature, sorted by name and without the `SIGNATURE/` prefix."""
    signatures: dict[str, SignatureSummary] = defaultdict(lambda: SignatureSummary([], []))
    for graph in graphs:
        for field_index, ports in enumerate((graph.named_inputs, graph.outputs)):
            for port in sorted(ports, key=lambda port: port.name):
                if port.signature_name and not port.is_internal:
                    summary = _summarize_tensor(port)._replace(name=port.name[len(port.signature_name) + 1 :])
                    signatures[port.signature_name][field_index].append(summary)
    return dict(sorted(signatures.items()))
