"""An input is declared twice.

Caffe2 runs such a net, but a call that binds inputs by position must feed the input twice, and only the last value is
used. An ONNX graph with a duplicate input is invalid.

`fix` removes the duplicate: `a a b` becomes `a b`. Later inputs shift down by one index, so a plain `fix` departs from
removal where a positional call could then still succeed, with different results:

- If the model shows that a required data input follows, as an init net does, the earlier entry is renamed:
  `a a mask b` becomes `a_unused a mask b`. A positional call then feeds the same values as before.
- With an init net, the fix is unsafe if the input that would take the duplicate's index is unused, or is a weight that
  an elementwise op reads, as in `data data scale`. It is also unsafe if the init net has a placeholder for a later
  data input.
- With no init net, the fix is unsafe if two or more inputs of unknown role follow directly, as in `a a b c` for `Sum`.
  Specify the init net with `--weights`.

`--unsafe-fixes` and `--as-caffe2` remove the duplicate in all of these cases. There is no fix where the two entries are
different values, as in a subgraph whose inputs are bound by position.
"""

from collections.abc import Iterator

from netclean.analysis.dataflow import RESERVED_INPUT_SUFFIX, Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.ir.edits import RenameInput
from netclean.ir.graph import Graph
from netclean.ir.model import Model
from netclean.rules._ports import build_port_removal_fix, iter_duplicates, should_keep_index
from netclean.rules.missing_weight import find_missing_weights
from netclean.util.text import format_names
lazy from netclean.analysis.positional_calls import Hazard, PositionalCalls, RemovalHazard

SEVERITY: Severity = "error"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for dataflow in context.dataflows:
        graph = dataflow.graph
        duplicates = list(iter_duplicates(graph, graph.traits.input_field, graph.inputs))
        if not duplicates:
            continue
        hazards = _find_hazards(context, dataflow)
        previous_indices = {port.name: index for index, port in reversed(list(enumerate(graph.inputs)))}
        for index, finding, is_same_value in duplicates:
            name = graph.inputs[index].name
            if graph.is_positional or not is_same_value:
                yield finding._replace(advice="the two entries are different values; rename one of the entries")
            else:
                fix = _build_fix(context, graph, index, previous_indices[name], hazards.get(index))
                is_rename = isinstance(fix.edits[0], RenameInput)
                details = ["--unsafe-fixes removes the duplicate instead of renaming it"] if is_rename else []
                yield finding._replace(fix=fix, details=[*finding.details, *details])
            previous_indices[name] = index


def _find_hazards(context: RuleContext[Model], dataflow: Dataflow) -> dict[int, RemovalHazard]:
    """Map the index of each duplicate whose removal could change the result of a positional call to the reason."""
    missing_weights = find_missing_weights(context, dataflow)
    return PositionalCalls(dataflow, context.model.weights_file, missing_weights).find_hazards()


def _build_fix(
    context: RuleContext[Model], graph: Graph, index: int, previous_index: int, hazard: RemovalHazard | None
) -> Fix:
    """Return a fix that removes the duplicate input at `index`, or renames its predecessor at `previous_index`.

    The rename applies only if `hazard` is a required data input and the options keep indices. With any other hazard,
    the removal is unsafe.
    """
    port = graph.inputs[index]
    field = graph.traits.input_field
    if hazard and hazard.kind is Hazard.REQUIRED_DATA and should_keep_index(port, context.options):
        name = context.generate_name(port.name + RESERVED_INPUT_SUFFIX)
        action = f'rename {field}[{previous_index}] from "{port.name}" to "{name}" to preserve later input indices'
        return Fix("safe", action, [RenameInput(graph.inputs[previous_index], name)])
    action = f'remove the duplicate "{port.name}" at {field}[{index}]'
    return build_port_removal_fix(port, action, _describe_hazard(hazard) if hazard else "")


def _describe_hazard(hazard: RemovalHazard) -> str:
    names = format_names(hazard.inputs)
    match hazard.kind:
        case Hazard.REQUIRED_DATA:
            return f"removal changes the index of the data input {names}"
        case Hazard.OPTIONAL_DATA:
            return f"removal changes the index of the optional data input {names}"
        case Hazard.OVERWRITTEN_INPUT:
            return f"after removal, a positional call that feeds the duplicate would silently overwrite {names}"
        case Hazard.UNKNOWN_ROLES:
            return f"{names} may each be data or a weight; specify the init net with --weights"
