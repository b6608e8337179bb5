"""Regenerate the architecture tables: `python -m tools.update_architectures [safetensors] [gguf]`."""

import json
import sys

from tools.runtimes import ROOT, get_runtime_python, run_runtime_script

# Only architectures whose layers all have the same tensors, in every configuration.
TRANSFORMERS_MODEL_TYPES = """
    albert bart bert bloom camembert cohere distilbert electra gemma gemma2 gemma3_text gpt2 gpt_neox gptj granite llama
    mbart mistral mixtral mpnet mt5 olmo olmo2 phi phi3 qwen2 qwen2_moe qwen3 qwen3_moe roberta smollm3 stablelm
    starcoder2 t5 vit whisper xlm-roberta
"""
LLAMA_CPP_ARCHITECTURES = """
    gemma gemma2 gemma3 gpt2 gptneox granite internlm2 llama olmo olmo2 phi2 phi3 qwen2 qwen2moe qwen3 qwen3moe
    smollm3 starcoder2
"""


def extract_table(format: str) -> dict:
    """Return the contents of architectures.json for `format`, measured in transformers or llama.cpp."""
    if format == "safetensors":
        return run_runtime_script(
            "transformers", ROOT / "tools/extractors/transformers_families.py", TRANSFORMERS_MODEL_TYPES.split()
        )
    request = {
        "prefix": get_runtime_python("llama.cpp").parent.parent,
        "architectures": LLAMA_CPP_ARCHITECTURES.split(),
    }
    return run_runtime_script("transformers", ROOT / "tools/extractors/llama_cpp_architectures.py", request)


if __name__ == "__main__":
    for format in sys.argv[1:] or ["safetensors", "gguf"]:
        table = json.dumps(extract_table(format), indent=1)
        (ROOT / "netclean/formats" / format / "architectures.json").write_text(table + "\n")
