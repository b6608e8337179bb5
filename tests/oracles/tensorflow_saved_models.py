"""Write SavedModels with each of TensorFlow's variable layouts, or test whether SavedModels load.

The request has either `write`, an output directory, or `load`, a list of model directories.
"""

import json
import sys
from pathlib import Path

import tensorflow as tf

v1 = tf.compat.v1


def save_object_model(path, width, variable_name="w", dtype=tf.float32, vocabulary_path=None, shard_bytes=None):
    """Save a TensorFlow 2 module with a [4, `width`] variable, and optionally an asset or a shard size limit."""
    module = tf.Module()
    weight = tf.Variable(tf.cast(tf.random.normal([4, width]), dtype))
    setattr(module, variable_name, weight)
    module.step = tf.Variable(7, dtype=tf.int64)
    module.note = tf.Variable(["a", "bc"])
    if vocabulary_path:
        initializer = tf.lookup.TextFileInitializer(str(vocabulary_path), tf.string, -2, tf.int64, -1)
        module.table = tf.lookup.StaticHashTable(initializer, -1)
    serving_function = tf.function(lambda x: x @ weight).get_concrete_function(tf.TensorSpec([None, 4], dtype))
    policy = shard_bytes and tf.train.experimental.MaxShardSizePolicy(shard_bytes)
    options = tf.saved_model.SaveOptions(experimental_sharding_callback=policy)
    tf.saved_model.save(module, path, serving_function, options)


def save_session_model(path, width, variable_name="w", use_resource=False, partition_count=1):
    """Save a TensorFlow 1 session with a [4, `width`] variable."""
    with v1.Session(graph=tf.Graph()) as session:
        x = v1.placeholder(tf.float32, [None, 4])
        partitioner = v1.fixed_size_partitioner(partition_count) if partition_count > 1 else None
        weight = v1.get_variable(variable_name, [4, width], use_resource=use_resource, partitioner=partitioner)
        y = x @ tf.convert_to_tensor(weight)
        session.run(v1.global_variables_initializer())
        v1.saved_model.simple_save(session, str(path), {"x": x}, {"y": y})


def write_models(directory):
    """Write a valid SavedModel and its variants for each way of storing variables, and return those ways' names.

    The variants have other values, another shape or another name. One more, objects/doubles, is float64.
    """
    vocabulary_path = directory / "words.txt"
    vocabulary_path.write_text("a\nb\n")
    savers_by_layout = {
        "objects": (save_object_model, {"vocabulary_path": vocabulary_path}),
        "sharded": (save_object_model, {"shard_bytes": 32}),
        "references": (save_session_model, {}),
        "partitioned": (save_session_model, {"use_resource": True, "partition_count": 2}),
    }
    for layout, (save, options) in savers_by_layout.items():
        save(directory / layout / "valid", 3, **options)
        save(directory / layout / "retrained", 3, **options)
        save(directory / layout / "wider", 5, **options)
        save(directory / layout / "renamed", 3, "v", **options)
    save_object_model(directory / "objects" / "doubles", 3, dtype=tf.float64, vocabulary_path=vocabulary_path)
    return list(savers_by_layout)


def can_load(directory):
    """Return whether both the TensorFlow 1 and the TensorFlow 2 loader accept the SavedModel in `directory`."""
    try:
        with v1.Session(graph=tf.Graph()) as session:
            v1.saved_model.load(session, ["serve"], directory)
        tf.saved_model.load(directory)
    except Exception:
        return False
    return True


request = json.load(sys.stdin)
if "write" in request:
    print(json.dumps(write_models(Path(request["write"]))))
else:
    print(json.dumps(list(map(can_load, request["load"]))))
