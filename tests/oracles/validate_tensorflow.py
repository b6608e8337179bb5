"""Validate TensorFlow models. A response with an `error` rejects the model."""

import resource
import shutil
import signal
import tempfile
from pathlib import Path

import tensorflow as tf
from subprocess_server import serve_requests
from tensorflow_feeds import DYNAMIC_DIMS_BY_RUN, make_feed

TIMEOUT_SECONDS = 30
v1 = tf.compat.v1


def run_frozen_graph(path, run_indices):
    """Import the GraphDef at `path`, and run it once for each of `run_indices`."""
    with v1.Session(graph=tf.Graph()) as session:
        tf.import_graph_def(v1.GraphDef.FromString(path.read_bytes()), name="")
        inputs = [op.outputs[0] for op in session.graph.get_operations() if op.type == "Placeholder"]
        for run_index in run_indices:
            session.run("Identity:0", {tensor: make_feed(tensor.dtype, tensor.shape, run_index) for tensor in inputs})


def run_saved_model(path, run_indices):
    """Load the SavedModel at `path`, which may have any file name, and run it once for each of `run_indices`."""
    with tempfile.TemporaryDirectory() as directory:
        shutil.copyfile(path, Path(directory, "saved_model.pb"))
        Path(directory, "variables").symlink_to(path.with_name("variables"))
        model = tf.saved_model.load(directory)
    signature = model.signatures["serving_default"]
    specs = signature.structured_input_signature[1]
    for run_index in run_indices:
        signature(**{name: tf.constant(make_feed(spec.dtype, spec.shape, run_index)) for name, spec in specs.items()})


def handle_request(request):
    """Load the request's "model" if its "validator" is "checker", and also run it if that is "runtime".

    Return an empty dict on success, and raise TensorFlow's error otherwise.
    """
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.alarm(TIMEOUT_SECONDS)
    path = Path(request["model"])
    run_indices = range(len(DYNAMIC_DIMS_BY_RUN)) if request["validator"] == "runtime" else ()
    if path.with_name("variables").exists():
        run_saved_model(path, run_indices)
    else:
        run_frozen_graph(path, run_indices)
    return {}


serve_requests(handle_request)
