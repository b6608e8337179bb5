"""Mutate the types, shapes, constants, attributes and inputs of ONNX models. `mutation_driver` has the protocol."""

import numpy
import onnx
from mutation_driver import corrupt_dim, corrupt_rank, describe_change, serve_mutations, swap_random_names
from onnx import AttributeProto, TensorProto, helper, numpy_helper
from value_mutations import (
    MAX_SMALL_CONSTANT_ELEMENTS,
    choose_other,
    delete_character,
    mutate_array_element,
    mutate_length,
    mutate_list_item,
    mutate_number,
)

DTYPES = [
    TensorProto.DataType.Value(name)
    for name in ("FLOAT", "FLOAT16", "DOUBLE", "INT64", "INT32", "INT8", "UINT8", "BOOL")
]
DTYPE_ATTRIBUTES = {"to", "dtype", "output_dtype", "output_datatype"}


class MutationSite:
    """A random `node` of a model and one of its operands.

    `constant` is the operand's tensor if it is stored, and `input_type` is its tensor type if it is a graph input.
    """

    def __init__(self, rng, path):
        self.directory = path.parent
        self.model = onnx.load(path, load_external_data=False)
        self.graph = self.model.graph
        self.node = rng.choice(self.graph.node)
        self.op_type = self.node.op_type
        self.location = self.node.name or self.node.output[0]
        self.operand_name = rng.choice([name for name in self.node.input if name] or [""])
        self.constant = _collect_constants(self.graph).get(self.operand_name)
        self.input_type = None if self.constant else _collect_input_types(self.graph).get(self.operand_name)

    def read_constant(self):
        tensor = TensorProto()
        tensor.CopyFrom(self.constant)  # Loading external data modifies the tensor.
        return numpy_helper.to_array(tensor, str(self.directory))

    def write_constant(self, array):
        """Replace the constant and remove its `value_info`, so that only the consuming op can reveal the change."""
        self.constant.CopyFrom(numpy_helper.from_array(array, self.constant.name))
        for declaration in list(self.graph.value_info):
            if declaration.name == self.operand_name:
                self.graph.value_info.remove(declaration)

    def reshape_operand(self, mutate_shape):
        """Resize the operand to `mutate_shape(shape)`, and describe the change. Return None if there is none."""
        if self.constant:
            old_shape = list(self.constant.dims)
            new_shape = mutate_shape(old_shape)
            self.write_constant(numpy.resize(self.read_constant(), new_shape))
        elif self.input_type:
            dims = self.input_type.shape.dim
            old_shape = [dim.dim_value if dim.HasField("dim_value") else dim.dim_param for dim in dims]
            new_shape = mutate_shape(old_shape)
            self.input_type.CopyFrom(helper.make_tensor_type_proto(self.input_type.elem_type, new_shape).tensor_type)
        else:
            return None
        return describe_change(f'"{self.operand_name}"', old_shape, new_shape)

    def choose_attribute(self, rng, *attribute_types):
        """Return a random attribute of the node that has one of `attribute_types`, or None."""
        attributes = [attribute for attribute in self.node.attribute if attribute.type in attribute_types]
        if not attributes or self.op_type == "Constant":
            return None
        return rng.choice(attributes)

    def save_model(self, path):
        path.write_bytes(self.model.SerializeToString())


def _collect_constants(graph):
    """Return the tensors of the initializers and Constant nodes, by value name."""
    constants = {tensor.name: tensor for tensor in graph.initializer}
    for node in graph.node:
        if node.op_type == "Constant" and node.attribute[0].HasField("t"):
            constants[node.output[0]] = node.attribute[0].t
    return constants


def _collect_input_types(graph):
    """Return the tensor types of the inputs that declare a shape, by name."""
    return {port.name: port.type.tensor_type for port in graph.input if port.type.tensor_type.HasField("shape")}


def _get_dtype_name(dtype):
    return TensorProto.DataType.Name(dtype).lower()


def _set_attribute(attribute, new_value):
    """Replace the value of `attribute`, and return the description of the change."""
    old_value = helper.get_attribute_value(attribute)
    attribute.CopyFrom(helper.make_attribute(attribute.name, new_value, attr_type=attribute.type))
    return describe_change(attribute.name, old_value, new_value)


def corrupt_dtype(rng, site):
    """Change the element type of a constant or a graph input."""
    if not site.constant and not site.input_type:
        return None
    old_dtype = site.constant.data_type if site.constant else site.input_type.elem_type
    if old_dtype not in DTYPES:
        return None
    new_dtype = choose_other(rng, DTYPES, old_dtype)
    if site.constant:
        site.write_constant(site.read_constant().astype(helper.tensor_dtype_to_np_dtype(new_dtype)))
    else:
        site.input_type.elem_type = new_dtype
    return describe_change(f'"{site.operand_name}"', _get_dtype_name(old_dtype), _get_dtype_name(new_dtype))


def corrupt_constant_value(rng, site):
    """Change one element of a small constant."""
    if not site.constant or site.constant.data_type not in DTYPES:
        return None
    if not 0 < numpy.prod(site.constant.dims) <= MAX_SMALL_CONSTANT_ELEMENTS:
        return None
    old_array = site.read_constant()
    new_array = mutate_array_element(rng, old_array)
    site.write_constant(new_array)
    return describe_change(f'"{site.operand_name}"', old_array.tolist(), new_array.tolist())


def corrupt_attribute_value(rng, site):
    """Change an integer attribute or one item of a list, or delete a character of a string."""
    attribute = site.choose_attribute(rng, AttributeProto.INT, AttributeProto.INTS, AttributeProto.STRING)
    if not attribute:
        return None
    value = helper.get_attribute_value(attribute)
    if attribute.type == AttributeProto.INT:
        if attribute.name in DTYPE_ATTRIBUTES:
            return _set_attribute(attribute, choose_other(rng, DTYPES, value))
        return _set_attribute(attribute, mutate_number(rng, value))
    if not value:
        return None
    if attribute.type == AttributeProto.STRING:
        return _set_attribute(attribute, delete_character(rng, value))
    return _set_attribute(attribute, mutate_list_item(rng, value))


def corrupt_attribute_length(rng, site):
    """Shorten or lengthen a list attribute."""
    attribute = site.choose_attribute(rng, AttributeProto.INTS, AttributeProto.FLOATS, AttributeProto.STRINGS)
    if not attribute:
        return None
    items = helper.get_attribute_value(attribute)
    return _set_attribute(attribute, mutate_length(rng, items)) if items else None


def swap_inputs(rng, site):
    names = site.node.input
    return swap_random_names(rng, names, [index for index, name in enumerate(names) if name])


def skip_op(rng, site):
    """Remove the node, and connect its consumers to its first input."""
    node = site.node
    if not node.input or len(node.output) != 1:
        return None
    if any(port.name == node.output[0] for port in site.graph.output):
        return None
    for consumer in site.graph.node:
        consumer.input[:] = [node.input[0] if name == node.output[0] else name for name in consumer.input]
    site.graph.node.remove(node)
    return f'"{node.input[0]}" is read for "{node.output[0]}"'


def remove_argument(rng, site):
    """Remove a random attribute or the last input."""
    node = site.node
    if node.attribute and rng.random() < 0.5:
        removed_attribute = node.attribute.pop(rng.randrange(len(node.attribute)))
        return f"no {removed_attribute.name}"
    return f'no "{node.input.pop()}"' if node.input else None


def corrupt_declared_dtype(rng, site):
    """Declare another element type for the operand or the node's first output, adding a `value_info` if necessary."""
    graph = site.graph
    name = rng.choice([site.operand_name, site.node.output[0]])
    if not name:
        return None
    declarations = [info for info in (*graph.output, *graph.value_info) if info.name == name]
    if declarations and not declarations[0].type.HasField("tensor_type"):
        return None
    declaration = declarations[0] if declarations else graph.value_info.add(name=name)
    tensor_type = declaration.type.tensor_type
    tensor_type.elem_type = choose_other(rng, DTYPES, tensor_type.elem_type)
    return f'"{name}" is declared as {_get_dtype_name(tensor_type.elem_type)}'


MUTATIONS = [
    corrupt_dtype,
    corrupt_dim,
    corrupt_rank,
    corrupt_constant_value,
    corrupt_attribute_value,
    corrupt_attribute_length,
    swap_inputs,
    skip_op,
    remove_argument,
    corrupt_declared_dtype,
]

if __name__ == "__main__":
    serve_mutations(MutationSite, MUTATIONS)
