"""Infers the shape of an untyped input from the weight of the first convolution that consumes it."""

from collections.abc import Iterator, Mapping, Sequence

from netclean.inference.abstract_value import UNKNOWN, AbstractValue
from netclean.inference.context import InferenceContext
from netclean.inference.op_inference import OpInferrer
from netclean.inference.shapes import get_rule_traits
from netclean.inference.symbolic_dims import evaluate_dim, make_unnamed_dim
from netclean.ir.graph import Op

_MAX_SEARCHED_OPS = 200


def infer_input_shapes(
    ops: Sequence[Op], untyped_inputs: set[str], weights: Mapping[str, AbstractValue], infer_op: OpInferrer
) -> Iterator[tuple[str, AbstractValue]]:
    """Yield the name and the abstract value of each of `untyped_inputs` that reaches a convolution unchanged in shape.

    The convolution determines the rank and the channel count. The other dimensions are symbolic.
    """
    inputs_by_value = {name: name for name in untyped_inputs}  # for each value that has the shape of an input
    for op in ops[:_MAX_SEARCHED_OPS]:
        input_name = inputs_by_value.get(op.inputs[0]) if op.inputs else None
        for name in op.outputs:
            inputs_by_value.pop(name, None)
        if not input_name:
            continue
        traits = get_rule_traits(op.descriptor)
        if traits.preserves_shape and op.outputs:
            inputs_by_value[op.outputs[0]] = input_name
        elif traits.implies_input_shape and (value := _solve_input_shape(op, input_name, weights, infer_op)):
            inputs_by_value = {name: source for name, source in inputs_by_value.items() if source != input_name}
            yield input_name, value


def _solve_input_shape(
    op: Op, input_name: str, weights: Mapping[str, AbstractValue], infer_op: OpInferrer
) -> AbstractValue | None:
    """Infer `op` for a fully symbolic input, and return that input with the resulting constraints applied.

    Return None if the op fails or the shape of its filter is unknown.
    """
    op_weights = [weights.get(name, UNKNOWN) for name in op.inputs[1:]]
    if not (op_weights and op_weights[0].dims):
        return None
    dims = tuple(make_unnamed_dim(input_name, axis) for axis in range(len(op_weights[0].dims)))
    op_inference = infer_op(InferenceContext(op.descriptor, [AbstractValue(None, dims), *op_weights], op.graph.traits))
    if op_inference.error:
        return None
    bindings = {
        min(constraint.dim.names): constraint.value
        for constraint in op_inference.constraints
        if constraint.dim in dims and isinstance(constraint.value, int)
    }
    return AbstractValue(None, tuple(evaluate_dim(dim, bindings) for dim in dims))
