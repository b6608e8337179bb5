"""A registry of optimization passes and the op versions that each supports, modeled on Paddle's.

The op versions to test can come from a model or from a release.
"""

import operator
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from netclean.errors import UsageError

type OpVersions = Mapping[str, int | None]  # by op type; None if the version cannot be determined from the model

_COMPARISONS = {"==": operator.eq, "!=": operator.ne, "<=": operator.le, ">=": operator.ge}


class PassCompatibility(NamedTuple):
    compatible: bool | None  # None if the op versions are unknown
    reason: str
    op: str | None = None  # the op type whose version is unsupported or unknown


class _VersionConstraint(NamedTuple):
    op_type: str
    comparison: str
    version: int

    def __str__(self) -> str:
        return f"{self.op_type}{self.comparison}{self.version}"

    def get_actual_version(self, versions: OpVersions) -> int | None:
        """Return the op's version in `versions`: 0 if it is omitted, and None if it is unknown."""
        return versions.get(self.op_type, 0)

    def is_violated(self, versions: OpVersions) -> bool:
        """Return whether the op's version in `versions` is known and fails the comparison."""
        actual_version = self.get_actual_version(versions)
        return actual_version is not None and not _COMPARISONS[self.comparison](actual_version, self.version)


def _parse_constraint(text: str) -> _VersionConstraint:
    match = re.fullmatch(r"\s*(\w+)\s*([=!<>]=)\s*(\d+)\s*", text)
    if match is None:
        raise UsageError(f'invalid version constraint "{text.strip()}"; expected a constraint such as conv2d<=1')
    return _VersionConstraint(match[1], match[2], int(match[3]))


class PassRegistry:
    """Maps each pass name to alternative combinations of version constraints. Iteration yields the pass names."""

    def __init__(self) -> None:
        self._combinations: dict[str, list[list[_VersionConstraint]]] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._combinations)

    def register(self, name: str, *combinations: str) -> None:
        """Register the pass `name` with `combinations` of constraints, such as "conv2d<=1, batch_norm==0".

        The pass is compatible if all constraints of any one combination hold, or if `combinations` is empty.
        """
        parsed = [[_parse_constraint(text) for text in combination.split(",")] for combination in combinations]
        self._combinations.setdefault(name, []).extend(parsed or [[]])

    def verdict(self, name: str, versions: OpVersions | None) -> PassCompatibility:
        """Return whether the pass `name` supports the op versions in `versions`, with the reason.

        An op type that `versions` omits has version 0. If `versions` is None, every version is unknown. The result's
        `compatible` is None if it depends on an unknown version, and False for an unregistered pass.
        """
        if name not in self._combinations:
            return PassCompatibility(False, "the pass is not registered")
        if versions is None:
            return PassCompatibility(None, "the model was exported by an unknown release")
        failed_combinations = []
        undetermined_op_types = []
        for constraints in self._combinations[name]:
            violations = [constraint for constraint in constraints if constraint.is_violated(versions)]
            unknown_op_types = [
                constraint.op_type for constraint in constraints if constraint.get_actual_version(versions) is None
            ]
            if violations:
                failed_combinations.append(violations)
            elif unknown_op_types:
                undetermined_op_types += unknown_op_types
            else:
                return PassCompatibility(True, ", ".join(map(str, constraints)) or "no version constraints")
        if undetermined_op_types:
            op_type = undetermined_op_types[0]
            return PassCompatibility(None, f"cannot infer the version of {op_type} without an op_version_map", op_type)
        violation = min(failed_combinations, key=len)[0]
        actual_version = violation.get_actual_version(versions)
        reason = f"{violation.op_type} has version {actual_version}, but the pass requires {violation}"
        return PassCompatibility(False, reason, violation.op_type)


registry = PassRegistry()
registry.register("conv_bn_fuse_pass", "conv2d<=1, batch_norm==0")
registry.register("conv_eltwiseadd_bn_fuse_pass", "conv2d<=1, elementwise_add<=1, batch_norm==0")
registry.register("conv_affine_channel_fuse_pass", "conv2d<=1, affine_channel==0")
registry.register("conv_eltwiseadd_affine_channel_fuse_pass", "conv2d<=1, elementwise_add<=1, affine_channel==0")
registry.register("repeated_fc_relu_fuse_pass", "fc==0, relu==0")
registry.register("shuffle_channel_detect_pass", "reshape2==0, transpose2==0")
