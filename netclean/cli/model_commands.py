"""The `compat`, `show`, `diff` and `fuse` commands. Each calls the public API and prints the result."""

import sys
from typing import Any

import click

import netclean
from netclean.cli.check_fix import ERROR_EXIT_CODE
from netclean.cli.parameters import add_options, add_output_format_option, complete_pass_names, select_flags
from netclean.options import get_flags
lazy from netclean.reporter import console, json, markdown
lazy from netclean.reporter.compat import render_compatibility
lazy from netclean.reporter.diff import render_diff_report
lazy from netclean.reporter.fuse import render_fuse_report
lazy from netclean.reporter.show import render_model_summary
lazy from netclean.results import DiffReport

_add_model_argument = click.argument("model", type=click.Path(readable=False))


@click.command()
@_add_model_argument
@add_output_format_option("json")
@add_options(get_flags("read"))
def compat(model: str, output_format: str, **flags: Any) -> None:
    """Show which runtime versions and fusion passes support a model.

    \b
    Example:
      netclean compat inference.pdmodel
    """
    compatibility = netclean.compat(model, **flags)
    if output_format == "json":
        json.print_result(compatibility)
    else:
        console.print_lines(render_compatibility(compatibility))


@click.command()
@_add_model_argument
@click.option("--ops-listing", is_flag=True, help="Print the whole graph as deterministic text, for git's textconv.")
@click.option(
    "--graph", type=click.Path(), help="Write a diagram of the model and its findings to this .dot or .svg file."
)
@add_output_format_option("json")
@add_options(get_flags("read"))
def show(model: str, ops_listing: bool, graph: str | None, output_format: str, **flags: Any) -> None:
    """Show the inputs, outputs, ops and weights of a model.

    \b
    Example:
      netclean show model.onnx
      netclean show model.onnx --graph model.svg
    """
    if graph:
        netclean.draw(model, graph, **flags)
    if ops_listing:
        console.print_text(netclean.listing(model, flags["format"]))
    elif output_format == "json":
        json.print_result(netclean.show(model, **flags))
    elif graph:
        console.print_lines([console.build_text_line(f"wrote {graph}")])
    else:
        console.print_lines(render_model_summary(netclean.show(model, **flags)))


@click.command()
@click.argument("paths", nargs=-1, metavar="OLD NEW | [PATH]...", type=click.Path(readable=False))
@click.option("--base", metavar="REV", help="Compare the working tree's models with this git revision.")
@click.option("--staged", is_flag=True, help="Compare the staged models with --base (default: HEAD).")
@click.option("--breaking", is_flag=True, help="Exit with code 1 only for a change that breaks callers.")
@click.option("--all", "show_all", is_flag=True, help="List every change instead of grouping similar ones.")
@add_output_format_option("json", "markdown")
@add_options(select_flags("target", "ignore", "config", "isolated", "format", "ops"))
def diff(paths: tuple[str, ...], breaking: bool, show_all: bool, output_format: str, **flags: Any) -> int:
    """Show the differences between models, with breaking changes first.

    Pass two models or two directories, or use --base or --staged. The exit code is 0 if the models are equal, 1 if they
    differ, and 2 if a model is unreadable or an option is invalid.

    \b
    Example:
      netclean diff old/model.onnx model.onnx
      netclean diff --base main --breaking
    """
    report = netclean.review(*paths, **flags)
    _print_diff_report(report, output_format, show_all)
    if report.failed:
        return ERROR_EXIT_CODE
    return int(bool(report.breaking if breaking else report.changes))


def _print_diff_report(report: DiffReport, output_format: str, show_all: bool) -> None:
    if output_format == "markdown":
        sys.stdout.write(markdown.render_diff_report(report, show_all))
    elif output_format == "json":
        single_model_fields = {"changes": report.changes} if report.is_of_one_model else {}
        json.print_result({"old": report.old, "new": report.new, **single_model_fields, "models": report.models})
    else:
        console.print_lines(render_diff_report(report, show_all))


@click.command()
@_add_model_argument
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(),
    help="Path of the fused program; its params file is written to the same directory.",
)
@click.option(
    "--passes",
    multiple=True,
    metavar="NAMES",
    shell_complete=complete_pass_names,
    help="Apply only these passes (comma-separated); `netclean compat` lists them.",
)
@add_output_format_option("json")
@add_options(select_flags("weights", "ops", "config", "isolated"))
def fuse(model: str, output: str, output_format: str, **flags: Any) -> None:
    """Write a copy of a Paddle program with the safe fusions applied.

    \b
    Examples:
      netclean fuse inference.pdmodel -o fused.pdmodel
      netclean fuse inference.json -o fused.json
    """
    report = netclean.fuse(model, output, **flags)
    if output_format == "json":
        json.print_result(report)
    else:
        console.print_lines(render_fuse_report(report))
