"""Checks a model's tensors against its metadata, using the table that `tools/update_architectures.py` generates."""

import json
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from netclean.diagnostics import Finding
from netclean.formats.common.layer_consistency import check_layer_consistency
from netclean.formats.common.weight_schema import (
    LAYER_INDEX_PATTERN,
    Hyperparameters,
    WeightSchema,
    list_formula_symbols,
)
from netclean.formats.gguf.header import TOKENS_KEY, GgufHeader
from netclean.ir.graph import Weight
from netclean.ir.tensor import Shape
from netclean.util.text import format_names

ARCHITECTURE_KEY = "general.architecture"
EMBEDDING_TENSOR_NAME = "token_embd.weight"
_HEAD_DIM_FORMULA = "embedding_length/attention.head_count"
_DEFAULT_FORMULAS = {
    "attention.head_count_kv": "attention.head_count",
    "attention.key_length": _HEAD_DIM_FORMULA,
    "attention.value_length": _HEAD_DIM_FORMULA,
    "rope.dimension_count": "attention.key_length",
}
_LONG_ROPE_TENSOR_PREFIX = "rope_factors_"  # a RoPE scaling key adds these tensors to several architectures
# By tensor stem, the stem of the fused tensor that may replace it.
_FUSED_STEMS = {
    **dict.fromkeys(("attn_q", "attn_k", "attn_v"), "attn_qkv"),
    **dict.fromkeys(("ffn_gate_exps", "ffn_up_exps"), "ffn_gate_up_exps"),
}
_SHARED_EXPERT_SYMBOL = "expert_shared_feed_forward_length"
# The shape formulas for an architecture without a layout. The second entry only checks the block count.
_FALLBACK_SHAPE_FORMULAS = {EMBEDDING_TENSOR_NAME: "?, tokens", "blk.{block_count}.": ""}


@cache
def load_architecture_table() -> dict[str, Any]:
    """Return architectures.json: the known architectures, their tensor layouts and the known pre-tokenizers."""
    table: dict[str, Any] = json.loads(Path(__file__).with_name("architectures.json").read_bytes())
    return table


class GgufArchitecture:
    """The architecture that a header declares, and the tensors that it requires.

    `layout` is the table's entry for the dense or the mixture-of-experts variant, or None if the table has none. It
    maps the name templates of the required ("needed") and the "optional" tensors to shape formulas.
    """

    def __init__(self, header: GgufHeader, weights: Mapping[str, Weight]) -> None:
        table = load_architecture_table()
        self.header = header
        self.name: str = header.get_value(ARCHITECTURE_KEY, "string") or ""
        self.is_known = self.name in table["known"]
        self._weights = weights
        # Adapters, projectors, importance matrices and standalone vocabularies are also GGUF files.
        content_type = header.get_value("general.type", "string") or "model"
        has_model_type = content_type == "model" and self.name != "clip"
        self.is_model = self.is_known and has_model_type and bool(weights)
        self.layouts: Mapping[str, Any] = table["layouts"].get(self.name, {}) if self.is_model else {}
        expert_count = header.get_value(f"{self.name}.expert_count", "u32")
        self.layout = self.layouts.get("experts" if expert_count else "dense")

    @cached_property
    def hyperparameters(self) -> Hyperparameters:
        """The architecture's u32 values and uniform arrays, the vocabulary size, and defaults for absent keys."""
        key_prefix = f"{self.name}."
        declared_values = {}
        default_formulas = dict(_DEFAULT_FORMULAS)
        for key, entry in self.header.metadata.items():
            if not key.startswith(key_prefix):
                continue
            symbol = key.removeprefix(key_prefix)
            default_formulas.pop(symbol, None)
            if entry.type == "u32":
                declared_values[symbol] = entry.value
            elif entry.type in ("u32[]", "i32[]") and len(set(entry.value or ())) == 1:
                declared_values[symbol] = entry.value[0]
        if TOKENS_KEY in self.header.metadata:
            declared_values["tokens"] = self.header.metadata[TOKENS_KEY].length
        return Hyperparameters("the header", declared_values, default_formulas)

    @cached_property
    def _weight_schema(self) -> WeightSchema:
        shape_formulas = self.layout["optional"] | self.layout["needed"] if self.layout else _FALLBACK_SHAPE_FORMULAS
        return WeightSchema(shape_formulas, self.hyperparameters, self._weights)

    def check_missing_tensors(self) -> Iterator[Finding]:
        """Report the missing layers and tensors.

        If the table has no tensors for the architecture, only warn of missing layers and of differences between layers.
        """
        schema = self._weight_schema
        if self.layout:
            yield from schema.check_missing_layers()
            missing_names = [name for name in schema.get_expected_templates() if self._is_required_and_missing(name)]
            yield from schema.report_missing_tensors(missing_names)
        else:
            yield from map(_to_warning, schema.check_missing_layers(may_be_fused=True))
            yield from map(_to_warning, check_layer_consistency(self._weights))

    def _is_required_and_missing(self, tensor_name: str) -> bool:
        """Return whether the layout requires `tensor_name`, and the model has neither it nor a fused replacement."""
        assert self.layout
        templates = self._weight_schema.get_expected_templates()
        formulas = self.layout["needed"].get(templates[tensor_name])
        if formulas is None or tensor_name in self._weights:
            return False
        has_shared_expert = self.hyperparameters.declared.get(_SHARED_EXPERT_SYMBOL)
        if _SHARED_EXPERT_SYMBOL in list_formula_symbols(formulas) and not has_shared_expert:
            return False
        block_prefix, _, stem = tensor_name.removesuffix(".weight").rpartition(".")
        fused_name = f"{block_prefix}.{_FUSED_STEMS.get(stem)}.weight"
        return not (fused_name in self._weights and fused_name in templates)

    def check_tensor_mismatches(self) -> Iterator[Finding]:
        """Report the tensors with an unexpected shape, and the layers and tensors that are unused."""
        schema = self._weight_schema
        shapes = {
            name: _adjust_rank(weight.tensor.shape or (), len(schema.compute_expected_shape(name)))
            for name, weight in self._weights.items()
            if name in schema.get_expected_templates()
        }
        yield from schema.check_shapes(shapes)
        if self.layout:
            yield from schema.check_extra_layers()
            yield from self._check_unexpected_tensors()
        else:
            yield from map(_to_warning, schema.check_extra_layers())

    def _check_unexpected_tensors(self) -> Iterator[Finding]:
        """Report the tensors that the table does not list for the architecture.

        The finding is a warning if each differs from a listed tensor only in its last name component, because releases
        of llama.cpp often add a bias or a scale to an existing tensor.
        """
        assert self.layout
        known_templates = {*self.layout["needed"], *self.layout["optional"]}
        known_stems = {template.rpartition(".")[0] for template in known_templates}
        unexpected_names = []
        names_with_unknown_stem = []
        for name in self._weights:
            template = LAYER_INDEX_PATTERN.sub("{block_count}", name)
            if template in known_templates or _LONG_ROPE_TENSOR_PREFIX in name:
                continue
            unexpected_names.append(name)
            if template.rpartition(".")[0] not in known_stems:
                names_with_unknown_stem.append(name)
        if names := names_with_unknown_stem or unexpected_names:
            message = f'architecture "{self.name}" does not use {format_names(names)}'
            if names_with_unknown_stem:
                message += "; llama.cpp rejects a file with unused tensors"
            advice = "convert the model again with the converter of the target llama.cpp release"
            yield Finding(
                message, value=names[0], advice=advice, severity=None if names_with_unknown_stem else "warning"
            )


def _to_warning(finding: Finding) -> Finding:
    """Return `finding` as a warning, for an architecture whose tensors the table does not list."""
    return finding._replace(severity="warning")


def _adjust_rank(shape: Shape, rank: int) -> Shape:
    """Return `shape` with trailing dims of 1 added or removed to approach `rank`. llama.cpp treats these as equal."""
    while len(shape) > rank and shape[-1] == 1:
        shape = shape[:-1]
    return shape + (1,) * (rank - len(shape))
