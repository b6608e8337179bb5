"""A weight is never used.

The weight increases the file size and the load time. A layer may have been lost in the export.

`fix --prune` deletes the weight, also from the init net or params file. The fix is unsafe if it changes the index of a
data input. It is withheld if the weights file is reached through a link, or if another model in the directory uses the
weight, is missing a weight that the file contains, or cannot be read. One weight is kept in a Paddle program, which
cannot load an empty params file. A name that occurs in an attribute or in an unknown field counts as used.

Paddle exports an unused, flattened copy of each RNN layer's weights, such as `lstm_0.w_0`. That copy is reported only
with `--select unused-weight` or `--prune`.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.ir.edits import Remove
from netclean.ir.graph import Port, Weight
from netclean.ir.model import Model
from netclean.util.text import format_bytes

SEVERITY: Severity = "warning"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    reports_all = context.is_opted_in("unused-weight")
    for dataflow, liveness in context.liveness.items():
        if dataflow.graph.has_known_outputs and not dataflow.weight_names <= liveness.used_names:
            for finding in _check_graph(context.model, dataflow, liveness.used_names):
                if reports_all or not re.fullmatch(dataflow.graph.traits.routine_weight_pattern, finding.value or ""):
                    yield finding


def _check_graph(model: Model, dataflow: Dataflow, used_names: Collection[str]) -> Iterator[Finding]:
    """Yield a finding for each weight that is not in `used_names`.

    Its fix also removes the inputs that list it. A weight that is an input's default value is skipped, and one that
    cannot be deleted has no fix.
    """
    graph = dataflow.graph
    unused_weights: dict[str, list[Weight]] = defaultdict(list)
    for weight in graph.weights:
        if weight.value not in used_names and weight.value not in weight.graph.roots:
            unused_weights[weight.value].append(weight)
    input_ports: dict[str, list[Port]] = defaultdict(list)
    input_indices: dict[str, int] = {}
    for index, port in enumerate(graph.inputs):
        input_ports[port.value].append(port)
        input_indices.setdefault(port.value, index)
    data_indices = [index for name, index in input_indices.items() if name not in dataflow.weight_names]
    last_data_index = max(data_indices, default=-1)
    retained_name = _choose_retained_weight(model, dataflow, unused_weights)

    for name, weights in unused_weights.items():
        is_input = name in input_indices
        if is_input and (graph.is_positional or not graph.traits.weights_are_inputs):
            continue  # the default value of an input, which `unused-input` reports
        weight = weights[0]
        size = f" ({format_bytes(byte_count)})" if (byte_count := weight.tensor.byte_count) else ""
        message = f'weight "{weight.name}"{size} is never used'
        skip_reason = model.weights_lock_reason
        if name == retained_name:
            skip_reason = "the weight is kept, because the runtime cannot load an empty weights file"
        shifts_data_input = is_input and input_indices[name] < last_data_index
        edits = [*map(Remove, weights), *map(Remove, input_ports[name])]
        fix = Fix("prune", f'delete the weight "{weight.name}"', edits, moves_slots=is_input)
        if shifts_data_input:
            fix = fix._replace(applicability="unsafe", reason="deletion changes the index of a later data input")
        yield Finding(message, weight, weight.name, None if skip_reason else fix, advice=skip_reason)


def _choose_retained_weight(model: Model, dataflow: Dataflow, unused_weights: dict[str, list[Weight]]) -> str | None:
    """Return the name of the smallest weight if all are unused and the weights file must not be empty, or None."""
    requires_weight = model.weights_file and not model.weights_file.may_be_empty
    if not requires_weight or len(unused_weights) != len(dataflow.weight_names):
        return None
    return min(unused_weights, key=lambda name: unused_weights[name][0].tensor.byte_count or 0)
