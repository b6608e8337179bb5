"""`fix` with default options restores the input list of a real Caffe2 net."""

import random

import netclean
from netclean.loader import load
from netclean.options import Options
from tests.mutation.mutators import Caffe2Mutator
from tests.support.helpers import compile_text_model, list_reported_rules, write_test_file

MAX_SAMPLED_INPUTS = 20


def iter_valid_nets(models):
    """Yield the path, binary content and model of each net that declares every value that it uses as an input."""
    for path in sorted(models.glob("corpus/caffe2/*/*")):
        model = load.load_model(path, Options())
        report = netclean.check(path)
        if model.graphs[0].inputs and report.ok and "undefined-input" not in list_reported_rules(report):
            yield path, compile_text_model(path.read_bytes()) if path.suffix == ".pbtxt" else path.read_bytes(), model


def read_inputs(path):
    return list(Caffe2Mutator(path.read_bytes()).get_port_names("input"))


def test_fix_without_init_net_removes_a_duplicate_first_input_before_a_weight(models):
    net_count = 0
    for path, content, model in iter_valid_nets(models):
        net = Caffe2Mutator(content)
        inputs = list(net.get_port_names("input"))
        layers = [
            op for op in model.graphs[0].ops if op.descriptor.type.removeprefix("Int8").startswith(("Conv", "FC"))
        ]
        if any(name in op.inputs[1:] for op in layers for name in inputs[1:2]):
            net.get_port_names("input").insert(0, inputs[0])
            fixed_path = write_test_file("model.pb", net.serialize_model())
            assert netclean.fix(fixed_path).ok, path.name
            assert read_inputs(fixed_path) == inputs, path.name
            net_count += 1
    assert net_count > 20


def test_fix_with_one_declaration_removed_restores_it(models):
    restored_count = 0
    for path, content, model in iter_valid_nets(models):
        graph = model.graphs[0]
        findings = netclean.check(path).findings
        unused_inputs = {finding.value for finding in findings if finding.rule == "unused-input"}
        names = {port.name for port in graph.inputs} - unused_inputs
        if unused_inputs - graph.handles or any(finding.rule == "dead-op" for finding in findings):
            names &= {weight.name for weight in graph.weights}  # any other name could refer to an unused value
        for name in random.Random(0).sample(sorted(names), min(len(names), MAX_SAMPLED_INPUTS)):
            net = Caffe2Mutator(content)
            expected = sorted(net.get_port_names("input"))
            net.get_port_names("input").remove(name)
            fixed_path = write_test_file("model.pb", net.serialize_model())
            report = netclean.fix(fixed_path, weights=next(iter(model.companions), None))
            assert report.ok, (path.name, name, [finding.full_message for finding in report.findings])
            assert sorted(read_inputs(fixed_path)) == expected, (path.name, name)
            restored_count += 1
    assert restored_count > 300
