"""The rules that apply only to GGUF models, one per module."""
