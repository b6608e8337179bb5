"""Inferred dtypes and shapes of ONNX models, and findings on random mutants, compared with onnxruntime."""

import pytest

import netclean
from netclean.context import RuleContext
from netclean.inference.symbolic_dims import evaluate_dim
from tests.differential import onnx_models
from tests.differential.support import ORACLES, are_dims_consistent, load_default_model
from tests.mutation.detection_rates import check_mutants, count_detections
from tests.mutation.mutants import ONNX, generate_mutants
from tools.runtimes import run_runtime_script


def is_type_consistent(inferred, dtype, shape, bindings):
    """Return whether the abstract value `inferred` allows `dtype` and `shape`. Unbound dimensions match any value."""
    is_float8_as_bytes = dtype == "uint8" and "float8" in str(inferred.dtype)  # NumPy has no float8 dtype
    if inferred.dtype != dtype and not is_float8_as_bytes:
        return False
    if inferred.dims is None:
        return True
    dims = [evaluate_dim(dim, bindings) for dim in inferred.dims]
    return are_dims_consistent([dim if isinstance(dim, int) else None for dim in dims], shape, bindings)


def find_type_mismatches(path, runs):
    """Return a message for each tensor whose type in one of the RuntimeResults `runs` differs from the inferred one."""
    context = RuleContext(load_default_model(path))
    abstract_values = context.get_abstract_values(context.model.graphs[0])
    mismatches = []
    for run in runs:
        for name, actual in run.values.items():
            inferred = abstract_values[name]
            if actual is None or "(" in (inferred.dtype or ""):  # a sequence, map or optional
                continue
            dtype, shape = actual
            if not is_type_consistent(inferred, dtype, shape, run.dims):
                mismatches.append(f"{path.parent.name}: {name} is {dtype}{shape} at {run.dims}, inferred {inferred}")
    return mismatches


@pytest.mark.parametrize(("name", "min_resolved_ratio"), [("minilm", 1), ("piper", 0.72), ("kokoro", 0.62)])
def test_inference_on_public_model_meets_coverage_and_matches_runtime(name, min_resolved_ratio):
    path = onnx_models.download_public_model(name)
    [report] = netclean.check(path).files
    assert report.findings == ()
    assert report.coverage.typed == report.coverage.values
    assert report.coverage.resolved >= min_resolved_ratio * report.coverage.values
    assert find_type_mismatches(path, onnx_models.record_runtime_shapes(path)) == []


def test_inference_on_exports_matches_runtime_at_two_sizes():
    paths = onnx_models.prepare_exports().values()
    assert [*find_type_mismatches(path, onnx_models.record_runtime_shapes(path)) for path in paths] == []
    assert [path for path in paths if not netclean.check(path).ok] == []


def test_inference_on_single_ops_matches_runtime():
    # For "dilations_same", onnxruntime's output shape differs from the standard's and from the declared one.
    paths = [path for name, path in onnx_models.prepare_single_op_models().items() if "dilations_same" not in name]
    responses = run_runtime_script("onnx", ORACLES / "onnx_runtime_shapes.py", paths)
    runs_by_path = {
        path: [onnx_models.RuntimeResult(**run) for run in response["runs"]]
        for path, response in zip(paths, responses, strict=True)
        if "runs" in response
    }
    assert len(runs_by_path) > 1000
    assert [*find_type_mismatches(path, runs) for path, runs in runs_by_path.items()] == []


@pytest.mark.parametrize(
    ("group", "count", "min_detection_rate"), [("single-op", 1000, 0.95), ("cnn", 100, 0.9), ("decoder", 100, 0.9)]
)
def test_check_on_mutants_meets_detection_rate_without_false_positives(group, count, min_detection_rate):
    results = check_mutants(generate_mutants(ONNX, group, seed=0, count=count), ONNX.target)
    failures = [
        (result.mutant.path, result.failure_reason or result.false_positives)
        for result in results
        if result.failure_reason or "netclean" in result.false_positives
    ]
    assert failures == []
    counts = count_detections(results)
    assert counts.detected["netclean"] >= min_detection_rate * counts.killed
    assert counts.killed - counts.detected["netclean"] <= (counts.killed - counts.detected["checker"]) / 2


@pytest.mark.parametrize("group", ["cnn", "decoder"])
def test_fix_on_dtype_mutants_makes_them_run(group):
    requests = []
    for mutant in generate_mutants(ONNX, group, seed=0, count=100):
        if mutant.fails_in_runtime and mutant.mutation["name"] in ("corrupt_dtype", "corrupt_declared_dtype"):
            fixed_path = mutant.path.with_stem(f"fixed-{mutant.path.stem}")
            if netclean.fix(mutant.path, unsafe_fixes=True, output=fixed_path, target=ONNX.target).ok:
                requests.append({"model": fixed_path, "original": mutant.original_path, "validator": "runtime"})
    assert len(requests) > 5
    errors = run_runtime_script(ONNX.runtime, ONNX.validation_script, requests)
    assert [(request["model"], error) for request, error in zip(requests, errors, strict=True) if error] == []
