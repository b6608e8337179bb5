"""Findings on GGUF files, compared with llama.cpp."""

import ctypes
import subprocess
from pathlib import Path

import pytest

import netclean
from netclean.formats.gguf.ggml_types import TYPES_BY_ID
from tests.support.builders.gguf import CORRUPTIONS, RUNNABLE_VARIANTS, GgufTestModel, write_gguf_files
from tests.support.gguf_layouts import LAYOUTS
from tests.support.helpers import assert_report_matches, write_test_file
from tools.runtimes import get_runtime_python

CASES = CORRUPTIONS | RUNNABLE_VARIANTS
QUANTIZATION_TYPES = "F16 BF16 Q4_0 Q4_1 Q5_0 Q5_1 Q8_0 Q2_K Q3_K Q4_K Q5_K Q6_K IQ3_S IQ4_NL IQ4_XS TQ1_0 TQ2_0"


def run_llama_tool(program, *arguments):
    """Run one of llama.cpp's programs, and return whether it succeeded."""
    executable = get_runtime_python("llama.cpp").with_name(program)
    return subprocess.run([executable, *arguments], capture_output=True).returncode == 0


@pytest.mark.parametrize("name", CASES)
def test_gguf_variant_has_expected_llama_cpp_result_and_findings(name):
    build_files, expected = CASES[name]
    path = write_gguf_files(build_files(), "model")
    assert run_llama_tool("llama-simple", "-m", path, "-n", "2", "hi") == (name in RUNNABLE_VARIANTS)
    assert_report_matches(netclean.check(path), expected)


@pytest.mark.parametrize(("architecture", "mode"), LAYOUTS)
def test_llama_cpp_with_only_required_tensors_of_each_layout_loads_model(architecture, mode):
    model = GgufTestModel(architecture, mode, **{"attention.head_count_kv": 4})
    assert run_llama_tool("llama-simple", "-m", write_test_file("m.gguf", model.encode_file()), "-n", "0", "a")


@pytest.mark.parametrize("type_name", QUANTIZATION_TYPES.split())
def test_check_on_quantized_and_split_files_reports_nothing(type_name):
    model = GgufTestModel(embedding_length=256, feed_forward_length=256, block_count=1)
    source_path = write_test_file("m.gguf", model.encode_file())
    Path("split").mkdir()
    assert run_llama_tool("llama-quantize", "--pure", source_path, "q.gguf", type_name)
    assert run_llama_tool("llama-gguf-split", "--split-max-tensors", "4", "q.gguf", "split/q")
    for path in ("q.gguf", "split"):
        assert_report_matches(netclean.check(path), "")
        assert type_name.lower().replace("f16", "float16") in netclean.show(path).dtypes


def test_ggml_type_table_matches_library_block_sizes():
    ggml = ctypes.CDLL(get_runtime_python("llama.cpp").parent.parent / "lib" / "libggml-base.so")
    type_ids = range(max(TYPES_BY_ID) + 1)
    block_sizes = {type_id: (ggml.ggml_blck_size(type_id), ggml.ggml_type_size(type_id)) for type_id in type_ids}
    expected = {type_id: sizes for type_id, sizes in block_sizes.items() if any(sizes)}  # a retired type has zeros
    assert {type_id: ggml_type[1:] for type_id, ggml_type in TYPES_BY_ID.items()} == expected
