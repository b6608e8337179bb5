"""Fused Paddle programs compute the same outputs as the originals, in real releases of Paddle."""

from pathlib import Path

import pytest

import netclean
from tests.differential.paddle_models import prepare_networks
from tests.differential.support import compute_outputs, copy_paddle_corpus, to_approx_outputs
from tests.support.builders.fusion_patterns import FUSIBLE_PROGRAMS, write_program
from tests.support.corpus_manifest import copy_model
from tests.support.helpers import list_reported_rules

RUNTIMES = ["paddle-2.6.2", "paddle-3.3.1"]
TOLERANCES = {"rel": 1e-4, "abs": 1e-4}


def get_result_path(report):
    """Return the path of the fused program, or of the input if nothing was fused."""
    return report.written[0] if report.written else report.path


def fuse_and_compare(paths, runtime):
    """Fuse each program, assert that its outputs in `runtime` are unchanged, and return its count of fused sites."""
    reports = [
        netclean.fuse(path, path.with_name("fused.json" if path.suffix == ".json" else "fused.pdmodel"))
        for path in paths
    ]
    outputs = compute_outputs(runtime, [*paths, *(get_result_path(report) for report in reports)])
    assert outputs[len(paths) :] == to_approx_outputs(outputs[: len(paths)], **TOLERANCES)
    return [sum(site.reason is None for site in report.sites) for report in reports]


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_fuse_on_pattern_variants_preserves_outputs(runtime):
    names = [name for name in FUSIBLE_PROGRAMS if not name.startswith("pir") or runtime != "paddle-2.6.2"]
    assert all(fuse_and_compare([write_program(FUSIBLE_PROGRAMS[name], name) for name in names], runtime))


@pytest.mark.parametrize(("release", "pir"), [("2.6.2", False), ("3.0.0", True), ("3.3.1", True)])
def test_fuse_on_real_exports_preserves_outputs(release, pir):
    paths = [copy_model(prepare_networks(release, pir)[name], name) for name in ("classifier", "segmenter")]
    assert fuse_and_compare(paths, f"paddle-{release}") == [7, 2]


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_fuse_on_cases_preserves_outputs(models, runtime):
    expected_site_counts = {
        "conv-bn": 1,
        "conv-bn-nhwc": 1,
        "conv-bn-shared-filter": 2,
        "conv-affine-channel": 1,
        "fc-relu-chain": 1,
        "fc-relu-chain-4d": 0,
    }
    paths = [copy_model(models / "cases/paddle" / name / "m.pdmodel", name) for name in expected_site_counts]
    assert fuse_and_compare(paths, runtime) == list(expected_site_counts.values())


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_fuse_on_corpus_preserves_outputs(models, runtime):
    paths = [path for path in copy_paddle_corpus(models) if path.parent.name != "custom_gap"]  # requires a custom op
    site_counts = fuse_and_compare(paths, runtime)
    print({path.parent.name: site_count for path, site_count in zip(paths, site_counts, strict=True)})
    assert b"\x1a\x0abatch_norm" not in Path("ch_ppocr_mobile_v2.0_cls/fused.pdmodel").read_bytes()


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_unsafe_fusion_rule_reports_exactly_miscompiled_programs_and_its_advice_restores_outputs(runtime):
    paths = [write_program(program, name) for name, program in FUSIBLE_PROGRAMS.items() if name.startswith("bn")]
    expected_outputs = to_approx_outputs(compute_outputs(runtime, paths), **TOLERANCES)
    optimized_outputs = compute_outputs(runtime, paths, optimize=True)
    comparisons = zip(paths, expected_outputs, optimized_outputs, strict=True)
    miscompiled_paths = [path for path, expected, actual in comparisons if expected != actual]
    assert miscompiled_paths == [path for path in paths if "unsafe-fusion" in list_reported_rules(netclean.check(path))]

    findings = netclean.check(*miscompiled_paths).findings
    pass_names = {finding.advice.split('"')[1] for finding in findings if finding.rule == "unsafe-fusion"}
    assert compute_outputs(runtime, paths, optimize=True, disabled_passes=sorted(pass_names)) == expected_outputs
    fused_paths = [get_result_path(netclean.fuse(path, path.with_name("fused.pdmodel"))) for path in paths]
    assert compute_outputs(runtime, fused_paths, optimize=True) == expected_outputs


def test_fuse_with_separate_weight_files_writes_runnable_directory(models):
    # Paddle 1 wrote this program, with neither an op version map nor a release number.
    path = copy_model(models / "corpus/paddle/PaddlePaddle+Serving/serving_server/__model__", "in")
    Path("out").mkdir()
    assert any(site.reason is None for site in netclean.fuse(path, "out").sites)
    for runtime in ("paddle-1.8.5", "paddle-2.6.2"):
        expected, actual = compute_outputs(runtime, [path, "out/__model__"])
        assert actual[0] == pytest.approx(expected[0], abs=1e-3)


def test_fuse_on_float64_shuffle_skips_site(models):
    [site] = netclean.fuse(copy_model(models / "failures/paddle/shuffle-f64/m.pdmodel", "in"), ".").sites
    assert "float64" in site.reason
