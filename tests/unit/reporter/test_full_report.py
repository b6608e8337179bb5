"""The `full` report: excerpts, carets, advice on withheld fixes, the diff of a fix, and color modes."""

import pytest

from netclean.reporter import console
from netclean.util.verbs import format_past_tense
from tests.support.builders.caffe2 import build_net
from tests.support.helpers import run_cli, write_test_file


def render_report(command, *ops, inputs="x", outputs="y"):
    """Return the stdout of `command` on a NetDef with `ops`."""
    write_test_file("m.pbtxt", build_net(*ops, inputs=inputs, outputs=outputs))
    return run_cli(*command.split(), "m.pbtxt").out


def test_check_of_undefined_input_puts_caret_under_operand():
    report = render_report("check", "h = Relu(x)", "y = Add(h, bias)")
    assert report.startswith("error[undefined-input]: ")
    assert "\n  --> m.pbtxt:" in report
    assert (
        "   | h = Relu(x)\n   | y = Add(h, bias)\n   |            ^^^^ undefined\n   = help: `netclean fix` adds"
        in report
    )


@pytest.mark.parametrize(("name", "width"), [("入力", 4), ("e\u0301", 1)])
def test_check_of_non_ascii_name_aligns_caret_by_display_width(name, width):
    report = render_report("check", f"y = Add({name}, bias)", inputs=name)
    assert f"   | {' ' * (len('y = Add(, ') + width)}^^^^ undefined\n" in report


def test_check_of_long_operand_list_shows_affected_operand():
    report = render_report("check", f"y = Sum({'x, ' * 50}bias, x)")
    assert "   | y = Sum(..., x, x, x, x, x, bias, ...)\n" in report


def test_check_of_duplicate_input_shows_both_entries():
    report = render_report("check", "y = Add(x, b)", inputs="x b x")
    assert "   | external_input[0]: x\n   | external_input[2]: x\n   |                    ^ duplicate\n" in report


def test_check_of_many_findings_of_one_rule_prints_three_and_counts_others():
    report = render_report("check", "y = Relu(x)", inputs="x " * 30)
    assert report.count("^ duplicate") == 3
    assert "26 more findings of this rule" in report


@pytest.mark.parametrize(
    ("command", "expected"), [("fix", "fixed[duplicate-input]: removed "), ("fix --dry-run", "]: would remove ")]
)
def test_fix_prints_diff_and_action_in_past_tense_or_conditional_for_dry_run(command, expected):
    report = render_report(command, "y = Add(x, b)", inputs="x x b")
    assert expected in report
    assert "  external_input\n      0  x\n    - 1  x\n      1  b          was index 2\n" in report


def test_fix_with_consecutive_moved_inputs_prints_one_range_row():
    report = render_report("fix --unsafe-fixes", "y = Sum(x, a, b, c)", inputs="x x a b c")
    assert "      1..3  a ... c    were indices 2..4\n" in report


def test_fix_of_many_duplicate_inputs_truncates_diff():
    report = render_report("fix", "y = Relu(x)", inputs="x " * 100)
    assert report.count("\n    - ") == 11
    assert "... 88 more changes" in report


def test_fix_that_declares_input_tells_callers_to_feed_input():
    assert 'must feed the new input "bias"' in render_report("fix", "y = Add(x, bias)")


def test_fix_that_adds_op_shows_op_and_note():
    report = render_report("fix", "y = Relu(x)", "z = Tanh(x)", outputs="y y z")
    assert "    + 2  y_1 = " in report
    assert "note: the fixed model has 1 new " in report


@pytest.mark.parametrize(
    ("command", "ops", "inputs", "fragments"),
    [
        ("fix", ["y = Sum(x, a, b)"], "x x a b", ["`netclean fix --unsafe-fixes` removes", "is unsafe because"]),
        ("fix --keep-slots", ["y = Add(x, b)"], "x x b", ["`netclean fix` without `--keep-slots` removes"]),
        (
            "check",
            ["y = Add(x, b)", "d = Relu(x)"],
            "x x b",
            ["`netclean fix --prune`", "while the model has an error"],
        ),
    ],
)
def test_withheld_fix_names_flag_and_reason(command, ops, inputs, fragments):
    report = render_report(command, *ops, inputs=inputs)
    assert [fragment for fragment in fragments if fragment not in report] == []


@pytest.mark.parametrize(("mode", "has_color"), [("always", True), ("never", False), ("auto", False)])
def test_set_color_mode_controls_escape_codes_in_pipe(mode, has_color, monkeypatch, capsys):
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.setattr(console, "_color_mode", "auto")  # restores the mode after the test
    console.set_color_mode(mode)
    console.print_lines([console.build_text_line("text", "red")])
    assert ("\x1b[31m" in capsys.readouterr().out) == has_color


@pytest.mark.parametrize(
    ("verb", "expected"), [("add", "added"), ("move", "moved"), ("rebuild", "rebuilt"), ("set", "set")]
)
def test_format_past_tense_conjugates_first_word(verb, expected):
    assert format_past_tense(f"{verb} the op") == f"{expected} the op"


def test_fix_of_duplicate_output_names_unused_result():
    report = render_report("fix", "y = Relu(x)", "z = Tanh(x)", outputs="y y")
    assert '\n    note: the unused value "z" from Tanh (op 1)' in report
