"""Reports the ops that a release of onnxruntime cannot run on the CPU, with the cause."""

from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding
from netclean.formats.common.kernels import mark_accelerator_only, report_missing_kernel
from netclean.formats.onnx.model import OnnxModel
from netclean.formats.onnx.targets.kernel_requirements import (
    KernelRequirement,
    filter_kernels_by_dtypes,
    filter_kernels_by_release,
    find_requirements,
)
from netclean.formats.onnx.targets.kernels import Kernel, get_runtime_domains
from netclean.formats.onnx.targets.release_table import load_releases
from netclean.ir.graph import Op, OpDescriptor
from netclean.ops.opsets import format_opset_name, get_domain
from netclean.ops.versions import load_latest_opsets
from netclean.options import Target
from netclean.util.text import format_list, format_names
lazy from netclean.formats.onnx.targets.cast_insertion import build_cast_fix

# PyTorch's exporter uses these domains for the ops that it cannot translate.
_PYTORCH_DOMAINS = ("org.pytorch.aten", "org.pytorch.prim")
_REMOVE_OP_ADVICE = "re-export the model without this op"


def check_target(context: RuleContext[OnnxModel], target: Target) -> Iterator[Finding]:
    """Report each op that `target` does not define or has no CPU kernel for."""
    requirements, unknown_ops = context.get_cached(find_requirements)
    for op in unknown_ops:
        if not _is_custom_op(op.descriptor):
            yield from _report_unknown_op(op, target)
    for requirement in sorted(requirements, key=lambda requirement: requirement.call_site.is_unreachable):
        if requirement.find_effective_opset(target.version) is None or requirement.is_satisfied_by(target.version):
            continue
        finding = _report_unsatisfied_requirement(context, requirement, target)
        if requirement.call_site.is_unreachable:
            message = f"{finding.message}; the model loads only if the optimizer removes this unreachable branch"
            finding = finding._replace(message=message, severity="warning")
        yield finding


def list_unchecked(context: RuleContext[OnnxModel]) -> Iterator[str]:
    """Yield a note for each part of the model that `check_target` cannot verify."""
    requirements, unknown_ops = context.get_cached(find_requirements)
    custom_op_types = [op.descriptor.type for op in unknown_ops if _is_custom_op(op.descriptor)]
    if custom_op_types:
        yield f"kernels not checked: onnxruntime does not include the custom ops {format_names(custom_op_types)}"
    untyped_op_types = dict.fromkeys(requirement.op_type for requirement in filter(_has_unknown_dtype, requirements))
    if untyped_op_types:
        yield f"kernels partly checked: an input dtype of {format_list(untyped_op_types)} is unknown"
    if any(requirement.op_type == "StringNormalizer" for requirement in requirements):
        yield "locale not checked: StringNormalizer may require its locale (default en_US.UTF-8) on the target machine"


def _has_unknown_dtype(requirement: KernelRequirement) -> bool:
    """Return whether a matching kernel constrains an input whose dtype could not be inferred."""
    input_slots = {f"in{index}" for index, parameter in enumerate(requirement.descriptor.inputs) if parameter}
    untyped_slots = input_slots - requirement.dtypes.keys()
    return any(untyped_slots & kernel.constraints.keys() for kernel in requirement.matching_kernels)


def _is_custom_op(descriptor: OpDescriptor) -> bool:
    """Return whether `--ops` defines the op, or its domain does not belong to ONNX, onnxruntime or PyTorch."""
    if descriptor.schema:
        return not descriptor.schema.versions
    return get_domain(descriptor.type) not in {*load_latest_opsets(), *get_runtime_domains(), *_PYTORCH_DOMAINS}


def _report_unknown_op(op: Op, target: Target) -> Iterator[Finding]:
    """Report an op that no release defines, unless it is newer than the opset of `target`, which op-version reports."""
    op_type = op.descriptor.type
    schema = op.descriptor.schema
    message = f'{target} does not support op "{op_type}"'
    if schema is None:
        advice = "re-export the model without this op; for a custom op, pass its schema with --ops"
        yield Finding(message, op, op_type, advice=advice, severity="error", rule="unknown-op")
        return
    first_opset = schema.versions[0]
    if first_opset <= load_releases()[target.version].opsets.get(get_domain(op_type), first_opset):
        advice = _REMOVE_OP_ADVICE
        yield Finding(f"{message}, nor does any other known release", op, op_type, advice=advice, rule="missing-kernel")


def _report_unsatisfied_requirement(
    context: RuleContext[OnnxModel], requirement: KernelRequirement, target: Target
) -> Finding:
    """Return a finding that states why `target` has no kernel: the device, the opset, an option or the dtypes."""
    release = target.version
    op_type = requirement.op_type
    op = requirement.ops[0]
    releases = load_releases()
    supporting_releases = [candidate for candidate in releases if requirement.is_satisfied_by(candidate)]
    if not requirement.support.kernels and get_domain(op_type) not in load_latest_opsets():
        return mark_accelerator_only(report_missing_kernel(target, op, op_type, supporting_releases, releases))

    kernels = requirement.filter_available_kernels(requirement.support.kernels, release)
    rejected_options = [option for option in requirement.unsupported_options if release in option.rejecting_releases]
    if not kernels:
        description = _format_versioned_op_type(requirement)
        advice = _suggest_opset(requirement, release)
    elif rejected_options:
        description = f"{op_type} {rejected_options[0].description}"
        advice = rejected_options[0].advice or f"re-export the model without {description}"
    else:
        description, advice = _describe_unsupported_dtypes(requirement, kernels)
    if supporting_releases:
        advice += "; alternatively, use a release that has the kernel"
    fix = build_cast_fix(context, requirement, release) if kernels else None
    finding = report_missing_kernel(target, op, description, supporting_releases, releases)
    return finding._replace(advice=advice, fix=fix)


def _format_versioned_op_type(requirement: KernelRequirement) -> str:
    """Return the op type, followed by its opset if the op has several versions."""
    if len(requirement.schema.versions) == 1:
        return requirement.op_type
    return f"{requirement.op_type} in {format_opset_name(get_domain(requirement.op_type))} {requirement.opset}"


def _suggest_opset(requirement: KernelRequirement, release: str) -> str:
    """Return advice that names the nearest opset in which `release` has a kernel for the required dtypes.

    If there is no such opset, advise removing the op.
    """
    domain = get_domain(requirement.op_type)
    max_opset = load_releases()[release].opsets.get(domain, 1)
    kernels = requirement.matching_kernels
    opsets = [opset for opset in range(1, max_opset + 1) if filter_kernels_by_release(kernels, release, opset)]
    if not opsets:
        return _REMOVE_OP_ADVICE
    nearest_opset = min(opsets, key=lambda opset: abs(opset - requirement.opset))
    return f"re-export the model for {format_opset_name(domain)} {nearest_opset}, in which this op has a kernel"


def _describe_unsupported_dtypes(requirement: KernelRequirement, kernels: list[Kernel]) -> tuple[str, str]:
    """Return a description and advice for the first operand whose dtype none of `kernels` accepts.

    If every dtype is accepted individually, describe the combination.
    """
    dtypes = requirement.dtypes
    constrained_slots = [slot for slot in dtypes if any(slot in kernel.constraints for kernel in kernels)]
    for slot in constrained_slots:
        if not filter_kernels_by_dtypes(kernels, {slot: dtypes[slot]}):
            parameter = requirement.get_parameter_name(slot)
            accepted_dtypes = sorted({*kernel.constraints.get(slot, ()) for kernel in kernels})
            advice = f"cast {parameter} to {format_list(accepted_dtypes, conjunction='or')}"
            return f"{requirement.op_type} where {parameter} is {dtypes[slot]}", advice
    combination = format_list(f"{requirement.get_parameter_name(slot)} is {dtypes[slot]}" for slot in constrained_slots)
    advice = "change one of these dtypes: each is supported, but their combination is not"
    return f"{requirement.op_type} where {combination}", advice
