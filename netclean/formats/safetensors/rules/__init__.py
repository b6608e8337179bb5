"""The rules that apply only to safetensors models, one per module."""
