"""Ops depend on each other's outputs, or functions call each other recursively.

No valid execution order exists, so the model fails to load.

There is no fix, because any edge of the cycle may be the incorrect one. The back edge of a TensorFlow v1 loop is not
reported.
"""

from collections.abc import Iterator

from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.ir.graph import Op
from netclean.ir.model import Model
from netclean.util.text import format_list

SEVERITY: Severity = "error"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for dataflow in context.dataflows:
        for ops in dataflow.cycles:
            name = _find_cyclic_operand(dataflow, ops)
            message = (
                f"{format_list(ops)} form a dependency cycle" if len(ops) > 1 else f"{ops[0]} reads its own output"
            )
            advice = "correct the op input that closes the cycle"
            if dataflow.graph.traits.has_untyped_inputs:
                advice += f', or add "{name}" to {dataflow.graph.traits.input_field} if callers feed that value'
            yield Finding(message, ops[0], name, advice=advice)


def _find_cyclic_operand(dataflow: Dataflow, cycle: list[Op]) -> str | None:
    """Return the first operand of the first op in `cycle` that an op in `cycle` produces."""
    produced_names = {*op.outputs for op in cycle}
    for name in dataflow.uses[cycle[0].index]:
        if name and name in produced_names:
            return name
    return None
