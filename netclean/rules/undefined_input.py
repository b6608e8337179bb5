"""An op reads a value that is neither produced by an op nor declared as an input.

The model fails to load or to run. The usual causes are a misspelled name, a missing declaration and a deleted op.

In a Caffe2 net, `fix` adds the name to `external_input`. A weight is appended, and a data input is inserted before the
weights, where a positional call can feed it. Other formats require a type for each input, so `fix` cannot declare one.

The fix is unsafe, and the report names the candidates, if the name may refer to another value in the graph: an unused
op result, an unused input or weight, or a value with a similar name. `--unsafe-fixes` connects a candidate only on
evidence: a similar name, or a declared dtype and shape that match no other candidate. With no such candidate it
declares the name, and with several the error remains. A blob that the init net creates is always declared. A blob that
is written only inside a subnet is never declared.

A Caffe2 net that declares no inputs at all is valid, so there the finding is a warning. `fix` declares all inputs or
none, because a single declared input enables the runtime's own validation.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from netclean.analysis.dataflow import Dataflow, UnresolvedUse
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.ir.edits import AddInput, ReplaceUse
from netclean.ir.graph import Graph, Op, Port, walk_ops
from netclean.ir.model import Model
from netclean.ir.tensor import TensorType
from netclean.rules._ports import (
    add_advice,
    add_fallback_fix,
    add_subgraph_advice,
    build_weight_declaration_fix,
    describe_match,
    find_matches,
)
from netclean.rules.missing_weight import find_missing_weights
from netclean.util.text import format_names, format_remainder
lazy from netclean.analysis.name_candidates import NameCandidates
lazy from netclean.analysis.untyped_inputs import find_weight_inputs

SEVERITY: Severity = "error"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for dataflow in context.dataflows:
        if not dataflow.undefined_uses:
            continue
        findings = list(_check_undefined_names(context, dataflow))
        if dataflow.graph.has_implicit_inputs and not dataflow.graph.parent:
            yield from _merge_declaration_fixes(dataflow, findings)
        else:
            yield from findings


def _check_undefined_names(context: RuleContext[Model], dataflow: Dataflow) -> Iterator[Finding]:
    """Yield a finding for each undefined name that `missing-weight` does not report, with a fix if one applies."""
    graph = dataflow.graph
    missing_weights = find_missing_weights(context, dataflow)
    uses_by_name: dict[str, list[UnresolvedUse]] = defaultdict(list)
    for use in dataflow.undefined_uses:
        if use.name not in missing_weights:
            uses_by_name[use.name].append(use)
    candidates_by_name = context.find_input_candidates(dataflow)
    matches_by_name = {
        name: find_matches(context, graph, candidates, _get_declared_type(dataflow, name))
        for name, candidates in candidates_by_name.items()
    }
    matched_uses = [*uses_by_name.get(name, ()) for name, matches in matches_by_name.items() if matches]
    consumers_by_name = _find_consumers(matched_uses)
    can_declare = graph.traits.has_untyped_inputs and (graph.inputs or not graph.parent)
    weight_inputs = find_weight_inputs(dataflow)
    source_noun = "an external input" if graph.traits.has_untyped_inputs else "a graph input or weight"
    weight_ports = [port for port in graph.inputs if port.value in weight_inputs]

    for name, uses in uses_by_name.items():
        consumer = uses[0].consumer
        message = f'input "{name}" of {consumer} is neither produced by an op nor {source_noun}'
        finding = Finding(message + format_remainder(len(uses) - 1, "op"), consumer, name)
        if parent_op := dataflow.subgraph_writes.get(name):
            yield add_subgraph_advice(finding, parent_op)
            continue
        candidates = candidates_by_name.get(name, NameCandidates())
        matches = matches_by_name.get(name, ())
        if len(matches) == 1:
            fix = _build_replacement_fix(name, matches[0], consumers_by_name[name], candidates)
            details = _describe_unused_weights(dataflow, name, candidates, matches[0])
            yield finding._replace(suggestion=matches[0], fix=fix, details=details)
        elif matches:
            yield add_advice(finding, dataflow, candidates, "use the intended name, or restore the missing op")
        elif not can_declare:
            advice = f'restore the op that produces "{name}", or re-export the model with that input'
            yield add_advice(finding, dataflow, candidates, advice)
        elif name in dataflow.weight_names:
            # The runtime does not validate the names that only sub-graphs use.
            is_validated = any(dataflow.has_operand(use.op, name) for use in uses)
            fix = build_weight_declaration_fix(graph, name)
            yield finding._replace(fix=fix, severity=None if is_validated else "warning")
        else:
            next_port = weight_ports[0] if weight_ports and name not in weight_inputs else None
            yield add_fallback_fix(finding, dataflow, candidates, _build_declaration_fix(graph, name, next_port))


def _describe_unused_weights(dataflow: Dataflow, name: str, candidates: NameCandidates, match: str) -> list[str]:
    """Return a detail if unused weights suggest that the producer of `name` was deleted, and `match` is incorrect."""
    weight_names = [candidate for candidate in candidates.unused if candidate in dataflow.weight_names]
    if candidates.similar or not weight_names or match in weight_names:
        return []
    return [
        f'no op reads the weight {format_names(weight_names, "or")}, so the producer of "{name}" was probably deleted; '
        f'restore that op or re-export the model, and substitute "{match}" only if the weight should stay unused'
    ]


def _get_declared_type(dataflow: Dataflow, name: str) -> TensorType:
    """Return the type that the graph declares for `name`, or an unknown type."""
    if tensor_type := dataflow.graph.types.get(name):
        return tensor_type
    declarations = dataflow.find_declarations([name])
    return declarations[0].tensor if declarations else TensorType()


def _find_consumers(uses: Iterable[UnresolvedUse]) -> dict[str, list[Op]]:
    """Map each name in `uses` to the ops that have it as an operand, including the ops in sub-graphs."""
    names_by_op: dict[Op, set[str]] = defaultdict(set)
    for use in uses:
        names_by_op[use.op].add(use.name)
    consumers = defaultdict(list)
    for outer_op, names in names_by_op.items():
        for op in walk_ops([outer_op]):
            for name in names.intersection(op.inputs):
                consumers[name].append(op)
    return consumers


def _build_replacement_fix(
    name: str, intended_name: str, consumers: list[Op], candidates: NameCandidates
) -> Fix | None:
    """Return an unsafe fix that makes `consumers` read `intended_name` for `name`, or None if there are none."""
    if not consumers:
        return None
    action = f'replace the input "{name}" with "{intended_name}"'
    edits = [ReplaceUse(op, name, intended_name) for op in consumers]
    return Fix("unsafe", action, edits, reason=describe_match(intended_name, candidates))


def _build_declaration_fix(graph: Graph, name: str, next_port: Port | None) -> Fix:
    """Return a fix that declares `name` as an input before the weight `next_port`, or last if that is None."""
    action = f'add "{name}" to {graph.traits.input_field}{", before the weights" if next_port else ""}'
    return Fix("safe", action, [AddInput(graph, name, next_port)], moves_slots=bool(next_port))


def _merge_declaration_fixes(dataflow: Dataflow, findings: list[Finding]) -> Iterator[Finding]:
    """Yield the `findings` of a graph with no declared inputs as warnings, whose fix declares all names or none."""
    fixes_by_name = {finding.value or "": finding.fix for finding in findings if finding.fix and not finding.suggestion}
    undefined_names = {use.name for use in dataflow.undefined_uses}
    can_declare_all = not dataflow.forward_references and len(fixes_by_name) == len(undefined_names)
    merged_fix = _build_merged_fix(dataflow, fixes_by_name) if can_declare_all else None
    advice = None if merged_fix else "resolve the other findings first; the inputs can only be declared all together"
    for finding in findings:
        if finding.value in fixes_by_name:
            finding = finding._replace(fix=merged_fix, advice=advice)
        yield finding._replace(severity="warning")


def _build_merged_fix(dataflow: Dataflow, fixes_by_name: dict[str, Fix]) -> Fix:
    """Return one fix that declares every name, data before weights. It is safe if each of `fixes_by_name` is."""
    graph = dataflow.graph
    weight_inputs = find_weight_inputs(dataflow)
    names = sorted(fixes_by_name, key=lambda name: (name in weight_inputs, name in graph.placeholders))
    is_safe = all(fix.applicability == "safe" for fix in fixes_by_name.values())
    reasons = [fix.reason for fix in fixes_by_name.values() if fix.reason]
    edits = [AddInput(graph, name) for name in names]
    action = f"add {format_names(names)} to {graph.traits.input_field}"
    return Fix("safe" if is_safe else "unsafe", action, edits, reason=reasons[0] if reasons else "")
