"""Find the other models that use a file."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from pathlib import Path

from netclean.errors import NetcleanError, NotAModelError
from netclean.formats.common.companions import is_outside_directory
from netclean.ir.model import Model
from netclean.options import Options
from netclean.storage.store import LOCAL_STORE, Store
lazy from netclean.analysis.dataflow import Dataflow

type LoadModel = Callable[[Path, Options, Store], Model]  # `load.load_model`, whose module imports this one

_MAX_NEARBY_MODELS = 16  # read for each model, so that the cost of checking a directory stays linear


def resolve_companions(model: Model) -> set[Path]:
    """Return the companion paths of `model` with their symbolic links resolved."""
    return set(map(model.source.files.store.resolve_path, model.companions))


def find_nearby_companions(load_model: LoadModel, store: Store, path: Path, model_paths: Sequence[Path]) -> set[Path]:
    """Return the resolved companions of the models nearest to `path` in `model_paths`, which is sorted by name."""
    index = bisect_left(model_paths, path.name, key=attrgetter("name"))
    start_index = max(min(index - _MAX_NEARBY_MODELS // 2, len(model_paths) - _MAX_NEARBY_MODELS - 1), 0)
    nearby_paths = [
        model_path
        for model_path in model_paths[start_index : start_index + _MAX_NEARBY_MODELS + 1]
        if model_path.name != path.name and not is_outside_directory(store, path, model_path)
    ]
    return set(_DirectoryDependents(load_model, store, nearby_paths).models_by_companion)


class _DirectoryDependents:
    """The files and weights that the models among `paths` require."""

    def __init__(self, load_model: LoadModel, store: Store, paths: Iterable[Path]) -> None:
        self.models_by_companion: dict[Path, list[Path]] = defaultdict(list)
        self.models_by_missing_weight: dict[tuple[str, str], list[Path]] = defaultdict(list)  # by format and name
        self.unreadable_paths: list[Path] = []
        for path in paths:
            try:
                self._add_model(path, load_model(path, Options(), store))
            except NotAModelError:
                continue
            except NetcleanError, OSError:
                self.unreadable_paths.append(path)

    def _add_model(self, path: Path, model: Model) -> None:
        for companion in resolve_companions(model):
            self.models_by_companion[companion].append(path)
        for name in set(_iter_missing_weights(model)):
            self.models_by_missing_weight[model.source.file_type.format, name].append(path)


def _iter_missing_weights(model: Model) -> Iterator[str]:
    """Yield the names whose values must come from a file that is not among the model's companions."""
    for graph in model.graphs:
        yield from (weight.name for weight in graph.weights if weight.read_data() is None)
        if graph.traits.has_untyped_inputs:
            dataflow = Dataflow(graph)
            external_names = dataflow.input_names.union(use.name for use in dataflow.undefined_uses)
            yield from external_names - dataflow.weight_names


class DependentIndex:
    """Finds the local files that depend on a companion. Each directory is scanned once, on first use."""

    def __init__(self, load_model: LoadModel, run_paths: Iterable[Path] = ()) -> None:
        """A symbolic link in `run_paths` counts as a dependent of its target, regardless of its directory."""
        self._load_model = load_model
        self._run_links = _group_links_by_target(filter(LOCAL_STORE.is_link, run_paths))
        self._directories: dict[Path, tuple[_DirectoryDependents, dict[Path, list[Path]]]] = {}

    def describe_conflict(self, companion: Path, owner: Model) -> str | None:
        """Return why `companion` must not be changed for `owner` alone, or None if no other file depends on it."""
        target = LOCAL_STORE.resolve_path(companion)
        owner_paths = {LOCAL_STORE.resolve_parent(owner.source.path), LOCAL_STORE.resolve_parent(companion)}
        format_name = owner.source.file_type.format
        weight_names = {weight.name for graph in owner.graphs for weight in graph.weights if owner.weights_file}

        def find_other_path(paths: Iterable[Path]) -> Path | None:
            for path in paths:
                if LOCAL_STORE.resolve_parent(path) not in owner_paths:
                    return path
            return None

        for directory in dict.fromkeys(path.parent for path in (*sorted(owner_paths), target)):
            dependents, links = self._scan_directory(directory)
            if path := find_other_path(dependents.models_by_companion.get(target, ())):
                return f"{path.name} shares {companion.name}"
            if path := find_other_path(links.get(target, ())):
                return f"{path.name} is a symlink to {companion.name}"
            for name in sorted(weight_names):
                if path := find_other_path(dependents.models_by_missing_weight.get((format_name, name), ())):
                    return f"{path.name} requires weights from {companion.name}"
            if path := find_other_path(dependents.unreadable_paths):
                return f"{path.name} cannot be read and may share {companion.name}"
        if path := find_other_path(self._run_links.get(target, ())):
            return f"{path} is a symlink to {companion.name}"
        return None

    def _scan_directory(self, directory: Path) -> tuple[_DirectoryDependents, dict[Path, list[Path]]]:
        """Return what the models in `directory` require, and its symbolic links by target. The result is cached."""
        if directory not in self._directories:
            entries = LOCAL_STORE.list_directory(directory)
            file_paths = [entry.path for entry in entries if entry.kind == "file"]
            links = _group_links_by_target(entry.path for entry in entries if entry.is_link)
            self._directories[directory] = _DirectoryDependents(self._load_model, LOCAL_STORE, file_paths), links
        return self._directories[directory]


def _group_links_by_target(links: Iterable[Path]) -> dict[Path, list[Path]]:
    links_by_target: dict[Path, list[Path]] = defaultdict(list)
    for link in links:
        links_by_target[LOCAL_STORE.resolve_path(link)].append(link)
    return links_by_target
