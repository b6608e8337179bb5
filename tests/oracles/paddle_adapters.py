"""Adapters that give Paddle's two program formats one editing interface, independently of netclean.

`all_ops` is the main block's list of ops, and `compute_ops` omits those for ports and weights. `weight_names` and
`input_names` map a value to its name, and `constant_ops` maps a constant value to its producer.
"""

import json
import struct

import numpy
from paddle.base.proto import framework_pb2

CODES_BY_DTYPE = {"bool": 0, "int32": 2, "int64": 3, "float16": 4, "float32": 5, "float64": 6, "uint8": 20, "int8": 21}
DTYPES_BY_CODE = {code: dtype for dtype, code in CODES_BY_DTYPE.items()}
PIR_TAGS_BY_DTYPE = dict(zip(CODES_BY_DTYPE, ("bool", "i32", "i64", "f16", "f32", "f64", "ui8", "i8"), strict=True))
DTYPE_ATTRIBUTES = {"dtype", "out_dtype"}
FIELDS_BY_ATTRIBUTE_TYPE = {0: "i", 2: "s", 3: "ints", 4: "floats", 9: "l", 11: "longs"}


def read_params(path, names):
    """Return the arrays of a combined params file by name. The file stores them in the sorted order of `names`."""
    data = path.read_bytes()
    offset = 0
    arrays = {}
    for name in sorted(names):
        [header_length] = struct.unpack_from("<i", data, offset + 16)
        offset += 20 + header_length
        tensor = framework_pb2.VarType.TensorDesc.FromString(data[offset - header_length : offset])
        array = numpy.frombuffer(data, DTYPES_BY_CODE[tensor.data_type], int(numpy.prod(tensor.dims)), offset)
        arrays[name] = array.reshape(tensor.dims)
        offset += array.nbytes
    return arrays


def write_params(path, arrays):
    """Write `arrays`, a dict by name, as a combined params file."""
    with path.open("wb") as file:
        for _, array in sorted(arrays.items()):
            tensor = framework_pb2.VarType.TensorDesc(data_type=CODES_BY_DTYPE[str(array.dtype)], dims=array.shape)
            file.write(struct.pack("<IQIi", 0, 0, 0, tensor.ByteSize()) + tensor.SerializeToString() + array.tobytes())


class ProgramDescAdapter:
    """A ProgramDesc, in which a value is identified by its name."""

    def __init__(self, data):
        self.root = framework_pb2.ProgramDesc.FromString(data)
        self.all_ops = self.root.blocks[0].ops
        self.compute_ops = [op for op in self.all_ops if op.type not in ("feed", "fetch")]
        self._tensors = {var.name: var.type.lod_tensor.tensor for var in self.root.blocks[0].vars}
        persistable_names = (var.name for var in self.root.blocks[0].vars if var.persistable)
        self.weight_names = {name: name for name in persistable_names if name not in ("feed", "fetch")}
        self.input_names = {self.get_output(op): self.get_output(op) for op in self.all_ops if op.type == "feed"}
        self.constant_ops = {self.get_output(op): op for op in self.compute_ops if op.type == "fill_constant"}

    def get_op_type(self, op):
        return op.type

    def get_inputs(self, op):
        """Return the values that `op` reads, with its main operand first."""
        slots = sorted(op.inputs, key=lambda slot: slot.parameter not in ("X", "Input"))
        return [name for slot in slots for name in slot.arguments]

    def replace_inputs(self, op, replacements):
        for slot in op.inputs:
            slot.arguments[:] = [replacements.get(name, name) for name in slot.arguments]

    def get_output(self, op):
        """Return the main value that `op` produces, or None."""
        names = [name for slot in op.outputs if slot.parameter in ("Out", "Output", "Y") for name in slot.arguments]
        return names[0] if len(names) == 1 else None

    def get_attributes(self, op):
        """Return the values of the attributes that can be mutated, by name."""
        values = {}
        for attribute in op.attrs:
            is_internal = attribute.name.startswith("op_") or attribute.name == "str_value"
            if attribute.type in FIELDS_BY_ATTRIBUTE_TYPE and not is_internal:
                value = getattr(attribute, FIELDS_BY_ATTRIBUTE_TYPE[attribute.type])
                values[attribute.name] = value if isinstance(value, (int, str)) else list(value)
        return values

    def _get_attribute(self, op, name):
        return {attribute.name: attribute for attribute in op.attrs}[name]

    def set_attribute(self, op, name, value):
        attribute = self._get_attribute(op, name)
        if isinstance(value, list):
            getattr(attribute, FIELDS_BY_ATTRIBUTE_TYPE[attribute.type])[:] = value
        else:
            setattr(attribute, FIELDS_BY_ATTRIBUTE_TYPE[attribute.type], CODES_BY_DTYPE.get(value, value))

    def get_constant(self, op):
        """Return the value that the constant `op` produces, or NaN if it has none."""
        return float(self._get_attribute(op, "str_value").s or "nan")

    def set_constant(self, op, value):
        self._get_attribute(op, "str_value").s = str(int(value) if value == int(value) else value)

    def get_declared_type(self, value):
        """Return the dtype and the shape of `value`."""
        return DTYPES_BY_CODE[self._tensors[value].data_type], list(self._tensors[value].dims)

    def set_declared_type(self, value, dtype, shape):
        self._tensors[value].data_type = CODES_BY_DTYPE[dtype]
        self._tensors[value].dims[:] = shape

    def serialize_program(self):
        return self.root.SerializeToString()


class PirAdapter:
    """A PIR program as JSON, in which a value is identified by a number."""

    def __init__(self, data):
        self.root = json.loads(data)
        self.all_ops = self.root["program"]["regions"][0]["blocks"][0]["ops"]
        self.compute_ops = [op for op in self.all_ops if op["#"] not in ("p", "1.data", "1.fetch")]
        self._producers = {self.get_output(op): op for op in self.all_ops}
        self.weight_names = {value: op["A"][3] for value, op in self._producers.items() if op["#"] == "p"}
        self.input_names = {
            value: self.get_attributes(op)["name"] for value, op in self._producers.items() if op["#"] == "1.data"
        }
        self.constant_ops = {
            value: op for value, op in self._producers.items() if op["#"] in ("1.full", "1.full_int_array")
        }

    def get_op_type(self, op):
        return op["#"].partition(".")[2]

    def get_inputs(self, op):
        """Return the values that `op` reads, with its main operand first."""
        return [operand["%"] for operand in op.get("I", ()) if operand["%"]]

    def replace_inputs(self, op, replacements):
        for operand in op.get("I", ()):
            operand["%"] = replacements.get(operand["%"], operand["%"])

    def _get_first_result(self, op):
        if op["#"] == "p":  # A parameter has a single result, not a list.
            return op["O"]
        return op["O"][0] if op["O"] else {}

    def get_output(self, op):
        """Return the main value that `op` produces, or None."""
        return self._get_first_result(op).get("%")

    def _get_attribute(self, op, name):
        return {attribute["N"]: attribute["AT"] for attribute in op["A"]}[name]

    def get_attributes(self, op):
        """Return the values of the attributes that can be mutated, by name."""
        values = {}
        for attribute in op["A"]:
            tag = attribute["AT"]["#"].partition("_")[2]
            value = attribute["AT"].get("D")
            if tag in ("i32", "i64", "str", "dtype", "intarray", "array") and attribute["N"] != "struct_name":
                values[attribute["N"]] = [item["D"] for item in value] if tag == "array" else value
        return values

    def set_attribute(self, op, name, value):
        attribute = self._get_attribute(op, name)
        if attribute["#"] == "0.a_array":
            value = [{"#": attribute["D"][0]["#"], "D": item} for item in value]
        attribute["D"] = value

    def get_constant(self, op):
        """Return the value that the constant `op` produces, or NaN if it has none."""
        return self.get_attributes(op).get("value", self._get_attribute(op, "value").get("D", float("nan")))

    def set_constant(self, op, value):
        self.set_attribute(op, "value", value if isinstance(value, list) else float(value))

    def get_declared_type(self, value):
        """Return the dtype and the shape of `value`."""
        element, shape = self._get_first_result(self._producers[value])["TT"]["D"][:2]
        dtypes_by_tag = {f"0.t_{tag}": dtype for dtype, tag in PIR_TAGS_BY_DTYPE.items()}
        return dtypes_by_tag[element["#"]], shape

    def set_declared_type(self, value, dtype, shape):
        op = self._producers[value]
        self._get_first_result(op)["TT"]["D"][:2] = {"#": f"0.t_{PIR_TAGS_BY_DTYPE[dtype]}"}, shape
        if value in self.input_names:
            self.set_attribute(op, "dtype", dtype)
            self.set_attribute(op, "shape", shape)

    def serialize_program(self):
        return json.dumps(self.root).encode()
