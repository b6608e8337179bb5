"""The GGUF-specific checks of the format-neutral rules."""

from collections.abc import Iterator, Mapping

from netclean.context import Check, RuleContext
from netclean.diagnostics import Finding
from netclean.formats.common.shards import (
    CONVERT_ADVICE,
    Shard,
    TensorEntry,
    check_corrupt_shards,
    check_missing_shards,
    check_truncation,
)
from netclean.formats.gguf import file_names, ggml_types
from netclean.formats.gguf.header import GgufHeader, align_offset
from netclean.formats.gguf.reader import GgufModel
from netclean.util.text import format_count, format_remainder

_MAX_LLAMA_CPP_RANK = 4
_MAX_LLAMA_CPP_NAME_BYTES = 63

type _TensorProblem = tuple[str, str]  # a tensor name, and a verb phrase that describes the problem


def _check_missing_weights(context: RuleContext[GgufModel]) -> Iterator[Finding]:
    """Report missing shards and, if the set of shards is complete and consistent, missing tensors."""
    model = context.model
    yield from check_missing_shards(model.shards)
    if len(model.shards) < model.shard_count:
        yield _report_isolated_shard(model)
    if not model.is_fully_parsed or model.duplicate_tensors or _check_shard_consistency(model):
        return
    if model.architecture and model.architecture.is_model:
        yield from model.architecture.check_missing_tensors()


def _report_isolated_shard(model: GgufModel) -> Finding:
    """Build the finding for a shard whose sibling shards cannot be derived from its file name."""
    header = model.source_header
    shard_index = header.get_value("split.no", "u16") or 0
    message = f"the file is shard {shard_index + 1} of {model.shard_count}"
    data_end_offset = max((entry.end_offset for entry in header.entries), default=header.data_offset)
    end_offset = align_offset(data_end_offset, header.alignment)
    if model.shards[0].content.read_range(end_offset, end_offset + len(file_names.MAGIC)) == file_names.MAGIC:
        advice = "keep the shards as separate files, or merge them with `llama-gguf-split --merge`"
        return Finding(f"{message}, concatenated with the next shard", advice=advice)
    advice = f"name the shards like {file_names.format_shard_name('NAME', shard_index, model.shard_count)}"
    return Finding(f"{message}, but the other shards cannot be located from its file name", advice=advice)


def _check_weight_mismatches(context: RuleContext[GgufModel]) -> Iterator[Finding]:
    """Report corrupt or inconsistent shards, invalid tensor entries, and tensors that contradict the architecture."""
    model = context.model
    architecture = model.architecture
    is_for_llama_cpp = architecture is None or architecture.is_known
    yield from check_corrupt_shards(model.shards)
    if finding := _check_shard_consistency(model):
        yield finding
    entry_findings = [*_check_tensor_entries(shard, is_for_llama_cpp) for shard in model.shards]
    yield from entry_findings
    if architecture and architecture.is_model:
        corrupt_names = {finding.value for finding in entry_findings}
        yield from (finding for finding in architecture.check_tensor_mismatches() if finding.value not in corrupt_names)
        yield from _check_norm_dtypes(model, is_certain=bool(architecture.layout))


def _check_shard_consistency(model: GgufModel) -> Finding | None:
    """Return a finding if a shard's index or the total tensor count contradicts the split metadata, or None."""
    if len(model.shards) < 2:
        return None
    advice = "use the shards of a single split, with their original file names"
    for expected_index, shard in enumerate(model.shards):
        if shard.header is None or not shard.header.is_parsed:
            continue
        index = shard.header.get_value("split.no", "u16")
        if index != expected_index:
            problem = (
                "has no split.no of type u16" if index is None else f"has split.no={index}, expected {expected_index}"
            )
            return Finding(f'"{shard.name}" {problem}', value=shard.name, advice=advice)
    actual_count = sum(len(shard.header.entries) for shard in model.shards if shard.header)
    declared_count = model.source_header.get_value("split.tensors.count", "i32")
    if not model.is_fully_parsed or declared_count == actual_count:
        return None
    problem = "has no split.tensors.count of type i32" if declared_count is None else f"declares {declared_count:,}"
    return Finding(
        f"the shards contain {format_count(actual_count, 'tensor')}, but the first shard {problem}", advice=advice
    )


def _check_tensor_entries(shard: Shard[GgufHeader], is_for_llama_cpp: bool) -> Iterator[Finding]:
    """Report the first class of problem in the tensors of `shard`: types, llama.cpp's limits, offsets or truncation."""
    header = shard.header
    if header is None:
        return
    problems = list(_iter_type_problems(header))
    if is_for_llama_cpp and not problems:  # other runtimes use the file format, but do not have these limits
        problems = list(_iter_limit_problems(header))
    if not problems:
        problems = list(_iter_offset_problems(header))
    if problems:
        name, problem = problems[0]
        message = f'"{name}" {problem}{format_remainder(len(problems) - 1, "tensor")}'
        yield Finding(message, value=name, advice=CONVERT_ADVICE)
    else:
        yield from check_truncation(shard, header.entries)


def _iter_type_problems(header: GgufHeader) -> Iterator[_TensorProblem]:
    """Yield (name, problem) for each tensor whose type ggml removed, or whose rows are not whole blocks of its type."""
    for entry, type_id in zip(header.entries, header.type_ids, strict=True):
        ggml_type = ggml_types.TYPES_BY_ID.get(type_id)
        row_length = entry.tensor.shape[0] if entry.tensor.shape else 1
        if ggml_types.is_retired(type_id):
            yield entry.name, f"has type {type_id}, which llama.cpp no longer supports"
        elif ggml_type and isinstance(row_length, int) and row_length % ggml_type.block_element_count:
            block_length = ggml_type.block_element_count
            yield (
                entry.name,
                f"is {entry.tensor}, but the row length must be a multiple of the block size {block_length}",
            )


def _iter_limit_problems(header: GgufHeader) -> Iterator[_TensorProblem]:
    """Yield (name, problem) for each tensor whose name length or shape llama.cpp does not support."""
    for entry in header.entries:
        if problem := _describe_limit_problem(entry):
            yield entry.name, problem


def _describe_limit_problem(entry: TensorEntry) -> str | None:
    """Return a verb phrase if llama.cpp does not support the name length, rank or a zero dim of `entry`, or None."""
    shape = entry.tensor.shape or ()
    name_byte_count = len(entry.name.encode(errors="surrogateescape"))
    if name_byte_count > _MAX_LLAMA_CPP_NAME_BYTES:
        return f"has a name of {name_byte_count} bytes; llama.cpp supports at most {_MAX_LLAMA_CPP_NAME_BYTES}"
    if len(shape) > _MAX_LLAMA_CPP_RANK:
        return f"has {len(shape)} dimensions; llama.cpp supports at most {_MAX_LLAMA_CPP_RANK}"
    if 0 in shape[1:]:
        return f"is {entry.tensor}; a zero dimension crashes llama.cpp"
    return None


def _iter_offset_problems(header: GgufHeader) -> Iterator[_TensorProblem]:
    """Yield (name, problem) for only the first tensor that does not start at the aligned end of its predecessor."""
    expected_offset = header.data_offset
    predecessor = "the header"
    is_expected_offset_exact = True  # it is only a lower bound after a tensor of an unknown type
    for entry in header.entries:
        gap = entry.start_offset - expected_offset
        if gap < 0 or (gap > 0 and is_expected_offset_exact):
            direction = "before" if gap < 0 else "after"
            yield entry.name, f"starts {format_count(abs(gap), 'byte')} {direction} the end of {predecessor}"
            return
        expected_offset = align_offset(entry.end_offset, header.alignment)
        predecessor = f'"{entry.name}"'
        is_expected_offset_exact = entry.tensor.dtype is not None


def _check_norm_dtypes(model: GgufModel, is_certain: bool) -> Iterator[Finding]:
    """Report the norm weights that are not float32, as an error if `is_certain` and as a warning otherwise.

    ggml adds and multiplies float32 activations only with float32 operands.
    """
    invalid_weights = [
        weight
        for name, weight in model.weights.items()
        if name.endswith(("_norm.weight", "_norm.bias")) and weight.tensor.dtype not in ("float32", None)
    ]
    if invalid_weights:
        weight = invalid_weights[0]
        message = f'"{weight.name}" is {weight.tensor}, expected float32 for a norm weight'
        if is_certain:
            message += "; other dtypes crash llama.cpp"
        message += format_remainder(len(invalid_weights) - 1, "tensor")
        yield Finding(message, weight, weight.name, advice=CONVERT_ADVICE, severity=None if is_certain else "warning")


def _check_duplicate_tensors(context: RuleContext[GgufModel]) -> Iterator[Finding]:
    """Report duplicate tensor names, unless inconsistent shards are the likely cause."""
    model = context.model
    if not model.duplicate_tensors or _check_shard_consistency(model):
        return
    name, first_file, second_file = model.duplicate_tensors[0]
    if first_file == second_file:
        message = f'duplicate tensor "{name}"'
    else:
        message = f'duplicate tensor "{name}" in "{first_file}" and "{second_file}"'
    message += format_remainder(len(model.duplicate_tensors) - 1, "tensor")
    yield Finding(message, value=name, advice=CONVERT_ADVICE)


def _check_byte_order(context: RuleContext[GgufModel]) -> Iterator[Finding]:
    """Report a big-endian file."""
    if context.model.source_header.is_big_endian:
        yield Finding(
            "the file is big-endian and requires a big-endian host",
            advice="convert the file with `gguf-convert-endian`",
        )


CHECKS: Mapping[str, Check[GgufModel]] = {
    "missing-weight": _check_missing_weights,
    "weight-mismatch": _check_weight_mismatches,
    "duplicate-definition": _check_duplicate_tensors,
    "not-portable": _check_byte_order,
}
