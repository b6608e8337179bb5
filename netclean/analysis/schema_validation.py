"""Validate an op's operands and attributes against its schema.

A violation is a verb phrase whose subject is the op, such as `is missing the required input "X"`.
"""

from collections import Counter
from collections.abc import Iterator

from netclean.ir.graph import Attribute, OpDescriptor, Traits
from netclean.ops.schema import EXTRA_OPERAND, FormalParameter, OpSchema
from netclean.util.text import format_count, format_list, format_names


class SchemaValidator:
    """Caches the violations of each descriptor."""

    def __init__(self) -> None:
        self._violations: dict[OpDescriptor, list[str]] = {}

    def find_violations(self, descriptor: OpDescriptor, traits: Traits) -> list[str]:
        """Return the violations of the schema version that `descriptor` matches best. An unknown op has none."""
        if descriptor not in self._violations:
            self._violations[descriptor] = _find_minimal_violations(descriptor, traits)
        return self._violations[descriptor]


def _find_minimal_violations(descriptor: OpDescriptor, traits: Traits) -> list[str]:
    """Return the shortest list of violations among the descriptor's schema and its earlier versions."""
    schema = descriptor.schema
    if schema is None or not descriptor.has_known_version:
        return []
    violations = list(iter_violations(descriptor, schema, traits))
    if not violations:
        return []
    alternatives = [list(iter_violations(descriptor, earlier, traits)) for earlier in schema.list_earlier_schemas()]
    return min([violations, *alternatives], key=len)


def iter_violations(descriptor: OpDescriptor, schema: OpSchema, traits: Traits) -> Iterator[str]:
    """Yield each way in which `descriptor` violates `schema`."""
    if schema.inputs is not None:
        yield from _check_operand_counts(descriptor, "input", schema.inputs, descriptor.inputs)
    if schema.outputs is not None and traits.lists_outputs:
        yield from _check_operand_counts(descriptor, "output", schema.outputs, descriptor.outputs)
    for name, expected in schema.attributes.items():
        attribute = descriptor.attributes.get(name)
        if attribute is None:
            if expected.is_required:
                yield f'is missing the required attribute "{name}"'
        elif not _has_compatible_type(attribute, expected.type, traits):
            yield f'has attribute "{name}" of type {attribute.type} (expected {expected.type})'
    yield from _check_attribute_values(descriptor, schema)
    if schema.one_of:
        yield from _check_exclusive_group(descriptor, schema)
    if traits.rejects_unknown_attributes and descriptor.is_standard and not schema.allows_unknown_attributes:
        yield from _check_attribute_names(descriptor, schema)


def _check_operand_counts(
    descriptor: OpDescriptor, side: str, parameters: tuple[FormalParameter, ...], bindings: tuple[str, ...]
) -> Iterator[str]:
    """Yield the missing and excess operands. `side` is "input" or "output"; `bindings` has each operand's parameter."""
    if extra_count := bindings.count(EXTRA_OPERAND):
        yield f"has {format_count(len(bindings), side)} (expected at most {len(bindings) - extra_count})"
    for parameter in parameters:
        count = bindings.count(parameter.name)
        declared_count = descriptor.get_attribute_count(parameter.count_attribute)
        if count < parameter.min_count:
            yield f'is missing the required {side} "{parameter.name}"'
        elif declared_count not in (None, count):
            actual = format_count(count, side)
            yield f'has {actual} for "{parameter.name}" (expected {parameter.count_attribute}={declared_count})'


def _has_compatible_type(attribute: Attribute, expected_type: str, traits: Traits) -> bool:
    """Return whether `attribute` is acceptable as `expected_type`. An empty list matches every list type."""
    if "any" in (expected_type, attribute.type) or (attribute.value == () and expected_type.endswith("s")):
        return True
    return attribute.type == expected_type or attribute.type in traits.compatible_attribute_types.get(expected_type, ())


def _check_attribute_values(descriptor: OpDescriptor, schema: OpSchema) -> Iterator[str]:
    """Yield the violations of `schema.choices` and `schema.attribute_minimums`."""
    for name, choices in schema.choices.items():
        attribute = descriptor.attributes.get(name)
        if attribute is None or attribute.type == "any":
            continue
        if isinstance(attribute.value, str | int) and attribute.value not in choices:
            expected = format_list(map(_format_choice, choices), conjunction="or", max_items=8)
            yield f"has {name}={_format_choice(attribute.value)} (expected {expected})"
    for name, minimum in schema.attribute_minimums.items():
        count = descriptor.get_attribute_count(name) if name in descriptor.attributes else None
        if count is not None and count < minimum:
            is_integer = isinstance(descriptor.get_attribute(name), int)
            actual = f"{name}={count}" if is_integer else f'{format_count(count, "value")} in "{name}"'
            yield f"has {actual} (expected at least {minimum})"


def _format_choice(value: str | int) -> str:
    return f'"{value}"' if isinstance(value, str) else str(value)


def _check_exclusive_group(descriptor: OpDescriptor, schema: OpSchema) -> Iterator[str]:
    """Yield a violation unless the op has exactly one of the attributes and inputs in `schema.one_of`."""
    input_names = [parameter.name for parameter in schema.inputs or ()]
    group = [name for name in schema.one_of if name in schema.attributes or name in input_names]
    present_names = [name for name in group if name in descriptor.attributes or name in descriptor.inputs]
    if len(group) > 1 and len(present_names) != 1:
        choices = format_list(f'{"attribute" if name in schema.attributes else "input"} "{name}"' for name in group)
        yield f"requires exactly one of {choices}, but has {format_names(present_names) or 'none of them'}"


def _check_attribute_names(descriptor: OpDescriptor, schema: OpSchema) -> Iterator[str]:
    """Yield a violation for each unknown or duplicate attribute. An unknown name that starts with "__" is allowed."""
    for name in descriptor.attributes:
        if name not in schema.attributes and not name.startswith("__"):
            yield f'has the unknown attribute "{name}"'
    if len(descriptor.attribute_names) > len(descriptor.attributes):
        for name, count in Counter(descriptor.attribute_names).items():
            if count > 1:
                yield f'has the duplicate attribute "{name}"'
