"""Print a catalog entry for each op schema of the installed Caffe2.

A schema exposes neither its allowed in-place pairs nor its argument types. They are derived from the errors that Caffe2
raises when the op is created, but not run, with one invalid property at a time.
"""

import itertools
import json
import os
import re
import tempfile
from pathlib import Path

import torch
from caffe2.proto import caffe2_pb2
from caffe2.python import workspace

MAX_PARAMETER_COUNT = 64
MAX_PROBED_SLOTS = 8  # per side; netclean's in-place check examines no more
SAMPLE_VALUES_BY_TYPE = {"int": {"i": 1}, "float": {"f": 0.5}, "string": {"s": b"NCHW"}}
EXTERNAL_IO_OP_PATTERN = re.compile("Store|CommonWorld|DB|Zmq|Python|^(Load|Save|Checkpoint|Snapshot|Onnxifi|ATen)$")


def format_parameters(descriptions, is_count_allowed, min_count, max_count, default_prefix):
    """Return an op's inputs or outputs in the catalog's syntax, such as "X W b?".

    `descriptions` are the schema's pairs of a name and a description. A parameter without a unique, valid name is named
    `default_prefix` followed by its index. `is_count_allowed` selects the valid counts from `min_count` to `max_count`.
    """
    candidates = range(min_count, min(max_count, MAX_PARAMETER_COUNT) + 1)
    counts = list(filter(is_count_allowed, candidates)) or [min_count, max_count]
    min_count = counts[0]
    max_count = counts[-1]
    names = [name if name and re.fullmatch(r"\w+", name) else None for name, _ in descriptions]

    def get_name(index):
        if index < len(names) and names[index] and names.count(names[index]) == 1:
            return names[index]
        return f"{default_prefix}{index}"

    if max_count > 16:
        words = [get_name(index) for index in range(max(min_count, 1))]
        return " ".join(words) + ("+" if min_count else "*")
    return " ".join(get_name(index) if index < min_count else f"{get_name(index)}?" for index in range(max_count))


def collect_argument_names(schemas):
    """Return every argument name that one of `schemas` documents, or that a Caffe2 header reads."""
    names = {argument.name for schema in schemas for argument in schema.args}
    for header in (Path(torch.__file__).parent / "include" / "caffe2").rglob("*.h"):
        read_pattern = r'(?:SingleArgument<[^(]*\(|OP_SINGLE_ARG\([^,]*,)\s*"(\w+)"'
        names.update(re.findall(read_pattern, header.read_text(errors="replace")))
    return sorted(name for name in names if re.fullmatch(r"\w+", name))


class OpProbe:
    """Creates variants of one op to find out what Caffe2 accepts. `arities` are its valid input and output counts."""

    def __init__(self, op_type, schema):
        self.op_type = op_type
        self.schema = schema
        counts = itertools.product(range(2 * MAX_PROBED_SLOTS + 1), repeat=2)
        self.arities = [pair for pair in counts if self._is_arity_allowed(*pair)]

    def _is_arity_allowed(self, input_count, output_count):
        schema = self.schema
        if not schema.min_input <= input_count <= schema.max_input or not schema.num_inputs_allowed(input_count):
            return False
        if not schema.min_output <= output_count <= schema.max_output or not schema.num_outputs_allowed(output_count):
            return False
        return not self._is_schema_violation(*self._make_blob_names(input_count, output_count))

    def _make_blob_names(self, input_count, output_count):
        """Return input and output names that are distinct, except where the schema enforces in-place operation."""
        inputs = [f"in{index}" for index in range(input_count)]
        outputs = [f"out{index}" for index in range(output_count)]
        for input_index, output_index in itertools.product(range(input_count), range(output_count)):
            if self.schema.inplace_enforced(input_index, output_index):
                outputs[output_index] = inputs[input_index]
        return inputs, outputs

    def _get_creation_error(self, inputs, outputs, arguments):
        """Return Caffe2's error message when it creates the op, or an empty string if it succeeds."""
        net = caffe2_pb2.NetDef(name="probe")
        op = net.op.add(type=self.op_type, input=inputs, output=outputs)
        for name, value in arguments.items():
            op.arg.add(name=name, **value)
        for name in inputs:
            workspace.CreateBlob(name)
        try:
            workspace.C.create_net(net.SerializeToString(), True)
        except Exception as error:
            return str(error)
        return ""

    def _is_schema_violation(self, inputs, outputs):
        """Return whether the schema check rejects these blob names.

        That check comes first. The op itself is never created, because its device has no kernels.
        """
        arguments = {argument.name: {} for argument in self.schema.args if argument.required}
        net = caffe2_pb2.NetDef(name="probe")
        op = net.op.add(type=self.op_type, input=inputs, output=outputs, arg=[{"name": name} for name in arguments])
        op.device_option.device_type = caffe2_pb2.PROTO_OPENGL
        try:
            workspace.C.create_net(net.SerializeToString(), True)
        except Exception as error:
            return "did not pass schema checking" in str(error)
        return False

    def probe_in_place_pairs(self):
        """Return the catalog keys that list the input and output pairs that may be one blob, and those that must."""
        all_pairs = []
        allowed_pairs = []
        enforced_pairs = []
        for input_index, output_index in itertools.product(range(MAX_PROBED_SLOTS), repeat=2):
            arities = [arity for arity in self.arities if input_index < arity[0] and output_index < arity[1]]
            if not arities:
                continue
            pair = f"{input_index}>{output_index}"
            all_pairs.append(pair)
            if self.schema.inplace_enforced(input_index, output_index):
                enforced_pairs.append(pair)
            inputs, outputs = self._make_blob_names(*arities[0])
            aliases = {outputs[output_index]: inputs[input_index]}
            aliased_inputs = [aliases.get(name, name) for name in inputs]
            aliased_outputs = [aliases.get(name, name) for name in outputs]
            if not self._is_schema_violation(aliased_inputs, aliased_outputs):
                allowed_pairs.append(pair)
        entry = {}
        if allowed_pairs != all_pairs:
            entry["in_place"] = " ".join(allowed_pairs)
        if enforced_pairs:
            entry["always_in_place"] = " ".join(enforced_pairs)
        return entry

    def probe_attributes(self, names):
        """Return the catalog's type for each argument that the op requires, or reads among the candidates `names`."""
        required = {argument.name: "any" for argument in self.schema.args if argument.required}
        if not self.arities or EXTERNAL_IO_OP_PATTERN.search(self.op_type):
            return required
        base_arguments = dict.fromkeys(required, SAMPLE_VALUES_BY_TYPE["int"])
        blob_name_sets = [self._make_blob_names(*counts) for counts in self.arities[:12]]
        if not self._get_creation_error(*blob_name_sets[0], {name: {} for name in names}):
            return required
        probed_types = {name: self._probe_argument_type(name, blob_name_sets[0], base_arguments) for name in names}
        types = {name: argument_type for name, argument_type in probed_types.items() if argument_type}
        required_names = set(required)
        if all(self._get_creation_error(*blob_names, base_arguments) for blob_names in blob_name_sets):
            required_names.update(self._find_required_argument(types, blob_name_sets, base_arguments))
        return required | {
            name: argument_type if name in required_names else f"{argument_type}?"
            for name, argument_type in types.items()
        }

    def _probe_argument_type(self, name, blob_names, base_arguments):
        """Return the only type that the op accepts for the argument `name`, or None if there is not exactly one."""

        def is_type_rejected(value):
            error = self._get_creation_error(*blob_names, base_arguments | {name: value})
            return f"Argument {name} does not have the right field" in error

        if not is_type_rejected({}):
            return None
        accepted_types = [
            argument_type for argument_type, value in SAMPLE_VALUES_BY_TYPE.items() if not is_type_rejected(value)
        ]
        return accepted_types[0] if len(accepted_types) == 1 else None

    def _find_required_argument(self, types, blob_name_sets, base_arguments):
        """Return a list of the only argument whose addition lets the op be created, or an empty list."""
        sufficient_names = [
            name
            for name, argument_type in types.items()
            if any(
                not self._get_creation_error(*blob_names, base_arguments | {name: SAMPLE_VALUES_BY_TYPE[argument_type]})
                for blob_names in blob_name_sets
            )
        ]
        return sufficient_names if len(sufficient_names) == 1 else []


def run_in_subprocess(function):
    """Return `function()`, computed in a forked process in a temporary directory, or None if it fails."""
    with tempfile.TemporaryDirectory() as directory:
        result_path = Path(directory, "result.json")
        if not os.fork():
            try:
                os.chdir(directory)
                os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
                result_path.write_text(json.dumps(function()))
            finally:
                os._exit(0)
        os.wait()
        return json.loads(result_path.read_text()) if result_path.exists() else None


def build_entry(op_type, schema, names):
    """Return the catalog entry of `op_type`. `names` are the argument names to probe."""
    entry = {
        "inputs": format_parameters(
            schema.input_desc, schema.num_inputs_allowed, schema.min_input, schema.max_input, "in"
        ),
        "outputs": format_parameters(
            schema.output_desc, schema.num_outputs_allowed, schema.min_output, schema.max_output, "out"
        ),
    }
    required = {argument.name: "any" for argument in schema.args if argument.required}
    attributes = required | (run_in_subprocess(lambda: OpProbe(op_type, schema).probe_attributes(names)) or {})
    if attributes:
        entry["attributes"] = attributes
    if any(schema.inplace_enforced(*slots) for slots in itertools.product(range(12), repeat=2)):
        entry["effects"] = True
    return entry | run_in_subprocess(lambda: OpProbe(op_type, schema).probe_in_place_pairs())


registered = {name: workspace.C.OpSchema.get(name) for name in workspace.C.registered_operators()}
schemas = {name: schema for name, schema in registered.items() if schema}
names = collect_argument_names(schemas.values())
print(json.dumps({op_type: build_entry(op_type, schema, names) for op_type, schema in schemas.items()}))
