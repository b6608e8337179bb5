"""The parsed form of a catalog entry, and the binding of an op's operands to its formal parameters."""

import json
import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, Literal, NamedTuple

type RawSchema = dict[str, Any]  # a catalog entry, with the keys and values of the YAML
type Role = Literal["input", "output", "weight", "alias", "loop"]
type Version = int | str  # an opset, a PIR version or a release such as "2.6.2"

UNBOUNDED_COUNT = 2**31
HETEROGENEOUS_PREFIX = "*"  # marks a type variable whose operands may have different dtypes
# These replace a parameter name in `OpDescriptor.inputs` and `OpDescriptor.outputs`.
EXTRA_OPERAND = "+"  # the schema has no parameter for the operand
OMITTED_OPERAND = ""  # the operand's name is empty

_SINGULAR_TYPES = "bool int long float double scalar string tensor sparse graph type shape func var"
ATTRIBUTE_TYPES = ["any", *(name + suffix for name in _SINGULAR_TYPES.split() for suffix in ("", "s"))]

_PARAMETER_PATTERN = re.compile(r"([^\s?*+]+)(?:([?+])|(\*)(\w*))?")
_BOUNDS_BY_QUANTIFIER = {"": (1, 1), "?": (0, 1), "+": (1, UNBOUNDED_COUNT), "*": (0, UNBOUNDED_COUNT)}
_QUANTIFIERS_BY_BOUNDS = {bounds: quantifier for quantifier, bounds in _BOUNDS_BY_QUANTIFIER.items()}


class FormalParameter(NamedTuple):
    """An input or output of a schema, which accepts `min_count` to `max_count` operands."""

    name: str
    min_count: int
    max_count: int
    count_attribute: str = ""  # the attribute that specifies the exact operand count, if any

    def __str__(self) -> str:
        return self.name + _QUANTIFIERS_BY_BOUNDS[self.min_count, self.max_count] + self.count_attribute


class AttributeSchema(NamedTuple):
    type: str
    is_required: bool
    default: Any = None


def parse_formal_parameters(text: str) -> tuple[FormalParameter, ...]:
    """Parse a parameter list such as "X W? Y*N". Raise ValueError if `text` is malformed."""
    parameters = []
    for word in text.split():
        match = _PARAMETER_PATTERN.fullmatch(word)
        if match is None:
            raise ValueError(f"invalid parameter {word!r}; expected a name with an optional suffix ?, * or +")
        quantifier = match[2] or match[3] or ""
        parameters.append(FormalParameter(match[1], *_BOUNDS_BY_QUANTIFIER[quantifier], match[4] or ""))
    return tuple(parameters)


def parse_attribute(text: str) -> AttributeSchema:
    """Parse an attribute declaration such as "int", "int?" or "int = 1". Raise ValueError for an invalid default."""
    type_text, _, default_text = map(str.strip, text.partition("="))
    is_optional = default_text or type_text.endswith("?")
    try:
        return AttributeSchema(type_text.rstrip("?"), not is_optional, json.loads(default_text or "null"))
    except ValueError:
        raise ValueError(f'invalid default in {text!r}; expected JSON, such as 1, true, [1, 2] or "text"') from None


def to_version_tuple(version: Version) -> tuple[int, ...]:
    """Return the numeric components of `version`, for comparison and sorting."""
    return tuple(map(int, str(version).split(".")))


class SchemaRevision(NamedTuple):
    """The parts of an op's signature that were different before `version`."""

    version: str
    inputs: str | None  # None if unchanged
    outputs: str | None  # None if unchanged
    attributes: Mapping[str, str | None]  # the earlier declarations; None if the attribute did not exist

    def describe_differences(self) -> str:
        """Return the earlier inputs, outputs and attributes as text, which is empty if none differed."""
        sides = (("inputs", self.inputs), ("outputs", self.outputs))
        parts = [f"{side} were {parameters or 'none'}" for side, parameters in sides if parameters is not None]
        parts += [f"{name} was {text}" if text else f"no {name}" for name, text in self.attributes.items()]
        return "; ".join(parts)


def _parse_dtype_sources(
    raw_value: str | Mapping[str, str], outputs: tuple[FormalParameter, ...]
) -> dict[str, list[str]]:
    """Parse an entry's "dtype" key into lists by output or type variable. A string applies to the first output."""
    if isinstance(raw_value, str):
        return {outputs[0].name if outputs else "": raw_value.split()}
    return {name: sources.split() for name, sources in raw_value.items()}


class OpSchema:
    """An op's signature and traits. docs/operators.md defines each key of `raw_schema`.

    `inputs` or `outputs` is None if the entry omits it, and then accepts any operands.
    """

    def __init__(self, name: str, raw_schema: RawSchema) -> None:
        self.name = name
        self._raw_schema = raw_schema
        get = raw_schema.get
        self.inputs = parse_formal_parameters(raw_schema["inputs"]) if "inputs" in raw_schema else None
        self.outputs = parse_formal_parameters(raw_schema["outputs"]) if "outputs" in raw_schema else None
        self.attributes = {key: parse_attribute(text) for key, text in get("attributes", {}).items()}
        self.one_of: list[str] = get("one_of", "").split()
        self.weights: list[str] = get("weights", "").split()
        self.auxiliary: list[str] = get("auxiliary", "").split()
        self.scales: list[str] = get("scales", "").split()
        self.graphs: list[str] = get("graphs", "").split()
        self.has_effects: bool = get("effects", False)
        self.is_opaque: bool = get("opaque", False)
        self.requirement: str = get("needs", "")
        self.role: Role | None = get("role")

        self.shape: Mapping[str, Any] = get("shape", {})
        self.types: Mapping[str, str] = get("types", {})
        if get("keeps_type") and self.inputs and self.outputs:
            self.types = {**self.types, self.inputs[0].name: "T", self.outputs[0].name: "T"}
        self.constraints: dict[str, list[str]] = {name: text.split() for name, text in get("constraints", {}).items()}
        self.dtypes = _parse_dtype_sources(get("dtype", {}), self.outputs or ())
        self.choices: Mapping[str, list[str | int]] = get("choices", {})
        self.attribute_minimums: Mapping[str, int] = get("least", {})
        self.references = set(get("references", "").split())
        self.training: Mapping[str, object] = get("training", {})
        self.allows_unknown_attributes: bool = get("open", False)
        self.is_loosely_inferred: bool = get("loosely_inferred", False)
        self.layout: str | None = get("layout")
        self.last_layout: str | None = get("last_layout")
        self.layout_variant: str | None = get("twin")  # the op type that takes the weight transposed

        self.releases: list[str] | None = get("releases")
        self.versions: list[int] = get("versions", [])
        self.removed_in: int | None = get("until")
        self.revisions = [  # newest first
            SchemaRevision(str(version), earlier.get("inputs"), earlier.get("outputs"), earlier.get("attributes", {}))
            for version, earlier in get("before", {}).items()
        ]
        self.runtime: Literal["only", "earlier"] | None = get("runtime")
        self._schemas_by_version: dict[Version, OpSchema] = {}
        self._extensions: dict[object, Any] = {}

    def parse_extensions[T](self, parse: Callable[[RawSchema], T]) -> T:
        """Return the result of `parse` for the unparsed catalog entry, computed once, to read format-specific keys."""
        if parse not in self._extensions:
            self._extensions[parse] = parse(self._raw_schema)
        extensions: T = self._extensions[parse]
        return extensions

    @cached_property
    def untyped(self) -> OpSchema:
        """A copy of the schema without dtype constraints on its operands."""
        return OpSchema(self.name, {**self._raw_schema, "types": {}})

    def is_type_variable(self, term: str) -> bool:
        """Return whether `term`, a value of `self.types`, is a type variable rather than a literal dtype."""
        return term in self.constraints or term in self.attributes or not term[:1].islower()

    def get_allowed_dtypes(self, term: str) -> list[str]:
        """Return the dtypes that `term`, a type variable or a literal dtype, allows. An empty list allows all."""
        if self.is_type_variable(term):
            return self.constraints.get(term.removeprefix(HETEROGENEOUS_PREFIX), [])
        return [term]

    def resolve_version(self, version: Version) -> OpSchema:
        """Return the schema that applies at `version`. The result has no `revisions`."""
        if version not in self._schemas_by_version:
            self._schemas_by_version[version] = OpSchema(self.name, self._resolve_raw_schema(version))
        return self._schemas_by_version[version]

    def _resolve_raw_schema(self, version: Version) -> RawSchema:
        """Return the entry with every revision after `version` reverted."""
        raw_schema = {key: value for key, value in self._raw_schema.items() if key != "before"}
        for revision_version, differences in self._raw_schema.get("before", {}).items():
            if to_version_tuple(version) < to_version_tuple(revision_version):
                attributes = {**raw_schema.get("attributes", {}), **differences.get("attributes", {})}
                raw_schema |= {**differences, "attributes": {name: text for name, text in attributes.items() if text}}
        return raw_schema

    def is_in_release(self, release: str) -> bool:
        """Return whether `release` has the op. An entry that lists no releases is in all of them."""
        return self.releases is None or release in self.releases

    def find_op_version(self, opset: int) -> int | None:
        """Return the version of the op that `opset` contains, or None if the op was added later."""
        return max((version for version in self.versions if version <= opset), default=None)

    def list_earlier_schemas(self) -> list[OpSchema]:
        """Return the schema that preceded each of `revisions`, newest first."""
        versions: list[Version] = [*(revision.version for revision in self.revisions), 0]
        return [self.resolve_version(version) for version in versions[1:]]


def bind_parameters(
    schema: OpSchema | None, input_count: int, output_count: int, operand_counts: Mapping[str, int] | None = None
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the parameter name of each positional input, and of each output. Excess operands get EXTRA_OPERAND.

    `operand_counts` has the op's value of each `FormalParameter.count_attribute`.
    """
    inputs = schema.inputs if schema else None
    outputs = schema.outputs if schema else None
    return (
        _bind_operands(inputs or (), input_count, operand_counts or {}),
        _bind_operands(outputs or (), output_count, operand_counts or {}),
    )


def _bind_operands(
    parameters: tuple[FormalParameter, ...], total_count: int, operand_counts: Mapping[str, int]
) -> tuple[str, ...]:
    """Return the parameter name of each operand. A variadic parameter takes all that later ones do not require."""
    bindings: list[str] = []
    for index, parameter in enumerate(parameters):
        unbound_count = total_count - len(bindings)
        available_count = unbound_count - sum(later.min_count for later in parameters[index + 1 :])
        default_count = 1 if parameter.max_count == 1 else available_count
        bindings += [parameter.name] * min(operand_counts.get(parameter.count_attribute, default_count), unbound_count)
    return (*bindings, *[EXTRA_OPERAND] * (total_count - len(bindings)))
