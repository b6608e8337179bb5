"""The models and mutants on which ONNX inference is measured have the properties that the measurements assume."""

import pytest

from tests.differential import onnx_models
from tests.differential.support import load_default_model
from tests.mutation import mutants

CONTRIB_OPS = {
    "encoder-torchscript-fused": {"Attention", "EmbedLayerNormalization", "SkipLayerNormalization", "BiasGelu"},
    "decoder-torchscript-fused": {"FastGelu"},
    "decoder-dynamo-nbits": {"MatMulNBits"},
    "cnn-dynamo-qoperator": {"QLinearConv", "QLinearAdd", "QGemm"},
    "cnn-dynamo-optimised": {"FusedConv"},
    "lstm-torchscript-dynamic": {"DynamicQuantizeLSTM"},
}


@pytest.mark.parametrize("name", CONTRIB_OPS)
def test_export_after_conversion_has_expected_contrib_ops(name):
    ops = load_default_model(onnx_models.prepare_exports()[name]).graphs[0].ops
    assert CONTRIB_OPS[name] <= {op.descriptor.type.removeprefix("com.microsoft::") for op in ops}


def test_export_at_two_input_sizes_has_different_shapes():
    for path in onnx_models.prepare_exports().values():
        first_run, second_run = onnx_models.record_runtime_shapes(path)
        assert all(dim != second_run.dims[name] for name, dim in first_run.dims.items())
        assert first_run.values != second_run.values


def test_generate_mutants_with_same_seed_returns_same_mutants(tmp_path, monkeypatch):
    def describe_mutants(cache_directory):
        monkeypatch.setattr(mutants, "MUTANT_CACHE", cache_directory)
        generated = mutants.generate_mutants(mutants.ONNX, "cnn", seed=1, count=12, name_pattern="cnn-torchscript$")
        return [(mutant.mutation, mutant.fails_in_runtime, mutant.path.read_bytes()) for mutant in generated]

    expected = describe_mutants(tmp_path / "first")
    assert describe_mutants(tmp_path / "second") == expected
    assert {fails_in_runtime for _, fails_in_runtime, _ in expected} == {True, False}
