"""Reject a copy that would overwrite another model's files, or that an existing file would shadow."""

from collections.abc import Collection, Mapping
from functools import cached_property
from pathlib import Path

from netclean.errors import NetcleanError
from netclean.formats import FORMATS
from netclean.formats.common.companions import is_outside_directory
from netclean.ir.model import Model
from netclean.loader import file_names, load
from netclean.loader.dependents import DependentIndex, resolve_companions
from netclean.options import Options
from netclean.storage.content import Content, FileOverlay
from netclean.storage.store import LOCAL_STORE

_OTHER_MODEL_CONFLICT = "the file exists and may belong to another model"


class OverwriteGuard:
    """Validates the destination of a copy of `model` whose primary file is `output_path`."""

    def __init__(self, model: Model, output_path: Path) -> None:
        self._model = model
        self._output_path = output_path
        self._dependents = DependentIndex(load.load_model)

    def select_changes(self, contents: Mapping[Path, Content | None]) -> dict[Path, Content | None]:
        """Return `contents` without the companions that already exist unchanged. Raise NetcleanError on a conflict."""
        source = self._model.source
        output_path = self._output_path
        input_paths = source.files.find_opened_paths(contents)
        if output_path in input_paths and (source.files.store.is_remote or not output_path.samefile(source.path)):
            raise NetcleanError(f"cannot overwrite {output_path}: the model requires this file")
        if output_path.is_file() and output_path not in input_paths:
            self._check_primary_file(contents[output_path])
        changes = {}
        for path, content in contents.items():
            is_companion = path != output_path
            if is_companion:
                self._check_link(path)
            if is_companion and path.exists():
                if _has_content(path, content):
                    continue
                conflict = _OTHER_MODEL_CONFLICT if path in input_paths else self._find_companion_conflict(path)
                if conflict:
                    raise NetcleanError(
                        f"cannot write {path} for {output_path.name}: {conflict}; choose another --output directory"
                    )
            changes[path] = content
        self._check_shadowing(contents)
        return changes

    @cached_property
    def _replaced_model(self) -> Model | None:
        """The readable model that is currently at `output_path`, or None."""
        return _try_load_model(self._output_path)

    @cached_property
    def _replaced_companions(self) -> set[Path]:
        return resolve_companions(self._replaced_model) if self._replaced_model else set()

    def _check_link(self, path: Path) -> None:
        """Raise NetcleanError if a symbolic link makes the companion `path` resolve outside the output directory."""
        output_path = self._output_path
        if not is_outside_directory(LOCAL_STORE, output_path, path):
            return
        if path.is_symlink():
            raise NetcleanError(
                f"cannot write {output_path.name}: {path.name} is a symlink to a path outside the directory; "
                "choose another --output directory"
            )
        raise NetcleanError(
            f"cannot write {path}: a symlink leads out of {output_path.parent}; choose another --output"
        )

    def _check_primary_file(self, content: Content | None) -> None:
        """Raise NetcleanError if the existing output file may not be replaced by `content`.

        It may be replaced if it is empty, an earlier copy, or a model that no other model uses.
        """
        source = self._model.source
        path = self._output_path
        if not path.stat().st_size or _has_content(path, content):
            return
        if _has_content(path, Content.from_file(source.files.originals[source.path])):
            return
        conflict = self._find_owner_conflict()
        if conflict is None and self._replaced_model is None:
            has_source_suffix = path.suffix and path.suffix == source.path.suffix
            if has_source_suffix or file_names.find_formats_by_suffix(path):
                conflict = self._dependents.describe_conflict(path, self._model)
            else:
                conflict = "the file is not a model, and may be another model's data"
        if conflict:
            raise NetcleanError(f"cannot overwrite {path}: {conflict}; delete it, or choose another --output")

    def _find_owner_conflict(self) -> str | None:
        """Return a message naming the model that has the output file as a companion, such as a shard, or None."""
        path = self._output_path
        candidates = [
            file_names.find_directory_owner(path, LOCAL_STORE),
            file_names.resolve_primary_file(path, LOCAL_STORE),
            *file_names.list_related_files(path, LOCAL_STORE),
        ]
        for candidate in dict.fromkeys(candidates):
            if candidate is None or candidate == path:
                continue
            owner = _try_load_model(candidate)
            if owner and LOCAL_STORE.resolve_path(path) in resolve_companions(owner):
                return f"the file belongs to {candidate}"
        return None

    def _find_companion_conflict(self, path: Path) -> str | None:
        """Return why `path` may not be replaced, or None if only the model that the copy replaces uses it."""
        if self._replaced_model and LOCAL_STORE.resolve_path(path) in self._replaced_companions:
            return self._dependents.describe_conflict(path, self._replaced_model)
        return _OTHER_MODEL_CONFLICT

    def _check_shadowing(self, copied_paths: Collection[Path]) -> None:
        """Raise NetcleanError if a runtime would load an existing file, not in `copied_paths`, with the copy."""
        source = self._model.source
        if not source.options.read_companions:
            return
        for path in FORMATS[source.file_type.format].list_shadowing_paths(self._model, self._output_path):
            if path not in copied_paths and path.is_file():
                raise NetcleanError(
                    f"cannot write {self._output_path}: loaders would read {path}, which is not part of this model; "
                    "delete that file, or choose another --output"
                )


def _has_content(path: Path, content: Content | None) -> bool:
    """Return whether the local file at `path` already contains exactly `content`. Return False if that is None."""
    return content is not None and (content.is_entire_file(path) or FileOverlay()[path] == content)


def _try_load_model(path: Path) -> Model | None:
    try:
        return load.load_model(path, Options())
    except NetcleanError, OSError:
        return None
