"""Write `count` valid random variants of the onnx package's test models to the request's `directory`."""

import json
import random
import sys
from pathlib import Path

import onnx
from onnx import TensorProto, checker, shape_inference
from onnx.backend.test.case.node import collect_testcases

DTYPES = "FLOAT FLOAT16 BFLOAT16 DOUBLE BOOL INT8 UINT8 INT16 UINT16 INT32 UINT32 INT64 UINT64"
# The variants are only loaded, so onnx_settings.py covers these ops.
OPS_VALIDATED_AT_RUN_TIME = ("ConvInteger", "DFT", "ScatterElements", "ScatterND")


def make_variant(original, rng):
    """Return a copy of `original` with a random element type and opset, or None if the checker rejects it."""
    model = onnx.ModelProto()
    model.CopyFrom(original)
    model.ir_version = 9
    old_dtype = model.graph.input[0].type.tensor_type.elem_type
    new_dtype = getattr(TensorProto, rng.choice(DTYPES.split()))
    for port in model.graph.input:
        if port.type.tensor_type.elem_type == old_dtype:
            port.type.tensor_type.elem_type = new_dtype
    for port in model.graph.output:
        port.ClearField("type")
    for opset in model.opset_import:
        if not opset.domain:
            opset.version = rng.randint(7, onnx.defs.onnx_opset_version())
    try:
        model = shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
        checker.check_model(model, full_check=True)
    except Exception:
        return None
    return model


request = json.load(sys.stdin)
rng = random.Random(request["seed"])
models_by_op = {}
for case in collect_testcases(None):
    graph = case.model.graph
    if len(graph.node) == 1 and graph.input and graph.input[0].type.HasField("tensor_type"):
        models_by_op.setdefault(graph.node[0].op_type, []).append(case.model)
count = 0
while count < request["count"]:
    op_type = rng.choice(sorted(models_by_op.keys() - OPS_VALIDATED_AT_RUN_TIME))
    model = make_variant(rng.choice(models_by_op[op_type]), rng)
    if model:
        onnx.save(model, Path(request["directory"], f"{op_type}-{count}.onnx"))
        count += 1
print("null")
