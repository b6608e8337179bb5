"""Write to the requested path a frozen network whose ops have gained attributes since TensorFlow 1.13."""

import json
import sys
from pathlib import Path

import numpy
import tensorflow as tf
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

rng = numpy.random.default_rng(0)
shapes = (3, 3, 3, 4), (3, 3, 4, 1), (4, 5)
filters, depthwise, dense = (tf.Variable(rng.normal(size=shape).astype("float32") / 4) for shape in shapes)


@tf.function(input_signature=[tf.TensorSpec([2, 8, 8, 3], name="x")])
def run_network(x):
    x = tf.nn.relu(tf.nn.conv2d(x, filters, 1, "SAME"))
    x = tf.nn.max_pool2d(tf.nn.depthwise_conv2d(x, depthwise, [1] * 4, "SAME"), 2, 2, "VALID")
    x = tf.raw_ops.ResizeBilinear(images=x, size=[6, 6])
    x = tf.gather(tf.reduce_mean(x, [1, 2]) @ dense, [4, 0, 2], axis=1)
    return tf.nn.softmax(x, name="y")


frozen = convert_variables_to_constants_v2(run_network.get_concrete_function())
Path(json.load(sys.stdin)).write_bytes(frozen.graph.as_graph_def().SerializeToString())
print("null")
