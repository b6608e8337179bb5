"""Find a net's init net by the file naming conventions."""

import os
import re
from pathlib import Path

from netclean.formats.common.companions import find_sibling_file, require_copyable_companions
from netclean.ir.model import Model
from netclean.storage.store import LOCAL_STORE, Store

_ROLE_WORDS = re.compile("predict|pred|param|init|net|_")  # the only differences between the two nets' names
_SUFFIXES = (".pb", ".pbtxt")
_GROUPED_SUFFIXES = (*_SUFFIXES, ".model", ".prototxt", ".txt", ".bin", "")
_NET_STEM = re.compile(r"(.*[-_.])?(predict|init)_net", re.IGNORECASE)
_PREDICT_WORD = re.compile(r"predict|pred(?![a-z])", re.IGNORECASE)


def get_file_group(file_name: str) -> str | None:
    """Return the key that the names of a net and its init net share, or None for an unrelated suffix."""
    stem, suffix = os.path.splitext(file_name)
    return _ROLE_WORDS.sub("", stem) if suffix in _GROUPED_SUFFIXES else None


def is_init_net_name(file_name: str) -> bool:
    """Return whether the lower-case `file_name` may be that of an init net."""
    return "init" in os.path.splitext(file_name)[0]


def has_net_name(path: Path) -> bool:
    """Return whether `path` has the conventional name of a predict net or an init net."""
    return path.suffix.lower() in _SUFFIXES and bool(_NET_STEM.fullmatch(path.stem))


def _list_init_stems(stem: str) -> list[str]:
    """Return the conventional stems of the init net of a net with the file `stem`, most likely first."""
    stems = []
    if matches := list(_PREDICT_WORD.finditer(stem)):
        match = matches[-1]
        stems.append(stem[: match.start()] + _copy_letter_case(match[0], "init") + stem[match.end() :])
    elif stem.lower() == "net":
        stems += ["param_init_net", "init_net"]
    elif stem.lower().endswith("_net"):
        stems.append(f"{stem[:-4]}_init_net")
    return [*stems, f"{stem}_init"]


def _copy_letter_case(example: str, word: str) -> str:
    """Return the lower-case `word` in upper case or title case if `example` is."""
    if example.isupper():
        return word.upper()
    return word.title() if example.istitle() else word


def get_expected_init_name(net_path: Path) -> str:
    """Return the first file name that `find_init_net` tries for `net_path`."""
    return _list_init_stems(net_path.stem)[0] + net_path.suffix


def find_init_net(store: Store, net_path: Path) -> Path | None:
    """Return the existing sibling file that is named as the init net of `net_path`, or None."""
    suffixes = dict.fromkeys((net_path.suffix, *_SUFFIXES))
    names = (stem + suffix for stem in _list_init_stems(net_path.stem) for suffix in suffixes)
    return find_sibling_file(store, net_path, names)


def is_paired_predict_net(store: Store, path: Path) -> bool:
    """Return whether `path` is named as the predict net of an init net that exists."""
    if path.suffix.lower() not in _SUFFIXES or not _PREDICT_WORD.search(path.stem):
        return False
    return find_init_net(store, path) is not None


def map_init_net_path(model: Model, output_path: Path) -> dict[Path, Path]:
    """Map the init net of `model` to its path for a copy of the model at `output_path`.

    Return {} if there is no init net, or if a copy in the same directory can share the unchanged one. Raise
    NetcleanError if the init net is outside the model's directory.
    """
    if not model.companions:
        return {}
    require_copyable_companions(model)
    [init_path] = model.companions
    files = model.source.files
    target = find_init_net(LOCAL_STORE, output_path)
    if target is None or (target.suffix == ".pbtxt") != (init_path.suffix == ".pbtxt"):
        target = output_path.with_name(_list_init_stems(output_path.stem)[0] + init_path.suffix)
    source_directory = files.store.resolve_path(model.source.path.parent)
    is_same_directory = LOCAL_STORE.resolve_path(output_path.parent) == source_directory
    if is_same_directory and init_path not in files.patched and not target.exists():
        return {}
    return {init_path: target}
