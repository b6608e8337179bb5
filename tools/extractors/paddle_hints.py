"""Print the attributes that the installed Paddle treats as kernel hints, which do not affect an op's result."""

import json

from paddle.base import core

SEMANTIC_ATTRIBUTES = {"beta", "data_format", "threshold"}  # Each is a hint for one op, but affects another.

hints = {hint for op in core.get_all_op_names() for hint in core.get_op_extra_attrs(op)}
print(json.dumps(sorted(hints - SEMANTIC_ATTRIBUTES)))
