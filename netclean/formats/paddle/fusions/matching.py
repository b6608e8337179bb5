"""The match record and the use-def queries that the fusion matchers share."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, override

from netclean.context import RuleContext
from netclean.formats.paddle.model import PaddleModel, get_passthrough_outputs
from netclean.ir.graph import Op, OpDescriptor, Weight, walk_ops
lazy from netclean.formats.paddle.fusions.rewriting import Rewriter
lazy from netclean.inference.abstract_value import UNKNOWN, AbstractValue, Dims

CANONICAL_TYPES_BY_PIR_TYPE = {
    "add": "elementwise_add",
    "batch_norm_": "batch_norm",
    "matmul": "matmul_v2",
    "reshape": "reshape2",
    "transpose": "transpose2",
}
_PIR_ATTRIBUTE_NAMES = {
    "axis": "perm",
    "data_layout": "data_format",
    "trans_x": "transpose_x",
    "trans_y": "transpose_y",
}

# Applies a fusion and returns None, or returns a skip reason that depends on the weights' values.
type _RewriteFunction = Callable[[Rewriter], str | None]


class PatternMatch(NamedTuple):
    """One occurrence of the op pattern that a fusion pass replaces."""

    pass_name: str
    ops: Sequence[Op]
    rewrite: _RewriteFunction
    skip_reason: str | None = None  # why the ops cannot be fused
    runtime_pass_defect: str | None = None  # the error that Paddle's own pass makes on these ops


class UseDefIndex:
    """The producers and consumers of each value in a ProgramDesc's main block.

    An op does not count as a producer of its passthrough outputs. All methods use ProgramDesc's op, slot and attribute
    names, which `PirUseDefIndex` translates.
    """

    has_add_axis_attribute = True  # an add op has an attribute for the broadcast axis of its second operand

    def __init__(self, context: RuleContext[PaddleModel]) -> None:
        self._context = context
        dataflow = context.dataflows[0]
        self.graph = dataflow.graph
        self.consumers: dict[str, list[Op]] = defaultdict(list, dataflow.consumers)
        stateful_ops = self.graph.find_ops(lambda descriptor: descriptor.schema and descriptor.schema.auxiliary)
        self._passthrough_outputs = {(op, name) for op in stateful_ops for name in get_passthrough_outputs(op)}
        self.producers: dict[str, list[Op]] = defaultdict(list)
        for name, ops in dataflow.producers.items():
            self.producers[name] = [op for op in ops if (op, name) not in self._passthrough_outputs]
        self._weights_by_value = {weight.value: weight for weight in self.graph.weights}

    def get_op_type(self, descriptor: OpDescriptor) -> str:
        """Return the op's type under its ProgramDesc name."""
        return descriptor.type

    def get_operand(self, op: Op, slot: str) -> str | None:
        """Return the name of the value that `op` receives for the input parameter `slot`, such as "X", or None."""
        return op.get_input(slot)

    def get_result(self, op: Op) -> str:
        """Return the name of the op's primary output, or "" if it has none."""
        return op.get_output("Out") or op.get_output("Output") or op.get_output("Y") or ""

    def get_attribute(self, op: Op, name: str, default: Any = None) -> Any:
        """Return the attribute of `op` whose ProgramDesc name is `name`, or `default` if it has none."""
        return op.descriptor.get_attribute(name, default)

    def get_reshape_target(self, reshape: Op) -> Any:
        """Return the target shape of `reshape`, or None if it is computed at run time."""
        return reshape.descriptor.get_attribute("shape") if len(reshape.inputs) == 1 else None

    def find_ops_by_type(self, *op_types: str) -> list[Op]:
        return self.graph.find_ops(lambda descriptor: self.get_op_type(descriptor) in op_types)

    def get_constant_weight(self, name: str | None) -> Weight | None:
        """Return the weight of the value `name` if it is a non-empty float tensor that no op modifies, or None."""
        weight = self._weights_by_value.get(name or "")
        if weight is None or weight.tensor.dtype not in ("float32", "float64") or not weight.tensor.element_count:
            return None
        return weight if all(op is weight.op for op in self.producers[weight.value]) else None

    def get_abstract_value(self, name: str | None) -> AbstractValue:
        """Return what inference knows of the value `name`, or an unknown value if it has no result for `name`."""
        return self._context.get_abstract_values(self.graph).get(name or "", UNKNOWN)

    def get_shape(self, name: str | None) -> Dims:
        """Return the inferred dims of the value `name`, or () if its rank is unknown."""
        return self.get_abstract_value(name).dims or ()

    def get_sole_producer(self, name: str | None, *op_types: str) -> Op | None:
        """Return the producer of the value `name` if there is exactly one and it has one of `op_types`, or None."""
        producers = self.producers.get(name or "", [])
        if len(producers) == 1 and self.get_op_type(producers[0].descriptor) in op_types:
            return producers[0]
        return None

    def find_dataflow_conflict(self, ops: Sequence[Op], result_name: str | None) -> str | None:
        """Return why `ops` cannot be replaced with one op that produces only `result_name`, or None."""
        replaced_ops = set(ops)
        for op in ops:
            for name in op.outputs:
                if not name or name == result_name or (op, name) in self._passthrough_outputs:
                    continue
                if name in self.graph.roots or not replaced_ops.issuperset(self.consumers[name]):
                    return f'"{name}" is also used outside the pattern'
            for name in op.inputs:
                if len(self.producers[name]) > 1:
                    return f'"{name}" is written more than once'
        return None


class PirUseDefIndex(UseDefIndex):
    """The use-def index of a PIR program, in which an in-place op is also a producer of its first operand."""

    has_add_axis_attribute = False

    def __init__(self, context: RuleContext[PaddleModel]) -> None:
        super().__init__(context)
        for op in walk_ops(self.graph.ops):
            is_in_place = self.get_op_type(op.descriptor).endswith("_")
            if is_in_place and op.inputs:
                self.producers[op.inputs[0]].append(op)

    @override
    def get_op_type(self, descriptor: OpDescriptor) -> str:
        return CANONICAL_TYPES_BY_PIR_TYPE.get(descriptor.type, descriptor.type)

    @override
    def get_operand(self, op: Op, slot: str) -> str | None:
        return op.get_input(slot.lower())

    @override
    def get_result(self, op: Op) -> str:
        return op.get_output("out") or ""

    @override
    def get_attribute(self, op: Op, name: str, default: Any = None) -> Any:
        """Return the attribute `name` of `op`, or else its PIR equivalent, or else `default`."""
        renamed_value = op.descriptor.get_attribute(_PIR_ATTRIBUTE_NAMES.get(name, name), default)
        return op.descriptor.get_attribute(name, renamed_value)

    @override
    def get_reshape_target(self, reshape: Op) -> Any:
        """Return the target shape of `reshape` if a full_int_array op produces it, or None."""
        constant_op = self.get_sole_producer(reshape.get_input("shape"), "full_int_array")
        return constant_op.descriptor.get_attribute("value") if constant_op else None
