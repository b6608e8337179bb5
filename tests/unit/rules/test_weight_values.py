"""Decoding of weight values in every encoding, and the findings of `--read-weights`."""

import re

import numpy
import pytest

import netclean
from netclean.formats.caffe2.schema import SCHEMA as CAFFE2
from netclean.formats.onnx.schema import SCHEMA as ONNX
from netclean.loader import load
from netclean.options import Options
from netclean.wire import binary
from tests.support.builders.onnx import DTYPE_CODES
from tests.support.builders.tensorflow import build_tf_graph
from tests.support.helpers import write_test_file

RNG = numpy.random.default_rng(0)
DATA_FIELDS_BY_DTYPE = {"float32": "float_data", "float64": "double_data", "int64": "int64_data"}


def encode_tensor(array, encoding="raw", name="w"):
    """Return `array` as an encoded TensorProto.

    `encoding` is "raw" for raw_data, "packed" for a packed typed field, or "tagged" for one tag per element.
    """
    dtype = array.dtype.name
    header = {"name": name, "dims": list(array.shape), "data_type": DTYPE_CODES[dtype]}
    if encoding == "raw":
        return binary.encode_message(ONNX, "TensorProto", {**header, "raw_data": array.tobytes()})
    field = ONNX.get_fields("TensorProto")[DATA_FIELDS_BY_DTYPE.get(dtype, "int32_data")]
    values = (array.view("uint16") if dtype == "float16" else array).ravel().tolist()
    encoded_values = [binary.encode_value(ONNX, field, value) for value in values]
    if encoding == "packed":
        data = binary.encode_varint(field.number << 3 | binary.DELIMITED) + binary.encode_delimited(
            b"".join(encoded_values)
        )
    else:
        data = b"".join(binary.encode_tag(field) + value for value in encoded_values)
    return binary.encode_message(ONNX, "TensorProto", header) + data


def write_model(*tensors, op="MatMul", inputs=("x", "w"), name="model.onnx"):
    """Write an ONNX model with one node of type `op` and the encoded initializers `tensors`, and return its path."""
    node = binary.encode_message(ONNX, "NodeProto", {"input": list(inputs), "output": ["y"], "op_type": op})
    graph = {"name": "g", "node": [node], "initializer": list(tensors)}
    return write_test_file(
        name,
        binary.encode_message(ONNX, "ModelProto", {"ir_version": 8, "opset_import": [{"version": 17}], "graph": graph}),
    )


def decode_first_weight(path):
    """Return the decoded values of the first weight of the model at `path`, as bytes."""
    weight = load.load_model(path, Options()).graphs[0].weights[0]
    return b"".join(weight.read_data().iter_decoded_chunks(weight.tensor.dtype))


def list_weight_messages(path):
    """Return the messages of the `weight-values` rule for the model at `path`."""
    return [finding.message for finding in netclean.check(path, read_weights=True, select="weight-values").findings]


@pytest.mark.parametrize("element_count", [3, 20_000])
@pytest.mark.parametrize("encoding", ["packed", "tagged"])
@pytest.mark.parametrize("dtype", ["float32", "float64", "float16", "int64", "int32", "int8", "bool"])
def test_decode_weight_returns_same_values_for_every_encoding(dtype, encoding, element_count):
    array = (RNG.normal(size=element_count) * 100).astype(dtype)
    typed_field_path = write_model(encode_tensor(array, encoding))
    assert decode_first_weight(typed_field_path) == array.tobytes()
    raw_data_path = write_model(encode_tensor(array), name="raw.onnx")
    assert [change for change in netclean.diff(raw_data_path, typed_field_path) if change.subject == "weight"] == []
    assert netclean.listing(raw_data_path) == netclean.listing(typed_field_path)


def test_decode_short_tensorflow_value_list_repeats_last_value():
    text = build_tf_graph("w = Const(2x2)")
    start_index = text.index("float_val")
    end_index = text.index("]", start_index)
    model_path = write_test_file("model.pbtxt", f"{text[:start_index]}float_val: [1, 2{text[end_index:]}")
    assert decode_first_weight(model_path) == numpy.float32([1, 2, 2, 2]).tobytes()


def test_check_nan_in_caffe2_fill_is_reported():
    values = RNG.normal(size=2000).astype("float32")
    values[1500] = numpy.nan
    arguments = [{"name": "shape", "ints": [40, 50]}, {"name": "values", "floats": values.tolist()}]
    fill = {
        "type": "GivenTensorFill",
        "output": ["w"],
        "arg": [binary.encode_message(CAFFE2, "Argument", argument) for argument in arguments],
    }
    relu = {"type": "Relu", "input": ["w"], "output": ["y"]}
    for name, op, ports in (("init", fill, {}), ("predict", relu, {"external_input": ["w"], "external_output": ["y"]})):
        net = {"name": name, "op": [binary.encode_message(CAFFE2, "OperatorDef", op)], **ports}
        write_test_file(f"{name}_net.pb", binary.encode_message(CAFFE2, "NetDef", net))
    assert list_weight_messages("predict_net.pb") == ['"w" contains NaN in 1 of 2,000 elements']


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
@pytest.mark.parametrize(
    ("value", "value_name"),
    [(numpy.nan, "NaN"), (-numpy.nan, "NaN"), (numpy.inf, "infinity"), (-numpy.inf, "infinity")],
)
def test_check_non_finite_values_reports_count(dtype, value, value_name):
    array = RNG.normal(size=(700, 800)).astype(dtype)
    array[0, 0] = numpy.finfo(dtype).min
    array[0, 1] = numpy.finfo(dtype).max
    assert list_weight_messages(write_model(encode_tensor(array))) == []
    array[[0, 699], 799] = value
    assert list_weight_messages(write_model(encode_tensor(array), op="Add")) == [
        f'"w" contains {value_name} in 2 of 560,000 elements'
    ]


@pytest.mark.parametrize(("op", "finding_count"), [("Add", 0), ("Mul", 1)])
def test_check_infinite_mask_is_reported_only_if_multiplied(op, finding_count):
    mask = numpy.triu(numpy.full((1100, 1100), -numpy.inf, "float32"), 1)
    assert len(list_weight_messages(write_model(encode_tensor(mask), op=op))) == finding_count


@pytest.mark.parametrize("ops", [["y = Mul(x, w)"], ["v = Slice(w, x, x)", "y = Conv2DBackpropInput(x, v, x)"]])
def test_check_tensorflow_infinity_names_multiplying_op(ops):
    text = build_tf_graph("x = Placeholder(1)", "w = Const(1)", *ops)
    [message] = list_weight_messages(
        write_test_file("model.pbtxt", re.sub(r"float_val: \[.*?\]", "float_val: inf", text))
    )
    assert re.search(r'is multiplied by \w+ "y"$', message)


@pytest.mark.parametrize(("scales", "finding_count"), [([0.1, 0.2], 0), ([0.1, 0], 1), ([-0.1, 0.2], 1)])
def test_check_non_positive_quantization_scale_is_reported(scales, finding_count):
    model_path = write_model(encode_tensor(numpy.float32(scales)), op="QuantizeLinear")
    assert len(list_weight_messages(model_path)) == finding_count


@pytest.mark.parametrize(
    ("start_index", "end_index", "expected_message"),
    [
        (100_123, 400_000, "1.2 MB of its 2.0 MB"),  # crosses a chunk boundary
        (261_500, 263_100, "6.4 KB of its"),  # crosses a chunk boundary, and is below the threshold in each chunk
        (250_000, 500_000, "1.0 MB of its"),
        (0, 500_000, "all of its"),
        (490_000, 500_000, None),  # a padded vocabulary
        (0, 500, None),  # the row of a padding token
    ],
)
def test_check_zeroed_range_is_reported_unless_padding(start_index, end_index, expected_message):
    array = RNG.uniform(1.001, 1.002, (1000, 500)).astype("float32")
    array.flat[start_index:end_index] = 0
    messages = list_weight_messages(write_model(encode_tensor(array)))
    assert [expected_message in message for message in messages] == ([True] if expected_message else [])


def test_read_weights_setting_enables_check_and_reports_progress():
    path = write_model(encode_tensor(numpy.full((1000, 1000), numpy.nan, "float32")))
    assert netclean.check(path, select="weight-values").findings == []
    write_test_file("netclean.toml", "read-weights = true")
    progress_values = []
    report = netclean.check(
        path, select="weight-values", progress=lambda completed, _: progress_values.append(completed)
    )
    assert len(report.findings) == 1
    assert progress_values == sorted(progress_values)
    assert 0 < progress_values[0] < 0.5
    assert progress_values[-1] == 1
