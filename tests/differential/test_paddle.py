"""Fixed Paddle programs run in real releases of Paddle."""

import pytest

import netclean
from tests.differential.support import (
    compute_outputs,
    copy_paddle_corpus,
    fix_repairable_cases,
    list_outputs,
    run_models,
)
from tests.support.helpers import Fixture

RUNTIMES = ["paddle-2.6.2", "paddle-3.3.1"]


def select_loadable(paths, runtime):
    """Return `paths` without the PIR programs if `runtime` predates PIR."""
    return [path for path in paths if path.suffix != ".json" or runtime != "paddle-2.6.2"]


def assert_outputs_are_nonempty(runtime, paths):
    for outputs in compute_outputs(runtime, paths):
        assert all(outputs)


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_fix_on_repairable_cases_makes_them_run(models, runtime):
    assert_outputs_are_nonempty(runtime, select_loadable(fix_repairable_cases(models, "paddle").values(), runtime))


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_fix_on_fixtures_makes_them_run(runtime):
    names = ["lists", "cols", "order", "typo", "prune", "pir-lists", "pir-two-values-one-name", "pir-order-and-prune"]
    paths = [Fixture(f"paddle/{name}").write_model_files(name, as_binary=True) for name in names]
    paths = select_loadable(paths, runtime)
    assert netclean.fix(*paths, prune=True, unsafe_fixes=True).ok
    assert_outputs_are_nonempty(runtime, paths)


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_prune_on_corpus_preserves_outputs(models, runtime):
    paths = copy_paddle_corpus(models)
    original_responses = run_models(runtime, paths)
    assert netclean.fix(*paths, prune=True).ok
    assert list_outputs(run_models(runtime, paths)) == list_outputs(original_responses)
    responses = zip(paths, original_responses, strict=True)
    assert [path.parent.name for path, response in responses if "error" in response] == ["custom_gap"]
    [classifier_path] = [path for path in paths if path.parent.name == "ch_ppocr_mobile_v2.0_cls"]
    assert classifier_path.stat().st_size < 113_000
