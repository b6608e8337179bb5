"""An output is neither produced by an op nor declared as an input.

The model fails to load, or returns an empty result at the index of that output.

`fix` removes the output and shows the indices that changed. The fix is unsafe, and the report names the candidates, if
the name may refer to another value in the graph: an unused op result, a result with a similar name or with the output's
declared shape, or an unused weight whose name starts with the output's name. `--unsafe-fixes` substitutes a candidate
only on evidence: a similar name, or a declared dtype and shape that match no other candidate. With no such candidate it
removes the output, and with several the error remains. An output is not removed if it is written inside a subnet, or if
no output would remain.

A subgraph's outputs are bound by position, so they are never removed. If a subgraph returns a value of an enclosing
graph, or a function returns its own input, `fix` inserts the required copy op.
"""

from collections.abc import Iterator

from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.ir.edits import AddOutputAlias, ReplaceUse
from netclean.ir.graph import Port
from netclean.ir.model import Model
from netclean.rules._ports import (
    add_advice,
    add_fallback_fix,
    add_subgraph_advice,
    build_port_removal_fix,
    build_weight_declaration_fix,
    describe_match,
    find_matches,
)

SEVERITY: Severity = "error"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for dataflow in context.dataflows:
        yield from _check_captured_outputs(context, dataflow)
        if dataflow.dangling_outputs:
            yield from _check_dangling_outputs(context, dataflow)


def _check_captured_outputs(context: RuleContext[Model], dataflow: Dataflow) -> Iterator[Finding]:
    """Yield a finding for each output of a sub-graph that is defined in an enclosing graph."""
    for port in dataflow.captured_outputs:
        fix = None
        if dataflow.graph.traits.keeps_output_slots and port.is_copyable:
            name = context.generate_name(port.name, 1)
            action = f'replace the output "{port.name}" with "{name}", a copy from a new op'
            fix = Fix("safe", action, [AddOutputAlias(port, name)])
        message = f'output "{port.name}" is defined in an enclosing graph, not in this subgraph'
        yield Finding(message, port, port.name, fix)


def _check_dangling_outputs(context: RuleContext[Model], dataflow: Dataflow) -> Iterator[Finding]:
    """Yield a finding for each output name that has no definition, with a fix if one applies."""
    graph = dataflow.graph
    field = graph.traits.output_field
    undefined_names = {use.name for use in dataflow.undefined_uses}  # `undefined-input` reports these
    ports_by_name: dict[str, Port] = {}
    for port in dataflow.dangling_outputs:
        if port.value not in undefined_names:
            ports_by_name.setdefault(port.name, port)
    candidates_by_name = context.find_output_candidates(dataflow)
    signatures_with_valid_output = {
        port.signature_name for port in graph.outputs if port.value in dataflow.defined_names
    }
    for port in ports_by_name.values():
        value_suffix = f' (value "{port.value}")' if port.value != port.name else ""
        finding = Finding(f'output "{port.name}"{value_suffix} is not produced by any op', port, port.name)
        if parent_op := dataflow.subgraph_writes.get(port.value):
            yield add_subgraph_advice(finding, parent_op)
            continue
        if port.value in dataflow.weight_names:
            fix = build_weight_declaration_fix(graph, port.value) if graph.inputs else None
            yield finding._replace(
                fix=fix, details=[f'"{port.value}" is a weight that is missing from {graph.traits.input_field}']
            )
            continue
        candidates = candidates_by_name[port.value]
        matches = find_matches(context, graph, candidates, port.tensor)
        if len(matches) == 1:
            action = f'replace "{port.value}" with "{matches[0]}" in {field}'
            edits = [ReplaceUse(port, port.value, matches[0])]
            fix = Fix("unsafe", action, edits, reason=describe_match(matches[0], candidates))
            yield finding._replace(suggestion=matches[0], fix=fix)
        elif matches:
            yield add_advice(finding, dataflow, candidates, "use the intended name, or restore the missing op")
        elif graph.is_positional:
            advice = "use the intended name; the output is bound by index, so it cannot be removed"
            yield add_advice(finding, dataflow, candidates, advice)
        elif port.signature_name not in signatures_with_valid_output:
            yield add_advice(finding, dataflow, candidates, "use the intended name; removal would leave no output")
        else:
            fix = build_port_removal_fix(port, f'remove "{port.name}" from {field}')
            yield add_fallback_fix(finding, dataflow, candidates, fix)
