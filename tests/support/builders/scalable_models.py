"""Models of any size. Each grows in one way that could make netclean's cost quadratic.

Every builder takes the number of repeated elements, and returns protobuf text by file name.
"""

import random
import string
from functools import cache

from tests.support.builders.caffe2 import build_fill_op, build_net
from tests.support.builders.onnx import (
    build_onnx_attributes,
    build_onnx_graph,
    build_onnx_model,
    build_onnx_node,
    build_onnx_value,
)
from tests.support.builders.paddle import build_block, build_feed_op, build_fetch_op, build_paddle_op
from tests.support.builders.tensorflow import build_tf_attributes, build_tf_graph


@cache
def _generate_name(seed):
    """Return a random name that is not similar to the name of any other seed."""
    return "".join(random.Random(seed).choices(string.ascii_lowercase, k=10))


def _expand_template(template, count):
    """Format `template` for each index below `count`.

    {i} is the index, {next} is the index plus one, {name} is a random name, and {typo} is that name misspelled.
    """
    names = map(_generate_name, range(count))
    return [
        template.format(i=index, next=index + 1, name=name, typo=f"{name[:-1]}_") for index, name in enumerate(names)
    ]


def _join_names(template, count):
    """Return the results of `_expand_template`, separated by spaces."""
    return " ".join(_expand_template(template, count))


def _build_local_function(inputs, outputs, *ops):
    """Return the ONNX function local::F."""
    fields = [f'input: "{name}"' for name in inputs.split()]
    fields += [f'output: "{name}"' for name in outputs.split()]
    fields += map(build_onnx_node, ops)
    return f'functions {{ name: "F" domain: "local" {" ".join(fields)} opset_import {{ domain: "" version: 17 }} }}\n'


def _build_onnx_files(*ops, **model_options):
    return {"model.onnx": build_onnx_model(*ops, **model_options)}


def _build_wide_typo_ops(count):
    """Return `count` Relu calls, and one Sum call that misspells all their outputs."""
    return [*_expand_template("{name} = Relu(x)", count), f"y = Sum({_join_names('{typo}', count)})"]


def _build_wide_typos_caffe2(count):
    return {"model.pb": build_net(*_build_wide_typo_ops(count), inputs="x", outputs="y")}


def _build_wide_typos_onnx(count):
    return _build_onnx_files(*_build_wide_typo_ops(count), inputs="x", outputs="y")


def _build_wide_typos_paddle(count):
    calls = _expand_template("Out:{name} = relu(X:x)", count)
    calls.append(f"Out:y = sum(X:{'+'.join(_expand_template('{typo}', count))})")
    ops = [build_feed_op("x", 0), *map(build_paddle_op, calls), build_fetch_op("y", 0)]
    return {"model.pdmodel": build_block(*ops, variables=f"x:1x2 y:1x2 {_join_names('{name}:1x2', count)}")}


def _build_wide_typos_tensorflow(count):
    sum_op = f"y = AddN({_join_names('{typo}', count)}) {build_tf_attributes(N=f'i: {count}')}"
    return {"model.pb": build_tf_graph("x = Placeholder(1x2)", *_expand_template("{name} = Relu(x)", count), sum_op)}


def _build_branch_typos(count):
    """Return an If whose branch misspells `count` values of the enclosing graph."""
    branch_ops = [*_expand_template("t{i} = Relu({typo})", count), f"t = Sum({_join_names('t{i}', count)})"]
    branches = build_onnx_attributes(
        then_branch=build_onnx_graph(*branch_ops, outputs="t"), else_branch=build_onnx_graph("e = Relu(x)", outputs="e")
    )
    ops = [*_expand_template("{name} = Relu(x)", count), f"y = If(c) {branches}"]
    return _build_onnx_files(*ops, inputs="x c@bool:-", outputs="y")


def _build_reversed_ops(count):
    """Return an ONNX chain of `count` Relu ops in reverse topological order."""
    ops = _expand_template("v{next} = Relu(v{i})", count)
    return _build_onnx_files(*reversed(ops), inputs="v0", outputs=f"v{count}")


def _build_duplicate_inputs(count):
    """Return a Caffe2 net that declares its first input `count` times."""
    return {"model.pb": build_net("y = Add(x z)", inputs="x " * count + "z", outputs="y")}


def _build_mistyped_outputs(count):
    """Return one op with `count` outputs, all declared with the wrong dtype."""
    split_op = f"{_join_names('y{i}', count)} = Split(x)"
    return _build_onnx_files(split_op, inputs=f"x:{count}x2", outputs=_join_names("y{i}@float16", count))


def _build_value_infos(template, count):
    """Return a value_info field for each of the `count` declarations that `template` expands to."""
    return [build_onnx_value("value_info", declaration) for declaration in _expand_template(template, count)]


def _build_stale_shapes(count):
    """Return `count` intermediate values, all declared with the wrong shape."""
    ops = [*_expand_template("h{i} = Relu(x)", count), f"y = Sum({_join_names('h{i}', count)})"]
    return _build_onnx_files(*ops, inputs="x", outputs="y", extra_fields=_build_value_infos("h{i}:1x3", count))


def _build_pinned_sizes(count):
    """Return `count` inputs, each with a symbolic dimension that a later declaration fixes at 3."""
    return _build_onnx_files(
        *_expand_template("h{i} = Relu(x{i})", count),
        *_expand_template("y{i} = Shape(h{i})", count),
        inputs=_join_names("x{i}:n{i}", count),
        outputs=_join_names("y{i}@int64:1", count),
        extra_fields=_build_value_infos("h{i}:3", count),
    )


def _build_named_dims(count):
    """Return `count` MatMul ops, each of which requires two differently named dimensions to be equal."""
    ops = _expand_template("y{i} = MatMul(a{i} b{i})", count)
    inputs = _join_names("a{i}:2xn{i} b{i}:m{i}x2", count)
    return _build_onnx_files(*ops, inputs=inputs, outputs=_join_names("y{i}:2x2", count))


def _build_errors_far_from_weight(count):
    """Return `count` failing MatMul ops that use one weight through a chain of `count` Identity ops."""
    ops = _expand_template("w{next} = Identity(w{i})", count)
    ops += _expand_template(f"y{{i}} = MatMul(x w{count})", count)
    return _build_onnx_files(*ops, inputs="x:1x3", weights="w0:2x3", outputs=_join_names("y{i}", count))


def _build_errors_in_branches(count):
    """Return `count` If ops, each with a dtype error that originates `count` ops earlier."""
    branches = build_onnx_attributes(
        then_branch=build_onnx_graph(f"t = Add(x h{count})", outputs="t"),
        else_branch=build_onnx_graph("e = Relu(x)", outputs="e"),
    )
    ops = _expand_template("h{next} = Relu(h{i})", count)
    ops += [f"{call} {branches}" for call in _expand_template("y{i} = If(c)", count)]
    return _build_onnx_files(*ops, inputs="x h0@float64 c@bool:-", outputs=_join_names("y{i}", count))


def _build_errors_in_wide_function(count):
    """Return one call to a function that has `count` parameters, and a shape error for each."""
    function_ops = _expand_template("b{i} = MatMul(a{i} a{i})", count)
    function = _build_local_function(_join_names("a{i}", count), _join_names("b{i}", count), *function_ops)
    inputs = _join_names("x{i}", count)
    outputs = _join_names("y{i}", count)
    call = f"{outputs} = local::F({inputs})"
    return _build_onnx_files(call, inputs=inputs, outputs=outputs, opsets={"": 17, "local": 1}, model_fields=function)


def _build_net_pairs(count):
    """Return `count` Caffe2 predict nets for one directory, each with an init net that has an unused weight."""
    predict_net = build_net("y = Relu(w)", inputs="w", outputs="y")
    init_net = build_net(build_fill_op("w", 2), build_fill_op("unused", 2))
    files = dict.fromkeys(_expand_template("m{i}_predict.pb", count), predict_net)
    return files | dict.fromkeys(_expand_template("m{i}_init.pb", count), init_net)


# The keys also name scenarios in benchmarks/scenarios.py.
SCALABLE_MODELS = {
    "wide_typos_caffe2": _build_wide_typos_caffe2,
    "wide_typos_onnx": _build_wide_typos_onnx,
    "wide_typos_paddle": _build_wide_typos_paddle,
    "wide_typos_tensorflow": _build_wide_typos_tensorflow,
    "branch_typos": _build_branch_typos,
    "reversed_ops": _build_reversed_ops,
    "duplicate_inputs": _build_duplicate_inputs,
    "mistyped_outputs": _build_mistyped_outputs,
    "stale_shapes": _build_stale_shapes,
    "pinned_sizes": _build_pinned_sizes,
    "named_dims": _build_named_dims,
    "errors_far_from_weight": _build_errors_far_from_weight,
    "errors_in_branches": _build_errors_in_branches,
    "errors_in_wide_function": _build_errors_in_wide_function,
    "net_pairs": _build_net_pairs,
}
