"""Seeded, format-neutral random models, the defects to inject into them, and their files in each graph format."""

import random
from dataclasses import dataclass, field
from pathlib import Path

from tests.support.builders.caffe2 import build_fill_op, build_net
from tests.support.builders.neutral_ops import NeutralOp, build_paddle_ops, format_calls
from tests.support.builders.onnx import build_onnx_model
from tests.support.builders.paddle import build_block, build_pir_op, build_pir_program
from tests.support.builders.tensorflow import build_saved_model
from tests.support.helpers import build_param_record, compile_text_model, write_test_file

_NAMES = "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar papa quebec"
_UNDEFINED_PIR_VALUE_ID = 99


@dataclass
class RandomModel:
    """A graph of "tanh" and "add" ops, in which every value is a float32[1, 2]."""

    rng: random.Random
    inputs: list[str] = field(default_factory=list)
    weights: list[str] = field(default_factory=list)
    ops: list[NeutralOp] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)

    @classmethod
    def from_seed(cls, seed):
        """Return a valid model in which every value is used by an op or is an output."""
        rng = random.Random(seed)
        names = rng.sample(_NAMES.split(), 16)
        model = cls(rng, inputs=names[: rng.randint(1, 2)], weights=names[2 : rng.randint(3, 5)])
        defined_values = [*model.inputs, *model.weights]
        unused_values = list(defined_values)
        for name in names[5 : rng.randint(12, 16)]:
            inputs = [unused_values[0]]
            second_input = rng.choice(defined_values)
            if rng.randint(0, 1):
                inputs.append(second_input)
            model.ops.append(NeutralOp(name, "add" if len(inputs) == 2 else "tanh", inputs))
            unused_values = [value for value in unused_values if value not in inputs] + [name]
            defined_values.append(name)
        model.outputs = unused_values
        return model

    @property
    def value_names(self):
        return list(dict.fromkeys([*self.inputs, *self.weights, *(op.output for op in self.ops), *self.outputs]))

    def choose_edge(self):
        """Return a random op, and the op that produces its first input."""
        producers = {op.output: op for op in self.ops}
        return self.rng.choice([(op, producers[op.inputs[0]]) for op in self.ops if op.inputs[0] in producers])


def _move_op_before_producer(model):
    consumer, _ = model.choose_edge()
    model.ops.remove(consumer)
    model.ops.insert(0, consumer)


def _use_undefined_value(model):
    consumer, _ = model.choose_edge()
    consumer.inputs[0] = "unheard"


def _add_cycle(model):
    """Make a random op of `model` also use the output of its consumer."""
    consumer, producer = model.choose_edge()
    producer.type = "add"
    producer.inputs = [producer.inputs[0], consumer.output]


def _set_unknown_op_type(model):
    model.ops[-1].type = "mystery"


def _create_unary_add(model):
    """Change the first tanh op of `model` to an add op, which then lacks its second input."""
    unary_ops = [op for op in model.ops if op.type == "tanh"]
    unary_ops[0].type = "add"


# Each function mutates a RandomModel so that the rule in its key reports the model.
DEFECT_INJECTORS = {
    "duplicate-input": lambda model: model.inputs.append(model.inputs[0]),
    "duplicate-output": lambda model: model.outputs.append(model.outputs[0]),
    "dangling-output": lambda model: model.outputs.insert(0, "nowhere"),
    "op-order": _move_op_before_producer,
    "dead-op": lambda model: model.ops.append(NeutralOp("idle", "tanh", [model.ops[0].output])),
    "unused-weight": lambda model: model.weights.append("leftover"),
    "unused-input": lambda model: model.inputs.append("spare"),
    "undefined-input": _use_undefined_value,
    "cycle": _add_cycle,
    "unknown-op": _set_unknown_op_type,
    "op-signature": _create_unary_add,
}
# `fix --prune` repairs any combination of these. A dead op is excluded: a dangling output could refer to its result.
FIXABLE_DEFECTS = ["duplicate-input", "duplicate-output", "dangling-output", "op-order", "unused-weight"]
# The rule for each (format, defect) that another rule reports, or None if the defect is legal in that format.
FORMAT_SPECIFIC_RULES = {
    ("tensorflow", "duplicate-input"): "duplicate-definition",
    ("tensorflow", "duplicate-output"): None,
    ("tensorflow", "op-order"): None,
}


def _build_params(model):
    """Return the Paddle params file of the weights of `model`, whose values depend on their names."""
    return b"".join(build_param_record([1, 2], [len(name), 0.5]) for name in sorted(model.weights))


def _build_caffe2_files(model):
    # A duplicate goes last: its removal is unsafe if a weight that Add reads would take its index.
    unique_inputs = list(dict.fromkeys(model.inputs))
    inputs = " ".join(unique_inputs + model.weights + model.inputs[len(unique_inputs) :])
    predict_net = build_net(*format_calls(model.ops), inputs=inputs, outputs=" ".join(model.outputs))
    init_net = build_net(*(build_fill_op(name, 1, 2, value=len(name)) for name in model.weights), name="init")
    return {"predict_net.pb": compile_text_model(predict_net), "init_net.pb": compile_text_model(init_net)}


def _build_paddle_files(model):
    variables = " ".join(f"{name}!:1x2" if name in model.weights else f"{name}:1x2" for name in model.value_names)
    text = build_block(*build_paddle_ops(model.inputs, model.ops, model.outputs), variables=variables)
    return {"m.pdmodel": compile_text_model(text), "m.pdiparams": _build_params(model)}


def _build_pir_files(model):
    # An id depends only on the name, so injecting a defect does not renumber the other values.
    value_ids = {name: int(name[:4], 36) for name in model.value_names}
    ops = [build_pir_op("p", result=value_ids[name], name=name) for name in model.weights]
    ops += [build_pir_op("data", result=value_ids[name], name=name) for name in model.inputs]
    for op in model.ops:
        input_ids = [value_ids.get(name, _UNDEFINED_PIR_VALUE_ID) for name in op.inputs]
        ops.append(build_pir_op(op.type, input_ids, value_ids[op.output]))
    for col, name in enumerate(model.outputs):
        ops.append(build_pir_op("fetch", [value_ids[name]], 100 + col, name=name, col=col))
    return {"m.json": build_pir_program(*ops), "m.pdiparams": _build_params(model)}


def _build_onnx_files(model):
    text = build_onnx_model(
        *format_calls(model.ops),
        inputs=" ".join(model.inputs),
        outputs=" ".join(model.outputs),
        weights=" ".join(f"{name}:1x2" for name in model.weights),
    )
    return {"model.onnx": compile_text_model(text)}


def _build_tensorflow_files(model):
    ops = [f"{name} = Placeholder(1x2)" for name in model.inputs]
    ops += [f"{name} = Const(1x2)" for name in model.weights]
    ops += format_calls(model.ops, "AddV2")
    return {"saved_model.pb": compile_text_model(build_saved_model(*ops, outputs=" ".join(model.outputs)))}


# Each function maps a RandomModel to file contents by name, with the primary file first.
FILE_BUILDERS = {
    "caffe2": _build_caffe2_files,
    "paddle": _build_paddle_files,
    "pir": _build_pir_files,
    "onnx": _build_onnx_files,
    "tensorflow": _build_tensorflow_files,
}


def write_random_model(format, seed, defects, directory="."):
    """Write the model of `seed` with `defects`, which are keys of DEFECT_INJECTORS. Return the primary file's path."""
    model = RandomModel.from_seed(seed)
    for defect in defects:
        DEFECT_INJECTORS[defect](model)
    paths = [write_test_file(Path(directory, name), data) for name, data in FILE_BUILDERS[format](model).items()]
    return paths[0]
