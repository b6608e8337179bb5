"""A TensorFlow file's suffix does not match its encoding: text in `.pb`, or binary in `.pbtxt`.

A loader that selects the parser by suffix fails with a parse error. The finding is an error for a SavedModel, whose
loader always does so, and a warning for other files.

There is no fix; rename the file.
"""

from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.formats.tensorflow import file_names
from netclean.ir.model import Model

SEVERITY: Severity = "warning"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    path = context.model.source.path
    is_text = context.model.source.file_type.is_text
    encoding = "text" if is_text else "binary"
    expected_suffix = ".pbtxt" if is_text else ".pb"
    wrong_suffix = ".pb" if is_text else ".pbtxt"
    if path.suffix.lower() == wrong_suffix:
        message = (
            f'the file contains {encoding} protobuf, but has the suffix "{wrong_suffix}"; expected "{expected_suffix}"'
        )
        advice = f"rename the file to {path.with_suffix(expected_suffix).name}"
        yield Finding(message, advice=advice, severity="error" if path.name in file_names.MODEL_FILE_NAMES else None)
