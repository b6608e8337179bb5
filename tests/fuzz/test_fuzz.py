"""A quick, seeded pass of each fuzz target."""

import random

import pytest

from tests.fuzz.targets import FUZZERS

MAX_VARINT = b"\xff" * 9 + b"\x01"


def mutate_bytes(rng, data):
    """Return `data` with one to three random deletions, insertions or replacements."""
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        offset = rng.randrange(len(data))
        copy_offset = rng.randrange(len(data))
        random_byte = rng.randbytes(1)
        copied_bytes = data[copy_offset : copy_offset + rng.randint(1, 40)]
        replacement = rng.choice([b"", random_byte, MAX_VARINT, copied_bytes])
        data[offset : offset + rng.randint(0, 2)] = replacement
    return bytes(data)


@pytest.mark.parametrize("name", FUZZERS)
def test_fuzz_target_with_mutated_seeds_does_not_crash(name):
    target, build_seeds = FUZZERS[name]
    rng = random.Random(name)
    seeds = build_seeds()
    assert seeds
    for _ in range(300):
        target(mutate_bytes(rng, rng.choice(seeds)))
