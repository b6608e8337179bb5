"""Two values, weights, nodes or functions have the same name.

A runtime either rejects the model or silently uses only one definition, and runtimes differ in which one they use.

`fix` removes a definition that is identical to an earlier one, and renames a node if only its node name is a duplicate.
There is no fix for definitions that differ. Caffe2 and Paddle allow ops to reassign a name, so there the rule reports
only weights, and only if their values differ.
"""

from collections import Counter
from collections.abc import Iterator
from operator import attrgetter

from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity, build_merge_fix
from netclean.ir.edits import RenameOp
from netclean.ir.graph import Graph, Op, Weight
from netclean.ir.model import Model
from netclean.ir.tensor import have_equal_values
lazy from netclean.util.name_generator import NameGenerator

SEVERITY: Severity = "error"
_ADVICE = "rename one definition, and update the ops that use that definition"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for dataflow in context.dataflows:
        graph = dataflow.graph
        yield from _check_weight_names(graph)
        reported_ops: set[Op] = set()
        if not graph.traits.allows_reassignment:
            for op, finding in _check_value_names(dataflow):
                reported_ops.add(op)
                yield finding
        if graph.traits.requires_unique_op_names:
            yield from _check_op_names(graph, reported_ops)


def _check_weight_names(graph: Graph) -> Iterator[Finding]:
    """Yield a finding for each weight that has the name of an earlier one."""
    first_weights: dict[str, Weight] = {}
    allows_reassignment = graph.traits.allows_reassignment
    for weight in graph.weights:
        first_weight = first_weights.setdefault(weight.name, weight)
        if first_weight is weight:
            continue
        if weight.op and not allows_reassignment:  # `_check_value_names` reports the op
            continue
        if not _are_identical_weights(weight, first_weight):
            yield Finding(f'two different weights are named "{weight.name}"', weight, weight.name, advice=_ADVICE)
        elif not allows_reassignment:
            yield Finding(f'weight "{weight.name}" is stored twice', weight, weight.name, build_merge_fix(weight))


def _are_identical_weights(left: Weight, right: Weight) -> bool:
    """Return whether both weights have the same type and values. It is false if the data cannot be read."""
    data = left.read_data()
    if data is None or left.tensor != right.tensor:
        return False
    return have_equal_values(left.tensor, data, right.read_data())


def _check_value_names(dataflow: Dataflow) -> Iterator[tuple[Op, Finding]]:
    """Yield each op that redefines a name of its own or an enclosing graph, with its finding."""
    graph = dataflow.graph
    for name in sorted(dataflow.shadowed_names):
        op = dataflow.producers[name][0]
        yield op, Finding(f'{op} redefines "{name}" of an enclosing graph', op, name, advice=_ADVICE)
    op_output_count = sum(map(len, map(attrgetter("outputs"), graph.ops)))
    if len(dataflow.defined_names) == len(dataflow.initial_names) + op_output_count:  # every name is unique
        return
    first_producers: dict[str, Op | None] = dict.fromkeys(dataflow.initial_names)
    for op in graph.ops:
        redefined_names = [name for name in op.outputs if name and name in first_producers]
        for name, count in Counter(filter(None, op.outputs)).items():
            first_producer = first_producers.setdefault(name, op)
            if first_producer is op and count > 1:
                redefined_names.append(name)
        if not redefined_names:
            continue
        if op.descriptor.role == "input" and not graph.allows_duplicate_ports:  # `duplicate-input` reports it
            continue
        yield op, _build_redefinition_finding(op, redefined_names[0], first_producers[redefined_names[0]])


def _build_redefinition_finding(op: Op, name: str, first_producer: Op | None) -> Finding:
    """Return the finding for `op`, which redefines `name`. `first_producer` is None for an input or a weight."""
    if first_producer is None:
        first_definition = "an input or weight"
    elif first_producer is op:
        first_definition = "another of its outputs"
    else:
        first_definition = str(first_producer)
    if first_definition == str(op):  # both ops have the same display name
        message = f'"{name}" is defined twice'
    else:
        message = f'"{name}" is defined by both {op} and {first_definition}'
    if first_producer and first_producer is not op and _are_identical_ops(op, first_producer):
        return Finding(message, op, name, build_merge_fix(op))
    return Finding(message, op, name, advice=_ADVICE)


def _are_identical_ops(left: Op, right: Op) -> bool:
    """Return whether both ops have the same operands, outputs and subgraphs, and equivalent descriptors."""
    if list(left.uses) != list(right.uses) or list(left.outputs) != list(right.outputs):
        return False
    for left_graph, right_graph in zip(left.graphs, right.graphs, strict=False):
        if not left_graph.serialized or left_graph.serialized != right_graph.serialized:
            return False
    return left.descriptor.is_equivalent_to(right.descriptor)


def _check_op_names(graph: Graph, reported_ops: set[Op]) -> Iterator[Finding]:
    """Yield a finding for each op that has the name of an earlier one, unless it is in `reported_ops`."""
    names = [op.name for op in graph.ops if op.name]
    unique_names = set(names)
    if len(unique_names) == len(names):
        return
    name_generator = NameGenerator(unique_names)
    seen_names = set()
    for op in graph.ops:
        if op.name and op.name in seen_names and op not in reported_ops:
            new_name = name_generator.generate_name(op.name, op.index)
            fix = Fix("safe", f'rename op {op.index} from "{op.name}" to "{new_name}"', [RenameOp(op, new_name)])
            yield Finding(f'duplicate node name "{op.name}"', op, op.name, fix)
        seen_names.add(op.name)
