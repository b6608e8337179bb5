"""Export a small model with Caffe2's predictor exporter, or run an exported model."""

import numpy
from caffe2.proto import metanet_pb2
from caffe2.python import core, workspace
from caffe2.python.predictor import predictor_exporter, predictor_py_utils
from subprocess_server import serve_requests

WIDTH = 600_000  # large enough that the weight "w" is stored in two chunks


def export_model(request):
    """Write the model as a minidb at the path `export`, and as a MetaNetDef with the suffix .pb.

    The request lists the model's `outputs`. To inject defects, it may list `undeclared` names to remove from the
    external inputs, and `omitted_parameters` not to save.
    """
    rng = numpy.random.RandomState(0)
    blobs = {
        "w": rng.rand(2, WIDTH).astype("float32"),
        "b": numpy.float32([1, 2]),
        "rows": numpy.int64([0]),
        "half": numpy.ones(3000, "float16"),
        "flags": numpy.ones(3, bool),
        "words": numpy.array([b"a", b"bc"], object),
        "nothing": numpy.ones((0, 2), "float32"),
    }
    for name, value in blobs.items():
        workspace.FeedBlob(name, value)
    net = core.Net("predict")
    net.Gather([net.FC(["data", "w", "b"], "h"), "rows"], "y")
    net.Negative("y", "z")
    shapes = {name: [1, WIDTH if name == "data" else 2] for name in ("data", *request["outputs"])}
    parameters = [name for name in blobs if name not in request.get("omitted_parameters", ())]
    export_meta = predictor_exporter.PredictorExportMeta(net, parameters, ["data"], request["outputs"], shapes)
    meta_net = predictor_exporter.get_meta_net_def(export_meta)
    inputs = predictor_py_utils.GetNetOriginal(meta_net, "PREDICT_NET_TYPE").external_input
    for name in request.get("undeclared", ()):
        inputs.remove(name)
    predictor_exporter.get_meta_net_def = lambda *_, **__: meta_net
    predictor_exporter.save_to_db("minidb", request["export"], export_meta)
    with open(request["export"].replace(".minidb", ".pb"), "wb") as file:
        file.write(meta_net.SerializeToString())
    return {}


def run_model(request):
    """Return the `outputs` of the request's `model`, a minidb or a MetaNetDef, with the weights of its `database`."""
    meta_net = predictor_exporter.load_from_db(request["database"], "minidb")
    if request["model"] != request["database"]:
        with open(request["model"], "rb") as file:
            meta_net = metanet_pb2.MetaNetDef.FromString(file.read())
    predictor_exporter.load_from_db = lambda *_: meta_net
    net = predictor_exporter.prepare_prediction_net(request["database"], "minidb")
    workspace.FeedBlob("data", numpy.ones((1, WIDTH), "float32"))
    workspace.RunNet(net)
    names = predictor_py_utils.GetBlobs(meta_net, "OUTPUTS_BLOB_TYPE")
    assert list(names) == list(predictor_py_utils.GetNet(meta_net, "PREDICT_NET_TYPE").external_output)
    return {"outputs": [workspace.FetchBlob(name).ravel().tolist() for name in names]}


serve_requests(lambda request: export_model(request) if "export" in request else run_model(request))
