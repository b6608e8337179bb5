"""Determines which onnxruntime CPU kernels a model requires, and which releases provide them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from netclean.context import RuleContext
from netclean.formats.onnx.model import OnnxModel
from netclean.formats.onnx.targets.kernels import Kernel, KernelRestriction, OpSupport, SlotDtypes, get_op_support
from netclean.formats.onnx.targets.release_table import load_releases
from netclean.inference.abstract_value import UNKNOWN
from netclean.inference.op_inference import OpInference
from netclean.ir.graph import Op, OpDescriptor
from netclean.ops.opsets import describe_opset_incompatibility, get_domain
from netclean.ops.schema import OpSchema


class UnsupportedOption(NamedTuple):
    """A property of an op, other than a kernel's dtype constraints, that some releases reject."""

    description: str  # a phrase that follows the op type in a message, such as "with 5 inputs"
    rejecting_releases: frozenset[str]
    advice: str = ""


class CallSite(NamedTuple):
    """The context in which an op executes."""

    is_in_function: bool
    is_unreachable: bool  # the op is in a branch that a constant condition excludes


class KernelRequirement:
    """A group of ops with the same type, opset, dtypes and unsupported options. A release runs all of them or none.

    `schema` is the catalog entry that covers all versions of the op.
    """

    def __init__(self, inference: OpInference, schema: OpSchema, support: OpSupport, call_site: CallSite) -> None:
        self.ops: list[Op] = []
        self.descriptor = inference.descriptor
        self.op_type = inference.descriptor.type
        self.opset = inference.descriptor.opset or 0
        self.schema = schema
        self.support = support
        self.call_site = call_site
        self.dtypes = {f"in{index}": value.dtype for index, value in enumerate(inference.inputs) if value.dtype}
        self.dtypes |= {f"out{index}": value.dtype for index, value in enumerate(inference.outputs) if value.dtype}
        self._restrictions = [
            restriction for restriction in support.restrictions if _matches_restriction(inference, restriction)
        ]
        self.unsupported_options = tuple(self._iter_unsupported_options(self.dtypes))
        self.matching_kernels = filter_kernels_by_dtypes(support.kernels, self.dtypes)  # of any release and opset

    @property
    def key(self) -> tuple[object, ...]:
        """A hashable value that is equal for requirements that can be merged."""
        signature = (self.descriptor.inputs, self.descriptor.outputs, *self.dtypes.items())
        return self.op_type, self.opset, signature, self.unsupported_options, self.call_site

    def get_parameter_name(self, operand_key: str) -> str:
        """Return the schema's name for the input or output that `operand_key` identifies.

        `operand_key` is "in" or "out" followed by an index. For Conv, "in1" gives "W".
        """
        if operand_key.startswith("in"):
            return self.descriptor.inputs[int(operand_key.removeprefix("in"))]
        return self.descriptor.outputs[int(operand_key.removeprefix("out"))]

    def find_effective_opset(self, release: str) -> int | None:
        """Return the op's opset after a fix has lowered the import to one that `release` supports.

        Return None if lowering the import would select another version of the op.
        """
        max_opset = load_releases()[release].opsets.get(get_domain(self.op_type), self.opset)
        opset = min(self.opset, max_opset)
        return opset if self.schema.find_op_version(opset) == self.schema.find_op_version(self.opset) else None

    def filter_available_kernels(self, kernels: Sequence[Kernel], release: str) -> list[Kernel]:
        """Return the `kernels` that `release` provides for this version of the op."""
        opset = self.find_effective_opset(release)
        return [] if opset is None else filter_kernels_by_release(kernels, release, opset)

    def is_satisfied_by(self, release: str, substitute_dtypes: SlotDtypes | None = None) -> bool:
        """Return whether `release` runs the ops. If `substitute_dtypes` is given, it replaces their actual dtypes."""
        if substitute_dtypes:
            options = tuple(self._iter_unsupported_options(substitute_dtypes))
            kernels = filter_kernels_by_dtypes(self.support.kernels, substitute_dtypes)
        else:
            options = self.unsupported_options
            kernels = self.matching_kernels
        is_rejected = any(release in option.rejecting_releases for option in options)
        return not is_rejected and bool(self.filter_available_kernels(kernels, release))

    def _iter_unsupported_options(self, dtypes: SlotDtypes) -> Iterator[UnsupportedOption]:
        """Yield each attribute, input count or restriction for which some releases reject the ops with `dtypes`."""
        yield from _iter_unversioned_additions(self.descriptor, self.support)
        for restriction in self._restrictions:
            if not restriction.dtypes or dtypes.get("in0") in restriction.dtypes:
                description = _describe_restriction(restriction, self.descriptor, dtypes)
                yield UnsupportedOption(description, restriction.releases, restriction.advice)


class ModelRequirements(NamedTuple):
    kernel_requirements: list[KernelRequirement]
    unknown_ops: list[Op]  # the first op of each type that no release defines


def filter_kernels_by_release(kernels: Sequence[Kernel], release: str, opset: int) -> list[Kernel]:
    """Return the `kernels` that `release` provides for `opset`."""
    return [kernel for kernel in kernels if release in kernel.releases and kernel.supports_opset(opset)]


def filter_kernels_by_dtypes(kernels: Sequence[Kernel], dtypes: SlotDtypes) -> list[Kernel]:
    """Return the `kernels` that accept `dtypes`.

    A float32 kernel also matches an op with a float16 input, because onnxruntime inserts the casts.
    """
    widened_dtypes = dtypes
    if any(dtype == "float16" and slot.startswith("in") for slot, dtype in dtypes.items()):
        widened_dtypes = {slot: "float32" if dtype == "float16" else dtype for slot, dtype in dtypes.items()}
    return [
        kernel
        for kernel in kernels
        if kernel.supports_dtypes(dtypes) or (not kernel.is_function_body and kernel.supports_dtypes(widened_dtypes))
    ]


def find_requirements(context: RuleContext[OnnxModel]) -> ModelRequirements:
    """Return the ops grouped by the kernel that they require, and one op of each type that no release defines."""
    model = context.model
    requirements: dict[tuple[object, ...], KernelRequirement] = {}
    unknown_ops: dict[str, Op] = {}
    for (inference, call_site), ops in _group_ops_by_call_site(context).items():
        descriptor = inference.descriptor
        if (descriptor.type, descriptor.overload) in model.callees or descriptor.opset is None:
            continue
        support = get_op_support(descriptor.type)
        schema = model.catalog.find_schema(descriptor.type)
        is_builtin = descriptor.schema and descriptor.schema.versions  # a schema from --ops has no versions
        if not (support and schema and is_builtin):
            unknown_ops.setdefault(descriptor.type, ops[0])
            continue
        if not schema.runtime and describe_opset_incompatibility(schema, (), descriptor.opset):
            continue  # op-version reports this op
        requirement = KernelRequirement(inference, schema, support, call_site)
        requirements.setdefault(requirement.key, requirement).ops.extend(ops)
    return ModelRequirements(list(requirements.values()), list(unknown_ops.values()))


def _group_ops_by_call_site(context: RuleContext[OnnxModel]) -> dict[tuple[OpInference, CallSite], list[Op]]:
    """Group the ops of the main graph, its subgraphs and its callees by inference result and call site.

    Ops in unreachable branches are included. Ops that type-mismatch reports are excluded.
    """
    groups: dict[tuple[OpInference, CallSite], list[Op]] = {}
    for graph_inference in context.inference.graph_inferences[0].walk_tree():
        frame = graph_inference.frame
        call_site = CallSite(bool(frame and frame.caller), graph_inference.is_unreachable)
        mistyped_ops = {error.op for error in graph_inference.errors if error.is_dtype_error}
        for op, inference in zip(graph_inference.ops, graph_inference.op_inferences, strict=True):
            if op not in mistyped_ops:
                groups.setdefault((inference, call_site), []).append(op)
    return groups


def _iter_unversioned_additions(descriptor: OpDescriptor, support: OpSupport) -> Iterator[UnsupportedOption]:
    """Yield the attributes and inputs of an op that onnxruntime added to its schema without a new op version."""
    for name, supporting_releases in support.attributes.items():
        if name in descriptor.attributes:
            yield UnsupportedOption(f'with attribute "{name}"', support.releases - supporting_releases)
    for index in range(len(descriptor.inputs)):
        if supporting_releases := support.inputs.get(f"in{index}", frozenset()):
            yield UnsupportedOption(f"with {len(descriptor.inputs)} inputs", support.releases - supporting_releases)


def _matches_restriction(inference: OpInference, restriction: KernelRestriction) -> bool:
    """Return whether an op meets the conditions of `restriction`, ignoring the condition on dtypes."""
    descriptor = inference.descriptor
    if (descriptor.opset or 0) < restriction.min_opset:
        return False
    if restriction.missing_input and restriction.missing_input in descriptor.inputs:
        return False
    if restriction.non_scalar_input:
        input_values = dict(zip(descriptor.inputs, inference.inputs, strict=False))
        dims = input_values.get(restriction.non_scalar_input, UNKNOWN).dims or ()
        return any(isinstance(dim, int) and dim > 1 for dim in dims)
    return all(descriptor.get_attribute(name) in values for name, values in restriction.attribute_values.items())


def _describe_restriction(restriction: KernelRestriction, descriptor: OpDescriptor, dtypes: SlotDtypes) -> str:
    """Return the conditions of `restriction` as a phrase, with the op's actual values."""
    phrases = []
    if restriction.dtypes:
        phrases.append(f"on {dtypes['in0']}")
    if restriction.min_opset:
        phrases.append(f"in opset {descriptor.opset}")
    if restriction.attribute_values:
        assignments = (f"{name}={descriptor.get_attribute(name)}" for name in restriction.attribute_values)
        phrases.append("with " + " and ".join(assignments))
    if restriction.missing_input:
        phrases.append(f'without input "{restriction.missing_input}"')
    if restriction.non_scalar_input:
        phrases.append(f'with more than one element in "{restriction.non_scalar_input}"')
    return " ".join(phrases)
