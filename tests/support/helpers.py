"""Shared test helpers: running netclean, encoding and writing model files, and reading fixtures."""

import contextlib
import io
import re
import struct
import sys
from functools import cache
from importlib import import_module
from itertools import batched, count
from pathlib import Path
from typing import NamedTuple

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorProto
from google.protobuf.descriptor_pool import DescriptorPool
from google.protobuf.message_factory import GetMessageClass

import netclean
from netclean import cli, formats
from netclean.context import RuleContext
from netclean.storage.content import Content
from netclean.wire import binary
from netclean.wire.probe import Probe
from netclean.wire.text_to_binary import convert_text_to_binary
from tests.support.builders import generate_ramp, parse_shape
lazy from tests.support.builders import gguf, safetensors

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "fixtures"
BINARY_SUFFIXES = {"caffe2": ".pb", "paddle": ".pdmodel", "onnx": ".onnx", "tensorflow": ".pb"}
# A length-delimited protobuf field whose number no schema defines.
UNKNOWN_FIELD = b"\xc2\xa9\x07\x04keep"


class CliResult(NamedTuple):
    status: int
    out: str
    err: str


def run_cli(*arguments):
    """Run the command line in this process, and return its exit status, standard output and standard error."""
    stdout = io.StringIO()
    stderr = io.StringIO()
    with contextlib.redirect_stdout(stdout), contextlib.redirect_stderr(stderr):
        status = cli.run_command_line(list(map(str, arguments)))
    return CliResult(status, stdout.getvalue(), stderr.getvalue())


def sniff_file_type(data):
    """Return the FileType of the first format that recognizes the bytes `data`."""
    for format in formats.FORMATS.values():
        if file_type := format.sniff_format(Probe(Content([data]))):
            return file_type
    raise ValueError(f"no format recognizes the data that starts with {data[:80]!r}")


def get_proto_schema(format):
    return import_module(f"netclean.formats.{format}.schema").SCHEMA


def compile_text_model(text, file_type=None):
    """Convert a model from protobuf text format to binary. `file_type` is sniffed by default."""
    data = text.encode() if isinstance(text, str) else text
    file_type = file_type or sniff_file_type(data)
    return convert_text_to_binary(data, get_proto_schema(file_type.format), file_type.variant)


@cache
def _build_typed_pool(format):
    """Return the descriptors of `format`, with the real type of each message field that netclean declares as bytes."""
    schema = get_proto_schema(format)
    file = FileDescriptorProto.FromString((ROOT / "netclean/wire/schemas" / f"{format}.binpb").read_bytes())
    for message in file.message_type:
        for field in message.field:
            if message_type := schema.get_fields(message.name)[field.name].message_type:
                field.type = field.TYPE_MESSAGE
                field.type_name = f".{file.package}.{message_type}"
    pool = DescriptorPool()
    pool.Add(file)
    return pool


def parse_typed_message(format, message_type, data):
    """Parse `data` as the framework's own classes would, with no nested message left as bytes."""
    descriptor = _build_typed_pool(format).FindMessageTypeByName(f"netclean.{format}.{message_type}")
    return GetMessageClass(descriptor).FromString(data)


def build_param_record(shape, values=None):
    """Return one float32 record of a Paddle params file. `values` defaults to a ramp."""
    values = values or generate_ramp(shape)
    tensor_desc = b"\x08\x05" + b"".join(b"\x10" + binary.encode_varint(dim) for dim in shape)
    return struct.pack("<IQIi", 0, 0, 0, len(tensor_desc)) + tensor_desc + struct.pack(f"<{len(values)}f", *values)


def write_test_file(name, data):
    """Write text or bytes to the path `name`, creating its parent directories. Return the Path."""
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def create_symlink(name, target):
    """Create the symbolic link `name`, or skip the test if Windows cannot.

    Windows allows symbolic links only in developer mode, and Wine reports success without creating one.
    """
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    with contextlib.suppress(OSError):
        Path(name).symlink_to(target)
    if not Path(name).is_symlink():
        assert sys.platform == "win32"
        pytest.skip("needs symbolic links")


def read_directory_tree(directory="."):
    """Return the content of every file below `directory`, by relative POSIX path."""
    return {
        path.relative_to(directory).as_posix(): path.read_bytes()
        for path in sorted(Path(directory).rglob("*"))
        if path.is_file()
    }


def count_executed_lines(action):
    """Call `action` and return the number of Python trace events, a measure of cost that is independent of timing."""
    event_counter = count()

    def count_event(frame, event, argument):
        next(event_counter)
        return count_event

    previous_tracer = sys.gettrace()
    sys.settrace(count_event)
    try:
        action()
    finally:
        sys.settrace(previous_tracer)
    return next(event_counter)


def list_reported_rules(report):
    return [finding.rule for finding in report.findings]


def list_error_rules(path):
    """Check `path`, and return the rule of each finding that is an error."""
    return [finding.rule for finding in netclean.check(path).findings if finding.severity == "error"]


class Fixture:
    """A snapshot file in fixtures/, which has a description followed by sections.

    `-- NAME --` starts the content of a file, and `-- $ COMMAND --` starts the expected output of a command.
    """

    def __init__(self, name):
        self.name = name
        self.path = FIXTURES / f"{name}.txt"
        text = self.path.read_text(encoding="utf-8")
        self.description, *headers_and_bodies = re.split(r"^-- (.+) --\n", text, flags=re.MULTILINE)
        sections = dict(batched(headers_and_bodies, 2, strict=True))
        self.files = {header: body for header, body in sections.items() if not header.startswith("$")}
        self.commands = {header: body for header, body in sections.items() if header.startswith("$")}

    @classmethod
    def load_all(cls, pattern="*/*"):
        """Return the fixtures whose names, such as "onnx/clean", match the glob `pattern`, sorted by path."""
        paths = sorted(FIXTURES.glob(f"{pattern}.txt"))
        return [cls(path.relative_to(FIXTURES).with_suffix("").as_posix()) for path in paths]

    def __repr__(self):
        return self.name

    def write_model_files(self, directory=".", as_binary=False, transform_text=None):
        """Write the fixture's files to `directory`, and return the path of the first, which is the model.

        `as_binary` compiles each .pbtxt file. `transform_text` takes and returns the bytes of each .pbtxt or .json
        file that is written as text.
        """
        paths = []
        for name, text in self.files.items():
            path = Path(directory, name)
            data = text.encode()
            match path.suffix:
                case ".pdiparams":  # one shape per line
                    data = b"".join(build_param_record(parse_shape(line)) for line in text.split())
                case ".safetensors":
                    data = safetensors.from_text(text)
                case ".gguf":
                    data = gguf.from_text(text)
                case ".pbtxt" if as_binary:
                    path = path.with_suffix(BINARY_SUFFIXES[sniff_file_type(data).format])
                    data = compile_text_model(data)
                case ".pbtxt" | ".json" if transform_text:
                    data = transform_text(data)
            paths.append(write_test_file(path, data))
        return paths[0]

    def update_snapshots(self, outputs):
        """Replace the expected outputs with `outputs`, which is keyed by command, and rewrite the fixture's file."""
        self.commands = outputs
        sections = self.files | self.commands
        text = self.description + "".join(f"-- {header} --\n{body}" for header, body in sections.items())
        self.path.write_text(text, encoding="utf-8", newline="\n")


def find_inference_conflicts(model):
    """Return a message for each op that fails inference, or whose inferred type differs from its declaration."""
    messages = []
    for inference in RuleContext(model).inference.graph_inferences:
        if inference.is_unreachable:
            continue
        messages += [f"{error.op} {error.exception}" for error in inference.errors]
        # Paddle declares some outputs with their input's dtype, so its dtype conflicts are ignored.
        are_dtypes_enforced = inference.graph.traits.enforces_declared_shapes
        for op, conflict in inference.conflicts:
            if conflict.is_shape_conflict or (are_dtypes_enforced and conflict.is_dtype_conflict):
                messages.append(f"{op}: inferred {conflict.inferred}, declared {conflict.declared}")
    return messages


def assert_report_matches(report, expected):
    """Assert that the only file of `report` has exactly the result that `expected` describes.

    `expected` is "SEVERITY RULE SUBSTRING" for one finding, "failed parse error: SUBSTRING" for an unreadable file,
    or "" for a clean file.
    """
    [file] = report.files
    messages = [f"{finding.severity} {finding.rule} {finding.message}" for finding in file.findings]
    if file.status != "checked":
        messages.append(f"{file.status} {file.reason}")
    assert len(messages) == (1 if expected else 0), messages
    if expected:
        *prefix_words, substring = expected.split(" ", 3 if expected.startswith("failed ") else 2)
        assert messages[0].startswith(f"{' '.join(prefix_words)} "), messages
        assert substring in messages[0], messages
