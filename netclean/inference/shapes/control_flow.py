"""Shape rules for ops that run subgraphs or functions: calls, branches and loops."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce

from netclean.inference.abstract_value import (
    UNKNOWN,
    AbstractValue,
    format_dims,
    from_tensor_type,
    have_conflicting_dtypes,
    join_values,
    unwrap_dtype,
    wrap_dtype,
)
from netclean.inference.context import CannotInferError, DtypeError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.shape_math import insert_axis, remove_axis
from netclean.inference.symbolic_dims import Dim
from netclean.ir.graph import Graph
from netclean.util.text import format_count


def _require_graph(context: InferenceContext, role: str) -> Graph:
    """Return the op's subgraph or function for `role`. Raise CannotInferError if there is none."""
    if role not in context.graphs:
        raise CannotInferError
    return context.graphs[role]


def _run_subgraph(
    context: InferenceContext, graph: Graph, inputs: Sequence[AbstractValue], output_count: int
) -> list[AbstractValue]:
    """Return the outputs of `graph` for `inputs`.

    Raise CannotInferError unless there are `output_count`: the lint rule `op-signature` reports that.
    """
    results = context.run_graph(graph, inputs)
    if len(results) != output_count:
        raise CannotInferError
    return results


def _run_function(
    context: InferenceContext, function: Graph, inputs: Sequence[AbstractValue], dtypes: Sequence[str | None]
) -> list[AbstractValue]:
    """Return the outputs of `function`, after checking its arity and that it returns `dtypes`."""
    if len(inputs) != len(function.inputs):
        input_count_text = format_count(len(inputs), "input")
        raise InferenceError(f"passes {input_count_text} to {function.name}, which expects {len(function.inputs)}")
    results = context.run_graph(function, inputs)
    if len(results) != len(dtypes):
        if function.is_partial:
            raise CannotInferError
        raise InferenceError(
            f"expects {format_count(len(dtypes), 'output')} from {function.name}, but got {len(results)}"
        )
    for port, dtype in zip(function.outputs, dtypes, strict=True):
        if dtype and port.tensor.dtype not in (None, dtype):
            raise DtypeError(f'expects {dtype} from {function.name}, but "{port.name}" is {port.tensor.dtype}')
    return [result._replace(dtype=port.tensor.dtype) for result, port in zip(results, function.outputs, strict=True)]


def _get_output_dtypes(context: InferenceContext) -> list[str | None]:
    """Return the output dtypes whose codes the rule's argument `gives` lists, or None per output without it."""
    if "gives" not in context.arguments:
        return [None] * len(context.descriptor.outputs)
    return [context.traits.dtypes.get(code) for code in context.get_ints("gives")]


@shape_rule("call_function")
def infer_function_call(context: InferenceContext) -> list[ShapeResult]:
    """Return the outputs of the function that the rule's argument `function` selects, given the op's inputs."""
    function = _require_graph(context, context.get_string("function"))
    return [*_run_function(context, function, context.inputs, _get_output_dtypes(context))]


def _select_branch_results(
    context: InferenceContext, results: Mapping[Graph, list[AbstractValue]], chosen: Graph | None
) -> list[ShapeResult]:
    """Return the results of the `chosen` branch, or the join of all branches if that is None."""
    if chosen is None:
        return [reduce(join_values, values) for values in zip(*results.values(), strict=True)]
    context.skipped_graphs += [graph for graph in results if graph is not chosen]
    return [*results[chosen]]


def _get_if_branches(context: InferenceContext, condition: Dim) -> tuple[list[Graph], Graph | None]:
    """Return the then and else branches, and the one that `condition` selects, or None if it is not constant."""
    branches = [_require_graph(context, "then_branch"), _require_graph(context, "else_branch")]
    if not isinstance(condition, int):
        return branches, None
    return branches, branches[0 if condition else 1]


@shape_rule("if")
def infer_if(context: InferenceContext) -> list[ShapeResult]:
    """Return the outputs of the branch that a constant condition selects, or else the join of both branches.

    Raise DtypeError if the branches' output dtypes differ.
    """
    branches, chosen = _get_if_branches(context, context.get_dim("cond"))
    results = {graph: _run_subgraph(context, graph, [], len(context.descriptor.outputs)) for graph in branches}
    for left, right in zip(*results.values(), strict=True):
        if have_conflicting_dtypes(left, right):
            raise DtypeError(f"returns {left.dtype} in one branch and {right.dtype} in the other")
    return _select_branch_results(context, results, chosen)


def _run_branch_functions(
    context: InferenceContext, functions: Sequence[Graph], chosen: Graph | None
) -> list[ShapeResult]:
    """Run each of `functions` on all inputs but the first, and return the results of `chosen`, or their join."""
    results = {
        function: _run_function(context, function, context.inputs[1:], _get_output_dtypes(context))
        for function in functions
    }
    return _select_branch_results(context, results, chosen)


@shape_rule("call_either")
def infer_if_call(context: InferenceContext) -> list[ShapeResult]:
    """Infer a conditional whose branches are functions. Only a scalar condition is evaluated."""
    condition = context.get_dim("cond") if context.get_shape("cond") == () else None
    branches, chosen = _get_if_branches(context, condition)
    return _run_branch_functions(context, branches, chosen)


@shape_rule("call_one_of")
def infer_case_call(context: InferenceContext) -> list[ShapeResult]:
    """Return the outputs of the function that the op's input `branch_index` selects.

    An index that is out of range selects the last. For an unknown index, the outputs of all the functions are joined.
    """
    branch_count = context.descriptor.get_attribute_length("branches")
    functions = [_require_graph(context, f"branches {branch}") for branch in range(branch_count)]
    index = context.get_dim("branch_index")
    if not (functions and isinstance(index, int)):
        return _run_branch_functions(context, functions, None)
    return _run_branch_functions(context, functions, functions[index if 0 <= index < len(functions) else -1])


@shape_rule("switch")
def infer_switch(context: InferenceContext) -> list[ShapeResult]:
    """Return the input for both outputs, but `UNKNOWN` for one that a constant condition excludes."""
    condition = context.get_dim("pred")
    data = context.get_input()
    if not isinstance(condition, int):
        return [data, data]
    return [UNKNOWN, data] if condition else [data, UNKNOWN]


@shape_rule("merge")
def infer_merge(context: InferenceContext) -> list[ShapeResult]:
    """Return the join of the inputs, and the scalar index of the available one."""
    return [reduce(join_values, context.inputs) if context.inputs else None, ()]


def _find_fixed_point(
    state: list[AbstractValue], run_step: Callable[[list[AbstractValue]], list[AbstractValue]], max_iterations: int
) -> tuple[list[AbstractValue], list[AbstractValue]]:
    """Widen `state` until `run_step` leaves it unchanged, and return it with that step's results.

    The results start with the next state. After `max_iterations`, only the dtypes are kept.
    """
    for iteration in range(max_iterations + 1):
        if iteration == max_iterations:
            state = [AbstractValue(value.dtype) for value in state]
        results = run_step(state)
        widened = list(map(join_values, state, results))
        if widened == state:
            break
        state = widened
    return state, results


def _run_loop_body(
    context: InferenceContext,
    leading_inputs: list[AbstractValue],
    initial_state: Sequence[AbstractValue],
    trailing_inputs: list[AbstractValue],
    skipped_count: int,
) -> tuple[list[AbstractValue], list[AbstractValue]]:
    """Return a loop's state after any number of iterations, and the remaining outputs of one iteration.

    The state is passed between `leading_inputs` and `trailing_inputs`. The first `skipped_count` outputs are dropped.
    """
    body = _require_graph(context, "body")
    output_count = len(context.descriptor.outputs) + skipped_count

    def run_step(state: list[AbstractValue]) -> list[AbstractValue]:
        body_inputs = [*leading_inputs, *state, *trailing_inputs]
        results = _run_subgraph(context, body, body_inputs, output_count)[skipped_count:]
        if len(results) < len(state):
            raise CannotInferError
        for old, new in zip(state, results, strict=False):
            if have_conflicting_dtypes(old, new):
                raise DtypeError(f"passes a loop variable of {old.dtype} to its body, which returns {new.dtype}")
        return results

    state = [AbstractValue(value.dtype, value.dims) for value in initial_state]
    state, results = _find_fixed_point(state, run_step, max_iterations=2)
    return [AbstractValue(new.dtype, old.dims) for old, new in zip(state, results, strict=False)], results[len(state) :]


def _check_body_inputs(context: InferenceContext, inputs: Sequence[AbstractValue]) -> None:
    """Check the shapes of `inputs` against those that the loop's body declares."""
    for port, value in zip(_require_graph(context, "body").inputs, inputs, strict=False):
        declared = from_tensor_type(port.tensor).dims
        if value.dims is not None and declared is not None:
            message = (
                f"passes a tensor of shape {format_dims(value.dims)} to its body, "
                f'whose input "{port.name}" is declared as {format_dims(declared)}'
            )
            context.unify_shapes(value.dims, declared, message)


def _stack_iterations(
    context: InferenceContext, output: AbstractValue, axis: int, iteration_count: Dim
) -> AbstractValue:
    """Return the `output` of one iteration, stacked `iteration_count` times along `axis`."""
    if output.dims is None:
        return AbstractValue(output.dtype)
    axis = context.normalize_axis(axis, len(output.dims) + 1)
    return AbstractValue(output.dtype, insert_axis(output.dims, axis, iteration_count))


@shape_rule("loop")
def infer_loop(context: InferenceContext) -> list[ShapeResult]:
    """Infer the final state and the stacked per-iteration outputs of a loop with a subgraph."""
    # The iteration index and the condition have no fixed rank: a body may declare each as [] or [1].
    leading_inputs = [AbstractValue("int64"), AbstractValue("bool")]
    _check_body_inputs(context, [UNKNOWN, AbstractValue(None, context.get_shape("cond"))])
    state, scan_outputs = _run_loop_body(context, leading_inputs, context.inputs[2:], [], skipped_count=1)
    return [*state, *(_stack_iterations(context, output, 0, None) for output in scan_outputs)]


@shape_rule("scan")
def infer_scan(context: InferenceContext) -> list[ShapeResult]:
    """Infer the final state and the stacked outputs of a loop over slices of the op's last inputs.

    The attribute `num_scan_inputs` is the number of sliced inputs.
    """
    scan_input_count = context.require_positive_int("num_scan_inputs")
    if scan_input_count > len(context.inputs):
        raise InferenceError(
            f'has {format_count(len(context.inputs), "input")}, but "num_scan_inputs" is {scan_input_count}'
        )
    schema = context.descriptor.schema
    if schema and any(parameter.name == "sequence_lens" for parameter in schema.inputs or ()):
        raise CannotInferError  # the first version of Scan has an additional batch axis
    length: Dim = None
    slices = []
    input_axes = _get_scan_axes(context, "scan_input_axes", scan_input_count)
    for value, axis in zip(context.inputs[-scan_input_count:], input_axes, strict=True):
        dims = value.dims
        if dims is not None:
            axis = context.normalize_axis(axis, dims)
            length = context.unify_dims(
                length, dims[axis], f"expects sequence length {length}, but got shape {format_dims(dims)}"
            )
            dims = remove_axis(dims, axis)
        slices.append(AbstractValue(value.dtype, dims))
    _check_body_inputs(context, [*context.inputs[:-scan_input_count], *slices])
    state, scan_outputs = _run_loop_body(context, [], context.inputs[:-scan_input_count], slices, skipped_count=0)
    axes = _get_scan_axes(context, "scan_output_axes", len(scan_outputs))
    return [
        *state,
        *(_stack_iterations(context, output, axis, length) for output, axis in zip(scan_outputs, axes, strict=True)),
    ]


def _get_scan_axes(context: InferenceContext, attribute: str, count: int) -> tuple[int, ...]:
    """Return the `count` axes that `attribute` lists. They default to 0."""
    axes = context.get_ints(attribute) or (0,) * count
    context.check_length(attribute, axes, count)
    return axes


@shape_rule("sequence_map")
def infer_sequence_map(context: InferenceContext) -> list[ShapeResult]:
    """Infer the sequences that result from running the body on each item of the inputs."""
    items = [AbstractValue(unwrap_dtype("sequence", value.dtype), value.dims) for value in context.inputs]
    results = _run_subgraph(context, _require_graph(context, "body"), items, len(context.descriptor.outputs))
    return [AbstractValue(wrap_dtype("sequence", result.dtype), result.dims) for result in results]


@shape_rule("call_while")
def infer_while_call(context: InferenceContext) -> list[ShapeResult]:
    """Infer the final state of a loop whose body and condition are functions."""
    run_step = partial(_run_function, context, _require_graph(context, "body"), dtypes=_get_output_dtypes(context))
    # The first iteration only widens the constant value of a counter.
    state, _ = _find_fixed_point(list(context.inputs), run_step, max_iterations=3)
    _run_function(context, _require_graph(context, "cond"), state, [None])
    return [*state]
