"""Print the newest IR version and opsets that the installed onnxruntime loads."""

import json

import onnxruntime


def encode_field(number, *parts):
    """Encode `parts` as the length-delimited protobuf field `number`. They must total less than 128 bytes."""
    data = b"".join(part.encode() if isinstance(part, str) else part for part in parts)
    return bytes([number << 3 | 2, len(data)]) + data


def encode_value_info(number, name):
    """Encode the ValueInfoProto of a float tensor as the field `number`."""
    return encode_field(number, encode_field(1, name), encode_field(2, encode_field(1, b"\x08\x01")))


def can_load(ir_version, domain, opset):
    """Return whether a model with one Identity op loads at `ir_version`, importing `opset` of `domain`."""
    node = encode_field(1, encode_field(1, "x"), encode_field(2, "y"), encode_field(4, "Identity"))
    graph = encode_field(7, node, encode_value_info(11, "x"), encode_value_info(12, "y"))
    imports = [
        encode_field(8, encode_field(1, name), bytes([16, version]))
        for name, version in {"": 13, domain: opset}.items()
    ]
    try:
        onnxruntime.InferenceSession(bytes([8, ir_version]) + graph + b"".join(imports))
    except Exception:
        return False
    return True


def find_newest_version(is_supported, known_version):
    """Return the last of the consecutive versions from `known_version` that satisfy `is_supported`."""
    version = known_version
    while is_supported(version + 1):
        version += 1
    return version


opsets = {
    "": find_newest_version(lambda opset: can_load(7, "", opset), 13),
    "ai.onnx.ml": find_newest_version(lambda opset: can_load(7, "ai.onnx.ml", opset), 1),
}
print(json.dumps({"ir": find_newest_version(lambda ir_version: can_load(ir_version, "", 13), 7), "opsets": opsets}))
