"""The timed netclean commands and their baselines. Each command runs in a temporary directory with the model."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import yaml

from tools.runtimes import ROOT, build_caffe2_cleanup, get_runtime_python

NETCLEAN = Path(sys.executable).with_name("netclean")
SELF_TIMING_PREFIX = "seconds:"  # starts the output line in which a command reports its own duration


class Command(NamedTuple):
    label: str
    build_arguments: Callable[[], list]  # deferred, because it may install a runtime


class Scenario(NamedTuple):
    model: str  # a name that `benchmarks.models` accepts
    netclean: Command
    baseline: Command
    baseline_model: str = ""  # if it differs from `model`


def make_cli_command(arguments, label=None):
    """Return the command `netclean ARGUMENTS`. The default `label` is `arguments` up to the model's file name."""
    return Command(label or arguments.partition(" model.")[0], lambda: [NETCLEAN, *arguments.split()])


def make_python_command(label, runtime, code):
    """Return a command that runs `code` under the Python of `runtime`, or under this Python if `runtime` is None."""
    return Command(label, lambda: [get_runtime_python(runtime) if runtime else sys.executable, "-c", code])


def make_self_timed_command(label, runtime, setup_code, timed_code):
    """Return a Python command that reports the duration of `timed_code` only, which includes loading the model."""
    report_code = f"print({SELF_TIMING_PREFIX!r}, time.perf_counter() - start_time)"
    code = f"import time; {setup_code}; start_time = time.perf_counter(); {timed_code}; {report_code}"
    return make_python_command(label, runtime, code)


def make_hook_command(label, hook_id):
    """Return a command that runs one pre-commit hook on model.onnx."""
    arguments = ["-m", "pre_commit", "run", hook_id, "--files", "model.onnx"]
    return Command(label, lambda: [get_runtime_python("pre-commit"), *arguments])


def make_paddle_load_command(file_name):
    """Return a command that creates a Paddle predictor for the program `file_name`, without optimizing it."""
    code = f"""
from paddle import inference
config = inference.Config({file_name!r}, 'model.pdiparams')
config.switch_ir_optim(False)
config.disable_mkldnn()
inference.create_predictor(config)
"""
    return make_python_command("Paddle 3.3 load", "paddle-3.3.1", code)


def make_scaling_scenario(model_kind, size, scaled_quantity):
    """Return a scenario that fixes the model `SCALABLE_MODELS[model_kind]` at `size` and at ten times `size`.

    `scaled_quantity`, such as "ops", names what `size` counts in the label of the larger run.
    """
    arguments = "fix --unsafe-fixes --jobs 1"
    small_command = make_cli_command(f"{arguments} .", arguments)
    large_command = make_cli_command(f"{arguments} .", f"ten times the {scaled_quantity}")
    return Scenario(f"{model_kind}-{size}", small_command, large_command, f"{model_kind}-{10 * size}")


def read_hook_entry():
    """Return the command line of the published check hook."""
    return yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())[0]["entry"]


CHECK_ONNX = make_cli_command("check model.onnx")
CHECK_PB = make_cli_command("check model.pb")
FIX_PB = make_cli_command("fix model.pb")
CHECK_PADDLE = make_cli_command("check model.pdmodel")
CHECK_WEIGHT_VALUES = make_cli_command("check --read-weights model.safetensors")
DIFF_HEAD = make_cli_command("diff --base HEAD")
CHECK_API = make_python_command("netclean.check()", None, "import netclean; netclean.check('model.onnx')")
CHECK_API_WITHOUT_IMPORTS = make_self_timed_command(
    "netclean.check(), imports left out",
    None,
    """import netclean, netclean.api, netclean.formats.onnx.reader, netclean.formats.onnx.checks
from netclean import rule_registry; list(map(rule_registry.load_rule, rule_registry.list_rule_names()))
from netclean.inference.shapes import SHAPE_RULE_NAMES, SHAPE_RULES
[SHAPE_RULES[name] for name in SHAPE_RULE_NAMES]""",
    "netclean.check('model.onnx')",
)

# Baselines.
CHECK_ONNX_BASELINE = CHECK_ONNX._replace(label="our own check")
IMPORT_DEPENDENCIES = make_python_command(
    "importing our libraries", None, "import click, rich.console, google.protobuf.message_factory"
)
CAFFE2_CLEANUP = Command("Caffe2's function", lambda: [build_caffe2_cleanup(), "--sync", "model.pb", "out.pb"])
CAFFE2_TEXT_PARSER = make_python_command(
    "protobuf's text parser",
    "caffe2",
    """
from caffe2.proto.caffe2_pb2 import NetDef
from google.protobuf.text_format import Parse
Parse(open('model.pbtxt').read(), NetDef())
""",
)
PADDLE_LOAD = make_paddle_load_command("model.pdmodel")
# After it has checked the whole graph, the checker rejects Kokoro's STFT, which onnxruntime runs.
ONNX_CHECKER = make_python_command(
    "onnx.checker, full",
    "onnx",
    """
import contextlib, onnx
with contextlib.suppress(onnx.shape_inference.InferenceError):
    onnx.checker.check_model('model.onnx', full_check=True)
""",
)
ONNX_SHAPE_INFERENCE = make_self_timed_command(
    "onnx-shape-inference",
    "onnx-peers",
    "import onnx_ir; from onnx_shape_inference import infer_symbolic_shapes",
    "infer_symbolic_shapes(onnx_ir.load('model.onnx'))",
)
ONNXRUNTIME_SHAPE_INFERENCE = make_self_timed_command(
    "onnxruntime's symbolic inference",
    "onnx-peers",
    "import onnx; from onnxruntime.tools.symbolic_shape_infer import SymbolicShapeInference",
    "SymbolicShapeInference.infer_shapes(onnx.load('model.onnx'), auto_merge=True)",
)
ONNX_IR_SORT = make_python_command(
    "onnx-ir load, sort, save",
    "onnx",
    """
import os, onnx_ir
from onnx_ir.passes.common import TopologicalSortPass
model = onnx_ir.load('model.onnx')
TopologicalSortPass()(model)
onnx_ir.save(model, 'out.onnx')
os.fsync(os.open('out.onnx', os.O_RDONLY))
""",
)
ONNX_LOAD = make_python_command("onnx.load", "onnx", "import onnx; onnx.load('model.onnx')")
ONNX_EQUALITY = make_python_command(
    "onnx.load twice, ==", "onnx", "import onnx; assert onnx.load('model.onnx') == onnx.load('model.onnx')"
)
ONNX_WEIGHT_DIFFERENCES = make_python_command(
    "onnx.load twice, largest differences",
    "onnx",
    """
import onnx
for pair in zip(*(onnx.load(path).graph.initializer for path in ('.git/old', 'model.onnx'))):
    old, new = map(onnx.numpy_helper.to_array, pair)
    abs(new - old).max()
""",
)
TENSORFLOW_IMPORT_GRAPH = make_python_command(
    "import_graph_def",
    "tensorflow",
    """
import tensorflow.compat.v1 as tf
graph_def = tf.GraphDef.FromString(open('model.pb', 'rb').read())
graph_scope = tf.Graph().as_default()
graph_scope.__enter__()
tf.import_graph_def(graph_def)
""",
)
TENSORFLOW_LOAD_SAVED_MODEL = make_python_command(
    "tf.saved_model.load", "tensorflow", "import tensorflow as tf; tf.saved_model.load('model')"
)
TORCH_ISFINITE = make_python_command(
    "safetensors, torch.isfinite",
    "transformers",
    """
import torch
from safetensors.torch import load_file
assert all(torch.isfinite(tensor).all() for tensor in load_file('model.safetensors').values())
""",
)
NUMPY_ISFINITE = make_python_command(
    "safetensors, numpy.isfinite",
    "onnx-peers",
    """
import numpy
from safetensors import safe_open
file = safe_open('model.safetensors', 'numpy')
assert all(numpy.isfinite(file.get_tensor(name)).all() for name in file.keys())
""",
)
GGUF_READER = make_python_command("gguf.GGUFReader", "transformers", "import gguf; gguf.GGUFReader('model.gguf')")

SCENARIOS = [
    Scenario("caffe2-200", FIX_PB, CAFFE2_CLEANUP),
    Scenario("caffe2-100k", FIX_PB, CAFFE2_CLEANUP),
    Scenario("caffe2-500mb", CHECK_PB, CAFFE2_CLEANUP),
    Scenario("caffe2-500mb", FIX_PB, CAFFE2_CLEANUP),
    Scenario("caffe2-text", make_cli_command("check model.pbtxt"), CAFFE2_TEXT_PARSER),
    Scenario("paddle-200", CHECK_PADDLE, PADDLE_LOAD),
    Scenario("paddle-100k", CHECK_PADDLE, PADDLE_LOAD),
    Scenario("paddle-1gib", CHECK_PADDLE, PADDLE_LOAD),
    Scenario("pir-10k", make_cli_command("check model.json"), make_paddle_load_command("model.json")),
    Scenario("minilm", CHECK_ONNX, ONNX_CHECKER),
    Scenario("piper", CHECK_ONNX, ONNX_CHECKER),
    Scenario("kokoro", CHECK_ONNX, ONNX_CHECKER),
    Scenario("minilm-x128", CHECK_ONNX, ONNX_CHECKER),
    Scenario("minilm", CHECK_API_WITHOUT_IMPORTS, ONNX_SHAPE_INFERENCE),
    Scenario("piper", CHECK_API_WITHOUT_IMPORTS, ONNXRUNTIME_SHAPE_INFERENCE),
    Scenario("kokoro", CHECK_API_WITHOUT_IMPORTS, ONNX_SHAPE_INFERENCE),
    Scenario("onnx-200", CHECK_ONNX, ONNX_CHECKER),
    Scenario("onnx-100k", CHECK_ONNX, ONNX_CHECKER),
    Scenario("onnx-1m", CHECK_ONNX, ONNX_CHECKER),
    Scenario("onnx-nested", CHECK_ONNX, ONNX_CHECKER),
    Scenario("onnx-1gib", CHECK_ONNX, ONNX_CHECKER),
    Scenario("onnx-1gib-misordered", make_cli_command("fix model.onnx"), ONNX_IR_SORT),
    Scenario("tensorflow-200", CHECK_PB, TENSORFLOW_IMPORT_GRAPH),
    Scenario("tensorflow-100k", CHECK_PB, TENSORFLOW_IMPORT_GRAPH),
    Scenario("tensorflow-1gib", CHECK_PB, TENSORFLOW_IMPORT_GRAPH),
    Scenario("savedmodel-1gib", make_cli_command("check model", "check"), TENSORFLOW_LOAD_SAVED_MODEL),
    Scenario("float32-1gib", CHECK_WEIGHT_VALUES, NUMPY_ISFINITE),
    Scenario("float32-1gib", CHECK_WEIGHT_VALUES, TORCH_ISFINITE),
    Scenario("float16-1gib", CHECK_WEIGHT_VALUES, NUMPY_ISFINITE),
    Scenario("gguf-10gb", make_cli_command("check model.gguf"), GGUF_READER),
    Scenario(
        "shards-10gb",
        make_cli_command("check .", "check"),
        make_cli_command("check .", "a model of 29 KB"),
        baseline_model="shards-tiny",
    ),
    Scenario("onnx-200", CHECK_ONNX, IMPORT_DEPENDENCIES),
    Scenario("minilm", CHECK_API, ONNX_CHECKER),
    Scenario("onnx-1gib", make_cli_command("show model.onnx"), ONNX_LOAD),
    Scenario("onnx-1gib", make_cli_command("diff model.onnx model.onnx"), ONNX_EQUALITY),
    Scenario("lfs-1gib-retrained", DIFF_HEAD, ONNX_WEIGHT_DIFFERENCES),
    Scenario("lfs-1gib", DIFF_HEAD, CHECK_ONNX_BASELINE),
    Scenario("kokoro", make_cli_command("compat model.onnx"), CHECK_ONNX_BASELINE),
    Scenario("paddle-convs", make_cli_command("compat model.pdmodel"), CHECK_PADDLE._replace(label="our own check")),
    Scenario("paddle-convs", make_cli_command("fuse model.pdmodel -o fused.pdmodel"), PADDLE_LOAD),
    Scenario(
        "mixed-2000",
        make_cli_command("check . --jobs 2", "check --jobs 2"),
        make_cli_command("check . --jobs 1", "our own, on one core"),
    ),
    *(
        Scenario(
            f"staged-{model}",
            make_hook_command("pre-commit run", "netclean"),
            make_hook_command("a hook that runs onnx.checker", "checker"),
        )
        for model in ("minilm", "minilm-x128")
    ),
    Scenario("caffe2-100k", FIX_PB, FIX_PB._replace(label="ten times the ops"), "caffe2-1m"),
    Scenario("onnx-100k", CHECK_ONNX, CHECK_ONNX._replace(label="ten times the ops"), "onnx-1m"),
    Scenario("onnx-2k-findings", CHECK_ONNX, CHECK_ONNX._replace(label="ten times the findings"), "onnx-20k-findings"),
    make_scaling_scenario("wide_typos_onnx", 3000, "width"),
    make_scaling_scenario("wide_typos_tensorflow", 3000, "width"),
    make_scaling_scenario("mistyped_outputs", 3000, "ports"),
    make_scaling_scenario("reversed_ops", 10_000, "ops"),
    make_scaling_scenario("pinned_sizes", 2000, "findings"),
    make_scaling_scenario("errors_in_branches", 1000, "sub-graphs"),
    make_scaling_scenario("errors_in_wide_function", 2000, "findings"),
    make_scaling_scenario("net_pairs", 200, "files"),
]
