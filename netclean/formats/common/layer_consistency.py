"""Compare the layers of a model with each other, for an architecture that has no weight schema."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from netclean.diagnostics import Finding
from netclean.formats.common.weight_schema import LAYER_INDEX_PATTERN, SAVE_ADVICE
from netclean.ir.graph import Weight
from netclean.ir.tensor import TensorType
from netclean.util.text import format_names

_MIN_LAYER_COUNT = 3


class _LayerStack(NamedTuple):
    """The tensors that are named `prefix`, a layer index and a suffix."""

    prefix: str
    layers: dict[int, dict[str, TensorType]]  # by layer index and suffix


def describe_unknown_architecture(architecture: str) -> str:
    """Return the note that `architecture` has no weight schema, so its layers are only compared with each other."""
    return f"tensor names and shapes only compared between layers: no schema for {architecture}"


def check_layer_consistency(weights: Mapping[str, Weight]) -> Iterator[Finding]:
    """Report each layer that lacks weights that all other layers with the same name prefix have."""
    stacks: dict[str, _LayerStack] = {}
    for name, weight in weights.items():
        if match := LAYER_INDEX_PATTERN.search(name):
            prefix = name[: match.start()]
            if prefix not in stacks:
                stacks[prefix] = _LayerStack(prefix, defaultdict(dict))
            stacks[prefix].layers[int(match[0])][name[match.end() :]] = weight.tensor
    return filter(None, map(_check_stack, stacks.values()))


def _check_stack(stack: _LayerStack) -> Finding | None:
    """Return a finding if exactly one layer lacks weights or biases that the otherwise identical layers have, or None.

    For the first or last layer, only a matrix of an existing module counts, and the finding is a warning.
    """
    signatures = {
        index: frozenset((suffix, tensor.shape) for suffix, tensor in layer.items())
        for index, layer in stack.layers.items()
    }
    signature_counts = Counter(signatures.values()).most_common()
    if len(signatures) < _MIN_LAYER_COUNT or len(signature_counts) != 2:
        return None
    (common_signature, _), (outlier_signature, outlier_count) = signature_counts
    if outlier_count != 1 or not outlier_signature < common_signature:
        return None
    [outlier_index] = (index for index, signature in signatures.items() if signature == outlier_signature)
    # The first and last layers often omit a normalization, or an entire module such as a resampler.
    is_boundary_layer = outlier_index in (min(signatures), max(signatures))
    missing_names = []
    for suffix, shape in sorted(common_signature - outlier_signature, key=lambda item: item[0]):
        if not suffix.endswith((".weight", ".bias")):
            continue
        is_matrix = len(shape or ()) == 2
        if not is_boundary_layer or (is_matrix and _has_parent_module(stack.layers[outlier_index], suffix)):
            missing_names.append(f"{stack.prefix}{outlier_index}{suffix}")
    if not missing_names:
        return None
    message = f"missing {format_names(missing_names)}, present in each of the other {len(signatures) - 1} layers"
    return Finding(
        message, value=missing_names[0], advice=SAVE_ADVICE, severity="warning" if is_boundary_layer else None
    )


def _has_parent_module(layer: Mapping[str, TensorType], suffix: str) -> bool:
    """Return whether `layer` has a tensor in the top-level module of `suffix`, such as ".mlp." for ".mlp.up.weight"."""
    module_prefix = suffix[: suffix.index(".", 1) + 1] if suffix.count(".") > 2 else "."
    return any(stored_suffix.startswith(module_prefix) for stored_suffix in layer)
