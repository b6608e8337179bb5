"""Export four small networks to ONNX with both PyTorch exporters, to subdirectories of the requested directory.

Each has feeds at two sizes. A network's `inputs` and `outputs` are pairs of a name and a shape.
"""

import json
import math
import pickle
import sys
from pathlib import Path

import torch
from torch import nn

VOCABULARY_SIZE = 50
WIDTH = 32
HEAD_COUNT = 4
LAYER_COUNT = 2
MAX_SEQUENCE_LENGTH = 64
HEAD_WIDTH = WIDTH // HEAD_COUNT
# The dimensions of a run are distinct, so that an incorrectly inferred one cannot match by coincidence.
NAMED_DIMS_BY_RUN = [
    {"batch": 3, "length": 7, "past": 5, "total": 12, "height": 20, "width": 28},
    {"batch": 5, "length": 11, "past": 6, "total": 17, "height": 35, "width": 22},
]
TOKEN_SHAPE = ["batch", "length"]


class Cnn(nn.Module):
    inputs = (("image", ["batch", 3, "height", "width"]),)
    outputs = (("classes", ["batch", 10]),)

    def __init__(self):
        super().__init__()
        self.stem = nn.Sequential(nn.Conv2d(3, 8, 3, 2, 1), nn.BatchNorm2d(8), nn.ReLU(), nn.MaxPool2d(3, 2, 1))
        self.block = nn.Sequential(nn.Conv2d(8, 8, 3, padding=1, groups=8), nn.ReLU6(), nn.Conv2d(8, 8, 1))
        self.gate = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Conv2d(8, 8, 1), nn.Sigmoid())
        self.neck = nn.Sequential(nn.BatchNorm2d(16), nn.Upsample(scale_factor=2), nn.Conv2d(16, 12, 3), nn.LeakyReLU())
        self.head = nn.Sequential(nn.AvgPool2d(2), nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(12, 10))

    def forward(self, image):
        x = self.stem(image)
        y = x + self.block(x) * self.gate(x)
        return self.head(self.neck(torch.cat([x, y], 1))).softmax(-1)


def split_heads(x):
    return x.view(x.size(0), x.size(1), HEAD_COUNT, HEAD_WIDTH).permute(0, 2, 1, 3)


def compute_attention(query, key, value, bias):
    weights = (query @ key.transpose(-1, -2) / math.sqrt(HEAD_WIDTH) + bias).softmax(-1)
    context = (weights @ value).permute(0, 2, 1, 3).contiguous()
    return context.view(context.size(0), context.size(1), WIDTH)


def compute_padding_bias(mask):
    """Return the additive attention bias for `mask`: 0 for a token, and -10000 for padding."""
    return (1.0 - mask[:, None, None, :].float()) * -10000.0


def build_feed_forward(approximate):
    return nn.Sequential(nn.Linear(WIDTH, 3 * WIDTH), nn.GELU(approximate), nn.Linear(3 * WIDTH, WIDTH))


def build_layer_norm():
    """Return a LayerNorm with random weights, because the exporters deduplicate equal tensors."""
    norm = nn.LayerNorm(WIDTH)
    nn.init.normal_(norm.weight, 1, 0.1)
    nn.init.normal_(norm.bias, 0, 0.1)
    return norm


class EncoderLayer(nn.Module):
    def __init__(self):
        super().__init__()
        self.query, self.key, self.value, self.out = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.first_norm = build_layer_norm()
        self.second_norm = build_layer_norm()
        self.mlp = build_feed_forward("none")

    def forward(self, x, bias):
        context = compute_attention(
            split_heads(self.query(x)), split_heads(self.key(x)), split_heads(self.value(x)), bias
        )
        x = self.first_norm(self.out(context) + x)
        return self.second_norm(self.mlp(x) + x)


class Encoder(nn.Module):
    """An encoder with BERT's structure, which onnxruntime's fusions match."""

    inputs = (("input_ids", TOKEN_SHAPE), ("attention_mask", TOKEN_SHAPE), ("token_type_ids", TOKEN_SHAPE))
    outputs = (("hidden", [*TOKEN_SHAPE, WIDTH]), ("pooled", ["batch", WIDTH]))

    def __init__(self):
        super().__init__()
        self.word_embedding = nn.Embedding(VOCABULARY_SIZE, WIDTH)
        self.token_type_embedding = nn.Embedding(2, WIDTH)
        self.position_embedding = nn.Embedding(MAX_SEQUENCE_LENGTH, WIDTH)
        self.register_buffer("positions", torch.arange(MAX_SEQUENCE_LENGTH)[None])
        self.norm = build_layer_norm()
        self.pooler = nn.Linear(WIDTH, WIDTH)
        self.layers = nn.ModuleList(EncoderLayer() for _ in range(LAYER_COUNT))

    def forward(self, input_ids, attention_mask, token_type_ids):
        positions = self.positions[:, : input_ids.size(1)]
        x = self.norm(
            self.word_embedding(input_ids)
            + self.token_type_embedding(token_type_ids)
            + self.position_embedding(positions)
        )
        bias = compute_padding_bias(attention_mask)
        for layer in self.layers:
            x = layer(x, bias)
        return x, self.pooler(x[:, 0]).tanh()


class DecoderLayer(nn.Module):
    def __init__(self):
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        self.out = nn.Linear(WIDTH, WIDTH)
        self.first_norm = build_layer_norm()
        self.second_norm = build_layer_norm()
        self.mlp = build_feed_forward("tanh")

    def forward(self, x, bias, angles, past_key, past_value):
        def apply_rotary_embedding(heads):
            low, high = heads[..., : HEAD_WIDTH // 2], heads[..., HEAD_WIDTH // 2 :]
            return heads * angles.cos() + torch.cat([-high, low], -1) * angles.sin()

        query, key, value = map(split_heads, self.qkv(self.first_norm(x)).split(WIDTH, -1))
        key = torch.cat([past_key, apply_rotary_embedding(key)], 2)
        value = torch.cat([past_value, value], 2)
        x = x + self.out(compute_attention(apply_rotary_embedding(query), key, value, bias))
        return x + self.mlp(self.second_norm(x)), key, value


def list_cache_ports(prefix, length):
    """Return the name and shape of each key and value cache tensor. `length` names the sequence dimension."""
    names = [f"{prefix}_{part}_{layer}" for layer in range(LAYER_COUNT) for part in ("key", "value")]
    return [(name, ["batch", HEAD_COUNT, length, HEAD_WIDTH]) for name in names]


class Decoder(nn.Module):
    """A decoder with rotary embeddings and a key-value cache."""

    inputs = (("input_ids", TOKEN_SHAPE), ("attention_mask", ["batch", "total"]), *list_cache_ports("past", "past"))
    outputs = (("logits", [*TOKEN_SHAPE, VOCABULARY_SIZE]), *list_cache_ports("present", "total"))

    def __init__(self):
        super().__init__()
        self.word_embedding = nn.Embedding(VOCABULARY_SIZE, WIDTH)
        self.norm = build_layer_norm()
        self.head = nn.Linear(WIDTH, VOCABULARY_SIZE, False)
        self.register_buffer("frequencies", torch.rand(HEAD_WIDTH // 2).repeat(2))
        self.layers = nn.ModuleList(DecoderLayer() for _ in range(LAYER_COUNT))

    def forward(self, input_ids, attention_mask, past_key_0, past_value_0, past_key_1, past_value_1):
        past = past_key_0.size(2)
        length = input_ids.size(1)
        positions = torch.arange(past, past + length)[:, None]
        future_mask = torch.arange(past + length)[None] > positions
        bias = compute_padding_bias(attention_mask).masked_fill(future_mask, -10000.0)
        angles = positions.float() * self.frequencies
        x, *first_cache = self.layers[0](self.word_embedding(input_ids), bias, angles, past_key_0, past_value_0)
        x, *second_cache = self.layers[1](x, bias, angles, past_key_1, past_value_1)
        return (self.head(self.norm(x)), *first_cache, *second_cache)


class Lstm(nn.Module):
    inputs = (("input_ids", TOKEN_SHAPE),)
    outputs = (("tags", [*TOKEN_SHAPE, 9]), ("state", [2 * LAYER_COUNT, "batch", 24]))

    def __init__(self):
        super().__init__()
        self.word_embedding = nn.Embedding(VOCABULARY_SIZE, WIDTH)
        self.head = nn.Linear(48, 9)
        self.lstm = nn.LSTM(WIDTH, 24, LAYER_COUNT, batch_first=True, bidirectional=True)

    def forward(self, input_ids):
        x, (state, _) = self.lstm(self.word_embedding(input_ids))
        return self.head(x).log_softmax(-1), state


def make_inputs(network, named_dims):
    """Return input tensors for `network` by name, with the dimension values of `named_dims`."""
    tensors = {}
    for name, dims in network.inputs:
        shape = [named_dims.get(dim, dim) for dim in dims]
        if name.endswith("_ids"):
            tensors[name] = torch.randint(2, shape)
        elif name.endswith("_mask"):
            tensors[name] = torch.ones(shape, dtype=torch.int64)
        else:
            tensors[name] = torch.randn(shape)
    return tensors


def get_dynamic_axes(ports):
    """Return the named dimensions of `ports`, by port name and axis."""
    return {name: {axis: dim for axis, dim in enumerate(dims) if isinstance(dim, str)} for name, dims in ports}


def export_network(network, exporter, directory):
    """Write model.onnx and feeds.pickle to `directory`. `exporter` is "torchscript" or "dynamo"."""
    examples = [make_inputs(network, named_dims) for named_dims in NAMED_DIMS_BY_RUN]
    options = {"input_names": list(dict(network.inputs)), "output_names": list(dict(network.outputs))}
    if exporter == "dynamo":
        options.update(dynamo=True, dynamic_shapes=get_dynamic_axes(network.inputs), external_data=False)
    else:
        options.update(dynamo=False, dynamic_axes=get_dynamic_axes(network.inputs + network.outputs), opset_version=17)
    directory.mkdir(parents=True)
    torch.onnx.export(network, tuple(examples[0].values()), directory / "model.onnx", **options)
    feeds = [{name: tensor.numpy() for name, tensor in tensors.items()} for tensors in examples]
    (directory / "feeds.pickle").write_bytes(pickle.dumps(feeds))


output_directory = Path(json.load(sys.stdin))
torch.set_num_threads(1)
for network_class in (Cnn, Encoder, Decoder, Lstm):
    for exporter in ("torchscript", "dynamo"):
        torch.manual_seed(0)
        export_network(
            network_class().eval(), exporter, output_directory / f"{network_class.__name__.lower()}-{exporter}"
        )
print("null")
