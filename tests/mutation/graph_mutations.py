"""Mutations of a model's value names, ports and op order.

Each mutation edits a `Mutator` in place, and returns whether the defect is detectable from the graph alone.
"""

import string
from typing import NamedTuple


class UnusedCounts(NamedTuple):
    """The numbers of ops whose results are never used, and of inputs that are never read."""

    ops: int
    inputs: int


def _count_unused(model):
    """Return the numbers of ops and inputs of the Mutator `model` that no output depends on."""
    live_names = set(model.get_port_names("output"))
    op_count = 0
    for op in reversed(model.ops):
        op_count += live_names.isdisjoint(model.get_outputs(op))
        live_names.difference_update(model.get_outputs(op))
        live_names.update(model.get_inputs(op))
    return UnusedCounts(op_count, len(set(model.get_port_names("input")) - live_names))


def _remove_digits(name):
    return "".join(character for character in name if not character.isdigit())


def _make_typo(rng, name):
    """Return `name` with one character inserted, deleted, replaced or transposed. It may equal `name`."""
    index = rng.randrange(len(name))
    letter = rng.choice(string.ascii_lowercase)
    suffix = name[index + 1 :]
    transposed = suffix[:1] + name[index] + suffix[1:]
    return name[:index] + rng.choice([letter + name[index:], suffix, letter + suffix, transposed])


def _make_unused_typo(rng, model, name):
    """Return a typo of `name` that differs in more than digits, and that no value of `model` has."""
    used_names = set(model.get_port_names("input"))
    for op in model.ops:
        used_names.update(model.get_inputs(op), model.get_outputs(op))
    while True:
        typo = _make_typo(rng, name)
        if typo and typo not in used_names and _remove_digits(typo) != _remove_digits(name):
            return typo


def _is_distinctive_name(name):
    """Return whether a typo of `name` can be recognized by similarity."""
    return len(name) > 3 and not name.isdigit()


def corrupt_input_name(rng, model):
    """Introduce a typo in the name of one op input, and return whether the graph alone reveals the defect."""
    uses = [(op, index, name) for op in model.ops for index, name in enumerate(model.get_inputs(op)) if name]
    op, index, name = rng.choice(uses)
    old_unused = _count_unused(model)
    has_producer = any(name in model.get_outputs(producer) for producer in model.ops)
    model.set_input(op, index, _make_unused_typo(rng, model, name))
    return _count_unused(model) != old_unused or (has_producer and _is_distinctive_name(name))


def remove_op(rng, model):
    """Remove one op without reconnecting its consumers, and return whether the graph alone reveals the defect."""
    op = rng.choice(model.ops)
    old_unused = _count_unused(model)
    produces_output = not set(model.get_outputs(op)).isdisjoint(model.get_port_names("output"))
    model.remove_op(op)
    new_unused = _count_unused(model)
    if new_unused.ops > old_unused.ops:
        return True
    # An output without a producer and an unused input are indistinguishable from two stale declarations.
    return new_unused.inputs > old_unused.inputs and not produces_output


def rename_port(rng, model):
    """Rename one input or output without updating the ops, and return whether the graph alone reveals the defect.

    The new name is a typo of the old one, or is unrelated to it.
    """
    side = rng.choice(["input", "output"])
    names = model.get_port_names(side)
    slot = rng.randrange(len(names))
    name = names[slot]
    old_unused = _count_unused(model)
    is_typo = rng.random() < 0.5
    model.rename_port(side, slot, _make_unused_typo(rng, model, name) if is_typo else "renamed")
    return _count_unused(model) != old_unused or (is_typo and _is_distinctive_name(name))


def repeat_port(rng, model):
    """Declare one input or output twice. Return True, because the graph always reveals the defect."""
    side = rng.choice(["input", "output"])
    # Half of the mutants use only the first slots, where the data inputs usually are.
    slot_count = min(len(model.get_port_names(side)), rng.choice([3, 10_000]))
    model.repeat_port(side, rng.randrange(slot_count), rng.randint(0, slot_count))
    return True


def swap_ops(rng, model):
    """Swap two ops whose indices differ by at most 3. Return True, because the graph reveals any invalid order."""
    ops = model.ops
    first_index = rng.randrange(len(ops))
    second_index = min(first_index + rng.randint(1, 3), len(ops) - 1)
    model.swap_ops(ops[first_index], ops[second_index])
    return True


GRAPH_MUTATIONS = [corrupt_input_name, remove_op, rename_port, repeat_port, swap_ops]
