"""The interface that every model format implements."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, final

from netclean.context import Check, RuleContext
from netclean.diagnostics import Finding
from netclean.errors import NetcleanError
from netclean.formats.common.companions import map_companions_by_name
from netclean.ir.edits import Edit
from netclean.ir.model import FileType, Model, ModelSource
from netclean.ops.schema import OpSchema
from netclean.options import Target
from netclean.storage.content import Content
from netclean.storage.store import Store
from netclean.wire.probe import Probe
lazy from netclean.formats.common.output_roots import resolve_output_roots
lazy from netclean.formats.fuser import Fuser


class Suffixes(NamedTuple):
    """Lower-case file name suffixes. Content determines the format; a suffix determines which failures are reported."""

    exclusive: tuple[str, ...] = ()  # exclusive to this format's models, so an empty file is reported as corrupt
    shared: tuple[str, ...] = ()  # shared with other file types, but an unreadable file is reported
    occasional: tuple[str, ...] = ()  # most files with these suffixes are not models
    companion: tuple[str, ...] = ()
    never_opened: tuple[str, ...] = ()


class TargetRuntime[ModelT: Model]:
    """A runtime that `--target` can name."""

    names: tuple[str, ...]  # the canonical name first
    is_numbered = False  # its versions are integers, such as opsets, which `compat` does not list

    def list_releases(self) -> Iterable[str]:
        """Return the known releases, oldest first."""
        raise NotImplementedError

    def check_target(self, context: RuleContext[ModelT], target: Target) -> Iterable[Finding]:
        """Report the features of the model that `target` does not support.

        A finding that names no rule is reported under op-version.
        """
        raise NotImplementedError

    def list_unchecked(self, context: RuleContext[ModelT]) -> Iterable[str]:
        """Return a note for each part of the model that `check_target` cannot evaluate."""
        return ()


class Format[ModelT: Model]:
    """A model format. A subclass defines `name`, `display_name`, `suffixes`, `sniff_format` and `read_model`.

    Every run imports every subclass, so each imports its implementation modules with `lazy import`.
    """

    name: str
    display_name: str
    suffixes: Suffixes
    catalogs: tuple[str, ...] = ()
    target_runtimes: tuple[TargetRuntime[ModelT], ...] = ()
    supports_edits = False  # whether the subclass implements `apply_edits`
    directory_model_names: tuple[str, ...] = ()  # file names that make their directory one model, by precedence
    directory_member_names: tuple[str, ...] = ()  # the sibling files and directories that belong to that model

    def sniff_format(self, probe: Probe) -> FileType | None:
        """Return the file type if the content has this format, or None."""
        raise NotImplementedError

    def match_file_name(self, file_name: str) -> FileType | None:
        """Return the file type if `file_name` determines it regardless of the content, or None."""
        return None

    def assume_file_type(self, probe: Probe) -> FileType:
        """Return the file type to use when `--format` forces this format on unrecognized content."""
        return FileType(self.name)

    def describe_corruption(self, probe: Probe) -> str | None:
        """Return the defect of an unrecognized file that has this format's suffix, or None if none is detected."""
        return None

    def must_contain_model(self, path: Path, store: Store) -> bool:
        """Return whether the name or the companions of `path` show that it must contain a model of this format."""
        return path.name.lower().endswith(self.suffixes.exclusive) or path.name in self.directory_model_names

    def is_empty_model(self, probe: Probe) -> bool:
        """Return whether content that `sniff_format` does not recognize is valid, with nothing in it to check."""
        return False

    def read_model(self, source: ModelSource) -> ModelT:
        """Parse `source` and its companion files, which the result lists in `Model.companions`."""
        raise NotImplementedError

    @final
    def load_model(self, source: ModelSource) -> ModelT:
        """Return the result of `read_model`, with the `--outputs` values as roots and notes on unusable targets.

        Raise NetcleanError if `--outputs` names a value that the main graph does not have.
        """
        model = self.read_model(source)
        if source.options.outputs and model.graphs:
            model.graphs[0].roots |= resolve_output_roots(model)
        for target in source.options.target:
            if target.format != self.name:
                model.info_notes.append(f"--target {target} ignored: applies only to {target.format} models")
            elif not target.is_known:
                model.notes.append(f"compatibility not checked: netclean has no data for --target {target}")
        return model

    def get_file_group(self, file_name: str) -> str | None:
        """Return the key that `file_name` shares with the other files of its model, or None for an unrelated name."""
        return None

    def is_companion_name(self, file_name: str) -> bool:
        """Return whether the lower-case `file_name` may be that of a companion file."""
        return file_name.endswith(self.suffixes.companion)

    def find_primary_files(self, directory: Path, entry_names: Collection[str], store: Store) -> Mapping[str, str]:
        """Map each of `entry_names` that belongs to a sharded model to the name of that model's primary file."""
        return {}

    def map_companion_paths(self, model: ModelT, output_path: Path) -> dict[Path, Path]:
        """Map each companion file of `model` to the path that a copy of the model at `output_path` requires."""
        return map_companions_by_name(model, output_path)

    def list_shadowing_paths(self, model: ModelT, output_path: Path) -> Iterable[Path]:
        """Return the paths that loaders would read instead of, or together with, a copy of `model` at `output_path`."""
        return ()

    def list_primary_candidates(self, path: Path) -> Iterable[Path]:
        """Return the local files that may be the primary file of the model at `path`, before or after a fix.

        The primary file is the one that represents a sharded model, such as its index or its first shard.
        """
        return ()

    def get_checks(self) -> Mapping[str, Check[ModelT]]:
        """Return the checks that this format adds to format-neutral rules, by rule name."""
        return {}

    def apply_edits(self, model: ModelT, edits: Sequence[Edit]) -> dict[Path, Content]:
        """Return the new content of each file that `edits` change."""
        raise NotImplementedError

    def run_native_cleanup(self, context: RuleContext[ModelT]) -> Iterable[Finding]:
        """Return the findings and fixes of the framework's own cleanup function, without netclean's safety checks.

        Raise NetcleanError by default: only a Caffe2 NetDef has such a function.
        """
        file_type = context.model.source.file_type
        raise NetcleanError(
            f"--as-caffe2 requires a Caffe2 NetDef, but the file's format is {file_type.variant or file_type.format}"
        )

    def describe_op_changes(self, schema: OpSchema) -> Iterator[tuple[str, str]]:
        """Yield a label and a description for each change of an op between versions, for `netclean ops`."""
        for revision in reversed(schema.revisions):
            if differences := revision.describe_differences():
                yield f"before {revision.version}", differences

    def get_op_versions(self, release: str) -> dict[str, int]:
        """Map each op type of `release` to its version, omitting those at version 0."""
        return {}

    def create_fuser(self, context: RuleContext[ModelT]) -> Fuser | None:
        """Return the fuser that `fuse` and `compat` use, or None if the format has no fusion passes."""
        return None


type AnyFormat = Format[Any]
