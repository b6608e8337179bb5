"""Add float16, quantized and optimized variants of the exports in the requested directory, with onnxruntime's tools."""

import json
import pickle
import shutil
import sys
from pathlib import Path
from typing import override

import onnx
import onnxruntime
from onnxruntime import quantization
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from onnxruntime.transformers import optimizer
from onnxruntime.transformers.onnx_model import OnnxModel


class FirstFeedReader(quantization.CalibrationDataReader):
    """Supplies a model's first stored feed as the calibration data."""

    def __init__(self, model_path):
        self.feeds = iter(pickle.loads(model_path.with_name("feeds.pickle").read_bytes())[:1])

    @override
    def get_next(self):
        return next(self.feeds, None)


def convert_to_float16(source_path, output_path):
    model = OnnxModel(onnx.load(source_path))
    model.convert_float_to_float16(use_symbolic_shape_infer=False, keep_io_types=True)
    model.save_model_to_file(str(output_path))


def quantize_dynamically(source_path, output_path):
    quantization.quantize_dynamic(
        load_without_value_info(source_path), output_path, weight_type=quantization.QuantType.QUInt8
    )


def quantize_to_qdq(source_path, output_path):
    quantization.quantize_static(
        load_without_value_info(source_path), output_path, FirstFeedReader(source_path), per_channel=True
    )


def quantize_to_qoperator(source_path, output_path):
    options = {"quant_format": quantization.QuantFormat.QOperator, "activation_type": quantization.QuantType.QUInt8}
    options["extra_options"] = {"ForceQuantizeNoInputCheck": True}  # Otherwise a Where has an undefined input.
    quantization.quantize_static(
        load_without_value_info(source_path), output_path, FirstFeedReader(source_path), **options
    )


def load_without_value_info(source_path):
    """Load a model without its `value_info`, which the quantizers reject once they have transposed a Gemm weight."""
    model = onnx.load(source_path)
    del model.graph.value_info[:]
    return model


def quantize_to_nbits(source_path, output_path):
    quantizer = MatMulNBitsQuantizer(onnx.load(source_path), block_size=16)
    quantizer.process()
    quantizer.model.save_model_to_file(str(output_path))


def optimize_graph(source_path, output_path):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(output_path)
    onnxruntime.InferenceSession(source_path, options)


def fuse_transformer_ops(source_path, output_path):
    model = optimizer.optimize_model(str(source_path), "bert", num_heads=4, hidden_size=32, opt_level=0)
    model.save_model_to_file(str(output_path))


# The keys are the suffixes of the variants' directories.
CONVERTERS = {
    "float16": convert_to_float16,
    "dynamic": quantize_dynamically,
    "qdq": quantize_to_qdq,
    "qoperator": quantize_to_qoperator,
    "optimised": optimize_graph,
    "nbits": quantize_to_nbits,
    "fused": fuse_transformer_ops,
}
VARIANTS_BY_NETWORK = {
    "cnn": ["float16", "dynamic", "qdq", "qoperator", "optimised"],
    "encoder": list(CONVERTERS),
    "decoder": list(CONVERTERS),
    "lstm": ["float16", "dynamic", "optimised"],
}

for export_directory in sorted(Path(json.load(sys.stdin)).iterdir()):
    network = export_directory.name.partition("-")[0]
    for variant in VARIANTS_BY_NETWORK[network]:
        variant_directory = shutil.copytree(export_directory, f"{export_directory}-{variant}")
        CONVERTERS[variant](export_directory / "model.onnx", Path(variant_directory, "model.onnx"))
print("null")
