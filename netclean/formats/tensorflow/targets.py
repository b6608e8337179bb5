"""Checks a model against a TensorFlow release. The only fix removes unsupported attributes that have no effect."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix
from netclean.formats.common.kernels import mark_accelerator_only, report_missing_kernel
from netclean.formats.tensorflow.model import TensorFlowModel
from netclean.formats.tensorflow.op_history import KernelDef, OpHistory, get_op_history
from netclean.formats.tensorflow.release_table import load_releases
from netclean.formats.tensorflow.schema import DTYPES
from netclean.ir.edits import SetAttribute
from netclean.ir.graph import FieldRef, Graph, Op, OpDescriptor, group_by_descriptor
from netclean.ir.tensor import TensorType
from netclean.ops.versions import format_supported_releases
from netclean.options import Target
from netclean.util.text import format_count, format_list
from netclean.wire.edit_tree import SINGULAR_INDEX

# These attributes annotate an op for tools and compilers, and do not affect its result.
_ANNOTATION_ATTRIBUTES = {"debug_name", "metadata", "grad_a", "grad_b", "grad_x", "grad_y"}
_REWRITTEN_OP_TYPES = {"AccumulateNV2"}  # the runtime replaces these by other ops before kernel lookup
_ADVICE = "use another release, or re-export the model with the target release"


class _OpGroup(NamedTuple):
    """The ops that share a descriptor."""

    descriptor: OpDescriptor
    history: OpHistory
    ops: list[Op]


class _ModelRequirements(NamedTuple):
    loaded_groups: list[_OpGroup]  # the loader validates these against their schemas
    executed_groups: list[_OpGroup]  # these require a kernel
    uses_xla: bool  # XLA compiles some functions, and uses its own kernels for them


def check_target(context: RuleContext[TensorFlowModel], target: Target) -> Iterator[Finding]:
    """Report the GraphDef version, ops, attributes and kernels that the model requires and `target` does not have.

    Report nothing if `target` is not a known release.
    """
    if not target.is_known:
        return
    requirements = context.get_cached(_find_requirements)
    yield from _check_graph_version(context.model, target)
    yield from _check_unknown_attributes(requirements.loaded_groups, target)
    schema_findings = [*_check_op_schema(group, target) for group in requirements.loaded_groups]
    yield from schema_findings
    rejected_descriptors = {finding.op.descriptor for finding in schema_findings if finding.op}
    for group in requirements.executed_groups:
        if group.descriptor not in rejected_descriptors:
            yield from _check_kernel(group, target)


def list_unchecked(context: RuleContext[TensorFlowModel]) -> Iterator[str]:
    """Yield a note for each part of the model that `check_target` cannot verify."""
    requirements = context.get_cached(_find_requirements)
    if requirements.uses_xla:
        yield "kernels not checked: the functions that XLA compiles"
    channels_first_op_types = {
        group.descriptor.type
        for group in requirements.executed_groups
        if group.descriptor.get_attribute("data_format") in ("NCHW", "NCDHW") and group.descriptor.type != "BiasAdd"
    }
    if channels_first_op_types:
        op_types = format_list(sorted(channels_first_op_types))
        yield f"kernels not checked: CPU support for channels-first {op_types} depends on the TensorFlow build"


def _find_requirements(context: RuleContext[TensorFlowModel]) -> _ModelRequirements:
    """Return the op groups that the loader validates, those that need a CPU kernel, and whether XLA compiles any."""
    model = context.model
    # A graph whose constants are in another file was written for OpenCV.
    entry_graphs = [graph for graph in model.top_level_graphs if not graph.implicit_values]
    called_graphs = model.find_reachable_graphs(entry_graphs)
    uncompiled_graphs = model.find_reachable_graphs(
        entry_graphs, lambda descriptor: not descriptor.get_attribute("_XlaMustCompile")
    )
    # Python's SavedModel loader instantiates every function, but a session instantiates only those that it calls.
    loaded_graphs = list(model.libraries) if model.source.file_type.variant == "SavedModel" else called_graphs
    return _ModelRequirements(
        loaded_groups=_group_ops(loaded_graphs),
        executed_groups=_group_ops(uncompiled_graphs),
        uses_xla=len(uncompiled_graphs) < len(called_graphs),
    )


def _group_ops(graphs: Iterable[Graph]) -> list[_OpGroup]:
    """Group the ops of `graphs` by descriptor, excluding the op types that no release defines."""
    groups = []
    for descriptor, ops in group_by_descriptor([*graph.ops for graph in graphs]).items():
        if history := get_op_history(descriptor.type):
            groups.append(_OpGroup(descriptor, history, ops))
    return groups


def _format_supporting_releases(subject: str, releases: Iterable[str]) -> str:
    """Return a clause that states that `releases` support `subject`."""
    return format_supported_releases(subject, set(releases), load_releases())


def _check_graph_version(model: TensorFlowModel, target: Target) -> Iterator[Finding]:
    """Report each graph whose `min_consumer` exceeds the GraphDef version of `target`."""
    releases = load_releases()
    target_version = releases[target.version].graph_version
    for graph, (_, min_consumer) in model.graph_versions.items():
        if min_consumer <= target_version:
            continue
        supporting_releases = [name for name, release in releases.items() if release.graph_version >= min_consumer]
        support_text = _format_supporting_releases("that version", supporting_releases)
        message = f"{target} has GraphDef version {target_version}, but min_consumer is {min_consumer}; {support_text}"
        location = FieldRef(graph, (*graph.field_path, ("versions", SINGULAR_INDEX)))
        yield Finding(message, location, advice=_ADVICE, key=min_consumer)


def _check_op_schema(group: _OpGroup, target: Target) -> Iterator[Finding]:
    """Report an op type, input or attribute value that `target` does not have, or a missing required attribute."""
    descriptor = group.descriptor
    history = group.history
    op_type = descriptor.type

    def build_finding(problem: str, *feature_key: str) -> Finding:
        return Finding(f"{target} {problem}", group.ops[0], op_type, advice=_ADVICE, key=(op_type, *feature_key))

    if target.version not in history.releases:
        support_text = _format_supporting_releases("the op", history.releases)
        yield build_finding(f'does not support op "{op_type}"; {support_text}')
        return
    for name, releases in history.inputs.items():
        if name in descriptor.inputs and target.version not in releases:
            support_text = _format_supporting_releases("the input", releases)
            yield build_finding(f'does not support input "{name}" of {op_type}; {support_text}', "input", name)
    for name, releases in history.required_attributes.items():
        if target.version in releases and name not in descriptor.attributes:
            problem = f'requires attribute "{name}" of {op_type}, which is not set'
            yield build_finding(problem, "attribute", name)
    for name, releases_by_value in history.attribute_values.items():
        value = descriptor.get_attribute(name)
        if isinstance(value, str) and value in releases_by_value and target.version not in releases_by_value[value]:
            support_text = _format_supporting_releases("that value", releases_by_value[value])
            yield build_finding(
                f'does not support {name}="{value}" for {op_type}; {support_text}', "value", name, value
            )


def _check_unknown_attributes(groups: Sequence[_OpGroup], target: Target) -> Iterator[Finding]:
    """Report the attributes that `target` does not define. Older releases reject them, and newer ones ignore them."""
    affected_groups: dict[tuple[str, str, bool], list[_OpGroup]] = defaultdict(list)
    for group in groups:
        for name, releases in group.history.attributes.items():
            if name in group.descriptor.attributes and target.version in group.history.releases - releases:
                affected_groups[group.descriptor.type, name, _is_redundant_attribute(group, name)].append(group)
    ignores_unknown_attributes = load_releases()[target.version].ignores_unknown_attributes
    for (op_type, name, is_redundant), matching_groups in affected_groups.items():
        first_group = matching_groups[0]
        ops = [*group.ops for group in matching_groups]
        attribute_text = f'attribute "{name}" of {op_type}'
        support_text = _format_supporting_releases("the attribute", first_group.history.attributes[name])
        # If a type attribute is ignored, the op has the default dtype, which the adjacent ops do not match.
        changes_dtype = not is_redundant and first_group.descriptor.attributes[name].type in ("type", "types")
        if changes_dtype or not ignores_unknown_attributes:
            fix = None
            if is_redundant:
                edits = [SetAttribute(op, name, None) for op in ops]
                fix = Fix("safe", f"remove the redundant attribute from {format_count(len(ops), 'op')}", edits)
            message = f"{target} does not support {attribute_text}; {support_text}"
            yield Finding(message, ops[0], op_type, fix, advice=_ADVICE)
        elif not is_redundant:
            message = f"{target} ignores {attribute_text}, so the results may differ; {support_text}"
            yield Finding(message, ops[0], op_type, advice=_ADVICE, severity="warning")


def _is_redundant_attribute(group: _OpGroup, name: str) -> bool:
    """Return whether the attribute `name` is an annotation or has its default value."""
    if name in _ANNOTATION_ATTRIBUTES:
        return True
    defaults = group.history.defaults
    return name in defaults and _to_table_value(group.descriptor.attributes[name].value) == defaults[name]


def _to_table_value(value: Any) -> Any:
    """Convert an attribute value to the representation in `OpHistory`, which uses lists and -1 for an unknown dim."""
    if isinstance(value, TensorType):
        if value.shape is None:
            return None
        return [-1 if dim is None else dim for dim in value.shape]
    return list(map(_to_table_value, value)) if isinstance(value, tuple) else value


def _check_kernel(group: _OpGroup, target: Target) -> Iterator[Finding]:
    """Report `group` if `target` has no CPU kernel for its dtypes. The message describes the closest kernel."""
    op_type = group.descriptor.type
    kernels = group.history.kernels
    supporting_releases = {*kernel.releases for kernel in kernels if not _describe_dtype_mismatches(group, kernel)}
    if target.version in supporting_releases or op_type in _REWRITTEN_OP_TYPES:
        return
    target_kernels = [kernel for kernel in kernels if target.version in kernel.releases]
    mismatches = min((_describe_dtype_mismatches(group, kernel) for kernel in target_kernels), key=len, default=[])
    description = f"{op_type} where {format_list(mismatches)}" if mismatches else op_type
    finding = report_missing_kernel(target, group.ops[0], description, supporting_releases, load_releases())
    advice = "re-export the model with other dtypes" if mismatches else "re-export the model without this op"
    if supporting_releases:
        yield finding._replace(advice=f"use a release that has the kernel, or {advice}")
    elif kernels:
        yield finding._replace(advice=advice)
    else:
        yield mark_accelerator_only(finding)


def _describe_dtype_mismatches(group: _OpGroup, kernel: KernelDef) -> list[str]:
    """Return a phrase for each type attribute whose value `kernel` does not accept.

    An attribute that is absent, or whose value the caller of the enclosing function supplies, is accepted.
    """
    mismatches = []
    for name, accepted_codes in kernel.constraints.items():
        value = _to_table_value(group.descriptor.get_attribute(name, group.history.defaults.get(name)))
        codes = value if isinstance(value, list) else [value]
        for code in codes:
            if isinstance(code, int) and code not in accepted_codes:
                mismatches.append(f"{name} is {DTYPES.get(code, f'type {code}')}")
                break
    return mismatches
