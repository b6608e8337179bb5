"""Collect the value names in string attributes. An op may look up a value by such a name, so the value is live."""

import re
from collections.abc import Iterable, Iterator

from netclean.ir.graph import Graph, OpDescriptor, find_ops, group_by_descriptor
from netclean.storage.content import Content
from netclean.wire.schema import encode_text
lazy from netclean.wire.unknown_fields import iter_possible_strings

_SEPARATOR_PATTERN = re.compile(r"""[\s,;"'=()\[\]{}<>]+""")


def extract_name_variants(text: str) -> set[str]:
    """Return the names that `text` may reference: itself and its tokens, with and without `@`, `^` and `:0` affixes."""
    names = {text, *_SEPARATOR_PATTERN.split(text)}
    return names | {name.rpartition("@")[2].lstrip("^").partition(":")[0] for name in names}


def collect_referenced_names(graphs: Iterable[Graph]) -> set[str]:
    """Return the names that the string attributes in `graphs` may reference, except an op's own outputs."""
    ops_with_attributes = find_ops(graphs, lambda descriptor: descriptor.attributes and not descriptor.role)
    referenced_names: set[str] = set()
    for descriptor, ops in group_by_descriptor(ops_with_attributes).items():
        strings = _iter_attribute_strings(descriptor, ops[0].graph.traits.trace_attribute)
        names = {*extract_name_variants(text) for text in strings}
        referenced_names |= names.difference(ops[0].outputs) if len(ops) == 1 else names
    return referenced_names


def _iter_attribute_strings(descriptor: OpDescriptor, trace_attribute: str) -> Iterator[str]:
    """Yield the strings in every attribute except `trace_attribute`, including those inside serialized messages."""
    for name, (attribute_type, value) in descriptor.attributes.items():
        if name == trace_attribute or attribute_type not in ("string", "strings"):
            continue
        if isinstance(value, Content):
            yield from iter_possible_strings(value)
            continue
        texts = [value] if attribute_type == "string" else value
        for text in texts:
            yield text
            if not text.isprintable():  # may be a serialized message
                yield from iter_possible_strings(Content([encode_text(text)]))
