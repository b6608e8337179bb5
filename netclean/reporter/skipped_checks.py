"""Groups the partly checked models of a run by the checks that were skipped."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from netclean.results import FileReport
from netclean.util.text import escape_unprintable, format_count, format_list

_MAX_REASON_COUNT = 10
_MAX_PATHS_PER_REASON = 3


class SkippedChecks:
    """The reasons why models were partly checked, each with its model count and its first paths."""

    def __init__(self, files: Iterable[FileReport] = ()) -> None:
        self.model_count = 0
        self._model_counts_by_reason: Counter[str] = Counter()
        self._paths_by_reason: dict[str, list[Path]] = defaultdict(list)
        for file in files:
            self.add_report(file)

    def add_report(self, file: FileReport) -> None:
        self.model_count += file.is_partly_checked
        for reason in dict.fromkeys(file.skipped_checks):
            self._model_counts_by_reason[reason] += 1
            if len(paths := self._paths_by_reason[reason]) < _MAX_PATHS_PER_REASON:
                paths.append(file.path)

    def format_reasons(self) -> list[str]:
        """Return a line for each of the most frequent reasons, and one that counts the remaining reasons."""
        lines = []
        for reason, model_count in self._model_counts_by_reason.most_common(_MAX_REASON_COUNT):
            subjects = [escape_unprintable(str(path)) for path in self._paths_by_reason[reason]]
            if model_count > len(subjects):
                subjects.append(f"{model_count - len(subjects):,} more")
            lines.append(f"{format_list(subjects)}: {escape_unprintable(reason)}")
        if omitted_count := len(self._model_counts_by_reason) - len(lines):
            lines.append(f"{format_count(omitted_count, 'more reason')}; --output-format json lists all of them")
        return lines

    def format_summary(self) -> str:
        """Return the model count followed by the reasons, one per line, or "" if no model was partly checked."""
        if not self.model_count:
            return ""
        return "\n  ".join([f"{format_count(self.model_count, 'model')} partly checked:", *self.format_reasons()])
