"""Findings and fixes for safetensors models, compared with transformers and the safetensors library."""

import shutil
from pathlib import Path

import pytest
from huggingface_hub import snapshot_download

import netclean
from netclean.formats.safetensors.architectures import load_layouts
from tests.differential.support import ORACLES
from tests.support.builders.safetensors import (
    DIRECTORY_CORRUPTIONS,
    FILE_CASES,
    LLAMA_CONFIG,
    SHARD_NAMES,
    ShardedModel,
)
from tests.support.helpers import assert_report_matches, write_test_file
from tools.runtimes import run_runtime_script

# The smallest model of each of eight architectures.
PUBLIC_MODELS = """
    sentence-transformers/all-MiniLM-L6-v2 google-t5/t5-small openai/whisper-tiny timm/resnet18.a1_in1k
    microsoft/resnet-50 facebook/dinov2-small facebook/detr-resnet-50 HuggingFaceTB/SmolLM2-135M-Instruct
"""
# These classes are not in netclean's architecture table, and their layers differ from each other.
IRREGULAR_CLASSES = """
    DeepseekV3ForCausalLM JambaForCausalLM MambaForCausalLM ModernBertModel RwkvForCausalLM SwinModel OPTForCausalLM
    Gemma3ForConditionalGeneration CLIPModel RecurrentGemmaForCausalLM FalconForCausalLM ConvNextModel
"""
# The suffixes of the hyperparameters that are widths, as opposed to counts of layers or heads.
WIDTH_SUFFIXES = ("size", "dim", "embd", "d_model", "d_ff", "inner", "positions", "embeddings")


def run_transformers(requests):
    return run_runtime_script("transformers", ORACLES / "run_transformers.py", requests)


def test_check_on_file_cases_reports_error_only_if_library_rejects_file():
    paths = [write_test_file(Path(name, "m.safetensors"), data) for name, (data, _) in FILE_CASES.items()]
    responses = run_transformers([("names", path) for path in paths])
    expected = {path: "error" not in response for path, response in zip(paths, responses, strict=True)}
    assert {path: netclean.check(path).ok for path in paths} == expected


def test_corrupt_directory_has_error_only_if_logits_change_and_fix_restores_them():
    assert run_transformers([("save", "valid", "LlamaForCausalLM", LLAMA_CONFIG, "11KB")]) == [{"result": None}]
    assert sorted(path.name for path in Path("valid").glob("*.safetensors")) == SHARD_NAMES
    assert_report_matches(netclean.check("valid"), "")
    should_differ = {}
    for name, corruption in DIRECTORY_CORRUPTIONS.items():
        corruption.apply(ShardedModel(shutil.copytree("valid", name)))
        report = netclean.check(name)
        assert bool(report.findings) == bool(corruption.finding), name
        should_differ[name] = not report.ok
        if corruption.applicability:
            fixed_directory = shutil.copytree(name, f"{name}, repaired")
            assert netclean.fix(fixed_directory, unsafe_fixes=corruption.applicability == "unsafe").changed
            should_differ[fixed_directory] = False
    original, *responses = run_transformers([("logits", directory) for directory in ("valid", *should_differ)])
    assert original["result"]
    assert {
        name: response != original for name, response in zip(should_differ, responses, strict=True)
    } == should_differ


def build_architecture_requests(layout):
    """Return three (directory, class name, config overrides) requests that exercise the architecture `layout`.

    They are the class with the largest head, the base class with every switch inverted, and the base class with all
    widths equal and all counts equal.
    """
    base_class = layout["base"]
    largest_class = max(layout["classes"], key=lambda name: len(layout["classes"][name]["head"]))
    inverted_switches = {field: switch["other"] for field, switch in layout["switches"].items() if "other" in switch}
    equal_dims = {
        name: 64 if name.endswith(WIDTH_SUFFIXES) else 2 for name in layout["defaults"] if "vocab" not in name
    }
    return [
        (largest_class, largest_class, {}),
        (f"{base_class} inverted", base_class, inverted_switches),
        (f"{base_class} equal dims", base_class, equal_dims),
    ]


def test_check_on_every_architecture_at_full_size_reports_nothing():
    requests = [(name, name, {}) for name in IRREGULAR_CLASSES.split()]
    requests += [*build_architecture_requests(layouts[0]) for layouts in load_layouts().values()]
    run_runtime_script("transformers", ORACLES / "transformers_sparse_models.py", requests)
    report = netclean.check(".")
    assert not report.findings
    assert len(report.files) == len(requests)
    assert sum("no schema" in note for file in report.files for note in file.notes) == len(IRREGULAR_CLASSES.split())


@pytest.mark.parametrize("name", PUBLIC_MODELS.split())
def test_check_on_public_model_reports_nothing(name):
    directory = snapshot_download(name, allow_patterns=["config.json", "model.safetensors"])
    assert_report_matches(netclean.check(Path(directory, "model.safetensors"), read_weights=True), "")
