"""Run nets in Caffe2. A request has a `model`, and optionally the `shape` of its data inputs and `feeds`."""

import os

import numpy
from caffe2.proto import caffe2_pb2
from caffe2.python import workspace
from google.protobuf import text_format
from subprocess_server import serve_requests

DEFAULT_SHAPE = [1, 2]


def load_net(path):
    """Parse a text or binary NetDef."""
    with open(path, "rb") as file:
        data = file.read()
    if path.endswith(".pbtxt"):
        return text_format.Parse(data, caffe2_pb2.NetDef())
    return caffe2_pb2.NetDef.FromString(data)


def run_predictor(net, init_net, request):
    """Run `net` in a Predictor, which takes its inputs by position, and return its "outputs" as flat lists.

    Each of the request's "feeds" is a name and the seed of random values. A seed of None feeds the weight of that name.
    """
    workspace.RunNetOnce(init_net)
    shape = request.get("shape", DEFAULT_SHAPE)
    feeds = [
        workspace.FetchBlob(name) if seed is None else numpy.random.RandomState(seed).rand(*shape).astype("float32")
        for name, seed in request["feeds"]
    ]
    results = workspace.Predictor(init_net, net).run(feeds)
    return {"outputs": [result.ravel().tolist() for result in results]}


def handle_request(request):
    """Return the net's `outputs` as flat lists. Without `feeds`, an input that is no weight gets 1, 2, 3 and so on."""
    path = request["model"]
    shape = request.get("shape", DEFAULT_SHAPE)
    directory, file_name = os.path.split(path)
    net = load_net(path)
    init_path = os.path.join(directory, file_name.replace("predict_net", "init_net"))
    if "feeds" in request:
        return run_predictor(net, load_net(init_path), request)
    if init_path != path and os.path.exists(init_path):
        workspace.RunNetOnce(load_net(init_path))
    for name in net.external_input:
        if not workspace.HasBlob(name):
            workspace.FeedBlob(name, numpy.arange(1, numpy.prod(shape) + 1, dtype="float32").reshape(shape))
    workspace.CreateNet(net)
    workspace.RunNet(net.name)
    return {"outputs": [workspace.FetchBlob(name).ravel().tolist() for name in net.external_output]}


serve_requests(handle_request)
