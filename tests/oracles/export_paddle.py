"""Export the `MODELS` in the request's `names` to subdirectories of its `directory`.

Each is m.json if `pir` is true and m.pdmodel otherwise, with its params and its input x.npy.
"""

import json
import os
import sys

import numpy

request = json.load(sys.stdin)
os.environ.update(FLAGS_enable_pir_api=str(int(request["pir"])))
import paddle  # noqa: E402

INPUT_ARRAY = (numpy.arange(32, dtype="float32").reshape(1, 2, 4, 4) % 7 + 1) / 9
IS_PADDLE_1 = paddle.__version__.startswith("1.")
F = None if IS_PADDLE_1 else paddle.nn.functional


def append_legacy_op(op_type, slot, x, **attributes):
    """Append an op that has no Python function in Paddle 1.8, with `x` in the input `slot`. Return its output."""
    helper = paddle.fluid.layer_helper.LayerHelper(op_type)
    output = helper.create_variable_for_type_inference("float32")
    helper.append_op(type=op_type, inputs={slot: [x]}, outputs={"Out": [output]}, attrs=attributes)
    return output


def add_assigned_floats(x):
    layers = paddle.fluid.layers if IS_PADDLE_1 else paddle
    return layers.assign(INPUT_ARRAY[0, 0] * 3) + x


def add_assigned_integers(x):
    layers = paddle.fluid.layers if IS_PADDLE_1 else paddle
    return layers.cast(layers.assign(numpy.arange(4, dtype="int32")), "float32") + x


MODELS = {
    "pool2d": lambda x: F.max_pool2d(x, 2, stride=2),
    "pool3d": lambda x: F.avg_pool3d(x.unsqueeze(0), 2),
    "lp_pool2d": lambda x: F.lp_pool2d(x, 2, 2),
    "expand_as": lambda x: paddle.expand_as(x[:, :1], x),
    "kthvalue": lambda x: paddle.kthvalue(x, 2)[0],
    "repeat_interleave": lambda x: paddle.repeat_interleave(x, 2, 1),
    "leaky_relu": lambda x: F.leaky_relu(x - 0.5, 0.1),
    "softplus": lambda x: F.softplus(x, beta=2),
    "logit": lambda x: paddle.logit(x, 0.2),
    "pad3d": lambda x: F.pad(x.unsqueeze(0), [1] * 6, value=0.3, data_format="NCDHW"),
    "group_norm": lambda x: F.group_norm(x, 2),
    "interp": lambda x: F.interpolate(x, scale_factor=1.5, mode="bilinear") + F.interpolate(x, scale_factor=1.5),
    "assign_value": add_assigned_floats,
    "assign_integers": add_assigned_integers,
    "set_value": lambda x: paddle.static.setitem(x, (0, 1, slice(1, 3)), 2.5),
    "trace": lambda x: append_legacy_op("trace", "Input", x, dim1=2, dim2=3),
    "roll": lambda x: append_legacy_op("roll", "X", x, shifts=[1], dims=[3]),
    "flip": lambda x: append_legacy_op("flip", "X", x, dims=[3]),
}

static = __import__("paddle.fluid").fluid if IS_PADDLE_1 else paddle.static
if not IS_PADDLE_1:
    paddle.enable_static()
for name in request["names"]:
    directory = os.path.join(request["directory"], name)
    with static.program_guard(static.Program(), static.Program()):
        x = static.data("x", INPUT_ARRAY.shape, "float32")
        scale = (static.layers if IS_PADDLE_1 else paddle).create_parameter([1], "float32")
        result = MODELS[name](x) * scale
        executor = static.Executor(paddle.fluid.CPUPlace() if IS_PADDLE_1 else paddle.CPUPlace())
        executor.run(static.default_startup_program())
        if IS_PADDLE_1:
            file_names = {"model_filename": "m.pdmodel", "params_filename": "m.pdiparams"}
            static.io.save_inference_model(directory, ["x"], [result], executor, **file_names)
        else:
            static.save_inference_model(os.path.join(directory, "m"), [x], [result], executor)
    numpy.save(os.path.join(directory, "x.npy"), INPUT_ARRAY)
print("null")
