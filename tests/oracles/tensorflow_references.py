"""Write to the requested path a graph whose Assign ops target constants, and print its output before freezing.

TensorFlow 1 produced such graphs when it froze a moving average.
"""

import json
import sys

import tensorflow.compat.v1 as tf

tf.disable_v2_behavior()
x = tf.placeholder(tf.float32, [2, 2], "x")
mean, step_count, last_row = (tf.Variable(value) for value in ([0.5, 1.5], 3.0, [0.0, 0.0]))
training = tf.placeholder_with_default(False, [])


def update_moving_mean():
    """Update the variables `mean` and `step_count`, and return the mean of the batch."""
    assignments = [tf.assign_sub(mean, 0.1 * (mean - tf.reduce_mean(x, 0))), tf.assign_add(step_count, 1.0)]
    with tf.control_dependencies(assignments):
        return tf.reduce_mean(x, 0)


centered = x - tf.cond(training, update_moving_mean, lambda: tf.identity(mean))
y = tf.identity(centered * step_count + tf.assign(last_row, centered[0]), "y")
with tf.Session() as session:
    session.run(tf.global_variables_initializer())
    values = {variable.op.name: session.run(variable) for variable in tf.global_variables()}
    result = session.run(y, {x: [[1, 2], [3, 4]]})
graph = tf.graph_util.extract_sub_graph(session.graph_def, ["y"])
for node in graph.node:
    if node.name in values:
        node.op = "Const"
        node.attr.clear()
        node.attr["dtype"].type = tf.float32.as_datatype_enum
        node.attr["value"].tensor.CopyFrom(tf.make_tensor_proto(values[node.name]))
with open(json.load(sys.stdin), "wb") as file:
    file.write(graph.SerializeToString())
print(json.dumps(result.ravel().tolist()))
