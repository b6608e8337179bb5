"""Print the metadata keys and tensors that llama.cpp requires of each of the request's `architectures`.

They are derived by loading incomplete files and fixing each error. `prefix` is where llama.cpp is installed.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import gguf
import numpy
from formulas import FormulaFitter

# Each hyperparameter's value in the three sample models.
SAMPLE_VALUES = {
    "block_count": (2, 3, 1),
    "context_length": (67, 71, 89),
    "embedding_length": (84, 330, 260),
    "feed_forward_length": (101, 211, 107),
    "attention.head_count": (6, 15, 10),
    "attention.head_count_kv": (2, 3, 5),
    "attention.key_length": (34, 58, 46),
    "attention.value_length": (86, 62, 74),
    "tokens": (263, 271, 283),
}
EXPERT_SAMPLE_VALUES = {
    "expert_count": (8, 9, 11),
    "expert_used_count": (5, 2, 7),
    "expert_feed_forward_length": (31, 23, 37),
    "expert_shared_feed_forward_length": (41, 29, 53),
}
# The loader accepts these in many architectures, although the gguf package lists them for few.
EXTRA_STEMS = "output rope_freqs rope_factors_long rope_factors_short cls.output"
EXTRA_BLOCK_STEMS = "attn_qkv ffn_gate_exps ffn_down_exps ffn_up_exps ffn_gate_up_exps"
SUFFIXES = (".weight", ".bias", ".scale", ".input_scale")
DEFAULT_VALUES_BY_TYPE = {"u32": 8, "f32": 0.001, "bool": True}
# The compiler inlines the shortest names, so they are missing from the library's string table.
SHORT_PRE_TOKENIZERS = "llama3 llama-bpe falcon3 gigachat megrez tekken dbrx glm4 kimi-k2 grok-2 solar-open"


class LlamaLoader:
    """Writes GGUF files to `path` and loads them with the llama.cpp that is installed at `prefix`."""

    def __init__(self, prefix, path):
        self.program = Path(prefix, "bin", "llama-simple")
        self.path = path

    def get_load_error(self, architecture, keys, tensors):
        """Return the error for a file with these metadata `keys` and `tensors` shapes, or an empty string."""
        writer = gguf.GGUFWriter(self.path, architecture)
        for key, value in keys.items():
            writer.add_key_value(key, value, _get_value_type(value))
        for name, shape in tensors.items():
            writer.add_tensor(name, numpy.zeros(shape[::-1], "float32"))
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
        process = subprocess.run([self.program, "-m", self.path, "-n", "0", "a"], capture_output=True)
        match = re.search(r"error loading model: (.*)", process.stderr.decode(errors="replace"))
        return match[1] if match else ""


def _get_value_type(value):
    """Return the GGUF value type of `value`, which is UINT32 for an integer."""
    return gguf.GGUFValueType.UINT32 if type(value) is int else gguf.GGUFValueType.get_type(value)


def _make_vocabulary(token_count):
    """Return the metadata of a tokenizer with `token_count` tokens."""
    tokens = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256))]
    tokens += [f"t{index}" for index in range(token_count - len(tokens))]
    return {"tokenizer.ggml.model": "llama", "tokenizer.ggml.tokens": tokens}


class ModelProbe:
    """A model that gains metadata keys and tensors until llama.cpp loads it."""

    def __init__(self, loader, architecture, hyperparameters):
        self.loader = loader
        self.architecture = architecture
        self.block_count = hyperparameters["block_count"]
        self.keys = {f"{architecture}.{key}": value for key, value in hyperparameters.items() if key != "tokens"}
        self.keys.update(_make_vocabulary(hyperparameters["tokens"]))
        self.required_keys = {}
        self.tensors = {}

    def _repeat_in_every_block(self, name, shape):
        """Return `shape` by name, for the tensor `name` and its counterpart in every other block."""
        return {re.sub(r"^blk\.\d+", f"blk.{block}", name): shape for block in range(self.block_count)}

    def complete_model(self):
        """Fix load errors one at a time, and return whether the model finally loads."""
        for _ in range(200):
            error = self.loader.get_load_error(self.architecture, self.keys, self.tensors)
            if not error:
                return True
            if not self._fix_error(error):
                return False
        return False

    def _fix_error(self, error):
        """Add or correct the key or tensor that `error` names. Return False if the error is not recognized."""
        missing_key = re.search(r"key not found in model: (\S+)", error)
        mistyped_key = re.search(r"key (\S+) has wrong type \S+ but expected type (\S+)", error)
        missing_tensor = re.search(r"missing tensor '(.*?)'|tensor '(.*?)' not found", error)
        shape_error = _parse_shape_error(error)
        if missing_key:
            self._add_required_key(missing_key[1], "f32")
        elif mistyped_key:
            self._add_required_key(*mistyped_key.groups())
        elif missing_tensor:
            self.tensors.update(self._repeat_in_every_block(missing_tensor[1] or missing_tensor[2], (1,)))
        elif shape_error:
            self.tensors.update(self._repeat_in_every_block(*shape_error))
        return any((missing_key, mistyped_key, missing_tensor, shape_error))

    def _add_required_key(self, key, value_type):
        """Set `key` to the default value of `value_type`, and record it as required, without its architecture."""
        self.keys[key] = DEFAULT_VALUES_BY_TYPE[value_type]
        self.required_keys[key.removeprefix(self.architecture + ".")] = value_type

    def find_optional_tensors(self, names):
        """Return the expected shapes of those `names` that the loader reads if they are present.

        Each is offered with an invalid shape, so that the error states the expected one.
        """
        optional_tensors = {}
        for name in names:
            stem = name.rpartition(".")[0] + "."
            sibling_tensors = {
                sibling_name: shape for sibling_name, shape in optional_tensors.items() if sibling_name.startswith(stem)
            }
            weight_name = stem + "weight"
            has_weight = name == weight_name or weight_name in self.tensors or weight_name in sibling_tensors
            if name in self.tensors or not has_weight:
                continue
            tensors = {**self.tensors, **sibling_tensors, name: (3, 2)}
            shape_error = _parse_shape_error(self.loader.get_load_error(self.architecture, self.keys, tensors))
            if shape_error and shape_error[0] == name:
                optional_tensors.update(self._repeat_in_every_block(*shape_error))
        return optional_tensors


def _parse_shape_error(error):
    """Return the tensor name and the expected shape in `error`, or None if it is another kind of error."""
    match = re.search(r"tensor '(.*?)' has wrong shape; expected ([\d, ]+), got", error)
    if not match:
        return None
    return match[1], tuple(map(int, match[2].split(",")))


def probe_layout(loader, architecture, sample_values):
    """Return the required keys and the tensor templates of `architecture`, or None if it does not load."""
    samples = [dict(zip(sample_values, values)) for values in zip(*sample_values.values())]
    probes = [ModelProbe(loader, architecture, sample) for sample in samples]
    if not all(probe.complete_model() for probe in probes):
        return None
    if any(0 in shape for shape in probes[0].tensors.values()):
        return None
    [architecture_id] = [member for member, name in gguf.MODEL_ARCH_NAMES.items() if name == architecture]
    listed_stems = [gguf.TENSOR_NAMES[tensor] for tensor in gguf.MODEL_TENSORS[architecture_id]]
    block_stems = ["blk.{bid}." + stem for stem in EXTRA_BLOCK_STEMS.split()]
    stems = dict.fromkeys([*listed_stems, *EXTRA_STEMS.split(), *block_stems])
    names = [stem.format(bid=0) + suffix for stem in stems for suffix in SUFFIXES]
    first_optional = probes[0].find_optional_tensors(names)
    optional_names = [name for name in names if name in first_optional]
    optional_tensors = [first_optional, *(probe.find_optional_tensors(optional_names) for probe in probes[1:])]
    fitter = FormulaFitter(samples)
    layout = {
        "keys": probes[0].required_keys,
        "needed": fitter.fit_templates([probe.tensors for probe in probes]),
        "optional": fitter.fit_templates(optional_tensors),
    }
    return _patch_layout(layout)


def _patch_layout(layout):
    """Update and return `layout` with what probing cannot detect.

    That is the dimensions that depend on keys that are not varied, and the tensors that only inference requires.
    """
    required = layout["needed"]
    optional = layout["optional"]
    for name in optional:
        if name.startswith("rope_"):
            optional[name] = "rope.dimension_count/2"
        elif name.startswith("cls.output"):
            optional[name] = re.sub(r"1$", "?", optional[name])
    if not any(".attn_q" in name for name in required):
        for name in (f"blk.{{block_count}}.attn_{role}.weight" for role in "qkv"):
            required[name] = optional.pop(name)
    return layout


def probe_layouts(loader, architecture):
    """Return the "dense" and the "experts" layout of `architecture`, where they exist."""
    layouts_by_mode = {"dense": probe_layout(loader, architecture, SAMPLE_VALUES)}
    experts = probe_layout(loader, architecture, {**SAMPLE_VALUES, **EXPERT_SAMPLE_VALUES})
    if experts and any("_exps" in name for name in experts["needed"]):
        layouts_by_mode["experts"] = experts
    return {mode: layout for mode, layout in layouts_by_mode.items() if layout}


def iter_pre_tokenizers(loader, prefix):
    """Yield the values of tokenizer.ggml.pre that the loader accepts. Candidates come from the library's strings."""
    strings = re.findall(rb"(?<=\0)[a-z][a-z0-9._-]{1,23}(?=\0)", Path(prefix, "lib", "libllama.so").read_bytes())
    strings = [string.decode() for string in strings]
    candidates = strings[strings.index("no_vocab") : strings.index("seed-coder") + 20]
    keys = {f"llama.{key}": values[0] for key, values in SAMPLE_VALUES.items()}
    keys.update(_make_vocabulary(300), **{"llama.attention.layer_norm_rms_epsilon": 0.001})
    keys.update({"tokenizer.ggml.model": "gpt2", "tokenizer.ggml.merges": ["a b"]})
    for name in sorted({*candidates, *SHORT_PRE_TOKENIZERS.split(), *gguf.MODEL_ARCH_NAMES.values()}):
        if "missing tensor" in loader.get_load_error("llama", {**keys, "tokenizer.ggml.pre": name}, {}):
            yield name


if __name__ == "__main__":
    request = json.load(sys.stdin)
    with tempfile.TemporaryDirectory() as directory:
        loader = LlamaLoader(request["prefix"], Path(directory, "model.gguf"))
        table = {
            "known": sorted(gguf.MODEL_ARCH_NAMES.values()),
            "pre_tokenizers": list(iter_pre_tokenizers(loader, request["prefix"])),
            "layouts": {architecture: probe_layouts(loader, architecture) for architecture in request["architectures"]},
        }
    print(json.dumps(table))
