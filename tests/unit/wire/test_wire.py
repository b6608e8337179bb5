"""Protobuf text parsing, edits of text and binary documents, payload skipping, and the column reader."""

import random
import struct

import pytest

from netclean.errors import CorruptFileError
from netclean.formats.caffe2.graph_builder import SCHEMA
from netclean.storage.content import Content, Patch
from netclean.wire import binary
from netclean.wire.columnar import ColumnReader
from netclean.wire.document import ProtoDocument
from netclean.wire.edit_tree import SINGULAR_INDEX, EditTree
from netclean.wire.text_document import TextDocument
from netclean.wire.text_to_binary import convert_text_to_binary


def parse_argument(text):
    """Return the Caffe2 Argument message that the protobuf `text` describes."""
    return SCHEMA.parse_message("Argument", convert_text_to_binary(text.encode(), SCHEMA, "Argument"))


@pytest.mark.parametrize(
    ("text", "field", "expected"),
    [
        ("i: 0x1F", "i", 31),
        ("i: -010", "i", -8),
        ("f: 1.5f", "f", 1.5),
        ("f: -inf", "f", float("-inf")),
        ("f: 1e50", "f", float("inf")),
        ("ints: [1, 2]; ints: 3,", "ints", [1, 2, 3]),
        (
            "floats: 1 floats: 2.5\nfloats: -3e0 floats: 4f floats: .5 # note\n floats: 6",
            "floats",
            [1, 2.5, -3, 4, 0.5, 6],
        ),
        (r"""s: 'a"b' # note""" + '\n"#c"', "s", b'a"b#c'),
        (r's: "\377\xFF\xA\n\\u0041\u00e9\?"', "s", b"\xff\xff\n\n\\u0041\xc3\xa9?"),
        ('s: "é"', "s", "é".encode()),
    ],
)
def test_text_format_scalar_is_parsed(text, field, expected):
    assert getattr(parse_argument(text), field) == expected


def test_text_format_block_is_parsed_in_every_syntax():
    argument = parse_argument(
        'nets: [{ name: "a" }, < name: "b" >] nets { name: "c" device_option { cuda_gpu_id: 1 } }'
    )
    assert [net.name for net in argument.nets] == ["a", "b", "c"]


def generate_net_text(rng, input_names):
    """Return a text-format net with one op whose `input_names` use random separators, comments and list syntax."""
    text = 'name: "net"'
    index = 0
    while index < len(input_names):
        group_size = rng.randint(1, 3)
        group = input_names[index : index + group_size]
        index += group_size
        separator = rng.choice([" ", "\n", "\r\n  ", "; ", "  # note\n"])
        is_list = group_size > 1 or rng.random() < 0.3
        values = rng.choice([",", ", ", ",\n  "]).join(f'"{name}"' for name in group)
        text += f"{separator}input: [{values}]" if is_list else f"{separator}input: {values}"
    trailing_whitespace = rng.choice([" ", "\n"])
    return f"op {{ {text}{trailing_whitespace}}}".encode()


@pytest.mark.parametrize("seed", range(200))
def test_edit_tree_applies_random_edits_to_text_and_binary(seed):
    rng = random.Random(seed)
    names = [f"n{index}" * rng.choice([1, 70]) for index in range(rng.randrange(7))]
    text = generate_net_text(rng, names)

    edits = EditTree()
    op_path = (("op", 0),)
    order = rng.sample(range(len(names)), len(names)) if rng.random() < 0.5 else list(range(len(names)))
    if order:
        edits.reorder_values([(*op_path, ("input", index)) for index in order])
    expected = []
    for index in order:
        if rng.random() < 0.2:
            edits.insert_value(op_path, "input", f"before{index}", index)
            expected.append(f"before{index}")
        action = rng.choice(["keep", "remove", "set"])
        expected += {"keep": [names[index]], "remove": [], "set": ['new"\n']}[action]
        if action == "remove":
            edits.remove_value((*op_path, ("input", index)))
        elif action == "set":
            edits.set_value((*op_path, ("input", index)), 'new"\n')
    edits.insert_value(op_path, "input", "last")
    edits.set_value((*op_path, ("type", SINGULAR_INDEX)), "Added")

    for document_type, data in ((TextDocument, text), (ProtoDocument, convert_text_to_binary(text, SCHEMA, "NetDef"))):
        patched = edits.apply_edits(document_type(Content([data]), SCHEMA, "NetDef"))
        result = SCHEMA.parse_message("OperatorDef", document_type(patched, SCHEMA, "NetDef").parse_root().op[0])
        assert (result.input, result.type) == ([*expected, "last"], "Added")
        assert bytes(patched).count(b"# note") == data.count(b"# note")


@pytest.mark.parametrize("element_count", [3, 5000])
@pytest.mark.parametrize("layout", ["unpacked", "packed", "name last"])
def test_document_skips_large_payload_and_reads_it_lazily(element_count, layout):
    encoded_floats = [struct.pack("<f", value) for value in range(element_count)]
    floats_field = (
        b"\x2a" + binary.encode_delimited(b"".join(encoded_floats))
        if layout == "packed"
        else b"\x2d" + b"\x2d".join(encoded_floats)
    )
    data = floats_field + b"\x0a\x01v" if layout == "name last" else b"\x0a\x01v" + floats_field
    document = ProtoDocument(Content([data]), SCHEMA, "Argument")
    argument = document.parse_root()
    assert (argument.name, bool(argument.floats)) == ("v", element_count == 3)
    assert bytes(document.get_payload(argument, "floats")).endswith(encoded_floats[-1])


def test_content_patch_across_pieces_returns_expected_bytes():
    patched = Content([b"abc", b"def"]).apply_patches([Patch(4, 4, (b"!",)), Patch(1, 4, (b"X",))])
    assert (bytes(patched), patched.read_range(1, 3)) == (b"aX!ef", b"X!")


def test_column_reader_separates_rows_with_nul_and_invalid_utf_8():
    rows = [b"\x0a\x01\0\x0a\x00\x22\x01a\x22\x01b", b"", b"\x0a\x01\xff\x52\x01\0"]
    reader = ColumnReader(SCHEMA, "Operators", rows, eager_fields=("input", "type"))
    assert reader.read_repeated_column("input") == [("\0", ""), (), ("\udcff",)]
    assert reader.read_singular_column("type") == ["b", "", ""]
    assert reader.read_singular_column("debug_info") == ["", "", b"\0"]
    assert reader.read_repeated_column("output") == [()] * 3


@pytest.mark.parametrize("length", range(2, 12))
def test_column_reader_truncated_row_raises(length):
    with pytest.raises(CorruptFileError):
        ColumnReader(SCHEMA, "Operators", [bytes([0x12, length]) + b"y", b"\x0a\x01\0"], eager_fields=("input", "type"))
