"""The values that `--outputs` protects from pruning."""

from netclean.errors import NetcleanError
from netclean.ir.model import Model
lazy from netclean.util.similarity import suggest_closest_match

_MAX_SUGGESTION_CANDIDATES = 5000


def resolve_output_roots(model: Model) -> set[str]:
    """Return the main graph's values that `--outputs` names.

    Raise NetcleanError for an unknown name, because ignoring it would let `--prune` delete the intended value.
    """
    graph = model.graphs[0]
    values = {*op.outputs for op in graph.ops}
    values.update((weight.value for weight in graph.weights), (port.value for port in graph.inputs))
    roots = set()
    for name in model.source.options.outputs:
        value = model.aliases.get(name, name)
        if value not in values:
            hint = suggest_closest_match(name, sorted(values)[:_MAX_SUGGESTION_CANDIDATES])
            raise NetcleanError(f'--outputs: the graph has no value "{name}"{hint}')
        roots.add(value)
    return roots
