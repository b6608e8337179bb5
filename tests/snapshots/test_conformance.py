"""Behavior that all graph formats share, tested on seeded random models."""

import random
import re

import pytest

import netclean
from tests.support.helpers import ROOT, UNKNOWN_FIELD, list_reported_rules, read_directory_tree, write_test_file
from tests.support.random_models import (
    DEFECT_INJECTORS,
    FILE_BUILDERS,
    FIXABLE_DEFECTS,
    FORMAT_SPECIFIC_RULES,
    write_random_model,
)

NEUTRAL_PACKAGES = "analysis cleaner commands config differ inference ir loader rules runner storage wire"
SEEDS = range(12)

pytestmark = pytest.mark.parametrize("format", FILE_BUILDERS)


def test_fix_on_valid_model_reports_and_writes_nothing(format):
    for seed in SEEDS:
        path = write_random_model(format, seed, [])
        original_files = read_directory_tree()
        assert netclean.fix(path, prune=True, unsafe_fixes=True).findings == []
        assert read_directory_tree() == original_files


@pytest.mark.parametrize("defect", DEFECT_INJECTORS)
def test_check_with_one_defect_reports_only_its_rule(format, defect):
    expected_rule = FORMAT_SPECIFIC_RULES.get((format, defect), defect)
    expected_rules = {expected_rule} if expected_rule else set()
    for seed in SEEDS:
        report = netclean.check(write_random_model(format, seed, [defect]))
        assert set(list_reported_rules(report)) == expected_rules, seed


@pytest.mark.parametrize("defect", ["duplicate-input", "dead-op", "unused-weight"])
def test_fix_with_removable_defect_restores_original_bytes(format, defect):
    for seed in SEEDS:
        write_random_model(format, seed, [], "valid")
        assert netclean.fix(write_random_model(format, seed, [defect], "fixed"), prune=True).changed
        assert read_directory_tree("fixed") == read_directory_tree("valid")


def test_fix_with_several_defects_converges_and_keeps_unknown_fields(format):
    unknown_field = b"" if format == "pir" else UNKNOWN_FIELD
    for seed in SEEDS:
        path = write_random_model(format, seed, random.Random(seed).sample(FIXABLE_DEFECTS, 4))
        write_test_file(path, path.read_bytes() + unknown_field)
        assert netclean.fix(path, prune=True).ok
        assert netclean.fix(path, prune=True).findings == []
        assert unknown_field in path.read_bytes()


def test_prune_with_remaining_error_changes_nothing(format):
    path = write_random_model(format, 0, ["dead-op", "unused-weight", "op-signature"])
    assert not netclean.fix(path, prune=True).changed


def test_fix_on_truncated_model_leaves_unreadable_file_unchanged(format):
    path = write_random_model(format, 0, ["duplicate-input"])
    data = path.read_bytes()
    for length in range(0, len(data), len(data) // 60):
        report = netclean.fix(write_test_file(path, data[:length]), prune=True).files[0]
        assert report.status == "checked" or path.read_bytes() == data[:length]


def test_format_independent_packages_have_no_format_name_literal_or_import(format):
    directories = [ROOT / "netclean" / package for package in NEUTRAL_PACKAGES.split()]
    assert all(directory.is_dir() for directory in directories)
    paths = [*directory.glob("*.py") for directory in directories]
    format_pattern = re.compile(rf"[\"']{format}[\"']|formats\.{format}")
    assert [path.name for path in paths if format_pattern.search(path.read_text(encoding="utf-8"))] == []
