"""Which names count as similar enough to suggest for a mistyped name."""

import pytest

from netclean.util.similarity import find_similar_names


@pytest.mark.parametrize("typed_name", ["hiden", "hiddden", "hidedn", "hidxen", "Hidden", "gpu_0/hidden", "hid_den"])
def test_find_similar_names_matches_single_typo(typed_name):
    assert find_similar_names([typed_name], ["other", "hidden"]) == {typed_name: ["hidden"]}


@pytest.mark.parametrize("typed_name", ["present_key_0", "keyPresent_0", "present/0/key"])
def test_find_similar_names_matches_same_words(typed_name):
    assert find_similar_names([typed_name], ["present.0.key", "present.1.key", "present.0.value"]) == {
        typed_name: ["present.0.key"]
    }


@pytest.mark.parametrize(
    ("typed_name", "candidate"),
    [
        ("X2", "X3"),
        ("conv1_w", "conv12_w"),
        ("conv1_w", "conv1"),
        ("conv_1_2", "conv_2_1"),
        ("block_5a/conv3b", "block_5b/conv3a"),
        ("ab", "ac"),
        ("hidden", "hidden2"),
        ("logits", "labels"),
        ("stop", "tops"),
    ],
)
def test_find_similar_names_rejects_other_digits_short_names_and_other_words(typed_name, candidate):
    assert find_similar_names([typed_name], [candidate]) == {}
