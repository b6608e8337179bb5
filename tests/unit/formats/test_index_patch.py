"""A fix of a safetensors shard index preserves its JSON whitespace and key order."""

import json
import random

import pytest

import netclean
from netclean.formats.safetensors.json_patch import update_object
from tests.support.builders.safetensors import DOWN_PROJ_WEIGHT, INDEX_NAME, SHARD_NAMES, ShardedModel

SERIALIZERS_BY_LAYOUT = {
    "compact": lambda document: json.dumps(document, separators=(",", ":")),
    "one line": json.dumps,
    "crlf": lambda document: json.dumps(document, indent=4).replace("\n", "\r\n"),
    "sorted tabs": lambda document: json.dumps(document, indent="\t", sort_keys=True) + "\n",
}
DEFECTS = {
    "total size": lambda document: document["metadata"].update(total_size=11),
    "wrong shard": lambda document: document["weight_map"].update({DOWN_PROJ_WEIGHT: SHARD_NAMES[0]}),
    "extra tensor": lambda document: document["weight_map"].update(extra=SHARD_NAMES[0]),
    "missing tensor": lambda document: document["weight_map"].pop("lm_head.weight"),
    "missing metadata": lambda document: document.pop("metadata"),
}


@pytest.mark.parametrize("layout", SERIALIZERS_BY_LAYOUT)
@pytest.mark.parametrize("defect", DEFECTS)
def test_fix_index_preserves_json_formatting(layout, defect):
    model = ShardedModel.create_llama()
    document = {"author": "\u00e9", **json.loads(model.read_file(INDEX_NAME))}
    if defect == "missing metadata":
        document["metadata"] = document.pop("metadata")  # a new key is appended, unless the keys are sorted
        document = {"weight_map": None} | document
    expected = SERIALIZERS_BY_LAYOUT[layout](document)
    DEFECTS[defect](document)
    model.write_file(INDEX_NAME, SERIALIZERS_BY_LAYOUT[layout](document).encode())
    assert netclean.fix(model.path).changed
    assert model.read_file(INDEX_NAME).decode() == expected


@pytest.mark.parametrize("layout", SERIALIZERS_BY_LAYOUT)
def test_fix_wrapper_prefix_renames_index_keys_and_preserves_other_text(layout):
    model = ShardedModel.create_llama()
    model.add_name_prefix("_orig_mod.")
    text = SERIALIZERS_BY_LAYOUT[layout](json.loads(model.read_file(INDEX_NAME))).replace('"model-', '"./model-')
    model.write_file(INDEX_NAME, text.encode())
    assert netclean.fix(model.path, unsafe_fixes=True).changed
    assert model.read_file(INDEX_NAME).decode() == text.replace("_orig_mod.", "")


def generate_object(rng, depth):
    """Return a random JSON object with at most `depth` levels of nested objects."""
    values = [1, "}", [], None, {}]
    keys = rng.sample(["a", "b", ",", '"', "\u00e9"], rng.randint(1, 5))
    return {
        key: generate_object(rng, depth - 1) if depth and rng.random() < 0.5 else rng.choice(values) for key in keys
    }


@pytest.mark.parametrize("layout", SERIALIZERS_BY_LAYOUT)
def test_update_object_random_documents_round_trip(layout):
    rng = random.Random(0)
    for _ in range(200):
        old = generate_object(rng, 2)
        new = generate_object(rng, 2)
        text = f" {SERIALIZERS_BY_LAYOUT[layout](old)} "
        assert update_object(text, old, {}) == text
        assert json.loads(update_object(text, new, {"a": "b"})) == new
