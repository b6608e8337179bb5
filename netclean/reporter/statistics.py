"""Accumulates the counts for a run's summary while its file reports are streamed."""

from collections import Counter

from netclean.reporter.skipped_checks import SkippedChecks
from netclean.results import Diagnostic, FileReport


def get_finding_label(finding: Diagnostic) -> str:
    """Return "fixed", "to fix" in a dry run, or else the severity of `finding`."""
    if finding.fixed:
        return "fixed"
    return "to fix" if finding.would_fix else finding.severity


class RunStatistics:
    """The counts of files and findings in a run, by status, label and rule."""

    def __init__(self) -> None:
        self.file_counts_by_status: Counter[str] = Counter()
        self.finding_counts_by_label: Counter[str] = Counter()
        self.finding_counts_by_rule: Counter[str] = Counter()
        self.model_counts_by_rule: Counter[str] = Counter()
        self.skipped_checks = SkippedChecks()
        self.baselined_count = 0
        self.affected_file_count = 0  # the files with at least one finding
        self.fixable_count = 0  # the findings with a safe fix, in a run that does not apply fixes

    def add_report(self, file: FileReport) -> None:
        self.file_counts_by_status[file.status] += 1
        self.baselined_count += file.baselined
        self.skipped_checks.add_report(file)
        if not file.findings:
            return
        self.affected_file_count += 1
        self.finding_counts_by_label.update(map(get_finding_label, file.findings))
        self.finding_counts_by_rule.update(finding.rule for finding in file.findings)
        self.model_counts_by_rule.update({finding.rule for finding in file.findings})
        if not file.fixing:
            self.fixable_count += sum(finding.fix == "safe" for finding in file.findings)

    def sort_rules_by_frequency(self) -> list[str]:
        """Return the reported rules in descending order of model count, and then of finding count."""
        return sorted(
            self.finding_counts_by_rule,
            key=lambda rule: (-self.model_counts_by_rule[rule], -self.finding_counts_by_rule[rule], rule),
        )
