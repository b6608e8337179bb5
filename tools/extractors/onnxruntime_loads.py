"""Print, for each of the request's `groups` of base64 models, whether the installed onnxruntime loads any of them."""

import json
import sys
from base64 import b64decode

import onnxruntime

onnxruntime.set_default_logger_severity(4)
options = onnxruntime.SessionOptions()
options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
options.intra_op_num_threads = 1


def can_load(model):
    """Return whether onnxruntime creates a CPU session for the serialized `model`."""
    try:
        onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"], enable_fallback=False)
    except Exception:
        return False
    return True


request = json.load(sys.stdin)
ir_version_field = bytes([8, request["ir"]])  # ModelProto.ir_version, encoded
print(
    json.dumps([any(can_load(ir_version_field + b64decode(model)) for model in group) for group in request["groups"]])
)
