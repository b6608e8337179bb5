"""Queries on the op type and attributes of a TensorFlow node."""

from netclean.formats.tensorflow.schema import ATTRIBUTE_DTYPES
from netclean.ir.graph import OpDescriptor
from netclean.ir.tensor import StoredTensor

VARIABLE_OP_TYPES = ("Variable", "VariableV2", "VarHandleOp")
ASSIGNMENT_OP_TYPES = ("Assign", "AssignVariableOp")
DEVICE_ATTRIBUTE = "_device"  # the synthetic attribute in which the reader stores `NodeDef.device`
_COLOCATION_PREFIX = "loc:@"


def get_declared_dtype(descriptor: OpDescriptor) -> str | None:
    """Return the dtype in the op's `dtype` attribute, or None if it is absent or unknown."""
    code = descriptor.get_attribute("dtype")
    return ATTRIBUTE_DTYPES.get(code) if isinstance(code, int) else None


def has_inconsistent_dtype(descriptor: OpDescriptor) -> bool:
    """Return whether the op is a constant whose `dtype` attribute differs from the dtype of its value."""
    if descriptor.role != "weight":
        return False
    value = descriptor.get_attribute("value")
    if not isinstance(value, StoredTensor) or value.tensor.dtype is None:
        return False
    return get_declared_dtype(descriptor) not in (None, value.tensor.dtype)


def get_called_functions(descriptor: OpDescriptor) -> dict[str, str]:
    """Return the function names in the op's attributes, by attribute name. A list element's key is "NAME INDEX"."""
    function_names = {}
    for attribute_name, (attribute_type, value) in descriptor.attributes.items():
        if attribute_type == "func" and value:
            function_names[attribute_name] = value
        elif attribute_type == "funcs":
            function_names.update((f"{attribute_name} {index}", name) for index, name in enumerate(value) if name)
    return function_names


def get_colocated_nodes(descriptor: OpDescriptor) -> dict[int, str]:
    """Return the names of the nodes that must be on the op's device, by their index in its `_class` attribute."""
    attribute = descriptor.attributes.get("_class")
    if attribute is None or attribute.type != "strings":
        return {}
    return {
        index: entry.removeprefix(_COLOCATION_PREFIX)
        for index, entry in enumerate(attribute.value)
        if entry.startswith(_COLOCATION_PREFIX)
    }
