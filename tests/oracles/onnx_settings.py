"""Write single-op models to the requested directory, with settings that a CPU kernel rejects and similar valid ones.

A case is a name, an opset, the inputs, the output's dtype and the call, in ONNX's text syntax.
"""

import json
import sys
from itertools import product
from pathlib import Path

import onnx
from onnx import parser

HEADER = '<ir_version: 9, opset_import: ["" : {}, "com.microsoft" : 1]>'


def iter_recurrent_cases():
    for op, gate_count in (("RNN", 1), ("GRU", 3), ("LSTM", 4)):
        for layout in (0, 1):
            inputs = f"float[1,1,2] x, float[1,{gate_count},2] w, float[1,{gate_count},1] r"
            yield f"{op}-{layout}", 14, inputs, "float", f"{op} <hidden_size = 1, layout = {layout}> (x, w, r)"


def iter_scatter_cases():
    for op, indices in (("ScatterND", "int64[1,1]"), ("ScatterElements", "int64[1]")):
        for dtype in ("float", "float16", "bfloat16", "bool"):
            for reduction in ("none", "add", "mul", "min", "max"):
                inputs = f"{dtype}[4] x, {indices} i, {dtype}[1] u"
                yield f"{op}-{dtype}-{reduction}", 18, inputs, dtype, f'{op} <reduction = "{reduction}"> (x, i, u)'


def iter_attention_cases():
    call = "com.microsoft.MultiHeadAttention <num_heads = 2>"
    yield "packed-qkv", 17, "float[1,3,2,3,4] q", "float", f"{call} (q)"
    yield "packed-kv", 17, "float[1,3,8] q, float[1,3,2,2,4] k", "float", f"{call} (q, k)"
    yield "unpacked", 17, "float[1,3,8] q, float[1,3,8] k, float[1,3,8] v", "float", f"{call} (q, k, v)"
    for rotary in (0, 1):
        call = f"com.microsoft.Attention <num_heads = 1, do_rotary = {rotary}> (x, w, b)"
        yield f"rotary-{rotary}", 17, "float[1,3,32] x, float[32,96] w, float[96] b", "float", call


def iter_other_cases():
    for bits, level in product((2, 3, 4, 8), (0, 4)):
        inputs = f"float[1,32] a, uint8[2,1,{4 * bits}] b, float[2] s"
        attributes = f"K = 32, N = 2, bits = {bits}, block_size = 32, accuracy_level = {level}"
        yield f"bits-{bits}-{level}", 17, inputs, "float", f"com.microsoft.MatMulNBits <{attributes}> (a, b, s)"
    inputs = "float[1,32] a, uint8[2,1,16] b, float[2] s, float[2] bias"
    call = 'com.microsoft.MatMulNBits <K = 32, N = 2, bits = 4, block_size = 32> (a, b, s, "", "", bias)'
    yield "late-input", 17, inputs, "float", call
    call = "com.microsoft.MultiHeadAttention <num_heads = 2, unidirectional = 0> (q, k, v)"
    yield "late-attribute", 17, "float[1,3,8] q, float[1,3,8] k, float[1,3,8] v", "float", call
    for zero_point_type in ("uint8", "uint8[2]"):
        inputs = f"uint8[1,1,2,2] x, uint8[2,1,1,1] w, uint8 xz, {zero_point_type} wz"
        yield f"zero-points-{len(zero_point_type)}", 17, inputs, "int32", "ConvInteger (x, w, xz, wz)"
    for mode in ("none", "tanh"):
        yield f"gelu-{mode}", 20, "double[2] x", "double", f'Gelu <approximate = "{mode}"> (x)'
    for opset in (17, 18):
        yield f"softmax-{opset}", opset, "float16[2] x", "float16", "Softmax (x)"
    yield "clip-unbounded", 17, "int16[2] x", "int16", "Clip (x)"
    yield "clip-bounded", 17, "int16[2] x, int16 low", "int16", "Clip (x, low)"
    for onesided in (0, 1):
        yield f"inverse-dft-{onesided}", 17, "float[1,5,2] x", "float", f"DFT <inverse = 1, onesided = {onesided}> (x)"


def wrap_bfloat16_ports(graph):
    """Change the bfloat16 inputs and output of `graph` to float32 with casts, because NumPy has no bfloat16."""
    for port in graph.input:
        if port.type.tensor_type.elem_type == onnx.TensorProto.BFLOAT16:
            cast = onnx.helper.make_node("Cast", [f"{port.name}32"], [port.name], to=onnx.TensorProto.BFLOAT16)
            graph.node.insert(0, cast)
            port.name = cast.input[0]
            port.type.tensor_type.elem_type = onnx.TensorProto.FLOAT
    graph.node.append(onnx.helper.make_node("Cast", ["y"], ["y32"], to=onnx.TensorProto.FLOAT))
    graph.output[0].name = "y32"
    graph.output[0].type.tensor_type.elem_type = onnx.TensorProto.FLOAT


output_directory = Path(json.load(sys.stdin))
for name, opset, inputs, output_dtype, call in (
    *iter_recurrent_cases(),
    *iter_scatter_cases(),
    *iter_attention_cases(),
    *iter_other_cases(),
):
    model = parser.parse_model(f"{HEADER.format(opset)} g ({inputs}) => ({output_dtype}[] y) {{ y = {call} }}")
    if output_dtype == "bfloat16":
        wrap_bfloat16_ports(model.graph)
    onnx.save(model, output_directory / f"{name}.onnx")
print("null")
