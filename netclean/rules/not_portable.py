"""The model depends on something outside its files, such as a Python callback or a GPU.

The model runs in the environment that exported it, and may fail in another process or on another machine.

Re-export the model without the dependency. In a TensorFlow graph, the unsafe fix removes the device placements.
"""

from collections import defaultdict
from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.ir.graph import Op, find_ops, flatten_graphs
from netclean.ir.model import Model
from netclean.util.text import format_remainder

SEVERITY: Severity = "warning"
_ADVICE = "to run the model in another environment, remove this dependency or re-export the model without it"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    ops_by_requirement: dict[str, list[Op]] = defaultdict(list)
    graphs = [*context.graphs, *flatten_graphs(context.model.init_graphs)]
    for op in find_ops(graphs, lambda descriptor: descriptor.requirement):
        ops_by_requirement[op.descriptor.requirement].append(op)
    for requirement, ops in ops_by_requirement.items():
        message = f"{ops[0]} requires {requirement}{format_remainder(len(ops) - 1, 'op')}"
        yield Finding(message, ops[0], ops[0].first_output, advice=_ADVICE)
