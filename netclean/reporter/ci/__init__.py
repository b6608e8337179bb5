"""The renderers for CI systems, by output format. None of them imports rich."""

from collections.abc import Callable

from netclean.reporter.ci import github, gitlab, junit, sarif
from netclean.results import Report

RENDERERS: dict[str, Callable[[Report], str]] = {
    "github": github.render_report,
    "gitlab": gitlab.render_report,
    "sarif": sarif.render_report,
    "junit": junit.render_report,
}
