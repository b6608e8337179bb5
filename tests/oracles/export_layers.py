"""Export variants of a transformer to ONNX with both PyTorch exporters: with an added layer, or with other weights."""

import json
import sys
from pathlib import Path

import torch
from torch import nn

WIDTH = 32


class Transformer(nn.Module):
    """An encoder with one layer for each of `seeds`, which determine the layers' weights."""

    def __init__(self, seeds):
        super().__init__()
        torch.manual_seed(seeds[0])
        self.words = nn.Embedding(50, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)
        self.head = nn.Linear(WIDTH, 50)
        randomize_parameters(self)
        self.layers = nn.ModuleList(map(build_layer, seeds))

    def forward(self, input_ids, padding):
        x = self.words(input_ids)
        for block in self.layers:
            x = block(x, src_key_padding_mask=padding)
        return self.head(self.norm(x))


def randomize_parameters(module):
    """Randomize and return `module`. The exporters would otherwise deduplicate its equal normalization weights."""
    for parameter in module.parameters():
        nn.init.normal_(parameter, std=0.1)
    return module


def build_layer(seed):
    torch.manual_seed(seed)
    return randomize_parameters(nn.TransformerEncoderLayer(WIDTH, 4, 64, 0, "gelu", batch_first=True, norm_first=True))


output_directory = Path(json.load(sys.stdin))
torch.set_num_threads(1)
torch.backends.mha.set_fastpath_enabled(False)
example_inputs = torch.randint(50, (3, 7)), torch.zeros(3, 7, dtype=torch.bool)
dynamic_dims = {name: {0: "batch", 1: "length"} for name in ("input_ids", "padding")}
seeds_by_variant = {
    "base": [1, 2, 3, 4],
    "last": [1, 2, 3, 4, 5],
    "middle": [1, 2, 5, 3, 4],
    "retrained": [6, 7, 8, 9, 10],
}
for name, seeds in seeds_by_variant.items():
    for exporter, options in (
        ("torchscript", {"dynamic_axes": dynamic_dims}),
        ("dynamo", {"dynamic_shapes": dynamic_dims}),
    ):
        path = output_directory / f"{exporter}-{name}.onnx"
        port_names = {"input_names": list(dynamic_dims), "output_names": ["logits"]}
        torch.onnx.export(
            Transformer(seeds).eval(), example_inputs, path, dynamo=exporter == "dynamo", **port_names, **options
        )
print("null")
