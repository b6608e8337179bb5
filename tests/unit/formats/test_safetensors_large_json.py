"""Headers, indexes and configurations that are too large to parse before they are validated."""

import json
import random
import tracemalloc

import pytest

import netclean
from netclean.errors import CorruptFileError
from netclean.formats.safetensors import header, index
from netclean.storage.content import Content
from netclean.util import limits
from tests.support.builders.safetensors import INDEX_NAME, ShardedModel, pack_file
from tests.support.helpers import write_test_file

TENSOR_ENTRY = {"dtype": "U8", "shape": [0], "data_offsets": [0, 0]}
TEXT_BYTES = 120_000


@pytest.fixture
def small_batches(monkeypatch):
    """Lower the JSON size limits so that small headers are parsed in batches."""
    monkeypatch.setattr(limits, "MAX_UNBATCHED_JSON_BYTES", 400)
    monkeypatch.setattr(limits, "MAX_JSON_MEMBER_BYTES", 200)


def read_header(text):
    """Return the header parsed from the JSON bytes `text`, or None if the reader rejects them."""
    try:
        return header.read_header(Content([pack_file(text)]))
    except CorruptFileError:
        return None


def build_header_text(rng):
    """Return a valid JSON header with random metadata, key order, indentation and escaping."""
    metadata = {f"key{index}": 'é😀"},\\' * rng.choice([0, 1, 30]) for index in range(rng.randrange(6))}
    members = [("__metadata__", metadata), *((f'tensor"{index}]', TENSOR_ENTRY) for index in range(10))]
    rng.shuffle(members)
    indent = rng.choice([None, 1])
    return json.dumps(dict(members), indent=indent, ensure_ascii=rng.random() < 0.5).encode() + b"  "


@pytest.mark.usefixtures("small_batches")
def test_header_read_in_batches_matches_whole_parse(monkeypatch):
    rng = random.Random(0)
    texts = [b"{" + b" " * 500 + b"}", build_header_text(rng).rstrip(b"} ") + b"}, }"]
    for _ in range(300):
        text = build_header_text(rng)
        offset = rng.randrange(len(text))
        replacement = rng.choice([b"", b",", b"}", b"{", b"]", b'"', b"\\", b"\xff", b"\n", b"1"])
        texts += [text, text[:offset] + replacement + text[offset + rng.randrange(2) :], text[:offset]]
    batched_headers = list(map(read_header, texts))
    monkeypatch.setattr(limits, "MAX_UNBATCHED_JSON_BYTES", 10**6)
    assert batched_headers == list(map(read_header, texts))
    assert 300 < sum(result is not None for result in batched_headers) < 600


@pytest.mark.usefixtures("small_batches")
def test_index_read_in_batches_is_clean():
    assert netclean.check(ShardedModel.create_llama().path, strict=True).ok


def repeat_members(template):
    """Return about TEXT_BYTES bytes of JSON members, made by formatting `template` with consecutive integers."""
    return b"".join(template % index for index in range(TEXT_BYTES // len(template)))


MALFORMED_TEXTS = {
    "lists": b'{"a":[' + b"[]," * (TEXT_BYTES // 3) + b"0]}",
    "dicts": b"{" + repeat_members(b'"%d":{},') + b'"a":0}',
    "nesting": b'{"a":' + b"[" * TEXT_BYTES,
    "shape": b'{"a":{"dtype":"U8","shape":[' + b"1000," * (TEXT_BYTES // 5) + b"0]}}",
    "last entry": b"{" + repeat_members(b'"%d":' + json.dumps(TENSOR_ENTRY).encode() + b",") + b'"a":0}',
    "metadata": b'{"__metadata__":{' + repeat_members(b'"%d":"ab",') + b'"a":0}}',
    "weight map": b'{"weight_map":{' + repeat_members(b'"%d":"ab",') + b'"a":0}}',
    "wide string": b'{"__metadata__":{"a":"' + "😀".encode() + b"a" * TEXT_BYTES + b'"},"b":0}',
}


@pytest.mark.parametrize("name", MALFORMED_TEXTS)
def test_check_with_invalid_header_or_index_fails_in_bounded_memory(name, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNBATCHED_JSON_BYTES", TEXT_BYTES // 2)
    monkeypatch.setattr(limits, "MAX_JSON_MEMBER_BYTES", 2000)
    text = MALFORMED_TEXTS[name]
    read_header(text)  # compiles the patterns
    tracemalloc.start()
    try:
        assert read_header(text) is None
        try:
            assert index.read_index(INDEX_NAME, Content([text])).error
        except netclean.NetcleanError as error:
            assert "outside weight_map" in str(error)
        peak_bytes = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak_bytes < 3 * len(text)


@pytest.mark.usefixtures("small_batches")
@pytest.mark.parametrize(
    ("offsets", "data_bytes", "is_valid"),
    [([2, 4], 4, True), ([2, 4], 3, False), ([0, 2], 4, False), ([3, 5], 5, False), ([2, 5], 5, False)],
)
def test_check_header_above_diagnosis_limit_fails_only_with_invalid_offsets(offsets, data_bytes, is_valid, monkeypatch):
    monkeypatch.setattr(limits, "MAX_DIAGNOSED_HEADER_BYTES", 400)
    entry = {**TENSOR_ENTRY, "shape": [2], "data_offsets": [0, 2]}
    text = json.dumps({"b": {**entry, "data_offsets": offsets}, "a": entry}).encode().ljust(500)
    [file] = netclean.check(write_test_file("m.safetensors", pack_file(text, bytes(data_bytes)))).files
    assert file.status == ("checked" if is_valid else "failed")


def test_check_with_too_many_config_values_fails():
    directory = ShardedModel.create_llama().path
    write_test_file(directory / "config.json", b"[" + b"[]," * limits.MAX_CONFIG_SEPARATORS + b"0]")
    assert "config.json: too many" in netclean.check(directory).files[0].reason
