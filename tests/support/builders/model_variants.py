"""One small model in each format, and the edits that a pull request might make to it."""

import json
import struct
from dataclasses import dataclass
from pathlib import Path

from tests.support.builders import gguf, parse_shape
from tests.support.builders.caffe2 import build_fill_op, build_net
from tests.support.builders.neutral_ops import NeutralOp, build_paddle_ops, format_calls
from tests.support.builders.onnx import build_onnx_model
from tests.support.builders.paddle import build_block, build_pir_op, build_pir_program
from tests.support.builders.safetensors import INDEX_NAME, pack_file
from tests.support.builders.tensorflow import build_tf_graph
from tests.support.helpers import build_param_record, compile_text_model, write_test_file


@dataclass(frozen=True)
class ModelSpec:
    """A model with two branches: y is a chain of tanh ops on x + w, and q is an activation of z.

    Intermediate values are numbered sequentially, as an exporter would name them.
    """

    inputs: tuple = ("x", "z")
    outputs: tuple = ("y", "q")
    shape: str = "?x2"  # of z and q
    is_double: bool = False  # whether z and q are float64
    rows: int = 1  # of w, and therefore of y
    value: float = 0.5  # of every element of w
    depth: int = 2  # the number of tanh ops before the one that produces y
    activation: str = "tanh"  # the op type that produces q

    @property
    def ops(self):
        """The model's NeutralOps in execution order. The op that produces q is omitted if q is not an output."""
        chain_output = self.outputs[1] if self.outputs[0] == "q" else self.outputs[0]
        ops = [NeutralOp("t0", "add", ["x", "w"])]
        ops += [NeutralOp(f"t{index + 1}", "tanh", [f"t{index}"]) for index in range(self.depth)]
        ops.append(NeutralOp(chain_output, "tanh", [f"t{self.depth}"]))
        if "q" in self.outputs:
            ops.append(NeutralOp("q", self.activation, ["z"]))
        return ops

    @property
    def value_names(self):
        """The names of all values except the weight."""
        return [*self.inputs, *(op.output for op in self.ops)]

    @property
    def weight_values(self):
        return [self.value] * 2 * self.rows

    @property
    def weight_bytes(self):
        return struct.pack(f"<{2 * self.rows}f", *self.weight_values)

    def get_shape(self, name):
        if name in ("z", "q"):
            return self.shape
        return "1x2" if name in self.inputs else f"{self.rows}x2"

    def is_float64(self, name):
        return self.is_double and name in ("z", "q")


def _replace_on_lines(text, line_prefixes, old, new):
    """Replace `old` with `new` on the lines of `text` that start with one of `line_prefixes`."""
    line_prefixes = tuple(line_prefixes)
    return "\n".join(line.replace(old, new) if line.startswith(line_prefixes) else line for line in text.splitlines())


def _build_onnx_files(spec):
    def format_ports(names):
        return " ".join(f"{name}{'@float64' if spec.is_float64(name) else ''}:{spec.get_shape(name)}" for name in names)

    location = 'data_location: EXTERNAL external_data { key: "location" value: "weights.bin" }'
    weight = f'initializer {{ name: "w" data_type: 1 dims: [{spec.rows}, 2] {location} }}'
    text = build_onnx_model(
        *format_calls(spec.ops),
        inputs=format_ports(spec.inputs),
        outputs=format_ports(spec.outputs),
        extra_fields=[weight],
    )
    return {"model.onnx": compile_text_model(text), "weights.bin": spec.weight_bytes}


def _build_caffe2_files(spec):
    inputs = " ".join([*spec.inputs, "w"])
    predict_net = build_net(*format_calls(spec.ops), inputs=inputs, outputs=" ".join(spec.outputs))
    init_net = build_net(build_fill_op("w", spec.rows, 2, value=spec.value), name="init")
    return {"predict_net.pb": compile_text_model(predict_net), "init_net.pb": compile_text_model(init_net)}


def _build_paddle_files(spec):
    variables = [f"w!:{spec.rows}x2", *(f"{name}:{spec.get_shape(name)}" for name in spec.value_names)]
    text = build_block(*build_paddle_ops(spec.inputs, spec.ops, spec.outputs), variables=" ".join(variables))
    float64_prefixes = [f'  vars {{ name: "{name}"' for name in spec.value_names if spec.is_float64(name)]
    text = _replace_on_lines(text, float64_prefixes, "FP32", "FP64")
    return {
        "m.pdmodel": compile_text_model(text),
        "m.pdiparams": build_param_record([spec.rows, 2], spec.weight_values),
    }


def _build_pir_files(spec):
    value_ids = {name: value_id for value_id, name in enumerate(["w", *spec.value_names], 1)}

    def build_op(op_type, inputs, output, output_id=None, **attributes):
        """Return an op whose result has the dtype and shape of the value `output`."""
        input_ids = [value_ids[name] for name in inputs]
        shape = parse_shape(spec.get_shape(output))
        op = build_pir_op(op_type, input_ids, output_id or value_ids[output], shape, **attributes)
        if spec.is_float64(output):
            return json.loads(json.dumps(op).replace("t_f32", "t_f64").replace("float32", "float64"))
        return op

    ops = [build_op("p", [], "w", name="w")]
    ops += [build_op("data", [], name, name=name) for name in spec.inputs]
    ops += [build_op(op.type, op.inputs, op.output) for op in spec.ops]
    ops += [build_op("fetch", [name], name, 100 + col, name=name, col=col) for col, name in enumerate(spec.outputs)]
    return {"m.json": build_pir_program(*ops), "m.pdiparams": build_param_record([spec.rows, 2], spec.weight_values)}


def _build_tensorflow_files(spec):
    placeholders = [f"{name} = Placeholder({spec.get_shape(name)})" for name in spec.inputs]
    text = build_tf_graph(*placeholders, f"w = Const({spec.rows}x2)", *format_calls(spec.ops, "AddV2"))
    float64_prefixes = [f'node {{ name: "{name}"' for name in ("z", "q") if spec.is_float64(name)]
    text = _replace_on_lines(text, float64_prefixes, "DT_FLOAT", "DT_DOUBLE")
    # Const holds a ramp, so only its first element is set to `spec.value`.
    return {"frozen.pb": compile_text_model(text.replace("[0.25,", f"[{spec.value},"))}


def _build_safetensors_files(spec):
    header = {"w": {"dtype": "F32", "shape": [1, 2], "data_offsets": [0, 8]}}
    shard_name = "model-00001-of-00001.safetensors"
    index = {"metadata": {"total_size": 8}, "weight_map": {"w": shard_name}}
    return {INDEX_NAME: json.dumps(index), shard_name: pack_file(header, spec.weight_bytes)}


def _build_gguf_files(spec):
    model = gguf.GgufTestModel()
    name, tensor = list(model.tensors.items())[2]  # stored in the last part
    model.tensors[name] = tensor._replace(data=spec.weight_bytes + tensor.data[8:])
    return model.encode_parts()


# Each function maps a ModelSpec to file contents by name, with the primary file first.
FILE_BUILDERS = {
    "onnx": _build_onnx_files,
    "caffe2": _build_caffe2_files,
    "paddle": _build_paddle_files,
    "pir": _build_pir_files,
    "tensorflow": _build_tensorflow_files,
    "safetensors": _build_safetensors_files,
    "gguf": _build_gguf_files,
}
_ALL_FORMATS = set(FILE_BUILDERS)
_GRAPH_FORMATS = _ALL_FORMATS - {"safetensors", "gguf"}
_TYPED_FORMATS = _GRAPH_FORMATS - {"caffe2"}
_POSITIONAL_FORMATS = _GRAPH_FORMATS - {"tensorflow"}

# Each value has the changed ModelSpec fields, the formats that can express the edit, whether the edit breaks callers,
# and a substring of the diff report.
EDITS = {
    "output removed": ({"outputs": ("y",)}, _GRAPH_FORMATS, True, "- output q"),
    "output renamed": ({"outputs": ("logits", "q")}, _GRAPH_FORMATS, True, "output y"),
    "outputs moved": ({"outputs": ("q", "y")}, _POSITIONAL_FORMATS, True, "y index 0 -> 1"),
    "inputs moved": ({"inputs": ("z", "x")}, _POSITIONAL_FORMATS, True, "x index 0 -> 1"),
    "retyped": ({"is_double": True}, _TYPED_FORMATS, True, "z float32[?, 2] -> float64[?, 2]"),
    "new input": ({"inputs": ("x", "z", "mask")}, _GRAPH_FORMATS, True, "+ input mask"),
    "narrowed": ({"shape": "1x2"}, _TYPED_FORMATS, True, "narrowed"),
    "output shape": ({"rows": 3}, _TYPED_FORMATS, True, "y float32[1, 2] -> float32[3, 2]"),
    "dimension renamed": ({"shape": "batchx2"}, {"onnx"}, False, "float32[batch, 2]"),
    "widened": ({"shape": "?x?"}, _TYPED_FORMATS, False, "widened"),
    "retrained": ({"value": 0.75}, _ALL_FORMATS, False, "largest difference 0.25"),
    "diverged": ({"value": float("nan")}, _ALL_FORMATS, False, "new NaN"),
    "two more ops": ({"depth": 4}, _GRAPH_FORMATS, False, "2 changes, 0 breaking"),
}


def write_model_variant(format, directory, **spec_fields):
    """Write `ModelSpec(**spec_fields)` in `format`, and return the paths with the primary file first."""
    files = FILE_BUILDERS[format](ModelSpec(**spec_fields))
    return [write_test_file(Path(directory, name), data) for name, data in files.items()]


def normalize_whitespace(text):
    return " ".join(text.split())
