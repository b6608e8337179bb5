"""An output is declared twice.

A caller that fetches by index gets one result twice, and a caller that fetches by name gets fewer results than the
model declares. Some runtimes return invalid data for the first entry. If an op's result is unused, the finding names
that result, because the duplicate may have been intended to refer to it.

`fix` removes the duplicate, unless another output follows it in a model that runs. Then `fix` inserts a copy op, which
preserves every index: `y y z` becomes `y y_1 z`. `--unsafe-fixes` and `--as-caffe2` remove that duplicate too. ONNX
always gets the copy. If a copy is required and no op can copy the value, a plain `fix` leaves the error. If two
different values share a name, the unsafe fix renames the second. One value under two names is valid.
"""

from collections.abc import Iterator
from itertools import islice

from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.ir.edits import AddOutputAlias
from netclean.ir.graph import find_duplicates
from netclean.ir.model import Model
from netclean.rules._ports import build_port_removal_fix, describe_unused_values, iter_duplicates, should_keep_index

SEVERITY: Severity = "error"
_UNCOPYABLE_ADVICE = "no op can copy a value of this type; remove the duplicate manually"
_MAX_LISTED_RESULTS = 3


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for dataflow in context.dataflows:
        graph = dataflow.graph
        field = graph.traits.output_field
        duplicates = list(iter_duplicates(graph, field, graph.outputs))
        if not duplicates:
            continue
        used_count = _count_used_outputs(dataflow)
        can_remove = not (graph.is_positional or graph.traits.keeps_output_slots)
        unused_names = list(islice(dataflow.unused_results, _MAX_LISTED_RESULTS))
        details = [describe_unused_values(dataflow, unused_names, "output")] if unused_names else []
        for index, finding, is_same_value in duplicates:
            port = graph.outputs[index]
            removal_action = f'remove the duplicate "{port.name}" at {field}[{index}]'
            fix = None
            if not is_same_value:
                name = context.generate_name(port.name, index)
                action = f'rename {field}[{index}] from "{port.name}" to "{name}"'
                reason = f'the two entries are different values, and callers may expect either one as "{port.name}"'
                fix = Fix("unsafe", action, [AddOutputAlias(port, name)], reason=reason)
            elif can_remove and index >= used_count:
                fix = build_port_removal_fix(port, removal_action)
            elif can_remove and not should_keep_index(port, context.options):
                fix = build_port_removal_fix(port, removal_action, "removal changes the index of each later output")
            elif port.is_copyable and port.value in dataflow.defined_names:
                name = context.generate_name(port.name, index)
                action = f'replace {field}[{index}] with "{name}", a copy of "{port.name}" from a new op'
                fix = Fix("safe", action, [AddOutputAlias(port, name)])
            advice = None if port.is_copyable else _UNCOPYABLE_ADVICE
            yield finding._replace(fix=fix, advice=advice, details=details if is_same_value else ())


def _count_used_outputs(dataflow: Dataflow) -> int:
    """Return the number of outputs up to the last that is not a duplicate, which callers may fetch by index.

    Return 0 for a subgraph and for a graph that cannot run.
    """
    graph = dataflow.graph
    if graph.parent or not dataflow.can_run:
        return 0
    duplicate_indices = find_duplicates(port.name for port in graph.outputs)
    return 1 + max(index for index in range(len(graph.outputs)) if index not in duplicate_indices)
