"""Resolves op types to schemas, according to the opsets that a model or a function imports."""

from collections.abc import Mapping, Sequence

from netclean.formats.onnx.schema import format_op_type, normalize_domain
from netclean.ir.graph import Attribute, OpDescriptor
from netclean.ir.model import Model
from netclean.ops.opsets import describe_opset_incompatibility, get_domain
from netclean.ops.schema import OMITTED_OPERAND, OpSchema, bind_parameters
from netclean.ops.versions import load_latest_opsets
from netclean.wire.schema import Message, decode_text


def read_opset_imports(proto: Message) -> dict[str, int]:
    """Return the opset version of each domain that a ModelProto or FunctionProto imports."""
    return {normalize_domain(entry.domain): entry.version for entry in proto.opset_import}


class OpsetResolver:
    """Builds descriptors for the nodes of one import scope: the main graph, or a function."""

    def __init__(self, model: Model, versions: Mapping[str, int], function_schemas: Mapping[str, OpSchema]) -> None:
        self._catalog = model.catalog
        self._function_schemas = function_schemas
        self._latest_opsets = load_latest_opsets()
        self.versions = versions  # the imported opset version by domain
        self.descriptors: dict[tuple[object, ...], OpDescriptor] = {}  # this scope's entries of the `DescriptorCache`
        self.used_domains: set[str] = set()

    def is_standard_op(self, op_type: str) -> bool:
        """Return whether `op_type` is a known op of a standard domain, which a local function cannot override."""
        return get_domain(op_type) in self._latest_opsets and self._catalog.find_schema(op_type) is not None

    def build_descriptor(
        self,
        op_name: str | bytes,
        raw_domain: str | bytes,
        input_count: int,
        output_count: int,
        omitted_indices: Sequence[int],
        attributes: Sequence[tuple[str, Attribute]],
    ) -> OpDescriptor:
        """Return the descriptor of a node, and record its domain as used.

        `op_name` and `raw_domain` are the node's `op_type` and `domain` fields. `omitted_indices` are the indices of
        the inputs whose name is empty.
        """
        domain = normalize_domain(raw_domain)
        self.used_domains.add(domain)
        op_type = format_op_type(domain, op_name)
        opset = self.versions.get(domain)
        is_standard_domain = domain in self._latest_opsets
        schema = self._find_schema(op_type, opset)
        if schema is None and not is_standard_domain:
            schema = self._catalog.find_custom_schema(decode_text(op_name))

        input_slots, output_slots = bind_parameters(schema, input_count, output_count)
        if omitted_indices and schema:
            singular_slots = {parameter.name for parameter in schema.inputs or () if parameter.max_count == 1}
            input_slots = tuple(
                OMITTED_OPERAND if index in omitted_indices and slot in singular_slots else slot
                for index, slot in enumerate(input_slots)
            )

        descriptor = OpDescriptor(op_type, schema, attributes, input_slots, output_slots)
        descriptor.opset = opset
        is_known_opset = opset is not None and opset <= self._latest_opsets.get(domain, opset)
        is_extension = schema is not None and (not schema.versions or schema.runtime == "only")
        descriptor.is_standard = is_standard_domain and is_known_opset and not is_extension
        descriptor.has_known_version = is_known_opset and self._is_available_in_opset(descriptor)
        references = {name: attribute.value for name, attribute in attributes if attribute.type == "any"}
        if references and descriptor.has_known_version:  # the attribute values are unknown until the function is called
            descriptor.has_known_version = False
            descriptor.references = references
        return descriptor

    def _find_schema(self, op_type: str, opset: int | None) -> OpSchema | None:
        """Return the schema of `op_type`. A local function takes precedence over any op except a standard one."""
        if op_type in self._function_schemas and not self.is_standard_op(op_type):
            return self._function_schemas[op_type]
        return self._catalog.find_schema(op_type, opset)

    def _is_available_in_opset(self, descriptor: OpDescriptor) -> bool:
        """Return False if the catalog shows that the op, or one of its attributes, is not in the imported opset."""
        opset = descriptor.opset
        if descriptor.schema is None or not descriptor.schema.versions or opset is None:
            return True
        base_schema = self._catalog.find_schema(descriptor.type)
        if base_schema is None or not describe_opset_incompatibility(base_schema, descriptor.attributes, opset):
            return True
        # onnxruntime implements some ops in opsets that precede their standardization.
        return base_schema.runtime == "earlier" and opset < base_schema.versions[0]
