"""Load a compiled schema from `proto/` into its own descriptor pool, which cannot conflict with a framework's."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from google.protobuf import descriptor_pool, message_factory
from google.protobuf.message import DecodeError

from netclean.errors import CorruptFileError

type Message = Any  # message classes are created at run time, so a type checker does not know their fields


class ProtoField(NamedTuple):
    """A field declaration."""

    name: str
    number: int
    type: int  # a FieldDescriptor.TYPE_* constant
    is_repeated: bool
    message_type: str | None  # None for a scalar field
    is_payload: bool  # whether it stores weights, so that a large value is skipped during parsing


class ProtoSchema:
    """The message types in `schemas/<name>.binpb`, with annotations for scanning and for the text format.

    Args:
        embedded: The message type of each "Message.field" that is declared as bytes, so that readers can use the
            encoded value as a cache key.
        payloads: The names of the fields that store weights, by message type.
        trailing: The message types in which no relevant field follows a payload.
        strict: The message types in which the text format rejects an undeclared field.
        aliases: The declared field name for each alternative name that the text format accepts.
    """

    def __init__(
        self,
        name: str,
        embedded: Mapping[str, str],
        payloads: Mapping[str, Collection[str]],
        trailing: Collection[str] = (),
        strict: Collection[str] = (),
        aliases: Mapping[str, str] = frozendict(),
    ) -> None:
        self.aliases = aliases
        self.trailing = trailing
        self.strict = strict
        self._name = name
        self._embedded = embedded
        self._payloads = payloads
        self._fields_by_name: dict[str, dict[str, ProtoField]] = {}
        self._fields_by_number: dict[str, dict[int, ProtoField]] = {}
        self._message_classes: dict[str, Any] = {}

    @cached_property
    def _file_descriptor(self) -> Any:
        self._pool = descriptor_pool.DescriptorPool()
        return self._pool.AddSerializedFile((Path(__file__).parent / "schemas" / f"{self._name}.binpb").read_bytes())

    def _find_message_descriptor(self, message_type: str) -> Any:
        return self._file_descriptor.pool.FindMessageTypeByName(f"{self._file_descriptor.package}.{message_type}")

    def parse_message(self, message_type: str, data: bytes) -> Message:
        """Parse the binary `data` as a `message_type`, or raise CorruptFileError."""
        if message_type not in self._message_classes:
            descriptor = self._find_message_descriptor(message_type)
            self._message_classes[message_type] = message_factory.GetMessageClass(descriptor)
        try:
            return self._message_classes[message_type].FromString(data)
        except DecodeError:
            raise CorruptFileError(f"{message_type} message is invalid or exceeds protobuf's nesting limit") from None

    def get_fields(self, message_type: str) -> dict[str, ProtoField]:
        """Return the fields of `message_type` by name."""
        if message_type not in self._fields_by_name:
            descriptors = self._find_message_descriptor(message_type).fields
            self._fields_by_name[message_type] = {
                descriptor.name: self._build_field(message_type, descriptor) for descriptor in descriptors
            }
        return self._fields_by_name[message_type]

    def get_fields_by_number(self, message_type: str) -> dict[int, ProtoField]:
        if message_type not in self._fields_by_number:
            fields = self.get_fields(message_type).values()
            self._fields_by_number[message_type] = {field.number: field for field in fields}
        return self._fields_by_number[message_type]

    def _build_field(self, parent_type: str, descriptor: Any) -> ProtoField:
        name = descriptor.name
        message_type = self._embedded.get(f"{parent_type}.{name}")
        if descriptor.message_type:
            message_type = descriptor.message_type.full_name.removeprefix(f"{self._file_descriptor.package}.")
        is_payload = name in self._payloads.get(parent_type, ())
        return ProtoField(name, descriptor.number, descriptor.type, descriptor.is_repeated, message_type, is_payload)

    @cached_property
    def enum_values(self) -> dict[str, int]:
        """The number of each enum value name that the text format accepts."""
        enums = self._file_descriptor.enum_types_by_name.values()
        return {value.name: value.number for enum in enums for value in enum.values}


def decode_text(value: str | bytes) -> str:
    """Return `value` as a str. Protobuf returns bytes for invalid UTF-8, which is preserved as surrogate escapes."""
    return value if isinstance(value, str) else value.decode(errors="surrogateescape")


def decode_names(names: Sequence[Any]) -> Sequence[str]:
    """Apply `decode_text` to each of `names`. Return the same sequence if it contains no bytes."""
    try:
        "".join(names)
    except TypeError:
        return tuple(map(decode_text, names))
    return names


def encode_text(value: str | bytes) -> bytes:
    """Return `value` as bytes, reversing `decode_text`."""
    return value if isinstance(value, bytes) else value.encode(errors="surrogateescape")
