"""The file contains stack traces from the export.

The traces can be most of the file's size, and they disclose the file paths and source lines of the exporting program.

`fix --prune` deletes Paddle's `op_callstack`, Caffe2's `debug_info`, and the traces that PyTorch's exporters and
TensorFlow attach to nodes. Other documentation fields are kept.
"""

import re
from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.ir.edits import Remove
from netclean.ir.model import Model
from netclean.util.text import format_bytes, format_count

SEVERITY: Severity = "warning"
_PRIVATE_PATH_PATTERN = rb"/(?:home|Users|root)/|\b[A-Za-z]:\\"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    traces = [(field, text) for field, text in context.model.debug_info if text and not field.graph.is_read_only]
    if not traces:
        return
    fields = [field for field, _ in traces]
    texts = [text for _, text in traces]
    message = f"the file contains {format_count(len(traces), 'stack trace')} ({format_bytes(sum(map(len, texts)))})"
    if any(map(re.compile(_PRIVATE_PATH_PATTERN).search, texts)):
        message += " with local file paths"
    yield Finding(message, fields[0], fix=Fix("prune", "delete the stack traces", [Remove(field) for field in fields]))
