"""Write small networks to the requested directory, each as NAME-saved (a SavedModel) and NAME-frozen (a GraphDef).

Each `build_` function returns a model and the `TensorSpec` of its input.
"""

import json
import sys
from pathlib import Path

import keras
import tensorflow as tf
from keras import layers
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

WIDTH = 16
HEAD_COUNT = 2
VOCABULARY_SIZE = 50
MAX_SEQUENCE_LENGTH = 32
TOKEN_IDS_SPEC = tf.TensorSpec([None, None], tf.int32, "ids")


def build_cnn():
    image = keras.Input((24, 24, 3))
    x = layers.Conv2D(8, 3, strides=2, use_bias=False)(layers.ZeroPadding2D(1)(layers.Rescaling(1 / 255)(image)))
    skip = layers.ReLU(6.0)(layers.BatchNormalization()(x))
    x = layers.DepthwiseConv2D(3, padding="same", depth_multiplier=2, activation="swish")(layers.MaxPooling2D()(skip))
    squeezed = layers.Dense(4, activation="relu")(layers.GlobalAveragePooling2D()(x))
    x = x * layers.Reshape((1, 1, 16))(layers.Dense(16, activation="sigmoid")(squeezed))
    x = x + layers.Conv2D(16, 3, padding="same", dilation_rate=2)(x)
    upsampled = [layers.Conv2DTranspose(4, 2, strides=2)(x), layers.UpSampling2D(interpolation="bilinear")(x), skip]
    x = layers.SeparableConv2D(6, 3)(layers.GroupNormalization(4)(layers.Concatenate()(upsampled)))
    x = layers.Flatten()(layers.AveragePooling2D(2)(layers.Cropping2D(1)(layers.LeakyReLU()(x))))
    return keras.Model(image, layers.Dense(10, activation="softmax")(x)), tf.TensorSpec(image.shape, name="image")


def build_mobilenet():
    model = keras.applications.MobileNetV2((32, 32, 3), alpha=0.35, weights=None, classes=10)
    return model, tf.TensorSpec(model.input_shape, name="image")


def build_encoder():
    ids = keras.Input((None,), dtype="int32")
    x = layers.Embedding(VOCABULARY_SIZE, WIDTH)(ids)
    mask = keras.ops.expand_dims(keras.ops.not_equal(ids, 0), 1)
    for _ in range(2):
        attended = layers.MultiHeadAttention(HEAD_COUNT, WIDTH // HEAD_COUNT)(x, x, attention_mask=mask)
        x = layers.LayerNormalization()(x + attended)
        x = layers.LayerNormalization()(x + layers.Dense(WIDTH)(layers.Dense(3 * WIDTH, activation="gelu")(x)))
    return keras.Model(ids, layers.Dense(3)(layers.Dense(WIDTH, activation="tanh")(x[:, 0]))), TOKEN_IDS_SPEC


def build_lstm():
    ids = keras.Input((None,), dtype="int32")
    x = layers.Conv1D(12, 3, padding="causal")(layers.Embedding(VOCABULARY_SIZE, WIDTH)(ids))
    return keras.Model(ids, layers.Dense(3)(layers.GRU(6)(layers.LSTM(10, return_sequences=True)(x)))), TOKEN_IDS_SPEC


class Decoder(tf.Module):
    """A decoder without Keras layers, with the shape arithmetic that is typical of hand-written transformers."""

    def __init__(self):
        shapes = {
            "words": (VOCABULARY_SIZE, WIDTH),
            "positions": (MAX_SEQUENCE_LENGTH, WIDTH),
            "gain": (WIDTH,),
            "qkv": (WIDTH, 3 * WIDTH),
            "out": (WIDTH, WIDTH),
            "up": (WIDTH, 40),
            "bias": (40,),
            "down": (40, WIDTH),
        }
        self.weights = {name: tf.Variable(tf.random.normal(shape)) for name, shape in shapes.items()}

    def apply_layer_norm(self, x):
        mean, variance = tf.nn.moments(x, [-1], keepdims=True)
        return (x - mean) * tf.math.rsqrt(variance + 1e-5) * self.weights["gain"]

    def apply_attention(self, x):
        batch, length, _ = tf.unstack(tf.shape(x))
        parts = tf.split(tf.tensordot(x, self.weights["qkv"], 1), 3, axis=2)
        heads = (tf.reshape(part, [batch, length, HEAD_COUNT, WIDTH // HEAD_COUNT]) for part in parts)
        query, key, value = (tf.transpose(head, [0, 2, 1, 3]) for head in heads)
        first, second = tf.split(query, [3, -1], axis=-1)
        scores = tf.matmul(tf.concat([-second, first], -1), key, transpose_b=True)
        causal_mask = tf.cast(tf.linalg.band_part(tf.ones([length, length]), -1, 0), tf.bool)
        context = tf.nn.softmax(tf.where(causal_mask[None, None], scores, -1e4)) @ value
        return tf.reshape(tf.transpose(context, [0, 2, 1, 3]), [batch, length, WIDTH]) @ self.weights["out"]

    def __call__(self, ids):
        weights = self.weights
        positions = tf.tile(tf.range(tf.shape(ids)[1])[tf.newaxis], [tf.shape(ids)[0], 1])
        x = tf.one_hot(ids, VOCABULARY_SIZE) @ weights["words"] + tf.gather(weights["positions"], positions)
        x += self.apply_attention(self.apply_layer_norm(x))
        hidden = tf.nn.bias_add(self.apply_layer_norm(x) @ weights["up"], weights["bias"])
        x += tf.nn.gelu(hidden, True) @ weights["down"]
        last_token = tf.squeeze(tf.slice(tf.reverse(x, [1]), [0, 0, 0], [-1, 1, -1]), 1)
        logits = tf.matmul(last_token, weights["words"], transpose_b=True)
        top_k = tf.math.top_k(tf.nn.log_softmax(logits), 5)
        return top_k.values + tf.cast(tf.argmax(logits, -1), tf.float32)[:, None]


def build_decoder():
    return Decoder(), TOKEN_IDS_SPEC


def export_network(name, build_network, output_directory):
    """Write the model that `build_network` returns to the two subdirectories for `name`."""
    keras.utils.set_random_seed(0)
    model, spec = build_network()
    module = tf.Module()
    module.weights = [variable.value for variable in model.variables] if isinstance(model, keras.Model) else model
    function = tf.function(lambda x: {"y": tf.identity(model(x), "y")}, autograph=False)
    serving_function = function.get_concrete_function(spec)
    tf.saved_model.save(module, output_directory / f"{name}-saved", serving_function)
    frozen = convert_variables_to_constants_v2(serving_function, lower_control_flow=False).graph.as_graph_def()
    tf.io.write_graph(frozen, f"{output_directory}/{name}-frozen", "model.pb", as_text=False)


NETWORKS = {
    "cnn": build_cnn,
    "mobilenet": build_mobilenet,
    "encoder": build_encoder,
    "decoder": build_decoder,
    "lstm": build_lstm,
}

output_directory = Path(json.load(sys.stdin))
for name, build_network in NETWORKS.items():
    export_network(name, build_network, output_directory)
print("null")
