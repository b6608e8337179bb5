"""Checks the local functions of an ONNX model, and the calls to them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from netclean.analysis import topological_sort
from netclean.context import RuleContext
from netclean.diagnostics import Applicability, Finding, Fix, build_merge_fix
from netclean.formats.onnx.model import OnnxModel
from netclean.formats.onnx.schema import SCHEMA, get_function_op_type
from netclean.ir.edits import AddOutputAlias
from netclean.ir.graph import FieldRef, Graph, Op, OpDescriptor, find_ops
from netclean.util.text import format_count, format_list, format_names
from netclean.wire.schema import decode_text


class _FunctionId(NamedTuple):
    op_type: str
    overload: str

    @property
    def display_name(self) -> str:
        return f'"{self.op_type}:{self.overload}"' if self.overload else f'"{self.op_type}"'


class _RequiredParameters(NamedTuple):
    """The parameters that a call must supply, each mapped to an op in the function that requires it."""

    inputs: dict[str, Op]
    attributes: dict[str, Op]


class _CallGraph:
    """The call graph of a model. A function is identified by its index in `ModelProto.functions`."""

    def __init__(self, model: OnnxModel) -> None:
        self._model = model
        self.protos = model.proto.functions
        self.bodies = model.graphs[1:]
        self.ids = [_FunctionId(get_function_op_type(proto), decode_text(proto.overload)) for proto in self.protos]
        self.first_indices: dict[_FunctionId, int] = {}
        for index, function_id in enumerate(self.ids):
            self.first_indices.setdefault(function_id, index)

    def is_call(self, descriptor: OpDescriptor) -> bool:
        """Return whether the op type is a local function's, even if the overload is not defined."""
        return descriptor.schema is not None and descriptor.schema is self._model.function_schemas.get(descriptor.type)

    def find_callee(self, descriptor: OpDescriptor) -> int | None:
        """Return the index of the called function, or None if the op is not a call to a defined overload."""
        if not self.is_call(descriptor):
            return None
        return self.first_indices.get(_FunctionId(descriptor.type, descriptor.overload))

    def list_calls(self, graph: Graph) -> list[tuple[Op, int]]:
        """Return each call in `graph` and its subgraphs, with the index of the callee."""
        ops = find_ops(graph.list_graphs(), self.is_call)
        return [(op, callee) for op in ops if (callee := self.find_callee(op.descriptor)) is not None]

    def list_dependencies(self) -> topological_sort.Dependencies:
        """Return the indices of the callees of each function."""
        return [[callee for _, callee in self.list_calls(body)] for body in self.bodies]

    def list_reachable_graphs(self) -> list[Graph]:
        """Return the main graph and the bodies of the functions that it calls, directly or indirectly."""
        graphs = [self._model.graphs[0]]
        visited = set()
        for graph in graphs:
            for _, callee in self.list_calls(graph):
                if callee not in visited:
                    visited.add(callee)
                    graphs.append(self.bodies[callee])
        return graphs


def check_duplicate_functions(context: RuleContext[OnnxModel]) -> Iterator[Finding]:
    """Report each redefinition of a function. The fix removes a redefinition that is identical to the first."""
    call_graph = _CallGraph(context.model)
    for index, function_id in enumerate(call_graph.ids):
        first_index = call_graph.first_indices[function_id]
        if first_index == index:
            continue
        location = FieldRef(context.model.graphs[0], call_graph.bodies[index].field_path)
        finding = Finding(f"duplicate definition of function {function_id.display_name}", location, function_id.op_type)
        if call_graph.protos[index] == call_graph.protos[first_index]:
            yield finding._replace(fix=build_merge_fix(location))
        else:
            yield finding._replace(advice="delete one definition, or rename one definition and its calls")


def check_recursion(context: RuleContext[OnnxModel]) -> Iterator[Finding]:
    """Report each cycle in the call graph."""
    call_graph = _CallGraph(context.model)
    for cycle in topological_sort.find_cycles(call_graph.list_dependencies(), range(len(call_graph.bodies))):
        members = set(cycle)
        recursive_calls = [op for op, callee in call_graph.list_calls(call_graph.bodies[cycle[0]]) if callee in members]
        call = recursive_calls[0]
        names = format_list(call_graph.ids[index].display_name for index in cycle)
        message = f"functions {names} are mutually recursive" if len(cycle) > 1 else f"function {names} calls itself"
        advice = "replace the recursion with a Loop op, because the runtime inlines functions"
        yield Finding(message, call, call.descriptor.type, advice=advice)


def check_returned_inputs(context: RuleContext[OnnxModel]) -> Iterator[Finding]:
    """Report each function input that is returned directly. The fix inserts an Identity op."""
    bodies = set(context.model.graphs[1:])
    for dataflow in context.dataflows:
        graph = dataflow.graph
        if graph not in bodies:
            continue
        unreported_inputs = {port.value for port in graph.inputs} - {""}
        for port in graph.outputs:
            if port.value not in unreported_inputs:
                continue
            unreported_inputs.remove(port.value)
            fix = None
            if port.is_copyable:
                applicability: Applicability = "unsafe" if dataflow.unused_results else "safe"
                copy_name = context.generate_name(port.name, 1)
                action = f"insert op Identity({port.name}) -> {copy_name} as output[{port.field_path[-1][1]}]"
                reason = "an unused value in the function may be the intended output" if dataflow.unused_results else ""
                fix = Fix(applicability, action, [AddOutputAlias(port, copy_name)], reason=reason)
            message = f'output "{port.name}" of {graph.name} is a function input; expected the output of an op'
            yield Finding(message, port, port.name, fix)


def check_overloads(context: RuleContext[OnnxModel]) -> Iterator[Finding]:
    """Report each call to an undefined overload of a defined function."""
    call_graph = _CallGraph(context.model)
    overloads: dict[str, list[str]] = {}
    for function_id in call_graph.first_indices:
        overloads.setdefault(function_id.op_type, []).append(function_id.overload)
    for op in find_ops(context.model.list_all_graphs(), call_graph.is_call):
        descriptor = op.descriptor
        if call_graph.find_callee(descriptor) is None:
            message = (
                f'{op} has overload="{descriptor.overload}", but no function "{descriptor.type}" has that overload'
            )
            defined_names = format_names(overloads[descriptor.type], conjunction="or")
            advice = f"set the op's overload field to {defined_names}, or add the missing function to the model"
            yield Finding(message, op, descriptor.type, advice=advice, severity="error")


def check_call_signatures(context: RuleContext[OnnxModel]) -> Iterator[Finding]:
    """Report each reachable call that has too many operands, or omits a required input or attribute."""
    call_graph = _CallGraph(context.model)
    requirements = _compute_requirements(call_graph)
    for graph in call_graph.list_reachable_graphs():
        for op, callee in call_graph.list_calls(graph):
            body = call_graph.bodies[callee]
            problems = list(_describe_extra_operands(op, body))
            if callee in requirements:
                problems += _describe_missing_arguments(op, body, requirements[callee])
            if problems:
                input_names = format_names(port.name for port in body.inputs) or "no input"
                advice = f"edit the call to match the function, which takes {input_names}"
                yield Finding(f"{op} {format_list(problems)}", op, op.first_output, advice=advice)


def _describe_extra_operands(call: Op, body: Graph) -> Iterator[str]:
    """Yield a message fragment if `call` has more inputs, and one if it has more outputs, than the function `body`."""
    for direction, names, ports in (("input", call.inputs, body.inputs), ("output", call.outputs, body.outputs)):
        if len(names) > len(ports):
            yield f"has {format_count(len(names), direction)} (expected at most {len(ports)})"


def _describe_missing_arguments(call: Op, body: Graph, required: _RequiredParameters) -> Iterator[str]:
    """Yield a message fragment for each input or attribute in `required` that `call` omits."""
    supplied_inputs = {port.value for port, name in zip(body.inputs, call.inputs, strict=False) if name}
    for name, consumer in required.inputs.items():
        if name not in supplied_inputs:
            yield f'omits input "{name}", which {consumer} in the function requires'
    for name, consumer in required.attributes.items():
        if name not in call.descriptor.attributes:
            yield f'omits attribute "{name}", which {consumer} in the function requires'


def _compute_requirements(call_graph: _CallGraph) -> dict[int, _RequiredParameters]:
    """Return the required parameters of each function by index. The result is empty if any function is recursive."""
    requirements: dict[int, _RequiredParameters] = {}
    callees_first = topological_sort.sort_topologically(call_graph.list_dependencies()) or ()
    for index in callees_first:
        required = _find_required_parameters(call_graph.bodies[index], call_graph, requirements)
        for encoded_default in call_graph.protos[index].attribute_proto:
            required.attributes.pop(decode_text(SCHEMA.parse_message("AttributeProto", encoded_default).name), None)
        requirements[index] = required
    return requirements


def _find_required_parameters(
    body: Graph, call_graph: _CallGraph, callee_requirements: Mapping[int, _RequiredParameters]
) -> _RequiredParameters:
    """Return the parameters of a function that the ops in `body` require, ignoring attribute defaults."""
    required = _RequiredParameters({}, {})
    pending = [(body, {port.value for port in body.inputs} - {""})]
    for graph, visible_inputs in pending:
        for op in graph.ops:
            input_names, attribute_names = _list_required_arguments(op, call_graph, callee_requirements)
            for name in input_names:
                if name in visible_inputs:
                    required.inputs.setdefault(name, op)
            for name, (attribute_type, reference) in op.descriptor.attributes.items():
                if attribute_type == "any" and isinstance(reference, str) and name in attribute_names:
                    required.attributes.setdefault(reference, op)
        for subgraph in graph.subgraphs:
            local_names = {port.value for port in subgraph.inputs} | {weight.value for weight in subgraph.weights}
            pending.append((subgraph, visible_inputs - local_names))
    return required


def _list_required_arguments(
    op: Op, call_graph: _CallGraph, callee_requirements: Mapping[int, _RequiredParameters]
) -> tuple[Sequence[str], Sequence[str]]:
    """Return the value names that `op` passes to required inputs, and the names of its required attributes."""
    callee = call_graph.find_callee(op.descriptor)
    if callee is not None:
        required = callee_requirements[callee]
        arguments = zip(op.inputs, call_graph.bodies[callee].inputs, strict=False)
        return [name for name, port in arguments if port.value in required.inputs], list(required.attributes)
    schema = op.descriptor.schema
    if schema is None:
        return [], []
    required_slots = {parameter.name for parameter in schema.inputs or () if parameter.min_count}
    input_names = [name for name, slot in zip(op.inputs, op.descriptor.inputs, strict=True) if slot in required_slots]
    return input_names, [name for name, attribute in schema.attributes.items() if attribute.is_required]
