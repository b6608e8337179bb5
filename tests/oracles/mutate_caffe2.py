"""Mutate the weights, arguments and inputs of Caffe2 nets. `mutation_driver` describes the protocol."""

import numpy
from caffe2.proto import caffe2_pb2
from caffe2.python import utils
from mutation_driver import corrupt_dim, corrupt_rank, describe_change, serve_mutations, swap_random_names
from value_mutations import choose_other, mutate_length, mutate_list_item, mutate_number

ELEMENT_TYPES_BY_FILL_OP = {
    "GivenTensorFill": float,
    "GivenTensorDoubleFill": float,
    "GivenTensorIntFill": int,
    "GivenTensorInt64Fill": int,
    "GivenTensorBoolFill": bool,
}


class MutationSite:
    """A random `op` of a net and one of its operands. `fill_op` initializes that operand, if it is a weight."""

    def __init__(self, rng, path):
        self.net = caffe2_pb2.NetDef.FromString(path.read_bytes())
        self.init_net = caffe2_pb2.NetDef.FromString(path.with_name("init_net.pb").read_bytes())
        self.op = rng.choice(self.net.op)
        self.op_type = self.op.type
        self.location = self.op.output[0]
        self.operand_name = rng.choice(self.op.input)
        fill_ops = {op.output[0]: op for op in reversed(self.init_net.op) if op.type in ELEMENT_TYPES_BY_FILL_OP}
        self.fill_op = fill_ops.get(self.operand_name)

    def read_weight(self):
        shape, values = self.fill_op.arg
        return numpy.array(values.floats or values.ints).reshape(shape.ints)

    def write_weight(self, array):
        """Replace the weight by `array`, cast to the element type of `fill_op`."""
        values = list(map(ELEMENT_TYPES_BY_FILL_OP[self.fill_op.type], array.ravel()))
        del self.fill_op.arg[:]
        self.fill_op.arg.extend([utils.MakeArgument("shape", list(array.shape)), utils.MakeArgument("values", values)])

    def reshape_operand(self, mutate_shape):
        """Resize the weight to `mutate_shape(shape)`, and describe the change. Return None if there is none."""
        if not self.fill_op:
            return None
        array = self.read_weight()
        new_shape = mutate_shape(list(array.shape))
        self.write_weight(numpy.resize(array, new_shape))
        return describe_change(f'"{self.operand_name}"', list(array.shape), new_shape)

    def choose_argument(self, rng, predicate):
        """Return a random argument of the op that satisfies `predicate`, or None."""
        arguments = list(filter(predicate, self.op.arg))
        return rng.choice(arguments) if arguments else None

    def save_model(self, path):
        """Write the net to `path`, and its init net to the sibling STEM_init.pb."""
        path.write_bytes(self.net.SerializeToString())
        path.with_name(f"{path.stem}_init.pb").write_bytes(self.init_net.SerializeToString())


def corrupt_dtype(rng, site):
    """Change the element type of a weight."""
    if not site.fill_op:
        return None
    old_type = site.fill_op.type
    array = site.read_weight()
    site.fill_op.type = choose_other(rng, ELEMENT_TYPES_BY_FILL_OP, old_type)
    site.write_weight(array)
    return describe_change(f'"{site.operand_name}"', old_type, site.fill_op.type)


def corrupt_attribute_value(rng, site):
    """Change an integer argument or one item of a list, or drop the first character of a string."""
    argument = site.choose_argument(rng, lambda argument: argument.HasField("i") or argument.ints or argument.s)
    if not argument:
        return None
    old_text = " ".join(str(argument).split())
    if argument.s:
        argument.s = argument.s[1:]
    elif argument.ints:
        argument.ints[:] = mutate_list_item(rng, list(argument.ints))
    else:
        argument.i = mutate_number(rng, argument.i)
    return f"{old_text} to {argument.s or argument.ints or argument.i}"


def corrupt_attribute_length(rng, site):
    """Shorten or lengthen a list argument."""
    argument = site.choose_argument(rng, lambda argument: argument.ints)
    if not argument:
        return None
    argument.ints[:] = mutate_length(rng, list(argument.ints))
    return f"{argument.name} to {argument.ints}"


def remove_argument(rng, site):
    """Remove a random argument or the last input."""
    op = site.op
    if op.arg and rng.random() < 0.5:
        removed_argument = op.arg.pop(rng.randrange(len(op.arg)))
        return f"no {removed_argument.name}"
    return f'no "{op.input.pop()}"'


def swap_inputs(rng, site):
    """Swap two random inputs of the op. Return the description of the change, or None if there is none."""
    return swap_random_names(rng, site.op.input, range(len(site.op.input)))


def skip_op(rng, site):
    """Remove the op, and connect its consumers to its first input."""
    op = site.op
    if op.output[0] in site.net.external_output:
        return None
    for consumer in site.net.op:
        consumer.input[:] = [op.input[0] if name == op.output[0] else name for name in consumer.input]
    site.net.op.remove(op)
    return f'"{op.input[0]}" is read for "{op.output[0]}"'


MUTATIONS = [
    corrupt_dtype,
    corrupt_dim,
    corrupt_rank,
    corrupt_attribute_value,
    corrupt_attribute_length,
    remove_argument,
    swap_inputs,
    skip_op,
]

if __name__ == "__main__":
    serve_mutations(MutationSite, MUTATIONS)
