"""Renders a report as JUnit XML."""

from xml.etree import ElementTree

from netclean.reporter.ci.issues import Issue, collect_issues, find_repository_root, format_relative_path
from netclean.results import Report
from netclean.util.text import escape_unprintable


def render_report(report: Report) -> str:
    """Return one test suite per file, with a failed case per issue and a skipped case per skipped check.

    A file that has neither gets one passing case.
    """
    root = find_repository_root()
    issues = collect_issues(report)
    issues_by_path: dict[str, list[Issue]] = {
        format_relative_path(root, file.path): [] for file in report.files if file.status != "skipped"
    }
    for issue in issues:
        issues_by_path.setdefault(issue.path, []).append(issue)
    skipped_checks = {format_relative_path(root, file.path): file.skipped_checks for file in report.partly_checked}
    file_suites = [
        _build_test_suite(escape_unprintable(path), file_issues, skipped_checks.get(path, ()))
        for path, file_issues in sorted(issues_by_path.items())
    ]
    case_count = sum(map(len, file_suites))
    suites = ElementTree.Element("testsuites", name="netclean", tests=str(case_count), failures=str(len(issues)))
    suites.extend(file_suites)
    ElementTree.indent(suites)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(suites).decode()}\n'


def _build_test_suite(path: str, issues: list[Issue], skipped_checks: tuple[str, ...]) -> ElementTree.Element:
    """Return the suite for the file `path`: one case per issue and skipped check, or else one passing case."""
    case_count = len(issues) + len(skipped_checks)
    suite = ElementTree.Element("testsuite", name=path, tests=str(case_count or 1), failures=str(len(issues)))
    if skipped_checks:
        suite.set("skipped", str(len(skipped_checks)))
    if not case_count:
        ElementTree.SubElement(suite, "testcase", name="clean", classname=path)
    for issue in issues:
        case_name = f"{issue.rule} {issue.fingerprint[:8]}"
        case = ElementTree.SubElement(
            suite, "testcase", name=case_name, classname=path, file=path, line=str(issue.line)
        )
        failure = ElementTree.SubElement(case, "failure", message=issue.text, type=issue.severity)
        failure.text = issue.text
    for number, reason in enumerate(skipped_checks, 1):
        case = ElementTree.SubElement(suite, "testcase", name=f"partly-checked {number}", classname=path)
        ElementTree.SubElement(case, "skipped", message=escape_unprintable(reason))
    return suite
