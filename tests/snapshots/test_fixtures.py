"""The snapshot harness, and the invariants of `fix` that hold for every file in fixtures/."""

import codecs
import difflib
import shlex
from pathlib import Path

import pytest

import netclean
from tests.support.helpers import (
    BINARY_SUFFIXES,
    UNKNOWN_FIELD,
    Fixture,
    compile_text_model,
    list_reported_rules,
    read_directory_tree,
    run_cli,
    sniff_file_type,
    write_test_file,
)

TEXT_SUFFIXES = (".pbtxt", ".json")
FIXTURES = Fixture.load_all()
TEXT_FIXTURES = [fixture for fixture in FIXTURES if next(iter(fixture.files)).endswith(TEXT_SUFFIXES)]
ALL_FIXES = {"prune": True, "unsafe_fixes": True}

for_each_fixture = pytest.mark.parametrize("fixture", FIXTURES, ids=repr)
for_each_fix_level = pytest.mark.parametrize(
    "options", [{}, {"prune": True}, ALL_FIXES], ids=lambda options: "+".join(options) or "safe"
)


def describe_file_change(name, old_content, new_content):
    """Return the changed lines of a text model, or the old and new byte count of any other file."""
    if not name.endswith(TEXT_SUFFIXES):
        return f"@ {name}: {len(old_content)} to {len(new_content)} bytes\n"
    old_lines = old_content.decode().splitlines(keepends=True)
    new_lines = new_content.decode().splitlines(keepends=True)
    diff_lines = list(difflib.unified_diff(old_lines, new_lines, n=0))[2:]  # without the two file headers
    return f"@ {name}\n" + "".join(line for line in diff_lines if not line.startswith("@"))


def record_command(command):
    """Run `command`, which starts with "$ netclean", and return its output, exit status and file changes as text."""
    old_files = read_directory_tree()
    result = run_cli(*shlex.split(command)[2:])
    transcript = f"{result.out}{result.err}exit {result.status}\n"
    for name, content in read_directory_tree().items():
        if content != old_files.get(name):
            transcript += describe_file_change(name, old_files.get(name, b""), content)
    return transcript


def convert_to_windows_text(content):
    """Return the bytes `content` with a UTF-8 BOM and CRLF line endings."""
    return codecs.BOM_UTF8 + content.replace(b"\n", b"\r\n")


@for_each_fixture
def test_fixture_commands_match_snapshots(fixture, request, monkeypatch, tmp_path):
    assert fixture.commands
    actual = {}
    for index, command in enumerate(fixture.commands):
        fixture.write_model_files(tmp_path / str(index))
        monkeypatch.chdir(tmp_path / str(index))
        actual[command] = record_command(command)
    if request.config.getoption("--update"):
        fixture.update_snapshots(actual)
    assert actual == fixture.commands


@for_each_fix_level
@for_each_fixture
def test_fix_on_fixture_matches_dry_run_and_is_idempotent(fixture, options):
    path = fixture.write_model_files(as_binary=True)
    original_files = read_directory_tree()
    check_report = netclean.check(path)
    dry_run_report = netclean.fix(path, dry_run=True, **options)
    assert read_directory_tree() == original_files

    fix_report = netclean.fix(path, **options)
    fixed_files = read_directory_tree()
    assert fix_report.files[0].status == "checked"
    assert fix_report.changed == dry_run_report.files[0].would_change == (fixed_files != original_files)
    if not options:
        assert fix_report.changed == any(finding.fix == "safe" for finding in check_report.findings)
    remaining_rules = [finding.rule for finding in fix_report.findings if finding.is_unresolved]
    assert list_reported_rules(netclean.check(path)) == remaining_rules

    mtime_ns = path.stat().st_mtime_ns
    assert not netclean.fix(path, **options).changed
    assert read_directory_tree() == fixed_files
    assert path.stat().st_mtime_ns == mtime_ns


@for_each_fix_level
@for_each_fixture
def test_fix_on_text_and_binary_makes_same_edits_and_keeps_unknown_fields(fixture, options):
    text_path = fixture.write_model_files("text")
    binary_path = fixture.write_model_files("binary", as_binary=True)
    unknown_field = UNKNOWN_FIELD if text_path.suffix == ".pbtxt" else b""
    write_test_file(binary_path, unknown_field + binary_path.read_bytes())

    text_report = netclean.fix(text_path, **options)
    binary_report = netclean.fix(binary_path, **options)

    assert list_reported_rules(text_report) == list_reported_rules(binary_report)
    for name, expected in read_directory_tree("text").items():
        path = Path("binary", name)
        if path.suffix == ".pbtxt":
            file_type = sniff_file_type(fixture.files[name].encode())
            path = path.with_suffix(BINARY_SUFFIXES[file_type.format])
            expected = compile_text_model(expected, file_type)
        if path == binary_path:
            expected = unknown_field + expected
        assert path.read_bytes() == expected


@pytest.mark.parametrize("fixture", TEXT_FIXTURES, ids=repr)
def test_fix_with_bom_and_crlf_makes_same_edits(fixture):
    unix_path = fixture.write_model_files("unix")
    windows_path = fixture.write_model_files("windows é", transform_text=convert_to_windows_text)

    expected = [finding._replace(file=None) for finding in netclean.fix(unix_path, **ALL_FIXES).findings]
    actual = [finding._replace(file=None) for finding in netclean.fix(windows_path, **ALL_FIXES).findings]

    assert actual == expected
    assert windows_path.read_bytes() == convert_to_windows_text(unix_path.read_bytes())
