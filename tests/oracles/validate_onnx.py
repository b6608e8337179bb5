"""Validate ONNX models. A request has a `model`, its unmutated `original`, and a `validator` from `VALIDATORS`.

A response with an `error` rejects the model.
"""

import resource
import signal

import numpy
import onnx
import onnx_doctor
import onnx_ir
from onnx_doctor.diagnostics_providers import OnnxSpecProvider
from onnx_doctor.diagnostics_providers.onnxruntime_compatibility import OnnxRuntimeCompatibilityLinter
from onnx_sessions import create_session, load_feeds
from subprocess_server import serve_requests

MAX_MEMORY_BYTES = 4 << 30
TIMEOUT_SECONDS = 20
SPEC_PROVIDER = OnnxSpecProvider()
KERNEL_PROVIDER = OnnxRuntimeCompatibilityLinter(execution_provider="CPUExecutionProvider")


def convert_feeds(feeds, graph, original_graph):
    """Return the `feeds` of `original_graph`, cast and resized to the input types that `graph` declares."""
    original_types = {port.name: port.type for port in original_graph.input}
    feeds = dict(feeds)
    for port in graph.input:
        if port.name not in feeds or port.type == original_types[port.name]:
            continue
        feed = feeds[port.name]
        tensor_type = port.type.tensor_type
        original_dims = original_types[port.name].tensor_type.shape.dim
        fed_dims = {dim.dim_param: size for dim, size in zip(original_dims, feed.shape)}
        shape = [
            dim.dim_value if dim.HasField("dim_value") else fed_dims[dim.dim_param] for dim in tensor_type.shape.dim
        ]
        feeds[port.name] = numpy.resize(feed, shape).astype(onnx.helper.tensor_dtype_to_np_dtype(tensor_type.elem_type))
    return feeds


def run_onnxruntime(request):
    """Run the request's "model" on each of its feeds, and return an empty dict or raise the runtime's error.

    Return a dict with "feed_error" if the feeds cannot be converted to the model's input types.
    """
    path = request["model"]
    session = create_session(path)
    graph = onnx.load(path, load_external_data=False).graph
    original_graph = onnx.load(request["original"], load_external_data=False).graph
    for feeds in load_feeds(path):
        try:
            converted_feeds = convert_feeds(feeds, graph, original_graph)
        except (KeyError, TypeError, ValueError) as error:
            return {"feed_error": repr(error)}
        session.run(None, converted_feeds)
    return {}


def run_checker(request):
    onnx.checker.check_model(request["model"], full_check=True)
    return {}


def run_doctor(request):
    """Return onnx-doctor's `errors` against the specification, and its `target_errors` against onnxruntime."""

    def list_errors(provider):
        messages = onnx_doctor.diagnose(onnx_ir.load(request["model"]), [provider])
        return [f"{message.error_code}: {message.message}" for message in messages if message.severity == "error"]

    return {"errors": list_errors(SPEC_PROVIDER), "target_errors": list_errors(KERNEL_PROVIDER)}


VALIDATORS = {"runtime": run_onnxruntime, "checker": run_checker, "doctor": run_doctor}


def handle_request(request):
    """Return the response of the request's "validator", under a memory limit and a timeout."""
    resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.alarm(TIMEOUT_SECONDS)
    return VALIDATORS[request["validator"]](request)


# Each library builds its op registry on first use. Doing so before forking lets every child process inherit it.
WARM_UP_MODEL = onnx.parser.parse_model(
    '<ir_version: 8, opset_import: ["": 17]> g (float[1] x) => (float[1] y) {y = Abs(x)}'
)
onnx.checker.check_model(WARM_UP_MODEL, full_check=True)
create_session(WARM_UP_MODEL.SerializeToString())
onnx_doctor.diagnose(onnx_ir.from_proto(WARM_UP_MODEL), [SPEC_PROVIDER, KERNEL_PROVIDER])
serve_requests(handle_request)
