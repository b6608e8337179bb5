"""Run ONNX models in any onnxruntime release."""

from importlib.util import find_spec
from pathlib import Path

import numpy
import onnxruntime
from subprocess_server import serve_requests

checker = find_spec("onnx") and __import__("onnx.checker").checker
MAX_OUTPUT_ELEMENTS = 5000


def _run_on_stored_inputs(session, request):
    """Run `session` on the model's STEM.npz in the request's `data` directory, if that file exists."""
    inputs_path = Path(request.get("data", ""), Path(request["model"]).stem + ".npz")
    if inputs_path.exists():
        names = [port.name for port in session.get_inputs()]
        session.run(None, dict(zip(names, numpy.load(inputs_path).values(), strict=True)))


def _make_feeds(session, request):
    """Return arrays of the dtypes and shapes in the request's `inputs`, offset by the seeds in its `feeds`."""
    seeds = dict(request.get("feeds", ()))
    feeds = {}
    for port in session.get_inputs():
        dtype, declared_shape = request["inputs"][port.name]
        shape = [dim if isinstance(dim, int) else 1 for dim in declared_shape or ()]
        values = (numpy.arange(numpy.prod(shape)) + seeds.get(port.name, 0)) % 5 + 1
        feeds[port.name] = values.reshape(shape).astype(dtype)
    return feeds


def _to_json_list(array):
    return list(map(str if array.dtype == object else float, array))


def handle_request(request):
    """Return the `outputs` of the request's `model` as flat lists, or none with `load_only`.

    The full ONNX checker runs first, unless onnx is not installed or `check` is false.
    """
    if checker and request.get("check", True):
        checker.check_model(request["model"], full_check=True)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(request["model"], options)
    if request.get("load_only"):
        _run_on_stored_inputs(session, request)
        return {"outputs": []}
    results = [numpy.asarray(result).ravel() for result in session.run(None, _make_feeds(session, request))]
    return {"outputs": [_to_json_list(result[:MAX_OUTPUT_ELEMENTS]) for result in results]}


serve_requests(handle_request)
