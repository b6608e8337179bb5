"""Every row of failures/CHECK.tsv: models that fail as users' models do, and their variants without the defect."""

import json

from tests.support.corpus_manifest import read_table
from tests.support.helpers import run_cli


def pytest_generate_tests(metafunc):
    directory = metafunc.config.getoption("--models")
    rows = read_table(directory, "failures/CHECK.tsv") if directory else []
    metafunc.parametrize("row", rows, ids=lambda row: row["model"])


def run_check(path, flags):
    """Return the exit status, the set of file statuses and the findings of `netclean check`."""
    result = run_cli("check", path, "--output-format", "json", *flags.split())
    assert result.out, result.err
    files = json.loads(result.out)["files"]
    return result.status, {file["status"] for file in files}, [*file["findings"] for file in files]


def test_check_on_failure_case_reports_expected_result(row, models):
    status, file_statuses, findings = run_check(models / "failures" / row["model"], row["flags"])
    rules = {finding["rule"] for finding in findings}
    match row["expect"]:
        case "error":
            assert status == (2 if "failed" in file_statuses else 1)
        case "no-error":
            assert status == 0, findings
            assert "checked" in file_statuses
        case "warning":
            assert findings
        case expected_rule:
            assert expected_rule in rules

    if valid_variant := row["twin"]:
        variant_status, _, variant_findings = run_check(models / "failures" / valid_variant, row["flags"])
        assert variant_status == 0, variant_findings
        if row["expect"] == "warning":
            assert rules - {finding["rule"] for finding in variant_findings}
