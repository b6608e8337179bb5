"""Copy the request's `model` to `output` with its weights in model.data, which its mutants can share."""

import json
import sys

import onnx

request = json.load(sys.stdin)
onnx.save(onnx.load(request["model"]), request["output"], save_as_external_data=True, location="model.data")
print("null")
