"""Count the defective ONNX models that each tool reports or repairs: `python -m benchmarks.compare_checkers`."""

import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import netclean
from benchmarks.scenarios import NETCLEAN
from tests.differential.support import ORACLES
from tests.support.onnx_defects import DEFECT_CASES, VALID_CASE
from tools.runtimes import ENVIRONMENT, get_runtime_python, run_runtime_script

PYTHON = get_runtime_python("onnx-peers")
BIN_DIRECTORY = PYTHON.parent
POLYGRAPHY = [PYTHON, BIN_DIRECTORY / "polygraphy"]
FILE_ARGUMENTS = ["model.onnx", "-o", "out.onnx"]
ONNX_IR_SCRIPT = """
import onnx_ir
from onnx_ir.passes import Sequential, common
model = onnx_ir.load('model.onnx')
Sequential(
    common.TopologicalSortPass(),
    common.RemoveUnusedNodesPass(),
    common.RemoveUnusedOpsetsPass(),
    common.OutputFixPass(),
    common.RemoveInitializersFromInputsPass(),
    common.NameFixPass(),
)(model)
onnx_ir.save(model, 'out.onnx')
"""
CHECKERS = {
    "netclean check": [NETCLEAN, "check", "model.onnx"],
    "onnx.checker, full": [PYTHON, "-c", "import onnx; onnx.checker.check_model('model.onnx', full_check=True)"],
    "onnxruntime load": [PYTHON, "-c", "import onnxruntime; onnxruntime.InferenceSession('model.onnx')"],
    "polygraphy check lint": [*POLYGRAPHY, "check", "lint", "model.onnx"],
    "onnx-doctor check": [BIN_DIRECTORY / "onnx-doctor", "check", "model.onnx"],
}
FIXERS = {
    "netclean fix": [NETCLEAN, "fix", *FILE_ARGUMENTS],
    "netclean fix --prune --unsafe-fixes": [NETCLEAN, "fix", "--prune", "--unsafe-fixes", *FILE_ARGUMENTS],
    "onnxslim": [BIN_DIRECTORY / "onnxslim", "model.onnx", "out.onnx"],
    "polygraphy surgeon sanitize": [*POLYGRAPHY, "surgeon", "sanitize", "--cleanup", "--toposort", *FILE_ARGUMENTS],
    "onnx-ir passes": [PYTHON, "-c", ONNX_IR_SCRIPT],
    "onnx-doctor --fix": [BIN_DIRECTORY / "onnx-doctor", "check", "--fix", *FILE_ARGUMENTS],
    "onnxsim": [BIN_DIRECTORY / "onnxsim", "model.onnx", "out.onnx"],
    "onnxoptimizer": [PYTHON, "-m", "onnxoptimizer", "model.onnx", "out.onnx"],
}


class ToolResult(NamedTuple):
    exit_code: int
    line_count: int  # of standard output and standard error
    output_path: Path  # exists only if the tool wrote a model


def run_tool(command, case, temporary_directory):
    """Write the model of `case` to a new subdirectory of `temporary_directory`, and run `command` there."""
    directory = case.write_model_files(tempfile.mkdtemp(dir=temporary_directory)).parent
    process = subprocess.run(command, cwd=directory, capture_output=True, env=ENVIRONMENT, timeout=120)
    line_count = len((process.stdout + process.stderr).splitlines())
    return ToolResult(process.returncode, line_count, directory / "out.onnx")


def count_reports(command, temporary_directory):
    """Count the defective models for which a checker has another exit code or more output than for a valid model."""
    baseline = run_tool(command, VALID_CASE, temporary_directory)
    results = (run_tool(command, case, temporary_directory) for case in DEFECT_CASES.values())
    return sum(result.exit_code != baseline.exit_code or result.line_count > baseline.line_count for result in results)


def count_repairs(command, temporary_directory):
    """Return how many models a fixer repairs, and for how many it exits with 0 after writing an unloadable model."""
    results = [(case, run_tool(command, case, temporary_directory)) for case in DEFECT_CASES.values()]
    results_with_output = [(case, result) for case, result in results if result.output_path.exists()]
    requests = [{"model": result.output_path, "load_only": True} for _, result in results_with_output]
    responses = run_runtime_script("onnx", ORACLES / "run_onnx.py", requests)
    repaired_count = 0
    unloadable_count = 0
    for (case, result), response in zip(results_with_output, responses, strict=True):
        if "error" not in response:
            remaining_rules = {finding.rule for finding in netclean.check(result.output_path).findings}
            if remaining_rules.isdisjoint(case.rules.split()):
                repaired_count += 1
        elif result.exit_code == 0:
            unloadable_count += 1
    return repaired_count, unloadable_count


def main():
    with tempfile.TemporaryDirectory() as temporary_directory:
        print(f"| checker | reports, of {len(DEFECT_CASES)} |\n|---|---|")
        for name, command in CHECKERS.items():
            print(f"| {name} | {count_reports(command, temporary_directory)} |", flush=True)

        print(f"\n| fixer | repairs, of {len(DEFECT_CASES)} | exits 0 with a model that is refused |\n|---|---|---|")
        for name, command in FIXERS.items():
            repaired_count, unloadable_count = count_repairs(command, temporary_directory)
            print(f"| {name} | {repaired_count} | {unloadable_count} |", flush=True)


if __name__ == "__main__":
    main()
