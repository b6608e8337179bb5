"""Build the descriptor of a Caffe2 op from its type, arguments and device."""

from netclean.formats.caffe2.schema import DTYPES, SCHEMA
from netclean.formats.caffe2.schema_extensions import get_extensions
from netclean.formats.common.protobuf import compute_data_extent
from netclean.ir.graph import Attribute, OpDescriptor
from netclean.ir.tensor import DataExtent, TensorType
from netclean.ops.catalog import Catalog
from netclean.ops.schema import OpSchema, bind_parameters
from netclean.wire.document import ProtoDocument
from netclean.wire.element_count import ElementCounter
from netclean.wire.schema import Message, decode_text

# The op type, input count, output count, encoded arguments, and the encoded DeviceOption of the op and of its net.
type DescriptorKey = tuple[str | bytes, int, int, tuple[bytes, ...], tuple[bytes | None, bytes]]

# The attribute type of each Argument field whose name differs from it.
_ATTRIBUTE_TYPES = {"f": "float", "i": "int", "s": "string", "n": "graph", "nets": "graphs", "t": "tensor"}
_SCALAR_FIELDS = {"float": "f", "int": "i"}
_TENSOR_FIELDS = {"t", "tensors", "qtensors"}
_GPU_DEVICE_TYPES = {1, 3, 4, 6}  # CUDA, OpenGL, OpenCL and HIP


class Caffe2Descriptor(OpDescriptor):
    conflicting_arguments: tuple[str, ...] = ()  # the names that occur twice with different values
    fill_extent: tuple[TensorType, DataExtent] | None = None  # a fill op's declared tensor and its stored values
    is_off_cpu = False  # whether the op's own device option, and not its net's, selects another device


class DescriptorCache:
    """The descriptors of the ops in one file."""

    def __init__(self, document: ProtoDocument, catalog: Catalog) -> None:
        self._document = document
        self._catalog = catalog
        self._counter = ElementCounter(document)
        self.descriptors: dict[DescriptorKey, OpDescriptor] = {}
        self.subnet_arguments: dict[OpDescriptor, list[Message]] = {}  # all arguments of each op that has subnets

    def add_descriptor(self, key: DescriptorKey) -> OpDescriptor:
        """Build, cache and return the descriptor for `key`."""
        raw_op_type, input_count, output_count, encoded_arguments, (op_device, net_device) = key
        op_type = decode_text(raw_op_type)
        schema = self._catalog.find_schema(op_type)
        arguments = [SCHEMA.parse_message("Argument", encoded) for encoded in encoded_arguments]
        attributes = [(decode_text(argument.name), self._read_attribute(argument, schema)) for argument in arguments]
        descriptor = Caffe2Descriptor(op_type, schema, attributes, *bind_parameters(schema, input_count, output_count))
        self.descriptors[key] = descriptor
        if (schema and schema.graphs) or any(attribute.type in ("graph", "graphs") for _, attribute in attributes):
            self.subnet_arguments[descriptor] = arguments
            descriptor.is_pure = False
        if len(descriptor.attributes) < len(attributes):
            conflicting_names = (name for name, attribute in attributes if attribute != descriptor.attributes[name])
            descriptor.conflicting_arguments = tuple(dict.fromkeys(conflicting_names))
        descriptor.is_off_cpu = bool(op_device and _parse_device_type(op_device))
        device = net_device if op_device is None else op_device
        if device and _parse_device_type(device) in _GPU_DEVICE_TYPES and not descriptor.requirement:
            descriptor.requirement = "a GPU, because device_option.device_type is not CPU"
        fill_field = get_extensions(schema).fill_field if schema and not input_count else ""
        if fill_field:
            descriptor.fill_extent = self._compute_fill_extent(descriptor, fill_field, arguments)
        return descriptor

    def _read_attribute(self, argument: Message, schema: OpSchema | None) -> Attribute:
        """Convert `argument` to an attribute, using the scalar field that `schema` expects or else its first field.

        A subnet has the value None. Tensor data and other large values are returned as undecoded content.
        """
        attribute_schema = schema.attributes.get(argument.name) if schema else None
        if attribute_schema and attribute_schema.type in _SCALAR_FIELDS:
            scalar_field = _SCALAR_FIELDS[attribute_schema.type]
            if argument.HasField(scalar_field):  # the op ignores the argument's other fields
                return Attribute(attribute_schema.type, getattr(argument, scalar_field))
        for field_descriptor, value in argument.ListFields():
            field_name = field_descriptor.name
            if field_name == "skipped":
                skipped_field = SCHEMA.get_fields_by_number("Argument").get(value[0])
                field_name = skipped_field.name if skipped_field else "s"
            if field_name == "name":
                continue
            attribute_type = _ATTRIBUTE_TYPES.get(field_name, field_name)
            if field_name in ("n", "nets"):
                return Attribute(attribute_type, None)
            if field_name in ("f", "i"):
                return Attribute(attribute_type, value)
            if argument.skipped or argument.name == "values" or field_name in _TENSOR_FIELDS:
                return Attribute(attribute_type, self._document.get_payload(argument, field_name))
            if field_name == "strings":
                return Attribute(attribute_type, tuple(map(decode_text, value)))
            if field_name == "s":
                return Attribute(attribute_type, decode_text(value))
            return Attribute(attribute_type, tuple(value))
        return Attribute("an empty list", ())  # the encoding of an empty list has no element type

    def _compute_fill_extent(
        self, descriptor: OpDescriptor, fill_field: str, arguments: list[Message]
    ) -> tuple[TensorType, DataExtent] | None:
        """Return a fill op's declared tensor type and the amount of data that it stores, or None if unknown.

        `fill_field` is the field of the "values" argument that the op reads, unless GivenTensorFill's dtype selects
        another.
        """
        values_arguments = [argument for argument in arguments if argument.name == "values"]
        shape_type, shape = descriptor.attributes.get("shape", Attribute("ints", ()))
        is_valid_shape = isinstance(shape, tuple) and (not shape or shape_type == "ints")
        if not values_arguments or not is_valid_shape:
            return None
        if descriptor.type == "GivenTensorFill" and "dtype" in descriptor.attributes:
            dtype_code = descriptor.get_attribute("dtype")
            if not isinstance(dtype_code, int):
                return None
            fill_field = _select_fill_field(DTYPES.get(dtype_code, ""))
        tensor = TensorType(None, shape)
        actual_type = descriptor.attributes["values"].type
        expected_type = "strings" if fill_field == "bytes" else fill_field
        if tensor.element_count and actual_type in ("floats", "ints", "strings") and actual_type != expected_type:
            reason = f"stores its values in {actual_type}, but {descriptor.type} reads {expected_type}"
            return tensor, DataExtent(unreadable_reason=reason)
        return tensor, self._measure_values(values_arguments[0], fill_field, tensor)

    def _measure_values(self, argument: Message, fill_field: str, tensor: TensorType) -> DataExtent:
        """Return how many values `argument` stores in `fill_field`, for a tensor of the type `tensor`.

        The field "s" counts the bytes of one string, and the pseudo-field "bytes" those of all the argument's strings.
        """
        if fill_field == "s":
            return DataExtent(value_count=len(self._document.get_payload(argument, "s")))
        if fill_field == "bytes":
            skipped_ranges = self._document.list_skipped_ranges(argument, "strings")
            skipped_bytes = sum(end_offset - start_offset for start_offset, end_offset in skipped_ranges)
            return DataExtent(value_count=sum(map(len, argument.strings)) + skipped_bytes)
        if fill_field == "strings":
            skipped_ranges = self._document.list_skipped_ranges(argument, "strings")
            return DataExtent(value_count=len(argument.strings) + len(skipped_ranges))
        return compute_data_extent(tensor, self._counter.count_elements(argument, fill_field))


def _parse_device_type(device_option: bytes) -> int:
    """Return the device type code in the serialized `device_option`. The CPU is 0."""
    return int(SCHEMA.parse_message("DeviceOption", device_option).device_type)


def _select_fill_field(dtype: str) -> str:
    """Return the Argument field from which GivenTensorFill reads values of `dtype`."""
    if dtype == "string":
        return "strings"
    return "floats" if dtype.startswith("float") else "ints"
