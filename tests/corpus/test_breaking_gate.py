"""`diff --breaking` passes between each model of cases/ and regressions/netdefs/ and the result of its safe fixes."""

from pathlib import Path

import netclean
from tests.support.corpus_manifest import copy_model, read_table
from tests.support.helpers import run_cli


def pytest_generate_tests(metafunc):
    names = []
    if directory := metafunc.config.getoption("--models"):
        rows = read_table(directory, "cases/EXPECTED.tsv")
        names += [f"cases/{row['model']}" for row in rows if row["reports"] not in ("not-a-model", "companion")]
        netdef_paths = Path(directory, "regressions/netdefs").rglob("*.pbtxt")
        names += sorted(str(path.relative_to(directory)) for path in netdef_paths if path.stem != "init_net")
    metafunc.parametrize("model_name", names)


def test_diff_breaking_between_original_and_safely_fixed_model_passes(model_name, models):
    fixed_path = copy_model(models / model_name, "fixed")
    netclean.fix(fixed_path)
    result = run_cli("diff", models / model_name, fixed_path, "--breaking")
    assert result.status == 0, result.out + result.err
