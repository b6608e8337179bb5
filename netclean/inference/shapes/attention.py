"""Shape rules for fused attention ops and rotary embeddings."""

from netclean.inference.abstract_value import Dims, format_dims
from netclean.inference.context import InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.broadcasting import broadcast_shapes, check_broadcastable
from netclean.inference.shapes.shape_math import check_multiple, divide_exactly, is_provably_gt
from netclean.inference.symbolic_dims import Dim, add_dims, divide_dims, multiply_dims, sum_dims


def _compute_head_size(hidden: Dim, heads: int) -> Dim:
    """Return `hidden / heads`, the features per head. Raise InferenceError if there is provably a remainder."""
    return divide_exactly(hidden, heads, f"cannot divide hidden size {hidden} into {heads} heads")


def _get_per_head_shape(context: InferenceContext, argument: str, heads_attribute: str) -> Dims:
    """Return the shape of the input `argument` as [batch, heads, length, head size].

    The last axis of a rank-3 input is divided by the head count in `heads_attribute`, which is then required.
    """
    dims = context.require_rank(argument, 3, 4)
    if len(dims) == 4:
        return dims
    if not context.has_argument(heads_attribute):
        raise InferenceError(f'requires "{heads_attribute}" for input shape {format_dims(dims)}')
    heads = context.require_positive_int(heads_attribute)
    return dims[0], heads, dims[1], _compute_head_size(dims[2], heads)


@shape_rule("attention")
def infer_attention(context: InferenceContext) -> list[ShapeResult]:
    """Infer the output, the updated key and value caches, and the scores of attention on Q, K and V."""
    is_packed = len(context.require_rank("Q", 3, 4)) == 3
    for argument in "KV":
        context.require_rank(argument, 3 if is_packed else 4)
    batch, heads, length, head_size = _get_per_head_shape(context, "Q", "q_num_heads")
    keys = _get_per_head_shape(context, "K", "kv_num_heads")
    values = _get_per_head_shape(context, "V", "kv_num_heads")
    message = (
        f"has key shape {format_dims(keys)} and value shape {format_dims(values)}, "
        f"which do not match query shape {format_dims((batch, heads, length, head_size))}"
    )
    keys = context.unify_shapes(keys, (batch, None, None, head_size), message)
    _, kv_heads, kv_length, value_size = context.unify_shapes(values, (*keys[:3], None), message)
    check_multiple(heads, kv_heads, message)
    if len(context.get_input_indices("past_key")) != len(context.get_input_indices("past_value")):
        raise InferenceError('expects both "past_key" and "past_value" or neither, but got only one')
    if context.get_input_indices("past_key"):
        past_length = context.check_shape("past_key", (batch, kv_heads, None, head_size))[2]
        past_value = context.check_shape("past_value", (batch, kv_heads, past_length, value_size))
        kv_length = add_dims(kv_length, past_value[2])
    context.check_element_count("nonpad_kv_seqlen", 1, batch)
    for window in ("left_window_size", "right_window_size"):
        if context.get_int(window, -1) < -1:
            raise InferenceError(f'expects "{window}" to be at least -1, but got {context.get_int(window)}')
    if mask := context.get_shape("attn_mask"):
        mask_length = kv_length if is_provably_gt(mask[-1], kv_length) else mask[-1]  # a shorter mask is padded
        check_broadcastable(context, "attn_mask", (batch, heads, length, mask_length))
    result = (batch, length, multiply_dims(heads, value_size)) if is_packed else (batch, heads, length, value_size)
    return [
        result,
        (batch, kv_heads, kv_length, head_size),
        (batch, kv_heads, kv_length, value_size),
        (batch, heads, length, kv_length),
    ]


@shape_rule("self_attention")
def infer_self_attention(context: InferenceContext) -> list[ShapeResult]:
    """Infer the output and the cache of attention that projects one input to queries, keys and values."""
    batch, length, hidden = context.require_rank("x", 3)
    heads = context.require_positive_int("num_heads")
    _, projected = context.check_shape("w", (hidden, None))
    [projected] = context.check_shape("bias", (projected,))
    widths: Dims = context.get_ints("qkv_hidden_sizes")
    if widths:
        context.check_length("qkv_hidden_sizes", widths, 3)
        context.unify_dims(sum_dims(widths), projected, f"cannot split {projected} features into {format_dims(widths)}")
        context.unify_dims(widths[0], widths[1], "cannot multiply queries by keys", "hidden sizes")
    else:
        widths = (divide_exactly(projected, 3, f"cannot split {projected} features into 3 equal parts (Q, K, V)"),) * 3
    context.check_element_count("per_output", 1, projected)
    head_size = _compute_head_size(widths[0], heads)
    _compute_head_size(widths[2], heads)
    past_length: Dim = 0
    if context.get_input_indices("past"):
        past_length = context.check_shape("past", (2, batch, heads, None, head_size))[3]
    kv_length = past_length if context.get_argument("past_present_share_buffer") else add_dims(past_length, length)
    mask = context.get_shape("mask_index")
    if mask is not None and len(context.require_rank("mask_index", 1, 2, 3, 4)) > 1:
        broadcast_shapes(context, mask[:1], (batch,))
    context.require_rank("attention_bias", 4)
    return [(batch, length, widths[2]), (2, batch, heads, kv_length, head_size)]


@shape_rule("multi_head_attention")
def infer_multi_head_attention(context: InferenceContext) -> list[ShapeResult]:
    """Infer the output and the key and value caches of attention whose query may pack the key and the value.

    Without a value input, only the output is inferred.
    """
    query = context.require_rank("query", 3, 5)
    heads = context.require_positive_int("num_heads")
    batch, length = query[:2]
    head_size = _compute_head_size(query[2], heads) if len(query) == 3 else query[4]
    hidden = multiply_dims(head_size, heads)
    if not context.get_input_indices("value"):
        return [(batch, length, hidden)]
    if len(context.require_rank("value", 3, 4)) == 4:
        kv_length = context.check_shape("key", (batch, heads, None, head_size))[2]
        value_size = context.check_shape("value", (batch, heads, kv_length, None))[3]
    else:
        kv_length = context.check_shape("key", (batch, None, hidden))[1]
        value_size = _compute_head_size(context.check_shape("value", (batch, kv_length, None))[2], heads)
    context.check_shape("bias", (add_dims(multiply_dims(hidden, 2), multiply_dims(value_size, heads)),))
    context.require_rank("attention_bias", 4)
    if context.get_input_indices("past_key"):
        past_length = context.check_shape("past_key", (batch, heads, None, head_size))[2]
        context.check_shape("past_value", (batch, heads, past_length, value_size))
        kv_length = None if context.get_input_indices("past_sequence_length") else add_dims(past_length, kv_length)
    return [
        (batch, length, multiply_dims(value_size, heads)),
        (batch, heads, kv_length, head_size),
        (batch, heads, kv_length, value_size),
    ]


@shape_rule("group_query_attention")
def infer_group_query_attention(context: InferenceContext) -> list[ShapeResult]:
    """Infer the output and the caches of attention in which several query heads share a key and value head."""
    batch, length, hidden = context.require_rank("query", 3)
    heads = context.require_positive_int("num_heads")
    kv_heads = context.require_positive_int("kv_num_heads")
    check_multiple(heads, kv_heads, f"cannot divide {heads} query heads among {kv_heads} key/value heads")
    head_size = _compute_head_size(hidden, heads if context.get_input_indices("key") else heads + 2 * kv_heads)
    for argument in ("key", "value"):
        context.check_shape(argument, (batch, None, multiply_dims(head_size, kv_heads)))
    cached_head_size = None if context.get_argument("kv_cache_bit_width") else head_size
    cache = (batch, kv_heads, None, cached_head_size)  # the cache may be a preallocated buffer of any length
    for argument in ("past_key", "past_value"):
        context.check_shape(argument, cache)
    return [(batch, length, multiply_dims(head_size, heads)), cache, cache]


@shape_rule("linear_attention")
def infer_linear_attention(context: InferenceContext) -> list[ShapeResult]:
    """Infer the output, the final state and the per-step states of linear attention."""
    batch, length, hidden = context.require_rank("query", 3)
    heads = context.require_positive_int("q_num_heads")
    kv_heads = context.require_positive_int("kv_num_heads")
    head_size = _compute_head_size(hidden, heads)
    value_heads = context.get_int("v_num_heads", 0)
    context.check_shape("key", (batch, length, multiply_dims(head_size, kv_heads)))
    value_size = _compute_head_size(context.check_shape("value", (batch, length, None))[2], value_heads or kv_heads)
    state = context.check_shape("past_state", (batch, value_heads or kv_heads, head_size, value_size))
    for gate in ("decay", "beta"):
        context.check_shape(gate, (batch, length, None))
    return [(batch, length, multiply_dims(value_size, value_heads or heads)), state, (batch, length, *state[1:])]


@shape_rule("rotary_embedding")
def infer_rotary_embedding(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, after checking that the sine and cosine caches have the same shape.

    If the rule's argument `caches_by_position` is set, they are also checked against the number of rotated features.
    """
    x = context.require_rank("x", 3, 4)
    cache = context.check_shape("sin_cache", context.require_shape("cos_cache"))
    if not context.get_argument("caches_by_position"):
        return x
    batch, _, length, head_size = _get_per_head_shape(context, "x", "num_heads")
    rotated = context.get_int("rotary_embedding_dim", 0) or head_size
    if is_provably_gt(rotated, head_size):
        raise InferenceError(f"cannot use rotary dimension {rotated} with head size {head_size}", head_size)
    context.check_shape("position_ids", (batch, length))
    half = divide_dims(rotated, 2)
    expected = (None, half) if context.get_input_indices("position_ids") else (batch, length, half)
    context.unify_shapes(cache, expected, f"expects cache shape {format_dims(expected)}, but got {format_dims(cache)}")
    return x
