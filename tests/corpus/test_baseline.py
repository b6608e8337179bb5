"""Adoption with a baseline, on the corpus of real models."""

import shutil
from pathlib import Path

from tests.support.builders.caffe2 import build_net
from tests.support.helpers import run_cli, write_test_file


def test_baseline_of_corpus_passes_after_move_and_fails_on_new_defect(models):
    shutil.copytree(models / "corpus", "checkout")
    write_test_file("checkout/netclean.toml", 'baseline = "baseline.json"\nstrict = true')
    write_test_file("checkout/net.pb", build_net("y = Relu(x)", inputs="x", outputs="y accuracy"))
    assert run_cli("check", "checkout", "--update-baseline").status == 0

    Path("checkout").rename("moved")
    result = run_cli("check", "moved")
    assert result.status == 0, result.out

    model_path = write_test_file("moved/net.pb", build_net("y = Relu(x)", inputs="x", outputs="y accuracy loss"))
    assert run_cli("check", model_path).status == 1
