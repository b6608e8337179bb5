"""The checks of an ONNX model against an opset or a release of onnxruntime."""
