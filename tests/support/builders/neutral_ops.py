"""Format-neutral ops, for the tests that write one graph in several formats."""

from dataclasses import dataclass

from tests.support.builders.paddle import build_feed_op, build_fetch_op, build_paddle_op


@dataclass
class NeutralOp:
    output: str
    type: str  # in lower case, such as "add" or "tanh"
    inputs: list


def format_calls(ops, add_op_type="Add"):
    """Return `ops` as calls for the Caffe2, ONNX and TensorFlow builders. `add_op_type` is the format's addition."""
    return [
        f"{op.output} = {add_op_type if op.type == 'add' else op.type.title()}({' '.join(op.inputs)})" for op in ops
    ]


def build_paddle_ops(inputs, ops, outputs):
    """Return the ProgramDesc ops that feed the names in `inputs`, run `ops` and fetch the names in `outputs`."""
    paddle_ops = [build_feed_op(name, col) for col, name in enumerate(inputs)]
    for op in ops:
        op_type = "elementwise_add" if op.type == "add" else op.type
        slots = " ".join(f"{slot}:{name}" for slot, name in zip("XY", op.inputs, strict=False))
        paddle_ops.append(build_paddle_op(f"Out:{op.output} = {op_type}({slots})"))
    return paddle_ops + [build_fetch_op(name, col) for col, name in enumerate(outputs)]
