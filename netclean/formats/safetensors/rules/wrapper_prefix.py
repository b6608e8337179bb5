"""Tensor names have the prefix of a wrapper module, such as `_orig_mod.` or `module.`.

The model was saved while wrapped by `torch.compile`, DDP, FSDP or another module. A loader finds none of the expected
names, and transformers then continues with randomly initialized weights.

The unsafe fix removes the prefix in the headers and the index, and does not change tensor data. It requires all shards
to be readable. Without a `config.json`, the finding is a warning, because the file may be intended for the wrapper.
"""

from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.formats.safetensors.model import SafetensorsModel
from netclean.ir.edits import RenameWeight
from netclean.util.text import format_remainder

SEVERITY: Severity = "error"


def check_model(context: RuleContext[SafetensorsModel]) -> Iterator[Finding]:
    """Yield one finding for all tensor names with a wrapper module's prefix, with a fix if every shard was read."""
    model = context.model
    edits = [RenameWeight(model.weights[name], name) for name in model.unprefixed_names.values()]
    if not edits:
        return
    weight, expected_name = edits[0]
    message = f'tensor "{expected_name}" is stored as "{weight.name}"{format_remainder(len(edits) - 1, "tensor")}'
    reason = "code that loads the weights into the wrapped model requires the prefix"
    fix = (
        Fix("unsafe", "remove the prefix from the tensor names", edits, reason=reason)
        if model.has_all_headers
        else None
    )
    yield Finding(message, weight, weight.name, fix, severity=None if model.config else "warning")
