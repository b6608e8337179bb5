"""Mutate the types, shapes, constants, attributes and inputs of Paddle programs. `mutation_driver` has the protocol.

The declared types of downstream values are not updated.
"""

import math

import numpy
from mutation_driver import corrupt_dim, corrupt_rank, describe_change, serve_mutations
from paddle_adapters import (
    CODES_BY_DTYPE,
    DTYPE_ATTRIBUTES,
    DTYPES_BY_CODE,
    PirAdapter,
    ProgramDescAdapter,
    read_params,
    write_params,
)
from value_mutations import choose_other, delete_character, mutate_length, mutate_list_item, mutate_number

DYNAMIC_DIM = "dynamic"  # Replaces -1 in a shape, because only integer dimensions are mutated.


class MutationSite:
    """A random `op` of a program, and one `operand` of that op, which is None if it has no inputs."""

    def __init__(self, rng, path):
        self.path = path
        adapter_class = PirAdapter if path.suffix == ".json" else ProgramDescAdapter
        self.program = adapter_class(path.read_bytes())
        self.weight_arrays = read_params(path.with_suffix(".pdiparams"), self.program.weight_names.values())
        self.changed_feeds = {}
        self.op = rng.choice(self.program.compute_ops)
        self.op_type = self.program.get_op_type(self.op)
        self.location = self.program.get_output(self.op)
        self.operand = rng.choice(self.program.get_inputs(self.op) or [None])

    def is_weight_or_input(self):
        return self.operand in self.program.weight_names or self.operand in self.program.input_names

    def get_operand_type(self):
        """Return the declared dtype and shape of the operand, which must be a weight or an input."""
        dtype, shape = self.program.get_declared_type(self.operand)
        return dtype, [DYNAMIC_DIM if dim < 0 else dim for dim in shape]

    def set_operand_type(self, dtype, shape):
        """Redeclare the operand, cast and resize its weight or its feed to match, and return its name."""
        _, old_shape = self.get_operand_type()
        self.program.set_declared_type(self.operand, dtype, [-1 if dim == DYNAMIC_DIM else dim for dim in shape])
        if self.operand in self.program.weight_names:
            name = self.program.weight_names[self.operand]
            self.weight_arrays[name] = numpy.resize(self.weight_arrays[name], shape).astype(dtype)
            return name
        name = self.program.input_names[self.operand]
        feed = numpy.load(self.path.with_name(f"{name}.npy"))
        fed_dims = (dim for dim, declared_dim in zip(feed.shape, old_shape, strict=True) if declared_dim == DYNAMIC_DIM)
        feed_shape = [next(fed_dims) if dim == DYNAMIC_DIM else dim for dim in shape]
        self.changed_feeds[name] = numpy.resize(feed, feed_shape).astype(dtype)
        return name

    def reshape_operand(self, mutate_shape):
        """Resize the operand to `mutate_shape(shape)`, and describe the change. Return None if there is none."""
        if not self.is_weight_or_input():
            return None
        dtype, old_shape = self.get_operand_type()
        new_shape = mutate_shape(old_shape)
        name = self.set_operand_type(dtype, new_shape)
        return describe_change(f'"{name}"', old_shape, new_shape)

    def choose_attribute(self, rng, *value_types):
        """Return the name and value of a random non-empty attribute of one of `value_types`, or `(None, None)`."""
        candidates = [
            (name, value)
            for name, value in self.program.get_attributes(self.op).items()
            if isinstance(value, value_types) and value not in ("", [])
        ]
        return rng.choice(candidates) if candidates else (None, None)

    def set_attribute(self, name, old_value, new_value):
        """Set an attribute of the op, and return the description of the change."""
        self.program.set_attribute(self.op, name, new_value)
        return f"{name} from {old_value} to {new_value}"

    def save_model(self, path):
        """Write the program to `path`, with STEM.pdiparams and a STEM.INPUT.npy for each changed input."""
        path.write_bytes(self.program.serialize_program())
        write_params(path.with_suffix(".pdiparams"), self.weight_arrays)
        for name, feed in self.changed_feeds.items():
            numpy.save(path.with_suffix(f".{name}.npy"), feed)


def _mutate_number_or_list(rng, value):
    return mutate_list_item(rng, value) if isinstance(value, list) else mutate_number(rng, value)


def corrupt_dtype(rng, site):
    """Change the element type of a weight or an input."""
    if not site.is_weight_or_input():
        return None
    old_dtype, shape = site.get_operand_type()
    new_dtype = choose_other(rng, CODES_BY_DTYPE, old_dtype)
    name = site.set_operand_type(new_dtype, shape)
    return describe_change(f'"{name}"', old_dtype, new_dtype)


def corrupt_constant_value(rng, site):
    """Change a finite scalar constant, or one item of a list constant."""
    constant_op = site.program.constant_ops.get(site.operand)
    if constant_op is None:
        return None
    old_value = site.program.get_constant(constant_op)
    if old_value == [] or (isinstance(old_value, float) and not math.isfinite(old_value)):
        return None
    new_value = _mutate_number_or_list(rng, old_value)
    site.program.set_constant(constant_op, new_value)
    return describe_change("a constant", old_value, new_value)


def corrupt_attribute_value(rng, site):
    """Change a dtype or integer attribute or one item of a list, or delete a character of a string."""
    name, value = site.choose_attribute(rng, int, str, list)
    if name is None:
        return None
    if name in DTYPE_ATTRIBUTES:
        return site.set_attribute(name, value, choose_other(rng, CODES_BY_DTYPE, DTYPES_BY_CODE.get(value, value)))
    if isinstance(value, str):
        return site.set_attribute(name, value, delete_character(rng, value))
    new_value = _mutate_number_or_list(rng, value)
    numbers = new_value if isinstance(new_value, list) else [new_value]
    fits_int32 = all(abs(number) < 2**31 for number in numbers)
    return site.set_attribute(name, value, new_value) if fits_int32 else None


def corrupt_attribute_length(rng, site):
    """Shorten or lengthen a list attribute."""
    name, items = site.choose_attribute(rng, list)
    return site.set_attribute(name, items, mutate_length(rng, items)) if name else None


def swap_inputs(rng, site):
    values = list(dict.fromkeys(site.program.get_inputs(site.op)))
    if len(values) < 2:
        return None
    first, second = sorted(rng.sample(range(len(values)), 2))
    site.program.replace_inputs(site.op, {values[first]: values[second], values[second]: values[first]})
    return f"inputs {first} and {second}"


def skip_op(rng, site):
    """Remove the op, and connect its consumers to its first input."""
    program = site.program
    inputs = program.get_inputs(site.op)
    output = program.get_output(site.op)
    if not inputs or not output:
        return None
    consumers = [op for op in program.all_ops if output in program.get_inputs(op)]
    if any(program.get_op_type(op) == "fetch" for op in consumers):
        return None
    for consumer in consumers:
        program.replace_inputs(consumer, {output: inputs[0]})
    program.all_ops.remove(site.op)
    return f'"{inputs[0]}" is read for "{output}"'


MUTATIONS = [
    corrupt_dtype,
    corrupt_dim,
    corrupt_rank,
    corrupt_constant_value,
    corrupt_attribute_value,
    corrupt_attribute_length,
    swap_inputs,
    skip_op,
]

if __name__ == "__main__":
    serve_mutations(MutationSite, MUTATIONS)
