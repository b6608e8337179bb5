"""Generate a small init net for each public Caffe2 net that is distributed without weights."""

import numpy
from caffe2.proto import caffe2_pb2
from caffe2.python import utils, workspace
from google.protobuf import text_format
from subprocess_server import serve_requests

LAYER_WIDTH = 8


def choose_weight_shape(op, input_index):
    """Return a shape for the weight at `input_index` of `op` that matches its data input in the workspace."""
    arguments = {argument.name: argument for argument in op.arg}
    data_shape = workspace.FetchBlob(op.input[0]).shape
    if op.type == "Conv" and input_index == 1:
        kernel = arguments["kernel"].i if "kernel" in arguments else arguments["kernels"].ints[0]
        return LAYER_WIDTH, data_shape[1] // (arguments["group"].i if "group" in arguments else 1), kernel, kernel
    if op.type == "FC" and input_index == 1:
        return LAYER_WIDTH, int(numpy.prod(data_shape[1:]))
    return (LAYER_WIDTH if op.type in ("Conv", "FC") else data_shape[1],)


def handle_request(request):
    """Write the request's `model` to its `directory`, with random weights for an input of its `shape`."""
    with open(request["model"], "rb") as file:
        data = file.read()
    is_text = request["model"].endswith("txt")
    net = text_format.Parse(data, caffe2_pb2.NetDef()) if is_text else caffe2_pb2.NetDef.FromString(data)
    init_net = caffe2_pb2.NetDef(name="init")
    rng = numpy.random.RandomState(0)
    workspace.FeedBlob(net.op[0].input[0], numpy.ones(request["shape"], "float32"))
    for op in net.op:
        for input_index, name in enumerate(op.input):
            if not workspace.HasBlob(name):
                shape = choose_weight_shape(op, input_index)
                standard_deviation = numpy.prod(shape[1:]) ** -0.5
                values = rng.normal(0, standard_deviation, shape) if shape[1:] else rng.uniform(0.5, 1, shape)
                workspace.FeedBlob(name, values.astype("float32"))
                arguments = [utils.MakeArgument("shape", list(shape)), utils.MakeArgument("values", values.ravel())]
                init_net.op.add(type="GivenTensorFill", output=[name], arg=arguments)
        workspace.RunOperatorOnce(op)
    net.name = net.name or "net"
    for name, message in (("predict_net.pb", net), ("init_net.pb", init_net)):
        with open(f"{request['directory']}/{name}", "wb") as file:
            file.write(message.SerializeToString())
    return {"input_name": net.op[0].input[0]}


serve_requests(handle_request)
