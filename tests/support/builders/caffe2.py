"""Builders of Caffe2 nets in protobuf text format."""

from math import prod

from tests.support.builders import indent_lines, parse_call


def build_net(*ops, inputs="", outputs="", name="net"):
    """Return a NetDef as text. Each op is a call such as "y = Relu(x)", optionally followed by OperatorDef fields."""
    lines = [f'name: "{name}"', *map(_build_op, ops)]
    lines += [f'external_input: "{blob}"' for blob in inputs.split()]
    lines += [f'external_output: "{blob}"' for blob in outputs.split()]
    return "\n".join(lines) + "\n"


def _build_op(call):
    outputs, op_type, inputs, extra_fields = parse_call(call)
    fields = [f'input: "{blob}"' for blob in inputs]
    fields += [f'output: "{blob}"' for blob in outputs]
    fields.append(f'type: "{op_type}"')
    if extra_fields:
        fields.append(extra_fields)
    return f"op {{ {' '.join(fields)} }}"


def build_fill_op(name, *shape, value=0.5):
    """Return a GivenTensorFill call, for `build_net`, that sets every element of the weight `name` to `value`."""
    dims = " ".join(f"ints: {dim}" for dim in shape)
    values = f" floats: {value}" * prod(shape)
    return f'{name} = GivenTensorFill() arg {{ name: "shape" {dims} }} arg {{ name: "values"{values} }}'


def build_meta_net(*ops, inputs="data", outputs="y", parameters="w b", declared_inputs=None):
    """Return a MetaNetDef as text, with the structure that Caffe2's predictor exporter writes.

    `declared_inputs` replaces the predict net's external inputs, which default to `inputs` and `parameters`.
    """
    db_reader = "!!PREDICTOR_DBREADER"
    blob_lists = {"PARAMETERS": parameters, "INPUTS": inputs, "OUTPUTS": outputs}
    ports = f"{inputs} {outputs}"
    placeholder_ops = [f'{name} = ConstantFill() arg {{ name: "shape" ints: 1 ints: 2 }}' for name in ports.split()]
    load_op = f"{parameters} = Load({db_reader})"
    nets = {
        "PREDICT_INIT": build_net(*placeholder_ops, inputs=ports),
        "GLOBAL_INIT": build_net(load_op, inputs=f"{db_reader} {db_reader}", outputs=parameters),
        "PREDICT": build_net(*ops, inputs=declared_inputs or f"{inputs} {parameters}", outputs=outputs),
    }
    text = ""
    for key, names in blob_lists.items():
        values = "".join(f'  value: "{name}"\n' for name in names.split())
        text += f'blobs {{\n  key: "{key}_BLOB_TYPE"\n{values}}}\n'
    for key, net in nets.items():
        text += f'nets {{ key: "{key}_NET_TYPE" value {{\n{indent_lines([net])}}} }}\n'
    return text
