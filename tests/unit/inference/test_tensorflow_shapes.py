"""TensorFlow shape inference, without the runtime. tests/differential compares the same rules with TensorFlow."""

import numpy
import pytest

import netclean
from netclean.context import RuleContext
from netclean.loader import load
from netclean.options import Options
from tests.support.builders.tensorflow import build_tf_attributes, build_tf_graph, build_tf_node
from tests.support.helpers import write_test_file

INT32_TYPE = "type: DT_INT32"
FLOAT_TYPE_LIST = "list { type: DT_FLOAT }"


def build_int_constant(name, values):
    """Return the text of an int32 Const node. `values` is an integer or a nested list of integers."""
    array = numpy.array(values)
    dims = " ".join(f"dim {{ size: {dim} }}" for dim in array.shape)
    tensor = f"tensor {{ dtype: DT_INT32 tensor_shape {{ {dims} }} int_val: {array.ravel().tolist()} }}"
    return f'node {{ name: "{name}" op: "Const" {build_tf_attributes(dtype=INT32_TYPE, value=tensor)} }}\n'


def infer_main_graph(text):
    """Write the GraphDef `text` to model.pbtxt, and return the inference result of its main graph."""
    return RuleContext(load.load_model(write_test_file("model.pbtxt", text), Options())).inference.graph_inferences[0]


def get_y_shape(graph_inference):
    """Return the inferred shape of `y`, or "mismatch" if the graph or a function that it calls has an error."""
    errors = [error for nested_inference in graph_inference.walk_tree() for error in nested_inference.errors]
    return "mismatch" if errors else graph_inference.values["y"].as_tensor().shape


def build_mask_attributes(**masks):
    """Return the attributes of a StridedSlice op. Each keyword in `masks` names a mask: begin=1 sets "begin_mask"."""
    return {"Index": INT32_TYPE, **{f"{name}_mask": f"i: {mask}" for name, mask in masks.items()}}


def build_window_attributes(**int_lists):
    """Return the attributes of a pooling op with VALID padding and the integer list attributes `int_lists`."""
    return {"padding": 's: "VALID"', **{name: f"list {{ i: {values} }}" for name, values in int_lists.items()}}


GATHER_ATTRIBUTES = {"Tparams": "type: DT_FLOAT", "Tindices": INT32_TYPE, "Taxis": INT32_TYPE}


@pytest.mark.parametrize(
    ("op_type", "shape", "constants", "attributes", "expected"),
    [
        ("StridedSlice", "?x5x6", [[0, 1], [0, -1], [1, 2]], build_mask_attributes(begin=1, end=1), (None, 2, 6)),
        (
            "StridedSlice",
            "4x5x6",
            [[0, 0, -1], [0, 0, 0], [1, 1, 1]],
            build_mask_attributes(new_axis=1, ellipsis=2, shrink_axis=4),
            (1, 4, 5),
        ),
        ("StridedSlice", "5", [[3], [0], [-2]], build_mask_attributes(end=1), (2,)),
        ("StridedSlice", "5", [[5], [6], [1]], build_mask_attributes(shrink_axis=1), "mismatch"),
        ("StridedSlice", "5", [[0, 0], [1, 1], [1, 1]], build_mask_attributes(), "mismatch"),
        ("Slice", "4x5", [[1, 2], [-1, 3]], {"Index": INT32_TYPE}, (3, 3)),
        ("Slice", "4x5", [[1, 3], [-1, 3]], {"Index": INT32_TYPE}, "mismatch"),
        ("GatherV2", "2x5x3", [[[0], [4]], 1], {**GATHER_ATTRIBUTES, "batch_dims": "i: 1"}, (2, 1, 3)),
        ("GatherV2", "2x5", [[-1], 1], GATHER_ATTRIBUTES, "mismatch"),
        ("Pad", "?x3", [[[1, 0], [2, 1]]], {}, (None, 6)),
        ("MirrorPad", "3", [[[3, 0]]], {"mode": 's: "SYMMETRIC"'}, (6,)),
        ("MirrorPad", "3", [[[3, 0]]], {"mode": 's: "REFLECT"'}, "mismatch"),
        ("SplitV", "2x7", [[-1, 3], 1], {"num_split": "i: 2", "Tlen": INT32_TYPE}, (2, 4)),
        ("Unpack", "2x3", [], {"num": "i: 3"}, "mismatch"),
        ("Pack", "2x3", [], {"N": "i: 1", "axis": "i: -1"}, (2, 3, 1)),
        ("Transpose", "2x3x4", [[-1, 0, 1]], {}, (4, 2, 3)),
        ("Sum", "2x3x4", [-1], {}, (2, 3)),
        ("Sum", "2x3x4", [[1, -2]], {}, "mismatch"),
        ("BroadcastTo", "3x1", [[2, 3, 4]], {}, (2, 3, 4)),
        ("BroadcastTo", "3x2", [[3, 1]], {}, "mismatch"),
        ("SpaceToBatchND", "1x5x4x2", [[2, 3], [[0, 1], [1, 1]]], {}, (6, 3, 2, 2)),
        ("BatchToSpaceND", "6x3x2x2", [[2, 2], [[0, 1], [1, 1]]], {}, "mismatch"),
        ("DepthToSpace", "1x2x3x8", [], {"block_size": "i: 2"}, (1, 4, 6, 2)),
        ("ResizeBilinear", "?x3x3x2", [[6, 5]], {}, (None, 6, 5, 2)),
        ("AvgPool", "1x7x7x2", [], build_window_attributes(ksize=[1, 3, 3, 1], strides=[1, 2, 2, 1]), (1, 3, 3, 2)),
        ("AvgPool", "1x7x7x2", [], build_window_attributes(ksize=[1, 3, 3, 1], strides=[2, 2, 1, 1]), "mismatch"),
        ("AvgPool", "1x2x7x2", [], build_window_attributes(ksize=[1, 3, 3, 1], strides=[1, 2, 2, 1]), "mismatch"),
        ("MaxPool", "1x2x2x4", [], build_window_attributes(ksize=[1, 1, 1, 2], strides=[1, 1, 1, 2]), None),
    ],
)
def test_inference_of_single_op_returns_expected_shape(op_type, shape, constants, attributes, expected):
    names = [f"c{index}" for index in range(len(constants))]
    graph = build_tf_graph(
        f"x = Placeholder({shape})", f"y = {op_type}(x {' '.join(names)}) {build_tf_attributes(**attributes)}"
    )
    graph_inference = infer_main_graph(graph + "".join(map(build_int_constant, names, constants)))
    assert get_y_shape(graph_inference) == expected
    assert "op-signature" not in [finding.rule for finding in netclean.check("model.pbtxt").findings]


def build_function(name, *ops, result_name):
    """Return the text of a library function of `ops` that takes the float `a` and returns the tensor `result_name`."""
    signature = f'name: "{name}" input_arg {{ name: "a" type: DT_FLOAT }} output_arg {{ name: "r" type: DT_FLOAT }}'
    body = "".join(build_tf_node(op, "node_def") for op in ops)
    return f'function {{ signature {{ {signature} }} {body} ret {{ key: "r" value: "{result_name}" }} }}'


def build_matmul_function(name, weight_shape):
    """Return the text of a library function that multiplies its input by a constant of `weight_shape`."""
    return build_function(name, f"w = Const({weight_shape})", "m = MatMul(a, w:output:0)", result_name="m:product:0")


def build_call_attributes(**function_names):
    """Return the text of one function-valued attribute per keyword, such as `body="f"`."""
    return build_tf_attributes(
        **{attribute_name: f'func {{ name: "{name}" }}' for attribute_name, name in function_names.items()}
    )


@pytest.mark.parametrize(
    ("condition", "else_weight_shape", "expected", "expected_severities"),
    [
        (None, "4x2", (2, 2), []),
        (None, "4x3", (2, None), []),
        (0, "4x3", (2, 3), []),
        (None, "5x3", "mismatch", ["warning"]),
        (1, "5x3", "mismatch", []),
    ],
)
def test_check_if_reports_mismatch_only_in_reachable_branch(
    condition, else_weight_shape, expected, expected_severities
):
    type_attributes = build_tf_attributes(Tcond=INT32_TYPE, Tin=FLOAT_TYPE_LIST, Tout=FLOAT_TYPE_LIST)
    graph = build_tf_graph(
        "x = Placeholder(2x4)",
        f"y = If(c, x) {type_attributes} {build_call_attributes(then_branch='f', else_branch='g')}",
    )
    placeholder = f'node {{ name: "c" op: "Placeholder" {build_tf_attributes(dtype=INT32_TYPE)} }}'
    library = f"library {{ {build_matmul_function('f', '4x2')} {build_matmul_function('g', else_weight_shape)} }}"
    condition_node = placeholder if condition is None else build_int_constant("c", condition)
    assert get_y_shape(infer_main_graph(graph + condition_node + library)) == expected
    assert [finding.severity for finding in netclean.check("model.pbtxt").findings] == expected_severities


@pytest.mark.parametrize(("weight_shape", "expected"), [("4x4", (2, 4)), ("4x3", (2, None)), ("5x5", "mismatch")])
def test_inference_of_while_keeps_loop_invariant_dims(weight_shape, expected):
    graph = build_tf_graph("x = Placeholder(2x4)")
    attributes = f"{build_tf_attributes(T=FLOAT_TYPE_LIST)} {build_call_attributes(cond='c', body='b')}"
    loop = f'node {{ name: "y" op: "While" input: "x" {attributes} }}'
    library = f"library {{ {build_function('c', result_name='a')} {build_matmul_function('b', weight_shape)} }}"
    assert get_y_shape(infer_main_graph(graph + loop + library)) == expected


def test_inference_of_recursive_function_returns_output_dtype():
    library = f"library {{ {build_function('f', 'again = f(a)', result_name='again:r:0')} }}"
    assert infer_main_graph(build_tf_graph("x = Placeholder(2)", "y = f(x)") + library).values["y"].dtype == "float32"


@pytest.mark.parametrize(
    ("output_types", "expected_rule"),
    [("list { }", "shape-mismatch"), ("list { type: DT_HALF }", "type-mismatch")],
)
def test_check_call_with_wrong_output_types_reports_mismatch(output_types, expected_rule):
    attributes = f"{build_tf_attributes(Tin=FLOAT_TYPE_LIST, Tout=output_types)} {build_call_attributes(f='f')}"
    graph = build_tf_graph("x = Placeholder(2)", f"y = PartitionedCall(x) {attributes}")
    library = f"library {{ {build_function('f', result_name='a')} }}"
    report = netclean.check(write_test_file("model.pbtxt", graph + library))
    assert [finding.rule for finding in report.findings] == [expected_rule]


def test_inference_with_huge_output_count_returns_output_dtype():
    graph = build_tf_graph(
        "x = Placeholder(2)", f"u = Unpack(x) {build_tf_attributes(num='i: 2000000000')}", "y = Neg(u:999999999)"
    )
    assert infer_main_graph(graph).values["y"].dtype == "float32"


@pytest.mark.parametrize(("is_training", "expected"), [("true", (1, 2, 2, 3)), ("false", "mismatch")])
def test_inference_of_batch_norm_in_training_ignores_moving_averages(is_training, expected):
    norm_op = f"y = FusedBatchNorm(x, c, c, m, m) {build_tf_attributes(is_training=f'b: {is_training}')}"
    graph = build_tf_graph("x = Placeholder(1x2x2x3)", "c = Const(3)", "m = Const(1)", norm_op)
    assert get_y_shape(infer_main_graph(graph)) == expected
