"""Measure which mutants netclean and other checkers detect, and which valid models they report as invalid."""

from functools import cache
from typing import NamedTuple

import netclean
from tests.mutation.mutants import Mutant

# A warning of these rules also counts as a detection, because the mutant may still run at one input size.
INFERENCE_RULES = {"pinned-size", "shape-mismatch", "type-mismatch"}
# "netclean" runs with the suite's target. "untargeted" is netclean without a target, counting only errors.
CHECKERS = ("netclean", "untargeted", "checker", "doctor")


class DetectionResult(NamedTuple):
    mutant: Mutant
    is_killed: bool  # The model is mutated, and the runtime rejects it. Otherwise it is valid.
    detected_by: set  # a subset of CHECKERS
    false_positives: dict  # each checker's errors on a valid model
    failure_reason: str | None  # why netclean could not check the model


class DetectionCounts(NamedTuple):
    killed: int
    detected: dict  # by checker
    valid: int
    false_positives: dict  # by checker


def check_mutants(mutants, target):
    """Return a `DetectionResult` for each of `mutants` that is killed or valid.

    `mutants` must include the originals: a checker detects a mutant only by a report that the original does not get.
    """
    originals = {mutant.path: mutant for mutant in mutants if not mutant.mutation}
    check_original = cache(lambda path: netclean.check(path, target=target))
    results = []
    for mutant in mutants:
        is_killed = bool(mutant.mutation) and mutant.fails_in_runtime
        if not is_killed and not mutant.is_valid:
            continue
        untargeted_report = netclean.check(mutant.path)
        targeted_report = netclean.check(mutant.path, target=target)
        errors = {"netclean": _list_errors(targeted_report), "untargeted": _list_errors(untargeted_report)}
        detected_by = set()
        false_positives = {}
        if is_killed:
            detected_by = {checker for checker, messages in errors.items() if messages}
            detected_by |= _find_detecting_peers(mutant, originals[mutant.original_path])
            original_findings = _collect_inference_findings(check_original(mutant.original_path))
            if _collect_inference_findings(targeted_report) - original_findings:
                detected_by.add("netclean")
        else:
            errors["doctor"] = sorted(_collect_doctor_errors(mutant))
            false_positives = {checker: messages for checker, messages in errors.items() if messages}
        failure_reason = untargeted_report.files[0].reason or targeted_report.files[0].reason
        results.append(DetectionResult(mutant, is_killed, detected_by, false_positives, failure_reason))
    return results


def count_detections(results):
    """Return the DetectionCounts of a list of DetectionResult."""
    killed_count = sum(result.is_killed for result in results)
    return DetectionCounts(
        killed=killed_count,
        detected={checker: sum(checker in result.detected_by for result in results) for checker in CHECKERS},
        valid=len(results) - killed_count,
        false_positives={checker: sum(checker in result.false_positives for result in results) for checker in CHECKERS},
    )


def _list_errors(report):
    return [f"{finding.rule}: {finding.message}" for finding in report.findings if finding.severity == "error"]


def _collect_inference_findings(report):
    """Return the set of (rule, message) pairs of the findings in `report` whose rule is in INFERENCE_RULES."""
    return {(finding.rule, finding.message) for finding in report.findings if finding.rule in INFERENCE_RULES}


def _collect_doctor_errors(mutant):
    """Return the set of errors that onnx-doctor reported for `mutant`, which is empty if it did not run."""
    response = mutant.responses.get("doctor", {})
    return {*response.get("errors", ()), *response.get("target_errors", ())}


def _find_detecting_peers(mutant, original):
    """Return which of "checker" and "doctor" report an error in `mutant` that they do not report in `original`."""
    peers = set()
    checker_response = mutant.responses.get("checker")
    if checker_response and checker_response != original.responses.get("checker"):
        peers.add("checker")
    if _collect_doctor_errors(mutant) - _collect_doctor_errors(original):
        peers.add("doctor")
    return peers
