"""Loads the table of the CPU kernels in each release of onnxruntime. Only `--target` and `compat` use it."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from netclean.formats.onnx.targets.release_table import load_releases
from netclean.ops.catalog import Catalog, has_index_entry, load_raw_schema
from netclean.ops.opsets import get_domain
from netclean.ops.schema import UNBOUNDED_COUNT, RawSchema
from netclean.ops.versions import expand_version_ranges, parse_version_ranges

# The dtype in each slot of an op, such as "in0" or "out1". A slot that is empty or has an unknown dtype is omitted.
type SlotDtypes = Mapping[str, str]


class Kernel(NamedTuple):
    """One implementation of an op. It applies only if all of its constraints are satisfied."""

    opsets: Sequence[range]
    releases: frozenset[str]
    constraints: Mapping[str, Sequence[str]]  # the accepted dtypes by slot
    is_function_body: bool  # the runtime expands the ONNX function that defines the op

    def supports_opset(self, opset: int) -> bool:
        return any(opset in opset_range for opset_range in self.opsets)

    def supports_dtypes(self, dtypes: SlotDtypes) -> bool:
        """Return whether the kernel accepts each of `dtypes`, by operand. An unconstrained operand accepts any."""
        return all(dtype in self.constraints[slot] for slot, dtype in dtypes.items() if slot in self.constraints)


class KernelRestriction(NamedTuple):
    """A use of an op that `releases` reject even though a kernel matches. An empty condition is ignored."""

    releases: frozenset[str]
    attribute_values: Mapping[str, Sequence[object]]  # each attribute has one of these values
    dtypes: Sequence[str]  # the first input has one of these dtypes
    min_opset: int
    missing_input: str  # this input is omitted
    non_scalar_input: str  # this input has more than one element
    advice: str


class OpSupport(NamedTuple):
    """The support for one op type across the releases."""

    releases: frozenset[str]  # the releases that define the op, even if they have no CPU kernel
    kernels: Sequence[Kernel]
    restrictions: Sequence[KernelRestriction]
    attributes: Mapping[str, frozenset[str]]  # the supporting releases of each attribute that not all releases have
    inputs: Mapping[str, frozenset[str]]  # the supporting releases of each input slot that not all releases have
    is_castable: bool  # a fix may compute the op in another dtype


@cache
def get_runtime_domains() -> frozenset[str]:
    """Return the domains in which any release defines an op."""
    return frozenset(map(get_domain, Catalog("kernels", {}).list_op_types()))


@cache
def get_op_support(op_type: str) -> OpSupport | None:
    """Return the kernels and restrictions of `op_type`, or None if no release defines it."""
    if not has_index_entry("kernels", op_type):
        return None
    entry = load_raw_schema("kernels", op_type)
    kernels = [_parse_kernel(row, is_function_body=False) for row in entry.get("kernels", ())]
    kernels += [_parse_kernel(row, is_function_body=True) for row in entry.get("bodies", ())]
    return OpSupport(
        releases=_parse_releases(entry["releases"]),
        kernels=kernels,
        restrictions=[_parse_restriction(row) for row in entry.get("refuses", ())],
        attributes={name: _parse_releases(ranges) for name, ranges in entry.get("attributes", {}).items()},
        inputs={slot: _parse_releases(ranges) for slot, ranges in entry.get("inputs", {}).items()},
        is_castable=entry.get("castable", True),
    )


def _parse_kernel(row: RawSchema, is_function_body: bool) -> Kernel:
    """Return the kernel in a table `row`, and remove "opsets" and "releases" from `row`.

    Each other key lists operands, as in "in0 out0", and its value lists the dtypes that they accept.
    """
    opset_bounds = parse_version_ranges(row.pop("opsets"))
    opsets = [range(int(first), int(last or UNBOUNDED_COUNT) + 1) for first, last in opset_bounds]
    releases = _parse_releases(row.pop("releases"))
    constraints = {slot: dtypes for slots, dtypes in row.items() for slot in slots.split()}
    return Kernel(opsets, releases, constraints, is_function_body)


def _parse_restriction(row: RawSchema) -> KernelRestriction:
    return KernelRestriction(
        releases=_parse_releases(row.get("releases", "-")),
        attribute_values=row.get("when", {}),
        dtypes=row.get("types", ()),
        min_opset=row.get("since", 0),
        missing_input=row.get("without", ""),
        non_scalar_input=row.get("several", ""),
        advice=row.get("instead", ""),
    )


@cache
def _parse_releases(version_ranges: str) -> frozenset[str]:
    """Return the known releases that are within `version_ranges`."""
    return expand_version_ranges(version_ranges, load_releases())
