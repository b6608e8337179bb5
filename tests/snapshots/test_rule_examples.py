"""The examples of docs/rules.md. `test_fixtures.py` compares their output, as for any other fixture."""

import json
import shlex

import pytest

from netclean.rule_registry import list_rule_names
from tests.support.helpers import Fixture, run_cli

EXAMPLES = Fixture.load_all("examples/*")


def test_examples_directory_has_one_file_for_each_rule():
    assert {example.path.stem for example in EXAMPLES} == set(list_rule_names())


@pytest.mark.parametrize("example", EXAMPLES, ids=repr)
def test_example_command_reports_only_its_rule(example):
    example.write_model_files()
    [command] = example.commands

    report = json.loads(run_cli(*shlex.split(command)[2:], "--output-format", "json").out)

    assert set(report["rules"]) == {example.path.stem}
