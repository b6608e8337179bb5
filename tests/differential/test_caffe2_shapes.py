"""Inferred dtypes and shapes, and findings on random mutants, compared with the Caffe2 runtime."""

import json

import pytest

import netclean
from netclean.context import RuleContext
from tests.differential import caffe2_models
from tests.differential.support import ORACLES, are_dims_consistent, bind_input_dims, load_default_model
from tests.mutation.detection_rates import check_mutants, count_detections
from tests.mutation.mutants import CAFFE2, generate_mutants
from tools.runtimes import run_runtime_script


def read_feed_shapes(path):
    feeds = json.loads(path.with_name("feeds.json").read_text())
    return {name: shape for name, (_dtype, shape) in feeds.items()}


def test_inference_on_valid_nets_matches_runtime():
    paths = [*caffe2_models.prepare_exports().values(), *caffe2_models.prepare_zoo().values()]
    requests = [{"model": path, "with_results": True} for path in paths]
    responses = run_runtime_script("caffe2", ORACLES / "validate_caffe2.py", requests)
    mismatches = []
    op_count = 0
    ranked_op_count = 0
    for path, response in zip(paths, responses, strict=True):
        assert "error" not in response, (path, response)
        assert netclean.check(path).ok, path
        bindings = bind_input_dims(read_feed_shapes(path))
        typed_ops = RuleContext(load_default_model(path)).inference.iter_typed_ops()
        for typed_op, actual_outputs in zip(typed_ops, response["results"], strict=True):
            for inferred, actual in zip(typed_op.outputs, actual_outputs, strict=True):
                if actual is None or inferred.dims is None:
                    continue
                dtype, shape = actual
                if inferred.dtype not in (None, dtype) or not are_dims_consistent(inferred.dims, shape, bindings):
                    mismatches.append(f"{path.parent.name}: {typed_op.op} produces {actual}, inferred {inferred}")
            op_count += 1
            ranked_op_count += typed_op.outputs[0].dims is not None
    assert mismatches == []
    assert ranked_op_count > 0.95 * op_count


@pytest.mark.parametrize("group", ["resnet", "encoder"])
def test_check_on_mutants_meets_detection_rate_without_false_positives(group):
    results = check_mutants(generate_mutants(CAFFE2, group, seed=0, count=100), None)
    assert [result.mutant.path for result in results if result.failure_reason or result.false_positives] == []
    counts = count_detections(results)
    assert counts.detected["netclean"] >= 0.9 * counts.killed
