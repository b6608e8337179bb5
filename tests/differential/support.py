"""Helpers that run models in real runtimes, cache generated models, and compare the results with netclean's."""

import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock

import netclean
from netclean.inference.symbolic_dims import evaluate_dim, make_unnamed_dim
from netclean.loader import load
from netclean.options import Options
from tests.support.corpus_manifest import RENAMED_OUTPUTS, copy_model, read_table
from tests.support.helpers import write_test_file
from tools.runtimes import CACHE, run_runtime_script

ORACLES = Path(__file__).parent.parent / "oracles"
MODEL_CACHE = CACHE / "models"


def build_cached_directory(name, populate_directory):
    """Return the cache directory `name`. If it does not exist, create it atomically with `populate_directory`."""
    directory = MODEL_CACHE / name
    MODEL_CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(MODEL_CACHE / f"{name}.lock"):
        if not directory.exists():
            with tempfile.TemporaryDirectory(dir=MODEL_CACHE) as temporary_directory:
                staging_directory = Path(temporary_directory, name)
                staging_directory.mkdir()
                populate_directory(staging_directory)
                staging_directory.rename(directory)
    return directory


def export_cached_models(name, runtime, *script_names):
    """Return the cache directory `name`, which the oracle scripts `script_names` populate in `runtime` on first use."""

    def populate_directory(directory):
        for script_name in script_names:
            run_runtime_script(runtime, ORACLES / script_name, directory)

    return build_cached_directory(name, populate_directory)


def find_models(directory, file_pattern):
    """Map the name of each subdirectory of `directory` to its file that matches `file_pattern`."""
    return {path.parent.name: path for path in sorted(directory.glob(f"*/{file_pattern}"))}


def load_default_model(path):
    """Load the model at `path` with default options."""
    return load.load_model(Path(path), Options())


def read_input_types(path):
    """Return the tensor type of each input of the main graph of the model at `path`, by name."""
    return {port.name: port.tensor for port in load_default_model(path).graphs[0].inputs}


def get_oracle_script(runtime):
    """Return the script that runs models in `runtime`, a name such as "paddle-2.6.2" or "onnxruntime-1.16.3"."""
    format = runtime.partition("-")[0].removesuffix("runtime")
    return ORACLES / f"run_{format}.py"


def run_models(runtime, paths, **options):
    """Run each model in `runtime`, and return a response for each: a dict with "outputs" as flat lists, or "error".

    `options` are further fields of each request to the oracle script.
    """
    requests = [{"model": Path(path).resolve(), "inputs": read_input_types(path), **options} for path in paths]
    return run_runtime_script(runtime, get_oracle_script(runtime), requests)


def compute_outputs(runtime, paths, **options):
    """Return the outputs of each model, as `run_models` does, and assert that no model fails."""
    paths = list(paths)
    responses = dict(zip(map(str, paths), run_models(runtime, paths, **options), strict=True))
    errors = {path: response["error"] for path, response in responses.items() if "error" in response}
    assert not errors, errors
    return [responses[str(path)]["outputs"] for path in paths]


def list_outputs(responses):
    """Return the outputs of each response of `run_models`, or None for a model that failed."""
    return [response.get("outputs") for response in responses]


def to_approx_outputs(model_outputs, **tolerances):
    """Wrap each output in a result of `compute_outputs` in `pytest.approx`."""
    return [[pytest.approx(output, **tolerances) for output in outputs] for outputs in model_outputs]


def bind_input_dims(input_shapes):
    """Return the bindings of the unnamed symbolic dimensions, for the fed `input_shapes` by input name."""
    return {
        min(make_unnamed_dim(name, axis).names): dim
        for name, shape in input_shapes.items()
        for axis, dim in enumerate(shape)
    }


def are_dims_consistent(inferred_dims, actual_dims, bindings):
    """Return whether `inferred_dims`, evaluated with `bindings`, equal `actual_dims`.

    None is unknown, both as a sequence and as an inferred dimension, and is consistent with anything.
    """
    if inferred_dims is None or actual_dims is None:
        return True
    if len(inferred_dims) != len(actual_dims):
        return False
    pairs = zip(inferred_dims, actual_dims, strict=True)
    return all(evaluate_dim(inferred, bindings) in (None, actual) for inferred, actual in pairs)


def fix_repairable_cases(models, format):
    """Copy and fix each case of `format` that EXPECTED.tsv lists as repaired. Return the copies by case name.

    `models` is the directory that contains cases/EXPECTED.tsv.
    """
    fixed_paths = {}
    for row in read_table(models, "cases/EXPECTED.tsv"):
        case_format, name = row["model"].split("/")[:2]
        if case_format == format and row["default_fix"] == "repaired":
            fixed_paths[name] = copy_model(models / "cases" / row["model"], name)
            assert netclean.fix(fixed_paths[name], unsafe_fixes=row["model"] in RENAMED_OUTPUTS).ok
    return fixed_paths


def list_corpus_models(models):
    """Return the path of each model that corpus/MANIFEST.tsv lists in the directory `models`."""
    return [models / "corpus" / row["file"] for row in read_table(models, "corpus/MANIFEST.tsv")]


def copy_paddle_corpus(models):
    """Copy the corpus's Paddle programs that have params files, and return the paths of the copies."""
    paddle_paths = [path for path in list_corpus_models(models) if "paddle" in path.parts]
    return [copy_model(path, path.parent.name) for path in paddle_paths if len(list(path.parent.iterdir())) > 1]


def copy_to_working_directory(paths):
    return [write_test_file(path.name, path.read_bytes()) for path in paths]


class VerdictComparison(NamedTuple):
    accepted_count: int  # the number of models that netclean accepts
    false_negatives: dict  # the runtime's error, by file name, for each accepted model that fails
    false_positives: list  # the file names of the rejected models that run


def compare_verdicts(release, paths, verdicts, runtime_errors):
    """Return a VerdictComparison of netclean's `verdicts` with `runtime_errors`, and print a summary for `release`.

    Both have one item for each of `paths`. A verdict is true for an accepted model; an error is false if the model ran.
    """
    results = list(zip(paths, verdicts, runtime_errors, strict=True))
    false_negatives = {path.name: error for path, is_accepted, error in results if is_accepted and error}
    false_positives = [path.name for path, is_accepted, error in results if not is_accepted and not error]
    print(f"{release}: accepted {sum(verdicts)} of {len(paths)} models, of which {len(false_negatives)} fail")
    return VerdictComparison(sum(verdicts), false_negatives, false_positives)


def are_outputs_preserved(old_outputs, new_outputs):
    """Return whether each output kept its index and value, other than duplicates at the end of the list."""
    return new_outputs == old_outputs[: len(new_outputs)] and all(output in new_outputs for output in old_outputs)
