"""A tenfold increase in input size costs at most twelve times as much, measured in executed lines of Python."""

import os
from pathlib import Path

import pytest

import netclean
from netclean.ir.graph import Op
from netclean.storage.store import LOCAL_STORE
from tests.support.builders import safetensors
from tests.support.builders.onnx import build_onnx_attributes, build_onnx_model
from tests.support.builders.paddle import build_block, build_feed_op, build_fetch_op, build_paddle_op
from tests.support.builders.scalable_models import SCALABLE_MODELS
from tests.support.helpers import compile_text_model, count_executed_lines, write_test_file
from tests.unit.helpers import build_external_data_model


def measure_cost(command, files, directory, **flags):
    """Write `files` to `directory`, and return the number of lines that `command` executes on it."""
    for name, data in files.items():
        write_test_file(f"{directory}/{name}", compile_text_model(data) if isinstance(data, str) else data)
    os.utime(directory, (0, 0))  # the listing of a recently modified directory is not cached

    def run_command():
        assert not [file.reason for file in command(directory, jobs=1, **flags).files if file.status == "failed"]

    return count_executed_lines(run_command)


def measure_growth(command, build_files, sizes=(2, 20, 200), **flags):
    """Return the ratio of the costs of `command` at the third and the second of `sizes`.

    `build_files(size)` returns the model files. The run at the first size only triggers the lazy imports.
    """
    _, small_cost, large_cost = (measure_cost(command, build_files(size), str(size), **flags) for size in sizes)
    return large_cost / small_cost


@pytest.mark.parametrize("build_files", SCALABLE_MODELS.values(), ids=SCALABLE_MODELS)
def test_fix_cost_is_linear_in_model_size(build_files):
    assert measure_growth(netclean.fix, build_files, unsafe_fixes=True) <= 12


def build_mixed_attribute_program(count):
    """Return the files of a Paddle program with `count` pairs of set_value ops, by name.

    In each pair, one op has the attribute "fp32_values" and the other has "values".
    """
    old_op, new_op = (
        build_paddle_op("Out:y = set_value(Input:x)", **{name: [1.0]}) for name in ("fp32_values", "values")
    )
    return {
        "m.pdmodel": build_block(
            build_feed_op("x", 0), *[old_op, new_op] * count, build_fetch_op("y", 0), variables="x:2 y:2"
        )
    }


def build_wide_split_model(count):
    """Return the files of an ONNX model whose Split op has `count` outputs, by name."""
    output_names = " ".join(f"y{index}" for index in range(count))
    split_op = f"{output_names} = Split(c) {build_onnx_attributes(split=[0] * (count - 1) + [1])}"
    return {"m.onnx": build_onnx_model(split_op, weights="c=7", outputs="y0", opsets={"": 11})}


@pytest.mark.parametrize("build_files", [build_mixed_attribute_program, build_wide_split_model])
def test_check_cost_is_linear_in_op_and_output_count(build_files, monkeypatch):
    monkeypatch.setattr(Op, "__eq__", lambda left, right: left is right)  # makes a list search execute Python lines
    assert measure_growth(netclean.check, build_files, sizes=(2, 60, 600)) <= 12


def build_models_without_data(count):
    """Return `count` ONNX models whose external data file is missing."""
    model_data = build_external_data_model("absent.bin")
    return {f"m{index}.onnx": model_data for index in range(count)}


def build_sharded_models(count):
    """Return `count` safetensors models of two shards each."""
    shards = {part: safetensors.from_text(f"w{part} 2") for part in (1, 2)}
    return {f"m{index}-0000{part}-of-00002.safetensors": shards[part] for index in range(count) for part in shards}


@pytest.mark.parametrize("build_files", [build_models_without_data, build_sharded_models])
def test_check_cost_is_linear_in_models_per_directory(build_files):
    assert measure_growth(netclean.check, build_files) <= 12


def test_fix_output_over_earlier_copy_is_linear_in_shard_count():
    def measure_second_copy(count):
        for index in range(1, count + 1):
            shard = write_test_file(
                f"{count}/m-{index:05}-of-{count:05}.safetensors", safetensors.from_text(f"w{index} 2")
            )
        assert netclean.fix(shard.parent, output=f"copy{count}").ok
        return count_executed_lines(lambda: netclean.fix(shard.parent, output=f"copy{count}"))

    assert measure_second_copy(100) / measure_second_copy(10) <= 12


def test_directory_summary_cache_is_invalidated_by_new_file():
    os.utime(write_test_file("directory/a", "").parent, (0, 0))
    assert LOCAL_STORE.summarize_directory(Path("directory"), len) == 1
    write_test_file("directory/b", "")
    assert LOCAL_STORE.summarize_directory(Path("directory"), len) == 2
