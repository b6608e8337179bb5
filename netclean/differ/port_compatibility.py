"""Decide whether the new dtype and shape of a port are compatible with the callers of the old model."""

from collections.abc import Sequence
from functools import cached_property
from itertools import count

from netclean.context import RuleContext
from netclean.inference.abstract_value import UNKNOWN, AbstractValue, Dims
from netclean.inference.symbolic_dims import Dim, SymbolicDim, evaluate_dim, make_named_dim
from netclean.ir.graph import Port
from netclean.ir.model import Model
from netclean.ir.tensor import TensorType
from netclean.results import Change

# Dynamic dimensions are evaluated at multiples of this value, which common strides and head counts divide.
_PROBE_STEP = 3 * 2**10

type _DimName = tuple[RuleContext[Model], str]  # a dimension's name, qualified by its model
type _DimKey = _DimName | int


def _get_abstract_value(context: RuleContext[Model], port: Port) -> AbstractValue:
    return context.get_abstract_values(context.model.graphs[0]).get(port.value, UNKNOWN)


def _infer_port_dims(context: RuleContext[Model], port: Port) -> Dims | None:
    """Return the inferred dimensions of a main graph's `port`, and the declared ones where inference has no result."""
    inferred_dims = _get_abstract_value(context, port).dims
    if port.tensor.shape is None:
        return inferred_dims
    declared_dims = tuple(make_named_dim(dim) if isinstance(dim, str) else dim for dim in port.tensor.shape)
    if inferred_dims is None or len(inferred_dims) != len(declared_dims):
        return declared_dims
    dim_pairs = zip(inferred_dims, declared_dims, strict=True)
    return tuple(declared if inferred is None else inferred for inferred, declared in dim_pairs)


def _infer_port_type(context: RuleContext[Model], port: Port) -> TensorType:
    """Return the inferred dtype and shape of `port`, and the declared ones where inference has no result."""
    dtype = _get_abstract_value(context, port).dtype or port.tensor.dtype
    return AbstractValue(dtype, _infer_port_dims(context, port)).as_tensor()


def _is_static(dim: object) -> bool:
    return isinstance(dim, int) and dim >= 0


def _is_narrowed(old: TensorType, new: TensorType) -> bool:
    """Return whether `new` rejects a shape that `old` accepts."""
    if new.shape is None:
        return False
    if old.shape is None or len(old.shape) != len(new.shape):
        return True
    dim_pairs = zip(old.shape, new.shape, strict=True)
    return any(_is_static(new_dim) and new_dim != old_dim for old_dim, new_dim in dim_pairs)


def _is_widened(old: TensorType, new: TensorType) -> bool:
    """Return whether `new` accepts a shape that `old` rejects."""
    return _is_narrowed(new, old)


def _have_disjoint_shapes(old: TensorType, new: TensorType) -> bool:
    """Return whether no tensor satisfies both shapes."""
    if old.shape is None or new.shape is None:
        return False
    if len(old.shape) != len(new.shape):
        return True
    dim_pairs = zip(old.shape, new.shape, strict=True)
    return any(_is_static(old_dim) and _is_static(new_dim) and old_dim != new_dim for old_dim, new_dim in dim_pairs)


def _have_different_dtypes(old: TensorType, new: TensorType) -> bool:
    """Return whether both dtypes are known and differ."""
    return None not in (old.dtype, new.dtype) and old.dtype != new.dtype


class PortCompatibility:
    """Compares the types of matched ports. Output shapes are evaluated for inputs that the old model accepts."""

    def __init__(
        self, old: RuleContext[Model], new: RuleContext[Model], matched_inputs: Sequence[tuple[Port, Port]]
    ) -> None:
        self._old = old
        self._new = new
        self._matched_inputs = matched_inputs

    def diff_input(self, old: Port, new: Port) -> Change | None:
        """Return the change in an input's type, if any. It is breaking if `new` rejects a tensor that `old` accepts."""
        old_type = old.tensor
        new_type = new.tensor
        if old_type.shape is None and new_type.shape is None:  # the weights may imply the undeclared shapes
            inferred_types = _infer_port_type(self._old, old), _infer_port_type(self._new, new)
            if _have_disjoint_shapes(*inferred_types):
                old_type, new_type = inferred_types
        if old_type == new_type:
            return None
        detail = f"{old_type} -> {new_type}"
        change = Change("input", "changed", new.name, detail, aspect="shape", old=old_type, new=new_type)
        if _have_different_dtypes(old_type, new_type):
            return change._replace(aspect="type", breaking=True)
        if _have_disjoint_shapes(old_type, new_type):
            return change._replace(breaking=True)
        if _is_narrowed(old_type, new_type):
            return change._replace(detail=f"{detail}, narrowed", breaking=True)
        if _is_widened(old_type, new_type):
            return change._replace(detail=f"{detail}, widened")
        return change

    def diff_output(self, old: Port, new: Port) -> Change | None:
        """Return the change in an output's type, if any. It is breaking if the declared or inferred types conflict."""
        declared_types = old.tensor, new.tensor
        inferred_types = _infer_port_type(self._old, old), _infer_port_type(self._new, new)
        if _have_different_dtypes(*declared_types) or _have_disjoint_shapes(*declared_types):
            old_type, new_type = declared_types
        elif _have_different_dtypes(*inferred_types) or self._has_changed_output_shape(old, new):
            old_type, new_type = inferred_types
        elif old.tensor != new.tensor:
            detail = f"{old.tensor} -> {new.tensor}"
            return Change("output", "changed", new.name, detail, aspect="shape", old=old.tensor, new=new.tensor)
        else:
            return None
        aspect = "type" if _have_different_dtypes(old_type, new_type) else "shape"
        if old_type == new_type:
            detail = f"{new_type}, with a different dependence on the input dimensions"
        else:
            detail = f"{old_type} -> {new_type}"
        return Change("output", "changed", new.name, detail, breaking=True, aspect=aspect, old=old_type, new=new_type)

    def _has_changed_output_shape(self, old: Port, new: Port) -> bool:
        """Return whether the outputs' shapes differ for the same input shapes.

        A static dimension that becomes unknown counts as a difference, unless an input was widened.
        """
        old_dims = _infer_port_dims(self._old, old)
        new_dims = _infer_port_dims(self._new, new)
        if old_dims is None or new_dims is None:
            return False
        if len(old_dims) != len(new_dims):
            return True
        for old_dim, new_dim in zip(old_dims, new_dims, strict=True):
            old_value = self._evaluate_dim(self._old, old_dim)
            new_value = self._evaluate_dim(self._new, new_dim)
            if old_value is not None and new_value is not None and old_value != new_value:
                return True
            if _is_static(old_dim) and new_value is None and not self._has_widened_input:
                return True
        return False

    @cached_property
    def _has_widened_input(self) -> bool:
        return any(_is_widened(old.tensor, new.tensor) for old, new in self._matched_inputs)

    def _evaluate_dim(self, context: RuleContext[Model], dim: Dim) -> int | None:
        """Return the value of `dim` with the test values of `_probe_values` substituted, or None if it is unknown."""
        if isinstance(dim, SymbolicDim):
            probed_names = [name for name in dim.names if (context, name) in self._probe_values]
            dim = evaluate_dim(dim, {name: self._probe_values[context, name] for name in probed_names})
        return dim if isinstance(dim, int) and dim >= 0 else None

    @cached_property
    def _probe_values(self) -> dict[_DimName, int]:
        """A test value for each named input dimension of either model.

        Linked dimensions have the same value: the static dimension that they are linked to, or else an unused one.
        """
        links = self._link_input_dims()
        probe_values: dict[_DimName, int] = {}
        unused_values = count(_PROBE_STEP, _PROBE_STEP)
        for start_key in sorted(links, key=lambda key: not isinstance(key, int)):  # static dimensions first
            value = start_key if isinstance(start_key, int) else next(unused_values)
            pending_keys = list(links[start_key])
            while pending_keys:
                key = pending_keys.pop()
                if not isinstance(key, int) and key not in probe_values:
                    probe_values[key] = value
                    pending_keys += links[key]
        return probe_values

    def _link_input_dims(self) -> dict[_DimKey, list[_DimKey]]:
        """Return adjacency lists that link the old and the new dimension on each axis of each matched input."""
        links: dict[_DimKey, list[_DimKey]] = {}
        for old, new in self._matched_inputs:
            for old_dim, new_dim in pair_port_dims(self._old, old, self._new, new):
                old_key = _make_dim_key(self._old, old_dim)
                new_key = _make_dim_key(self._new, new_dim)
                if old_key is not None and new_key is not None:
                    links.setdefault(old_key, []).append(new_key)
                    links.setdefault(new_key, []).append(old_key)
        return links


def pair_port_dims(
    old_context: RuleContext[Model], old: Port, new_context: RuleContext[Model], new: Port
) -> list[tuple[Dim, Dim]]:
    """Return the old and the new dimension of each axis that both ports are known to have."""
    old_dims = _infer_port_dims(old_context, old) or ()
    new_dims = _infer_port_dims(new_context, new) or ()
    return list(zip(old_dims, new_dims, strict=False))


def _make_dim_key(context: RuleContext[Model], dim: Dim) -> _DimKey | None:
    """Return the key of a static dimension or of a single name, and None for an unknown dimension or an expression."""
    if not isinstance(dim, SymbolicDim):
        return dim
    name = min(dim.names)
    return (context, name) if dim is make_named_dim(name) else None
