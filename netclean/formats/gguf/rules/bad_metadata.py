"""A GGUF key is missing or has the wrong type or value, or the vocabulary is inconsistent.

llama.cpp cannot load a model if a key that it requires is missing or has the wrong type, and it crashes on a duplicate
token.

There is no fix: convert the model again. An out-of-range special token ID is a warning, because llama.cpp still loads
the model.
"""

from collections.abc import Iterator, Mapping

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.formats.common.shards import CONVERT_ADVICE
from netclean.formats.gguf.architectures import ARCHITECTURE_KEY, EMBEDDING_TENSOR_NAME, GgufArchitecture
from netclean.formats.gguf.header import TOKENS_KEY, GgufHeader
from netclean.formats.gguf.reader import GgufModel
from netclean.util.text import format_count, format_list

SEVERITY: Severity = "error"

# These keys omit the architecture prefix, such as "llama.".
_REQUIRED_ARCHITECTURE_KEYS = ("block_count", "context_length", "embedding_length")
_PER_LAYER_TYPES = ("u32", "u32[]", "i32[]")
_ARCHITECTURE_KEY_TYPES = {
    **dict.fromkeys((*_REQUIRED_ARCHITECTURE_KEYS, "expert_count", "expert_used_count"), ("u32",)),
    **dict.fromkeys(("attention.key_length", "attention.value_length", "rope.dimension_count"), ("u32",)),
    **dict.fromkeys(("feed_forward_length", "attention.head_count", "attention.head_count_kv"), _PER_LAYER_TYPES),
    "rope.freq_base": ("f32",),
}

_SPECIAL_TOKEN_KEYS = [f"tokenizer.ggml.{role}_token_id" for role in ("bos", "eos", "eot", "unknown", "padding")]
_TOKENIZER_KEY_TYPES = {
    **dict.fromkeys(("tokenizer.ggml.model", "tokenizer.ggml.pre"), ("string",)),
    **dict.fromkeys((TOKENS_KEY, "tokenizer.ggml.merges"), ("string[]",)),
    **dict.fromkeys(_SPECIAL_TOKEN_KEYS, ("u32",)),
    **dict.fromkeys(("tokenizer.ggml.add_bos_token", "tokenizer.ggml.add_eos_token"), ("bool",)),
}
_TOKENIZERS_WITHOUT_VOCABULARY = ("none", "no_vocab")


def check_model(context: RuleContext[GgufModel]) -> Iterator[Finding]:
    """Report missing, mistyped and inconsistent architecture and tokenizer metadata."""
    model = context.model
    architecture = model.architecture
    if architecture is None:
        return
    header = architecture.header
    if not architecture.name and EMBEDDING_TENSOR_NAME in model.weights:
        yield from _check_keys(header, [ARCHITECTURE_KEY], {ARCHITECTURE_KEY: ("string",)})
    if architecture.is_model:
        key_types = _collect_architecture_key_types(architecture)
        yield from _check_keys(header, _list_required_keys(architecture), key_types)
        yield from _check_rope_dimension(architecture)
        yield from _check_per_layer_lengths(architecture, key_types)
    if architecture.is_model or (architecture.is_known and TOKENS_KEY in header.metadata):
        yield from _check_vocabulary(header)


def _build_finding(key: str, problem: str, severity: Severity | None = None) -> Finding:
    """Build a finding for the metadata `key`. `problem` is a verb phrase."""
    return Finding(f'key "{key}" {problem}', value=key, advice=CONVERT_ADVICE, severity=severity)


def _check_keys(
    header: GgufHeader, required_keys: list[str], key_types: Mapping[str, tuple[str, ...]]
) -> Iterator[Finding]:
    """Report the missing `required_keys`, and the keys whose type is not among those that `key_types` allows."""
    for key in required_keys:
        if key not in header.metadata:
            yield _build_finding(key, "is missing")
    for key, allowed_types in key_types.items():
        entry = header.metadata.get(key)
        if entry and entry.type not in allowed_types:
            yield _build_finding(key, f"has type {entry.type}, expected {format_list(allowed_types, conjunction='or')}")


def _list_required_keys(architecture: GgufArchitecture) -> list[str]:
    """Return the metadata keys, with the architecture prefix, that llama.cpp requires for `architecture`."""
    suffixes = list(_REQUIRED_ARCHITECTURE_KEYS)
    if architecture.layout:
        suffixes += ["feed_forward_length", "attention.head_count", *architecture.layout["keys"]]
    elif architecture.layouts and "dense" not in architecture.layouts:
        suffixes.append("expert_count")
    if architecture.header.get_value(f"{architecture.name}.expert_count", "u32"):
        suffixes.append("expert_used_count")
    return [f"{architecture.name}.{suffix}" for suffix in suffixes]


def _collect_architecture_key_types(architecture: GgufArchitecture) -> dict[str, tuple[str, ...]]:
    """Map each known key of `architecture` to its allowed value types."""
    types_by_suffix = dict(_ARCHITECTURE_KEY_TYPES)
    if architecture.layout:
        types_by_suffix |= {suffix: (value_type,) for suffix, value_type in architecture.layout["keys"].items()}
    return {f"{architecture.name}.{suffix}": allowed_types for suffix, allowed_types in types_by_suffix.items()}


def _check_rope_dimension(architecture: GgufArchitecture) -> Iterator[Finding]:
    """Report a llama model whose RoPE dim differs from its head dim. Other architectures may rotate part of a head."""
    if architecture.name != "llama":
        return
    key = "llama.rope.dimension_count"
    rope_dim = architecture.header.get_value(key, "u32")
    head_dim = architecture.hyperparameters.resolve_values().get("attention.key_length")
    if rope_dim is not None and head_dim not in (None, rope_dim):
        yield _build_finding(key, f"is {rope_dim}, but the attention head dimension is {head_dim}")


def _check_per_layer_lengths(
    architecture: GgufArchitecture, key_types: Mapping[str, tuple[str, ...]]
) -> Iterator[Finding]:
    """Report the per-layer arrays whose length differs from the block count."""
    block_count = architecture.header.get_value(f"{architecture.name}.block_count", "u32")
    if not architecture.layout or not block_count:
        return
    for key, allowed_types in key_types.items():
        entry = architecture.header.metadata.get(key)
        if entry is None or allowed_types != _PER_LAYER_TYPES:
            continue
        if entry.type.endswith("[]") and entry.length != block_count:
            problem = f"has {format_count(entry.length, 'value')} for {format_count(block_count, 'block')}"
            yield _build_finding(key, problem)


def _check_vocabulary(header: GgufHeader) -> Iterator[Finding]:
    """Report invalid tokenizer keys, short per-token arrays, a duplicate token and out-of-range special token ids."""
    tokenizer = header.get_value("tokenizer.ggml.model", "string")
    if tokenizer in _TOKENIZERS_WITHOUT_VOCABULARY:
        return
    required_keys = ["tokenizer.ggml.model", TOKENS_KEY]
    if tokenizer == "gpt2" and header.get_value("tokenizer.ggml.pre", "string") != "kimi-k2":
        required_keys.append("tokenizer.ggml.merges")
    yield from _check_keys(header, required_keys, _TOKENIZER_KEY_TYPES)
    if TOKENS_KEY not in header.metadata:
        return
    token_count = header.metadata[TOKENS_KEY].length
    for key in ("tokenizer.ggml.scores", "tokenizer.ggml.token_type"):
        entry = header.metadata.get(key)
        if entry and entry.length < token_count:
            yield _build_finding(key, f"has {entry.length:,} values for {token_count:,} tokens")
    if header.duplicate_token:
        token, first_id, second_id = header.duplicate_token
        message = f'duplicate token "{token:.80}" at IDs {first_id} and {second_id}'
        yield Finding(message, value=TOKENS_KEY, advice=CONVERT_ADVICE)
    for key in _SPECIAL_TOKEN_KEYS:
        token_id = header.get_value(key, "u32")
        if token_id is not None and token_id >= token_count:
            yield _build_finding(
                key, f"is {token_id}, but the vocabulary has {token_count:,} tokens", severity="warning"
            )
