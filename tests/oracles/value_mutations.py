"""Small random changes to numbers, lists and shapes. Each function returns a new value."""

import numpy

MAX_SMALL_CONSTANT_ELEMENTS = 64  # A larger constant is a weight, whose values cannot make a model invalid.


def choose_other(rng, choices, current):
    """Return a random item of `choices` that differs from `current`."""
    return rng.choice([choice for choice in choices if choice != current])


def mutate_number(rng, number):
    """Return a different number that fits in 64 bits: a nearby one, a multiple, the negation, 0, 1 or -1."""
    choices = {number + 1, number - 1, number + 2, number * 2, number // 2, -number, 0, 1, -1, number + 7}
    return rng.choice(sorted(choice for choice in choices - {number} if abs(choice) < 2**63) or [0])


def mutate_list_item(rng, numbers):
    """Return `numbers` with one item changed to another of the same type."""
    index = rng.randrange(len(numbers))
    new_number = type(numbers[index])(mutate_number(rng, numbers[index]))
    return [*numbers[:index], new_number, *numbers[index + 1 :]]


def mutate_array_element(rng, array):
    """Return a copy of the NumPy `array` with one element changed, unless the cast to its dtype undoes the change."""
    result = array.copy()
    index = rng.randrange(array.size)
    result.flat[index] = numpy.array(mutate_number(rng, array.flat[index].item())).astype(array.dtype)
    return result


def delete_character(rng, text):
    """Return the str or bytes `text` without one random character."""
    index = rng.randrange(len(text))
    return text[:index] + text[index + 1 :]


def mutate_length(rng, items):
    """Return `items` with the last item removed or repeated. An empty list becomes `[1]`."""
    if items and rng.random() < 0.5:
        return items[:-1]
    return [*items, items[-1] if items else 1]


def mutate_dims(rng, shape):
    """Return `shape` with one static dimension changed, or the last two dimensions swapped."""
    static_axes = [axis for axis, dim in enumerate(shape) if isinstance(dim, int)]
    if not static_axes:
        return shape
    if len(shape) > 1 and rng.random() < 0.25:
        return [*shape[:-2], shape[-1], shape[-2]]
    axis = rng.choice(static_axes)
    dim = rng.choice([shape[axis] + 1, shape[axis] - 1, shape[axis] * 2, shape[axis] // 2, 1])
    return [*shape[:axis], max(dim, 1), *shape[axis + 1 :]]


def mutate_rank(rng, shape):
    """Return `shape` with one axis removed or inserted."""
    if shape and rng.random() < 0.5:
        axis = rng.randrange(len(shape))
        return shape[:axis] + shape[axis + 1 :]
    axis = rng.randint(0, len(shape))
    return [*shape[:axis], rng.choice([1, 1, 2]), *shape[axis:]]
