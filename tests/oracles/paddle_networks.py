"""Export small networks with `paddle.jit.save` to subdirectories of the request's `directory`, and print their names.

Each is m.json if `pir` is true and m.pdmodel otherwise, with its input x.npy. The batch size and the sequence length
are dynamic.
"""

import json
import os
import sys

import numpy

request = json.load(sys.stdin)
os.environ.update(FLAGS_enable_pir_api=str(int(request["pir"])))
import paddle  # noqa: E402
from paddle import nn  # noqa: E402
from paddle.nn import functional  # noqa: E402

rng = numpy.random.RandomState(0)
# The declared shape and the values of an input.
IMAGE_INPUT = ([None, 3, 32, 32], rng.uniform(-1, 1, (2, 3, 32, 32)).astype("float32"))
TOKEN_INPUT = ([None, None], rng.randint(0, 50, (2, 7)))


def build_conv_block(in_channels, out_channels, kernel, activation=nn.ReLU, layout="NCHW", **conv_options):
    """Return a convolution, a batch normalization and an activation in sequence."""
    conv = nn.Conv2D(in_channels, out_channels, kernel, padding=kernel // 2, data_format=layout, **conv_options)
    return nn.Sequential(conv, nn.BatchNorm2D(out_channels, data_format=layout), activation())


def shuffle_channels(x, groups):
    batch, channels, height, width = x.shape
    x = x.reshape([batch, groups, channels // groups, height, width])
    return x.transpose([0, 2, 1, 3, 4]).reshape([batch, channels, height, width])


class Classifier(nn.Layer):
    """A CNN with a residual block, a squeeze-and-excite gate and a channel shuffle."""

    def __init__(self):
        super().__init__()
        self.stem = nn.Sequential(build_conv_block(3, 8, 3, stride=2, bias_attr=False), nn.MaxPool2D(3, 2, 1))
        self.residual = nn.Sequential(
            build_conv_block(8, 12, 3), build_conv_block(12, 8, 1, nn.Identity, bias_attr=False)
        )
        self.depthwise = build_conv_block(8, 8, 5, nn.Hardswish, groups=8, bias_attr=False)
        self.gate = nn.Sequential(nn.AdaptiveAvgPool2D(1), nn.Conv2D(8, 8, 1), nn.Hardsigmoid())
        self.branch = build_conv_block(4, 6, 1, nn.ReLU6)
        dense = [nn.Linear(160, 20), nn.ReLU(), nn.Linear(20, 14), nn.ReLU(), nn.Dropout(0.2), nn.Linear(14, 5)]
        self.head = nn.Sequential(nn.AvgPool2D(2), nn.Flatten(), *dense, nn.Softmax())

    def forward(self, x):
        x = self.stem(x)
        x = self.depthwise(functional.relu(x + self.residual(x)))
        identity_half, branch_half = paddle.split(x * self.gate(x), 2, axis=1)
        return self.head(shuffle_channels(paddle.concat([identity_half, self.branch(branch_half)], 1), 2))


class Segmenter(nn.Layer):
    def __init__(self):
        super().__init__()
        self.fine = build_conv_block(3, 6, 3, nn.LeakyReLU)
        self.coarse = nn.Sequential(nn.Conv2D(6, 12, 3, 2), nn.GroupNorm(3, 12), nn.PReLU(12))
        self.up = nn.Sequential(nn.Conv2DTranspose(12, 4, 2, 2), nn.InstanceNorm2D(4), nn.Silu())
        self.last = build_conv_block(22, 5, 1, nn.Sigmoid, "NHWC")

    def forward(self, x):
        fine = self.fine(x)
        coarse = self.coarse(functional.pad(fine, [1, 1, 1, 1], "reflect"))
        features = paddle.concat([fine, self.up(coarse), functional.interpolate(coarse, scale_factor=2)], 1)
        scores = self.last(functional.interpolate(features, [20, 24], mode="bilinear").transpose([0, 2, 3, 1]))
        return scores.argmax(-1), scores.mean([1, 2])


class Encoder(nn.Layer):
    """An encoder with BERT's structure."""

    def __init__(self):
        super().__init__()
        self.word_embedding = nn.Embedding(50, 16)
        self.position_embedding = nn.Embedding(32, 16)
        self.norm = nn.LayerNorm(16)
        self.layers = nn.TransformerEncoder(nn.TransformerEncoderLayer(16, 4, 24, activation="gelu"), 2)
        self.pooler = nn.Linear(16, 3)

    def forward(self, x):
        positions = paddle.cumsum(paddle.ones_like(x), 1) - 1
        mask = (x == 0).astype("float32").unsqueeze([1, 2]) * -1e4
        states = self.layers(self.norm(self.word_embedding(x) + self.position_embedding(positions)), mask)
        return states, paddle.tanh(self.pooler(states[:, 0]))


class VisionTransformer(nn.Layer):
    def __init__(self):
        super().__init__()
        self.patches = nn.Conv2D(3, 12, 8, 8)
        self.token = self.create_parameter([1, 1, 12])
        self.position_embedding = self.create_parameter([1, 17, 12])
        self.norms = nn.LayerList([nn.LayerNorm(12), nn.LayerNorm(12)])
        self.qkv = nn.Linear(12, 36)
        self.out = nn.Linear(12, 12)
        self.head = nn.Linear(12, 5)
        self.mlp = nn.Sequential(nn.Linear(12, 20), nn.GELU(), nn.Linear(20, 12))

    def forward(self, x):
        token = self.token.expand([paddle.shape(x)[0], -1, -1])
        x = paddle.concat([token, self.patches(x).flatten(2).transpose([0, 2, 1])], 1) + self.position_embedding
        qkv = self.qkv(self.norms[0](x)).reshape([-1, 17, 3, 2, 6]).transpose([2, 0, 3, 1, 4])
        attention = functional.softmax(qkv[0].matmul(qkv[1].transpose([0, 1, 3, 2])) * 6**-0.5)
        x = x + self.out(attention.matmul(qkv[2]).transpose([0, 2, 1, 3]).reshape([-1, 17, 12]))
        return self.head((x + self.mlp(self.norms[1](x)))[:, 0])


NETWORKS = {
    "classifier": (Classifier, IMAGE_INPUT),
    "segmenter": (Segmenter, IMAGE_INPUT),
    "encoder": (Encoder, TOKEN_INPUT),
    "vit": (VisionTransformer, IMAGE_INPUT),
}

paddle.seed(0)
for name, (network_class, (shape, values)) in NETWORKS.items():
    network = network_class()
    network.eval()
    for parameter in network.parameters():
        if len(parameter.shape) == 1:  # The initial biases and statistics, 0 and 1, would hide an incorrect fusion.
            parameter.set_value(rng.uniform(0.2, 1, parameter.shape).astype("float32"))
    directory = os.path.join(request["directory"], name)
    paddle.jit.save(network, os.path.join(directory, "m"), [paddle.static.InputSpec(shape, str(values.dtype), "x")])
    numpy.save(os.path.join(directory, "x.npy"), values)
print(json.dumps({name: name for name in NETWORKS}))
