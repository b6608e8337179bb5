"""Writes a small TensorFlow SavedModel directory with a checkpoint."""

from pathlib import Path

from tests.support.builders.tensorflow import build_saved_model, build_tf_attributes, encode_checkpoint
from tests.support.helpers import compile_text_model, write_test_file

INDEX, SHARD = "variables/variables.index", "variables/variables.data-00000-of-00001"


def build_string_constant(name, value):
    """Return the text of a Const node named `name` that contains the single string `value`."""
    tensor = f'tensor {{ dtype: DT_STRING tensor_shape {{ dim {{ size: 1 }} }} string_val: "{value}" }}'
    return f'node {{ name: "{name}" op: "Const" {build_tf_attributes(dtype="type: DT_STRING", value=tensor)} }}'


def write_saved_model(directory="m", stored_shapes=None, input_key="x", extra_ops=()):
    """Write a SavedModel that computes y = MatMul(x, w) with a float32[2, 3] variable "w", and return `directory`.

    `stored_shapes` maps the checkpoint's tensor names to shapes such as "2x3", and defaults to a matching "w".
    `input_key` is the signature's name for the input "x". `extra_ops` are appended to the graph.
    """
    string_attributes = build_tf_attributes(dtype="type: DT_STRING")
    variable_attributes = build_tf_attributes(dtype="type: DT_FLOAT", shape="shape { dim { size: 2 } dim { size: 3 } }")
    model_text = build_saved_model(
        "x = Placeholder(1x2)",
        f"w = VariableV2() {variable_attributes}",
        "y = MatMul(x, w)",
        f"read = RestoreV2(file, keys, slices) {build_tf_attributes(dtypes='list { type: DT_FLOAT }')}",
        "restore = Assign(w, read)",
        *extra_ops,
        outputs="y",
        extra_fields='saver_def { filename_tensor_name: "file:0" restore_op_name: "restore" }',
    )
    saver_nodes = f'node {{ name: "file" op: "Placeholder" {string_attributes} }} '
    saver_nodes += f"{build_string_constant('keys', 'w')} {build_string_constant('slices', '')}"
    model_text = model_text.replace("versions {", f"{saver_nodes} versions {{")
    model_text = model_text.replace(
        "outputs {", f'inputs {{ key: "{input_key}" value {{ name: "x:0" dtype: DT_FLOAT }} }} outputs {{'
    )
    write_test_file(f"{directory}/saved_model.pb", compile_text_model(model_text))
    for name, data in zip((INDEX, SHARD), encode_checkpoint(**stored_shapes or {"w": "2x3"}), strict=True):
        write_test_file(f"{directory}/{name}", data)
    return Path(directory)
