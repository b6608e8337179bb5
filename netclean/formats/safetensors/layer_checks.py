"""Checks for a model of unknown architecture: consistency between layers, and with conventional configuration keys."""

from collections.abc import Iterator

from netclean.diagnostics import Finding
from netclean.formats.common.layer_consistency import check_layer_consistency
from netclean.formats.common.weight_schema import (
    LAYER_INDEX_PATTERN,
    Hyperparameters,
    WeightSchema,
    format_correction_advice,
)
from netclean.formats.safetensors import architectures, file_names
from netclean.formats.safetensors.architectures import Config
from netclean.formats.safetensors.model import SafetensorsModel

_LAYER_COUNT_KEYS = ("num_hidden_layers", "n_layer", "n_layers", "num_layers")
_LAYER_PREFIXES = ("model.layers.", "layers.", "transformer.h.", "h.")
_EMBEDDING_NAMES = ("model.embed_tokens.weight", "embed_tokens.weight")


def check_missing_weights(model: SafetensorsModel) -> list[Finding]:
    """Return findings for layers that differ from the others, missing layers, and a missing output head."""
    config = _get_language_model_config(model)
    findings = list(check_layer_consistency(model.weights))
    if layer_schema := _build_layer_schema(model, config):
        findings += layer_schema.check_missing_layers()
    if _is_head_missing(model, config):
        findings.append(architectures.build_untied_head_finding("no other tensor has a dimension equal to vocab_size"))
    return _adjust_severities(model, findings)


def check_weight_mismatches(model: SafetensorsModel) -> list[Finding]:
    """Return findings for layers beyond the configured count, and for an embedding of an unexpected shape."""
    config = _get_language_model_config(model)
    findings: list[Finding] = []
    # Multi-token prediction layers are numbered after the configured ones, and most loaders skip them.
    has_prediction_layers = any("nextn" in key or "mtp" in key for key in config)
    if not has_prediction_layers and (layer_schema := _build_layer_schema(model, config)):
        findings += layer_schema.check_extra_layers()
    findings += _check_embedding_shape(model, config)
    return _adjust_severities(model, findings)


def _check_embedding_shape(model: SafetensorsModel, config: Config) -> Iterator[Finding]:
    """Yield a finding for each embedding dimension whose configured value occurs in no tensor's shape.

    Any tensor counts, because some embeddings have extra rows for tokens that the head never predicts.
    """
    embeddings = [model.weights[name] for name in _EMBEDDING_NAMES if name in model.weights]
    if not embeddings or "embedding_size" in config:
        return
    embedding = embeddings[0]
    if embedding.tensor.dtype not in architectures.UNPACKED_DTYPES:
        return
    stored_dims = {*(weight.tensor.shape or ()) for weight in model.weights.values()}
    rank = len(embedding.tensor.shape or ())
    for key in ("vocab_size", "hidden_size")[:rank]:
        configured_dim = config.get(key)
        if architectures.is_valid_dim(configured_dim) and configured_dim not in stored_dims:
            message = (
                f'"{embedding.name}" is {embedding.tensor}, but {file_names.CONFIG_NAME} has {key}={configured_dim}'
            )
            yield Finding(message, embedding, embedding.name, advice=format_correction_advice(file_names.CONFIG_NAME))


def _get_language_model_config(model: SafetensorsModel) -> Config:
    """Return the configuration of a causal language model, or an empty one: other models use its keys differently."""
    is_language_model = architectures.get_class_name(model.config).endswith(("ForCausalLM", "LMHeadModel"))
    return model.config if is_language_model and file_names.is_transformers_group(model.file_group) else {}


def _build_layer_schema(model: SafetensorsModel, config: Config) -> WeightSchema | None:
    """Return a schema that only counts the main stack's layers, or None if the count or the stack is not evident."""
    layer_counts = {key: config[key] for key in _LAYER_COUNT_KEYS if architectures.is_valid_dim(config.get(key))}
    if len(layer_counts) != 1:
        return None
    [count_key] = layer_counts
    for prefix in _LAYER_PREFIXES:
        if any(name.startswith(prefix) and LAYER_INDEX_PATTERN.match(name, len(prefix)) for name in model.weights):
            hyperparameters = Hyperparameters(file_names.CONFIG_NAME, layer_counts, {})
            return WeightSchema({f"{prefix}{{{count_key}}}.": ""}, hyperparameters, model.weights)
    return None


def _is_head_missing(model: SafetensorsModel, config: Config) -> bool:
    """Return whether `config` requires a separate output head, and only base model tensors are stored."""
    if config.get("tie_word_embeddings") is not False or _EMBEDDING_NAMES[0] not in model.weights:
        return False
    return all(name.startswith("model.") and "head" not in name for name in model.weights)


def _adjust_severities(model: SafetensorsModel, findings: list[Finding]) -> list[Finding]:
    """Return `findings`, as warnings unless `model` is a standard transformers model with a configuration."""
    if file_names.is_transformers_group(model.file_group) and model.config and not model.is_nonstandard:
        return findings
    return [finding._replace(severity="warning") for finding in findings]
