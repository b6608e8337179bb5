"""Inferred dtypes, shapes and constants of TensorFlow graphs, and findings on mutants, compared with TensorFlow."""

from collections import Counter

import netclean
from netclean.context import RuleContext
from netclean.inference.symbolic_dims import SymbolicDim
from tests.differential import tensorflow_models
from tests.differential.support import ORACLES, are_dims_consistent, load_default_model
from tests.mutation import mutants
from tests.mutation.detection_rates import check_mutants, count_detections
from tests.support.corpus_manifest import read_table
from tests.support.helpers import find_inference_conflicts
from tools.runtimes import run_runtime_script


def iter_inferred_values(inference, call_path=""):
    """Yield the name and abstract value of each value in `inference` and in its functions, except loop conditions.

    The name of a value in a function starts with the names of the calling ops, as in the oracle's response.
    """
    for name, abstract_value in inference.values.items():
        yield call_path + name, abstract_value
    for child in inference.children:
        caller = child.frame.op
        if child.graph is not caller.descriptor.functions.get("cond"):
            yield from iter_inferred_values(child, f"{call_path}{caller.name} ")


def bind_placeholder_dims(inference, run):
    """Return the bindings of the symbolic input dimensions of `inference`, from the shapes fed in `run`."""
    bindings = {}
    for port in inference.graph.inputs:
        _, fed_shape, _ = run[port.value]
        for dim, fed_dim in zip(inference.values[port.value].dims or (), fed_shape, strict=False):
            if isinstance(dim, SymbolicDim):
                bindings |= dict.fromkeys(dim.names, fed_dim)
    return bindings


def is_value_consistent(inferred, actual, bindings):
    """Return whether the abstract value `inferred` allows `actual`, which is a (dtype, shape, elements) triple."""
    dtype, shape, elements = actual
    # NumPy represents the quantized dtypes, whose names start with "q", as integers.
    if inferred.dtype not in (None, dtype) and not inferred.dtype.startswith("q"):
        return False
    if not are_dims_consistent(inferred.dims, shape, bindings):
        return False
    return are_dims_consistent(inferred.elements, elements, bindings)


def assert_inference_matches_runtime(paths):
    """Assert that no inferred value conflicts with a run of its model.

    Return the counts of the compared "values", and of those with a known dtype ("typed") and shape ("resolved").
    """
    responses = run_runtime_script("tensorflow", ORACLES / "tensorflow_runtime_shapes.py", paths)
    counts = Counter()
    mismatches = []
    for path, response in zip(paths, responses, strict=True):
        assert "runs" in response, (path, response)
        model = load_default_model(path)
        assert find_inference_conflicts(model) == [], path
        inference = RuleContext(model).inference.graph_inferences[0]
        for run in response["runs"]:
            bindings = bind_placeholder_dims(inference, run)
            for name, inferred in iter_inferred_values(inference):
                if name not in run:
                    continue
                is_resolved = inferred.dims is not None and None not in inferred.dims
                counts.update(values=1, typed=bool(inferred.dtype), resolved=is_resolved)
                if not is_value_consistent(inferred, run[name], bindings):
                    mismatches.append((path.parent.name, name, str(inferred), run[name]))
    assert mismatches == []
    return counts


def test_inference_on_exports_and_single_ops_meets_coverage_and_matches_runtime():
    paths = [path for name, path in tensorflow_models.prepare_exports().items() if name != "mobilenet-saved"]
    paths += tensorflow_models.prepare_single_op_models().values()
    counts = assert_inference_matches_runtime(paths)
    assert counts["typed"] == counts["values"] > 4000
    assert counts["resolved"] > 0.95 * counts["values"]
    messages = [finding.message for finding in netclean.check(*paths).findings]
    assert messages == ['FusedBatchNormV3 "FusedBatchNormV3" is in training mode']


def test_inference_on_corpus_meets_coverage_and_matches_runtime(models):
    rows = [row for row in read_table(models, "corpus/MANIFEST.tsv") if row["file"].startswith("tensorflow/")]
    paths = [models / "corpus" / row["file"] for row in rows if row["expected"] == "no-error"]
    assert assert_inference_matches_runtime(paths)["values"] > 4000
    coverages = [file.coverage for file in netclean.check(*paths).files]
    assert sum(coverage.typed for coverage in coverages) >= 0.95 * sum(coverage.values for coverage in coverages)


def test_check_on_mutants_detects_more_than_loading_without_false_positives():
    all_mutants = mutants.generate_mutants(mutants.TENSORFLOW, "decoder", seed=0, count=30, name_pattern="frozen")
    counts = count_detections(check_mutants(all_mutants, mutants.TENSORFLOW.target))
    assert counts.detected["netclean"] > counts.detected["checker"] > 10
    assert counts.false_positives["untargeted"] == 0
