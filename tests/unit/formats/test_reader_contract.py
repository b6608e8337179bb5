"""Every format's reader reads only through the store and skips weight data, and rules do not mutate its model."""

import errno
from functools import cached_property
from pathlib import Path
from typing import override

import pytest

from netclean import rule_registry
from netclean.context import RuleContext
from netclean.errors import NetcleanError
from netclean.ir.graph import Graph, Op, OpDescriptor
from netclean.ir.model import Model
from netclean.loader import load
from netclean.options import Options
from netclean.storage.store import LOCAL_STORE, DirectoryEntry, FileStat, Store
from netclean.wire import binary
from tests.support.builders.caffe2 import build_net
from tests.support.builders.onnx import build_onnx_model
from tests.support.builders.paddle import (
    build_block,
    build_feed_op,
    build_fetch_op,
    build_paddle_op,
    build_pir_op,
    build_pir_program,
)
from tests.support.builders.tensorflow import build_tf_graph
from tests.support.helpers import (
    Fixture,
    build_param_record,
    compile_text_model,
    parse_typed_message,
    read_directory_tree,
)
from tests.support.random_models import FILE_BUILDERS

ELEMENT_COUNT = 1_000_000  # float32 elements of the large weight
WEIGHT_DATA = bytes(4 * ELEMENT_COUNT)


class MemoryStore(Store):
    """A store that serves a mapping from file name to bytes, and counts the bytes that it returns."""

    def __init__(self, files):
        self.files = {Path(name): data for name, data in files.items()}
        self.bytes_read = 0

    @override
    def get_stat(self, path):
        if path in self.files:
            return FileStat("file", len(self.files[path]), version=0)
        if any(path in file.parents for file in self.files):
            return FileStat("directory", 0, version=0)
        raise FileNotFoundError(errno.ENOENT, "No such file or directory", str(path))

    @override
    def read_range(self, path, start_offset, end_offset, version):
        data = self.files[path][start_offset:end_offset]
        self.bytes_read += len(data)
        return data

    @override
    def list_directory(self, directory):
        paths = {path for file in self.files for path in (file, *file.parents)} - {directory}
        return [DirectoryEntry(path, self.get_stat(path).kind) for path in sorted(paths) if path.parent == directory]


def check_in_store(path, store):
    """Return the findings, companions and notes of the model at `path` in `store`, or the load error's message."""
    try:
        model = load.load_model(path, Options(), store)
    except NetcleanError as error:
        return str(error)
    findings = [(finding.rule, finding.message) for finding in rule_registry.run_rules(RuleContext(model))]
    return findings, model.companions, model.notes


@pytest.mark.parametrize("fixture", Fixture.load_all(), ids=repr)
def test_check_in_memory_store_matches_local_store(fixture):
    path = fixture.write_model_files()
    expected = check_in_store(path, LOCAL_STORE)
    store = MemoryStore(read_directory_tree())
    for file in store.files:
        file.unlink()
    assert check_in_store(path, store) == expected


def build_caffe2_files():
    values_argument = b"\x0a\x06values" + (b"\x2d" + bytes(4)) * ELEMENT_COUNT
    shape_argument = b"\x0a\x05shape\x30" + binary.encode_varint(ELEMENT_COUNT)
    fill_op = (
        b"\x12\x01w\x22\x0fGivenTensorFill\x2a"
        + binary.encode_delimited(shape_argument)
        + b"\x2a"
        + binary.encode_delimited(values_argument)
    )
    return {
        "predict_net.pb": compile_text_model(build_net("y = Add(x, w)", inputs="x w", outputs="y")),
        "init_net.pb": b"\x12" + binary.encode_delimited(fill_op),
    }


def build_paddle_params():
    """Return a Paddle params file that contains the large weight."""
    return build_param_record([ELEMENT_COUNT], [0.0]) + WEIGHT_DATA[4:]


def build_paddle_files():
    ops = [build_feed_op("x", 0), build_paddle_op("Out:y = elementwise_add(X:x, Y:w)"), build_fetch_op("y", 0)]
    variables = f"x:{ELEMENT_COUNT} w!:{ELEMENT_COUNT} y:{ELEMENT_COUNT}"
    return {
        "m.pdmodel": compile_text_model(build_block(*ops, variables=variables)),
        "m.pdiparams": build_paddle_params(),
    }


def build_pir_files():
    ops = [
        build_pir_op("p", result=1, shape=[ELEMENT_COUNT], name="w"),
        build_pir_op("data", result=2, shape=[ELEMENT_COUNT], name="x"),
        build_pir_op("add", [2, 1], 3, shape=[ELEMENT_COUNT]),
        build_pir_op("fetch", [3], 4, shape=[ELEMENT_COUNT], name="y", col=0),
    ]
    return {"m.json": build_pir_program(*ops).encode(), "m.pdiparams": build_paddle_params()}


def build_onnx_with_weight(data_fields):
    """Return a binary ONNX model with the large weight. `data_fields` is the text of the weight's storage fields."""
    weight = f'initializer {{ name: "w" data_type: 1 dims: {ELEMENT_COUNT} {data_fields} }}'
    return compile_text_model(
        build_onnx_model(
            "y = Add(x, w)", inputs=f"x:{ELEMENT_COUNT}", outputs=f"y:{ELEMENT_COUNT}", extra_fields=[weight]
        )
    )


def build_onnx_files():
    model = parse_typed_message("onnx", "ModelProto", build_onnx_with_weight(""))
    model.graph.initializer[0].raw_data = WEIGHT_DATA
    return {"m.onnx": model.SerializeToString()}


def build_onnx_external_files():
    return {
        "m.onnx": build_onnx_with_weight('data_location: 1 external_data { key: "location" value: "m.data" }'),
        "m.data": WEIGHT_DATA,
    }


def build_tensorflow_files():
    graph = parse_typed_message(
        "tensorflow",
        "GraphDef",
        compile_text_model(build_tf_graph("w = Const(1)", "x = Placeholder(1)", "y = AddV2(x, w)")),
    )
    [tensor] = [entry.value.tensor for entry in graph.node[0].attr if entry.value.HasField("tensor")]
    tensor.ClearField("float_val")
    tensor.tensor_shape.dim[0].size = ELEMENT_COUNT
    tensor.tensor_content = WEIGHT_DATA
    return {"m.pb": graph.SerializeToString()}


# Each function returns the files of a model with one large weight, as a mapping whose first key is the model file.
LARGE_MODEL_BUILDERS = {
    "caffe2": build_caffe2_files,
    "paddle": build_paddle_files,
    "pir": build_pir_files,
    "onnx": build_onnx_files,
    "onnx-external": build_onnx_external_files,
    "tensorflow": build_tensorflow_files,
}


@pytest.mark.parametrize("format", dict.fromkeys([*FILE_BUILDERS, *LARGE_MODEL_BUILDERS]))
def test_check_large_model_skips_weight_data(format):
    store = MemoryStore(LARGE_MODEL_BUILDERS[format]())
    model = load.load_model(next(iter(store.files)), Options(), store)
    assert [finding.message for finding in rule_registry.run_rules(RuleContext(model)) if finding.is_error] == []
    assert store.bytes_read < len(WEIGHT_DATA) / 10
    [weight] = model.graphs[0].weights
    assert weight.tensor.byte_count == len(WEIGHT_DATA)
    assert weight.read_data() is not None


def take_snapshot(value, visited_ids):
    """Return a deep copy of the IR data in `value`, without cached properties.

    Other objects, such as documents and schemas, are not copied. `visited_ids` has the ids of the copied IR objects.
    """
    if isinstance(value, Model | Graph | Op | OpDescriptor):
        if id(value) in visited_ids:
            return id(value)
        visited_ids.add(id(value))
        names = Op.__slots__ if isinstance(value, Op) else vars(value)
        cached_names = {name for name in names if isinstance(getattr(type(value), name, None), cached_property)}
        return {name: take_snapshot(getattr(value, name), visited_ids) for name in names if name not in cached_names}
    if isinstance(value, dict):
        return [(take_snapshot(key, visited_ids), take_snapshot(item, visited_ids)) for key, item in value.items()]
    if isinstance(value, list | tuple | set):
        return [take_snapshot(item, visited_ids) for item in value]
    return value


@pytest.mark.parametrize("fixture", Fixture.load_all(), ids=repr)
def test_rules_do_not_mutate_model(fixture):
    try:
        model = load.load_model(fixture.write_model_files(), Options(prune=True, unsafe_fixes=True))
    except NetcleanError:
        pytest.skip("the fixture's model is deliberately unreadable")
    expected = take_snapshot(model, set())
    list(rule_registry.run_rules(RuleContext(model)))
    assert take_snapshot(model, set()) == expected
    assert not model.source.files.patched
