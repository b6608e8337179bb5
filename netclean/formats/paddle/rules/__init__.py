"""The rules that apply only to Paddle models, one per module."""
