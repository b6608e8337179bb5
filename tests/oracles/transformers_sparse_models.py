"""Save full-size models as sparse files: the safetensors header that transformers would write, then a hole."""

import json
import sys
from pathlib import Path

import torch
import transformers
from transformers.core_model_loading import revert_weight_conversion

SAFETENSORS_DTYPES = {
    torch.float32: "F32",
    torch.float16: "F16",
    torch.bfloat16: "BF16",
    torch.int64: "I64",
    torch.bool: "BOOL",
}


def save_sparse_model(directory, class_name, settings):
    """Write config.json and model.safetensors for the transformers class `class_name`. Tied weights occur once."""
    model_class = getattr(transformers, class_name)
    config = model_class.config_class(**settings)
    with torch.device("meta"):
        model = model_class(config)
    tensors_by_id = {}
    for key, tensor in model.state_dict(keep_vars=True).items():
        tensors_by_id.setdefault(id(tensor), (key, tensor))
    header = {}
    end_offset = 0
    for key, tensor in revert_weight_conversion(model, dict(tensors_by_id.values())).items():
        byte_count = tensor.numel() * tensor.element_size()
        header[key] = {
            "dtype": SAFETENSORS_DTYPES[tensor.dtype],
            "shape": list(tensor.shape),
            "data_offsets": [end_offset, end_offset + byte_count],
        }
        end_offset += byte_count
    config.architectures = [class_name]
    config.save_pretrained(directory)
    header_bytes = json.dumps(header).encode()
    with open(Path(directory, "model.safetensors"), "wb") as file:
        file.write(len(header_bytes).to_bytes(8, "little") + header_bytes)
        file.truncate(8 + len(header_bytes) + end_offset)


if __name__ == "__main__":
    transformers.logging.set_verbosity_error()
    for request in json.load(sys.stdin):
        save_sparse_model(*request)
    print("null")
