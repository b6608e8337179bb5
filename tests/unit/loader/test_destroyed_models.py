"""A file whose name or companions identify it as a model fails the check if it has any other content."""

from pathlib import Path

import pytest

import netclean
from tests.support.builders.onnx import build_onnx_model
from tests.support.helpers import build_param_record, compile_text_model, create_symlink, write_test_file

VALID_MODEL = compile_text_model(build_onnx_model("y = Relu(x)", inputs="x", outputs="y"))
PREDICT_NET_TEXT = 'op { type: "Relu" input: "x" output: "y" } external_input: "x" external_output: "y"'
INIT_NET_TEXT = 'op { type: "XavierFill" output: "w" arg { name: "shape" ints: 2 } }'
PREDICT_NET = compile_text_model(PREDICT_NET_TEXT)
INIT_NET = compile_text_model(INIT_NET_TEXT)
OTHER_CONTENTS = {
    "empty": b"",
    "zeros": bytes(4096),
    "html": b"<!DOCTYPE html><html>404</html>",
    "json": b'{"error": "not found"}',
    "protobuf": b"\x08\x01\x10\x02",
}
COMPANIONS_BY_MODEL_NAME = {
    "saved_model.pb": {},
    "saved_model.pbtxt": {},
    "predict_net.pb": {},
    "resnet_init_net.pb": {},
    "resnet_predict.pb": {"resnet_init.pb": INIT_NET},
    "model.onnx": {},
    "model.pdmodel": {},
    "inference.json": {"inference.pdiparams": build_param_record([2])},
    "ckpt-1.index": {"ckpt-1.data-00000-of-00002": b"\x08\x01"},
}


def list_failed_names(*paths, **flags):
    """Check `paths`, and return the names of the files whose status is "failed"."""
    return [file.path.name for file in netclean.check(*paths, **flags).files if file.status == "failed"]


def write_companions(model_name):
    """Write the companion files of `model_name`, and one unrelated valid model."""
    write_test_file("valid.onnx", VALID_MODEL)
    for name, data in COMPANIONS_BY_MODEL_NAME[model_name].items():
        write_test_file(name, data)


@pytest.mark.parametrize("content", OTHER_CONTENTS)
@pytest.mark.parametrize("name", COMPANIONS_BY_MODEL_NAME)
def test_check_overwritten_model_fails(name, content):
    write_companions(name)
    write_test_file(name, OTHER_CONTENTS[content])
    assert list_failed_names(".") == list_failed_names(name, skip_unknown=True) == [name]


@pytest.mark.parametrize("name", COMPANIONS_BY_MODEL_NAME)
def test_check_dangling_model_link_fails(name):
    write_companions(name)
    create_symlink(name, "absent")
    assert list_failed_names(".") == [name]


@pytest.mark.parametrize("content", OTHER_CONTENTS)
def test_check_predict_net_with_overwritten_init_net_fails(content):
    write_test_file("init_net.pb", OTHER_CONTENTS[content])
    assert list_failed_names(write_test_file("predict_net.pb", PREDICT_NET)) == ["predict_net.pb"]


@pytest.mark.parametrize(
    ("suffix", "encode"), [(".pb", compile_text_model), (".pbtxt", str), (".pbtxt", "# note\n{}\n".format)]
)
def test_prune_last_weight_leaves_valid_init_net(suffix, encode):
    write_test_file(f"predict_net{suffix}", encode(f'{PREDICT_NET_TEXT} external_input: "w"'))
    write_test_file(f"init_net{suffix}", encode(INIT_NET_TEXT))
    netclean.fix(".", prune=True)
    assert b"XavierFill" not in Path(f"init_net{suffix}").read_bytes()
    assert netclean.check(".", strict=True).ok


def test_check_unrelated_files_pass():
    write_test_file("predict_net.pb", PREDICT_NET)
    write_test_file("init_net.pb", b"\x0a\x04init")  # a net without weights has only a name
    write_test_file(
        "m.pdmodel", compile_text_model('blocks { idx: 0 parent_idx: -1 vars { name: "x" type { type: LOD_TENSOR } } }')
    )
    write_test_file("m.pdiparams", b"")
    for name in ("m.json", "config.json", "search.index"):
        write_test_file(name, OTHER_CONTENTS["json"])
    for name in ("empty.pb", "empty.json", "predictions.pb", "init.pb"):
        write_test_file(name, b"")
    write_test_file("input_0.pb", OTHER_CONTENTS["protobuf"])
    assert list_failed_names(".") == []
