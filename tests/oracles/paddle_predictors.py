"""Run a program in the predictor of any Paddle release."""

import os

import numpy

try:
    from paddle.inference import Config, create_predictor
except ImportError:
    from paddle.fluid.core import AnalysisConfig as Config
    from paddle.fluid.core import create_paddle_predictor as create_predictor

DEFAULT_DYNAMIC_DIM = 64  # for every axis but the first, which defaults to 1


def load_predictor(path, optimize=False, disabled_passes=(), params_path=None):
    """Return a CPU predictor for the program at `path`. `params_path` defaults to the sibling STEM.pdiparams."""
    params_path = params_path or os.path.splitext(path)[0] + ".pdiparams"
    config = Config(os.path.dirname(path)) if path.endswith("__model__") else Config(path, params_path)
    config.disable_glog_info()
    config.switch_ir_optim(optimize)
    config.switch_use_feed_fetch_ops(False)
    if hasattr(config, "disable_mkldnn"):
        config.disable_mkldnn()
    for name in disabled_passes:
        config.delete_pass(name)
    return create_predictor(config)


def get_input_array(request, name, seed=0):
    """Return the array for the input `name` of the request's `model`.

    That is the sibling NAME.npy or x.npy, or else a sequence that starts at `seed`, with the dtype and shape that the
    request's `inputs` specify.
    """
    for stem in (name, "x"):
        array_path = os.path.join(os.path.dirname(request["model"]), f"{stem}.npy")
        if os.path.exists(array_path):
            return numpy.load(array_path)
    dtype, declared_shape = request["inputs"][name]
    shape = [dim or (DEFAULT_DYNAMIC_DIM if axis else 1) for axis, dim in enumerate(declared_shape)]
    return ((numpy.arange(numpy.prod(shape)) + seed) % 11 / 8).astype(dtype).reshape(shape)


def run_predictor(predictor, feeds, as_sequences=False):
    """Run `predictor` on `feeds`, pairs of a name and an array. With `as_sequences`, each is one LoD sequence."""
    is_paddle_1 = not hasattr(predictor, "get_input_handle")
    for name, values in feeds:
        handle = predictor.get_input_tensor(name) if is_paddle_1 else predictor.get_input_handle(name)
        handle.reshape(values.shape)
        handle.copy_from_cpu(values)
        if as_sequences:
            handle.set_lod([[0, len(values)]])
    if is_paddle_1:
        predictor.zero_copy_run()
    else:
        predictor.run()


def fetch_value(predictor, name):
    """Return the array that the last run computed for the value `name`."""
    is_paddle_1 = not hasattr(predictor, "get_output_handle")
    handle = predictor.get_output_tensor(name) if is_paddle_1 else predictor.get_output_handle(name)
    return handle.copy_to_cpu()
