"""The progress bar of a run over many files."""

import sys
import time

lazy from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from netclean.reporter.console import create_console

_DISPLAY_DELAY_SECONDS = 0.5


class ProgressBar:
    """A transient progress bar on standard error, shown after `_DISPLAY_DELAY_SECONDS` without other output."""

    def __init__(self) -> None:
        self._hidden_since = time.monotonic()
        self._bar: Progress | None = None

    def update_progress(self, completed: float, total: int | None) -> None:
        """Show that `completed` of `total` files are processed. `total` is None while it is unknown."""
        if not self._bar and time.monotonic() - self._hidden_since > _DISPLAY_DELAY_SECONDS and sys.stderr.isatty():
            columns = (BarColumn(), MofNCompleteColumn(), "files", TimeRemainingColumn())
            self._bar = Progress(*columns, console=create_console(stderr=True), transient=True, redirect_stdout=False)
            self._bar.add_task("", total=total, completed=int(completed))
            self._bar.start()
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=completed, total=total)

    def clear_for_output(self) -> None:
        """Hide the bar if standard output is a terminal, so that the two do not overlap."""
        if sys.stdout.isatty():
            self.close()

    def close(self) -> None:
        """Hide the bar, and restart the display delay."""
        if self._bar:
            self._bar.stop()
            self._bar = None
            self._hidden_since = time.monotonic()
