"""The `explain` and `ops` commands, which print reference information and read no model."""

import click

from netclean.cli.parameters import add_options, complete_rule_names, select_flags
from netclean.formats import FORMATS_BY_CATALOG
lazy from netclean.config.converters import convert_ops_files
lazy from netclean.ops.catalog import Catalog
lazy from netclean.reporter import console
lazy from netclean.reporter.explain import render_rule_list, render_rule_page
lazy from netclean.reporter.ops import render_op_list, render_op_page


@click.command()
@click.argument("rule", required=False, shell_complete=complete_rule_names)
def explain(rule: str | None) -> None:
    """List the rules, or show the documentation of RULE.

    \b
    Example:
      netclean explain dangling-output
    """
    console.print_lines(render_rule_page(rule) if rule else render_rule_list())


@click.command("ops")
@click.argument("catalog_name", metavar="FORMAT", type=click.Choice(sorted(FORMATS_BY_CATALOG)))
@click.argument("op", required=False)
@add_options(select_flags("ops"))
def list_ops(catalog_name: str, op: str | None, ops: tuple[str, ...]) -> None:
    """List a format's ops, or show the signature and version history of OP.

    FORMAT is a format's name, or pir for Paddle 3's JSON programs.

    \b
    Example:
      netclean ops paddle eye
    """
    catalog = Catalog(catalog_name, convert_ops_files(ops) if ops else {})
    console.print_lines(render_op_page(catalog, op) if op else render_op_list(catalog))
