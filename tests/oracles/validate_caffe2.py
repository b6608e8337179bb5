"""Validate Caffe2 nets by running them op by op, on the inputs that the sibling feeds.json describes."""

import json
import resource
import signal
from pathlib import Path

import numpy
from caffe2.proto import caffe2_pb2
from caffe2.python import workspace
from subprocess_server import serve_requests

MAX_MEMORY_BYTES = 8 << 30
TIMEOUT_SECONDS = 20


def handle_request(request):
    """Return the `error` of the first op of `model` that fails, or else an empty response.

    With `with_results`, a successful response has `results`: for each op, the dtype and shape of each output.
    """
    resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    signal.alarm(TIMEOUT_SECONDS)
    path = Path(request["model"])
    net = caffe2_pb2.NetDef.FromString(path.read_bytes())
    init_net = caffe2_pb2.NetDef.FromString(get_init_net_path(path).read_bytes())
    workspace.RunNetOnce(init_net)
    for name, (dtype, shape) in json.loads(path.with_name("feeds.json").read_text()).items():
        workspace.FeedBlob(name, numpy.ones(shape, dtype))
    results = []
    for op in net.op:
        try:
            workspace.RunOperatorOnce(op)
        except RuntimeError as error:
            return {"error": str(error).partition("frame #")[0]}
        blobs = map(workspace.FetchBlob, op.output)
        results.append([[blob.dtype.name, blob.shape] if hasattr(blob, "dtype") else None for blob in blobs])
    return {"results": results} if request.get("with_results") else {}


def get_init_net_path(path):
    """Return the init net of a seed model or a mutant."""
    return path.with_name("init_net.pb" if path.stem == "predict_net" else f"{path.stem}_init.pb")


serve_requests(handle_request)
