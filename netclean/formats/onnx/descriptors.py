"""Decodes node attributes, and creates one shared `OpDescriptor` for all nodes with the same type and attributes."""

from collections.abc import Iterator, Sequence
from itertools import repeat

from netclean.formats.onnx.opsets import OpsetResolver
from netclean.formats.onnx.schema import ATTRIBUTE_TYPES, SCHEMA, convert_type_proto
from netclean.formats.onnx.tensors import TensorReader
from netclean.ir.graph import Attribute, OpDescriptor
from netclean.wire.columnar import ColumnReader
from netclean.wire.document import ProtoDocument
from netclean.wire.edit_tree import SINGULAR_INDEX
from netclean.wire.schema import Message, decode_text

_ATTRIBUTE_TYPES_BY_CODE = dict(enumerate(ATTRIBUTE_TYPES.items(), start=1))
_UNKNOWN_ATTRIBUTE_TYPE = ("any", "type")

type SubgraphProto = tuple[tuple[str, int], Message]  # the (field, index) within an AttributeProto, and the GraphProto


class DescriptorCache:
    """Caches attributes and descriptors by their serialized bytes. A descriptor excludes the node's subgraphs."""

    def __init__(self, document: ProtoDocument, tensor_reader: TensorReader) -> None:
        self._document = document
        self._tensor_reader = tensor_reader
        self._attributes: dict[bytes, tuple[str, Attribute]] = {}
        self.subgraph_protos: dict[bytes, list[SubgraphProto]] = {}  # by serialized attribute of type graph or graphs
        self.descriptors_with_subgraphs: set[OpDescriptor] = set()

    def get_descriptors(
        self,
        nodes: ColumnReader,
        inputs: Sequence[Sequence[str]],
        outputs: Sequence[Sequence[str]],
        resolver: OpsetResolver,
    ) -> list[OpDescriptor]:
        """Return the descriptor of each of `nodes`. `inputs` and `outputs` contain the value names of each node."""
        omitted_indices = repeat(()) if all(map(all, inputs)) else map(_find_omitted_indices, inputs)
        keys = zip(
            nodes.read_singular_column("op_type"),
            nodes.read_singular_column("domain"),
            nodes.read_singular_column("overload"),
            map(len, inputs),
            map(len, outputs),
            omitted_indices,
            nodes.read_repeated_column("attribute"),
            strict=False,
        )
        get_cached = resolver.descriptors.get
        return [get_cached(key) or self._intern_descriptor(key, resolver) for key in keys]

    def _intern_descriptor(self, key: tuple[Message, ...], resolver: OpsetResolver) -> OpDescriptor:
        """Return the descriptor for `key`, creating it unless a cached one differs only in its subgraphs."""
        op_type, domain, overload, input_count, output_count, omitted_indices, encoded_attributes = key
        attributes = list(map(self.decode_attribute, encoded_attributes))
        attributes_without_subgraphs = tuple(
            self._attributes[encoded] if encoded in self.subgraph_protos else encoded for encoded in encoded_attributes
        )
        key = (*key[:-1], attributes_without_subgraphs)
        if key not in resolver.descriptors:
            descriptor = resolver.build_descriptor(
                op_type, domain, input_count, output_count, omitted_indices, attributes
            )
            descriptor.overload = decode_text(overload)
            resolver.descriptors[key] = descriptor
            if attributes_without_subgraphs != encoded_attributes:
                self.descriptors_with_subgraphs.add(descriptor)
        return resolver.descriptors[key]

    def decode_attribute(self, encoded: bytes) -> tuple[str, Attribute]:
        """Return the name and value of a serialized AttributeProto, and record its graphs in `subgraph_protos`."""
        if encoded not in self._attributes:
            proto = SCHEMA.parse_message("AttributeProto", encoded)
            attribute = self._convert_attribute(proto)
            self._attributes[encoded] = decode_text(proto.name), attribute
            if attribute.type in ("graph", "graphs"):
                self.subgraph_protos[encoded] = list(_iter_subgraph_protos(proto))
        return self._attributes[encoded]

    def _convert_attribute(self, proto: Message) -> Attribute:
        """Convert an AttributeProto. A reference to a function's attribute has the type "any" and its name as value."""
        if proto.ref_attr_name:  # the caller of the enclosing function supplies the value
            return Attribute("any", decode_text(proto.ref_attr_name))
        attribute_type, field = _get_attribute_type(proto)
        if field in ("s", "floats", "ints") and proto.skipped:
            return Attribute(attribute_type, self._document.get_payload(proto, field))
        value = getattr(proto, field)
        if not attribute_type.endswith("s"):
            return Attribute(attribute_type, self._convert_value(attribute_type, value))
        element_type = attribute_type.removesuffix("s")
        return Attribute(attribute_type, tuple(self._convert_value(element_type, element) for element in value))

    def _convert_value(self, value_type: str, value: Message) -> object:
        """Convert a singular attribute value or a list element to its IR representation. A graph becomes None."""
        if value_type == "tensor":
            return self._tensor_reader.read_tensor(value)
        if value_type == "sparse":
            return self._tensor_reader.read_sparse_tensor(value)
        if value_type == "type":
            return convert_type_proto(value)
        if value_type == "string":
            return decode_text(value)
        return None if value_type == "graph" else value


def _get_attribute_type(proto: Message) -> tuple[str, str]:
    """Return the type name of an AttributeProto, and the name of the field that contains its value.

    Return ("any", "type") if the type is unknown.
    """
    if proto.type:
        return _ATTRIBUTE_TYPES_BY_CODE.get(proto.type, _UNKNOWN_ATTRIBUTE_TYPE)
    present_fields = {field.name for field, _ in proto.ListFields()}  # IR version 1 has no `type` field
    for attribute_type, field in ATTRIBUTE_TYPES.items():
        if field in present_fields:
            return attribute_type, field
    return _UNKNOWN_ATTRIBUTE_TYPE


def _iter_subgraph_protos(attribute: Message) -> Iterator[SubgraphProto]:
    """Yield ((field, index), GraphProto) for each graph in the AttributeProto `attribute`."""
    if attribute.HasField("g"):
        yield ("g", SINGULAR_INDEX), attribute.g
    for index, graph_proto in enumerate(attribute.graphs):
        yield ("graphs", index), graph_proto


def _find_omitted_indices(names: Sequence[str]) -> tuple[int, ...]:
    """Return the index of each empty string in `names`."""
    return () if all(names) else tuple(index for index, name in enumerate(names) if not name)
