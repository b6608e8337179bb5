"""The main loop and the mutations that the `mutate_*` scripts share.

A mutation is a function `(rng, site)` that edits a model at one op. It returns a description of the change, or None if
it does not apply to that site.
"""

import json
import random
import sys
from pathlib import Path

from value_mutations import mutate_dims, mutate_rank

MAX_ATTEMPTS = 200
# A mutation is retried at several sites. Otherwise those that apply to most ops would dominate the sample.
ATTEMPTS_PER_MUTATION = 10


def serve_mutations(site_class, mutations):
    """Write a mutant for each JSON request on standard input, and print the list of their descriptions.

    A request has a `seed`, the path of the `original` model, and the path at which to write the mutant, `model`.
    `site_class(rng, path)` loads a model and selects a random op. The instance has that op's `op_type` and `location`,
    and a method `save_model(path)`.
    """
    print(json.dumps([_write_mutant(site_class, mutations, request) for request in json.load(sys.stdin)]))


def _write_mutant(site_class, mutations, request):
    """Write a copy of the model with one mutation and return its description, or None if no mutation applies."""
    rng = random.Random(request["seed"])
    for attempt in range(MAX_ATTEMPTS):
        if attempt % ATTEMPTS_PER_MUTATION == 0:
            mutation = rng.choice(mutations)
        site = site_class(rng, Path(request["original"]))
        change = mutation(rng, site)
        if change:
            site.save_model(Path(request["model"]))
            return {"op_type": site.op_type, "name": mutation.__name__, "change": f"{change}, at {site.location}"}
    return None


def corrupt_dim(rng, site):
    """Change a dimension of the selected operand, through the site's `reshape_operand` method."""
    return site.reshape_operand(lambda shape: mutate_dims(rng, shape))


def corrupt_rank(rng, site):
    """Add or remove an axis of the selected operand, through the site's `reshape_operand` method."""
    return site.reshape_operand(lambda shape: mutate_rank(rng, shape))


def swap_random_names(rng, names, indices):
    """Swap the input `names` at two of `indices` in place. Return the description, or None if the two are equal."""
    if len({names[index] for index in indices}) < 2:
        return None
    first, second = sorted(rng.sample(indices, 2))
    names[first], names[second] = names[second], names[first]
    return f"inputs {first} and {second}" if names[first] != names[second] else None


def describe_change(subject, old, new):
    """Return the description of a change to `subject`, or None if `old` equals `new`."""
    return f"{subject} from {old} to {new}" if new != old else None
