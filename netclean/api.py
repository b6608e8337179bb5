"""The public Python API. The command line calls the same functions.

`check`, `scan` and `fix` report an unreadable file with the status `failed`. The functions for a single model raise
NetcleanError instead. Every function raises NetcleanError for an invalid keyword in `flags`.
"""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Unpack
lazy from concurrent.futures import Executor

from netclean.config.converters import AnyPath, Names, convert_flags, split_names
from netclean.config.settings import SettingsResolver
from netclean.errors import FileError, NetcleanError, RemoteError, UsageError, describe_error
from netclean.formats import FORMATS, targets
from netclean.ir.model import Model
from netclean.loader import file_names, load
from netclean.options import Options, Scope, get_flags
from netclean.results import Change, DiffReport, ModelChanges, Report, ReportStream
from netclean.runner.run import Runner
from netclean.runner.worker_pool import Progress
from netclean.storage.locator import StorePath, locate_arguments, parse_path_argument, to_absolute_path
from netclean.storage.store import Store
from netclean.storage.urls import is_url
from netclean.util import gc_control
from netclean.util.similarity import require_choice
lazy from netclean.commands.compat import Compatibility, assess_compatibility
lazy from netclean.commands.dot import draw_model
lazy from netclean.commands.fuse import FuseReport, fuse_model
lazy from netclean.commands.listing import build_listing
lazy from netclean.commands.show import ModelSummary, summarize_model
lazy from netclean.config.api_kwargs import CheckKwargs, FixKwargs, ReadKwargs
lazy from netclean.differ.directories import diff_directories
lazy from netclean.differ.model_pairs import build_model_changes
lazy from netclean.differ.revisions import diff_revisions
lazy from netclean.loader.single_model import find_single_model
lazy from netclean.runner.tracked import run_tracked


def check(
    *paths: AnyPath, progress: Progress | None = None, executor: Executor | None = None, **flags: Unpack[CheckKwargs]
) -> Report:
    """Check the models in the files, directories and URLs of `paths`, and return one report per file.

    `progress` receives progress updates. If `executor` is set, the models are checked on it.
    """
    return _run_models(_locate_paths(paths), _build_settings(flags, "check"), progress, executor)


def scan(
    *paths: AnyPath, progress: Progress | None = None, executor: Executor | None = None, **flags: Unpack[CheckKwargs]
) -> ReportStream:
    """Check models as `check` does, but yield each report from the result's `files` when it is ready, unbuffered."""
    if flags.get("tracked"):  # `tracked` needs all reports at once, and they are limited to one commit's models
        return check(*paths, progress=progress, executor=executor, **flags)
    return Runner(_locate_paths(paths), _build_settings(flags, "check"), progress, executor)


def fix(
    *paths: AnyPath, progress: Progress | None = None, executor: Executor | None = None, **flags: Unpack[FixKwargs]
) -> Report:
    """Repair the models in `paths`, in place unless `output` or `dry_run` is set. A URL requires one of the two."""
    for name in ("prune", "unsafe_fixes", "keep_slots"):
        if flags.get("as_caffe2") and flags.get(name):
            raise UsageError(f"--as-caffe2 cannot be combined with --{name.replace('_', '-')}")
    store_paths = _locate_paths(paths)
    output = flags.get("output")
    if output and len(store_paths) == 1:
        [(input_path, store)] = store_paths
        output_path = _require_local_path(output)
        with _add_path_context(input_path):
            model_path = file_names.resolve_primary_file(input_path, store)
        if file_names.get_directory_member_names([model_path.name]) and not store.can_list:
            raise UsageError(
                f"{input_path}: cannot copy a directory model from a web server, whose directories cannot be listed"
            )
        if model_path != input_path or _has_directory_syntax(output):  # the copy of a directory is a directory
            store_paths = [StorePath(model_path, store)]
            flags["output"] = output_path / model_path.name
    return _run_models(store_paths, _build_settings(flags, "fix"), progress, executor)


def _run_models(
    store_paths: list[StorePath], settings: SettingsResolver, progress: Progress | None, executor: Executor | None
) -> Report:
    """Check or fix the models in `store_paths`, and return the report.

    With the `tracked` option, also verify that git tracks their files.
    """

    def collect_report(model_paths: list[StorePath]) -> Report:
        return Runner(model_paths, settings, progress, executor).collect_report()

    if not settings.defaults.tracked:
        return collect_report(store_paths)
    local_paths = [_require_local_path(store_path.path) for store_path in store_paths]
    return run_tracked(local_paths, settings, lambda model_paths: collect_report(_locate_paths(model_paths)))


def compat(path: AnyPath, **flags: Unpack[ReadKwargs]) -> Compatibility:
    """Return which runtime releases can run the model at `path`, and which passes are compatible with it."""
    with _open_model(path, flags) as model:
        return assess_compatibility(model)


def fuse(path: AnyPath, output: AnyPath, passes: Names | None = None, **flags: Unpack[ReadKwargs]) -> FuseReport:
    """Write a fused copy of a Paddle program and its params to `output`. `passes` restricts the passes that run.

    Nothing is written if no pattern is fused.
    """
    with _open_model(path, flags) as model:
        output_path = _require_local_path(output)
        if _has_directory_syntax(output):
            output_path /= model.source.path.name
        return fuse_model(model, output_path, split_names(passes) if passes else None)


def show(path: AnyPath, **flags: Unpack[ReadKwargs]) -> ModelSummary:
    """Return a summary of the inputs, outputs, ops and weights of the model at `path`."""
    with _open_model(path, flags) as model:
        return summarize_model(model)


def listing(path: AnyPath, format: str | None = None) -> list[str]:
    """Return the model at `path` as deterministic lines of text. If `format` is None, it is detected.

    No companion file is read. For a corrupt model, the lines describe the corruption and nothing is raised.
    """
    [(input_path, store)] = _locate_paths([path])
    with _add_path_context(input_path):
        model_path = _resolve_single_model(file_names.resolve_model_directory(input_path, store), store)
        with store.open_model(model_path) as model_store:
            return build_listing(model_path, format, model_store)


def draw(path: AnyPath, output: AnyPath, **flags: Unpack[ReadKwargs]) -> None:
    """Write a diagram of the model at `path` and its findings to `output`, which is a .dot or .svg file."""
    with _open_model(path, flags, uses_all_options=True) as model:
        draw_model(model, _require_local_path(output))


def diff(old: AnyPath, new: AnyPath, **flags: Unpack[CheckKwargs]) -> list[Change]:
    """Return the differences between two models, with the breaking changes first."""
    return list(_diff_models(old, new, flags).changes)


def review(*paths: AnyPath, base: str | None = None, staged: bool = False, **flags: Unpack[CheckKwargs]) -> DiffReport:
    """Compare two models or two directories.

    If `base` or `staged` is set, compare the models under `paths` with the git revision `base` (default: HEAD)
    instead. `staged` selects the models in the git index rather than those in the working tree.
    """
    settings = _build_settings(flags, "check")
    if base is not None or staged:
        local_paths = [_require_local_path(path) for path in paths]
        with gc_control.pause_gc():
            return diff_revisions("HEAD" if base is None else base, local_paths, settings, staged)
    if len(paths) != 2:
        raise UsageError(f"diff requires 2 paths (models or directories), --base or --staged; got {len(paths)}")
    old, new = _locate_paths(paths)
    try:
        if old.store.get_path_kind(old.path) == new.store.get_path_kind(new.path) == "directory":
            with gc_control.pause_gc():
                return diff_directories(old, new, settings)
    except RemoteError as error:
        raise NetcleanError(f"{error.url}: {error}") from None
    model_changes = _diff_models(*paths, flags)
    return DiffReport(_format_path(paths[0]), _format_path(paths[1]), (model_changes,), is_of_one_model=True)


def _diff_models(old_path: AnyPath, new_path: AnyPath, flags: Mapping[str, Any]) -> ModelChanges:
    with _open_model(old_path, flags, "check") as old_model, _open_model(new_path, flags, "check") as new_model:
        return build_model_changes(parse_path_argument(new_path), old_model, new_model)


def op_versions(release: str) -> dict[str, int]:
    """Return the nonzero op versions of a Paddle `release` by op type, as `passes.registry.verdict` accepts them.

    Raise UsageError if no op versions are recorded for `release`.
    """
    target = targets.parse_target(f"paddle=={release}")
    if not target.is_known:
        raise UsageError(f"op versions are not recorded for {target}")
    return FORMATS[target.format].get_op_versions(target.version)


@contextmanager
def _open_model(
    path: AnyPath, flags: Mapping[str, Any], scope: Scope = "read", uses_all_options: bool = False
) -> Iterator[Model]:
    """Yield the model at `path`, and add `path` to the message of any error that the block raises.

    `scope` selects the keys that `flags` may contain. In the "read" scope, the configuration file's options of other
    scopes are dropped unless `uses_all_options` is true.
    """
    [(input_path, store)] = _locate_paths([path])
    settings = _build_settings(flags, scope)
    with _add_path_context(path), gc_control.pause_gc():
        model_path = _resolve_single_model(file_names.resolve_primary_file(input_path, store), store)
        options = settings.resolve_options(to_absolute_path(model_path))
        if scope == "read" and not uses_all_options:
            options = Options(**{name: getattr(options, name) for name in get_flags("read")})
        with store.open_model(model_path) as model_store:
            yield load.load_model(model_path, options, model_store)


def _locate_paths(paths: Sequence[AnyPath]) -> list[StorePath]:
    """Return the path and the store of each of `paths`. Raise UsageError for another type, such as a model's bytes."""
    for path in paths:
        if not isinstance(path, str | os.PathLike):
            raise UsageError(f"expected a path or URL as str or os.PathLike; got {type(path).__name__}")
    return locate_arguments(paths)


def _resolve_single_model(path: Path, store: Store) -> Path:
    """Return `path`, or the only model in it if it is a directory. Raise NetcleanError for none or several."""
    return find_single_model(path, store) if store.get_path_kind(path) == "directory" else path


@contextmanager
def _add_path_context(path: AnyPath) -> Iterator[None]:
    """Convert an exception from the block to a FileError that names `path`, or the URL of a failed request.

    A UsageError or a FileError propagates unchanged.
    """
    try:
        yield
    except UsageError, FileError:
        raise
    except Exception as error:
        failed_url = error.url if isinstance(error, RemoteError) else None
        raise FileError(f"{_format_path(failed_url or path)}: {describe_error(error)}") from error


def _format_path(path: AnyPath) -> str:
    """Return `path` for display: a local path as the user wrote it, or a URL with its credentials redacted."""
    return os.fspath(parse_path_argument(path) if is_url(path) else path)


def _require_local_path(path: AnyPath) -> Path:
    """Return `path` as a Path. Raise UsageError if it is a URL."""
    if is_url(path):
        raise UsageError(f"{_format_path(path)}: expected a local path; netclean cannot write to a URL")
    return Path(path)


def _has_directory_syntax(path: AnyPath) -> bool:
    """Return whether `path` can only name a directory, as "out/" does. `Path` discards the trailing separator."""
    return os.path.basename(path) in ("", os.curdir)


def _build_settings(flags: Mapping[str, Any], scope: Scope) -> SettingsResolver:
    """Return a resolver that applies `flags`. Raise UsageError for a flag that `scope` does not accept."""
    allowed_flags = get_flags(scope)
    for name in flags:
        require_choice("flag", name, allowed_flags)
    return SettingsResolver({**convert_flags(flags), "fix": scope == "fix"})
