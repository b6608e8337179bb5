"""Builders of small test models, and the shorthand notation that they share.

A shape is written "2x3", with "?" for a dynamic dimension. An op is written as a call, such as "y = Add(x, w)".
"""

import re
from math import prod

LFS_POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:" + b"0" * 64 + b"\nsize 100\n"
_CALL_PATTERN = re.compile(r"(?:(.*?) = )?([\w.:]+)\((.*?)\) ?(.*)", re.DOTALL)


def split_names(text):
    """Split `text` at commas and whitespace."""
    return text.replace(",", " ").split()


def parse_shape(text):
    """Convert a shape such as "?x3" to a list of dimensions, with -1 for a dynamic one."""
    return [-1 if dim == "?" else int(dim) for dim in text.split("x") if dim]


def parse_call(call):
    """Split "y = Add(x, w) FIELDS" into the output names, op type, input names and trailing text-format fields."""
    outputs, op_type, inputs, extra_fields = _CALL_PATTERN.fullmatch(call).groups("")
    return split_names(outputs), op_type, split_names(inputs), extra_fields


def indent_lines(blocks):
    """Join the text `blocks`, with every line indented by two spaces."""
    return "".join(f"  {line}\n" for block in blocks for line in block.splitlines())


def generate_ramp(shape):
    """Return the flat values of a tensor of `shape`: 0.25, 0.5, ... 1.75, repeated."""
    return [(index % 7 + 1) / 4 for index in range(prod(shape))]
