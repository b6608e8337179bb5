"""Fixed random models compute the same outputs as the originals without defects, in each format's runtime."""

import random

import pytest

import netclean
from tests.differential.support import compute_outputs
from tests.support.random_models import FIXABLE_DEFECTS, write_random_model

RUNTIMES = {
    "caffe2": "caffe2",
    "paddle": "paddle-2.6.2",
    "pir": "paddle-3.3.1",
    "onnx": "onnx",
    "tensorflow": "tensorflow",
}
SEEDS = range(100, 130)


@pytest.mark.parametrize("format", RUNTIMES)
def test_fix_with_prune_restores_outputs_of_valid_model(format):
    valid_paths = [write_random_model(format, seed, [], f"valid{seed}") for seed in SEEDS]
    fixed_paths = [
        write_random_model(format, seed, random.Random(seed).sample(FIXABLE_DEFECTS, 3), f"fixed{seed}")
        for seed in SEEDS
    ]
    assert netclean.fix(*fixed_paths, prune=True).ok
    outputs = compute_outputs(RUNTIMES[format], valid_paths + fixed_paths)
    for expected, actual in zip(outputs[: len(SEEDS)], outputs[len(SEEDS) :], strict=True):
        assert actual in (expected, [*expected, expected[0]])  # some formats keep a duplicate output's slot
