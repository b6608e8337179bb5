"""Paddle programs and params files: record validation, copies, pruning, and corrupt or unsupported files."""

import struct
from pathlib import Path

import pytest

import netclean
from netclean.wire import binary
from tests.support.builders.paddle import (
    build_block,
    build_feed_op,
    build_fetch_op,
    build_paddle_op,
    build_pir_op,
    build_pir_program,
)
from tests.support.helpers import (
    Fixture,
    build_param_record,
    compile_text_model,
    list_reported_rules,
    read_directory_tree,
    write_test_file,
)

OPS = [build_feed_op("x", 0), build_paddle_op("Out:y = fc(Input:x, W:w, Bias:b)"), build_fetch_op("y", 0)]
PROGRAM = compile_text_model(build_block(*OPS, variables="x:1x2 y:1x3 w!:2x3 b!:3"))
BIAS_RECORD, WEIGHT_RECORD = build_param_record([3]), build_param_record([2, 3])


@pytest.mark.parametrize(
    ("params_data", "expected_rule", "expected_message"),
    [
        (BIAS_RECORD + WEIGHT_RECORD[:-1], "weight-mismatch", '"w" is truncated by 1 byte'),
        (BIAS_RECORD + WEIGHT_RECORD[:9], "weight-mismatch", '"w" has no readable record'),
        (BIAS_RECORD + WEIGHT_RECORD + b"\0", "weight-mismatch", "1 trailing byte after"),
        (WEIGHT_RECORD + BIAS_RECORD, "weight-mismatch", '"b" is declared as float32[3], but stored as float32[2, 3]'),
        (BIAS_RECORD.replace(b"\x08\x05", b"\x08\x02") + WEIGHT_RECORD, "weight-mismatch", "stored as int32[3]"),
        (struct.pack("<IQQ", 0, 2**63, 2**63) + WEIGHT_RECORD, "weight-mismatch", '"b" has no readable record'),
        (WEIGHT_RECORD, "missing-weight", 'the first mismatch is at "b"'),
        (b"", "missing-weight", "0 records, but the program declares 2 weights"),
    ],
)
def test_check_mismatched_params_names_first_invalid_weight(params_data, expected_rule, expected_message):
    write_test_file("m.pdiparams", params_data)
    [finding] = netclean.check(write_test_file("m.pdmodel", PROGRAM)).findings
    assert finding.rule == expected_rule
    assert expected_message in finding.message


def test_check_params_with_lod_header_is_clean():
    write_test_file("m.pdiparams", struct.pack("<IQQ2Q", 0, 1, 16, 0, 3) + BIAS_RECORD[12:] + WEIGHT_RECORD)
    assert not netclean.check(write_test_file("m.pdmodel", PROGRAM)).findings


def test_text_program_with_paddle_3_field_names_is_equivalent():
    fixture = Fixture("paddle/typo")
    old_path = fixture.write_model_files("old")
    new_path = fixture.write_model_files(
        "new", transform_text=lambda text: text.replace(b"LOD_", b"DENSE_").replace(b"lod_", b"dense_")
    )
    assert netclean.listing(new_path) == netclean.listing(old_path)
    assert list_reported_rules(netclean.check(new_path)) == list_reported_rules(netclean.check(old_path))


@pytest.mark.parametrize(
    ("attributes", "expected_rules"), [({}, ["type-mismatch"]), ({"quantization_type": "post_weight_abs_max"}, [])]
)
def test_check_int8_weight_with_float_input_passes_only_for_quantized_op(attributes, expected_rules):
    ops = [build_feed_op("x", 0), build_paddle_op("Out:y = mul(X:x, Y:w)", **attributes), build_fetch_op("y", 0)]
    text = build_block(*ops, variables="x:1x2 y:1x3 w!:2x3").replace("FP32 dims: [2, 3]", "INT8 dims: [2, 3]")
    report = netclean.check(write_test_file("m.pbtxt", text), ignore="missing-weight")
    assert list_reported_rules(report) == expected_rules


def test_separate_weight_files_are_checked_and_copied():
    model_path = write_test_file("a/__model__", PROGRAM)
    assert "not checked" in netclean.check(model_path).findings[0].message
    write_test_file("a/w", WEIGHT_RECORD[:-4])
    assert list_reported_rules(netclean.check("a")) == ["missing-weight", "weight-mismatch"]
    write_test_file("a/w", WEIGHT_RECORD)
    write_test_file("a/b", BIAS_RECORD)
    Path("b").mkdir()
    assert not netclean.fix(model_path, output="b").findings
    assert read_directory_tree("b") == read_directory_tree("a")


def test_check_weight_name_outside_directory_is_missing():
    write_test_file("w", WEIGHT_RECORD)
    write_test_file("a/b", BIAS_RECORD)
    ops = [op.replace('"w"', '"../w"') for op in OPS]
    model_path = write_test_file(
        "a/__model__", compile_text_model(build_block(*ops, variables="x:1x2 y:1x3 ../w!:2x3 b!:3"))
    )
    assert list_reported_rules(netclean.check(model_path)) == ["missing-weight"]


def test_fix_output_writes_new_params_and_keeps_those_of_other_models():
    model_path = Fixture("paddle/prune").write_model_files(as_binary=True)
    write_test_file("other.pdiparams", BIAS_RECORD)
    original_files = read_directory_tree()
    assert netclean.fix(model_path, prune=True, output="small.pdmodel").ok
    assert Path("small.pdiparams").read_bytes() == build_param_record([1, 2])
    for output_path in ("other.pdmodel", "m.json"):
        assert "may belong to another model" in netclean.fix(model_path, prune=True, output=output_path).files[0].reason
    assert original_files.items() <= read_directory_tree().items()


def test_prune_keeps_params_shared_with_pir_program():
    model_path = Fixture("paddle/prune").write_model_files(as_binary=True)
    write_test_file("m.json", build_pir_program())
    params_data = Path("m.pdiparams").read_bytes()
    netclean.fix(model_path, prune=True)
    assert Path("m.pdiparams").read_bytes() == params_data


@pytest.mark.parametrize(
    "corrupt_data",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.decode(errors="replace").encode(),
        lambda data: data.decode("latin-1").encode(),
    ],
)
def test_check_program_transferred_as_text_reports_cause(corrupt_data):
    assert "text-mode" in netclean.check(write_test_file("m.pdmodel", corrupt_data(PROGRAM))).files[0].reason


def test_check_early_2018_program_reports_unsupported_version():
    block_data = b"\x08\x00\x10" + binary.encode_varint(-1) + b"\x1a" + binary.encode_delimited(b"\x0a\x01x\x10\x01")
    report = netclean.check(write_test_file("__model__", b"\x0a" + binary.encode_delimited(block_data)))
    assert "early 2018" in report.files[0].reason


@pytest.mark.parametrize(
    "text",
    [
        build_pir_program()[:-9],
        build_pir_program({"#": "1.relu", "I": 3}),
        build_pir_program().replace('"ops": [', '"ops": ' + "[" * 100_000),
    ],
    ids=len,
)
def test_check_corrupt_pir_fails_despite_skip_unknown(text):
    assert "parse error" in netclean.check(write_test_file("m.json", text), skip_unknown=True).files[0].reason


def test_fix_pir_preserves_number_and_string_literals():
    ops = [build_pir_op("data", result=1, name="é"), build_pir_op("leaky_relu", [1], 2, negative_slope=0.5)]
    text = build_pir_program(*ops, build_pir_op("fetch", [2], 3, name="y", col=1)).replace(
        "0.5", "5.00000000000000000001E-1"
    )
    model_path = write_test_file("m.json", text)
    netclean.fix(model_path)
    assert model_path.read_text() == text.replace('"D": 1}, "N": "col"', '"D": 0}, "N": "col"')


def test_prune_with_weights_option_keeps_params_of_other_program():
    original_path = Fixture("paddle/prune").write_model_files(as_binary=True)
    params_data = Path("m.pdiparams").read_bytes()
    netclean.fix(write_test_file("part.pdmodel", original_path.read_bytes()), weights="m.pdiparams", prune=True)
    assert Path("m.pdiparams").read_bytes() == params_data


def test_fix_output_replaces_params_unless_shared():
    first_path, second_path = (
        Fixture(f"paddle/{name}").write_model_files(name, as_binary=True) for name in ("prune", "clean")
    )
    assert netclean.fix(first_path, output="m.pdmodel").ok
    assert netclean.fix(second_path, output="m.pdmodel").ok
    write_test_file("m.json", build_pir_program())
    assert "m.json shares" in netclean.fix(first_path, output="m.pdmodel").files[0].reason


def test_check_truncated_params_with_owners_reports_mismatch_in_program():
    write_test_file("m.pdmodel", PROGRAM)
    report = netclean.check(
        write_test_file("m.pdiparams", BIAS_RECORD + WEIGHT_RECORD[:-1]), skip_unknown=True, with_owners=True
    )
    assert list_reported_rules(report) == ["weight-mismatch"]


def test_check_pir_name_with_lone_surrogate_fails():
    text = build_pir_program(build_pir_op("p", result=1, name="\ud800"))
    assert "parse error" in netclean.check(write_test_file("m.json", text)).files[0].reason
