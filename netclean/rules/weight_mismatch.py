"""The stored weights differ from the model's declarations in count, dtype, shape or size.

Some runtimes reject the model without naming the cause. Others load it and produce incorrect results: they read past
the end of a truncated file, ignore an extra layer, or assign a record to the wrong weight.

There is no fix. Re-export the model and its weights together. The finding is a warning if an ONNX external data file is
over 25% larger than the referenced bytes, and no other model in the directory shares the file.
"""

from collections import defaultdict
from collections.abc import Iterator

from netclean.analysis.data_sizes import TensorExtent, describe_extent_mismatch, iter_tensor_extents
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.ir.model import Model

SEVERITY: Severity = "error"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    # The key is the data file's name, or the tensor's index if its data is inline.
    mismatches_by_file: dict[str | int, list[tuple[TensorExtent, str]]] = defaultdict(list)
    for index, tensor in enumerate(iter_tensor_extents(context.model)):
        if not tensor.is_empty and (description := describe_extent_mismatch(tensor.declared, tensor.extent)):
            mismatches_by_file[tensor.extent.file or index].append((tensor, description))
    for mismatches in mismatches_by_file.values():
        # The first mismatch in a file shifts or truncates every later tensor, so only that one is reported.
        tensor, description = min(mismatches, key=lambda mismatch: mismatch[0].extent.end_offset)
        yield Finding(f"{tensor.subject} {description}", tensor.location, tensor.name, advice=tensor.advice)
