"""Export each call in paddle_single_ops.txt that this release supports, and print the calls by directory name.

Each is a subdirectory of the request's `directory`, with m.json if `pir` is true and m.pdmodel otherwise, and an
INPUT.npy for each input. The optional regular expression `only` selects calls.
"""

import hashlib
import json
import os
import re
import sys

import numpy

request = json.load(sys.stdin)
os.environ.update(FLAGS_enable_pir_api=str(int(request["pir"])))
import paddle  # noqa: E402

IS_PADDLE_1 = paddle.__version__.startswith("1.")
static = __import__("paddle.fluid").fluid if IS_PADDLE_1 else paddle.static
rng = numpy.random.RandomState(0)
INPUTS = {
    "x": rng.uniform(-1, 1, (2, 4, 6, 6)).astype("float32"),
    "p": rng.uniform(0.1, 0.9, (2, 4, 6, 6)).astype("float32"),
    "m": rng.uniform(-1, 1, (4, 6)).astype("float32"),
    "v": rng.uniform(-1, 1, 6).astype("float32"),
    "h": numpy.arange(-12, 12, dtype="float32").reshape(4, 6) / 2,  # ties, which reveal the rounding mode
    "j": numpy.arange(-6, 6).reshape(4, 3),
    "n": rng.randint(0, 8, (4, 3)),
    "i": numpy.array([3, 0, 2]),
}


def expand_alternatives(line):
    """Return one call for each combination of the `{A | B}` alternatives in `line`."""
    choice = re.search(r"\{(.*?)\}", line)
    if not choice:
        return [line]
    lines = [line[: choice.start()] + option + line[choice.end() :] for option in choice[1].split(" | ")]
    return [call for line in lines for call in expand_alternatives(line)]


def create_weight(*shape):
    """Return a parameter with seeded random values. The calls name this function `w`."""
    values = numpy.random.RandomState(len(shape)).uniform(0.1, 1, shape).astype("float32")
    if IS_PADDLE_1:
        return static.layers.create_parameter(
            shape, "float32", default_initializer=static.initializer.NumpyArrayInitializer(values)
        )
    return paddle.create_parameter(shape, "float32", default_initializer=paddle.nn.initializer.Assign(values))


def export_call(call, directory):
    """Evaluate the Python expression `call` on the `INPUTS` that it names, and save the program in `directory`."""
    input_names = [name for name in INPUTS if re.search(rf"(?<![\w.]){name}\b", call)]
    feeds = {name: static.data(name, INPUTS[name].shape, str(INPUTS[name].dtype)) for name in input_names}
    modules = {"L": static.layers} if IS_PADDLE_1 else {"P": paddle, "F": paddle.nn.functional}
    results = eval(call, {**feeds, **modules, "w": create_weight, "numpy": numpy})
    results = list(results) if isinstance(results, (list, tuple)) else [results]
    results.append(create_weight(1) * 2)  # Paddle cannot load a program without parameters.
    executor = static.Executor(paddle.fluid.CPUPlace() if IS_PADDLE_1 else paddle.CPUPlace())
    executor.run(static.default_startup_program())
    if IS_PADDLE_1:
        file_names = {"model_filename": "m.pdmodel", "params_filename": "m.pdiparams"}
        static.io.save_inference_model(directory, input_names, results, executor, **file_names)
    else:
        static.save_inference_model(os.path.join(directory, "m"), list(feeds.values()), results, executor)
    for name in input_names:
        numpy.save(os.path.join(directory, f"{name}.npy"), INPUTS[name])


if not IS_PADDLE_1:
    paddle.enable_static()
with open(os.path.splitext(__file__)[0] + ".txt") as lines:
    calls = [call for line in lines if not line.startswith("#") for call in expand_alternatives(line.strip())]
calls_by_name = {}
for call in calls:
    name = "-".join([*re.findall(r"[A-Za-z]\w+", call)[:1], hashlib.sha256(call.encode()).hexdigest()[:6]])
    if re.search(request.get("only", ""), call):
        try:
            with static.program_guard(static.Program(), static.Program()):
                export_call(call, os.path.join(request["directory"], name))
            calls_by_name[name] = call
        except Exception as error:  # This release does not support the call.
            print(call, repr(error)[:200], file=sys.stderr)
print(json.dumps(calls_by_name))
