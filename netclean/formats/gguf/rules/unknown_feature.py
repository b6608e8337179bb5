"""A GGUF file has a version, architecture, tensor type or tokenizer that is unknown to netclean.

llama.cpp adds such features often. The file may require a newer release, or the name may be misspelled.

There is no fix. The checks that depend on the unknown feature are skipped, and all others run.
"""

from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.formats.gguf import ggml_types
from netclean.formats.gguf.architectures import GgufArchitecture, load_architecture_table
from netclean.formats.gguf.header import MAX_VERSION, GgufHeader
from netclean.formats.gguf.reader import GgufModel
from netclean.util.text import format_remainder

SEVERITY: Severity = "warning"
_ADVICE = "verify that the target runtime version supports this feature"
_KNOWN_TOKENIZERS = ("none", "no_vocab", "llama", "bert", "gpt2", "t5", "rwkv", "plamo2", "gemma4")


def check_model(context: RuleContext[GgufModel]) -> Iterator[Finding]:
    """Report an unknown file version, and each unknown tensor type, architecture, tokenizer and pre-tokenizer."""
    model = context.model
    headers = [shard.header for shard in model.shards if shard.header]
    yield from _check_file_version(headers)
    yield from _check_tensor_types(headers)
    if model.architecture:
        yield from _check_feature_names(model.architecture)


def _check_file_version(headers: list[GgufHeader]) -> Iterator[Finding]:
    """Report the first of `headers` whose version is newer than the supported ones."""
    for header in headers:
        if header.version > MAX_VERSION:
            outcome = f"was read as version {MAX_VERSION}" if header.is_parsed else "was not checked"
            yield Finding(f"unknown GGUF version {header.version}; the file {outcome}", advice=_ADVICE)
            return


def _check_tensor_types(headers: list[GgufHeader]) -> Iterator[Finding]:
    """Report each unknown type id once, with the first tensor that has it."""
    names_by_type_id: dict[int, list[str]] = {}
    for header in headers:
        for entry, type_id in zip(header.entries, header.type_ids, strict=True):
            if entry.tensor.dtype is None and not ggml_types.is_retired(type_id):
                names_by_type_id.setdefault(type_id, []).append(entry.name)
    for type_id, names in names_by_type_id.items():
        message = f'"{names[0]}" has the unknown type {type_id}{format_remainder(len(names) - 1, "tensor")}'
        yield Finding(message, value=names[0], advice=_ADVICE)


def _check_feature_names(architecture: GgufArchitecture) -> Iterator[Finding]:
    """Report an unknown architecture, tokenizer or pre-tokenizer name."""
    table = load_architecture_table()
    tokenizer = architecture.header.get_value("tokenizer.ggml.model", "string")
    pre_tokenizer = architecture.header.get_value("tokenizer.ggml.pre", "string") if tokenizer == "gpt2" else None
    for feature, name, known_names in (
        ("architecture", architecture.name, table["known"]),
        ("tokenizer", tokenizer, _KNOWN_TOKENIZERS),
        ("pre-tokenizer", pre_tokenizer, table["pre_tokenizers"]),
    ):
        if name and name not in known_names:
            yield Finding(f'unknown {feature} "{name:.80}"', value=name, advice=_ADVICE)
