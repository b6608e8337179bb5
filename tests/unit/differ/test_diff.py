"""The changes that `diff` reports for two models or two directories, and which of them are breaking."""

import json
import random
import re
import sys

import numpy
import pytest
from markdown_it import MarkdownIt

import netclean
from tests.support.builders.caffe2 import build_fill_op, build_net
from tests.support.builders.constrained_batch import build_reshape_model
from tests.support.builders.model_variants import EDITS, normalize_whitespace, write_model_variant
from tests.support.builders.onnx import build_onnx_attributes, build_onnx_graph, build_onnx_model
from tests.support.builders.tensorflow import build_tf_graph
from tests.support.helpers import compile_text_model, run_cli, write_test_file
from tests.support.malicious_names import MALICIOUS_NAMES

EDIT_CASES = [(name, format) for name, (_, formats, _, _) in EDITS.items() for format in sorted(formats)]


def write_model_pair(old_text, new_text):
    """Compile two text models to old.onnx and new.onnx, and return both paths."""
    old_path = write_test_file("old.onnx", compile_text_model(old_text))
    new_path = write_test_file("new.onnx", compile_text_model(new_text))
    return old_path, new_path


def write_variant_pair(format, **edit):
    """Write the default model to old/ and the model with `edit` to new/, and return both primary files."""
    return write_model_variant(format, "old")[0], write_model_variant(format, "new", **edit)[0]


def list_changes(old_text, new_text, **flags):
    """Return the changes that `diff` reports between two text-format ONNX models."""
    return netclean.diff(*write_model_pair(old_text, new_text), **flags)


def list_breaking_details(old_text, new_text, **flags):
    """Return the `detail` of each breaking change between two text models."""
    return [change.detail for change in list_changes(old_text, new_text, **flags) if change.breaking]


@pytest.mark.parametrize(("edit_name", "format"), EDIT_CASES)
def test_diff_reports_each_edit_in_each_format(edit_name, format):
    edit, _, is_breaking, expected_text = EDITS[edit_name]
    old, new = write_variant_pair(format, **edit)
    result = run_cli("diff", old, new, "--breaking")
    assert expected_text in normalize_whitespace(result.out)
    assert result.status == is_breaking
    assert run_cli("diff", old, new).status == 1


def build_relu_model(input_shape, output_shape):
    return build_onnx_model("y = Relu(x)", inputs=f"x:{input_shape}", outputs=f"y:{output_shape}")


@pytest.mark.parametrize(
    ("old", "new", "is_breaking"),
    [
        (build_relu_model("Nx8", "Nx8"), build_relu_model("batchx8", "batchx8"), False),
        (build_relu_model("Nx8", "Nx8"), build_relu_model("Nx8", "batchx8"), False),
        (build_relu_model("AxB", "AxB"), build_relu_model("BxA", "BxA"), False),
        (build_relu_model("1x8", "1x8"), build_relu_model("Nx8", "Nx8"), False),
        (build_relu_model("1x8", "1x8"), build_relu_model("*", "*"), False),
        (build_relu_model("Nx8", "?x?"), build_relu_model("Nx8", "Nx8"), False),
        (build_relu_model("*", "*"), build_relu_model("Nx8", "Nx8"), True),
        (build_relu_model("Nx8", "Nx8"), build_relu_model("Nx1x8", "Nx1x8"), True),
        (build_relu_model("AxB", "?x?"), build_onnx_model("y = Transpose(x)", inputs="x:AxB", outputs="y:?x?"), True),
        (
            build_relu_model("Nx8", "?x8"),
            build_relu_model("Nx8", "?x8").replace('"Relu"', f'"Concat" input: "x" {build_onnx_attributes(axis=0)}'),
            True,
        ),
    ],
    ids=range(10),
)
def test_diff_shape_change_is_breaking_only_if_it_affects_old_inputs(old, new, is_breaking):
    assert list_changes(old, new)
    assert bool(list_breaking_details(old, new)) == is_breaking


@pytest.mark.parametrize(("batch_dim", "old_target", "new_target"), [("N", -1, 1), ("?", -1, 1), ("N", 1, 4)])
def test_diff_new_dim_constraint_is_breaking(batch_dim, old_target, new_target):
    old = build_reshape_model(batch_dim, old_target)
    new = build_reshape_model(batch_dim, new_target)
    assert any(f"to be {new_target}" in detail for detail in list_breaking_details(old, new))


@pytest.mark.parametrize(("old_batch_dim", "new_batch_dim"), [("N", "batch"), ("1", "N")])
def test_diff_existing_dim_constraint_is_not_breaking(old_batch_dim, new_batch_dim):
    assert not list_breaking_details(build_reshape_model(old_batch_dim, 1), build_reshape_model(new_batch_dim, 1))


def test_diff_new_dim_constraint_in_tensorflow_is_breaking():
    def build_matmul_graph(row_count):
        return build_tf_graph("x = Placeholder(?x2)", f"w = Const({row_count}x2)", "h = MatMul(x, w)", "y = Tanh(h)")

    old = build_matmul_graph(2)
    new = build_matmul_graph(3).replace('op: "MatMul"', 'op: "MatMul" attr { key: "transpose_a" value { b: true } }')
    assert any('requires axis 0 of "x" to be' in detail for detail in list_breaking_details(old, new))


def test_diff_unsupported_target_is_breaking_only_if_old_model_was_supported():
    model = build_relu_model("1x2", "1x2")
    opset_17, opset_20, opset_21 = (model.replace("version: 17", f"version: {opset}") for opset in (17, 20, 21))
    assert not list_breaking_details(opset_17, opset_20)
    assert not list_breaking_details(opset_20, opset_21, target="onnxruntime==1.16")
    write_test_file("netclean.toml", 'target = ["onnxruntime==1.16"]')
    paths = write_model_pair(opset_17, opset_20)
    assert "no longer runs on onnxruntime 1.16" in run_cli("diff", *paths, "--breaking").out
    assert run_cli("diff", *paths, "--breaking", "--isolated").status == 0


@pytest.mark.parametrize(
    ("format", "unsupported_op", "target"),
    [("paddle", "silu", "paddle==1.8"), ("tensorflow", "erfinv", "tensorflow==1.15")],
)
def test_diff_op_unsupported_by_target_is_breaking(format, unsupported_op, target):
    old, new = write_variant_pair(format, activation=unsupported_op)
    assert run_cli("diff", old, new, "--breaking").status == 0
    assert "no longer runs on" in run_cli("diff", old, new, "--breaking", "--target", target).out


def test_diff_new_error_is_breaking():
    valid = build_onnx_model("h = Relu(x)", "y = Neg(h)", inputs="x", outputs="y")
    invalid = build_onnx_model("h = Relu(x)", "y = Neg(undefined)", inputs="x", outputs="y")
    assert '"undefined"' in list_breaking_details(valid, invalid)[0]
    assert not list_breaking_details(invalid, valid)


def test_diff_treats_input_with_default_value_as_optional():
    weight_only = build_onnx_model("y = Add(x, w)", inputs="x", outputs="y", weights="w:1x2")
    optional = build_onnx_model("y = Add(x, w)", inputs="w x", outputs="y", weights="w:1x2")
    required = build_onnx_model("y = Add(x, w)", inputs="x w", outputs="y")
    assert not list_breaking_details(weight_only, optional)
    assert list_breaking_details(optional, weight_only)
    assert list_breaking_details(optional, required) == ["default value removed; callers must now feed this input"]


def test_diff_caffe2_renamed_weight_is_one_change_and_moved_weight_moves_input():
    def write_add_model(directory, inputs, weight_name):
        init_net = build_net(build_fill_op(weight_name, 1, 2), name="init")
        predict_net = build_net(f"y = Add(x, {weight_name})", inputs=inputs, outputs="y")
        write_test_file(f"{directory}/init_net.pb", compile_text_model(init_net))
        return write_test_file(f"{directory}/predict_net.pb", compile_text_model(predict_net))

    old = write_add_model("old", "x w", "w")
    renamed = write_add_model("renamed", "x bias", "bias")
    moved = write_add_model("moved", "w x", "w")
    assert [change.detail for change in netclean.diff(old, renamed)] == ['renamed to "bias"']
    assert [change.action for change in netclean.diff(old, moved)] == ["moved"]


def test_diff_caffe2_resized_conv_weight_is_breaking_input_or_output_change():
    def write_conv_model(filter_count, channel_count):
        directory = f"{filter_count}-{channel_count}"
        fill_ops = build_fill_op("w", filter_count, channel_count, 3, 3), build_fill_op("b", filter_count)
        write_test_file(f"{directory}/init_net.pbtxt", build_net(*fill_ops, name="init"))
        conv_op = 'y = Conv(x, w, b) arg { name: "kernel" i: 3 }'
        return write_test_file(f"{directory}/predict_net.pbtxt", build_net(conv_op, inputs="x w b", outputs="y"))

    old = write_conv_model(4, 3)
    for new, expected_subject in ((write_conv_model(4, 1), "input"), (write_conv_model(5, 3), "output")):
        assert [change.subject for change in netclean.diff(old, new) if change.breaking] == [expected_subject]


def build_numbered_model(ops, weight_values):
    """Return an ONNX text model whose names are consecutive numbers, as an exporter would assign them.

    Each of `ops` is (op type, indices of the producing ops), where -1 is the model's input. A Mul op at index i also
    has a weight that contains `weight_values[i]`.
    """
    calls = []
    weights = []
    for index, (op_type, producer_indices) in enumerate(ops):
        operands = [f"val_{producer}" if producer >= 0 else "x" for producer in producer_indices]
        if op_type == "Mul":
            weight_name = f"w_{len(weights)}"
            operands.append(weight_name)
            weights.append(f"{weight_name}@float32={weight_values[index]},1")
        calls.append(f"val_{index} = {op_type}({', '.join(operands)})")
    return build_onnx_model(*calls, f"y = Abs(val_{len(ops) - 1})", inputs="x", outputs="y", weights=" ".join(weights))


def generate_random_ops(rng, op_count):
    """Return a chain of ops for `build_numbered_model`, in which each Add op also uses a random earlier value."""
    op_types = [rng.choice(["Mul", "Add", "Relu", "Tanh"]) for _ in range(op_count)]
    return [
        (op_type, [index - 1, rng.randrange(-1, index)] if op_type == "Add" else [index - 1])
        for index, op_type in enumerate(op_types)
    ]


def insert_op(ops, weight_values, index, op_type):
    """Return new `ops` and `weight_values`, with an op inserted between the op at `index - 1` and its consumers."""
    later_ops = [
        (later_type, [producer + 1 if producer >= index - 1 else producer for producer in producer_indices])
        for later_type, producer_indices in ops[index:]
    ]
    new_ops = [*ops[:index], (op_type, [index - 1]), *later_ops]
    return new_ops, [*weight_values[:index], -1 - index, *weight_values[index:]]


@pytest.mark.parametrize("seed", range(40))
def test_diff_renumbered_model_reports_only_inserted_ops(seed):
    rng = random.Random(seed)
    ops = generate_random_ops(rng, 40)
    weight_values = range(40)
    original = build_numbered_model(ops, weight_values)
    inserted_types = rng.choices(["Mul", "Relu", "Neg"], k=rng.randint(1, 3))
    for op_type in inserted_types:
        ops, weight_values = insert_op(ops, weight_values, rng.randrange(1, 40), op_type)
    extended = build_numbered_model(ops, weight_values)
    for expected_action, old, new in (("added", original, extended), ("removed", extended, original)):
        changes = list_changes(old, new)
        assert {change.action for change in changes} == {expected_action}
        assert sorted(change.op_type for change in changes if change.subject == "op") == sorted(inserted_types)
        assert len(changes) == len(inserted_types) + inserted_types.count("Mul")


@pytest.mark.parametrize("seed", range(40))
def test_diff_with_inserted_op_and_reconnected_operand_reports_both(seed):
    rng = random.Random(seed)
    ops = [*generate_random_ops(rng, 20), ("Add", [19, 3]), ("Relu", [20])]
    reconnected_ops = [*ops[:20], ("Add", [19, rng.randrange(6, 18)]), ops[21]]
    old = build_numbered_model(ops, range(22))
    new = build_numbered_model(*insert_op(reconnected_ops, range(22), rng.randrange(1, 20), "Neg"))
    assert sorted(change.action for change in list_changes(old, new)) == ["added", "changed"]


@pytest.mark.parametrize("inputs", ["x", "x z"])
def test_diff_added_or_duplicated_input_does_not_change_its_consumers(inputs):
    original = build_onnx_model("y = Add(x, z)", inputs=inputs, outputs="y")
    extended = build_onnx_model("y = Add(x, z)", inputs=f"{inputs} z", outputs="y")
    assert [(change.subject, change.action) for change in list_changes(original, extended)] == [("input", "added")]
    assert [(change.subject, change.action) for change in list_changes(extended, original)] == [("input", "removed")]


def test_diff_renumbering_in_graph_and_subgraphs_is_one_change():
    def build_if_model(suffix):
        branch = build_onnx_graph(f"t{suffix} = Neg(h{suffix})", outputs=f"t{suffix}")
        if_op = f"y = If(c) {build_onnx_attributes(then_branch=branch, else_branch=branch)}"
        return build_onnx_model(f"h{suffix} = Relu(x)", if_op, inputs="x c@bool:-", outputs="y")

    assert [change.name for change in list_changes(build_if_model(1), build_if_model(2))] == ["numbering"]


def build_model_with_weights(dtype, rows):
    """Return an ONNX text model with one two-element weight for each of `rows`. `dtype` is "f4" or "f2"."""
    data_type = {"f4": 1, "f2": 10}[dtype]
    initializers = []
    for index, row in enumerate(rows):
        data = "".join(f"\\{byte:03o}" for byte in numpy.array(row, dtype).tobytes())
        initializers.append(f'initializer {{ name: "w{index}" data_type: {data_type} dims: 2 raw_data: "{data}" }}')
    return build_onnx_model("y = Relu(x)", inputs="x", outputs="y", extra_fields=initializers)


def test_diff_converted_weights_are_summarized():
    rows = [[index, 0.1] for index in range(101)]
    paths = write_model_pair(build_model_with_weights("f4", rows), build_model_with_weights("f2", rows))
    output = run_cli("diff", *paths).out
    assert "all 101 weights changed from float32 to float16, largest difference 2.44e-05" in output
    assert len(output.splitlines()) == 4


def test_diff_retrained_weights_lists_new_nan_first_and_summarizes_others():
    old_rows = [[index, 0.1] for index in range(101)]
    new_rows = [[index + 1, numpy.nan if index == 77 else 0.1] for index in range(101)]
    paths = write_model_pair(build_model_with_weights("f4", old_rows), build_model_with_weights("f4", new_rows))
    output = run_cli("diff", *paths).out
    assert normalize_whitespace(output).startswith("changes ~ weight w77 float32[2], 1 new NaN")
    assert "100 of 101 weights have different values, largest difference 1," in output
    assert len(output.splitlines()) == 8
    assert len(run_cli("diff", *paths, "--all").out.splitlines()) == 104


def test_diff_equal_values_in_different_encodings_reports_nothing():
    external_data_path = write_model_variant("onnx", "old")[0]
    ops = ["t0 = Add(x, w)", "t1 = Tanh(t0)", "t2 = Tanh(t1)", "y = Tanh(t2)", "q = Tanh(z)"]
    inline_model = build_onnx_model(*ops, inputs="x z:?x2", outputs="y q:?x2", weights="w:1x2").replace("0.25", "0.5")
    assert netclean.diff(external_data_path, write_test_file("new.onnx", compile_text_model(inline_model))) == []


def test_diff_models_with_shared_data_file_adds_note():
    new, _ = write_model_variant("onnx", ".")
    old = write_test_file("old.onnx", new.read_bytes())
    assert "both models read the same weights.bin" in run_cli("diff", old, new).out


def test_diff_directories_reports_status_of_each_model():
    for directory, value in (("old", 0.5), ("new", 0.75)):
        write_model_variant("caffe2", f"{directory}/retrained", value=value)
        write_model_variant("onnx", f"{directory}/same")
        write_model_variant("pir", f"{directory}/only-{directory}")
        write_test_file(f"{directory}/notes.txt", directory)
    write_test_file("new/empty.onnx", b"")
    statuses = {model.path.as_posix(): model.status for model in netclean.review("old", "new").models}
    assert statuses == {
        "empty.onnx": "failed",
        "only-new/m.json": "added",
        "only-old/m.json": "removed",
        "retrained/predict_net.pb": "changed",
        "same/model.onnx": "same",
    }
    result = run_cli("diff", "old", "new")
    assert result.status == 2
    assert result.out.endswith("3 changes, 1 breaking, in 3 models; 1 model could not be compared\n")


@pytest.mark.parametrize(("attribute", "expected_count"), [({"axis": 0}, 0), ({"axis": 1}, 1)])
def test_diff_lists_added_attribute_only_if_not_default(attribute, expected_count):
    old, new = (
        build_onnx_model(f"y = Gather(x, i){fields}", inputs="x:2x2 i@int64:2", outputs="y:2x2")
        for fields in ("", f" {build_onnx_attributes(**attribute)}")
    )
    assert [change.subject for change in list_changes(old, new)].count("attribute") == expected_count
    assert [change.subject for change in list_changes(new, old)].count("attribute") == expected_count


def test_diff_json_has_released_keys():
    old, new = write_variant_pair("onnx", value=0.75)
    report = json.loads(run_cli("diff", old, new, "--output-format", "json").out)
    assert (report["version"], report["old"], report["new"]) == (1, str(old), str(new))
    [change] = report["changes"]
    assert list(change)[:6] == ["subject", "action", "name", "detail", "breaking", "graph"]
    assert change["drift"] == {"largest": 0.25, "relative": 0.5, "nans": 0, "infinities": 0}


def test_diff_markdown_escapes_malicious_names():
    names = [*MALICIOUS_NAMES, r"```\n#@someone", "`![](//x)"]
    file_name = "`_a_`[b](c).pbtxt" if sys.platform == "win32" else "`*a*`<b>.pbtxt"
    inputs = " ".join(["x", *names])
    write_test_file(f"old/{file_name}", build_net("y = Relu(x)", inputs=inputs, outputs=" ".join(["y", *names])))
    write_test_file(f"new/{file_name}", build_net("y = Relu(x)", inputs=inputs, outputs="y"))
    html = MarkdownIt().render(run_cli("diff", "old", "new", "--output-format", "markdown").out)
    assert "@someone" in html
    text_outside_code = re.sub(r"<code[^>]*>.*?</code>|</?\w+>", "", html, flags=re.DOTALL)
    assert normalize_whitespace(text_outside_code) == "netclean: 6 changes, 6 breaking -&gt; Breaking changes"


def test_diff_markdown_is_truncated_to_comment_limit_with_breaking_changes_first():
    for index in range(300):
        write_model_variant("tensorflow", f"new/{'m' * 200}{index}")
    write_model_variant("tensorflow", "old/zzz")
    markdown = run_cli("diff", "old", "new", "--output-format", "markdown").out
    assert len(markdown) < 65_536
    assert markdown.index("zzz") < markdown.index("mmm")
    assert re.search(r"\d+ more models omitted.\n$", markdown)
