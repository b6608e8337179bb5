"""The command-line entry point, and the error boundary that converts exceptions to messages and exit codes."""

import atexit
import errno
import io
import os
import re
import signal
import sys
from contextlib import suppress
from itertools import pairwise
from typing import NoReturn

import click

from netclean import __version__
from netclean.cli import check_fix, explain_ops, model_commands
from netclean.cli.check_fix import ERROR_EXIT_CODE, INTERRUPTED_EXIT_CODE
from netclean.cli.parameters import add_color_option
from netclean.errors import describe_error
from netclean.storage.urls import is_url, redact_urls
from netclean.util.text import escape_unprintable
lazy from netclean.reporter import json


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="netclean", message="%(prog)s %(version)s")
def netclean() -> None:
    """Check and repair Caffe2, Paddle, ONNX, TensorFlow, safetensors and GGUF model files.

    \b
    Examples:
      netclean check
      netclean fix model.pb
    """


for command in (
    check_fix.check,
    check_fix.fix,
    model_commands.show,
    model_commands.diff,
    model_commands.compat,
    model_commands.fuse,
    explain_ops.explain,
    explain_ops.list_ops,
):
    netclean.add_command(add_color_option(command))


def main() -> NoReturn:
    """Run the command in `sys.argv`, and exit the process with its exit code."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # handle SIGTERM like SIGINT
    if sys.stdout is None:
        _print_error("standard output is closed")
        sys.exit(ERROR_EXIT_CODE)
    # Windows encodes a pipe in the legacy code page, but CI systems, git and editors expect UTF-8.
    encoding = "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    exit_codes: list[int] = []
    atexit.register(_exit_without_finalization, exit_codes)  # registered first, so it runs after the other handlers
    exit_code = run_command_line()
    if exit_code == INTERRUPTED_EXIT_CODE and any(map(is_url, sys.argv[1:])):
        os._exit(exit_code)  # a normal exit would wait for the pending requests
    exit_codes.append(exit_code)
    sys.exit(exit_code)


def _exit_without_finalization(exit_codes: list[int]) -> None:
    """Terminate the process with the code in `exit_codes`, which is empty if the command did not return.

    This skips interpreter finalization, because freeing the modules and a large graph takes as long as a check.
    """
    if exit_codes:
        with suppress(OSError, AttributeError):  # stderr may be full or closed
            sys.stderr.flush()
        os._exit(exit_codes[0])


def run_command_line(arguments: list[str] | None = None) -> int:
    """Run a command, handle errors in writing to standard output, and return the exit code.

    If `arguments` is None, click reads `sys.argv` and expands the glob patterns that a Windows shell does not.
    """
    try:
        exit_code = _invoke_command(arguments)
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # prevents a second error in the flush at exit
        if _is_broken_pipe(error):
            return 1
        _print_error(f"cannot write the report: {describe_error(error)}")
        return ERROR_EXIT_CODE
    return exit_code


def _is_broken_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)


def _invoke_command(arguments: list[str] | None) -> int:
    """Run a command and return its exit code. Print every error except those of standard output, which propagate."""
    try:
        return int(netclean.main(arguments, prog_name="netclean", standalone_mode=False) or 0)
    except click.ClickException as error:
        usage_text = io.StringIO()
        error.show(usage_text)
        text = re.sub(r"^Error: (.)", lambda match: f"error: {match[1].lower()}", usage_text.getvalue(), flags=re.M)
        sys.stderr.write(redact_urls(text))  # click echoes an unexpected argument
        message = redact_urls(error.format_message())
    except click.Abort, KeyboardInterrupt:
        return INTERRUPTED_EXIT_CODE
    except OSError as error:
        if not error.filename:  # only an error on standard output has no file name
            raise
        message = f"{error.filename}: {describe_error(error)}"
        _print_error(message)
    except Exception as error:
        message = describe_error(error)
        _print_error(message)
    if _is_json_requested(sys.argv[1:] if arguments is None else arguments):
        json.print_result({"files": [], "error": message})  # the output is valid JSON for every exit code
    return ERROR_EXIT_CODE


def _is_json_requested(arguments: list[str]) -> bool:
    return "--output-format=json" in arguments or ("--output-format", "json") in pairwise(arguments)


def _print_error(message: str) -> None:
    print(escape_unprintable(f"error: {message}"), file=sys.stderr)
