"""Structurally invalid ONNX models, unusual protobuf encodings, and external data file sizes and names."""

import pytest

import netclean
from netclean.wire import columnar
from netclean.wire.binary import encode_delimited, encode_varint
from tests.support.builders.onnx import build_external_weight, build_onnx_attributes, build_onnx_graph, build_onnx_model
from tests.support.builders.onnx_structure import INVALID_MODELS, VALID_MODELS, build_minimal_model
from tests.support.helpers import compile_text_model, list_error_rules, list_reported_rules, write_test_file


@pytest.mark.parametrize("name", INVALID_MODELS)
def test_check_invalid_structure_reports_one_error(name):
    expected_rule, text = INVALID_MODELS[name]
    assert list_error_rules(write_test_file("m.onnx", compile_text_model(text))) == [expected_rule]


@pytest.mark.parametrize("name", VALID_MODELS)
def test_check_valid_structure_reports_no_error(name):
    assert list_error_rules(write_test_file("m.onnx", compile_text_model(VALID_MODELS[name]))) == []


def write_model_with_initializer(tensor_data):
    """Write a minimal model whose initializer is the encoded TensorProto `tensor_data`, and return its path."""
    graph_field = b"\x3a" + encode_delimited(b"\x2a" + encode_delimited(tensor_data))
    return write_test_file("m.onnx", compile_text_model(build_minimal_model()) + graph_field)


def write_model_with_weight(*fields):
    """Write a model with a float32[600] weight "w" that also has the encoded `fields`, and return its path."""
    return write_model_with_initializer(b"\x08" + encode_varint(600) + b"\x10\x01\x42\x01w" + b"".join(fields))


@pytest.mark.parametrize("byte_counts", [(2400, 2400), (8, 2400), (4000, 2400), (2400, 8), (2400, 4000)], ids=str)
def test_check_repeated_raw_data_uses_last_field(byte_counts):
    model_path = write_model_with_weight(*(b"\x4a" + encode_delimited(bytes(byte_count)) for byte_count in byte_counts))
    assert list_error_rules(model_path) == ([] if byte_counts[-1] == 2400 else ["weight-mismatch"])


@pytest.mark.parametrize(("byte_count", "expected_rules"), [(2_000_000, []), (1_500_000, ["weight-mismatch"])])
def test_check_oversized_varint_list_is_validated_by_byte_count(byte_count, expected_rules):
    header = b"\x08" + encode_varint(2_000_000) + b"\x10\x07\x42\x01w"  # int64[2000000] named "w"
    model_path = write_model_with_initializer(header + b"\x3a" + encode_delimited(bytes(byte_count)))
    assert list_error_rules(model_path) == expected_rules


@pytest.mark.parametrize("byte_count", [1, 5000])
def test_fix_preserves_unknown_protobuf_group(byte_count):
    group = b"\x9b\x06" + b"\x0b\x0a" + encode_delimited(bytes(byte_count)) + b"\x0c" + b"\x9c\x06"
    model_path = write_test_file("m.onnx", group + compile_text_model(build_minimal_model(weights="unused:2")))
    assert list_reported_rules(netclean.fix(model_path, prune=True)) == ["unused-weight"]
    assert model_path.read_bytes() == group + compile_text_model(build_minimal_model())


@pytest.mark.parametrize("tail", [b"\x9b\x06\x08\x01", b"\x9b\x06\x0c", b"\x9c\x06", b"\x0b" * 5000])
def test_check_unbalanced_protobuf_group_fails(tail):
    [file] = netclean.check(write_test_file("m.onnx", compile_text_model(build_minimal_model()) + tail)).files
    assert "invalid protobuf tag" in file.reason


def write_model_using_data_file(name, location, offset=0):
    """Write a model to `name` whose 800-byte weight is at `offset` in the file `location`, and return its path."""
    weight = build_external_weight(location, dims=200, offset=offset)
    return write_test_file(name, compile_text_model(build_minimal_model(weight, ops=["y = Neg(x)"])))


def list_weight_findings(path):
    """Return the `missing-weight` and `weight-mismatch` findings of the model at `path`."""
    findings = netclean.check(path).findings
    return [finding for finding in findings if finding.rule in ("missing-weight", "weight-mismatch")]


@pytest.mark.parametrize(
    ("byte_count", "warning_count"), [(800, 0), (900, 0), (4096, 0), (65536, 0), (1600, 1), (4000, 1)]
)
def test_check_oversized_data_file_warns_unless_padded(byte_count, warning_count):
    write_test_file("w.bin", bytes(byte_count))
    findings = list_weight_findings(write_model_using_data_file("m.onnx", "w.bin"))
    assert [finding.severity for finding in findings] == ["warning"] * warning_count


def test_check_shared_data_file_is_not_oversized():
    write_test_file("w.bin", bytes(1600))
    write_model_using_data_file("second.onnx", "./w.bin", offset=800)
    assert list_weight_findings(write_model_using_data_file("first.onnx", "w.bin")) == []


@pytest.mark.parametrize(
    ("file_sizes", "expected_suggestion"),
    [
        ({"m.onnx_data": 800}, "m.onnx_data"),
        ({"weights.bin": 800, "README.md": 800}, "weights.bin"),
        ({"m.onnx_data": 800, "weights.bin": 800}, "m.onnx_data"),
        ({"m.onnx_data": 700, "weights.bin": 800}, None),
        ({"a.bin": 800, "b.bin": 800}, None),
        ({"other.bin": 800}, None),
    ],
    ids=str,
)
def test_fix_renamed_data_file_is_relinked_only_if_unambiguous(file_sizes, expected_suggestion):
    for name, byte_count in file_sizes.items():
        write_test_file(name, bytes(byte_count))
    write_model_using_data_file("other.onnx", "other.bin")
    model_path = write_model_using_data_file("m.onnx", "m.onnx.data")
    assert [finding.suggestion for finding in list_weight_findings(model_path)] == [expected_suggestion]
    assert not netclean.fix(model_path).changed
    assert netclean.fix(model_path, unsafe_fixes=True).ok == bool(expected_suggestion)


def build_if_op(output_name, op_type):
    """Return the text of an If op whose two branches each apply `op_type` to `x`."""
    branch = build_onnx_graph(f"inner = {op_type}(x)", outputs="inner")
    return f"{output_name} = If(c) {build_onnx_attributes(then_branch=branch, else_branch=branch)}"


def check_ops(*ops):
    """Return the findings of a model made of `ops`, except unknown ops and stale declarations."""
    text = build_onnx_model(*ops, inputs="x c@bool:-", outputs="y", opsets={"": 17, "custom": 1})
    return netclean.check(
        write_test_file("m.onnx", compile_text_model(text)), ignore=["unknown-op", "stale-declaration"]
    ).findings


@pytest.mark.parametrize("slice_step", [1, -1])
def test_check_unused_op_with_side_effect_in_subgraph_is_not_dead(slice_step):
    unused_ops = [build_if_op("unused", "Relu"), build_if_op("logged", "custom::Log")][::slice_step]
    findings = check_ops(*unused_ops, "y = Neg(x)")
    assert [(finding.rule, finding.value) for finding in findings] == [("dead-op", "unused")]


@pytest.mark.parametrize(("op_type", "expected_fix"), [("Relu", "safe"), ("Neg", None)])
def test_duplicate_definition_is_fixable_only_with_equal_subgraphs(op_type, expected_fix):
    [finding] = check_ops(build_if_op("y", "Relu"), build_if_op("y", op_type))
    assert (finding.rule, finding.fix) == ("duplicate-definition", expected_fix)


@pytest.mark.parametrize("batch_size", [1, 2, 3, 4096])
def test_check_locates_subgraph_error_for_any_batch_size(batch_size, monkeypatch):
    monkeypatch.setattr(columnar, "BATCH_ROW_COUNT", batch_size)
    valid_branch = build_onnx_graph("a = Relu(x)", "b = Relu(a)", "d = Relu(b)", outputs="d")
    invalid_branch = build_onnx_graph("a = Relu(x)", "b = Abs(a, a)", "d = Relu(b)", outputs="d")
    first_op = f"h = If(c) {build_onnx_attributes(then_branch=valid_branch, else_branch=valid_branch)}"
    second_op = f"k = If(c) {build_onnx_attributes(then_branch=valid_branch, else_branch=invalid_branch)}"
    [finding] = check_ops(first_op, second_op, "y = Add(h, k)")
    assert (finding.op, finding.graph) == ("Abs #1", "g > If #1 > else_branch")
