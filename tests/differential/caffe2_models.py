"""Valid Caffe2 nets, generated on first use. Each has its own directory, with its init net and a `feeds.json`."""

import json
import os
from pathlib import Path

from tests.differential.support import build_cached_directory, export_cached_models, find_models, load_default_model
from tests.mutation.seed_models import IMAGE_SHAPE, prepare_zoo_nets
from tools.runtimes import ROOT

MODELS_DIRECTORY = Path(os.environ.get("MODELS", ROOT.parent / "shared"))


def prepare_exports():
    """Return the networks that Caffe2 itself builds, by name."""
    return find_models(export_cached_models("caffe2", "caffe2", "caffe2_networks.py"), "predict_net.pb")


def prepare_zoo():
    """Return the corpus's public nets by name, with narrow layers of random weights. Without a corpus, return {}."""

    def populate_directory(directory):
        for seed_model in prepare_zoo_nets(MODELS_DIRECTORY, directory):
            data_input = load_default_model(seed_model.path).graphs[0].ops[0].inputs[0]
            seed_model.path.with_name("feeds.json").write_text(json.dumps({data_input: ["float32", IMAGE_SHAPE]}))

    if not (MODELS_DIRECTORY / "corpus").exists():
        return {}
    return find_models(build_cached_directory("caffe2-zoo", populate_directory), "predict_net.pb")
