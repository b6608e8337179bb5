"""Caffe2's op validation, and the MiniDB files that its predictor exporter writes."""

import pytest

import netclean
from tests.support.builders.caffe2 import build_fill_op, build_meta_net, build_net
from tests.support.builders.caffe2_operators import INVALID_NETS, VALID_NETS
from tests.support.builders.minidb import encode_blob, encode_minidb
from tests.support.helpers import compile_text_model, list_error_rules, list_reported_rules, write_test_file

FC_OP = "y = FC(data, w, b)"


@pytest.mark.parametrize("name", INVALID_NETS)
def test_check_invalid_op_reports_one_error(name):
    expected_rule, text = INVALID_NETS[name]
    assert list_error_rules(write_test_file("net.pb", compile_text_model(text))) == [expected_rule]


@pytest.mark.parametrize("name", VALID_NETS)
def test_check_valid_op_reports_no_error(name):
    assert list_error_rules(write_test_file("net.pb", compile_text_model(VALID_NETS[name]))) == []


def test_fix_still_reports_invalid_op_after_other_fix():
    _, text = INVALID_NETS["two values"]
    model_path = write_test_file("net.pb", compile_text_model(text + 'external_output: "y"\n'))
    assert [(finding.rule, finding.fixed) for finding in netclean.fix(model_path).findings] == [
        ("duplicate-output", True),
        ("op-signature", False),
    ]


@pytest.mark.parametrize(
    ("inputs", "expected_rules"), [("data k b", []), ("k data b", []), ("data b k", ["missing-weight"])]
)
def test_check_unstored_input_is_missing_weight_only_if_declared_after_stored_weight(inputs, expected_rules):
    write_test_file("init_net.pbtxt", build_net(build_fill_op("b", 2)))
    model_path = write_test_file("predict_net.pbtxt", build_net("y = FC(data, k, b)", inputs=inputs, outputs="y"))
    assert list_reported_rules(netclean.check(model_path)) == expected_rules


BIAS_BLOB = encode_blob("b", [2])
WEIGHT_BLOBS = encode_blob("w", [2, 1000], end=1200) + encode_blob("w", [2, 1000], begin=1200) + BIAS_BLOB


@pytest.mark.parametrize(
    ("blobs", "expected_rules"),
    [
        (WEIGHT_BLOBS, []),
        (BIAS_BLOB, ["missing-weight"]),
        (encode_blob("w", [2, 1000], end=1200) + BIAS_BLOB, ["weight-mismatch"]),
        (encode_blob("w", [2, 1000], element_count=1999) + BIAS_BLOB, ["weight-mismatch"]),
        (WEIGHT_BLOBS + BIAS_BLOB, ["weight-mismatch"]),
        (WEIGHT_BLOBS + encode_blob("w", [3]), ["weight-mismatch"]),
        (encode_blob("w", [3, 1000]) + BIAS_BLOB, ["shape-mismatch"]),
        (WEIGHT_BLOBS + encode_blob("unused", [1]), ["unused-weight"]),
    ],
    ids=["valid", "absent", "chunk absent", "short", "twice", "two shapes", "wrong shape", "unused"],
)
def test_check_minidb_validates_blobs_against_nets(blobs, expected_rules):
    report = netclean.check(write_test_file("m.minidb", encode_minidb(build_meta_net(FC_OP), blobs)))
    assert list_reported_rules(report) == expected_rules


def test_fix_minidb_repairs_net_and_preserves_blobs():
    model_path = write_test_file(
        "m.minidb", encode_minidb(build_meta_net(FC_OP, outputs="y y", declared_inputs="w b b"), WEIGHT_BLOBS)
    )
    assert netclean.fix(model_path).ok
    assert model_path.read_bytes().endswith(WEIGHT_BLOBS)
    assert not netclean.check(model_path).findings
    summary = netclean.show(model_path)
    assert [[port.name for port in ports] for ports in (summary.inputs, summary.outputs)] == [["data"], ["y"]]
    assert (summary.weight_count, summary.weight_bytes) == (2, 8008)


def test_check_truncated_minidb_fails_at_every_length():
    minidb_data = encode_minidb(build_meta_net(FC_OP), encode_blob("w", [2, 2]) + BIAS_BLOB)
    paths = [
        write_test_file(f"{byte_count}.minidb", minidb_data[:byte_count]) for byte_count in range(len(minidb_data))
    ]
    assert all(file.exit_code for file in netclean.check(*paths).files)


def test_check_directory_skips_minidb_checkpoint():
    write_test_file("models/checkpoint.minidb", WEIGHT_BLOBS)
    write_test_file("models/m.minidb", encode_minidb(build_meta_net(FC_OP), WEIGHT_BLOBS))
    assert netclean.check("models").ok
