"""`diff --breaking` accepts the result of a safe fix, and nothing beyond that result."""

import pytest

import netclean
from tests.support.builders.caffe2 import build_net
from tests.support.helpers import Fixture, read_directory_tree, run_cli, write_test_file

OPS = ("y = Relu(x)", "z = Sigmoid(x)")


def run_gate(old_net, new_net):
    """Write two text-format Caffe2 nets, and return the result of `diff --breaking` on them."""
    return run_cli("diff", write_test_file("old.pbtxt", old_net), write_test_file("new.pbtxt", new_net), "--breaking")


@pytest.mark.parametrize("fixture", Fixture.load_all(), ids=repr)
def test_diff_after_safe_fix_has_no_breaking_change_and_writes_nothing(fixture):
    old_path = fixture.write_model_files("old", as_binary=True)
    new_path = fixture.write_model_files("new", as_binary=True)
    netclean.fix(new_path)
    files = read_directory_tree()
    assert [change for change in netclean.diff(old_path, new_path) if change.breaking] == []
    assert read_directory_tree() == files


def test_diff_breaking_with_removed_output_passes_only_if_output_was_duplicate():
    new_net = build_net(*OPS, inputs="x", outputs="y")
    result = run_gate(build_net(*OPS, inputs="x", outputs="y z z"), build_net(*OPS, inputs="x", outputs="y z"))
    assert (result.status, "(safe fix)" in result.out) == (0, True)
    assert run_gate(build_net(*OPS, inputs="x", outputs="y z"), new_net).status == 1


@pytest.mark.parametrize("outputs", ["y", "z y"])
def test_diff_breaking_with_safe_fix_and_further_breaking_change_fails(outputs):
    old_net = build_net(*OPS, inputs="x", outputs="y z z")
    assert run_gate(old_net, build_net(*OPS, inputs="x", outputs=outputs)).status == 1
