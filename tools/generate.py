"""Regenerate the repository's generated files: `python -m tools.generate`. A test fails if one of them is stale."""

import json
import pkgutil
import re
import tempfile
from fnmatch import fnmatchcase
from importlib import import_module
from pathlib import Path

import yaml
from google.protobuf.descriptor_pb2 import FileDescriptorSet
from grpc_tools import protoc

from netclean.inference import shapes
lazy from netclean.formats import FORMATS
lazy from netclean.options import FLAGS, SCOPES
lazy from netclean.rule_registry import get_doc_paragraphs, list_rule_names, load_rule
lazy from tests.support.helpers import Fixture

ROOT = Path(__file__).parent.parent
OPS_DIRECTORY = ROOT / "netclean" / "ops" / "data"
HOOKS_PATH = ROOT / ".pre-commit-hooks.yaml"
# An overlay extends the mappings under these keys, and replaces all other values.
_MERGED_KEYS = ("attributes", "choices", "constraints")
# The code block language of each text file in a fixture. Any other section describes a binary file.
_CODE_LANGUAGES = {".pbtxt": "protobuf", ".prototxt": "protobuf", ".json": "json", ".toml": "toml", ".yaml": "yaml"}
# The annotation for each `Flag.kind`. All other kinds accept `Names`.
_KWARG_TYPES = {
    "sizes": "Dims",
    "switch": "bool",
    "count": "int",
    "path": "AnyPath",
    "format": "str",
    "address": "str",
    "ops": "AnyPath | Iterable[AnyPath]",
}
_API_KWARGS_HEADER = '''"""The API's keywords, for type checkers. Generated from `Options` by `make generate`."""

from collections.abc import Iterable
from typing import TypedDict

from netclean.config.converters import AnyPath, Dims, Names
'''


def load_yaml(path: Path):
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def compile_proto(proto_path: Path) -> bytes:
    """Return the serialized FileDescriptorProto of a .proto file."""
    with tempfile.TemporaryDirectory() as directory:
        output_path = Path(directory, "descriptor_set")
        if protoc.main(["protoc", f"-I{proto_path.parent}", f"-o{output_path}", proto_path.name]):
            raise SystemExit(f"{proto_path} does not compile")
        return FileDescriptorSet.FromString(output_path.read_bytes()).file[0].SerializeToString()


def apply_overrides(entry: dict, overrides: dict) -> None:
    """Update an op's `entry` in place with `overrides`, the keys of an overlay group.

    The mappings under _MERGED_KEYS are merged, "history" maps 1-based indices to updates, and other keys are replaced.
    """
    for key, value in overrides.items():
        if key == "history":
            for position, revision_overrides in value.items():
                entry["history"][position - 1] |= revision_overrides
        elif key in _MERGED_KEYS:
            entry[key] = entry.get(key, {}) | value
        else:
            entry[key] = value


def load_catalog(name: str) -> dict:
    """Return the entries of NAME.yaml, updated by the groups of NAME.overlay.yaml.

    A group's `ops` lists glob patterns, which must match an op, and op types, which are added if they are missing.
    """
    entries = load_yaml(OPS_DIRECTORY / f"{name}.yaml")
    for group in load_yaml(OPS_DIRECTORY / f"{name}.overlay.yaml"):
        for pattern in group.pop("ops").split():
            is_glob = any(character in pattern for character in "*?[")
            op_types = [op_type for op_type in entries if fnmatchcase(op_type, pattern)] if is_glob else [pattern]
            if not op_types:
                raise SystemExit(f"{name}.overlay.yaml: {pattern} matches no op")
            for op_type in op_types:
                apply_overrides(entries.setdefault(op_type, {}), group)
    return entries


def encode_index(entries: dict) -> bytes:
    """Return an index file, which has two lines for each entry: its key, and its value as JSON."""
    records = (f"{key}\n{json.dumps(entry, separators=(',', ':'))}\n" for key, entry in sorted(entries.items()))
    return "".join(records).encode()


def format_rule_example(fixture: Fixture) -> str:
    """Return a fixture's files, and its commands with their output, as Markdown."""
    blocks = []
    for name, text in fixture.files.items():
        language = _CODE_LANGUAGES.get(Path(name).suffix)
        caption = f"`{name}`:" if language else f"`{name}`, described as text:"
        blocks += [caption, f"```{language or 'text'}\n{text.rstrip()}\n```"]
    blocks += [f"```console\n{command}\n{output}```" for command, output in fixture.commands.items()]
    return "\n\n".join(blocks)


def build_rules_page() -> str:
    """Return docs/rules.md: a table of the rules, followed by each rule's docstring and example."""
    examples = {fixture.path.stem: fixture for fixture in Fixture.load_all("examples/*")}
    rows = ["| rule | severity | finds |", "|---|---|---|"]
    sections = []
    for name in list_rule_names():
        rule = load_rule(name)
        rows.append(f"| [`{name}`](#{name}) | {rule.SEVERITY} | {get_doc_paragraphs(name)[0]} |")
        sections += [f"## {name}", rule.__doc__.strip()]
        if name in examples:
            sections.append(format_rule_example(examples[name]))
    header = ["# Rules", "<!-- Generated from the rules' docstrings and fixtures/examples by `make generate`. -->"]
    return "\n\n".join([*header, "\n".join(rows), *sections]) + "\n"


def build_api_kwargs() -> str:
    """Return the source of `config/api_kwargs.py`: one TypedDict for each flag scope, extending the previous one."""
    source = _API_KWARGS_HEADER
    base_name = "TypedDict"
    for scope in SCOPES:
        class_name = f"{scope.title()}Kwargs"
        source += f"\n\nclass {class_name}({base_name}, total=False):\n"
        for name, flag in FLAGS.items():
            if flag.scope == scope:
                source += f"    {name}: {_KWARG_TYPES.get(flag.kind, 'Names')} | None\n"
        base_name = class_name
    return source


def build_hook_manifest() -> str:
    """Return .pre-commit-hooks.yaml, with a `files` pattern that matches the suffixes of all formats."""
    suffixes = set()
    for format in FORMATS.values():
        groups = format.suffixes
        suffixes.update(groups.exclusive, groups.shared, groups.occasional, groups.companion)
    files_line = f"files: &models '(?i)({'|'.join(map(re.escape, sorted(suffixes)))})$'"
    return re.sub(r"files: &models .*", lambda _: files_line, HOOKS_PATH.read_text())


def build_shape_rule_index() -> str:
    """Return the source of `shapes/index.py`, from the `@shape_rule` declarations in its package."""
    for module in pkgutil.iter_modules(shapes.__path__):
        import_module(f"{shapes.__name__}.{module.name}")
    module_lines = ""
    trait_lines = ""
    for name, (function, trait_names) in sorted(shapes.DECLARED_RULES.items()):
        module_lines += f'    "{name}": "{function.__module__.rpartition(".")[2]}",\n'
        if trait_names:
            trait_lines += f'    "{name}": {json.dumps(trait_names)},\n'
    docstring = '"""The module and the traits of each shape rule. Generated from `@shape_rule` by `make generate`."""'
    return f"{docstring}\n\nRULE_MODULES = {{\n{module_lines}}}\n\nRULE_TRAITS = {{\n{trait_lines}}}\n"


def build_generated_files() -> dict[Path, bytes]:
    """Return the current content of each generated file, by path."""
    files = {}
    for proto_path in ROOT.glob("proto/*.proto"):
        files[ROOT / "netclean/wire/schemas" / f"{proto_path.stem}.binpb"] = compile_proto(proto_path)

    index_directory = OPS_DIRECTORY / "index"
    for overlay_path in OPS_DIRECTORY.glob("*.overlay.yaml"):
        name = overlay_path.name.partition(".")[0]
        files[index_directory / f"{name}.txt"] = encode_index(load_catalog(name))
    tensorflow_table = load_yaml(OPS_DIRECTORY / "releases.tensorflow.yaml")
    files[index_directory / "releases.tensorflow.txt"] = encode_index(tensorflow_table["ops"])
    releases = load_yaml(OPS_DIRECTORY / "releases.yaml") | {"tensorflow": tensorflow_table["releases"]}
    files[index_directory / "releases.txt"] = encode_index(releases)

    files[ROOT / "netclean/inference/shapes/index.py"] = build_shape_rule_index().encode()
    files[ROOT / "docs/rules.md"] = build_rules_page().encode()
    files[ROOT / "netclean/config/api_kwargs.py"] = build_api_kwargs().encode()
    files[HOOKS_PATH] = build_hook_manifest().encode()
    return files


if __name__ == "__main__":
    for path, data in build_generated_files().items():
        path.write_bytes(data)
