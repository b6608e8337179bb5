"""An op has no side effects, and none of its outputs is used.

Unless the runtime prunes the op, it costs time and memory in every run. Its result may be an output that was never
declared.

`fix --prune` deletes the op and the upstream ops that only it depends on. The rule never reports unknown ops, ops with
side effects, writes to state, or ops in a graph that declares no outputs; specify the outputs of a TensorFlow graph
with `--outputs`. A Caffe2 caller can fetch any blob by name, so add such blobs to `external_output` before pruning.
"""

from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.ir.edits import Remove
from netclean.ir.model import Model
from netclean.util.text import format_count

SEVERITY: Severity = "warning"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for dataflow, liveness in context.liveness.items():
        if dataflow.dangling_outputs:  # an apparently dead op may be the intended producer of such an output
            continue
        upstream_ops_by_sink = liveness.group_dead_ops()
        output_names = {sink: sink.first_output for sink in upstream_ops_by_sink if sink}
        # Ops upstream of several sinks can be deleted only if no sink is ignored. The first finding deletes them.
        can_delete_all = all(context.options.is_rule_enabled("dead-op", name) for name in output_names.values())
        shared_ops = upstream_ops_by_sink[None] if can_delete_all else []
        for sink, name in output_names.items():
            upstream_ops = [*upstream_ops_by_sink[sink], *shared_ops]
            shared_ops = []
            action = f"delete {sink}"
            if upstream_ops:
                action += f" and {format_count(len(upstream_ops), 'upstream op')}"
            fix = Fix("prune", action, [Remove(op) for op in (sink, *upstream_ops)])
            yield Finding(f'output "{name}" of {sink} is never used', sink, name, fix)
