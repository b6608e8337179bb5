"""The options of a run, the flag that sets each one, and the target releases that a model is validated against."""

from collections.abc import Collection, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from netclean.ops.schema import RawSchema


class Target(NamedTuple):
    """A release of a runtime, such as onnxruntime 1.16, against which models of `format` are validated."""

    format: str
    runtime: str
    version: str
    is_known: bool = True  # if false, `version` is between two known releases

    def __str__(self) -> str:
        return f"{self.runtime} {self.version}"


type ValueKind = Literal[
    "switch",
    "count",
    "path",
    "names",
    "rules",
    "rules by pattern",
    "format",
    "targets",
    "ops",
    "sizes",
    "address",
    "patterns",
]
type Scope = Literal["read", "check", "fix"]  # each scope includes the flags of the preceding ones
SCOPES: tuple[Scope, ...] = ("read", "check", "fix")


class Flag(NamedTuple):
    """How a field of `Options` is set on the command line, in the API and in a configuration file."""

    scope: Scope | None  # None if only a configuration file can set the option
    kind: ValueKind  # selects the converter of the raw value
    help: str = ""
    short: str = ""  # the single-letter alias, such as "-o"
    is_configurable: bool = False  # a configuration file may set the option


class Options(NamedTuple):
    """The resolved options for one model. Each `Flag` annotation defines a command-line flag and an API keyword."""

    output: Annotated[
        Path | None, Flag("fix", "path", "Write the fixed model to this path instead of in place.", "-o")
    ] = None
    dry_run: Annotated[bool, Flag("fix", "switch", "Show the changes without writing any file.")] = False
    prune: Annotated[bool, Flag("fix", "switch", "Also delete ops and weights that no output uses.")] = False
    unsafe_fixes: Annotated[
        bool, Flag("fix", "switch", "Also apply fixes that may change results or break callers.")
    ] = False
    keep_slots: Annotated[
        bool, Flag("fix", "switch", "Skip fixes that remove or shift an input or output index.", is_configurable=True)
    ] = False
    as_caffe2: Annotated[
        bool,
        Flag(
            "fix",
            "switch",
            "Rewrite external_input and external_output exactly as Caffe2's cleanup does, without safety checks.",
        ),
    ] = False

    select: Annotated[
        Collection[str] | None, Flag("check", "rules", "Run only these rules (comma-separated).", is_configurable=True)
    ] = None
    ignore: Annotated[
        Collection[str], Flag("check", "rules", "Disable these rules (comma-separated).", is_configurable=True)
    ] = ()
    per_value_ignores: Annotated[
        Mapping[str, Collection[str]], Flag(None, "rules by pattern", is_configurable=True)
    ] = frozendict()
    strict: Annotated[
        bool, Flag("check", "switch", "Exit with code 1 on warnings as well as errors.", is_configurable=True)
    ] = False
    target: Annotated[
        Collection[Target],
        Flag(
            "check",
            "targets",
            "Check compatibility with a runtime version or opset, such as paddle==3.0 or opset==17.",
            is_configurable=True,
        ),
    ] = ()
    outputs: Annotated[
        Collection[str], Flag("check", "names", "Treat these tensors as outputs that callers fetch (comma-separated).")
    ] = ()
    read_weights: Annotated[
        bool, Flag("check", "switch", "Also read the weight data, to detect NaN and corruption.", is_configurable=True)
    ] = False
    baseline: Annotated[
        Path | None, Flag("check", "path", "Hide the known findings that this file lists.", is_configurable=True)
    ] = None
    update_baseline: Annotated[bool, Flag("check", "switch", "Write the current findings to the baseline file.")] = (
        False
    )
    exclude: Annotated[
        Collection[str] | None,
        Flag(
            "check",
            "patterns",
            "Skip paths that match these patterns (comma-separated), instead of the configured ones.",
        ),
    ] = None
    skip_unknown: Annotated[
        bool, Flag("check", "switch", "Skip file arguments that are not models instead of failing.")
    ] = False
    force_exclude: Annotated[bool, Flag("check", "switch", "Apply the exclude patterns to file arguments too.")] = False
    with_owners: Annotated[
        bool, Flag("check", "switch", "For a weights file argument, also check the models that use it.")
    ] = False
    tracked: Annotated[
        bool,
        Flag(
            "check",
            "switch",
            "Fail if git does not track a file that a model needs. Also check the models of staged weights files.",
        ),
    ] = False
    jobs: Annotated[
        int, Flag("check", "count", "Number of worker processes; 0 (default) selects it automatically.", "-j")
    ] = 1
    scheduler: Annotated[str | None, Flag("check", "address", "Run on the Dask cluster at this address.")] = None

    format: Annotated[str | None, Flag("read", "format", "Parse files as this format instead of detecting it.")] = None
    weights: Annotated[
        Path | None, Flag("read", "path", "Path of the init net or params file, if it is not found by name.")
    ] = None
    dims: Annotated[
        Mapping[str, int], Flag("read", "sizes", "Set the sizes of dynamic dimensions, as in batch=8,length=512.")
    ] = frozendict()
    ops: Annotated[
        Mapping[str, RawSchema],
        Flag("read", "ops", "Load custom op definitions from this YAML file.", is_configurable=True),
    ] = frozendict()
    config: Annotated[Path | None, Flag("read", "path", "Use this configuration file for every model.")] = None
    isolated: Annotated[bool, Flag("read", "switch", "Ignore all configuration files.")] = False

    fix: bool = False  # apply the fixes, rather than only report them
    read_companions: bool = True  # if false, the reader opens only the primary file

    def is_rule_enabled(self, rule: str, value: str | None = None) -> bool:
        """Return whether `rule` is selected, and ignored neither globally nor for the value name `value`."""
        is_selected = self.select is None or rule in self.select
        if not is_selected or rule in self.ignore:
            return False
        patterns = (pattern for pattern, rules in self.per_value_ignores.items() if rule in rules)
        return value is None or not any(value == pattern or fnmatchcase(value, pattern) for pattern in patterns)


FLAGS: dict[str, Flag] = {
    name: annotation.__metadata__[0]
    for name, annotation in Options.__annotations__.items()
    if hasattr(annotation, "__metadata__")
}


def get_flags(scope: Scope) -> dict[str, Flag]:
    """Return the flags of `scope` and of the preceding scopes, by option name."""
    included_scopes = SCOPES[: SCOPES.index(scope) + 1]
    return {name: flag for name, flag in FLAGS.items() if flag.scope in included_scopes}
