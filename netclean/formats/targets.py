"""Parse `--target` values, and check a model against the runtime releases that they name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from netclean.context import RuleContext
from netclean.diagnostics import Finding, deduplicate_findings
from netclean.errors import UsageError
from netclean.formats import FORMATS
from netclean.formats.base import TargetRuntime
from netclean.ir.model import Model
from netclean.ops.schema import to_version_tuple
from netclean.options import Target
lazy from netclean.util.similarity import suggest_closest_match


@cache
def _index_runtimes() -> dict[str, tuple[str, TargetRuntime[Any]]]:
    """Map each name and alias of a runtime to its format's name and the runtime."""
    return {
        name: (format.name, runtime)
        for format in FORMATS.values()
        for runtime in format.target_runtimes
        for name in runtime.names
    }


def list_known_targets(format_name: str) -> list[Target]:
    """Return a target for each known release of the format's runtimes, except numbered ones such as opsets."""
    return [
        Target(format_name, runtime.names[0], release)
        for runtime in FORMATS[format_name].target_runtimes
        if not runtime.is_numbered
        for release in runtime.list_releases()
    ]


def list_target_values() -> list[str]:
    """Return the `--target` value of each known release of every runtime."""
    runtimes = (*format.target_runtimes for format in FORMATS.values())
    return [f"{runtime.names[0]}=={release}" for runtime in runtimes for release in runtime.list_releases()]


def check_target(context: RuleContext[Model], target: Target) -> Iterator[Finding]:
    """Report each feature of the model that `target` does not support."""
    _, runtime = _index_runtimes()[target.runtime]
    for finding in deduplicate_findings(runtime.check_target(context, target)):
        yield finding._replace(rule=finding.rule or "op-version", target=target)


def list_unchecked_notes(context: RuleContext[Model], targets: Iterable[Target]) -> list[str]:
    """Return a note for each part of the model that cannot be checked against the runtimes of `targets`."""
    format_name = context.model.source.file_type.format
    notes: list[str] = []
    for runtime_name in dict.fromkeys(target.runtime for target in targets if target.format == format_name):
        _, runtime = _index_runtimes()[runtime_name]
        notes += runtime.list_unchecked(context)
    return notes


def merge_target_findings(general_findings: Sequence[Finding], target_findings: Iterable[Finding]) -> list[Finding]:
    """Return `general_findings` followed by `target_findings`, with each unknown op reported once.

    The target's unknown-op finding replaces the general one, and takes over its suggested spelling and fix.
    """
    unknown_ops = {finding.value: finding for finding in general_findings if finding.rule == "unknown-op"}
    replaced_keys = set()
    merged_findings = []
    for finding in target_findings:
        if finding.rule == "unknown-op" and finding.value in unknown_ops:
            general_finding = unknown_ops[finding.value]
            finding = finding._replace(fix=general_finding.fix, suggestion=general_finding.suggestion)
            replaced_keys.add((finding.rule, finding.value))
        merged_findings.append(finding)
    retained_findings = [finding for finding in general_findings if (finding.rule, finding.value) not in replaced_keys]
    return retained_findings + merged_findings


def parse_target(text: str) -> Target:
    """Return the target for `text`, of the form RUNTIME==VERSION. Raise UsageError if it is invalid or unsupported.

    Only the major and minor version count, so 3.3 and 3.3.0 both select 3.3.1. An unlisted version between two known
    releases gives a target whose `is_known` is False.
    """
    match = re.fullmatch(r"\s*([A-Za-z][\w.-]*)\s*==\s*(\d{1,4}(?:\.\d{1,4}){0,2})\s*", text, re.ASCII)
    if not match:
        raise UsageError(f'--target: invalid value "{text}"; expected RUNTIME==VERSION, such as paddle==3.0')
    requested_name = match[1].lower()
    version = match[2]
    if requested_name not in _index_runtimes():
        expected = ", ".join(sorted({runtime.names[0] for _, runtime in _index_runtimes().values()}))
        suggestion = suggest_closest_match(requested_name, _index_runtimes())
        raise UsageError(f'--target: unsupported runtime "{requested_name}"; expected one of {expected}{suggestion}')
    format_name, runtime = _index_runtimes()[requested_name]
    name = runtime.names[0]
    releases = list(runtime.list_releases())
    version_error = f"unsupported --target {name}=={version}; supported versions: {releases[0]} to {releases[-1]}"
    if runtime.is_numbered:
        if not version.isdecimal() or str(int(version)) not in releases:
            raise UsageError(version_error)
        return Target(format_name, name, str(int(version)))
    major_minor = (*to_version_tuple(version), 0)[:2]
    for release in releases:
        if to_version_tuple(release)[:2] == major_minor:
            return Target(format_name, name, release)
    if not to_version_tuple(releases[0]) < major_minor < to_version_tuple(releases[-1]):
        raise UsageError(version_error)
    return Target(format_name, name, "{}.{}.0".format(*major_minor), is_known=False)
