"""Renders the op list and the op pages of `netclean ops`."""

import json
from collections.abc import Iterator

from netclean.errors import UsageError
from netclean.formats import FORMATS_BY_CATALOG
from netclean.formats.base import AnyFormat
from netclean.ops.catalog import Catalog
from netclean.ops.schema import HETEROGENEOUS_PREFIX, UNBOUNDED_COUNT, FormalParameter, OpSchema
from netclean.reporter.console import StyledLine, build_text_line, render_table
from netclean.util.similarity import suggest_closest_match

# By a parameter's minimum and maximum argument count.
_ARITY_DESCRIPTIONS = {
    (1, 1): "",
    (0, 1): "optional",
    (0, UNBOUNDED_COUNT): "any number",
    (1, UNBOUNDED_COUNT): "one or more",
}


def render_op_list(catalog: Catalog) -> Iterator[StyledLine]:
    """Render one line with the signature of each op in `catalog`."""
    for op_type in catalog.list_op_types():
        if schema := catalog.find_schema(op_type):
            yield StyledLine([(schema.name, "bold")], [(_format_signature(schema), "")])


def render_op_page(catalog: Catalog, op_type: str) -> Iterator[StyledLine]:
    """Render the signature, details and history of `op_type`. Raise UsageError if it is not in `catalog`."""
    schema = catalog.find_schema(op_type)
    if schema is None:
        suggestion = suggest_closest_match(op_type, catalog.list_op_types())
        raise UsageError(f'unknown {catalog.name} op "{op_type}"{suggestion}')
    yield StyledLine([(op_type, "bold")], [(_format_signature(schema), "")])
    detail_rows = [((label, "dim"), (name, "cyan"), description) for label, name, description in _iter_details(schema)]
    if detail_rows:
        yield StyledLine()
        yield from render_table(detail_rows, has_header=False)
    history_rows = list(_iter_history(FORMATS_BY_CATALOG[catalog.name], schema))
    if history_rows:
        yield StyledLine()
        yield build_text_line("history", "bold")
        yield from render_table(history_rows, has_header=False)


def _format_signature(schema: OpSchema) -> str:
    """Return "(inputs) -> outputs", with "..." for a parameter list that the schema does not specify."""
    inputs = "..." if schema.inputs is None else ", ".join(map(str, schema.inputs))
    outputs = "..." if schema.outputs is None else ", ".join(map(str, schema.outputs))
    return f"({inputs})" + (f" -> {outputs}" if outputs else "")


def _iter_details(schema: OpSchema) -> Iterator[tuple[str, str, str]]:
    """Yield a label, a name and a description for each parameter, attribute and other property of `schema`."""
    for parameter in schema.inputs or ():
        role = "weight" if parameter.name in schema.weights else ""
        yield "input", parameter.name, _describe_parameter(schema, parameter, role)
    for parameter in schema.outputs or ():
        role = "auxiliary" if parameter.name in schema.auxiliary else ""
        yield "output", parameter.name, _describe_parameter(schema, parameter, role)
    for name, attribute in schema.attributes.items():
        default = "optional" if attribute.default is None else f"default {json.dumps(attribute.default)}"
        yield "attribute", name, f"{attribute.type}, {'required' if attribute.is_required else default}"
    for name, values in schema.choices.items():
        yield "values", name, ", ".join(map(json.dumps, values))
    for type_variable, dtypes in schema.constraints.items():
        yield "type", type_variable, ", ".join(dtypes) or "any"
    for name in schema.graphs:
        yield "sub-graph", name, ""
    for layout, condition in ((schema.layout, ""), (schema.last_layout, ", with channels last")):
        if layout:
            transpose_attribute = schema.shape.get("transpose_w", "")[1:]
            transpose_note = f"; {transpose_attribute} transposes the weight" if transpose_attribute else ""
            yield "layout", schema.shape["w"][1:], f"[{layout}]{condition}{transpose_note}"
    if schema.shape:
        yield "shape", schema.shape["rule"], ""
    if schema.has_effects:
        yield "effects", "yes", "never pruned"


def _iter_history(model_format: AnyFormat, schema: OpSchema) -> Iterator[tuple[str, str]]:
    """Yield a label and a description for the op's releases, its versions, and each change between them."""
    if schema.releases:
        yield "releases", ", ".join(schema.releases)
    if schema.versions:
        removal_note = f"; removed in {schema.removed_in}" if schema.removed_in else ""
        yield "versions", ", ".join(map(str, schema.versions)) + removal_note
    yield from model_format.describe_op_changes(schema)


def _describe_parameter(schema: OpSchema, parameter: FormalParameter, role: str) -> str:
    """Return the type, the arity and the `role` of `parameter`, omitting those that are empty."""
    if parameter.count_attribute:
        arity = f"count from {parameter.count_attribute}"
    else:
        arity = _ARITY_DESCRIPTIONS[parameter.min_count, parameter.max_count]
    type_name = schema.types.get(parameter.name, "").removeprefix(HETEROGENEOUS_PREFIX)
    return ", ".join(filter(None, (type_name, arity, role)))
