"""An op precedes the op that produces its input.

Caffe2 and Paddle run ops in the listed order, so the model fails or reads the value from the previous run. ONNX
requires topological order: `onnx.checker` rejects the model, although onnxruntime sorts the nodes itself.

`fix` applies a stable topological sort. The fix is withheld if sorting could change which definition an op reads, as
when the name is assigned more than once or is also assigned in a subgraph. The fix is unsafe if, after sorting, one of
several assignments to a value is never read. In a Caffe2 net that declares no inputs, the op may read state from the
previous run, so the finding is a warning and the fix is unsafe.
"""

from collections.abc import Iterator

from netclean.analysis.dataflow import Dataflow, UnresolvedUse
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.ir.edits import Reorder
from netclean.ir.graph import Op
from netclean.ir.model import Model

SEVERITY: Severity = "error"
_MANUAL_ADVICE = "move the op manually; sorting could change which definition an op reads"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for dataflow in context.dataflows:
        if not dataflow.forward_references or not dataflow.graph.traits.is_ordered:
            continue
        fix = _build_sort_fix(dataflow)
        advice = None if fix or dataflow.cycles else _MANUAL_ADVICE
        # With implicit inputs, a forward reference may be to state that persists between runs.
        severity: Severity | None = "warning" if dataflow.graph.has_implicit_inputs else None
        first_uses: dict[str, UnresolvedUse] = {}
        for use in dataflow.forward_references:
            first_uses.setdefault(use.name, use)
        for name, use in first_uses.items():
            message = f'{use.op} reads "{name}" but precedes its producer, {_find_producer(dataflow, use)}'
            yield Finding(message, use.op, name, fix, advice=advice, severity=severity)


def _build_sort_fix(dataflow: Dataflow) -> Fix | None:
    """Return a fix that sorts the ops topologically, or None if there is no unambiguous order."""
    if not dataflow.sorted_ops:
        return None
    reason = ""
    if dataflow.graph.has_implicit_inputs:
        reason = "the net declares no inputs, so the op may read state from the previous run"
    elif _has_unused_reassignment(dataflow):
        reason = "after sorting, one of several assignments to a value is never read"
    edits = [Reorder(dataflow.sorted_ops)]
    return Fix("unsafe" if reason else "safe", "reorder the ops topologically", edits, reason=reason)


def _has_unused_reassignment(dataflow: Dataflow) -> bool:
    """Return whether, after sorting, one assignment of a name that has several is unused.

    That is the only evidence of an in-place op that is listed after its consumer.
    """
    if not dataflow.graph.traits.allows_reassignment:
        return False
    return any(len(dataflow.producers[name]) > 1 for name in dataflow.unused_results)


def _find_producer(dataflow: Dataflow, use: UnresolvedUse) -> Op:
    """Return the first producer of the name in `use`, preferring any other op to the one that uses it."""
    for op in dataflow.producers[use.name]:
        if op is not use.op:
            return op
    return use.op
