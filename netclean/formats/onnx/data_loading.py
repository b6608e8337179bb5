"""Reports external data that is valid ONNX, but that a release of onnxruntime rejects."""

from collections.abc import Iterator

from netclean.diagnostics import Finding
from netclean.formats.onnx.model import OnnxModel
from netclean.formats.onnx.tensors import is_under_model_directories
from netclean.ops.schema import to_version_tuple
from netclean.options import Target

_KNOWN_KEYS = frozenset({"location", "offset", "length", "checksum"})
_PREPACKED_KEY_PREFIX = "prepacked"
_FIRST_VALIDATING_RELEASE = (1, 24)
_LAST_KNOWN_REJECTING_RELEASE = (1, 28)
_FIRST_KNOWN_ACCEPTING_RELEASE = (1, 32)


def check_external_data(model: OnnxModel, target: Target) -> Iterator[Finding]:
    """Yield a finding for each `external_data` key and each data symlink that `target` rejects."""
    for key in sorted(model.external_data_keys - _KNOWN_KEYS):
        if not key.startswith(_PREPACKED_KEY_PREFIX):
            message = f'{target} rejects the external_data key "{key}"'
            yield Finding(message, value=key, advice="remove the key, or re-export the model")
    release = to_version_tuple(target.version)[:2]
    if _FIRST_VALIDATING_RELEASE <= release < _FIRST_KNOWN_ACCEPTING_RELEASE:
        yield from _check_shared_blobs(model, target, is_rejected=release <= _LAST_KNOWN_REJECTING_RELEASE)


def _check_shared_blobs(model: OnnxModel, target: Target, is_rejected: bool) -> Iterator[Finding]:
    """Report each data file that is a symlink into the shared blob store of the Hugging Face cache.

    The finding is an error if `is_rejected`, and otherwise a warning, for a release that was not tested.
    """
    source = model.source
    for path in model.companions:
        if not is_under_model_directories(source, path):
            verb = "rejects" if is_rejected else "may reject"
            yield Finding(
                f'{target} {verb} "{path.name}", a symlink into the shared blob store of the Hugging Face cache',
                value=path.name,
                advice="use onnxruntime 1.32 or later, or download the model with `hf download --local-dir`",
                severity="error" if is_rejected else "warning",
            )
