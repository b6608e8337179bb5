"""Measure how many failing mutants netclean and other checkers detect: `python -m benchmarks.mutation_detection`.

Seed models, mutants and the validators' responses are cached in models/ and mutants/ of the runtimes' cache. Delete
those directories after changing the scripts that write them.
"""

import argparse
import re
from collections import defaultdict

from tests.mutation.detection_rates import check_mutants, count_detections
from tests.mutation.mutants import SUITES, generate_mutants

SINGLE_OP_FACTOR = 10
# In an onnxruntime error: the model's path, and the C++ source line and signature, whose start may be truncated.
NOISE = re.compile(r"Load model from \S+ failed:|^.*(onnxruntime|std)::[^()]*\)( const)?( \[with [^]]*\])?", re.DOTALL)


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=SUITES, default="onnx")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--count", type=int, default=400, help=f"mutants in each group; single-op gets {SINGLE_OP_FACTOR} times as many"
    )
    parser.add_argument("--only", default="", help="a regular expression to search for in GROUP/MODEL")
    parser.add_argument("--by", choices=["group", "model", "mutation"], default="group", help="what a row counts")
    parser.add_argument("--misses", action="store_true", help="list netclean's false negatives and false positives")
    return parser.parse_args()


def get_row_name(mutant, group, grouping):
    """Return the table row of `mutant`, for the value `grouping` of --by."""
    mutation_name = mutant.mutation["name"] if mutant.mutation else "none"
    return {"group": group, "model": mutant.path.parent.name, "mutation": mutation_name}[grouping]


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|")


def format_share(count, total):
    return f"{count:,} ({count / total:.1%})" if total else "0"


def print_table(suite, results_by_row):
    """Print each checker's detection rates and false positives as a Markdown table."""
    titles = {"netclean": "netclean --target", "untargeted": "netclean, errors only", **suite.peer_names}
    print_row("mutants of", "killed", *titles.values())
    print("|---|---:|" + "---:|" * len(titles))
    counts_by_row = {name: count_detections(results) for name, results in results_by_row.items()}
    total = count_detections([*results for results in results_by_row.values()])
    for name, counts in [*counts_by_row.items(), ("all", total)]:
        shares = [format_share(counts.detected[checker], counts.killed) for checker in titles]
        print_row(name, f"{counts.killed:,}", *shares)
    false_positives = [f"{total.false_positives[checker]:,}" for checker in titles]
    print_row(f"false positives, in {total.valid:,} valid models", "", *false_positives)


def classify_miss(result):
    """Return a label and an error message if netclean's result for the mutant is incorrect, and None otherwise."""
    if result.failure_reason:
        return "FAILED", result.failure_reason
    if "untargeted" in result.false_positives:
        return "FALSE POSITIVE", result.false_positives["untargeted"][0]
    if "netclean" in result.false_positives:
        return "FALSE POSITIVE WITH TARGET", result.false_positives["netclean"][0]
    if result.is_killed and "netclean" not in result.detected_by:
        return "FALSE NEGATIVE", result.mutant.responses["runtime"]["error"]
    return None


def print_misses(results):
    """Print netclean's incorrect results, grouped by the mutated op's type, the largest group first."""
    misses_by_op = defaultdict(list)
    for result in filter(classify_miss, results):
        mutation = result.mutant.mutation
        misses_by_op[mutation["op_type"] if mutation else "unchanged"].append(result)
    for op_type, misses in sorted(misses_by_op.items(), key=lambda item: -len(item[1])):
        print(f"## {op_type}: {len(misses)}")
        for result in misses:
            label, message = classify_miss(result)
            print(label, result.mutant.path)
            if mutation := result.mutant.mutation:
                print(f"  {op_type}, {mutation['name']}: {mutation['change']}")
            print(" ", *NOISE.sub("", message).split())
        print()


def main():
    options = parse_arguments()
    suite = SUITES[options.format]
    results_by_row = defaultdict(list)
    for group in suite.groups:
        count = options.count * SINGLE_OP_FACTOR if group == "single-op" else options.count
        mutants = generate_mutants(suite, group, options.seed, count, options.only)
        for result in check_mutants(mutants, suite.target):
            results_by_row[get_row_name(result.mutant, group, options.by)].append(result)
    if options.misses:
        print_misses([*results for results in results_by_row.values()])
    print_table(suite, results_by_row)


if __name__ == "__main__":
    main()
