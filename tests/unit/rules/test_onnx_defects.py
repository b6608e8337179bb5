"""Each ONNX defect case triggers exactly the rules that it lists."""

import pytest

import netclean
from tests.support.helpers import list_reported_rules
from tests.support.onnx_defects import DEFECT_CASES, VALID_CASE


@pytest.mark.parametrize("case", [VALID_CASE, *DEFECT_CASES.values()], ids=["valid", *DEFECT_CASES])
def test_check_defect_case_reports_exactly_its_rules(case):
    [report] = netclean.check(case.write_model_files(".")).files
    assert report.status == "checked"
    assert set(list_reported_rules(report)) == set(case.rules.split())
