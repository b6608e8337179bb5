"""Create onnxruntime sessions, and load the inputs that are stored with a model."""

import pickle
from pathlib import Path

import onnxruntime

onnxruntime.set_default_logger_severity(4)


def create_session(model):
    """Return a single-threaded session without graph optimizations for `model`, a path or bytes."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options, enable_fallback=False)


def load_feeds(model_path):
    """Return the contents of the sibling feeds.pickle: one dict of input arrays for each input size."""
    return pickle.loads(Path(model_path).with_name("feeds.pickle").read_bytes())
