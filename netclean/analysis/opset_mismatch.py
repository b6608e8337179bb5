"""Detect a model whose ops were written for a different opset than the model imports."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple, Protocol, Self

from netclean.analysis.schema_validation import SchemaValidator, iter_violations
from netclean.ir.graph import Graph, Op, OpDescriptor, Traits, collect_descriptors, find_ops
from netclean.ir.model import Model
from netclean.ops.catalog import Catalog
from netclean.ops.opsets import describe_opset_incompatibility, get_domain
from netclean.ops.schema import OMITTED_OPERAND, OpSchema, bind_parameters
from netclean.ops.versions import load_latest_opsets


class OpsetMismatch(NamedTuple):
    domain: str
    imported_opset: int
    matching_opsets: list[int]  # the opsets in which every op of the domain is valid
    ops: list[Op]  # the ops that are invalid in `imported_opset`
    descriptors: set[OpDescriptor]  # the descriptors of all ops of the domain


class _Context(Protocol):
    """The members of the rule context that this analysis reads."""

    schema_validator: SchemaValidator

    @property
    def model(self) -> Model: ...

    @property
    def graphs(self) -> list[Graph]: ...

    def get_cached[T](self, compute: Callable[[Self], T]) -> T: ...


def get_opset_mismatches(context: _Context) -> list[OpsetMismatch]:
    """Return each opset import that at least two ops contradict, if another opset matches all ops of its domain."""
    return context.get_cached(_find_opset_mismatches)


def has_opset_mismatch(context: _Context, descriptor: OpDescriptor) -> bool:
    """Return whether an opset mismatch covers `descriptor`, so that its signature and type errors need no findings."""
    return any(descriptor in mismatch.descriptors for mismatch in get_opset_mismatches(context))


def _find_opset_mismatches(context: _Context) -> list[OpsetMismatch]:
    """Compute the result of `get_opset_mismatches`, without its cache."""
    graphs = [graph for graph in context.graphs if graph.traits.imports_opsets]
    mismatches = []
    for (domain, imported_opset), schemas in sorted(_group_schemas_by_import(graphs, context.model.catalog).items()):
        traits = graphs[0].traits
        invalid_descriptors = {
            descriptor
            for descriptor, schema in schemas.items()
            if _is_invalid_in_opset(descriptor, schema, imported_opset, traits, context.schema_validator)
        }
        invalid_ops = find_ops(graphs, invalid_descriptors.__contains__)
        if len(invalid_ops) < 2:
            continue
        matching_opsets = [
            opset
            for opset in range(1, load_latest_opsets()[domain] + 1)
            if all(_matches_opset(descriptor, schema, opset, traits) for descriptor, schema in schemas.items())
        ]
        if matching_opsets:
            mismatches.append(OpsetMismatch(domain, imported_opset, matching_opsets, invalid_ops, set(schemas)))
    return mismatches


def _group_schemas_by_import(
    graphs: list[Graph], catalog: Catalog
) -> dict[tuple[str, int], dict[OpDescriptor, OpSchema]]:
    """Map each imported `(domain, opset)` to its standard ops, each with the schema that includes all versions."""
    groups: dict[tuple[str, int], dict[OpDescriptor, OpSchema]] = defaultdict(dict)
    for descriptor in collect_descriptors(graphs):
        if not descriptor.is_standard or not descriptor.opset or descriptor.references:
            continue
        if schema := catalog.find_schema(descriptor.type):
            groups[get_domain(descriptor.type), descriptor.opset][descriptor] = schema
    return groups


def _is_invalid_in_opset(
    descriptor: OpDescriptor, schema: OpSchema, imported_opset: int, traits: Traits, validator: SchemaValidator
) -> bool:
    """Return whether `descriptor` violates its schema in `imported_opset`, or is absent from that opset."""
    if descriptor.has_known_version:
        return bool(validator.find_violations(descriptor, traits))
    return bool(schema.versions and describe_opset_incompatibility(schema, descriptor.attributes, imported_opset))


def _matches_opset(descriptor: OpDescriptor, schema: OpSchema, opset: int, traits: Traits) -> bool:
    """Return whether `descriptor` would be valid if the model imported `opset`."""
    if not schema.versions:
        return True
    if describe_opset_incompatibility(schema, descriptor.attributes, opset):
        return False
    opset_schema = schema.resolve_version(opset)
    inputs, outputs = bind_parameters(opset_schema, len(descriptor.inputs), len(descriptor.outputs))
    inputs = tuple(
        OMITTED_OPERAND if old == OMITTED_OPERAND else new for old, new in zip(descriptor.inputs, inputs, strict=True)
    )
    rebound = OpDescriptor(descriptor.type, opset_schema, list(descriptor.attributes.items()), inputs, outputs)
    rebound.is_standard = True
    return not any(iter_violations(rebound, opset_schema, traits))
