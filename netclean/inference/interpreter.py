"""Propagates abstract values through a graph, and through the subgraphs and functions that it runs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from netclean.inference.abstract_value import ABSENT, UNKNOWN, AbstractValue, have_conflicting_dtypes
from netclean.inference.cache import InferenceCache
from netclean.inference.context import CannotInferError, DtypeError, InferenceContext
from netclean.inference.graph_inference import CallFrame, GraphInference, OpDeclarationConflict
from netclean.inference.op_inference import (
    OpInference,
    apply_schema,
    complete_value,
    make_unknown_inference,
    merge_declarations,
)
from netclean.ir.graph import Graph, Op, OpDescriptor, Weight, walk_ops
from netclean.ir.tensor import TensorType
lazy from netclean.inference.error_recovery import ErrorRecovery
lazy from netclean.inference.input_shapes import infer_input_shapes

_MAX_CALL_DEPTH = 40

type _LatestRuns = dict[Graph, GraphInference]  # a loop's body is interpreted repeatedly, and the last run counts


def infer_graph(cache: InferenceCache, graph: Graph, frame: CallFrame | None = None) -> GraphInference:
    """Return the results of interpreting `graph`. `frame` supplies the inputs of a subgraph or a called function."""
    return Interpreter(cache, graph, frame).run_graph()


class Interpreter:
    """Interprets one graph once. An unknown dtype, rank or dimension is compatible with any other."""

    def __init__(self, cache: InferenceCache, graph: Graph, frame: CallFrame | None) -> None:
        self._cache = cache
        self._graph = graph
        self._frame = frame
        self._dataflow = cache.dataflows[graph]
        # Set when a declaration that the runtime ignores conflicts with inference; later ones are then unreliable.
        self._are_declared_shapes_stale = False
        ops = self._dataflow.sorted_ops or []
        if not cache.source_descriptors.isdisjoint(graph.descriptors):
            ops = [op for op in ops if op.descriptor not in cache.source_descriptors]
        self._record = GraphInference(self._dataflow, ops, frame)

    def run_graph(self) -> GraphInference:
        """Interpret every op, and return the completed record."""
        record = self._record
        record.declared_values = self._collect_declared_values()
        record.initial_values = self._collect_initial_values()
        record.values = dict(record.initial_values)
        self._cache.remaining_budget -= self._cache.costs[self._graph]
        self._run_ops()
        return record

    # The state before the first op

    def _collect_declared_values(self) -> dict[str, AbstractValue]:
        """Map each declared name to the abstract value of its declared type, and "" to `ABSENT`."""
        graph = self._graph
        types = {declaration.name: declaration.tensor for declaration in graph.declarations} | graph.types
        for port in graph.outputs:
            if any(port.tensor) and not port.signature_name:
                types[port.value] = port.tensor
        if not graph.traits.enforces_declared_shapes:  # in such a format, an empty shape may mean an unknown one
            types |= {name: TensorType(declared.dtype) for name, declared in types.items() if declared.shape == ()}
        values = dict(zip(types, map(self._cache.get_declared_value, types.values()), strict=True))
        values[""] = ABSENT
        return values

    def _collect_initial_values(self) -> dict[str, AbstractValue]:
        """Return the abstract values of the captured values, the weights and the inputs."""
        graph, cache, frame, dataflow = self._graph, self._cache, self._frame, self._dataflow
        values = {name: frame.parent.values.get(name, UNKNOWN) for name in dataflow.captured_names} if frame else {}
        if graph.weights:
            values.update(self._iter_weight_values())
        inputs_include_weights = graph.traits.weights_are_inputs or graph.traits.has_untyped_inputs
        for port in graph.inputs:
            if not (inputs_include_weights and port.value in dataflow.weight_names):
                values[port.value] = cache.get_declared_value(port.tensor) if frame else cache.make_input_value(port)
        if graph.traits.has_untyped_inputs and graph.weights and not frame:
            untyped_inputs = (
                dataflow.input_names.union(use.name for use in dataflow.undefined_uses) - dataflow.weight_names
            )
            values.update(infer_input_shapes(self._record.ops, untyped_inputs, dict(values), self._infer_op))
        if frame and frame.inputs:
            for port, passed_value in zip(graph.inputs, frame.inputs, strict=False):
                declared = ABSENT if passed_value is ABSENT else values.get(port.value, UNKNOWN)
                values[port.value] = cache.intern_value(complete_value(passed_value, declared))
        values[""] = ABSENT
        return values

    def _iter_weight_values(self) -> Iterator[tuple[str, AbstractValue]]:
        """Yield the name and the abstract value of each weight that is defined exactly once."""
        graph = self._graph
        definition_counts = Counter(weight.value for weight in graph.weights)
        for weight in graph.weights:
            if definition_counts[weight.value] != 1 or self._may_be_placeholder(weight):
                continue
            schema = weight.op.descriptor.schema if weight.op else None
            tensor_type = weight.tensor._replace(dtype=None) if schema and schema.is_opaque else weight.tensor
            yield weight.value, self._cache.get_declared_value(tensor_type, graph.constants.get(weight.value))

    def _may_be_placeholder(self, weight: Weight) -> bool:
        """Return whether `weight` is a single element that may only reserve the name of an untyped data input."""
        if not self._graph.traits.has_untyped_inputs or weight.tensor.element_count != 1:
            return False
        return weight.value not in self._dataflow.weight_operands

    # Ops

    def _run_ops(self) -> None:
        # This loop dominates the time for a large graph, so it hoists lookups and unrolls the common input counts.
        values, declared_values = self._record.values, self._record.declared_values
        get_value, get_cached = values.get, self._cache.op_inferences.get
        append_inference = self._record.op_inferences.append
        bound_descriptors = self._bind_descriptors()
        for op in self._record.ops:
            descriptor, inputs, outputs = op.descriptor, op.inputs, op.outputs
            if bound_descriptors:
                descriptor = bound_descriptors.get(descriptor, descriptor)
            if len(inputs) == 1:
                key: tuple[object, ...] = descriptor, id(get_value(inputs[0]))
            elif len(inputs) == 2:
                key = descriptor, id(get_value(inputs[0])), id(get_value(inputs[1]))
            else:
                key = descriptor, *map(id, map(get_value, inputs))
            op_inference = get_cached(key) or self._infer_uncached_op(op, descriptor, key)
            if op_inference.has_findings:
                op_inference = self._record_findings(op, op_inference)
            if len(outputs) == 1 and outputs[0] not in declared_values and op_inference.outputs:
                values[outputs[0]] = op_inference.outputs[0]
            else:
                op_inference = self._apply_declarations(op, op_inference)
                values.update(zip(outputs, op_inference.outputs, strict=False))
            append_inference(op_inference)

    def _bind_descriptors(self) -> dict[OpDescriptor, OpDescriptor]:
        """Map each descriptor that refers to attributes of the enclosing function to one with the caller's values."""
        caller = self._frame.caller if self._frame else None
        if caller is None:
            return {}
        defaults = self._cache.model.callees[caller.type, caller.overload].defaults
        return {
            descriptor: self._cache.bind_attributes(descriptor, caller, defaults)
            for descriptor in self._graph.descriptors
            if descriptor.references
        }

    def _infer_uncached_op(self, op: Op, descriptor: OpDescriptor, key: tuple[object, ...]) -> OpInference:
        """Infer `op`, and cache the result under `key` if that determines it."""
        cache = self._cache
        inputs = [self._record.values.get(name, UNKNOWN) for name in op.inputs]
        context = InferenceContext(descriptor, inputs, self._graph.traits)
        if op.graphs:  # the values that subgraphs capture are not in the key
            return cache.intern_op_inference(self._infer_with_subgraphs(op, context))
        if descriptor.functions:
            op_inference = self._infer_with_functions(op, context)
        elif function := cache.model.callees.get((descriptor.type, descriptor.overload)):
            op_inference = self._infer_call(op, descriptor, inputs, function)
        else:
            op_inference = self._infer_op(context)
        return cache.store_op_inference(key, op_inference)

    def _infer_op(self, context: InferenceContext) -> OpInference:
        """Apply the op's schema. The outputs are unknown if the op has no schema or violates its signature."""
        descriptor = context.descriptor
        schema = descriptor.schema
        if (
            schema is None
            or not descriptor.has_known_version
            or self._cache.signatures.find_violations(descriptor, context.traits)
        ):
            return make_unknown_inference(descriptor, context.inputs)
        return apply_schema(context, schema, self._cache.output_dtypes)

    def _record_findings(self, op: Op, op_inference: OpInference) -> OpInference:
        """Record the constraints and the error of `op`, and return the result to continue with."""
        self._record.constraints += [(op, constraint) for constraint in op_inference.constraints]
        if op_inference.error is None:
            return op_inference
        op_error, recovered = self._error_recovery.recover_from_error(op, op_inference, op_inference.error)
        self._record.errors.append(op_error)
        return self._cache.intern_outputs(recovered)

    @cached_property
    def _error_recovery(self) -> ErrorRecovery:
        return ErrorRecovery(self._record, self._cache, self._infer_op)

    def _apply_declarations(self, op: Op, op_inference: OpInference) -> OpInference:
        """Return `op_inference` merged with the declared types of the outputs of `op`, and record any conflicts."""
        cache, record = self._cache, self._record
        enforces_declared_shapes = self._graph.traits.enforces_declared_shapes
        declared_values = [record.declared_values.get(name, UNKNOWN) for name in op.outputs]
        if self._are_declared_shapes_stale:
            declared_values = [
                value if value is ABSENT else cache.intern_value(AbstractValue(value.dtype))
                for value in declared_values
            ]
        key = (op_inference, *map(id, declared_values))
        merged = cache.op_inferences.get(key)
        if merged is None:
            merged = merge_declarations(op_inference, declared_values, enforces_declared_shapes)
            cache.store_op_inference(key, merged)
        if merged.conflicts:
            record.conflicts += [OpDeclarationConflict(op, conflict) for conflict in merged.conflicts]
            self._are_declared_shapes_stale |= not enforces_declared_shapes
        return merged

    # Subgraphs and functions

    def _infer_with_subgraphs(self, op: Op, context: InferenceContext) -> OpInference:
        """Infer an op that contains subgraphs. One that its shape rule does not run is interpreted without inputs."""
        if self._graph.traits.allows_reassignment:  # a loop may reassign any value that is not a weight
            self._record.values.update((name, UNKNOWN) for nested_op in walk_ops([op]) for name in nested_op.outputs)
        latest_runs: _LatestRuns = {}
        context.graphs = {graph.name: graph for graph in op.graphs}
        context.run_graph = partial(self._run_subgraph, op, latest_runs)
        op_inference = self._infer_op(context)
        for graph in op.graphs:
            child = latest_runs.get(graph) or self._infer_child_graph(op, graph, None)
            child.is_skipped = graph in context.skipped_graphs
            self._record.children.append(child)
        return op_inference

    def _infer_with_functions(self, op: Op, context: InferenceContext) -> OpInference:
        """Infer an op whose attributes name the functions that it runs."""
        latest_runs: _LatestRuns = {}
        context.graphs = context.descriptor.functions
        context.run_graph = partial(self._run_function, op, latest_runs)
        op_inference = self._infer_op(context)
        for function, child in latest_runs.items():
            child.is_skipped = function in context.skipped_graphs
            self._record.children.append(child)
        return op_inference

    def _infer_call(
        self, op: Op, descriptor: OpDescriptor, inputs: list[AbstractValue], function: Graph
    ) -> OpInference:
        """Infer an op whose type is `function`, which the model defines.

        The outputs are unknown if `_can_enter_function` is false.
        """
        cache = self._cache
        if not self._can_enter_function(function):
            return make_unknown_inference(descriptor, inputs)
        padded_inputs = inputs + [ABSENT] * (len(function.inputs) - len(inputs))
        cache.active_functions.add(function)
        child = infer_graph(cache, function, CallFrame(self._record, op, padded_inputs, descriptor))
        cache.active_functions.remove(function)
        self._record.children.append(child)
        output_count = len(descriptor.outputs)
        return OpInference(descriptor, inputs, (child.outputs + [UNKNOWN] * output_count)[:output_count])

    def _run_subgraph(
        self, op: Op, latest_runs: _LatestRuns, graph: Graph, inputs: Sequence[AbstractValue]
    ) -> list[AbstractValue]:
        """Return the outputs of `graph` for `inputs`, and store its record in `latest_runs`.

        Raise DtypeError if an input conflicts with its declared dtype. Raise CannotInferError for a wrong input count,
        or for a repeated run after the work budget is exhausted.
        """
        if len(inputs) != len(graph.inputs):
            raise CannotInferError
        if graph in latest_runs and self._cache.remaining_budget < 0:
            raise CannotInferError
        for port, value in zip(graph.inputs, inputs, strict=True):
            if have_conflicting_dtypes(value, AbstractValue(port.tensor.dtype)):
                raise DtypeError(
                    f'passes {value.dtype} to its {graph.name}, whose input "{port.name}" is {port.tensor.dtype}'
                )
        latest_runs[graph] = self._infer_child_graph(op, graph, inputs)
        return latest_runs[graph].outputs

    def _run_function(
        self, op: Op, latest_runs: _LatestRuns, function: Graph, inputs: Sequence[AbstractValue]
    ) -> list[AbstractValue]:
        """Return the outputs of `function` for `inputs`, as `_run_subgraph` does.

        Raise CannotInferError if `_can_enter_function` is false, or if its previous run had errors.
        """
        if not self._can_enter_function(function):
            raise CannotInferError
        if function in latest_runs and latest_runs[function].errors:
            raise CannotInferError  # the widened shapes of a loop's next iteration would hide the errors
        self._cache.active_functions.add(function)
        try:
            return self._run_subgraph(op, latest_runs, function, inputs)
        finally:
            self._cache.active_functions.remove(function)

    def _can_enter_function(self, function: Graph) -> bool:
        """Return whether a call of `function` is not recursive, and is within the depth limit and the work budget."""
        is_recursive = function in self._cache.active_functions
        return not is_recursive and self._record.depth < _MAX_CALL_DEPTH and self._cache.remaining_budget >= 0

    def _infer_child_graph(self, op: Op, graph: Graph, inputs: Sequence[AbstractValue] | None) -> GraphInference:
        """Return the record of `graph`, which `op` runs on `inputs`, or on its declared inputs if that is None."""
        caller = self._frame.caller if self._frame else None
        return infer_graph(self._cache, graph, CallFrame(self._record, op, inputs, caller))
