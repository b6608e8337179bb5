"""The closed set of edits that a fix can make. Each format translates them to byte patches."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from netclean.ir.graph import Attribute, Declaration, FieldRef, Graph, Op, Port, Weight
from netclean.ir.tensor import ConstantValues, TensorType


class Remove(NamedTuple):
    item: Op | Port | Weight | Declaration | FieldRef


class Reorder(NamedTuple):
    """Rearrange the elements of one list into the order of `items`."""

    items: Sequence[Op | Port | FieldRef]


class AddInput(NamedTuple):
    """Insert an input before the port `before`, or append it if `before` is None."""

    graph: Graph
    name: str
    before: Port | None = None


class AddOutput(NamedTuple):
    graph: Graph
    name: str


class ReplaceUse(NamedTuple):
    """Make the op or output `item` read the value `new` instead of `old`."""

    item: Op | Port
    old: str
    new: str


class InsertOpBefore(NamedTuple):
    """Insert a unary op of `type` that computes `result` from `value`, and make `op` read `result` instead."""

    op: Op
    value: str
    type: str
    attributes: Mapping[str, Attribute]
    result: str


class AddOutputAlias(NamedTuple):
    """Replace the output `port` with a copy of its value that is named `name`, at the same index."""

    port: Port
    name: str


class RenameInput(NamedTuple):
    """Rename the input `port` to `name`, which no op reads. Its index and the ops are unchanged."""

    port: Port
    name: str


class RenumberPorts(NamedTuple):
    """Assign consecutive slots to `ports`, starting at 0."""

    ports: Sequence[Port]


class RenameOp(NamedTuple):
    op: Op
    name: str


class SetOpType(NamedTuple):
    op: Op
    type: str


class SetAttribute(NamedTuple):
    """Add or replace the attribute `name` of `op`, or remove it if `attribute` is None."""

    op: Op
    name: str
    attribute: Attribute | None


class SetDataLocation(NamedTuple):
    """Replace the external data file name `old` with `new`."""

    old: str
    new: str


class RebuildShardIndex(NamedTuple):
    """Regenerate the index that maps each weight to its shard."""


class RenameWeight(NamedTuple):
    weight: Weight
    name: str


class CastInput(NamedTuple):
    """Cast one input of `op` to `dtype`, and make `op` read the result, which is named `name`."""

    op: Op
    operand_index: int
    dtype: str
    name: str


class CastOutput(NamedTuple):
    """Rename one output of `op` to `name`, and define the old name by casting that output to `dtype`."""

    op: Op
    result_index: int
    dtype: str
    name: str


class ReplaceConstant(NamedTuple):
    """Replace the type and the elements of a small constant op or weight."""

    item: Op | Weight
    tensor: TensorType
    values: ConstantValues


class SetVersion(NamedTuple):
    """Set the declared version of the op type `key`, or the file's own version if `key` is None."""

    version: int
    key: str | None = None


type Edit = (
    Remove
    | Reorder
    | AddInput
    | AddOutput
    | ReplaceUse
    | InsertOpBefore
    | AddOutputAlias
    | RenameInput
    | RenumberPorts
    | RenameOp
    | SetOpType
    | SetAttribute
    | SetDataLocation
    | RebuildShardIndex
    | RenameWeight
    | CastInput
    | CastOutput
    | ReplaceConstant
    | SetVersion
)
