"""Check that TensorFlow can import each requested GraphDef and has a CPU kernel for every node."""

import json
import sys

import tensorflow.compat.v1 as tf


def find_load_error(path):
    """Return TensorFlow's error message for the graph at `path`, or None if it loads."""
    try:
        with tf.Session(graph=tf.Graph()) as session, open(path, "rb") as file:
            tf.import_graph_def(tf.GraphDef.FromString(file.read()))
            session.run(tf.no_op())  # Any run assigns a kernel to every node of the graph.
    except Exception as error:
        return str(error)[:300]
    return None


print(json.dumps([find_load_error(path) for path in json.load(sys.stdin)]))
