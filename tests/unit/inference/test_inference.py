"""Shape, dtype and value inference through ONNX ops, subgraphs and functions, and the errors that it reports."""

import pytest

import netclean
from netclean.context import RuleContext
from netclean.loader import load
from netclean.options import Options
from tests.support.builders.onnx import build_onnx_attributes, build_onnx_graph, build_onnx_model
from tests.support.helpers import find_inference_conflicts, list_reported_rules, write_test_file

OPSETS = {"": 21, "com.microsoft": 1, "ai.onnx.ml": 3, "local": 1}
BRANCHES = {
    "then_branch": build_onnx_graph("a = Relu(x)", outputs="a:*"),
    "else_branch": build_onnx_graph(f"b = Concat(x, x) {build_onnx_attributes(axis=1)}", outputs="b:*"),
}
LOOP_BODY = build_onnx_graph(
    "go = Identity(c)",
    f"more = Concat(state, x) {build_onnx_attributes(axis=0)}",
    "step = Neg(x)",
    inputs="i@int64:- c@bool:- state:*",
    outputs="go@bool:- more:* step:*",
)


def load_onnx_model(ops, inputs, weights="", functions=""):
    """Write and load a model of `ops`, which are separated by "; ". `functions` is the text of its local functions."""
    text = build_onnx_model(
        *ops.split("; "), inputs=inputs, weights=weights, opsets=OPSETS, ir=10, model_fields=functions
    )
    return load.load_model(write_test_file("model.pbtxt", text), Options())


def format_inferred_y(model):
    """Return the text of the abstract value that is inferred for `y` in the main graph."""
    return str(RuleContext(model).get_abstract_values(model.graphs[0])["y"])


@pytest.mark.parametrize(
    ("ops", "inputs", "weights", "expected"),
    [
        ("s = Shape(x); y = Gather(s, i)", "x:NxL", "i==1", "int64[] = L"),
        (
            f"s = Shape(x) {build_onnx_attributes(end=2)}; "
            f"t = Concat(s, k) {build_onnx_attributes(axis=0)}; y = Reshape(x, t)",
            "x:NxLx8",
            "k=2,-1",
            "float32[N, L, 2, 4]",
        ),
        ("y = Reshape(x, s)", "x:NxLx8", "s=-1,8", "float32[L*N, 8]"),
        ("y = Slice(x, a, b)", "x:Lx2", "a=1 b=9223372036854775807", "float32[L - 1, 2]"),
        ("y = Slice(x, a, b)", "x:Lx2", "a=0 b=512", "float32[min(512, L), 2]"),
        ("y = Pad(x, p)", "x:Lx2", "p=1,0,2,1", "float32[L + 3, 3]"),
        (
            f"y = Conv(x, w) {build_onnx_attributes(strides=[2], pads=[1, 1])}",
            "x:Nx2xL",
            "w:4x2x4",
            "float32[N, 4, floor(L/2)]",
        ),
        (f"y = ConvTranspose(x, w) {build_onnx_attributes(strides=[2])}", "x:Nx2xL", "w:2x3x2", "float32[N, 3, 2*L]"),
        ("y = Resize(x, _, s)", "x:NxL", "s@float32=1,2", "float32[N, 2*L]"),
        ("n = Size(x); y = Range(z, n, o)", "x:NxL", "z==0 o==1", "int64[L*N]"),
        ("a, y = Split(x, s)", "x:5x2", "s=2,3", "float32[3, 2]"),
        ("a, y = TopK(x, k)", "x:Nx5", "k=2", "int64[N, 2]"),
        ("y = NonZero(x)", "x:Nx5", "", "int64[2, ?]"),
        (f"y = Einsum(x, x) {build_onnx_attributes(equation='bij,bkj->bik')}", "x:NxLx4", "", "float32[N, L, L]"),
        (
            f"_, y = LSTM(x, w, r) {build_onnx_attributes(hidden_size=2)}",
            "x:LxNx3",
            "w:1x8x3 r:1x8x2",
            "float32[1, N, 2]",
        ),
        ("y = QuantizeLinear(x, s)", "x:Nx2", "s@float32==0.5", "uint8[N, 2]"),
        ("y = DequantizeLinear(x, s)", "x@int8:Nx2", "s@float16:2", "float16[N, 2]"),
        ("q = SequenceConstruct(x, w); y = SequenceAt(q, i)", "x:Nx2", "w:3 i==-1", "float32[3]"),
        ("o = Optional(x); y = OptionalGetElement(o)", "x:Nx2", "", "float32[N, 2]"),
        (
            f"y = ai.onnx.ml::ZipMap(x) {build_onnx_attributes(classlabels_int64s=[1, 2])}",
            "x:Nx2",
            "",
            "sequence(map(int64,float32))",
        ),
        (
            f"y = com.microsoft::Attention(x, w) {build_onnx_attributes(num_heads=2)}",
            "x:NxLx4",
            "w:4x12",
            "float32[N, L, 4]",
        ),
        (f"y = If(c) {build_onnx_attributes(**BRANCHES)}", "x:Nx2 c@bool:-", "", "float32[N, ?]"),
        (f"y = If(c) {build_onnx_attributes(**BRANCHES)}", "x:Nx2", "c@bool==0", "float32[N, 4]"),
        (f"y, all = Loop(n, _, x) {build_onnx_attributes(body=LOOP_BODY)}", "x:1x2 n@int64:-", "", "float32[?, 2]"),
        (f"last, y = Loop(n, _, x) {build_onnx_attributes(body=LOOP_BODY)}", "x:1x2 n@int64:-", "", "float32[?, 1, 2]"),
    ],
)
def test_inference_of_valid_op_returns_expected_value(ops, inputs, weights, expected):
    model = load_onnx_model(ops, inputs, weights)
    assert (format_inferred_y(model), find_inference_conflicts(model)) == (expected, [])


@pytest.mark.parametrize(
    ("ops", "inputs", "weights", "expected_message"),
    [
        ("y = Sqrt(x)", "x@int64", "", "but got int64"),
        ("y = Where(x, x, x)", "x", "", '"condition" to be bool'),
        (f"y = Cast(x) {build_onnx_attributes(to=99)}", "x", "", "to be a dtype, but got 99"),
        ("y = Gather(x, i)", "x:4x2", "i=1,4", "index 4, which is out of range for a dimension of 4"),
        (f"y = Softmax(x) {build_onnx_attributes(axis=2)}", "x", "", "axis 2, which is out of range"),
        ("a, y = Split(x, s)", "x:5x2", "s=2,2", "cannot split a dimension of 5"),
        ("y = Reshape(x, s)", "x:Nx6", "s=0,4", "cannot reshape"),
        ("y = Conv(x, w)", "x:1x2x2", "w:4x2x3", "exceeds the padded input size 2"),
        (f"y = Conv(x, w) {build_onnx_attributes(pads=[1])}", "x:1x2x9", "w:4x2x3", '2 values in "pads"'),
        ("y = DequantizeLinear(x, s)", "x@int8:Nx2", "s:3", "expects scales [2]"),
        (
            f"y = LSTM(x, w, r) {build_onnx_attributes(hidden_size=2)}",
            "x:LxNx3",
            "w:1x6x3 r:1x8x2",
            '"W" to have shape [1, 8, 3]',
        ),
        (f"y = Einsum(x, w) {build_onnx_attributes(equation='ij,jk')}", "x:2x3", "w:4x2", '3 and 4 for subscript "j"'),
        ("y = Div(x, z)", "x@int64", "z==0", "by zero"),
        (
            f"y, all = Loop(n, _, k) {build_onnx_attributes(body=LOOP_BODY)}",
            "x:1x2 n@int64:- k@int64",
            "",
            "passes int64 to its body",
        ),
    ],
)
def test_inference_of_invalid_op_reports_cause(ops, inputs, weights, expected_message):
    assert expected_message in find_inference_conflicts(load_onnx_model(ops, inputs, weights))[0]


def test_dequantize_in_opset_13_requires_float32_scale():
    text = build_onnx_model(
        "y = DequantizeLinear(x, s)", inputs="x@int8", weights="s@float64==0.5", outputs="y:*", opsets={"": 13}
    )
    [finding] = netclean.check(write_test_file("model.pbtxt", text)).findings
    assert '"x_scale" to be float32, but got float64' in finding.message


@pytest.mark.parametrize(("literal", "is_fixed"), [("3", True), ("0.5", False), ("9.223372e18", False), ("inf", False)])
def test_fix_casts_constant_to_integer_only_if_lossless(literal, is_fixed):
    text = build_onnx_model("y = Gather(x, i)", inputs="x:N", weights=f"i=={literal}", outputs="y:*", opsets={"": 13})
    assert netclean.fix(write_test_file("model.pbtxt", text), unsafe_fixes=True).ok == is_fixed


def build_function(name, *ops, extra_fields=""):
    """Return the text of a local function from `a` to `z`. Each of `ops` is (input, output, op type, domain)."""
    nodes = "".join(
        f'node {{ input: "{input_name}" output: "{output_name}" op_type: "{op_type}" domain: "{domain}" }}'
        for input_name, output_name, op_type, domain in ops
    )
    return f'functions {{ name: "{name}" domain: "local" input: "a" output: "z" {nodes} {extra_fields} }}\n'


def test_inference_of_function_call_uses_named_overload():
    overloads = "".join(
        build_function("F", ("a", "z", op_type, ""), extra_fields=f'overload: "{op_type}"')
        for op_type in ("Shape", "Relu")
    )
    model = load_onnx_model('y = local::F(x) overload: "Shape"', "x:Nx2", functions=overloads)
    assert format_inferred_y(model) == "int64[2] = [N, 2]"


def test_inference_of_exponential_call_tree_is_bounded():
    def build_level(depth):
        """Return a function that calls the function of `depth + 1` twice, with two different input shapes."""
        concat_node = (
            f'node {{ input: ["a", "a"] output: "b" op_type: "Concat" {build_onnx_attributes(axis=depth % 8)} }}'
        )
        calls = [("a", "c", f"F{depth + 1}", "local"), ("b", "z", f"F{depth + 1}", "local")]
        return build_function(f"F{depth}", *calls).replace("node", f"{concat_node} node", 1)

    functions = "".join(map(build_level, range(200))) + build_function("F200", ("a", "z", "Relu", ""))
    model = load_onnx_model("y = local::F0(x)", "x:1x1x1x1x1x1x1x1", functions=functions)
    assert len(RuleContext(model).inference.graph_inferences) < 5000


@pytest.mark.parametrize(
    ("ops", "inputs", "weights", "expected_rules"),
    [
        ("t = Transpose(x); y = Add(x, t)", "x:NxL", "", ["pinned-size"]),
        ("y = Add(x, m)", "x:NxL m:NxT", "", []),
        ("f = Flatten(x); y = MatMul(f, w)", "x:NxHxW", "w:6x2", ["pinned-size"]),
        ("f = Flatten(x); y = MatMul(f, w)", "x:Nx?x?", "w:6x2", []),
        (f"y = Concat(x, w) {build_onnx_attributes(axis=1)}", "x:?x2", "w:1x2", ["pinned-size"]),
    ],
)
def test_check_constrained_dynamic_dim_reports_pinned_size(ops, inputs, weights, expected_rules):
    text = build_onnx_model(*ops.split("; "), inputs=inputs, weights=weights, outputs="y:*")
    assert list_reported_rules(netclean.check(write_test_file("model.pbtxt", text))) == expected_rules


def test_check_mismatch_depending_on_shared_dim_name_is_warning():
    ops = (
        f"d = Concat(small, small) {build_onnx_attributes(axis=1)}",
        f"y = Concat(d, large) {build_onnx_attributes(axis=0)}",
    )
    path = write_test_file("model.pbtxt", build_onnx_model(*ops, inputs="small:1xW large:1xW", outputs="y:*"))
    report = netclean.check(path)
    assert [(finding.rule, finding.severity) for finding in report.findings] == [("shape-mismatch", "warning")]


def test_dims_option_binds_names_and_rejects_negative_values():
    path = write_test_file(
        "model.pbtxt", build_onnx_model("y = Reshape(x, s)", inputs="x:Nx2", weights="s=4", outputs="y:4")
    )
    assert [netclean.check(path, dims={"N": dim}).ok for dim in (2, 3)] == [True, False]
    with pytest.raises(netclean.NetcleanError, match="such as batch=8"):
        netclean.check(path, dims="N=-1")
