"""Detect a file's format and read its model. Distinguish a corrupt model from a file that is not a model."""

import codecs
from functools import partial
from pathlib import Path
from typing import NoReturn

from netclean.errors import CorruptFileError, NetcleanError, NotAModelError
from netclean.formats import FORMATS
from netclean.formats.common.companions import POINTER_MESSAGE
from netclean.ir.model import FileType, Model, ModelSource
from netclean.loader import dependents, file_names
from netclean.options import Options
from netclean.storage import staging, transaction
from netclean.storage.content import Content, FileOverlay
from netclean.storage.lfs import is_pointer
from netclean.storage.store import LOCAL_STORE, Store
from netclean.util.text import format_list
from netclean.wire.probe import Probe
lazy from netclean.formats.common.file_signatures import describe_file_signature


def load_model(path: Path, options: Options, store: Store = LOCAL_STORE) -> Model:
    """Detect the format of the file at `path`, and return its model.

    Raise NotAModelError if the file is not a model, and CorruptFileError if it violates its format.
    """
    return read_model(identify_source(path, FileOverlay(store), options))


def identify_source(path: Path, files: FileOverlay, options: Options) -> ModelSource:
    """Detect the format of `path`, and return its reader's input. Raise NotAModelError or CorruptFileError if none."""
    if file_names.is_never_opened(path) or path.name.endswith((staging.SUFFIX, transaction.SUFFIX)):
        raise NotAModelError("not a model: the file is a companion of another model file")
    return ModelSource(
        path,
        _detect_file_type(path, files, options.format),
        files,
        options,
        previous_graphs={} if options.fix else None,
        find_nearby_companions=partial(dependents.find_nearby_companions, load_model, files.store, path),
    )


def read_model(source: ModelSource) -> Model:
    """Read the model from the current content of `source.files`, including any patches."""
    model: Model = FORMATS[source.file_type.format].load_model(source)
    return model


def _detect_file_type(path: Path, files: FileOverlay, forced_format: str | None) -> FileType:
    """Return the type of `path` by its name or else its content. `forced_format` is the value of --format.

    Raise NetcleanError or a subclass for a Git LFS pointer or an unrecognized file.
    """
    probe = Probe(files[path])
    if is_pointer(probe.content):
        is_model = forced_format or file_names.is_model_pointer(path, files.store)
        raise NetcleanError(POINTER_MESSAGE) if is_model else NotAModelError(POINTER_MESSAGE)
    for format in FORMATS.values():
        if forced_format in (None, format.name) and (file_type := format.match_file_name(path.name)):
            return file_type
    if forced_format:
        return _sniff_forced_format(forced_format, probe)
    return _sniff_all_formats(probe) or _reject_unrecognized_file(path, probe, files.store)


def _sniff_all_formats(probe: Probe) -> FileType | None:
    """Return the file type from the first format that recognizes the content of `probe`, or None."""
    for format in FORMATS.values():
        if file_type := format.sniff_format(probe):
            return file_type
    return None


def _sniff_forced_format(format_name: str, probe: Probe) -> FileType:
    """Return a file type of the format `format_name`. Raise NetcleanError if only another format recognizes `probe`."""
    format = FORMATS[format_name]
    if file_type := format.sniff_format(probe):
        return file_type
    if file_type := _sniff_all_formats(probe):
        raise NetcleanError(f"cannot read the file as {format_name}: the detected format is {file_type.format}")
    return format.assume_file_type(probe)


def _reject_unrecognized_file(path: Path, probe: Probe, store: Store) -> NoReturn:
    """Raise CorruptFileError if the name or content of `path` indicates a model, and otherwise NotAModelError."""
    _check_text_encoding(probe.head)
    required_format = file_names.find_required_format(path, store)
    if required_format and not probe.content:
        raise CorruptFileError("the file is empty")
    for format in file_names.find_formats_by_suffix(path):
        if corruption := format.describe_corruption(probe):
            raise CorruptFileError(corruption)
    if required_format and not required_format.is_empty_model(probe):
        cause = describe_file_signature(probe.head) or f"contains no {required_format.display_name} model"
        raise CorruptFileError(f"the file {cause}")
    if not probe.content:
        raise NotAModelError("not a model: the file is empty")
    display_names = sorted((format.display_name for format in FORMATS.values()), key=str.casefold)
    raise NotAModelError(f"not a {format_list(display_names, len(display_names), 'or')} model")


def _check_text_encoding(head: bytes) -> None:
    """Raise NetcleanError if `head` starts a text model in UTF-16 or with CR line endings, which no runtime reads."""
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        normalized_head = head.decode("utf-16", errors="replace").encode()
        cause = "unsupported encoding UTF-16; save the file as UTF-8"
    elif b"\r" in head and b"\0" not in head:
        normalized_head = head.replace(b"\r", b"\n")
        cause = "unsupported CR line endings; save the file with LF or CRLF"
    else:
        return
    file_type = _sniff_all_formats(Probe(Content([normalized_head])))
    if file_type and file_type.is_text:
        raise NetcleanError(cause)
