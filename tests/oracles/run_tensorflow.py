"""Run graphs and SavedModels in any TensorFlow release."""

import json
import os
import sys

import numpy
import tensorflow.compat.v1 as tf
from tensorflow.core.protobuf import saved_model_pb2


def make_feeds(request):
    """Return arrays of the dtypes and shapes in the request's `inputs`, offset by the seeds in its `feeds`."""
    seeds = dict(request.get("feeds", ()))
    feeds = {}
    for name, (dtype, declared_shape) in request["inputs"].items():
        if dtype == "string":  # the saver's file name
            continue
        shape = [dim or 2 for dim in declared_shape or ()]
        values = (numpy.arange(numpy.prod(shape)) + seeds.get(name, 0)) % 5 + 1
        feeds[f"{name}:0"] = values.reshape(shape).astype(dtype)
    return feeds


def run_model(request):
    """Return as flat lists the `outputs` of a SavedModel's default signature, or a GraphDef's `fetches`.

    With `import_only`, a SavedModel's graph, saver and collections are imported, and no variable is restored.
    """
    with tf.Session(graph=tf.Graph()) as session, open(request["model"], "rb") as file:
        if request.get("import_only"):
            tf.train.import_meta_graph(saved_model_pb2.SavedModel.FromString(file.read()).meta_graphs[0])
            return {"outputs": []}
        if request["model"].endswith("saved_model.pb"):
            meta_graph = tf.saved_model.load(session, ["serve"], os.path.dirname(request["model"]))
            fetches = [info.name for _, info in sorted(meta_graph.signature_def["serving_default"].outputs.items())]
        else:
            tf.import_graph_def(tf.GraphDef.FromString(file.read()), name="")
            fetches = request.get("fetches", [])
        return {"outputs": [result.ravel().tolist() for result in session.run(fetches, make_feeds(request))]}


def handle_request(request):
    """Return the response of `run_model`, or its exception as `error`."""
    try:
        return run_model(request)
    except Exception as error:
        return {"error": str(error)[:600]}


print(json.dumps([handle_request(request) for request in json.load(sys.stdin)]))
