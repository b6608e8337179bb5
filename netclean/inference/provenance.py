"""Traces a value back to the input, weight or op that determined its dtype, its layout or one of its dimensions."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from netclean.inference.abstract_value import UNKNOWN, AbstractValue
from netclean.inference.graph_inference import GraphInference
from netclean.inference.shapes import get_rule_traits
from netclean.inference.symbolic_dims import Dim
from netclean.ir.graph import Graph, Op, Port, Weight

_MAX_TRACED_INPUTS = 32  # bounds the cost for an op with many inputs, which is visited once for each output


class TracedValue(NamedTuple):
    """One definition of the value `name`. `producer` is None if the value is undefined."""

    graph_inference: GraphInference
    name: str
    abstract_value: AbstractValue
    producer: Op | Port | Weight | None

    @property
    def is_constant(self) -> bool:
        """Whether it is a weight or the output of a constant op."""
        return isinstance(self.producer, Weight) or (
            isinstance(self.producer, Op) and self.producer.descriptor.is_constant
        )

    @property
    def display_name(self) -> str:
        """The name to use in a message."""
        return self.producer.name if isinstance(self.producer, Port | Weight) else self.name

    @property
    def kind(self) -> str:
        """The noun to use in a message. A weight that is a small scalar or vector is called a constant."""
        if not self.is_constant:
            return "input" if isinstance(self.producer, Port) else "value"
        is_trained = self.abstract_value.elements is None or len(self.abstract_value.dims or ()) > 1
        return "weight" if is_trained and isinstance(self.producer, Weight) else "constant"

    def __str__(self) -> str:
        if isinstance(self.producer, Op) and not self.is_constant:
            return str(self.producer)
        return f'{self.kind} "{self.display_name}"'


# Given a value, its producer and the producer's inputs, returns the input that the traced property comes from.
type _InputSelector = Callable[[TracedValue, Op, Sequence[TracedValue]], TracedValue | None]


class ProvenanceTracker:
    """Traces values backward. Results are memoized, so each value is visited once for each property."""

    def __init__(self) -> None:
        self._sources: dict[tuple[TracedValue, Dim | str], TracedValue] = {}
        self._get_inputs_and_weights = cache(_index_inputs_and_weights)
        self._get_input_indices = cache(lambda graph: _index_names([port.value for port in graph.inputs]))
        self._get_output_indices = cache(lambda op: _index_names(op.outputs))

    def trace_inputs(self, graph_inference: GraphInference, op: Op, limit: int | None = None) -> list[TracedValue]:
        """Return the definitions of the inputs of `op`, or of the first `limit` of them."""
        return [self.trace_value(graph_inference, name, op) for name in op.inputs[:limit]]

    def trace_value(self, graph_inference: GraphInference, name: str, consumer: Op) -> TracedValue:
        """Return the definition of `name` that reaches `consumer`, which may be in an enclosing graph or a caller."""
        if producer := _find_producer(graph_inference, name, consumer):
            output_index = self._get_output_indices(producer)[name]
            value = graph_inference.get_op_inference(producer).outputs[output_index]
            return TracedValue(graph_inference, name, value, producer)
        graph, frame = graph_inference.graph, graph_inference.frame
        if frame and name in graph_inference.dataflow.captured_names:
            return self.trace_value(frame.parent, name, frame.op)
        definition = self._get_inputs_and_weights(graph).get(name)
        if frame and graph.parent is None and isinstance(definition, Port):
            # The calling op may have leading inputs that it does not pass to the function, such as a condition.
            leading_count = max(len(frame.op.inputs) - len(graph.inputs), 0)
            index = leading_count + self._get_input_indices(graph)[name]
            if index < len(frame.op.inputs):
                return self.trace_value(frame.parent, frame.op.inputs[index], frame.op)
        return TracedValue(graph_inference, name, graph_inference.initial_values.get(name, UNKNOWN), definition)

    def find_dtype_source(self, value: TracedValue) -> TracedValue:
        """Return the earliest value from which `value` inherits its dtype through type variables."""
        return self._find_source(value, "dtype", self._select_dtype_input)

    def find_dim_source(self, value: TracedValue, dim: Dim) -> TracedValue:
        """Return the earliest value from which `value` inherits `dim`, as a dimension or an element."""
        return self._find_source(value, dim, partial(_select_dim_input, dim))

    def find_layout_source(self, value: TracedValue) -> TracedValue:
        """Return the earliest value from which `value` inherits its shape."""
        return self._find_source(value, "layout", _select_same_shape_input)

    def find_copy_source(self, value: TracedValue) -> TracedValue:
        """Return the value that `value` copies through identity ops, or `value` itself."""
        return self._find_source(value, "copy", _select_identity_input)

    def _find_source(self, value: TracedValue, property_key: Dim | str, select_input: _InputSelector) -> TracedValue:
        """Return the value reached by following `select_input` backward from `value`, memoized by `property_key`."""
        path = []
        while (value, property_key) not in self._sources:
            path.append(value)
            predecessor = None
            if isinstance(value.producer, Op):
                inputs = self.trace_inputs(value.graph_inference, value.producer, _MAX_TRACED_INPUTS)
                predecessor = select_input(value, value.producer, inputs)
            if predecessor is None:
                self._sources[value, property_key] = value
            else:
                value = predecessor
        source = self._sources[value, property_key]
        self._sources.update(((visited, property_key), source) for visited in path)
        return source

    def _select_dtype_input(self, value: TracedValue, op: Op, inputs: Sequence[TracedValue]) -> TracedValue | None:
        """Return an input with the type variable and the dtype of `value`, preferably one that is not constant."""
        schema = op.descriptor.schema
        if schema is None:
            return None
        term = schema.types.get(op.descriptor.outputs[self._get_output_indices(op)[value.name]])
        if not (term and schema.is_type_variable(term)):
            return None
        candidates = [
            operand
            for operand, parameter in zip(inputs, op.descriptor.inputs, strict=False)
            if schema.types.get(parameter) == term and operand.abstract_value.dtype == value.abstract_value.dtype
        ]
        return min(candidates, key=lambda operand: operand.is_constant, default=None)


def _find_producer(graph_inference: GraphInference, name: str, consumer: Op) -> Op | None:
    """Return the op of the same graph whose output `name` reaches `consumer`, or None."""
    op_indices = graph_inference.op_indices
    producers = graph_inference.dataflow.producers.get(name, [])
    if graph_inference.graph.traits.allows_reassignment:
        producers = producers[: bisect_left(producers, op_indices[consumer], key=lambda op: op_indices.get(op, -1))]
    if not (name and producers):
        return None
    producer = producers[-1]
    return producer if producer in op_indices and op_indices[producer] < op_indices[consumer] else None


def _index_inputs_and_weights(graph: Graph) -> dict[str, Port | Weight]:
    """Map each value name to its input port or weight. A weight takes precedence."""
    definitions: list[Port | Weight] = [*graph.inputs, *graph.weights]
    return {definition.value: definition for definition in definitions}


def _index_names(names: Sequence[str]) -> dict[str, int]:
    """Map each of `names` to the index of its first occurrence."""
    return {name: index for index, name in reversed(list(enumerate(names)))}


def _select_identity_input(_: TracedValue, op: Op, inputs: Sequence[TracedValue]) -> TracedValue | None:
    return inputs[0] if inputs and get_rule_traits(op.descriptor).is_identity else None


def _select_same_shape_input(value: TracedValue, _: Op, inputs: Sequence[TracedValue]) -> TracedValue | None:
    """Return the first of `inputs` that has the shape of `value`, or None if there is none or one is a filter."""
    if any(operand.is_constant and len(operand.abstract_value.dims or ()) > 2 for operand in inputs):
        return None  # a filter determines the channel count, even where that does not change
    for operand in inputs:
        if operand.abstract_value.dims == value.abstract_value.dims:
            return operand
    return None


def contains_dim(value: AbstractValue, dim: Dim) -> bool:
    """Return whether `dim` is known and is a dimension or an element of `value`."""
    return dim is not None and (dim in (value.dims or ()) or dim in (value.elements or ()))


def _select_dim_input(dim: Dim, value: TracedValue, _: Op, inputs: Sequence[TracedValue]) -> TracedValue | None:
    """Return an input that contains `dim`: preferably as an element, then in the shape of `value`, then in a weight."""

    def compute_score(operand: TracedValue) -> tuple[bool, bool, bool]:
        abstract_value = operand.abstract_value
        is_element = dim in (abstract_value.elements or ())
        has_same_shape = abstract_value.dims == value.abstract_value.dims
        is_weight = operand.is_constant and len(abstract_value.dims or ()) > 1
        return is_element, has_same_shape, is_weight

    candidates = [operand for operand in inputs if contains_dim(operand.abstract_value, dim)]
    return max(candidates, key=compute_score, default=None)
