"""The state that the interpreters of one model share: memoized results and the work budget."""

from collections import ChainMap
from collections.abc import Sequence, Set

from netclean.analysis.dataflow import Dataflow
from netclean.analysis.schema_validation import SchemaValidator
from netclean.inference.abstract_value import ABSENT, UNKNOWN, AbstractValue, from_tensor_type
from netclean.inference.op_inference import DtypeCache, OpInference
from netclean.inference.provenance import ProvenanceTracker
from netclean.inference.symbolic_dims import Dim, make_named_dim, make_unnamed_dim
from netclean.ir.graph import Attribute, Graph, Op, OpDescriptor, Port, collect_descriptors
from netclean.ir.model import Model
from netclean.ir.tensor import ConstantValues, TensorType

# Loops and calls interpret a graph repeatedly, until a budget is exhausted. Its unit is one visit to an op.
_BASE_BUDGET = 100_000
_BUDGETED_PASSES = 4  # over every graph of the model
_GRAPH_ENTRY_COST = 40
_NAMES_PER_VISIT = 8
_PLACEHOLDER_DIM_NAMES = ("?", "None", "-1", "*")  # exporters write these for an unnamed dimension


def _estimate_cost(dataflow: Dataflow) -> int:
    """Return the budget that one interpretation of a graph consumes."""
    graph = dataflow.graph
    name_count = (
        sum(map(len, dataflow.uses)) + len(dataflow.defined_names) + len(graph.outputs) + len(graph.declarations)
    )
    return _GRAPH_ENTRY_COST + len(graph.ops) + len(graph.weights) + name_count // _NAMES_PER_VISIT


class InferenceCache:
    """Memoizes inference for one model. Abstract values are interned, so keys contain their ids, which hash quickly.

    With `separate_dim_names`, dimensions of different inputs are independent even if they have the same name. Error
    recovery does not try another layout for the ops in `fixed_layout_ops`.
    """

    def __init__(
        self,
        model: Model,
        dataflows: Sequence[Dataflow],
        signatures: SchemaValidator,
        *,
        separate_dim_names: bool = False,
        fixed_layout_ops: Set[Op] = frozenset(),
    ) -> None:
        self.model = model
        self.signatures = signatures
        self.fixed_layout_ops = fixed_layout_ops
        self.dataflows = {dataflow.graph: dataflow for dataflow in dataflows}
        # Of the ops that only declare an input or a weight, which are not interpreted.
        self.source_descriptors = {
            descriptor for descriptor in collect_descriptors(self.dataflows) if descriptor.role in ("input", "weight")
        }
        self.op_inferences: dict[tuple[object, ...], OpInference] = {}
        self.output_dtypes: DtypeCache = {}
        self.provenance = ProvenanceTracker()
        self.active_functions: set[Graph] = set()  # the call stack
        self.costs = {dataflow.graph: _estimate_cost(dataflow) for dataflow in dataflows}
        self.remaining_budget = _BASE_BUDGET + _BUDGETED_PASSES * sum(self.costs.values())
        self._separate_dim_names = separate_dim_names
        self._interned_values = {UNKNOWN: UNKNOWN, ABSENT: ABSENT}
        self._declared_values: dict[tuple[TensorType, ConstantValues | None], AbstractValue] = {}
        self._bound_descriptors: dict[tuple[OpDescriptor, OpDescriptor], OpDescriptor] = {}

    def intern_value(self, value: AbstractValue) -> AbstractValue:
        """Return the canonical instance that equals `value`."""
        return self._interned_values.setdefault(value, value)

    def intern_outputs(self, op_inference: OpInference) -> OpInference:
        """Intern the outputs of `op_inference` in place, and return it."""
        op_inference.outputs = list(map(self.intern_value, op_inference.outputs))
        return op_inference

    def store_op_inference(self, key: tuple[object, ...], op_inference: OpInference) -> OpInference:
        """Cache `op_inference` under `key` with its outputs interned, and return it."""
        self.op_inferences[key] = self.intern_outputs(op_inference)
        return op_inference

    def intern_op_inference(self, op_inference: OpInference) -> OpInference:
        """Return the canonical instance of a result that has no cache key, so that derived results are shared."""
        self.intern_outputs(op_inference)
        if op_inference.has_findings:
            return op_inference
        key = op_inference.descriptor, tuple(map(id, op_inference.inputs)), tuple(map(id, op_inference.outputs))
        return self.op_inferences.setdefault(key, op_inference)

    def get_declared_value(self, tensor_type: TensorType, elements: ConstantValues | None = None) -> AbstractValue:
        """Return the interned abstract value of a declared type or a constant."""
        value = self._declared_values.get((tensor_type, elements))
        if value is None:
            value = self.intern_value(from_tensor_type(tensor_type, elements))
            self._declared_values[tensor_type, elements] = value
        return value

    def make_input_value(self, port: Port) -> AbstractValue:
        """Return the interned abstract value of a model input, with a symbol for each dynamic dimension."""
        value = self.get_declared_value(port.tensor)
        if not (value.dims and port.tensor.shape):
            return value
        dims = tuple(self._make_input_dim(port, axis, dim) for axis, dim in enumerate(port.tensor.shape))
        return self.intern_value(AbstractValue(value.dtype, dims))

    def _make_input_dim(self, port: Port, axis: int, declared_dim: int | str | None) -> Dim:
        """Return the static `declared_dim`, the size that the options assign to its name, or else a symbol."""
        if isinstance(declared_dim, int) and declared_dim >= 0:
            return declared_dim
        if not isinstance(declared_dim, str) or declared_dim in _PLACEHOLDER_DIM_NAMES:
            return make_unnamed_dim(port.name, axis)
        name = f"{declared_dim} of {port.name}" if self._separate_dim_names else declared_dim
        return self.model.source.options.dims.get(declared_dim, make_named_dim(name))

    def bind_attributes(
        self, descriptor: OpDescriptor, caller: OpDescriptor, defaults: dict[str, Attribute]
    ) -> OpDescriptor:
        """Return `descriptor` with its attribute references resolved from `caller`, or else from `defaults`."""
        key = descriptor, caller
        if key not in self._bound_descriptors:
            self._bound_descriptors[key] = descriptor.bind_references(ChainMap(caller.attributes, defaults))
        return self._bound_descriptors[key]
