"""The rules that apply only to TensorFlow models, one per module."""
