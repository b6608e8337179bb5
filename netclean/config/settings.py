"""Find the configuration file that is nearest to a model, and override its values with the flags."""

import os
from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple
lazy import tomllib

from netclean.config import converters
from netclean.errors import UsageError, describe_error
from netclean.options import Options
from netclean.storage.locator import to_relative_path
from netclean.storage.urls import is_url
lazy from netclean.config.validation import CONFIG_TYPES, OVERRIDE_TYPES, validate_table

_CONFIG_FILE_NAMES = (".netclean.toml", "netclean.toml", "pyproject.toml")  # in order of precedence
_PATH_KEYS = ("baseline", "weights")
_MAX_CACHED_DIRECTORIES = 10_000


class _Override(NamedTuple):
    """The options of the models that match a pattern: an `overrides` table, or an entry of `per-file-ignores`."""

    patterns: list[str]
    ignored_rules: list[str]  # added to the `ignore` option
    values: Mapping[str, Any] = frozendict()  # replace the other options, by field name


class _Config(NamedTuple):
    """One parsed configuration file."""

    directory: str  # the base of its relative paths and patterns
    options: Options  # with the flags applied
    exclude_patterns: Sequence[str] = ()
    overrides: Sequence[_Override] = ()


def _find_matching_pattern(patterns: Iterable[str], path: str, directory: str) -> str | None:
    """Return the first pattern that matches `path` or an ancestor, by name or by path relative to `directory`."""
    parts = path.split("/") if is_url(path) else to_relative_path(path, directory).parts
    names = {*parts, *("/".join(parts[:length]) for length in range(2, len(parts) + 1))}
    for pattern in patterns:
        normalized_pattern = pattern.removeprefix("./").rstrip("/")
        variants = {normalized_pattern, normalized_pattern.replace("**/", "")}  # "**/" also matches zero directories
        if any(fnmatchcase(name, variant) for variant in variants for name in names):
            return pattern
    return None


class SettingsResolver:
    """Resolves each model's options from `flags` and the nearest configuration file. Files are never merged.

    The values of `flags` must already be converted. Every `path` parameter is an absolute path or a URL.
    """

    def __init__(self, flags: Mapping[str, Any]) -> None:
        self._flags = flags
        self.defaults = Options(**flags)  # the options without any configuration file
        self._empty_config = _Config(".", self.defaults)
        self._forced_config: _Config | None = None  # applies to every path
        if self.defaults.isolated:
            self._forced_config = self._empty_config
        elif self.defaults.config:
            self._forced_config = self._load_config(self.defaults.config) or self._empty_config
        self._configs_by_directory: dict[str, _Config] = {}

    def is_excluded(self, path: str) -> bool:
        return self.find_exclude_pattern(path) is not None

    def find_exclude_pattern(self, path: str) -> str | None:
        """Return the pattern that excludes `path`, or None. The `exclude` flag replaces the configured patterns."""
        if self.defaults.exclude is not None:
            return _find_matching_pattern(self.defaults.exclude, path, os.curdir)
        config = self._find_config(path)
        patterns = config.exclude_patterns
        return _find_matching_pattern(patterns, path, config.directory) if patterns else None

    def resolve_options(self, path: str) -> Options:
        """Return the options for the model at `path`, with the matching overrides applied in order.

        Raise UsageError if an in-place prune would edit a weights file that an override names.
        """
        config = self._find_config(path)
        options = config.options
        for override in config.overrides:
            if _find_matching_pattern(override.patterns, path, config.directory) is not None:
                options = options._replace(ignore=[*options.ignore, *override.ignored_rules], **override.values)
        if options.weights != self.defaults.weights:
            if options.weights == Path(path):  # a pattern may also match the weights file itself
                return options._replace(weights=None)
            if options.prune and not (options.output or options.dry_run):
                raise UsageError(
                    f'{path}: --prune cannot edit the "weights" file of an override, which other models may share; '
                    "pass --weights or --output with one model"
                )
        return options

    def _find_config(self, path: str) -> _Config:
        """Return the configuration for `path`. A URL uses the working directory's, so a server cannot disable rules."""
        if len(self._configs_by_directory) > _MAX_CACHED_DIRECTORIES:
            self._configs_by_directory.clear()
        return self._find_nearest_config(os.getcwd() if is_url(path) else os.path.dirname(path))

    def _find_nearest_config(self, directory: str) -> _Config:
        """Return the configuration in `directory`, or else in its nearest ancestor that has one.

        The `config` and `isolated` flags take precedence. If no file is found, the result has only the flags.
        """
        if self._forced_config:
            return self._forced_config
        if directory not in self._configs_by_directory:
            config = self._load_directory_config(directory)
            if config is None:
                parent = os.path.dirname(directory)
                config = self._empty_config if parent == directory else self._find_nearest_config(parent)
            self._configs_by_directory[directory] = config
        return self._configs_by_directory[directory]

    def _load_directory_config(self, directory: str) -> _Config | None:
        """Return the first configuration in `directory`, in order of precedence, or None if it has none."""
        for name in _CONFIG_FILE_NAMES:
            path = os.path.join(directory, name)
            if os.path.isfile(path) and (config := self._load_config(Path(path))):
                return config
        return None

    def _load_config(self, path: Path) -> _Config | None:
        """Parse the file at `path`. Return None if it has no netclean table, and raise UsageError if it is invalid."""
        try:
            table = _read_netclean_table(path)
            return None if table is None else self._build_config(path.absolute().parent, table)
        except OSError as error:
            raise UsageError(f"{path}: {describe_error(error)}") from None
        except (UsageError, ValueError, RecursionError) as error:
            raise UsageError(f"{path}: {error}") from None

    def _build_config(self, directory: Path, table: dict[str, Any]) -> _Config:
        """Validate the TOML `table` of a file in `directory`, and override its values with the flags.

        The two `ignore` lists are concatenated, except that the file cannot ignore a rule that the `select` flag names.
        """
        table = validate_table(table, CONFIG_TYPES)
        exclude_patterns = table.pop("exclude", [])
        overrides = [_Override([pattern], rules) for pattern, rules in table.pop("per-file-ignores", {}).items()]
        for index, override_table in enumerate(table.pop("overrides", ())):
            try:
                overrides.append(self._build_override(directory, override_table))
            except UsageError as error:
                raise UsageError(f"overrides[{index}]: {error}") from None
        ignored_rules, values = self._convert_table(directory, table)
        merged_values = {**values, **self._flags, "ignore": [*ignored_rules, *self._flags.get("ignore", ())]}
        return _Config(str(directory), Options(**merged_values), exclude_patterns, overrides)

    def _build_override(self, directory: Path, table: dict[str, Any]) -> _Override:
        table = validate_table(table, OVERRIDE_TYPES)
        patterns = table.pop("path", None)
        if not patterns:
            raise UsageError('"path" is missing or empty; expected a pattern or a list of patterns')
        return _Override(patterns, *self._convert_table(directory, table))

    def _convert_table(self, directory: Path, table: dict[str, Any]) -> tuple[list[str], dict[str, Any]]:
        """Return the ignored rules and the other option values of `table`, without those that the flags override."""
        raw_values = {key.replace("-", "_"): value for key, value in table.items()}
        raw_values |= {key: Path(os.path.normpath(directory / table[key])) for key in _PATH_KEYS if key in table}
        raw_values["ops"] = [directory / path for path in table.get("ops", ())] or None
        values = converters.convert_flags(raw_values)
        selected_rules = self._flags.get("select") or ()
        ignored_rules = [rule for rule in values.pop("ignore", ()) if rule not in selected_rules]
        return ignored_rules, {name: value for name, value in values.items() if name not in self._flags}


def _read_netclean_table(path: Path) -> dict[str, Any] | None:
    """Return the `tool.netclean` table of a TOML file, or None if it is absent.

    A file other than pyproject.toml that has no `tool` table is returned in full.
    """
    data = path.read_bytes()
    is_pyproject = path.name == "pyproject.toml"
    if is_pyproject and b"netclean" not in data:
        return None
    document = tomllib.loads(data.decode("utf-8-sig"))
    tool_table = document.get("tool")
    if not isinstance(tool_table, dict):
        return None if is_pyproject else document
    netclean_table = tool_table.get("netclean")
    if not isinstance(netclean_table, dict | None):
        raise UsageError(f"tool.netclean is {netclean_table!r}; expected a table")
    return netclean_table
