"""Checks whether a target release of Paddle supports a program."""

from collections.abc import Iterator
from functools import cache
from math import isclose
from typing import Any

from netclean.context import RuleContext
from netclean.diagnostics import Finding
from netclean.formats.paddle import attribute_changes, merged_attributes, pir_downgrade, semantic_changes
from netclean.formats.paddle.model import PaddleModel
from netclean.formats.paddle.op_history import get_op_history
from netclean.formats.paddle.pir_downgrade import UNSUPPORTED_ADVICE
from netclean.formats.paddle.release_table import find_nearest_releases, load_hint_attributes, load_releases
from netclean.formats.paddle.sniffing import PIR
from netclean.ir.graph import OpDescriptor
from netclean.ops.schema import OpSchema, to_version_tuple
from netclean.ops.versions import format_supported_releases
from netclean.options import Target

# Paddle 1 cannot parse a program that has an attribute of one of these types.
_PADDLE_2_ATTRIBUTE_TYPES = {"doubles", "var", "vars", "double", "scalar", "scalars"}

type _Parameter = tuple[str, str]  # "input" or "attribute", and the name


def check_target(context: RuleContext[PaddleModel], target: Target) -> Iterator[Finding]:
    """Report what `target` does not support. The findings are warnings if the catalog has no data for `target`."""
    model = context.model
    if model.source.file_type == PIR and to_version_tuple(target.version) < (3,):
        yield Finding(
            f"{target} cannot read PIR programs, which require paddle 3.0.0 or later", advice=UNSUPPORTED_ADVICE
        )
        return
    check_release = _check_known_release if target.is_known else _check_nearest_releases
    for finding in (*check_release(context, target), *merged_attributes.check_merged_attributes(model, target)):
        yield finding if target.is_known else finding._replace(severity="warning")


def _check_known_release(context: RuleContext[PaddleModel], target: Target) -> Iterator[Finding]:
    """Report the ops, signatures, PIR version and semantics that are incompatible with the known release `target`."""
    model = context.model
    yield from _check_unsupported_ops(model, target)
    if model.source.file_type == PIR:
        yield from pir_downgrade.check_pir_version(model, target)
    else:
        yield from attribute_changes.check_attribute_changes(model, target)
        yield from _check_op_signatures(model, target)
        if to_version_tuple(target.version) < (2,):
            yield from _check_paddle_1_attribute_types(model, target)
    for finding in semantic_changes.check_semantic_changes(context, [target.version]):
        yield finding._replace(rule="changed-default")


def _check_nearest_releases(context: RuleContext[PaddleModel], target: Target) -> Iterator[Finding]:
    """Check an unknown `target` against the nearest older and newer known releases.

    A known release is skipped if the exporter's release is between it and `target`.
    """
    target_series = to_version_tuple(target.version)[:2]
    exporter_series = to_version_tuple(context.model.exporter_release or 0)[:2]
    reported_locations: set[object] = set()
    for release in find_nearest_releases(target.version):
        older_series, newer_series = sorted((target_series, to_version_tuple(release)[:2]))
        if older_series <= exporter_series <= newer_series:
            continue
        findings = list(_check_known_release(context, target._replace(version=release, is_known=True)))
        for finding in findings:
            if finding.location not in reported_locations:
                yield finding._replace(message=f"{finding.message}; {target} is unknown and may behave like {release}")
        reported_locations.update(finding.location for finding in findings)


def _check_unsupported_ops(model: PaddleModel, target: Target) -> Iterator[Finding]:
    """Report each op that the release `target` does not have."""
    for op, schema in model.find_ops_by_schema(lambda schema: not schema.is_in_release(target.version)):
        op_type = op.descriptor.type
        releases = attribute_changes.list_supported_releases(schema)
        availability = format_supported_releases("the op", releases, load_releases())
        message = f'{target} does not support op "{op_type}"; {availability}'
        yield Finding(message, op, op_type, advice=UNSUPPORTED_ADVICE, key=(target, op_type))


def _check_op_signatures(model: PaddleModel, target: Target) -> Iterator[Finding]:
    """Report the ProgramDesc inputs, outputs and attributes that `target` ignores, or requires and does not get."""
    release = target.version
    for op, schema in model.find_ops_by_schema(lambda schema: schema.revisions and schema.is_in_release(release)):
        for problem in _describe_signature_problems(op.descriptor, schema, release):
            message = f"{target} {problem}"
            yield Finding(message, op, op.descriptor.type, advice=UNSUPPORTED_ADVICE, key=(target, problem))


def _check_paddle_1_attribute_types(model: PaddleModel, target: Target) -> Iterator[Finding]:
    """Report the attributes whose type `target`, a release of Paddle 1, cannot parse."""
    for op, schema in model.find_ops_by_schema(lambda schema: True):
        op_type = op.descriptor.type
        for name, attribute in op.descriptor.attributes.items():
            if attribute.type in _PADDLE_2_ATTRIBUTE_TYPES and name not in _collect_exempt_attributes(schema):
                message = f'{target} cannot parse attribute "{name}" of {op_type}, which has type {attribute.type}'
                key = (target, op_type, name, attribute.type)
                yield Finding(message, op, op_type, advice=UNSUPPORTED_ADVICE, key=key)


@cache
def _collect_exempt_attributes(schema: OpSchema) -> set[str]:
    """Return the attributes that the signature check skips: renamed or merged ones, and those without effect."""
    history = get_op_history(schema)
    names = {*history.inert_names, *load_hint_attributes()}
    for checkpoint in history.checkpoints:
        names.update(checkpoint.renames.keys(), checkpoint.renames.values())
        if merge := checkpoint.merge:
            names.update([merge.merged_name], merge.names_by_dtype.values())
    return names


def _collect_parameters(schema: OpSchema, release: str) -> set[_Parameter]:
    """Return ("input" or "attribute", name) for each parameter that the op has in `release`.

    Omit those that do not affect results, and renamed or merged attributes.
    """
    release_schema = schema.resolve_version(release)
    input_names = {parameter.name for parameter in release_schema.inputs or ()}
    input_names.difference_update(get_op_history(schema).inert_names)
    attribute_names = release_schema.attributes.keys() - _collect_exempt_attributes(schema)
    return {("input", name) for name in input_names} | {("attribute", name) for name in attribute_names}


@cache
def _find_unsupported_parameters(schema: OpSchema, release: str) -> dict[_Parameter, list[str]]:
    """Map each input and attribute that the op does not have in `release` to the releases that support it."""
    supported_parameters = _collect_parameters(schema, release)
    releases_by_parameter: dict[_Parameter, list[str]] = {}
    for other_release in attribute_changes.list_supported_releases(schema):
        for parameter in sorted(_collect_parameters(schema, other_release) - supported_parameters):
            releases_by_parameter.setdefault(parameter, []).append(other_release)
    return releases_by_parameter


def _describe_signature_problems(descriptor: OpDescriptor, schema: OpSchema, release: str) -> Iterator[str]:
    """Yield a verb phrase for each parameter of the op that `release` ignores, or requires and does not get.

    Paddle ignores unknown parameters, which matters only for inputs and for attributes with a non-default value.
    """
    for (category, name), releases in _find_unsupported_parameters(schema, release).items():
        if category == "input":
            affects_result = name in descriptor.inputs
        elif name in descriptor.attributes:
            default = schema.resolve_version(releases[-1]).attributes[name].default
            affects_result = default is not None and not _matches_default(descriptor.attributes[name].value, default)
        else:
            continue
        if affects_result:
            supported_releases = format_supported_releases(f"the {category}", releases, load_releases())
            yield f'ignores {category} "{name}" of {descriptor.type}; {supported_releases}'
    release_schema = schema.resolve_version(release)
    for name, attribute in release_schema.attributes.items():
        if (
            attribute.is_required
            and name not in descriptor.attributes
            and name not in _collect_exempt_attributes(schema)
        ):
            yield f'requires attribute "{name}" of {descriptor.type}'
    for parameter in release_schema.outputs or ():
        if parameter.min_count and parameter.name not in descriptor.outputs:
            yield f'requires output "{parameter.name}" of {descriptor.type}'


def _matches_default(value: Any, default: Any) -> bool:
    """Return whether an attribute's `value` equals the catalog's `default`, allowing for float32 rounding."""
    if isinstance(value, tuple) and isinstance(default, list):
        return len(value) == len(default) and all(map(_matches_default, value, default))
    if isinstance(value, float) and isinstance(default, float):
        return isclose(value, default, rel_tol=1e-6)
    return bool(value == default)
