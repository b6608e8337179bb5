"""Run programs in Paddle's predictor."""

from paddle_predictors import fetch_value, get_input_array, load_predictor, run_predictor
from subprocess_server import serve_requests

MAX_OUTPUT_ELEMENTS = 5000


def handle_request(request):
    """Return evenly spaced elements of the `outputs` of the request's `model`, and their types as `tensors`.

    `optimize` enables the IR passes other than `disabled_passes`. `feeds` has a name and a seed for each input slot.
    """
    predictor = load_predictor(request["model"], request.get("optimize", False), request.get("disabled_passes", ()))
    names = predictor.get_input_names()
    seeds = [seed for _, seed in request["feeds"]] if request.get("feeds") else [0] * len(names)
    run_predictor(predictor, [(name, get_input_array(request, name, seed)) for name, seed in zip(names, seeds)])
    results = [fetch_value(predictor, name) for name in predictor.get_output_names()]
    return {
        "outputs": [result.ravel()[:: result.size // MAX_OUTPUT_ELEMENTS + 1].tolist() for result in results],
        "tensors": [(str(result.dtype), result.shape) for result in results],
    }


serve_requests(handle_request)
