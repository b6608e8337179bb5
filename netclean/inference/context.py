"""The interface of a shape rule: its `InferenceContext`, its result and its exceptions."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import lru_cache
from typing import Any, NoReturn

from netclean.inference.abstract_value import ABSENT, UNKNOWN, AbstractValue, Dims, Elements, format_dims, list_elements
from netclean.inference.constant_folding import as_dim
from netclean.inference.constraints import DimConstraint, are_provably_unequal, solve_equality
from netclean.inference.symbolic_dims import Dim, compute_product
from netclean.ir.graph import Graph, OpDescriptor, Traits
from netclean.util.text import format_count

type ShapeResult = Dims | AbstractValue | None
# A rule returns the result for the first output, or a list with a result for each output.
type ShapeRule = Callable[[InferenceContext], ShapeResult | list[ShapeResult]]
type GraphRunner = Callable[[Graph, Sequence[AbstractValue]], list[AbstractValue]]

_RUNTIME_ATTRIBUTE_TYPES = ("var", "vars", "any")  # their values are not constants


class CannotInferError(Exception):
    """The result depends on something that is unknown. This is not an error in the model."""


class InferenceError(Exception):
    """The op cannot run on its inputs.

    The message is a predicate whose subject is the op, such as "has a step of 0". `dims` are the dimensions involved.
    """

    def __init__(self, message: str, *dims: Dim) -> None:
        super().__init__(message)
        self.dims = dims


class DtypeError(InferenceError):
    """The op's dtypes are invalid. The inputs at `input_indices` must share a dtype, among any `allowed_dtypes`."""

    def __init__(self, message: str, input_indices: Sequence[int] = (), allowed_dtypes: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.input_indices = input_indices
        self.allowed_dtypes = allowed_dtypes


class InferenceContext:
    """One op as its shape rule sees it: the descriptor, the abstract inputs and the rule's arguments.

    The schema's `shape` maps each argument to a literal or to sources: `.name` is an attribute, `$name` is an input and
    `.a,.b` is a list of attributes. Of several sources separated by spaces, the first that the op has is used. An
    argument that `shape` omits is the op's input or attribute of the same name, and `x` is its first input.

    `get_ints`, `get_dims` and `get_dim` accept `flexible=True` for an argument that may also be a single number, a
    numeric string, a list of tensors or a packed list, as in Paddle.
    """

    def __init__(self, descriptor: OpDescriptor, inputs: Sequence[AbstractValue], traits: Traits) -> None:
        self.descriptor = descriptor
        self.inputs = inputs
        self.traits = traits
        self.arguments: Mapping[str, Any] = descriptor.schema.shape if descriptor.schema else {}
        self.is_strict = traits.validates_arguments and "lenient" not in self.arguments
        self.constraints: list[DimConstraint] = []
        self.graphs: Mapping[str, Graph] = {}
        self.skipped_graphs: list[Graph] = []  # the branches that a constant condition excludes
        self.run_graph: GraphRunner = lambda graph, inputs: []

    # Sources

    def get_sources(self, argument: str) -> tuple[str, ...]:
        """Return the inputs and attributes that may supply `argument`. A literal that is not a string has none."""
        if argument in self.arguments:
            sources = self.arguments[argument]
            return _split_sources(sources) if isinstance(sources, str) else ()
        parameters = self.descriptor.schema.inputs if self.descriptor.schema else None
        if parameters and argument == "x":
            return _split_sources(f"${parameters[0].name}")
        return _split_sources(f"${argument} .{argument}")

    def get_input_indices(self, argument: str) -> Sequence[int]:
        """Return the indices of the inputs that supply `argument`, without omitted optional ones."""
        indices = _find_input_indices(self.get_sources(argument), self.descriptor.inputs)
        if not indices:
            return ()
        return [index for index in indices if self.inputs[index] is not ABSENT]

    def format_argument(self, argument: str) -> str:
        """Return the quoted name of the op's input or attribute that supplies `argument`."""
        if indices := self.get_input_indices(argument):
            return f'"{self.descriptor.inputs[indices[0]]}"'
        names = [name[1:] for source in self.get_sources(argument) for name in source.split(",")] or [argument]
        for name in names:
            if name in self.descriptor.attributes:
                return f'"{name}"'
        return f'"{names[-1]}"'

    def has_argument(self, argument: str) -> bool:
        """Return whether an input, an attribute or a literal supplies `argument`."""
        return bool(self.get_input_indices(argument)) or self.get_argument(argument) is not None

    # Inputs

    def get_inputs(self, argument: str = "x") -> list[AbstractValue]:
        """Return all the inputs that supply `argument`."""
        return [self.inputs[index] for index in self.get_input_indices(argument)]

    def get_input(self, argument: str = "x") -> AbstractValue:
        """Return the first input that supplies `argument`, or `UNKNOWN` if there is none."""
        indices = self.get_input_indices(argument)
        return self.inputs[indices[0]] if indices else UNKNOWN

    def get_parameter_inputs(self, parameter: str) -> list[AbstractValue]:
        """Return the inputs that are bound to the schema's formal parameter `parameter`."""
        named_inputs = zip(self.descriptor.inputs, self.inputs, strict=True)
        return [value for name, value in named_inputs if name == parameter and value is not ABSENT]

    def get_shape(self, argument: str = "x") -> Dims | None:
        """Return the shape of an input, or None if it is absent or its rank is unknown."""
        return self.get_input(argument).dims

    def require_shape(self, argument: str = "x", min_rank: int = 0) -> Dims:
        """Return the shape of an input that needs `min_rank` axes or more.

        Raise CannotInferError if it is unknown. A lower rank fails as in `fail_if_strict`.
        """
        dims = self.get_shape(argument)
        if dims is None:
            raise CannotInferError
        if len(dims) < min_rank:
            name = self.format_argument(argument)
            self.fail_if_strict(f"expects {name} to have rank {min_rank} or higher, but got shape {format_dims(dims)}")
        return dims

    def require_rank(self, argument: str, *ranks: int) -> Dims:
        """Return the shape of the input `argument`, whose rank must be in `ranks`, or fail as in `fail_if_strict`.

        If the shape is unknown, return unknown dimensions for a single rank, and raise CannotInferError for several.
        """
        dims = self.get_shape(argument)
        if dims is None:
            if len(ranks) != 1:
                raise CannotInferError
            return (None,) * ranks[0]
        if len(dims) not in ranks:
            expected = " or ".join(map(str, ranks))
            name = self.format_argument(argument)
            self.fail_if_strict(f"expects {name} to have rank {expected}, but got shape {format_dims(dims)}")
        return dims

    def check_shape(self, argument: str, expected: Dims) -> Dims:
        """Return `expected` unified with the shape of every input that supplies `argument`. There may be none."""
        for index in self.get_input_indices(argument):
            dims = self.inputs[index].dims
            if dims is not None and dims != expected:
                name = self.descriptor.inputs[index]
                message = f'expects "{name}" to have shape {format_dims(expected)}, but got {format_dims(dims)}'
                expected = self.unify_shapes(expected, dims, message)
        return expected

    def check_element_count(self, argument: str, *allowed_counts: Dim) -> None:
        """Raise InferenceError if the element count of an input that supplies `argument` is not in `allowed_counts`."""
        for index in self.get_input_indices(argument):
            dims = self.inputs[index].dims
            if dims is None:
                continue
            count = compute_product(dims)
            if all(are_provably_unequal(count, allowed_count) for allowed_count in allowed_counts):
                expected = " or ".join(map(str, dict.fromkeys(allowed_counts)))
                noun = "element" if expected == "1" else "elements"
                name = self.descriptor.inputs[index]
                message = f'expects "{name}" to have {expected} {noun}, but got shape {format_dims(dims)}'
                raise InferenceError(message, count, *allowed_counts)
            if len(allowed_counts) == 1:
                self.unify_dims(count, allowed_counts[0], "")  # records a constraint; it cannot fail here

    # Values of arguments

    def get_argument(self, argument: str, default: Any = None) -> Any:
        """Return the literal, attribute value or input elements that supply `argument`, or else `default`.

        Raise CannotInferError if its value is determined only at run time.
        """
        literal = self.arguments.get(argument, ".")
        if not isinstance(literal, str) or literal[:1] not in (".", "$"):
            return default if literal is None else literal
        for source in self.get_sources(argument):
            value = self._read_source(source)
            if value is not None:
                return value
        return default

    def _read_source(self, source: str) -> Any:
        """Return the value of one source, or None if the op does not have it."""
        name = source[1:]
        if source[0] == "$" and (inputs := self.get_parameter_inputs(name)):
            if len(inputs) > 1 or inputs[0].elements is None:
                raise CannotInferError
            return inputs[0].elements
        descriptor = self.descriptor
        if "," in name:
            values = tuple(map(descriptor.get_attribute, name.split(",.")))
            return None if None in values else values
        value = descriptor.get_attribute(name) if source[0] == "." else None
        if value in (None, (), []):
            return None
        if name in descriptor.attributes and descriptor.attributes[name].type in _RUNTIME_ATTRIBUTE_TYPES:
            raise CannotInferError
        return value

    def get_elements(self, argument: str) -> Elements:
        """Return the numbers in a flexible `argument`, with None for each unknown one."""
        for source in self.get_sources(argument):
            if source.startswith("$"):
                if inputs := self.get_parameter_inputs(source[1:]):
                    return _collect_elements(inputs[0].items or inputs)
                continue
            value = self.replace_arguments(**{argument: source}).get_argument(argument)
            if value not in (None, ""):
                return tuple(map(_parse_number, value if isinstance(value, tuple | list) else (value,)))
        return ()

    def get_int(self, argument: str, default: int | None = None) -> int:
        """Return an integer argument, which may be a list of length 1. Raise CannotInferError for anything else."""
        value = self.get_argument(argument, default)
        if isinstance(value, tuple) and len(value) == 1:
            [value] = value
        if not isinstance(value, int):
            raise CannotInferError
        return value

    def require_positive_int(self, argument: str, default: int | None = None) -> int:
        """Return an integer argument, or `default` if it is absent. A value below 1 fails as in `fail_if_strict`."""
        value = self.get_int(argument, default)
        if value < 1:
            self.fail_if_strict(f"expects {self.format_argument(argument)} to be positive, but got {value}")
        return value

    def get_ints(self, argument: str, *, flexible: bool = False) -> tuple[int, ...]:
        """Return a list of integers, which is empty if `argument` is absent.

        Raise CannotInferError for any other value: `op-signature` reports an attribute of the wrong type.
        """
        values: Any = self.get_dims(argument, flexible=True) if flexible else self.get_argument(argument, ())
        if not isinstance(values, tuple | list) or not all(isinstance(value, int) for value in values):
            raise CannotInferError
        return tuple(values)

    def get_dims(self, argument: str, *, flexible: bool = False) -> Dims:
        """Return the dimensions that `argument` lists, which may be symbolic or None.

        Raise CannotInferError if their number is unknown.
        """
        if flexible:
            return tuple(map(as_dim, self.get_elements(argument)))
        inputs = self.get_inputs(argument)
        if not inputs:
            return self.get_ints(argument)
        if len(inputs) > 1:
            raise CannotInferError
        return tuple(map(as_dim, _collect_elements(inputs)))

    def get_dim(self, argument: str, *, flexible: bool = False) -> Dim:
        """Return a single dimension, or None if `argument` is absent, unknown or not exactly one number."""
        values: Sequence[Any] | None
        if flexible:
            values = self.get_elements(argument)
        elif self.get_input_indices(argument):
            values = self.get_input(argument).elements
        else:
            values = (self.get_argument(argument),)
        if not values or len(values) != 1 or isinstance(values[0], str | tuple):
            return None
        return as_dim(values[0])

    def get_string(self, argument: str, default: str = "") -> str:
        """Return a string argument. Raise CannotInferError for any other type."""
        value = self.get_argument(argument, default)
        if not isinstance(value, str):
            raise CannotInferError
        return value

    def get_axes(self, argument: str, dims_or_rank: Dims | int, distinct: bool = True) -> list[int]:
        """Return the axes that `argument` lists, made non-negative. With `distinct`, a repeated axis is an error."""
        axes = [self.normalize_axis(axis, dims_or_rank) for axis in self.get_ints(argument)]
        if distinct and len(set(axes)) < len(axes):
            self.fail_if_strict(f"has a duplicate axis in {format_dims(self.get_ints(argument))}")
        return axes

    @property
    def is_channels_last(self) -> bool:
        """Whether the `order` argument, a layout name or a boolean, puts the channels on the last axis."""
        order = self.get_argument("order", "NCHW")
        return order.upper().endswith("C") if isinstance(order, str) else bool(order)

    # Copies, for a rule that delegates to another. They share `constraints` with the original.

    def replace_arguments(self, **arguments: Any) -> InferenceContext:
        """Return a copy in which `arguments` override those of the schema."""
        context = copy(self)
        context.arguments = {**self.arguments, **arguments}
        return context

    def replace_shape(self, argument: str, dims: Dims) -> InferenceContext:
        """Return a copy in which the input that supplies `argument` has the shape `dims`, and nothing else known."""
        index = self.get_input_indices(argument)[0]
        context = copy(self)
        context.inputs = [*self.inputs[:index], AbstractValue(None, dims), *self.inputs[index + 1 :]]
        return context

    # Validation

    def fail_if_strict(self, message: str, *dims: Dim) -> NoReturn:
        """Raise InferenceError if the runtime validates this op's arguments, and CannotInferError otherwise."""
        if self.is_strict:
            raise InferenceError(message, *dims)
        raise CannotInferError

    def normalize_axis(self, axis: int, dims_or_rank: Dims | int) -> int:
        """Return `axis` as a non-negative index, after checking that it is in range."""
        rank = dims_or_rank if isinstance(dims_or_rank, int) else len(dims_or_rank)
        if not -rank <= axis < rank:
            self.fail_if_strict(f"has axis {axis}, which is out of range for rank {rank}")
        return axis % rank

    def check_length(self, argument: str, values: Sequence[object], expected_length: int) -> None:
        """Fail as in `fail_if_strict` unless `values`, which were read from `argument`, have `expected_length`."""
        if len(values) != expected_length:
            name = self.format_argument(argument)
            self.fail_if_strict(f"expects {format_count(expected_length, 'value')} in {name}, but got {len(values)}")

    def unify_dims(self, left: Dim, right: Dim, message: str, subject: str = "") -> Dim:
        """Return the more specific of two dimensions that must be equal, and record any constraint that this implies.

        Raise InferenceError with `message` if they can never be equal. If `subject` names the pair, as in
        "inner dimensions", the error also gives both values.
        """
        if left is None or right is None or left == right:
            return right if left is None else left
        solution = solve_equality(left, right)
        if solution == "unsatisfiable":
            detail = f": {subject} {left} and {right} differ" if subject else ""
            raise InferenceError(message + detail, left, right)
        if isinstance(solution, DimConstraint):
            self.constraints.append(solution)
        return right if isinstance(right, int) else left

    def unify_shapes(self, left: Dims, right: Dims, message: str, subject: str = "") -> Dims:
        """Return the result of `unify_dims` for each axis of two shapes that must be equal.

        Raise InferenceError with `message` if their ranks differ.
        """
        if len(left) != len(right):
            raise InferenceError(message)
        dim_pairs = zip(left, right, strict=True)
        return tuple(self.unify_dims(left_dim, right_dim, message, subject) for left_dim, right_dim in dim_pairs)


@lru_cache(1024)
def _split_sources(sources: str) -> tuple[str, ...]:
    return tuple(sources.split())


@lru_cache(1024)
def _find_input_indices(sources: tuple[str, ...], parameters: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(index for index, parameter in enumerate(parameters) if f"${parameter}" in sources)


def _parse_number(value: object) -> int | float:
    """Return `value` as a number.

    Some ops store a number as a string, to preserve its precision. Raise CannotInferError if it is neither.
    """
    if isinstance(value, str):
        with suppress(ValueError):
            return float(value)
    if not isinstance(value, int | float):
        raise CannotInferError
    return value


def _collect_elements(tensors: Sequence[AbstractValue]) -> Elements:
    """Return the elements of a single tensor, or the first element of each of several.

    Raise CannotInferError if a single tensor's element count is unknown or too large.
    """
    if len(tensors) > 1:
        return tuple(tensor.elements[0] if tensor.elements else None for tensor in tensors)
    elements = list_elements(tensors[0])
    if elements is None:
        raise CannotInferError
    return elements
