"""The `overrides` tables of a configuration file."""

import pytest

import netclean
from netclean.config.settings import SettingsResolver
from tests.support.builders.caffe2 import build_net
from tests.support.helpers import list_reported_rules, run_cli, write_test_file

MODEL = build_net("y = Relu(x)", "z = Relu(x)", inputs="x aux", outputs="y")


def test_override_applies_only_to_matching_models():
    write_test_file("netclean.toml", '[[overrides]]\npath = "old/*"\noutputs = ["z"]\nignore = ["unused-input"]')
    files = netclean.check(write_test_file("old/m.pb", MODEL), write_test_file("m.pb", MODEL)).files
    assert list(map(list_reported_rules, files)) == [[], ["unused-input", "dead-op"]]


def test_override_precedence_is_flag_then_last_table(tmp_path):
    write_test_file(
        "netclean.toml",
        '[[overrides]]\npath = "*.pb"\ndims = { batch = 1 }\nweights = "w.pb"\ntarget = "opset==13"\n'
        '[[overrides]]\npath = "m.pb"\ndims = { batch = 2 }',
    )
    model_path = str(tmp_path / "m.pb")
    options = SettingsResolver({}).resolve_options(model_path)
    assert (options.dims, options.weights) == ({"batch": 2}, tmp_path / "w.pb")
    assert list(map(str, options.target)) == ["opset 13"]
    assert SettingsResolver({"dims": {"batch": 3}}).resolve_options(model_path).dims == {"batch": 3}


@pytest.mark.parametrize(
    ("table", "expected_message"),
    [
        ("ignore = []", 'overrides[0]: "path" is missing'),
        ('path = "*"\nweights = 3', 'overrides[0]: "weights" is 3; expected a path'),
        ('path = "*"\ndims = { batch = -1 }', 'invalid value "batch=-1"'),
        ('path = "*"\nweights = "w.pb"', "--prune cannot edit"),
    ],
)
def test_invalid_override_exits_2_with_cause(table, expected_message):
    write_test_file("netclean.toml", f"[[overrides]]\n{table}")
    result = run_cli("fix", "--prune", write_test_file("m.pb", MODEL))
    assert result.status == 2
    assert expected_message in result.err
