"""Builds click options from the flag definitions in `netclean.options`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import click

from netclean.formats import FORMATS
from netclean.options import FLAGS, Flag, ValueKind
lazy from netclean import passes, rule_registry
lazy from netclean.formats import targets
lazy from netclean.reporter import console


def add_output_format_option[CommandT: Callable[..., Any]](*extra_formats: str) -> Callable[[CommandT], CommandT]:
    """Return a decorator that adds `--output-format`, whose choices are "full" and `extra_formats`."""
    choices = click.Choice(["full", *extra_formats])
    return click.option("--output-format", type=choices, default="full", help="Report format (default: full).")


add_color_option = click.option(
    "--color",
    type=click.Choice(["auto", "always", "never"]),
    default="auto",
    expose_value=False,
    callback=lambda context, parameter, mode: console.set_color_mode(mode),
    help="When to color the output (default: auto, which colors a terminal).",
)


def _complete_list(incomplete: str, choices: Iterable[str]) -> list[str]:
    """Return the shell completions of `incomplete`, a comma-separated list whose last item is a prefix of a choice."""
    completed_items, comma, prefix = incomplete.rpartition(",")
    return [completed_items + comma + choice for choice in choices if choice.startswith(prefix)]


def complete_rule_names(context: click.Context, parameter: click.Parameter, incomplete: str) -> list[str]:
    return _complete_list(incomplete, rule_registry.list_rule_names())


def complete_targets(context: click.Context, parameter: click.Parameter, incomplete: str) -> list[str]:
    return _complete_list(incomplete, targets.list_target_values())


def complete_pass_names(context: click.Context, parameter: click.Parameter, incomplete: str) -> list[str]:
    return _complete_list(incomplete, passes.registry)


_OPTION_KWARGS: dict[ValueKind, dict[str, Any]] = {
    "switch": {"is_flag": True, "default": None},
    "count": {"type": click.IntRange(0), "default": 0, "metavar": "COUNT"},
    "path": {"type": click.Path()},
    "address": {"metavar": "ADDRESS"},
    "names": {"multiple": True, "metavar": "NAMES"},
    "patterns": {"multiple": True, "metavar": "PATTERNS"},
    "rules": {"multiple": True, "metavar": "RULES", "shell_complete": complete_rule_names},
    "format": {"type": click.Choice(sorted(FORMATS))},
    "targets": {"multiple": True, "metavar": "NAME==VERSION", "shell_complete": complete_targets},
    "sizes": {"multiple": True, "metavar": "NAME=SIZE"},
    "ops": {"multiple": True, "type": click.Path()},
}


def add_options[CommandT: Callable[..., Any]](flags: Mapping[str, Flag]) -> Callable[[CommandT], CommandT]:
    """Return a decorator that adds one click option for each of `flags`, in order."""

    def apply_options(command: CommandT) -> CommandT:
        for name, flag in reversed(list(flags.items())):
            option_name = name.replace("_", "-")
            long_option = f"--{option_name}"
            if flag.kind == "switch" and flag.is_configurable:  # the negation overrides a configuration file
                long_option += f"/--no-{option_name}"
            declarations = [flag.short, long_option] if flag.short else [long_option]
            command = click.option(*declarations, help=flag.help, **_OPTION_KWARGS[flag.kind])(command)
        return command

    return apply_options


def select_flags(*names: str) -> dict[str, Flag]:
    return {name: FLAGS[name] for name in names}
