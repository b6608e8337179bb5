"""The `--help` layout of the commands that have many options."""

from typing import override

import click

EXIT_CODES_HELP = """\b
Exit codes:
  0    no error was found, and no warning if --strict is set
  1    an error remains, or --dry-run found a fix to apply
  2    a file is unreadable, or an option or the configuration is invalid
  130  the run was interrupted
"""
_DEFAULT_TITLE = "Other options"
_OPTION_NAMES_BY_TITLE = {
    "Fixes": ("output", "dry_run", "prune", "unsafe_fixes", "keep_slots", "as_caffe2"),
    "Rule selection": ("select", "ignore", "target", "read_weights"),
    "Model options": ("weights", "dims", "outputs", "ops", "format"),
    "File selection": ("exclude", "force_exclude", "skip_unknown", "with_owners", "tracked"),
    "Baseline and exit code": ("baseline", "update_baseline", "strict", "exit_zero"),
    "Output": ("output_format", "quiet", "color"),
}


class GroupedCommand(click.Command):
    """A command whose help lists the options in titled sections, rather than in one list."""

    @override
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = {option.name: option for option in self.get_params(ctx) if isinstance(option, click.Option)}
        sections = {
            title: [options.pop(name) for name in names if name in options]
            for title, names in _OPTION_NAMES_BY_TITLE.items()
        }
        sections[_DEFAULT_TITLE] = list(options.values())
        for title, section_options in sections.items():
            if rows := [row for option in section_options if (row := option.get_help_record(ctx))]:
                with formatter.section(title):
                    formatter.write_dl(rows)
