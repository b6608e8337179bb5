"""Migrate an ops file of version 1 (netclean 0.1.0) to the current version, 2.

In version 1, a shape rule ignored every argument that the entry omitted, and inferred nothing from an invalid rank,
axis or list length. In version 2 those are errors, and an omitted argument is the input or attribute of the same name.
"""

from collections.abc import Mapping
from typing import Any

from netclean.ops.schema import RawSchema

CURRENT_VERSION = 2
_VERSION_2_KEYS = frozenset({"types", "constraints", "dtype", "choices"})
_WINDOW_ARGUMENTS = "order window strides pads pads_in_pairs dilations padding ceil"
_VERSION_1_ARGUMENTS = frozendict(
    same="",
    broadcast="axis",
    dense="w bias addend axis w_axis transpose_x transpose_w matrix only_matrices keeps_w_axes",
    matmul="w transpose_x transpose_w",
    conv=f"w bias groups any_groups transpose_w {_WINDOW_ARGUMENTS}",
    pool=f"global adaptive {_WINDOW_ARGUMENTS}",
    norm="per_channel order",
    reshape="to literal_zero",
    flatten="axis first last",
    transpose="axes",
    concat="axis order",
    fill="to value",
    eye="rows columns",
    constant="value",
)
_ADDED_ARGUMENTS = frozendict(
    same="operation",
    broadcast="operation",
    dense="batched_since takes_vectors per_output",
    matmul="bias least_rank per_output",
    conv="residual per_output every_axis across_channels crops",
    pool="indices spare_axes every_axis across_channels crops",
    norm="running from_batch any_rank rank statistics",
    concat="stride",
    constant="may_be_empty",
)
_COMMON_ARGUMENTS = frozenset({"rule", "x", "unless"})
# Both versions agree on these when omitted, or version 1 inferred nothing without them.
_UNAMBIGUOUS_ARGUMENTS = frozenset({"w", "to", "rows", "strides", "pads", "constant.value", "flatten.axis"})


def is_valid_as_version_1(catalog: Mapping[str, RawSchema]) -> bool:
    """Return whether `catalog` uses only the keys, shape rules and arguments of version 1."""
    return all(
        _VERSION_2_KEYS.isdisjoint(entry) and ("shape" not in entry or _is_version_1_shape(entry["shape"]))
        for entry in catalog.values()
    )


def _is_version_1_shape(shape: Mapping[str, Any]) -> bool:
    if shape["rule"] not in _VERSION_1_ARGUMENTS or None in shape.values():
        return False
    return shape.keys() <= _COMMON_ARGUMENTS.union(_VERSION_1_ARGUMENTS[shape["rule"]].split())


def migrate_entry(entry: RawSchema, is_ambiguous: bool) -> RawSchema:
    """Return the version 2 entry that means what `entry` meant in version 1.

    `is_ambiguous` is for a file that states no version, and so may have been written for either. The result then lists
    the omitted arguments under the shape key "ambiguous", and inference tries both meanings.
    """
    if "shape" not in entry:
        return entry
    shape = {**entry["shape"], "lenient": True}
    rule = shape["rule"]
    if rule == "constant":
        shape["dtype"] = "unknown"  # version 1 took no element type from the attribute's type
    if rule == "fill" and shape.get("to") == "$like .shape":  # Caffe2's `like` contains no dimensions
        shape |= {"to": ".shape", "unless": f"$like {shape.get('unless', '')}".strip()}
    arguments = f"{_VERSION_1_ARGUMENTS.get(rule, '')} {_ADDED_ARGUMENTS.get(rule, '')}".split()
    omitted_arguments = [
        name for name in arguments if name not in shape and _UNAMBIGUOUS_ARGUMENTS.isdisjoint((name, f"{rule}.{name}"))
    ]
    shape |= dict.fromkeys(omitted_arguments)
    if is_ambiguous and omitted_arguments:
        shape["ambiguous"] = omitted_arguments
    return {**entry, "shape": shape}
