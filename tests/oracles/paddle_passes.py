"""Print the installed Paddle's op `versions`, and as `verdicts` the compatibility of each requested pass."""

import json
import sys

from paddle.base import core


def has_pass(name):
    try:
        return core.get_pass(name) is not None
    except Exception:
        return False


versions = {op: op_version.version_id() for op, op_version in core.get_op_version_map().items()}
verdicts = {name: core.PassVersionChecker.IsCompatible(name) for name in json.load(sys.stdin) if has_pass(name)}
print(json.dumps({"versions": versions, "verdicts": verdicts}))
