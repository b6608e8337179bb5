"""Inferred dtypes and shapes of Paddle programs, and findings on random mutants, compared with the Paddle runtime."""

import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

import netclean
from netclean.context import RuleContext
from netclean.formats.paddle.param_records import encode_record_header
from tests.differential.paddle_models import prepare_networks, prepare_single_op_models
from tests.differential.support import (
    ORACLES,
    are_dims_consistent,
    bind_input_dims,
    list_corpus_models,
    load_default_model,
    read_input_types,
)
from tests.mutation import mutants
from tests.mutation.detection_rates import check_mutants, count_detections
from tests.support.helpers import write_test_file
from tools.runtimes import run_runtime_script


class TypeComparison(NamedTuple):
    runtime_errors: dict  # by path, for the programs that did not run
    value_count: int  # the number of values compared
    mismatches: list


def list_computed_values(graph):
    """Return the sorted names of the values that the ops of `graph` compute, without auxiliary outputs."""
    ops = [op for op in graph.ops if not op.descriptor.role]
    return sorted({name for op in ops for name in set(op.outputs) - set(op.get_auxiliary_outputs()) if name})


def is_type_consistent(inferred, dtype, shape, bindings):
    """Return whether the abstract value `inferred` allows `dtype` and `shape`."""
    if inferred.dtype not in (None, dtype):
        return False
    # The predictor returns a scalar as a vector of one element.
    return inferred.dims is None or are_dims_consistent(inferred.dims or [1], shape or [1], bindings)


def compare_types(release, paths, **run_options):
    """Run the programs in `release`, and return a TypeComparison of the computed values with the inferred types."""
    contexts = [RuleContext(load_default_model(path)) for path in paths]
    requests = [
        {
            "model": Path(path).resolve(),
            "inputs": read_input_types(path),
            "values": list_computed_values(context.model.graphs[0]),
            **run_options,
        }
        for path, context in zip(paths, contexts, strict=True)
    ]
    responses = run_runtime_script(f"paddle-{release}", ORACLES / "paddle_runtime_shapes.py", requests)
    runtime_errors = {}
    value_count = 0
    mismatches = []
    for path, context, response in zip(paths, contexts, responses, strict=True):
        if "error" in response:
            runtime_errors[path] = response["error"]
            continue
        bindings = bind_input_dims(response["inputs"])
        abstract_values = context.get_abstract_values(context.model.graphs[0])
        value_count += len(response["values"])
        for name, (dtype, shape) in response["values"].items():
            if not is_type_consistent(abstract_values[name], dtype, shape, bindings):
                mismatches.append(f"{path.parent.name}: {name} is {dtype}{shape}, inferred {abstract_values[name]}")
    return TypeComparison(runtime_errors, value_count, mismatches)


@pytest.mark.parametrize(("release", "pir"), [("2.6.2", False), ("3.3.1", False), ("3.0.0", True), ("3.3.1", True)])
def test_inference_on_single_ops_matches_runtime(release, pir):
    paths = list(prepare_single_op_models(release, pir).values())
    comparison = compare_types(release, paths)
    assert len(comparison.runtime_errors) < 20
    assert comparison.value_count > 800
    assert comparison.mismatches == []
    assert [path for path in paths if path not in comparison.runtime_errors and not netclean.check(path).ok] == []


@pytest.mark.parametrize(("release", "pir"), [("2.6.2", False), ("3.0.0", True), ("3.3.1", True)])
def test_inference_on_networks_types_every_value_and_matches_runtime(release, pir):
    paths = list(prepare_networks(release, pir).values())
    comparison = compare_types(release, paths)
    assert comparison.runtime_errors == {}
    assert comparison.value_count > 200
    assert comparison.mismatches == []
    for path in paths:
        [report] = netclean.check(path, ignore="debug-info,stale-declaration").files
        assert not report.findings
        assert report.coverage.values == report.coverage.typed


def copy_with_zero_weights(path, output_directory):
    """Copy a program to `output_directory` with a params file of zeros, and return the copy's path."""
    weights = sorted(load_default_model(path).graphs[0].weights, key=lambda weight: weight.name)
    records = [encode_record_header(weight.tensor) + bytes(weight.tensor.byte_count) for weight in weights]
    write_test_file(Path(output_directory, "m.pdiparams"), b"".join(records))
    return Path(shutil.copyfile(path, Path(output_directory, "m.json" if path.suffix == ".json" else "m.pdmodel")))


def test_inference_on_corpus_meets_coverage_and_matches_runtime(models):
    original_paths = [path for path in list_corpus_models(models) if "paddle" in path.parts]
    coverages = [netclean.check(path).files[0].coverage for path in original_paths]
    value_count = sum(coverage.values for coverage in coverages)
    typed_count = sum(coverage.typed for coverage in coverages)
    paths = [copy_with_zero_weights(path, f"{index}-{path.parent.name}") for index, path in enumerate(original_paths)]
    desc_comparison = compare_types("2.6.2", [path for path in paths if path.suffix != ".json"], as_sequences=True)
    pir_comparison = compare_types("3.3.1", [path for path in paths if path.suffix == ".json"])
    compared_count = desc_comparison.value_count + pir_comparison.value_count
    print(f"typed {typed_count} of {value_count} values, compared {compared_count}")
    print(f"runtime errors: {desc_comparison.runtime_errors}")
    assert typed_count > 0.95 * value_count
    assert len(desc_comparison.runtime_errors) < 3
    assert pir_comparison.runtime_errors == {}
    assert desc_comparison.mismatches + pir_comparison.mismatches == []


@pytest.mark.parametrize("suite", [mutants.PADDLE, mutants.PIR], ids=lambda suite: suite.name)
def test_check_on_mutants_meets_detection_rate_without_false_positives(suite):
    all_mutants = [*mutants.generate_mutants(suite, group, seed=0, count=30) for group in ("cnn", "transformer")]
    counts = count_detections(check_mutants(all_mutants, suite.target))
    assert counts.detected["netclean"] >= 0.9 * counts.killed > 20
    assert counts.false_positives["untargeted"] == 0
