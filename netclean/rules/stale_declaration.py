"""A variable, a `value_info` or an opset import is declared but never used, or is declared twice.

The declaration has no effect at run time, but it misleads readers and tools. An unused import suggests that the model
requires custom ops.

The stale declarations of one graph get a single finding, and `fix --prune` deletes them.

Those that exporters leave routinely are reported only with `--select stale-declaration` or `--prune`: unused opset
imports, Paddle's temporary vars, and the value_info of a model that PyTorch or onnxruntime wrote.
"""

import re
from collections.abc import Iterator

from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity, report_stale_declarations
from netclean.ir.graph import Declaration, walk_ops
from netclean.ir.model import Model

SEVERITY: Severity = "warning"

# The exporters and optimizers that keep the value_info of the nodes that they fuse or fold.
_PRODUCER_PREFIXES = ("pytorch", "onnx.", "onnxruntime", "com.microsoft")


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    options = context.options
    reports_all = context.is_opted_in("stale-declaration")
    for dataflow in context.liveness:
        if dataflow.dangling_outputs:
            continue
        unused = _find_unused_declarations(dataflow)
        reported = [entry for entry in unused if reports_all or not _is_left_by_exporter(context.model, entry[1])]
        yield from report_stale_declarations(options, reported, '"{}" is declared but never used', "declaration")
        if dataflow.graph.traits.allows_reassignment:
            duplicates = _find_duplicate_declarations(dataflow, {name for name, _ in unused})
            yield from report_stale_declarations(options, duplicates, '"{}" is declared twice', "declaration")


def _is_left_by_exporter(model: Model, declaration: Declaration) -> bool:
    """Return whether the tool that wrote `model` routinely leaves an unused declaration such as `declaration`."""
    if re.search(declaration.graph.traits.routine_declaration_pattern, declaration.name):
        return True
    return model.properties.get("producer", "").startswith(_PRODUCER_PREFIXES)


def _find_unused_declarations(dataflow: Dataflow) -> list[tuple[str, Declaration]]:
    """Return each declaration that no op, port or weight refers to, with its name."""
    graph = dataflow.graph
    declared_names = {declaration.name for declaration in graph.declarations} - graph.roots
    unused_names = (declared_names - dataflow.defined_names) | (declared_names & graph.implicit_values)
    if not unused_names:
        return []
    for op in walk_ops(graph.ops):
        unused_names.difference_update(op.uses, op.outputs)
    unused_names -= dataflow.output_names
    return [(declaration.name, declaration) for declaration in graph.declarations if declaration.name in unused_names]


def _find_duplicate_declarations(dataflow: Dataflow, unused_names: set[str]) -> list[tuple[str, Declaration]]:
    """Return each declaration that repeats a weight or an earlier declaration, except those of `unused_names`."""
    seen_names = set(dataflow.weight_names)
    duplicates = []
    for declaration in dataflow.graph.declarations:
        if declaration.name in seen_names and declaration.name not in unused_names:
            duplicates.append((declaration.name, declaration))
        seen_names.add(declaration.name)
    return duplicates
