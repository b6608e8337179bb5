"""Report the dtypes and shapes that Paddle's predictor computes for a program's intermediate values."""

import json
import os
import tempfile
from contextlib import suppress

from paddle_predictors import fetch_value, get_input_array, load_predictor, run_predictor
from subprocess_server import serve_requests

NONZERO_SEED = 8  # The generated input then starts at 1, because it may be a length.


def write_with_fetches(path, value_names, directory):
    """Write a copy of the PIR program at `path` that fetches `value_names`, and return its path.

    The PIR predictor retains only the values that are fetched.
    """
    with open(path) as file:
        program = json.load(file)
    block = program["program"]["regions"][0]["blocks"][0]
    ops = [op for op in block["ops"] if op["#"] != "1.fetch"]
    block["ops"] = ops
    results = [result for op in ops if op["#"] != "p" for result in op["O"]]
    fetched_results = [
        result for result in results if f"%{result['%']}" in value_names and result["TT"]["#"] == "0.t_dtensor"
    ]
    for col, result in enumerate(fetched_results):
        name = {"N": "name", "AT": {"#": "0.a_str", "D": f"%{result['%']}"}}
        attributes = [name, {"N": "col", "AT": {"#": "0.a_i32", "D": col}}]
        fetch_result = {**result, "%": 10**6 + col}
        ops.append({"#": "1.fetch", "A": attributes, "I": [{"%": result["%"]}], "O": [fetch_result], "OA": []})
    output_path = os.path.join(directory, "m.json")
    with open(output_path, "w") as file:
        json.dump(program, file)
    return output_path


def handle_request(request):
    """Run the request's `model`. Return the types of the requested `values`, and the shapes of its `inputs`."""
    path = request["model"]
    with tempfile.TemporaryDirectory() as directory:
        program = write_with_fetches(path, set(request["values"]), directory) if path.endswith(".json") else path
        predictor = load_predictor(program, params_path=os.path.splitext(path)[0] + ".pdiparams")
    feeds = {name: get_input_array(request, name, NONZERO_SEED) for name in predictor.get_input_names()}
    run_predictor(predictor, feeds.items(), as_sequences=request.get("as_sequences", False))
    value_types = {}
    for name in request["values"]:
        with suppress(Exception):  # The value is no tensor, or is computed only in training.
            value = fetch_value(predictor, name)
            value_types[name] = str(value.dtype), value.shape
    return {"values": value_types, "inputs": {name: values.shape for name, values in feeds.items()}}


serve_requests(handle_request)
