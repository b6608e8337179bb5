"""Reads the variables and assets in a SavedModel's directory, and validates the model against them."""

import re
from collections.abc import Iterator
from pathlib import Path

from netclean.context import RuleContext
from netclean.diagnostics import Finding
from netclean.errors import CorruptFileError
from netclean.formats.common.companions import check_companion_access, describe_missing_file, is_contained_path
from netclean.formats.tensorflow.file_names import (
    ASSETS_DIRECTORY,
    FINGERPRINT_FILE_NAME,
    MODEL_FILE_NAMES,
    VARIABLES_INDEX_PATH,
    list_companions,
)
from netclean.formats.tensorflow.model import TensorFlowModel
from netclean.util.text import format_remainder
lazy from netclean.formats.tensorflow import checkpoint, saver

_FILE_READING_OP_PATTERN = re.compile(
    r"FromTextFile|^ReadFile$|^(TextLine|TFRecord|CSV)Dataset|^GenerateVocabRemapping$"
)
_ADVICE = "copy the entire SavedModel directory, or re-export the model"


def read_companions(model: TensorFlowModel) -> None:
    """Record the companion files of a SavedModel, read its checkpoint, and look for missing assets."""
    source = model.source
    model.companions = list_companions(source.files.store, source.path)
    if source.path.stem == "saved_model":
        model.fingerprint = source.path.with_name(FINGERPRINT_FILE_NAME)
    _read_variables(model)
    for name in model.assets:
        path = source.path.parent / ASSETS_DIRECTORY / name
        if not is_contained_path(name) or not _should_check_file(model, path):
            continue
        if missing_reason := describe_missing_file(source.files, path):
            model.missing_assets[name] = missing_reason


def _read_variables(model: TensorFlowModel) -> None:
    """Read the checkpoint if the model restores any tensor. Record a missing or corrupt index instead of raising."""
    model.restored_tensors = [
        *saver.find_restored_tensors(model, graph, node_name) for graph, node_name in model.restore_nodes.items()
    ]
    index_path = model.source.path.parent / VARIABLES_INDEX_PATH
    if not model.restored_tensors or not _should_check_file(model, index_path):
        return
    model.index_missing_reason = describe_missing_file(model.source.files, index_path)
    if model.index_missing_reason is not None:
        return
    expected_types = {restored.key: restored.tensor for restored in model.restored_tensors}
    try:
        model.checkpoint = checkpoint.add_checkpoint(model, index_path, expected_types)
    except CorruptFileError as error:
        model.index_corruption = str(error)


def _should_check_file(model: TensorFlowModel, path: Path) -> bool:
    """Return whether the companion at `path` should be checked, and add a note to `model` if not.

    A model file with a non-standard name was probably copied out of its directory, so a missing file is not an error.
    """
    source = model.source
    if not check_companion_access(model, path):
        return False
    if source.path.name not in MODEL_FILE_NAMES and path not in source.files:
        relative_path = path.relative_to(source.path.parent).as_posix()
        model.notes.append(f"companion file not checked: {relative_path} not found in the model's directory")
        return False
    return True


def check_variables(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report a missing checkpoint index, or the restored keys that the index does not contain."""
    model = context.model
    if model.index_missing_reason:
        message = f'checkpoint index "{VARIABLES_INDEX_PATH}" {model.index_missing_reason}'
        yield Finding(message, value=VARIABLES_INDEX_PATH, advice=_ADVICE, missing_file=VARIABLES_INDEX_PATH)
    if model.checkpoint is None:
        return
    stored_keys = {weight.name for weight in model.checkpoint.weights}
    restore_ops = {restored.key: restored.op for restored in model.restored_tensors}
    missing_keys = [key for key in restore_ops if key not in stored_keys]
    if missing_keys:
        key = missing_keys[0]
        op = restore_ops[key]
        message = f'{op} restores "{key}", which is not in {VARIABLES_INDEX_PATH}'
        message += format_remainder(len(missing_keys) - 1, "key")
        yield Finding(message, op, key, advice="the checkpoint may be from another model; re-export the model")


def check_assets(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report each missing asset. The loader only supplies its path, so it is an error only if some op opens files."""
    model = context.model
    if not model.missing_assets:
        return
    descriptors = (*graph.descriptors for graph in model.graphs)
    opens_files = any(_FILE_READING_OP_PATTERN.search(descriptor.type) for descriptor in descriptors)
    for name, missing_reason in model.missing_assets.items():
        asset_path = f"{ASSETS_DIRECTORY}/{name}"
        yield Finding(
            f'asset "{asset_path}" {missing_reason}',
            value=name,
            advice=_ADVICE,
            severity="error" if opens_files else "warning",
            missing_file=asset_path,
        )


def check_index(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report a checkpoint index that could not be parsed."""
    if corruption := context.model.index_corruption:
        yield Finding(f'"{VARIABLES_INDEX_PATH}" is corrupt: {corruption}', value=VARIABLES_INDEX_PATH, advice=_ADVICE)
