"""Access to the models in the `--models` directory, and to the TSV tables that describe them."""

import csv
import shutil
from pathlib import Path

# EXPECTED.tsv lists these as repaired, but their fix is unsafe: removing the output would lose a computed result.
RENAMED_OUTPUTS = {"paddle/dangling-fetch/m.pdmodel", "paddle/pir-dangling-fetch/m.json"}
# Caffe2 itself rejects the filter of this net.
GLOW_ONLY_MODELS = {"caffe2/pytorch+glow/conv_nhwc_predict_net.pbtxt"}


def read_table(directory, table_name):
    """Return the rows of a TSV file as dicts."""
    with (directory / table_name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def copy_model(model_path, output_directory):
    """Copy a model and its sibling files to the new `output_directory`, and return the writable copy's path."""
    Path(output_directory).mkdir()
    for path in filter(Path.is_file, model_path.parent.iterdir()):
        shutil.copyfile(path, Path(output_directory, path.name))
    return Path(output_directory, model_path.name).resolve()
