"""Generate seeded random Caffe2 nets with duplicate inputs and outputs."""

import random
from itertools import count

from tests.support.builders.caffe2 import build_fill_op, build_net

FEATURE_COUNT = 3


class RandomNet:
    """A chain of ops over up to three data inputs.

    Each FC or MatMul has a unique width that exceeds the batch size. Its parameters therefore reject the tensor of any
    other input, as the fix for duplicate inputs assumes.
    """

    def __init__(self, seed):
        rng = random.Random(seed)
        self._rng = rng
        self._batch_size = rng.randint(1, 2)
        self._width = FEATURE_COUNT
        self._widths = count(FEATURE_COUNT + 1)
        self.data = ["image", "mask", "offset"][: rng.randint(1, 3)]
        self.shapes = dict.fromkeys([*self.data, "label"], (self._batch_size, FEATURE_COUNT))
        self.weights = []
        self.ops = []
        self._results = [self.data[0]]
        for name in self.data[1:]:
            self._add_elementwise_op(name)
        for _ in range(rng.randint(0 if self.ops else 1, 3)):
            self._add_layer()
        if rng.random() < 0.1:
            self._add_weight(self._batch_size, FEATURE_COUNT)  # unused
        self.placeholders = [name for name in self.data if rng.random() < 0.3]
        self.inputs = self._build_inputs()
        self.outputs = self._build_outputs()
        self.can_run = rng.random() < 0.9
        if not self.can_run:
            self._break_declarations()

    def _add_op(self, op_type, operands, arguments="", auxiliary_output=""):
        result = f"t{len(self.ops)}"
        self.ops.append(f"{result} {auxiliary_output} = {op_type}({', '.join(operands)}) {arguments}")
        self._results.append(result)

    def _add_weight(self, *shape):
        """Add a weight of `shape`, and return its name."""
        name = f"w{len(self.weights)}"
        self.weights.append(name)
        self.shapes[name] = shape
        return name

    def _add_elementwise_op(self, operand):
        """Append a random arithmetic op on the latest result and `operand`, in random order."""
        self._add_op(self._rng.choice(["Add", "Sub", "Mul", "Div"]), self._rng.sample([self._results[-1], operand], 2))

    def _add_layer(self):
        """Append a random layer, with new weights, that uses the latest result."""
        value = self._results[-1]
        width = self._width
        match self._rng.choice(["elementwise", "elementwise", "FC", "FC", "Sum", "MatMul", "Concat", "PRelu"]):
            case "elementwise":
                shape = self._rng.choice([(1,), (1, width), (self._batch_size, width)])
                self._add_elementwise_op(self._add_weight(*shape))
            case "Sum":
                self._add_op("Sum", [value, self._add_weight(self._batch_size, width)])
            case "PRelu":
                self._add_op("Negative", [value])
                self._add_op("PRelu", [self._results[-1], self._add_weight(width)])
            case "Concat":
                self._width = next(self._widths)
                operands = [value, self._add_weight(self._batch_size, self._width - width)]
                self._add_op("Concat", operands, 'arg { name: "axis" i: 1 }', f"split{len(self.ops)}")
            case "MatMul":
                self._width = next(self._widths)
                self._add_op("MatMul", [value, self._add_weight(width, self._width)])
            case "FC":
                self._width = next(self._widths)
                self._add_op("FC", [value, self._add_weight(self._width, width), self._add_weight(self._width)])

    def _build_inputs(self):
        """Return the external inputs, with one to three duplicates and sometimes an unused "label"."""
        rng = self._rng
        data = [*self.data, "label"] if rng.random() < 0.15 else self.data
        inputs = data + self.weights
        if rng.random() < 0.2:
            rng.shuffle(inputs)
        for _ in range(rng.choice([1, 1, 2, 3])):
            name = rng.choice(data if rng.random() < 0.7 else inputs)
            index = inputs.index(name) + 1 if rng.random() < 0.5 else rng.randint(0, len(inputs))
            inputs.insert(index, name)
        return inputs

    def _build_outputs(self):
        """Return the last result and up to three random results, which may be duplicates."""
        outputs = [self._results[-1], *self._rng.choices(self._results[1:], k=self._rng.randint(0, 3))]
        self._rng.shuffle(outputs)
        return outputs

    def _break_declarations(self):
        """Make the net fail, by removing the declaration of a data input or by adding a dangling output."""
        name = self._rng.choice(self.data)
        remaining_inputs = [input_name for input_name in self.inputs if input_name != name]
        if remaining_inputs and self._rng.random() < 0.5:
            self.inputs = remaining_inputs
        else:
            self.outputs.insert(0, "accuracy")

    def format_net(self):
        return build_net(*self.ops, inputs=" ".join(self.inputs), outputs=" ".join(self.outputs))

    def format_init_net(self):
        weights = [build_fill_op(name, *self.shapes[name], value=2 + index) for index, name in enumerate(self.weights)]
        placeholders = [f'{name} = ConstantFill() arg {{ name: "shape" ints: 1 }}' for name in self.placeholders]
        return build_net(*weights, *placeholders, name="init")
