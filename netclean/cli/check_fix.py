"""The `check` and `fix` commands."""

import os
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any

import click

import netclean
from netclean.cli.help import EXIT_CODES_HELP, GroupedCommand
from netclean.cli.parameters import add_options, add_output_format_option
from netclean.options import get_flags
from netclean.util.interrupts import defer_interrupts
from netclean.util.text import escape_unprintable
lazy from netclean.reporter import streaming
lazy from netclean.reporter.progress import ProgressBar
lazy from netclean.results import ReportStream

ERROR_EXIT_CODE = 2
INTERRUPTED_EXIT_CODE = 130
_FORMATS_WITH_WRITTEN_PATHS = ("full", "json")

_add_paths_argument = click.argument("paths", nargs=-1, type=click.Path(readable=False))
_add_output_format_option = add_output_format_option("concise", "json", "github", "sarif", "gitlab", "junit")
_add_quiet_option = click.option(
    "-q", "--quiet", is_flag=True, help="Print the findings only, without a summary or progress bar."
)
_add_exit_zero_option = click.option(
    "--exit-zero", is_flag=True, help="Exit with code 0 instead of 1 if findings remain."
)


@click.command(cls=GroupedCommand, epilog=EXIT_CODES_HELP)
@_add_paths_argument
@add_options(get_flags("check"))
@_add_output_format_option
@_add_quiet_option
@_add_exit_zero_option
def check(paths: tuple[str, ...], **flags: Any) -> int:
    """Report the defects in models, without modifying them.

    PATHS are files, directories or URLs. The default is the working directory, unless --tracked or --skip-unknown is
    set, as in a hook.

    \b
    Examples:
      netclean check models/ --ignore unused-input
      netclean check --baseline netclean-baseline.json --update-baseline
      netclean check s3://bucket/models hf://org/repo
    """
    if not (paths or flags["tracked"] or flags["skip_unknown"]):
        paths = (os.curdir,)
    with defer_interrupts():
        return _run_and_report(netclean.scan, paths, **flags)


@click.command(cls=GroupedCommand, epilog=EXIT_CODES_HELP)
@_add_paths_argument
@add_options(get_flags("fix"))
@_add_output_format_option
@_add_quiet_option
@_add_exit_zero_option
def fix(paths: tuple[str, ...], **flags: Any) -> int:
    """Repair models in place, and report the remaining defects.

    PATHS are files, directories or URLs. No backup is kept: use --dry-run to preview, or --output to write a copy.

    \b
    Examples:
      netclean fix predict_net.pb
      netclean fix model.onnx --prune -o small.onnx
    """
    if not (paths or flags["tracked"]):
        raise click.MissingParameter(param_type="argument", param_hint="'PATHS...'")
    with defer_interrupts():
        return _run_and_report(netclean.fix, paths, **flags)


def _run_and_report(
    action: Callable[..., ReportStream],
    paths: tuple[str, ...],
    output_format: str,
    quiet: bool,
    exit_zero: bool,
    **flags: Any,
) -> int:
    """Print the report of `action`, which is well-formed even after an interrupt, and return the exit code."""
    with closing(ProgressBar()) as progress_bar:
        progress = None if quiet else progress_bar.update_progress
        stream = streaming.InterruptibleStream(partial(action, *paths, progress=progress, **flags))
        streaming.print_reports(stream, output_format, progress_bar, quiet)
    error_message = stream.get_error_message()
    if error_message is None:
        return 0 if exit_zero and stream.exit_code != ERROR_EXIT_CODE else stream.exit_code
    if output_format not in _FORMATS_WITH_WRITTEN_PATHS:
        for path in stream.written_paths:
            click.echo(escape_unprintable(f"note: wrote {path}"), err=True)
    click.echo(escape_unprintable(f"error: {error_message}"), err=True)
    return INTERRUPTED_EXIT_CODE if stream.is_interrupted else ERROR_EXIT_CODE
