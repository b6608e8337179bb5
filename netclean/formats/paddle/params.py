"""Locates a program's params files and associates each weight with its record."""

from collections.abc import Mapping
from functools import partial
from itertools import zip_longest
from pathlib import Path

from netclean.formats.common.companions import (
    check_companion_access,
    find_sibling_file,
    is_contained_path,
    open_companion,
    require_copyable_companions,
)
from netclean.formats.paddle.model import CombinedParams, PaddleModel
from netclean.formats.paddle.param_records import build_data_extent, iter_records, read_record
from netclean.ir.graph import Weight
from netclean.ir.model import WeightsFile
from netclean.ir.tensor import DataExtent
from netclean.wire.schema import encode_text

_MAX_EXTRA_RECORD_COUNT = 1000  # records beyond this excess over the weight count are not counted
_WEIGHTS_LOCK_REASON = "the params file must be updated too; specify it with --weights PATH"


def get_params_path(program_path: Path) -> Path:
    """Return the conventional path of the combined params file for the program at `program_path`."""
    if program_path.name == "__model__":
        return program_path.with_name("__params__")
    return program_path.with_suffix(".pdiparams")


def map_params_paths(model: PaddleModel, output_path: Path) -> dict[Path, Path]:
    """Map each params file of `model` to its destination when the program is written to `output_path`.

    Raise NetcleanError if a params file is outside the model's directory.
    """
    require_copyable_companions(model)
    if model.combined_params:
        return {model.combined_params.path: get_params_path(output_path)}
    return {path: output_path.parent / name for name, path in model.separate_param_paths.items()}


def attach_params(model: PaddleModel, sub_block_weights: list[Weight]) -> None:
    """Find the params files of `model`, and attach a data extent and a data reader to each weight of the main block.

    A combined file may also contain `sub_block_weights`: Paddle's predictor loads only the main block's weights, but
    its Python loader loads those of every block.

    Do nothing if companions are not read. If the params are missing or may not be opened, record on `model` that its
    weights cannot be edited.
    """
    source = model.source
    graph = model.graphs[0]
    if not source.options.read_companions:
        return
    candidate_names = [get_params_path(source.path).name]
    if source.path.name in ("__model__", "model"):
        candidate_names.append("params")
    path = source.options.weights or find_sibling_file(source.files.store, source.path, candidate_names)
    if path and not check_companion_access(model, path):
        model.companions = [path]
        model.weights_lock_reason = _WEIGHTS_LOCK_REASON
        return
    main_weights = _sort_in_file_order(graph.weights)
    if path and source.files.store.get_path_kind(path) != "directory":
        all_weights = _sort_in_file_order(graph.weights + sub_block_weights)
        extents = _read_combined_params(model, path, main_weights, all_weights)
    else:
        extents = _read_separate_params(model, path or source.path.parent, main_weights, is_explicit=bool(path))
    graph.weights = [_attach_extent(model, weight, extents) for weight in graph.weights]
    if graph.weights and not (model.combined_params or model.param_records):
        model.is_missing_params = True
        model.weights_lock_reason = _WEIGHTS_LOCK_REASON


def _attach_extent(model: PaddleModel, weight: Weight, extents: Mapping[str, DataExtent]) -> Weight:
    """Return a copy of `weight` with its extent and a data reader, or `weight` itself if it is not in `extents`."""
    if weight.name not in extents:
        return weight
    read_data = partial(model.get_weight_data, weight.name)
    return weight._replace(read_data=read_data, extents=((weight.tensor, extents[weight.name]),))


def _read_combined_params(
    model: PaddleModel, path: Path, main_weights: list[Weight], all_weights: list[Weight]
) -> dict[str, DataExtent]:
    """Record the combined params file at `path` on `model`, and return the extents by weight name.

    The records are assigned to `all_weights` if the counts are equal, and to `main_weights` otherwise.
    """
    with open_companion(model.source, path) as content:
        records = list(iter_records(content, len(all_weights) + _MAX_EXTRA_RECORD_COUNT))
    weights = all_weights if len(records) == len(all_weights) else main_weights
    weight_extents = [
        (weight, build_data_extent(record, path, content))
        for weight, record in zip_longest(weights, records[: len(weights)])
    ]
    trailing_byte_count = len(content) - (records[-1].end_offset if records else 0)
    model.param_records = {weight.name: (path, record) for weight, record in zip(weights, records, strict=False)}
    model.combined_params = CombinedParams(path, weight_extents, len(records), trailing_byte_count)
    model.companions = [path]
    model.weights_file = WeightsFile(path, may_be_empty=False)
    if model.combined_params.has_count_mismatch:  # records are unnamed, so no record can be attributed to a weight
        return {weight.name: DataExtent() for weight in weights}
    return {weight.name: extent for weight, extent in weight_extents[: len(records) + 1]}


def _read_separate_params(
    model: PaddleModel, directory: Path, weights: list[Weight], is_explicit: bool
) -> dict[str, DataExtent]:
    """Record the per-weight params files in `directory` on `model`, and return the extents by weight name.

    If no file exists, the weights are marked as missing only if `is_explicit`, which means that `directory` was
    specified as the params location.
    """
    paths = {weight.name: directory / weight.name for weight in weights if is_contained_path(weight.name)}
    model.separate_param_paths = {name: path for name, path in paths.items() if path in model.source.files}
    model.companions = list(model.separate_param_paths.values())
    if not (model.separate_param_paths or is_explicit):
        return {}
    extents = {weight.name: DataExtent(file=weight.name, missing_reason="does not exist") for weight in weights}
    for name, path in model.separate_param_paths.items():
        if not check_companion_access(model, path):
            extents[name] = DataExtent()
            continue
        with open_companion(model.source, path) as content:
            record = read_record(content, 0)
        extents[name] = build_data_extent(record, path, content)
        if record:
            model.param_records[name] = path, record
    return extents


def _sort_in_file_order(weights: list[Weight]) -> list[Weight]:
    """Return the first weight of each name, sorted by the bytes of the name."""
    weights_by_name = {weight.name: weight for weight in reversed(weights)}
    return [weights_by_name[name] for name in sorted(weights_by_name, key=encode_text)]
