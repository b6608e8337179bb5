"""The structurally invalid ONNX test models, compared with the ONNX checker and onnxruntime."""

import netclean
from tests.differential.support import compute_outputs, run_models
from tests.support.builders.onnx_structure import INVALID_MODELS, VALID_MODELS
from tests.support.helpers import Fixture, compile_text_model, write_test_file

MODEL_TEXTS = VALID_MODELS | {name: text for name, (_, text) in INVALID_MODELS.items()}


def write_model(name):
    return write_test_file(f"{name}.onnx", compile_text_model(MODEL_TEXTS[name]))


def test_runtime_or_checker_rejects_only_invalid_models():
    responses = zip(MODEL_TEXTS, run_models("onnx", map(write_model, MODEL_TEXTS)), strict=True)
    assert {name for name, response in responses if "error" in response} == set(INVALID_MODELS)


def test_fix_on_invalid_functions_makes_models_run():
    paths = [write_model("function-copied"), write_model("returns-its-input")]
    assert netclean.fix(*paths).ok
    assert compute_outputs("onnx", paths) == [[[-1, -2]]] * 2


def test_fix_with_renamed_external_data_makes_model_run():
    path = Fixture("onnx/renamed-data").write_model_files("renamed", as_binary=True)
    assert netclean.fix(path, unsafe_fixes=True).ok
    assert all(compute_outputs("onnx", [path]))
