"""The single-model views: the summary, the op listing and the Graphviz drawing, and their agreement with `diff`."""

import json
from pathlib import Path

import pytest

import netclean
from netclean.commands.show import summarize_model
from netclean.loader import load
from netclean.options import Options
from tests.support.builders.caffe2 import build_net
from tests.support.builders.onnx import build_onnx_attributes, build_onnx_graph, build_onnx_model
from tests.support.helpers import Fixture, compile_text_model, run_cli, write_test_file
from tests.support.malicious_names import write_malicious_model
from tests.support.random_models import FILE_BUILDERS, write_random_model


def diff_model_texts(old_text, new_text):
    """Return (subject, action, breaking) for each change between two text-format ONNX models."""
    changes = netclean.diff(
        write_test_file("old.onnx", compile_text_model(old_text)),
        write_test_file("new.onnx", compile_text_model(new_text)),
    )
    return [(change.subject, change.action, change.breaking) for change in changes]


def build_model_text(op="y = Elu(h)", inputs="x", outputs="y", weights="w:2", **model_options):
    """Return a text-format ONNX model that computes `h = Add(x, w)` and then `op`."""
    return build_onnx_model("h = Add(x, w)", op, inputs=inputs, outputs=outputs, weights=weights, **model_options)


@pytest.mark.parametrize(
    ("new_text", "expected"),
    [
        (build_model_text(), []),
        (build_model_text(inputs="x:1x3", ir=9), [("input", "changed", True), ("fact", "changed", False)]),
        (build_model_text(inputs="x z"), [("input", "added", True)]),
        (build_model_text(outputs="y h"), [("output", "added", False)]),
        (build_model_text(outputs="h y"), [("output", "moved", True), ("output", "added", False)]),
        (build_model_text("y = Relu(h)"), [("op", "changed", False)]),
        (build_model_text(f"y = Elu(h) {build_onnx_attributes(alpha=2.0)}"), [("attribute", "changed", False)]),
        (build_model_text().replace("0.25", "0.75"), [("weight", "changed", False)]),
        (build_model_text(weights="w:2 v:1"), [("weight", "added", False)]),
        (build_model_text('y = Elu(h) doc_string: "Bends."'), [("fact", "changed", False)]),
    ],
    ids=range(10),
)
def test_diff_modified_model_lists_changes(new_text, expected):
    assert diff_model_texts(build_model_text(), new_text) == expected
    assert run_cli("diff", "old.onnx", "new.onnx").status == bool(expected)


def test_diff_modified_subgraph_reports_changed_op():
    def build_if_model(op_type):
        branch = build_onnx_graph(f"t = {op_type}(h)", outputs="t")
        return build_model_text(f"y = If(h) {build_onnx_attributes(then_branch=branch)}")

    assert diff_model_texts(build_if_model("Neg"), build_if_model("Abs")) == [("op", "changed", False)]
    assert "then_branch" in run_cli("diff", "old.onnx", "new.onnx").out


@pytest.mark.parametrize("fixture", Fixture.load_all(), ids=repr)
def test_listing_and_diff_of_text_and_binary_model_show_no_difference(fixture):
    text_path = fixture.write_model_files("text")
    binary_path = fixture.write_model_files("binary", as_binary=True)
    assert netclean.diff(text_path, binary_path) == []
    assert run_cli("show", text_path, "--ops-listing") == run_cli("show", binary_path, "--ops-listing")
    assert run_cli("show", text_path).status == run_cli("show", text_path, "--graph", "model.dot").status == 0


@pytest.mark.parametrize("format", FILE_BUILDERS)
def test_added_op_is_one_diff_change_and_one_listing_line(format):
    old_path = write_random_model(format, 1, [], "old")
    new_path = write_random_model(format, 1, ["dead-op"], "new")
    changes = netclean.diff(old_path, new_path)
    assert [change.action for change in changes if change.subject != "declaration"] == ["added"]

    # Git passes a textconv filter a temporary copy that has no companion files.
    copy_path = write_test_file("tmp_copy", old_path.read_bytes())
    old_lines = run_cli("show", copy_path, "--ops-listing").out.splitlines()
    new_lines = run_cli("show", new_path, "--ops-listing").out.splitlines()
    assert len(set(new_lines) ^ set(old_lines)) == 1


def test_listing_of_corrupt_file_succeeds_and_depends_on_content():
    results = [
        run_cli("show", "--ops-listing", write_test_file("model.onnx", data)) for data in (b"\xff\xfe", b"\xff\xff")
    ]
    assert [result.status for result in results] == [0, 0]
    assert results[0].out != results[1].out
    assert run_cli("show", "model.onnx").status == run_cli("diff", "model.onnx", "model.onnx").status == 2


def test_show_json_has_inputs_op_counts_and_properties():
    model_path = write_test_file("m.onnx", compile_text_model(build_model_text()))
    summary = json.loads(run_cli("show", model_path, "--output-format", "json").out)
    assert summary["inputs"] == [{"name": "x", "dtype": "float32", "shape": [1, 2], "bytes": 8}]
    assert (summary["ops"], summary["weight_bytes"], summary["facts"]["IR version"]) == ({"Add": 1, "Elu": 1}, 8, "8")


def test_draw_large_graph_includes_only_ops_near_findings():
    ops = [f"t{index + 1} = {'Mystery' if index == 700 else 'Relu'}(t{index})" for index in range(1000)]
    run_cli("show", write_test_file("m.pb", build_net(*ops, inputs="t0", outputs="t1000")), "--graph", "m.dot")
    dot_text = Path("m.dot").read_text()
    assert "1,000 ops, of which 5 are drawn" in dot_text
    assert r"Mystery (op 700)\nwarning: unknown-op" in dot_text


def test_draw_widely_used_value_has_edges_only_to_nearest_consumers():
    ops = [f"t{index + 1} = Add(t{index} mask)" for index in range(80)]
    run_cli("show", write_test_file("m.pb", build_net(*ops, inputs="t0 mask", outputs="t80")), "--graph", "m.dot")
    dot_text = Path("m.dot").read_text()
    assert 10 < dot_text.count("  n1 -> ") < 40
    assert dot_text.count("  n1 -> ") + dot_text.count("also reads mask") == 80


def test_draw_malicious_names_are_escaped():
    run_cli("show", write_malicious_model(), "--graph", "m.dot")
    assert r'"q\"]\\N{0}[x](y)\nerror: dangling-output"' in Path("m.dot").read_text()


def test_draw_without_graphviz_or_known_suffix_prints_requirement(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "Graphviz" in run_cli("show", write_malicious_model(), "--graph", "m.svg").err
    assert ".dot" in run_cli("show", write_malicious_model(), "--graph", write_malicious_model()).err


@pytest.mark.parametrize("path", ["absent/m.dot", "directory.dot"])
def test_draw_unwritable_path_is_named_in_error(path):
    Path("directory.dot").mkdir()
    assert f"cannot write {Path(path)}: " in run_cli("show", write_malicious_model(), "--graph", path).err


@pytest.mark.parametrize("command", ["show .", "show --ops-listing .", "compat .", "diff . m.onnx"])
def test_single_model_command_rejects_directory_with_two_models(command):
    write_test_file("m.onnx", compile_text_model(build_model_text()))
    write_test_file("n.onnx", Path("m.onnx").read_bytes())
    assert ".: expected one model in the directory, but found m.onnx and n.onnx" in run_cli(*command.split()).err


def test_summarize_model_with_empty_weight_field_paths_counts_each_weight():
    model_path = write_test_file("m.onnx", compile_text_model(build_model_text(weights="w:2 v:3")))
    model = load.load_model(model_path, Options())
    graph = model.graphs[0]
    graph.weights = [weight._replace(field_path=()) for weight in graph.weights]
    assert summarize_model(model).weight_count == 2
