"""Run every length of positional call on a net and on its fixed versions, each in a new Caffe2 Predictor."""

import numpy
from caffe2.proto import caffe2_pb2
from caffe2.python import workspace
from google.protobuf import text_format
from subprocess_server import serve_requests


def parse_net(text):
    """Convert the text-format NetDef `text` to serialized bytes."""
    return text_format.Parse(text, caffe2_pb2.NetDef()).SerializeToString()


def run_call(init_net, net, values):
    """Return each output as a nested list, or None if the call fails."""
    workspace.ResetWorkspace()
    try:
        outputs = workspace.Predictor(init_net, net).run([value.copy() for value in values])
    except RuntimeError:
        return None
    return [output.tolist() for output in outputs]


def run_calls(request):
    """Return under "calls" each positional call that works on the request's "net".

    A call has its input count ("length"), its outputs ("expected"), and those of each of "fixed_nets" ("actual").
    """
    init_net, net = parse_net(request["init_net"]), parse_net(request["net"])
    fixed_nets = [parse_net(text) for text in request["fixed_nets"]]
    generator = numpy.random.RandomState(0)
    values = [generator.uniform(0.5, 1.5, shape).astype("float32") for shape in request["shapes"]]
    calls = []
    for length in range(len(values) + 1):
        expected = run_call(init_net, net, values[:length])
        if expected is not None:
            actual = [run_call(init_net, fixed_net, values[:length]) for fixed_net in fixed_nets]
            calls.append({"length": length, "expected": expected, "actual": actual})
    return {"calls": calls}


serve_requests(run_calls)
