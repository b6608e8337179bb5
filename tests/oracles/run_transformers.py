"""Save and load models with transformers and safetensors. A request is a key of `TASKS`, then its arguments."""

import json
import sys

import safetensors
import torch
import transformers


def save_model(directory, class_name, settings, shard_size):
    """Save a model with seeded random weights. `settings` are the arguments of its configuration."""
    torch.manual_seed(0)
    model_class = getattr(transformers, class_name)
    model_class(model_class.config_class(**settings)).save_pretrained(directory, max_shard_size=shard_size)


def compute_logits(directory):
    """Load the language model in `directory`, and return its logits for a fixed prompt as a flat list."""
    model = transformers.AutoModelForCausalLM.from_pretrained(directory)
    return model(torch.arange(1, 7)[None]).logits.flatten().tolist()


def list_tensor_names(path):
    with safetensors.safe_open(path, "pt") as file:
        return file.keys()


TASKS = {"save": save_model, "logits": compute_logits, "names": list_tensor_names}


def handle_request(task, *arguments):
    """Return the task's `result`, or its exception as `error`."""
    try:
        return {"result": TASKS[task](*arguments)}
    except Exception as error:
        return {"error": repr(error)}


if __name__ == "__main__":
    transformers.logging.set_verbosity_error()
    print(json.dumps([handle_request(*request) for request in json.load(sys.stdin)]))
