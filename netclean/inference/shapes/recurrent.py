"""Shape rules for ops that iterate over a sequence: RNN, GRU, LSTM and Viterbi decoding."""

from netclean.inference.abstract_value import Dims
from netclean.inference.context import InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.indexing import check_sequence_lengths
from netclean.inference.symbolic_dims import Dim, divide_dims, multiply_dims
from netclean.util.text import format_count

_ACTIVATIONS = "relu tanh sigmoid affine leakyrelu thresholdedrelu scaledtanh hardsigmoid elu softsign softplus"


@shape_rule("recurrent")
def infer_recurrent(context: InferenceContext) -> list[ShapeResult]:
    """Infer the output, hidden state and cell state shapes of an RNN, GRU or LSTM.

    The rule's arguments are `gates` (the gate count), `functions` (the activations per direction) and `transposed`
    (whether W and R have their last two axes swapped).
    """
    is_batch_first = bool(context.get_int("layout", 0))
    length, batch, input_size = context.require_rank("x", 3)
    if is_batch_first:
        length, batch = batch, length
    directions = 2 if context.get_string("direction") == "bidirectional" else 1
    _check_activations(context, directions)
    if context.has_argument("hidden_size"):
        hidden: Dim = context.require_positive_int("hidden_size")
    else:
        hidden = context.require_rank("R", 3)[2]
    width = multiply_dims(hidden, context.get_int("gates"))
    for weight, input_dim in (("W", input_size), ("R", hidden)):
        matrix_shape = (input_dim, width) if context.get_argument("transposed") else (width, input_dim)
        context.check_shape(weight, (directions, *matrix_shape))
    for index in context.get_input_indices("quantisers"):
        if (dims := context.inputs[index].dims) is not None:
            quantizer_context = context.replace_arguments(quantiser=f"${context.descriptor.inputs[index]}")
            quantizer_context.check_shape("quantiser", (directions, width)[: max(len(dims), 1)])
    context.check_shape("B", (directions, multiply_dims(width, 2)))
    context.check_shape("P", (directions, multiply_dims(hidden, 3)))
    [batch] = context.check_shape("sequence_lens", (batch,))
    check_sequence_lengths(context, length)
    state: Dims = (batch, directions, hidden) if is_batch_first else (directions, batch, hidden)
    state = context.check_shape("initial_c", context.check_shape("initial_h", state))
    return [(state[0], length, *state[1:]) if is_batch_first else (length, *state), state, state]


def _check_activations(context: InferenceContext, directions: int) -> None:
    """Check the names in the op's attribute `activations`, and their number for `directions` directions."""
    activations = context.get_argument("activations", ())
    if not isinstance(activations, tuple) or not activations:
        return
    expected_count = directions * context.get_int("functions")
    is_default_rnn_list = expected_count == 1 and len(activations) == 2  # the default has one for each direction
    if len(activations) != expected_count and not is_default_rnn_list:
        raise InferenceError(f"expects {format_count(expected_count, 'activation')}, but got {len(activations)}")
    for name in activations:
        if str(name).lower() not in _ACTIVATIONS.split():
            raise InferenceError(f'has the unsupported activation "{name}"')


@shape_rule("step_sequences")
def infer_sequence_rnn(context: InferenceContext) -> list[ShapeResult]:
    """Infer [rows, hidden_size] for each output index in the rule's argument `results`.

    The input `x` has the shape [rows, `gates` * hidden_size].
    """
    rows, columns = context.require_rank("x", 2)
    gates = context.get_int("gates")
    width = context.check_shape("w", (divide_dims(columns, gates), columns))[0]
    message = f"expects {gates} gates of size {width} per row, but got {columns} columns"
    context.unify_dims(multiply_dims(width, gates), columns, message)
    state_indices = context.get_ints("results")
    return [(rows, width) if index in state_indices else None for index in range(max(state_indices) + 1)]


@shape_rule("stacked_recurrence")
def infer_stacked_rnn(context: InferenceContext) -> ShapeResult:
    """Infer the output of a multi-layer RNN, which may be bidirectional."""
    steps, batch, features = context.require_rank("x", 3)
    context.unify_dims(
        features, context.get_int("input_size"), 'has an input that does not match "input_size"', "feature counts"
    )
    return steps, batch, context.require_positive_int("hidden_size") * (2 if context.get_argument("is_bidirec") else 1)


@shape_rule("best_path")
def infer_viterbi_decode(context: InferenceContext) -> list[ShapeResult]:
    """Infer the shapes of the scores and the path.

    If the rule's argument `spare` is set, `transitions` has extra start and end rows, and the path is the only
    output.
    """
    x = context.require_shape(min_rank=2)
    tags = x[-1]
    if context.get_argument("spare"):
        context.check_shape("transitions", (None, tags))
        return [(x[0], 1) if len(x) == 2 else x[:2]]
    context.check_shape("transitions", (tags, tags))
    return [x[:1], (x[0], None)]
