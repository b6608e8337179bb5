"""Runs inference on every graph of a model, and measures its coverage."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import NamedTuple

from netclean.analysis.dataflow import Dataflow
from netclean.analysis.schema_validation import SchemaValidator
from netclean.inference.abstract_value import ABSENT, AbstractValue
from netclean.inference.cache import InferenceCache
from netclean.inference.graph_inference import GraphInference
from netclean.inference.interpreter import infer_graph
from netclean.inference.op_inference import OpInference
from netclean.inference.symbolic_dims import SymbolicDim
from netclean.ir.graph import Graph, Op, OpDescriptor, walk_ops
from netclean.ir.model import Model
from netclean.results import Coverage
from netclean.util.similarity import suggest_closest_match

# A note on unchecked shapes needs both this many values of unknown rank and this fraction of all values.
_MIN_UNCHECKED_COUNT = 10
_MIN_UNCHECKED_FRACTION = 0.25


class TypedOp(NamedTuple):
    """An op with its inferred inputs and outputs."""

    op: Op
    descriptor: OpDescriptor  # inside a function, with the caller's attributes bound
    inputs: Sequence[AbstractValue]
    outputs: Sequence[AbstractValue]


class ModelInference:
    """The inference results of a model, with one `GraphInference` per graph and per distinct function call."""

    def __init__(self, model: Model, dataflows: Sequence[Dataflow], signatures: SchemaValidator) -> None:
        self._model = model
        self._create_cache = partial(InferenceCache, model, dataflows, signatures)
        self.graph_inferences = _infer_all_graphs(self._create_cache())
        fixed_layout_ops = {*_find_refuted_layouts(graph_inference) for graph_inference in self.graph_inferences}
        if fixed_layout_ops:
            self.graph_inferences = _infer_all_graphs(self._create_cache(fixed_layout_ops=fixed_layout_ops))

    @cached_property
    def by_graph(self) -> dict[Graph, GraphInference]:
        """The first record of each graph. The subgraphs of a graph that has no topological order have none."""
        return {graph_inference.graph: graph_inference for graph_inference in reversed(self.graph_inferences)}

    @cached_property
    def ops_failing_on_shared_names(self) -> set[Op]:
        """The ops that fail only if input dimensions with the same name are equal, which exporters may not intend."""
        errors = [*graph_inference.errors for graph_inference in self.graph_inferences]
        ops = {error.op for error in errors if any(isinstance(dim, SymbolicDim) for dim in error.exception.dims)}
        if not ops:
            return set()
        graph_inferences = _infer_all_graphs(self._create_cache(separate_dim_names=True))
        return ops.difference(error.op for graph_inference in graph_inferences for error in graph_inference.errors)

    def iter_typed_ops(self) -> Iterator[TypedOp]:
        """Yield every interpreted op. An op in a function is yielded once for each distinct call."""
        for graph_inference in self.graph_inferences:
            for op, op_inference in zip(graph_inference.ops, graph_inference.op_inferences, strict=True):
                yield TypedOp(op, op_inference.descriptor, op_inference.inputs, op_inference.outputs)

    def compute_coverage(self) -> Coverage:
        """Count the outputs of non-constant ops, and those with a known dtype, a known rank and a resolved shape."""
        value_counts: Counter[AbstractValue] = Counter()
        for graph_inference in self.by_graph.values():
            for op_inference, op_count in Counter(graph_inference.op_inferences).items():
                if not op_inference.descriptor.is_constant:
                    for value in op_inference.outputs:
                        value_counts[value] += op_count
        del value_counts[ABSENT]
        return Coverage(
            values=value_counts.total(),
            typed=sum(count for value, count in value_counts.items() if value.dtype),
            ranked=sum(count for value, count in value_counts.items() if value.dims is not None),
            resolved=sum(count for value, count in value_counts.items() if value.is_resolved),
        )

    def iter_notes(self, coverage: Coverage) -> Iterator[str]:
        """Yield a note for each name in the `--dims` option that no input has.

        Yield one more if many ranks in `coverage` are unknown and an op lacks a shape rule.
        """
        ports = [*graph.inputs for graph in self._model.graphs[:1]]
        dim_names = {dim for port in ports for dim in port.tensor.shape or () if isinstance(dim, str)}
        for name in sorted(self._model.source.options.dims.keys() - dim_names):
            suggestion = suggest_closest_match(name, sorted(dim_names))
            yield f'--dims not applied: no input has a dimension "{name}"{suggestion}'
        unchecked = coverage.values - coverage.ranked
        if unchecked < max(_MIN_UNCHECKED_COUNT, coverage.values * _MIN_UNCHECKED_FRACTION):
            return
        for name, op in islice(self._iter_outputs_without_shape_rule(), 1):
            yield (
                f"shape inference incomplete: {unchecked:,} of {coverage.values:,} tensors have unknown rank "
                f'(first: "{name}", output of {op}); define the op\'s shape with --ops FILE'
            )

    def _iter_outputs_without_shape_rule(self) -> Iterator[tuple[str, Op]]:
        """Yield each value that an op reads and whose rank is unknown because its producer has no shape rule."""
        for graph_inference in self.graph_inferences:
            incomplete_inferences = set(filter(_is_missing_shape_rule, set(graph_inference.op_inferences)))
            if not incomplete_inferences:
                continue
            used_names = {*op.uses for op in walk_ops(graph_inference.ops)}
            for op, op_inference in zip(graph_inference.ops, graph_inference.op_inferences, strict=True):
                if op_inference in incomplete_inferences:
                    outputs = zip(op.outputs, op_inference.outputs, strict=False)
                    yield from ((name, op) for name, value in outputs if value.dims is None and name in used_names)


def _is_missing_shape_rule(op_inference: OpInference) -> bool:
    """Return whether the op has no shape rule, inputs of known rank and an output of unknown rank."""
    schema = op_inference.descriptor.schema
    if (schema and schema.shape) or not op_inference.inputs:
        return False
    are_inputs_ranked = all(value.dims is not None or value is ABSENT for value in op_inference.inputs)
    return are_inputs_ranked and any(value.dims is None for value in op_inference.outputs)


def _infer_all_graphs(cache: InferenceCache) -> list[GraphInference]:
    """Return the records of all graphs. A function that is never called is interpreted with its declared inputs."""
    graph_inferences: list[GraphInference] = []
    visited_graphs: set[Graph] = set()
    for graph in cache.model.graphs:
        if graph in visited_graphs:
            continue
        for graph_inference in infer_graph(cache, graph).walk_tree():
            visited_graphs.add(graph_inference.graph)
            graph_inferences.append(graph_inference)
    return graph_inferences


def _find_refuted_layouts(graph_inference: GraphInference) -> set[Op]:
    """Return the ops that error recovery gave another layout, after which a dependent op has a shape error."""
    errors = graph_inference.errors
    recovered_ops = [error.op for error in errors if error.layout_mismatch]
    if not recovered_ops:
        return set()
    failing_ops = [error.op for error in errors if not (error.layout_mismatch or error.is_dtype_error)]
    if graph_inference.graph.traits.enforces_declared_shapes:
        failing_ops += [op for op, conflict in graph_inference.conflicts if conflict.is_shape_conflict]
    sources_by_op = graph_inference.find_dependent_ops(recovered_ops, nearest=True)
    return {sources_by_op[op] for op in failing_ops if op in sources_by_op}
