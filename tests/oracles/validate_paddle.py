"""Validate Paddle programs with the predictor. A response with an `error` rejects the program."""

import ctypes
import os
import resource
import signal
import zlib

import numpy
from paddle_predictors import fetch_value, get_input_array, load_predictor, run_predictor
from subprocess_server import run_in_subprocess, serve_requests

MAX_MEMORY_BYTES = 8 << 30
TIMEOUT_SECONDS = 20
M_PERTURB = -6  # the option of glibc's mallopt that fills allocated and freed memory


def get_feed(request, name):
    """Return the array for the input `name`. A mutant that changes an input's type has its own STEM.NAME.npy."""
    mutant_feed_path = f"{os.path.splitext(request['model'])[0]}.{name}.npy"
    return numpy.load(mutant_feed_path) if os.path.exists(mutant_feed_path) else get_input_array(request, name)


def compute_output_checksums(request):
    """Run the `model` with newly allocated memory perturbed by `fill_byte`, and return its outputs' checksums."""
    signal.alarm(TIMEOUT_SECONDS)
    ctypes.CDLL(None).mallopt(M_PERTURB, request["fill_byte"])
    predictor = load_predictor(request["model"])
    run_predictor(predictor, [(name, get_feed(request, name)) for name in predictor.get_input_names()])
    return {"checksums": [zlib.crc32(fetch_value(predictor, name).tobytes()) for name in predictor.get_output_names()]}


def handle_request(request):
    """Load the request's "model" if its "validator" is "checker", and also run it if that is "runtime".

    Return an empty dict on success, and otherwise one with "error" or "reads_uninitialized_memory".
    A load error of the checker is raised.
    """
    resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if request["validator"] == "checker":
        signal.alarm(TIMEOUT_SECONDS)
        load_predictor(request["model"])
        return {}
    first_response = run_in_subprocess(compute_output_checksums, {**request, "fill_byte": 0xC1})
    if "error" in first_response:
        return first_response
    # Different outputs show that a kernel reads out of bounds, so the program neither fails nor runs correctly.
    second_response = run_in_subprocess(compute_output_checksums, {**request, "fill_byte": 0x3F})
    return {} if second_response == first_response else {"reads_uninitialized_memory": True}


serve_requests(handle_request)
