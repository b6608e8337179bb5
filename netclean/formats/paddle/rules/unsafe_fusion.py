"""Paddle's optimizer fuses a convolution and a batch norm incorrectly.

The model is valid, but Paddle's predictor folds the batch norm into the convolution at load time. It produces wrong
results without an error if the filter is shared or the layout is NHWC.

There is no fix. Disable that pass with `config.delete_pass(...)`, or all passes with `config.switch_ir_optim(False)`.
Alternatively, run `netclean fuse`, which folds the pattern correctly, so that Paddle's pass no longer matches.
"""

from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.formats.paddle.model import PaddleModel
from netclean.formats.paddle.sniffing import PIR
lazy from netclean.formats.paddle.fusions import conv_norm
lazy from netclean.formats.paddle.fusions.matching import UseDefIndex

SEVERITY: Severity = "warning"


def check_model(context: RuleContext[PaddleModel]) -> Iterator[Finding]:
    """Report each distinct error that Paddle's convolution and batch norm fusion would make in a ProgramDesc."""
    if context.model.source.file_type == PIR:
        return
    if not any(descriptor.type == "batch_norm" for descriptor in context.dataflows[0].graph.descriptors):
        return
    matches = list(conv_norm.find_matches(UseDefIndex(context)))
    first_matches = {match.runtime_pass_defect: match for match in reversed(matches) if match.runtime_pass_defect}
    for defect, match in reversed(first_matches.items()):
        conv = match.ops[0]
        advice = f'call config.delete_pass("{match.pass_name}") before creating the predictor, or run `netclean fuse`'
        yield Finding(f"Paddle's {match.pass_name} {defect}", conv, conv.outputs[0], advice=advice)
