"""The ONNX-specific checks of the format-neutral rules, indexed by rule name in `CHECKS`."""

from collections.abc import Iterator

from netclean.context import Check, RuleContext
from netclean.diagnostics import Finding, report_stale_declarations
from netclean.formats.onnx import external_data, function_checks
from netclean.formats.onnx.model import OnnxModel
from netclean.ir.graph import Op, OpDescriptor, find_ops
from netclean.ops.opsets import get_domain
from netclean.util.text import format_count, format_list


def _check_op_signatures(context: RuleContext[OnnxModel]) -> Iterator[Finding]:
    """Report mismatched subgraph signatures, empty names for required operands, and invalid function calls."""
    yield from _check_subgraph_signatures(context)
    yield from _check_omitted_operands(context)
    yield from function_checks.check_call_signatures(context)


def _check_omitted_operands(context: RuleContext[OnnxModel]) -> Iterator[Finding]:
    """Report each op that has an empty name for a required input or output."""
    for graph in context.graphs:
        for op in graph.ops:
            if all(op.inputs) and all(op.outputs):
                continue
            if problems := list(_describe_omitted_operands(op)):
                advice = "set a value name at that index; only an optional input or output can have an empty name"
                yield Finding(f"{op} {format_list(problems)}", op, op.first_output, advice=advice)


def _describe_omitted_operands(op: Op) -> Iterator[str]:
    """Yield a message fragment for each required input or output of `op` whose name is empty.

    Every element of a standard op's variadic parameter, such as the inputs of Concat, is required.
    """
    descriptor = op.descriptor
    if descriptor.schema is None:
        return
    requires_all_variadics = descriptor.is_standard and not op.graphs and not get_domain(descriptor.type)
    directions = (
        ("input", descriptor.schema.inputs, descriptor.inputs, op.inputs),
        ("output", descriptor.schema.outputs, descriptor.outputs, op.outputs),
    )
    for direction, parameters, slots, value_names in directions:
        required_slots = {
            parameter.name
            for parameter in parameters or ()
            if parameter.min_count and (parameter.max_count == 1 or requires_all_variadics)
        }
        for index, (slot, value_name) in enumerate(zip(slots, value_names, strict=True)):
            if not value_name and slot in required_slots:
                yield f'has an empty name for required {direction} "{slot}" (index {index})'


def _check_subgraph_signatures(context: RuleContext[OnnxModel]) -> Iterator[Finding]:
    """Report each If or Loop whose subgraph has the wrong number of inputs or outputs."""
    for op in find_ops(context.model.list_all_graphs(), _is_if_or_loop):
        if problem := _describe_subgraph_mismatch(op):
            advice = "add or remove inputs and outputs, in the subgraph or in the op, so that the counts match"
            yield Finding(f"{op} {problem}", op, op.first_output, advice=advice)


def _is_if_or_loop(descriptor: OpDescriptor) -> bool:
    return descriptor.is_standard and descriptor.type in ("If", "Loop")


def _describe_subgraph_mismatch(op: Op) -> str | None:
    """Return a message fragment for the first subgraph whose port counts do not match `op`, or None."""
    if op.descriptor.type == "If":
        input_count = 0
        output_count = len(op.outputs)
    else:  # a loop body also receives the iteration number and the condition, and returns the condition
        input_count = max(len(op.inputs), 2)
        output_count = len(op.outputs) + 1
    for graph in op.graphs:
        weight_names = {weight.name for weight in graph.weights}
        min_input_count = sum(port.name not in weight_names for port in graph.inputs)
        if not min_input_count <= input_count <= len(graph.inputs) or len(graph.outputs) != output_count:
            expected = f"{format_count(input_count, 'input')} and {format_count(output_count, 'output')}"
            actual = f"{format_count(len(graph.inputs), 'input')} and {format_count(len(graph.outputs), 'output')}"
            return f"requires {expected} in {graph.name}, but that subgraph has {actual}"
    return None


def _check_unused_imports(context: RuleContext[OnnxModel]) -> Iterator[Finding]:
    """Report each opset import whose domain no op uses, if the options opt in."""
    if not context.is_opted_in("stale-declaration"):
        return iter(())
    return report_stale_declarations(
        context.options, context.model.unused_imports.items(), 'opset_import "{}" is unused', "import"
    )


CHECKS: dict[str, Check[OnnxModel]] = {
    "cycle": function_checks.check_recursion,
    "dangling-output": function_checks.check_returned_inputs,
    "duplicate-definition": function_checks.check_duplicate_functions,
    "op-signature": _check_op_signatures,
    "stale-declaration": _check_unused_imports,
    "unknown-op": function_checks.check_overloads,
    "weight-mismatch": external_data.check_data_length,
}
