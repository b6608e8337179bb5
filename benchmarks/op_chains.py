"""Encode a long chain of ops in each graph format.

Each `encode_*` function returns or yields the chunks of one file, so that a file of 1 GiB is not built in memory.
`weight_count` is the number of weights, which the MatMul ops use in rotation. Each has the shape [`dim`, `dim`].
"""

import json
import os
import struct

from netclean.formats.caffe2.graph_builder import SCHEMA as CAFFE2
from netclean.formats.onnx.schema import SCHEMA as ONNX
from netclean.formats.paddle.schema import SCHEMA as PADDLE
from netclean.formats.tensorflow.schema import SCHEMA as TENSORFLOW
from netclean.wire.binary import encode_delimited, encode_message, encode_varint
from tests.support.builders.paddle import build_pir_op, build_pir_program


def generate_chain(op_count, weight_count):
    """Yield (op type, inputs, output) for ops that repeat MatMul, a residual Add, Relu and Softmax, from input t0."""
    for index in range(op_count):
        op_type = ("MatMul", "Add", "Relu", "Softmax")[index % 4]
        inputs = [f"t{index}"]
        if op_type == "MatMul":
            inputs.append(f"w{index // 4 % weight_count}")
        elif op_type == "Add":
            inputs.append(f"t{index - 1}")
        yield op_type, inputs, f"t{index + 1}"


def _generate_weight_data(dim):
    """Return a [`dim`, `dim`] float32 matrix of small, finite random values, in which all rows are equal."""
    return bytes(byte & 0x3F for byte in os.urandom(4 * dim)) * dim


def encode_caffe2(op_count, weight_count=1, dim=0):
    """Yield a NetDef with duplicate and undefined external names to fix. If `dim` is 0, it stores no weights."""
    for index in range(weight_count if dim else 0):
        shape = encode_message(CAFFE2, "Argument", {"name": "shape", "ints": [dim, dim]})
        values = b"\x0a\x06values" + (b"\x2d" + struct.pack("<f", index)) * dim**2  # Argument.name and .floats
        fill_op = {"output": [f"w{index}"], "type": "GivenTensorFill", "arg": [shape, values]}
        yield encode_message(CAFFE2, "NetDef", {"op": [fill_op]})
    for op_type, inputs, output in generate_chain(op_count, weight_count):
        arguments = [{"name": "axis", "i": 1}] if op_type == "Softmax" else []
        op = {"input": inputs, "output": [output], "type": op_type, "arg": arguments}
        yield encode_message(CAFFE2, "NetDef", {"op": [op]})
    ports = {"external_input": ["t0", "t0"], "external_output": [f"t{op_count}", "nowhere", f"t{op_count}"]}
    yield encode_message(CAFFE2, "NetDef", {"name": "bench", **ports})


def encode_caffe2_text(op_count):
    """Yield the chunks of a text-format NetDef with `op_count` ops and no stored weights."""
    for op_type, inputs, output in generate_chain(op_count, 1):
        input_lines = "".join(f'  input: "{name}"\n' for name in inputs)
        yield f'op {{\n{input_lines}  output: "{output}"\n  type: "{op_type}"\n}}\n'.encode()
    yield f'external_input: "t0"\nexternal_input: "w0"\nexternal_output: "t{op_count}"\n'.encode()


def _build_onnx_value(name, dim, elem_type=1):
    """Return a ValueInfoProto of the shape [batch, `dim`], or of a scalar if `dim` is 0. The default is float32."""
    shape = {"dim": [{"dim_param": "batch"}, {"dim_value": dim}] if dim else []}
    return {"name": name, "type": {"tensor_type": {"elem_type": elem_type, "shape": shape}}}


def _build_onnx_node(op_type, inputs, output):
    attributes = [{"name": "axis", "i": 1, "type": 2}] if op_type == "Softmax" else []
    return {"input": inputs, "output": [output], "name": f"node_{output}", "op_type": op_type, "attribute": attributes}


def _wrap_onnx_graph(graph_chunks):
    """Yield a ModelProto whose graph is the concatenation of `graph_chunks`."""
    yield encode_message(ONNX, "ModelProto", {"ir_version": 8, "opset_import": [{"version": 17}]})
    yield b"\x3a" + encode_varint(sum(map(len, graph_chunks)))  # ModelProto.graph
    yield from graph_chunks


def encode_onnx(op_count, weight_count=1, dim=8, is_misordered=False, typo_count=0):
    """Return a ModelProto. `is_misordered` swaps the first two nodes, and `typo_count` nodes get an undefined input."""
    ops = list(generate_chain(op_count, weight_count))
    for index in range(typo_count):
        _, inputs, _ = ops[index * (op_count // typo_count)]
        inputs[0] += "_lost"
    if is_misordered:
        ops[0], ops[1] = ops[1], ops[0]
    chunks = [encode_message(ONNX, "GraphProto", {"node": [_build_onnx_node(*op)]}) for op in ops]
    raw_data = b"\x4a" + encode_delimited(_generate_weight_data(dim))  # TensorProto.raw_data
    for index in range(weight_count):
        header = encode_message(ONNX, "TensorProto", {"dims": [dim, dim], "data_type": 1, "name": f"w{index}"})
        chunks += [b"\x2a" + encode_varint(len(header) + len(raw_data)) + header, raw_data]  # GraphProto.initializer
    ports = {"input": [_build_onnx_value("t0", dim)], "output": [_build_onnx_value(f"t{op_count}", dim)]}
    return _wrap_onnx_graph([*chunks, encode_message(ONNX, "GraphProto", {"name": "bench", **ports})])


def encode_nested_onnx(if_count, depth):
    """Return a ModelProto with `if_count` top-level If nodes, each nested `depth` levels deep in its then branch."""

    def build_branch(name, remaining_depth):
        node = build_if_node(name, remaining_depth) if remaining_depth else _build_onnx_node("Relu", ["x"], name)
        return {"node": [node], "name": name, "output": [_build_onnx_value(name, 8)]}

    def build_if_node(name, remaining_depth):
        attributes = [
            {"name": "then_branch", "g": build_branch(f"{name}t", remaining_depth - 1), "type": 5},
            {"name": "else_branch", "g": build_branch(f"{name}e", 0), "type": 5},
        ]
        return {"input": ["c"], "output": [name], "op_type": "If", "attribute": attributes}

    output_names = [f"y{index}_" for index in range(if_count)]
    graph = {
        "node": [build_if_node(name, depth) for name in output_names],
        "name": "bench",
        "input": [_build_onnx_value("x", 8), _build_onnx_value("c", 0, elem_type=9)],
        "output": [_build_onnx_value(name, 8) for name in output_names],
    }
    return _wrap_onnx_graph([encode_message(ONNX, "GraphProto", graph)])


def encode_tensorflow(op_count, weight_count=1, dim=8):
    """Yield a frozen GraphDef."""

    def encode_node(name, op_type, inputs=(), **attributes):
        entries = [{"key": key, "value": value} for key, value in attributes.items()]
        node = {"name": name, "op": op_type, "input": inputs, "attr": entries}
        return encode_message(TENSORFLOW, "GraphDef", {"node": [node]})

    float32 = {"type": 1}
    tensor = {"dtype": 1, "tensor_shape": {"dim": [{"size": dim}] * 2}, "tensor_content": _generate_weight_data(dim)}
    yield encode_node("t0", "Placeholder", dtype=float32, shape={"shape": {"dim": [{"size": -1}, {"size": dim}]}})
    for index in range(weight_count):
        yield encode_node(f"w{index}", "Const", dtype=float32, value={"tensor": tensor})
    for op_type, inputs, output in generate_chain(op_count, weight_count):
        yield encode_node(output, "AddV2" if op_type == "Add" else op_type, inputs, T=float32)
    yield encode_message(TENSORFLOW, "GraphDef", {"versions": {"producer": 1000}})


def encode_paddle(op_count, weight_count=1, dim=8):
    """Yield a ProgramDesc. `encode_paddle_params` returns its weights."""

    def build_variable(name, dims, is_persistable=False):
        variable_type = {"type": 7, "lod_tensor": {"tensor": {"data_type": 5, "dims": dims}}}
        return {"name": name, "type": variable_type, "persistable": is_persistable}

    def build_op(op_type, inputs, output, **int_attributes):
        return {
            "inputs": [{"parameter": slot, "arguments": [name]} for slot, name in zip("XY", inputs, strict=False)],
            "outputs": [{"parameter": "Out", "arguments": [output]}],
            "type": op_type,
            "attrs": [{"name": name, "type": 0, "i": value} for name, value in int_attributes.items()],
        }

    variables = [
        {"name": "feed", "type": {"type": 9}, "persistable": True},
        {"name": "fetch", "type": {"type": 10}, "persistable": True},
        *(build_variable(f"w{index}", [dim, dim], is_persistable=True) for index in range(weight_count)),
        *(build_variable(f"t{index}", [-1, dim]) for index in range(op_count + 1)),
    ]
    paddle_types = {"MatMul": "matmul_v2", "Add": "elementwise_add", "Relu": "relu", "Softmax": "softmax"}
    ops = [build_op("feed", ["feed"], "t0", col=0)]
    for op_type, inputs, output in generate_chain(op_count, weight_count):
        ops.append(build_op(paddle_types[op_type], inputs, output))
    ops.append(build_op("fetch", [f"t{op_count}"], "fetch", col=0))
    block = {"idx": 0, "parent_idx": -1, "vars": variables, "ops": ops}
    yield encode_message(PADDLE, "ProgramDesc", {"blocks": [block]})


def encode_paddle_params(weight_count=1, dim=8):
    """Return the records of a combined params file with `weight_count` weights of the shape [`dim`, `dim`]."""
    tensor_desc = encode_message(PADDLE, "TensorDesc", {"data_type": 5, "dims": [dim, dim]})
    return [struct.pack("<IQIi", 0, 0, 0, len(tensor_desc)) + tensor_desc + _generate_weight_data(dim)] * weight_count


def encode_pir(op_count):
    """Yield a PIR program as compact JSON. The input has the value id 1, and each op's result has the next id."""
    weight_id = op_count + 5
    attributes_by_type = {"MatMul": {"transpose_x": False, "transpose_y": False}, "Softmax": {"axis": 1}}
    ops = [
        build_pir_op("p", result=weight_id, shape=(8, 8), name="w0"),
        build_pir_op("data", result=1, shape=(-1, 8), name="t0"),
    ]
    for input_id, (op_type, _, _) in enumerate(generate_chain(op_count, 1), start=1):
        operand_ids = {"MatMul": [input_id, weight_id], "Add": [input_id, input_id - 1]}.get(op_type, [input_id])
        attributes = attributes_by_type.get(op_type, {})
        ops.append(build_pir_op(op_type.lower(), operand_ids, input_id + 1, (-1, 8), **attributes))
    ops.append(build_pir_op("fetch", [op_count + 1], op_count + 2, name="y", col=0))
    yield json.dumps(json.loads(build_pir_program(*ops))).encode()
