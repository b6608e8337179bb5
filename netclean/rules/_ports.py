"""Findings and fixes that the rules about inputs and outputs share."""

from collections.abc import Iterable, Iterator, Sequence

from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Applicability, Finding, Fix
from netclean.ir.edits import AddInput, Remove
from netclean.ir.graph import Graph, Op, Port, find_duplicates
from netclean.ir.model import Model
from netclean.ir.tensor import TensorType
from netclean.options import Options
from netclean.util.text import format_list, format_names
lazy from netclean.analysis.name_candidates import NameCandidates
lazy from netclean.inference.abstract_value import UNKNOWN


def build_port_removal_fix(port: Port, action: str, unsafe_reason: str = "") -> Fix:
    """Return a fix that removes `port`, which is safe unless there is an `unsafe_reason`.

    It is marked as changing slots, unless callers bind the port by name.
    """
    applicability: Applicability = "unsafe" if unsafe_reason else "safe"
    return Fix(applicability, action, [Remove(port)], moves_slots=not port.signature_name, reason=unsafe_reason)


def should_keep_index(port: Port, options: Options) -> bool:
    """Return whether to rename or copy the duplicate `port`, so that later indices stay, instead of removing it."""
    return port.is_copyable and (options.keep_slots or not options.unsafe_fixes)


def build_weight_declaration_fix(graph: Graph, name: str) -> Fix:
    return Fix("safe", f'add the weight "{name}" to {graph.traits.input_field}', [AddInput(graph, name)])


def add_subgraph_advice(finding: Finding, parent_op: Op) -> Finding:
    """Return `finding` with the advice for a value that is produced only inside a subgraph of `parent_op`."""
    advice = f'"{finding.value}" is written only inside {parent_op}; add the name to the outputs of that op'
    return finding._replace(advice=advice)


def iter_duplicates(graph: Graph, field: str, ports: Sequence[Port]) -> Iterator[tuple[int, Finding, bool]]:
    """Yield each duplicate's index, its finding with no fix, and whether it has the same value as the first entry.

    `field` is the format's name for the list `ports`.
    """
    if graph.allows_duplicate_ports or len(ports) < 2:
        return
    for index, first_index in find_duplicates(port.name for port in ports).items():
        port = ports[index]
        message = f'duplicate {field.removesuffix("s")} "{port.name}" at indices {first_index} and {index}'
        yield index, Finding(message, port, port.name), port.value == ports[first_index].value


def find_matches(
    context: RuleContext[Model], graph: Graph, candidates: NameCandidates, declared_type: TensorType
) -> Sequence[str]:
    """Return the `candidates` with a similar name, or else the only one with the `declared_type`, or else none."""
    return candidates.find_matches(
        declared_type, lambda name: context.get_abstract_values(graph).get(name, UNKNOWN).as_tensor()
    )


def describe_match(name: str, candidates: NameCandidates) -> str:
    """Return why it is unsafe to substitute `name`, the only result of `find_matches` for `candidates`."""
    evidence = "a similar name" if candidates.similar else "a matching dtype and shape"
    return f'the only evidence that "{name}" is the intended value is {evidence}'


def add_fallback_fix(finding: Finding, dataflow: Dataflow, candidates: NameCandidates, fix: Fix) -> Finding:
    """Return `finding` with `fix`, which declares or removes an unresolved name.

    The fix is made unsafe if the name has any `candidates`.
    """
    if candidates.has_candidates:
        fix = fix._replace(applicability="unsafe", reason=_describe_candidates(finding, dataflow, candidates))
    return finding._replace(fix=fix)


def add_advice(finding: Finding, dataflow: Dataflow, candidates: NameCandidates, advice: str) -> Finding:
    """Return `finding` with `advice`, and with a detail that names its `candidates` if it has any."""
    details = [_describe_candidates(finding, dataflow, candidates)] if candidates.has_candidates else []
    return finding._replace(advice=advice, details=details)


def describe_unused_values(dataflow: Dataflow, names: Iterable[str], role: str) -> str:
    """Return a clause that proposes the unused values `names` for `role`, which is "input" or "output"."""
    producers = dataflow.unused_results
    labels = (f'"{name}" from {producers[name]}' if name in producers else f'"{name}"' for name in names)
    return f"the unused value {format_list(labels, conjunction='or')} may be the intended {role}"


def _describe_candidates(finding: Finding, dataflow: Dataflow, candidates: NameCandidates) -> str:
    """Return a clause that names the strongest category of `candidates`, which must not be empty."""
    if candidates.similar:
        return f'"{finding.value}" may be a misspelling of {format_names(candidates.similar, "or")}'
    if not candidates.unused:
        names = format_names(candidates.indirect, "or")
        return f'a deleted or renamed op may have connected "{finding.value}" to {names}'
    if not isinstance(finding.location, Port):
        return describe_unused_values(dataflow, candidates.unused, "input")
    if candidates.unused[0] in dataflow.unused_results:
        return describe_unused_values(dataflow, candidates.unused, "output")
    return f"the intermediate value {format_names(candidates.unused, 'or')} may be the intended output"
