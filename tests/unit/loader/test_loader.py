"""Format detection, companion lookup, corrupt files and input size limits."""

import os
import subprocess
import sys

import pytest

import netclean
from netclean.util import limits
from netclean.wire import binary
from tests.support.builders import LFS_POINTER
from tests.support.builders.caffe2 import build_fill_op, build_net
from tests.support.helpers import compile_text_model, list_reported_rules, read_directory_tree, run_cli, write_test_file

DUPLICATE_INPUT_NET = build_net("y = Relu(x)", inputs="x x", outputs="y")
FC_NET = build_net("y = FC(x, w, b)", inputs="x w b", outputs="y")
NON_MODEL_FILES = {
    "tensor.pb": b"\x08\x01\x08\x02\x10\x01\x42\x01x\x4a\x08" + bytes(8),
    "empty.pb": b"",
    "labels.pbtxt": "item { id: 1 name: 'cat' }",
    "config.pbtxt": 'name: "m"\nplatform: "onnxruntime_onnx"\ninput [ { name: "x" dims: [1, 2] } ]',
    "api_def.pbtxt": 'op { graph_op_name: "Abs" endpoint { name: "math.Abs" } }',
    "op_list.pbtxt": 'op { name: "Abs" input_arg { name: "x" type: DT_FLOAT } }',
    "mediapipe.pbtxt": 'input_stream: "in"\nnode { calculator: "Pass" input_stream: "in" }',
    "caffe.prototxt": 'name: "n"\nlayer { name: "c" type: "Convolution" }',
    "legacy.caffemodel": b"\x0a\x01n\x12\x08\x22\x04conv\x28\x04",
    "package.json": '{"name": "web"}',
    "notes.txt": "Trained on Tuesday.\n",
}


@pytest.mark.parametrize("name", NON_MODEL_FILES)
def test_fix_non_model_file_fails_only_when_named(name):
    write_test_file(name, NON_MODEL_FILES[name])
    write_test_file("model.pb", compile_text_model(build_net("y = Relu(x)", inputs="x", outputs="y")))
    original_files = read_directory_tree()
    assert run_cli("fix", name).status == 2
    assert run_cli("fix", name, "--skip-unknown").status == 0
    assert run_cli("fix", ".").status == 0
    assert read_directory_tree() == original_files


@pytest.mark.parametrize(
    ("name", "data", "expected_reason"),
    [
        ("model.pb", compile_text_model(DUPLICATE_INPUT_NET)[:-2], "parse error"),
        ("model.bin", compile_text_model(DUPLICATE_INPUT_NET)[:-2], "parse error"),
        ("model.pb", b"\xff" * 40, "parse error"),
        ("model.onnx", b"", "empty"),
        ("model.PB", LFS_POINTER, "git lfs pull"),
        ("model.pbtxt", DUPLICATE_INPUT_NET.encode("utf-16"), "UTF-16"),
        ("model.txt", f"# a net\n{DUPLICATE_INPUT_NET}".replace("\n", "\r"), "CR line endings"),
        (
            "model.pbtxt",
            f"{DUPLICATE_INPUT_NET}# more\n{DUPLICATE_INPUT_NET[12:]}".replace("\n", "\r"),
            "CR without LF",
        ),
        ("model.pbtxt", DUPLICATE_INPUT_NET + "op {", "expected a closing brace"),
        (
            "model.pbtxt",
            DUPLICATE_INPUT_NET + 'exteral_input: "z"',
            'line 6: unknown field "exteral_input" in NetDef; did you mean "external_input"?',
        ),
        ("model.pbtxt", DUPLICATE_INPUT_NET + r'type: "\UFFFFFFFF"', 'invalid value "\\UFFFFFFFF" for field "type"'),
        ("model.pbtxt", DUPLICATE_INPUT_NET + 'name: "again"', 'duplicate non-repeated field "name" in NetDef'),
    ],
)
def test_fix_corrupt_model_fails_and_continues_with_next_file(name, data, expected_reason):
    write_test_file(name, data)
    write_test_file("z.pb", compile_text_model(DUPLICATE_INPUT_NET))
    corrupt_file, valid_file = netclean.fix(".", skip_unknown=True).files
    assert (corrupt_file.status, corrupt_file.path.name, valid_file.changed) == ("failed", name, True)
    assert expected_reason in corrupt_file.reason


@pytest.mark.parametrize("name", ["model.pbtxt", "MODEL.PB", "a b é.model", "net"])
@pytest.mark.parametrize("data", [DUPLICATE_INPUT_NET, compile_text_model(DUPLICATE_INPUT_NET)], ids=["text", "binary"])
def test_check_detects_format_from_content(name, data):
    write_test_file(name, data)
    assert list_reported_rules(netclean.check(".")) == ["duplicate-input"]


def test_check_net_without_name_or_ops_is_recognized():
    write_test_file("model.pb", compile_text_model('external_output: "y"'))
    assert list_reported_rules(netclean.check("model.pb")) == ["dangling-output"]


def test_check_missing_file_and_directory_without_models_report_reasons():
    write_test_file("directory/readme.txt", "nothing here")
    write_test_file("directory/.git/model.pb", compile_text_model(DUPLICATE_INPUT_NET))
    reasons = [file.reason for file in netclean.check("directory", "absent.pb").files]
    assert reasons == ["no such file or directory", "no model found in the directory"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_check_named_pipe_fails_without_blocking():
    os.mkfifo("model.pb")
    assert "not a regular file" in netclean.check("model.pb").files[0].reason


@pytest.mark.parametrize(
    ("predict_name", "init_name"),
    [
        ("predict_net.pb", "init_net.pb"),
        ("predict_net.pbtxt", "init_net.pb"),
        ("PREDICT_NET.PB", "INIT_NET.PB"),
        ("a_predict_net.pb", "a_init_net.pb"),
        ("model.pb", "model_init.pb"),
        ("a_predict.model", "a_init.model"),
        ("a_pred_net.pbtxt", "a_init_net.pbtxt"),
        ("aPredict.pb", "aInit.pb"),
        ("net.pbtxt", "param_init_net.pbtxt"),
        ("test_net.pbtxt", "test_init_net.pbtxt"),
    ],
)
def test_check_predict_net_finds_init_net_by_name(predict_name, init_name):
    write_test_file(predict_name, FC_NET)
    write_test_file(init_name, compile_text_model(build_net(build_fill_op("w", 2, 2))))
    assert list_reported_rules(netclean.check(predict_name)) == ["missing-weight"]


def test_check_weights_option_selects_init_net():
    write_test_file("model.pb", FC_NET)
    write_test_file("elsewhere/params", build_net(build_fill_op("w", 2, 2)))
    write_test_file("pointer", LFS_POINTER)
    assert "not checked" in netclean.check("model.pb").files[0].notes[0]
    assert list_reported_rules(netclean.check("model.pb", weights="elsewhere/params")) == ["missing-weight"]
    assert netclean.check("model.pb", weights="absent").files[0].reason.startswith("absent: no such file")
    assert "git lfs pull" in netclean.check("model.pb", weights="pointer").files[0].reason


def test_prune_keeps_shared_init_net():
    for name in ("predict_net.pb", "predict_net.pbtxt"):
        write_test_file(name, build_net("y = Mul(x, w)", inputs="x w", outputs="y"))
    write_test_file("init_net.pb", build_net(build_fill_op("w", 2), build_fill_op("unused", 2)))
    report = netclean.fix("predict_net.pb", prune=True)
    assert not report.changed
    assert "predict_net.pbtxt shares" in report.findings[0].advice


def test_check_error_in_companion_is_reported_once():
    write_test_file("predict_net.pb", build_net("y = Mul(x, w)", inputs="x w", outputs="y"))
    write_test_file("init_net.pb", build_net(build_fill_op("w", 2), build_fill_op("w", 2, value=1.0)))
    assert (
        list_reported_rules(netclean.check("."))
        == list_reported_rules(netclean.check("predict_net.pb"))
        == ["duplicate-definition"]
    )


def test_format_option_applies_only_to_unrecognized_content():
    write_test_file("model.pb", compile_text_model(DUPLICATE_INPUT_NET))
    write_test_file("bare.pb", b"\x0a\x01n")
    assert "the detected format is caffe2" in netclean.fix("model.pb", format="onnx").files[0].reason
    statuses = [netclean.check("bare.pb", format=format).files[0].status for format in (None, "caffe2")]
    assert statuses == ["failed", "checked"]


@pytest.mark.parametrize("as_binary", [False, True])
def test_check_nesting_above_limit_fails(as_binary):
    def build_nested_net(depth):
        """Return a Caffe2 net with `depth` nested If ops, in binary if `as_binary`."""
        text = 'op { input: "c" type: "If" arg { name: "then_net" n { ' * depth + "} } } " * depth
        if not as_binary:
            return text + 'external_input: "c"'
        data = b""
        for _ in range(depth):
            argument = b"\x0a\x08then_net\x42" + binary.encode_delimited(data)
            data = b"\x12" + binary.encode_delimited(b"\x0a\x01c\x22\x02If\x2a" + binary.encode_delimited(argument))
        return data + b"\x3a\x01c"

    assert netclean.check(write_test_file("deep.pb", build_nested_net(limits.MAX_GRAPH_DEPTH))).ok
    for depth in (limits.MAX_GRAPH_DEPTH + 1, 5000):
        assert "too many nested" in netclean.check(write_test_file("deep.pb", build_nested_net(depth))).files[0].reason


RESOURCE_LIMITED_CLI_SCRIPT = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (300_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from netclean.__main__ import main
main()
"""
DUPLICATE_INPUT_BINARY = compile_text_model(DUPLICATE_INPUT_NET)


@pytest.mark.skipif(sys.platform != "linux", reason="requires setrlimit")
@pytest.mark.parametrize(
    ("build_data", "file_bytes", "expected_reason"),
    [
        (lambda: DUPLICATE_INPUT_BINARY, 2**31, "the maximum is 2,147,483,647"),
        (lambda: DUPLICATE_INPUT_NET.encode() * 100, 2**30 + 1, "bytes in a text file"),
        (lambda: DUPLICATE_INPUT_BINARY + b"\x12\x00" * 30_000_000, None, "entries in a graph"),
        (lambda: DUPLICATE_INPUT_NET.encode() + b'op{name:"}\\""}#{\n' * 4_000_001, None, "entries in a graph"),
        (lambda: DUPLICATE_INPUT_NET.encode() + b"op{}" * 33_000_000, None, "blocks in a text file"),
        (
            lambda: DUPLICATE_INPUT_BINARY + b"\x0a" + binary.encode_varint(2**30),
            len(DUPLICATE_INPUT_BINARY) + 6 + 2**30,
            "bytes in a graph",
        ),
        (lambda: DUPLICATE_INPUT_BINARY + b"\x12" + binary.encode_varint(2**62), None, "is truncated by"),
    ],
    ids=["binary", "text", "entries", "entries in text", "blocks", "graph", "false length"],
)
def test_check_input_above_limit_fails_within_resource_limits(build_data, file_bytes, expected_reason):
    path = write_test_file("model.pb", build_data())
    os.truncate(path, file_bytes or path.stat().st_size)
    process = subprocess.run(
        [sys.executable, "-c", RESOURCE_LIMITED_CLI_SCRIPT, "check", path], capture_output=True, text=True
    )
    path.unlink()
    assert (process.returncode, process.stderr) == (2, "")
    assert expected_reason in process.stdout


@pytest.mark.parametrize("op_template", ["y = Sum({})", "y {} = Split(x)"])
def test_check_net_with_very_large_first_op_is_recognized(op_template):
    names = " ".join(f"v{index}" for index in range(3000))
    model_path = write_test_file("model.pb", compile_text_model(build_net(op_template.format(names), outputs="y")))
    assert netclean.check(model_path).files[0].format == "caffe2"


def test_check_with_1_gib_unknown_field_reports_findings():
    path = write_test_file("model.pb", DUPLICATE_INPUT_BINARY + b"\xfa\x01" + binary.encode_varint(2**30))
    os.truncate(path, path.stat().st_size + 2**30)
    assert list_reported_rules(netclean.check(path)) == ["duplicate-input"]
