"""The rules that apply only to ONNX models, one per module."""
