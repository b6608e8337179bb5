"""Single-op programs from one Paddle release, run in another. netclean must report every change in their results."""

from functools import cache

import numpy
import pytest

import netclean
from tests.differential.paddle_models import prepare_single_op_models
from tests.differential.support import run_models
from tests.support.corpus_manifest import copy_model


@cache
def run_in_source_release(release, pir):
    """Return the path and response of each program that runs in the release that exported it, keyed by its API call."""
    paths = prepare_single_op_models(release, pir)
    responses = zip(paths, run_models(f"paddle-{release}", paths.values()), strict=True)
    return {call: (paths[call], response) for call, response in responses if "outputs" in response}


def list_output_types(response):
    """Return the dtype and shape of each output. A scalar's shape becomes [1], which is how Paddle 1 represents it."""
    return [(dtype, shape or [1]) for dtype, shape in response.get("tensors", ())]


def are_responses_equivalent(expected, actual):
    """Return whether two responses of `run_models` have the same output types and approximately the same values."""
    if list_output_types(expected) != list_output_types(actual):
        return False
    pairs = zip(expected["outputs"], actual["outputs"], strict=True)
    return all(numpy.allclose(left, right, rtol=1e-4, atol=1e-5, equal_nan=True) for left, right in pairs)


@pytest.mark.parametrize(
    ("source", "pir", "target"),
    [
        ("1.8.5", False, "2.6.2"),
        ("1.8.5", False, "3.3.1"),
        ("2.6.2", False, "3.0.0"),
        ("2.6.2", False, "3.3.1"),
        ("3.3.1", False, "2.6.2"),
        ("3.0.0", True, "3.3.1"),
    ],
)
def test_semantic_change_between_releases_is_reported_and_migrated_exactly(source, pir, target):
    programs = run_in_source_release(source, pir)
    assert len(programs) > 190
    target_responses = run_models(f"paddle-{target}", [path for path, _ in programs.values()])
    false_negatives = []
    false_positives = []
    migrated_paths = {}
    for (call, (path, expected)), actual in zip(programs.items(), target_responses, strict=True):
        findings = netclean.check(path, target=f"paddle=={target}", select="changed-default,op-version").findings
        if "outputs" in actual and not are_responses_equivalent(expected, actual) and not findings:
            false_negatives.append(call)
        errors = [finding for finding in findings if (finding.rule, finding.severity) == ("changed-default", "error")]
        if errors and are_responses_equivalent(expected, actual):
            false_positives.append(call)
        if any(finding.fix == "safe" for finding in errors):
            migrated_paths[call] = copy_model(path, path.parent.name)
            assert netclean.fix(migrated_paths[call], target=f"paddle=={target}").ok
    assert (false_negatives, false_positives) == ([], [])
    assert migrated_paths or pir

    for release in (source, target):
        responses = zip(migrated_paths, run_models(f"paddle-{release}", migrated_paths.values()), strict=True)
        assert [call for call, actual in responses if not are_responses_equivalent(programs[call][1], actual)] == []


def test_fix_with_negative_step_slice_preserves_outputs_across_releases(models):
    path = copy_model(models / "failures/paddle/bgr/m.pdmodel", "case")
    [expected] = run_models("paddle-2.6.2", [path])
    assert "error" in run_models("paddle-3.3.1", [path])[0]
    assert netclean.fix(path).changed
    for release in ("2.6.2", "3.0.0", "3.3.1"):
        [actual] = run_models(f"paddle-{release}", [path])
        assert are_responses_equivalent(expected, actual)
