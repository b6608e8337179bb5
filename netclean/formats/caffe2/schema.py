"""The protobuf schema of Caffe2's files, and its `TensorProto.DataType` codes."""

from netclean.wire.schema import ProtoSchema

BLOB_FIELDS = ("float_data", "int32_data", "byte_data", "string_data", "double_data", "int64_data", "raw_data")
SCHEMA = ProtoSchema(
    "caffe2",
    embedded={
        "NetDef.op": "OperatorDef",
        "NetDef.device_option": "DeviceOption",
        "OperatorDef.arg": "Argument",
        "OperatorDef.device_option": "DeviceOption",
    },
    payloads={
        "Argument": ("s", "floats", "ints", "strings", "t", "tensors", "qtensors"),
        "TensorProto": BLOB_FIELDS,
        "BlobProto": ("content", "qtensor"),
    },
    trailing={"Argument"},
    strict={"NetDef", "OperatorDef", "Argument"},
)
DTYPES = {
    1: "float32",
    2: "int32",
    3: "uint8",
    4: "string",
    5: "bool",
    6: "uint8",
    7: "int8",
    8: "uint16",
    9: "int16",
    10: "int64",
    12: "float16",
    13: "float64",
}
