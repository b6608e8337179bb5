"""Findings and fixes for ONNX models, compared with the ONNX checker and onnxruntime. The oracle script runs both."""

import random
from collections import Counter

import netclean
from netclean.context import RuleContext
from tests.differential.support import (
    compute_outputs,
    fix_repairable_cases,
    list_corpus_models,
    list_outputs,
    load_default_model,
    run_models,
)
from tests.support.corpus_manifest import copy_model, read_table
from tests.support.helpers import (
    Fixture,
    find_inference_conflicts,
    list_reported_rules,
    parse_typed_message,
    write_test_file,
)


def test_fix_on_repairable_cases_restores_outputs(models):
    cases = fix_repairable_cases(models, "onnx")
    outputs = dict(zip(cases, compute_outputs("onnx", cases.values()), strict=True))
    [expected] = compute_outputs("onnx", [models / "cases/onnx/clean/model.onnx"])
    for name in ("duplicate-input", "out-of-order", "dangling-output", "three-fixable"):
        assert outputs[name] == expected
    assert outputs["duplicate-output"] == expected * 2


def test_fix_on_fixtures_makes_them_run():
    names = ["lists", "branches", "typo", "weight-as-input", "ir3", "function", "stale-declarations"]
    paths = [Fixture(f"onnx/{name}").write_model_files(name, as_binary=True) for name in names]
    assert netclean.fix(*paths, prune=True, unsafe_fixes=True).ok
    assert all(compute_outputs("onnx", paths))


def test_prune_on_cases_and_corpus_preserves_outputs(models):
    paths = [models / "cases" / row["model"] for row in read_table(models, "cases/EXPECTED.tsv")]
    paths += list_corpus_models(models)
    valid_paths = [path for path in paths if path.suffix == ".onnx" and netclean.check(path).ok]
    pruned_paths = {}
    for index, path in enumerate(valid_paths):
        copy_path = copy_model(path, str(index))
        if netclean.fix(copy_path, prune=True).changed:
            pruned_paths[path] = copy_path
    expected = list_outputs(run_models("onnx", pruned_paths.keys()))
    assert sum(outputs is not None for outputs in expected) >= 6
    assert list_outputs(run_models("onnx", pruned_paths.values())) == expected


def test_fix_on_onnx_testcases_finds_no_error_and_no_change(onnx_testcases):
    report = netclean.fix(*onnx_testcases, *[path.with_suffix(".inferred") for path in onnx_testcases], dry_run=True)
    assert [(file.path.name, file.reason, file.findings) for file in report.files if file.exit_code] == []


def reverse_nodes(graph):
    nodes = [type(node).FromString(node.SerializeToString()) for node in reversed(graph.node)]
    del graph.node[:]
    graph.node.extend(nodes)


def use_undefined_value(graph):
    """Replace the first input of the last node of `graph` with an undefined name."""
    graph.node[-1].input[0] = "unheard"


def add_self_loop(graph):
    """Make the last node of `graph` use its own output as its first input."""
    node = graph.node[-1]
    named_outputs = [name for name in node.output if name]
    node.input[0] = named_outputs[0]


def has_internal_edge(graph):
    """Return whether any node of `graph` uses the output of a node."""
    produced_names = {*node.output for node in graph.node}
    return any(name in produced_names for node in graph.node for name in node.input if name)


# Each function mutates a GraphProto so that the rule in its key reports the graph.
DEFECT_INJECTORS = {
    "duplicate-input": lambda graph: graph.input.append(graph.input[0]),
    "duplicate-output": lambda graph: graph.output.append(graph.output[0]),
    "dangling-output": lambda graph: graph.output.add(name="nowhere"),
    "duplicate-definition": lambda graph: graph.node.append(graph.node[-1]),
    "unused-input": lambda graph: graph.input.add(name="spare", type={"tensor_type": {"elem_type": 1}}),
    "unused-weight": lambda graph: graph.initializer.add(name="leftover", data_type=1, float_data=[1]),
    "stale-declaration": lambda graph: graph.value_info.add(name="bygone"),
    "undefined-input": use_undefined_value,
    "cycle": add_self_loop,
    "unknown-op": lambda graph: setattr(graph.node[-1], "op_type", "Mystery"),
    "op-order": reverse_nodes,
}


def test_check_with_injected_defect_reports_only_its_rule(onnx_testcases):
    rng = random.Random(0)
    mismatches = []
    for path in onnx_testcases:
        model = parse_typed_message("onnx", "ModelProto", path.read_bytes())
        if not model.graph.input or not model.graph.node[-1].input:
            continue
        rule = rng.choice([rule for rule in DEFECT_INJECTORS if rule != "op-order" or has_internal_edge(model.graph)])
        DEFECT_INJECTORS[rule](model.graph)
        model.ClearField("producer_name")  # the stale declarations of a PyTorch export are opt-in
        mutant_path = write_test_file("mutant.onnx", model.SerializeToString())
        original_counts = Counter(list_reported_rules(netclean.check(path)))
        mutant_counts = Counter(list_reported_rules(netclean.check(mutant_path)))
        if set(mutant_counts - original_counts) != {rule}:
            mismatches.append((path.name, rule, mutant_counts))
    assert mismatches == []


def test_inference_on_onnx_testcases_matches_onnx_shape_inference(onnx_testcases):
    ranked_value_count = 0
    for path in onnx_testcases:
        model = load_default_model(path.with_suffix(".inferred"))
        assert find_inference_conflicts(model) == [], path.name
        ranked_value_count += RuleContext(model).inference.compute_coverage().ranked
    assert ranked_value_count > 5000
