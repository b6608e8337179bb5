"""Write a SavedModel of residual layers, each with a square variable. The request is [directory, layers, width]."""

import json
import sys

import tensorflow as tf

output_directory, layer_count, width = json.load(sys.stdin)
module = tf.Module()
module.weights = [tf.Variable(tf.random.normal([width, width])) for _ in range(layer_count)]


def apply_layers(x):
    for weight in module.weights:
        x = tf.nn.softmax(tf.nn.relu(x @ weight + x))
    return x


tf.saved_model.save(
    module, output_directory, tf.function(apply_layers).get_concrete_function(tf.TensorSpec([None, width]))
)
print("null")
