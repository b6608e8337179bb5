"""Write a frozen graph for each of `CASES` to a subdirectory of the requested directory."""

import json
import sys

import numpy
import tensorflow.compat.v1 as tf

raw = tf.raw_ops


def make_input(*shape, dtype=tf.float32):
    return tf.placeholder(dtype, shape)


def make_weight(*shape):
    return tf.constant(numpy.ones(shape, "float32"))


# The cases use the conventional symbols for an input and a weight.
x = make_input
w = make_weight


def make_condition():
    """Return a boolean scalar that depends on an input."""
    return tf.reduce_sum(x(2)) > 0


def build_switch():
    left, right = raw.Switch(data=x(None, 4), pred=make_condition())
    return raw.Merge(inputs=[left @ w(4, 2), right @ w(4, 2)])[0]


def build_while_loop():
    def run_iteration(count, state, rows):
        return count + 1, state @ w(4, 4), rows.write(count, state)

    loop_variables = [0, x(None, 4), tf.TensorArray(tf.float32, 3)]
    return tf.while_loop(lambda count, *_: count < 3, run_iteration, loop_variables)[2].stack() @ w(4, 2)


def build_branches(select_branch):
    """Return a graph's output in which `select_branch(branches)` builds the control flow op for two branches."""
    data = x(None, 4)
    return select_branch([lambda: data @ w(4, 2), lambda: data[:, :2]]) @ w(2, 5)


CASES = {
    "add-n": lambda: tf.add_n([x(2, 3), w(2, 3), x(2, 3)]),
    "arg-max": lambda: tf.argmax(x(None, 3, 4), 1),
    "avg-pool": lambda: tf.nn.avg_pool2d(x(None, 7, 7, 2), 3, 2, "VALID"),
    "band": lambda: tf.linalg.band_part(x(2, 3, 3), 1, 0),
    "batch-matmul": lambda: tf.matmul(x(None, 2, 3, 4), w(1, 5, 4), transpose_b=True),
    "batch-norm": lambda: tf.nn.fused_batch_norm(x(None, 4, 4, 3), w(3), w(3), w(3), w(3), is_training=False)[0],
    "batch-norm-training": lambda: tf.nn.fused_batch_norm(x(None, 4, 4, 3), w(3), w(3))[0],
    "batch-to-space": lambda: tf.batch_to_space_nd(x(8, 3, 3, 2), [2, 2], [[0, 1], [1, 1]]),
    "bias": lambda: tf.nn.bias_add(x(None, 4, 3), w(3)),
    "broadcast": lambda: x(None, 1, 4) * w(3, 1) - w(4),
    "broadcast-to": lambda: tf.broadcast_to(x(3, 1), [2, 3, 4]),
    "call": lambda: tf.function(lambda a, b: tf.nn.relu(a @ b), autograph=False)(x(None, 4), w(4, 2)),
    "case": lambda: build_branches(lambda branches: tf.switch_case(x(dtype=tf.int32), branches)),
    "cast": lambda: tf.cast(x(2, 3), tf.int32) + 1,
    "clip": lambda: raw.ClipByValue(t=x(2, 3), clip_value_min=0.0, clip_value_max=1.0),
    "concat": lambda: tf.concat([x(2, 3), w(2, 4)], -1),
    "cond": lambda: build_branches(lambda branches: tf.cond(make_condition(), *branches)),
    "conv": lambda: tf.nn.conv2d(x(None, 9, 8, 3), w(3, 2, 3, 4), [1, 2, 3, 1], "VALID"),
    "conv-3d": lambda: tf.nn.conv3d(x(1, 4, 5, 5, 2), w(2, 3, 3, 2, 3), [1, 1, 2, 2, 1], "SAME"),
    "conv-backwards": lambda: tf.nn.conv2d_transpose(x(2, 4, 4, 3), w(3, 3, 5, 3), [2, 8, 8, 5], 2, "SAME"),
    "conv-dilated": lambda: raw.Conv2D(
        input=x(1, 9, 9, 2), filter=w(3, 3, 2, 2), strides=[1] * 4, padding="VALID", dilations=[1, 2, 3, 1]
    ),
    "conv-grouped": lambda: tf.nn.conv2d(x(1, 5, 5, 6), w(3, 3, 3, 4), 1, "SAME"),
    "conv-padded": lambda: tf.nn.conv2d(x(1, 6, 6, 2), w(3, 3, 2, 2), 2, [[0, 0], [1, 2], [0, 3], [0, 0]]),
    "crop-and-resize": lambda: tf.image.crop_and_resize(x(2, 6, 6, 3), w(3, 4), [0, 1, 0], [2, 4]),
    "cross-entropy": lambda: raw.SparseSoftmaxCrossEntropyWithLogits(features=x(2, 5), labels=[0, 4])[0],
    "cumsum": lambda: tf.cumsum(x(2, 3), 1),
    "depth-to-space": lambda: tf.depth_to_space(x(None, 2, 3, 8), 2),
    "depthwise": lambda: tf.nn.depthwise_conv2d(x(None, 7, 7, 3), w(3, 3, 3, 2), [1, 2, 2, 1], "SAME"),
    "einsum": lambda: tf.einsum("abc,cde->abde", x(None, 3, 4), w(4, 2, 5)),
    "ensure-shape": lambda: tf.ensure_shape(x(2, 3), [None, 3]),
    "equal": lambda: tf.equal(x(2, 3), w(3)),
    "expand-dims": lambda: tf.expand_dims(x(None, 3), -2),
    "fill": lambda: tf.fill([2, 3], 1.0) + x(2, 3),
    "gather": lambda: tf.gather(x(None, 5, 2), [[0, 4], [1, 1]], axis=1),
    "gather-batched": lambda: tf.gather(x(2, 5, 3), [[0, 4, 2], [1, 1, 0]], axis=1, batch_dims=1),
    "gather-nd": lambda: tf.gather_nd(x(3, 4, 2), [[0, 3], [2, 1]]),
    "lrn": lambda: tf.nn.lrn(x(1, 3, 3, 4), 2),
    "matmul": lambda: tf.matmul(x(4, None), w(3, 4), True, True),
    "max-pool": lambda: tf.nn.max_pool2d(x(None, 7, 6, 2), 3, 2, "SAME"),
    "mirror": lambda: tf.pad(x(3, 4), [[2, 0], [1, 3]], "REFLECT"),
    "mirror-symmetric": lambda: tf.pad(x(3, 4), [[3, 0], [1, 4]], "SYMMETRIC"),
    "one-hot": lambda: tf.one_hot(x(None, 2, dtype=tf.int32), 5, axis=1),
    "pad": lambda: tf.pad(x(None, 3), [[1, 0], [2, 1]], constant_values=2.0),
    "random": lambda: tf.random.uniform([2, 3]) + x(3),
    "range": lambda: tf.range(1, 8, 2) + x(4, dtype=tf.int32),
    "reduce": lambda: tf.reduce_mean(x(None, 3, 4, 2), [1, -1]),
    "reduce-kept": lambda: tf.reduce_max(x(2, 3), 1, keepdims=True),
    "reshape": lambda: tf.reshape(x(None, 3, 4), [-1, 2, 6]),
    "resize": lambda: tf.image.resize_bilinear(x(None, 3, 3, 2), [6, 5], half_pixel_centers=True),
    "reverse": lambda: tf.reverse(x(2, 3, 4), [0, -1]),
    "select": lambda: raw.Select(condition=[True, False], x=x(2, 3), y=w(2, 3)),
    "select-broadcast": lambda: tf.where_v2(x(2, 1) > 0, x(3), w(2, 3)),
    "shape": lambda: tf.zeros(tf.shape(x(None, 6))[::-1] // [2, 1]) + w(3, 1),
    "slice": lambda: tf.slice(x(None, 5, 4), [0, 1, 2], [-1, 3, -1]),
    "softmax": lambda: tf.nn.softmax(x(2, 3)),
    "space-to-batch": lambda: tf.space_to_batch_nd(x(None, 5, 4, 2), [2, 3], [[0, 1], [1, 1]]),
    "space-to-depth": lambda: tf.space_to_depth(x(None, 4, 6, 2), 2),
    "split": lambda: tf.split(x(None, 6), 3, 1)[2],
    "split-sized": lambda: tf.split(x(2, 7), [2, -1, 1], 1)[1],
    "squeeze": lambda: tf.squeeze(x(None, 1, 3, 1), [1, -1]),
    "stack": lambda: tf.stack([x(2, 3), w(2, 3)], -2),
    "subscript": lambda: x(None, 5, 4, 6)[:, 1:-1, 2, ::2],
    "subscript-backwards": lambda: x(4, 5, 6)[::-1, -2:0:-2, 9::-3],
    "subscript-dots": lambda: x(2, 3, 4, 5)[None, -1, ..., None, 1:],
    "suppression": lambda: tf.image.non_max_suppression(x(5, 4), w(5), 3),
    "switch": build_switch,
    "tile": lambda: tf.tile(x(None, 3), [2, 3]),
    "top-k": lambda: tf.math.top_k(x(None, 5), 4)[1],
    "transpose": lambda: tf.transpose(x(None, 3, 4), [2, 0, 1]),
    "unstack": lambda: tf.unstack(x(None, 3, 2), axis=1)[1],
    "where": lambda: tf.where(x(2, 3) > 0),
    "while": build_while_loop,
    "with-default": lambda: tf.placeholder_with_default(w(2, 3), [None, 3]) + x(3),
}

output_directory = json.load(sys.stdin)
for name, build_case in CASES.items():
    with tf.Graph().as_default() as graph:
        tf.identity(build_case(), "Identity")
    tf.io.write_graph(graph, f"{output_directory}/{name}", "model.pb", as_text=False)
print("null")
