"""The record of inference for one graph: its abstract values, errors, conflicts and constraints."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from netclean.analysis.dataflow import Dataflow
from netclean.inference.abstract_value import ABSENT, UNKNOWN, AbstractValue, Dims
from netclean.inference.constraints import DimConstraint
from netclean.inference.context import DtypeError, InferenceError
from netclean.inference.op_inference import DeclarationConflict, OpInference
from netclean.ir.graph import Op, OpDescriptor


class CallFrame(NamedTuple):
    """How inference entered a subgraph or a function: through `op`, which is in the graph of `parent`."""

    parent: GraphInference
    op: Op
    inputs: Sequence[AbstractValue] | None  # None if only the graph's declarations describe them
    caller: OpDescriptor | None  # the descriptor of the op that calls the enclosing function


class LayoutMismatch(NamedTuple):
    """An input in the wrong layout. It has `actual_shape`, and would have `transposed_shape` in the expected one."""

    input_index: int
    actual_shape: Dims
    transposed_shape: Dims
    expected_layout: str
    actual_layout: str
    is_weight: bool


class OpError(NamedTuple):
    """An op that cannot run, with the cause that error recovery selected."""

    op: Op
    exception: InferenceError
    # The correct dtype, or None if it is ambiguous, by the index of each input that has a wrong one.
    expected_dtypes: Mapping[int, str | None] = frozendict()
    layout_mismatch: LayoutMismatch | None = None

    @property
    def is_dtype_error(self) -> bool:
        """Whether the error concerns dtypes rather than shapes."""
        return isinstance(self.exception, DtypeError)


class OpDeclarationConflict(NamedTuple):
    """A conflict between an output of `op` and its declared type."""

    op: Op
    conflict: DeclarationConflict

    @property
    def name(self) -> str:
        """The name of the output."""
        return self.op.outputs[self.conflict.output_index]


class GraphInference:
    """The results of interpreting one graph for one set of inputs. An `Interpreter` fills it in."""

    def __init__(self, dataflow: Dataflow, ops: list[Op], frame: CallFrame | None) -> None:
        self.dataflow = dataflow
        self.graph = dataflow.graph
        self.frame = frame
        self.depth: int = frame.parent.depth + 1 if frame else 0
        self.is_skipped = False  # a constant condition excludes this branch
        self.children: list[GraphInference] = []  # of the subgraphs and functions that its ops run
        self.ops = ops  # in execution order
        self.op_inferences: list[OpInference] = []  # parallel to `ops`
        self.errors: list[OpError] = []
        self.conflicts: list[OpDeclarationConflict] = []
        self.constraints: list[tuple[Op, DimConstraint]] = []
        self.declared_values: dict[str, AbstractValue] = {}
        self.initial_values: dict[str, AbstractValue] = {}  # of inputs, weights and captured values
        self.values: dict[str, AbstractValue] = {}  # after the last op that has been interpreted

    @property
    def outputs(self) -> list[AbstractValue]:
        """The abstract values of the graph's outputs."""
        values = [self.values.get(port.value, UNKNOWN) for port in self.graph.outputs]
        return [UNKNOWN if value is ABSENT else value for value in values]

    @property
    def is_conditional(self) -> bool:
        """Whether the graph is inside a branch or a loop, and so may not run."""
        if self.graph.parent is not None:
            return True
        if self.frame is None:
            return False
        schema = self.frame.op.descriptor.schema
        return bool(schema and schema.graphs) or self.frame.parent.is_conditional

    @property
    def is_unreachable(self) -> bool:
        """Whether a constant condition excludes the graph or one that encloses it."""
        return self.is_skipped or bool(self.frame and self.frame.parent.is_unreachable)

    @cached_property
    def op_indices(self) -> dict[Op, int]:
        """The index of each op in `ops`."""
        return {op: index for index, op in enumerate(self.ops)}

    def get_op_inference(self, op: Op) -> OpInference:
        """Return the result for `op`, which must be in `self.ops`."""
        return self.op_inferences[self.op_indices[op]]

    def find_dependent_ops(self, sources: Iterable[Op], nearest: bool = False) -> dict[Op, Op]:
        """Map each op that is in `sources` or depends on them to its earliest source, or with `nearest` its latest."""
        sources_by_op = {op: op for op in sources}
        sources_by_value: dict[str, Op] = {}
        select = max if nearest else min
        for op in self.ops:
            used_names = self.dataflow.uses[op.index]
            upstream_sources = [sources_by_value[name] for name in used_names if name and name in sources_by_value]
            if upstream_sources and not (nearest and op in sources_by_op):
                sources_by_op[op] = select(upstream_sources, key=self.op_indices.__getitem__)
            if op in sources_by_op:
                sources_by_value.update(dict.fromkeys(op.outputs, sources_by_op[op]))
        return sources_by_op

    def walk_tree(self) -> Iterator[GraphInference]:
        """Yield this record and those of all the graphs that it runs, in pre-order."""
        stack = [self]
        while stack:
            graph_inference = stack.pop()
            yield graph_inference
            stack += reversed(graph_inference.children)
