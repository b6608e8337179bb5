"""Generate mutants with the responses of their runtime and other validators, and cache them by seed."""

import json
import random
import re
import shutil
from collections.abc import Callable
from functools import partial
from itertools import batched, compress
from pathlib import Path
from typing import NamedTuple

from tests.differential import caffe2_models, onnx_models, paddle_models, tensorflow_models
from tests.differential.support import ORACLES
from tools.runtimes import CACHE, run_runtime_script

MUTANT_CACHE = CACHE / "mutants"


class MutationSuite(NamedTuple):
    """The seed models and the scripts for mutation testing of one format."""

    name: str
    groups: dict[str, Callable]  # Each returns paths by model name. A model has its own directory, with its companions.
    runtime: str  # the environment in which both scripts run
    mutation_script: Path
    validation_script: Path
    target: str | None
    peer_names: dict[str, str]  # the display names of the validators other than "runtime": "checker" and "doctor"


class Mutant(NamedTuple):
    """A mutated model, or an unchanged copy of a seed model, with the validators' responses."""

    path: Path
    original_path: Path
    mutation: dict | None  # its `op_type`, `name` and `change`; None for an unchanged copy
    responses: dict  # by validator; an empty response accepts the model

    @property
    def runs_in_runtime(self):
        return not self.responses["runtime"]

    @property
    def fails_in_runtime(self):
        """Whether the runtime raises an error. An inconclusive response neither runs nor fails."""
        return "error" in self.responses["runtime"]

    @property
    def is_valid(self):
        """Whether both the runtime and the format's own checker accept the model."""
        return self.runs_in_runtime and not self.responses.get("checker")


def _make_export_getter(network, models=onnx_models):
    """Return a function that gets the exports of the module `models` whose names start with `network`."""
    return lambda: {name: path for name, path in models.prepare_exports().items() if name.startswith(network)}


def _get_public_model(name):
    """Return the group that consists of the public ONNX model `name`."""
    return {name: onnx_models.prepare_external_data_model(name)}


ONNX = MutationSuite(
    name="onnx",
    groups={
        "single-op": onnx_models.prepare_single_op_models,
        **{network: _make_export_getter(network) for network in ("cnn", "encoder", "decoder", "lstm")},
        **{name: partial(_get_public_model, name) for name in ("minilm", "piper")},
    },
    runtime="onnx-peers",
    mutation_script=ORACLES / "mutate_onnx.py",
    validation_script=ORACLES / "validate_onnx.py",
    target="onnxruntime==1.32",
    peer_names={"checker": "onnx.checker, full", "doctor": "onnx-doctor --ort"},
)
TENSORFLOW = MutationSuite(
    name="tensorflow",
    groups={
        "single-op": tensorflow_models.prepare_single_op_models,
        **{
            network: _make_export_getter(network, tensorflow_models)
            for network in ("cnn", "mobilenet", "encoder", "decoder", "lstm")
        },
    },
    runtime="tensorflow",
    mutation_script=ORACLES / "mutate_tensorflow.py",
    validation_script=ORACLES / "validate_tensorflow.py",
    target="tensorflow==2.22",
    peer_names={"checker": "TensorFlow's load"},
)
CAFFE2 = MutationSuite(
    name="caffe2",
    groups={
        "single-op": _make_export_getter("single", caffe2_models),
        **{
            network: _make_export_getter(network, caffe2_models)
            for network in ("resnet", "inception", "unet", "encoder")
        },
        "zoo": caffe2_models.prepare_zoo,
    },
    runtime="caffe2",
    mutation_script=ORACLES / "mutate_caffe2.py",
    validation_script=ORACLES / "validate_caffe2.py",
    target=None,
    peer_names={},
)


def _make_paddle_suite(name, release, pir):
    """Return the suite for a Paddle `release`, with PIR programs if `pir` and ProgramDesc otherwise."""

    def make_network_getter(*names):
        return lambda: {name: paddle_models.prepare_networks(release, pir)[name] for name in names}

    return MutationSuite(
        name=name,
        groups={
            "single-op": lambda: {
                path.parent.name: path for path in paddle_models.prepare_single_op_models(release, pir).values()
            },
            "cnn": make_network_getter("classifier", "segmenter"),
            "transformer": make_network_getter("encoder", "vit"),
        },
        runtime=f"paddle-{release}",
        mutation_script=ORACLES / "mutate_paddle.py",
        validation_script=ORACLES / "validate_paddle.py",
        target=None,
        peer_names={"checker": "Paddle's load"},
    )


PADDLE = _make_paddle_suite("paddle", "2.6.2", pir=False)
PIR = _make_paddle_suite("pir", "3.3.1", pir=True)
SUITES = {suite.name: suite for suite in [ONNX, CAFFE2, PADDLE, PIR, TENSORFLOW]}


def generate_mutants(suite, group, seed, count, name_pattern=""):
    """Return the sampled seed models of `group` unchanged, followed by up to `count` mutants of those that run.

    Only seed models whose GROUP/MODEL contains a match of the regular expression `name_pattern` are sampled.
    """
    seed_paths = {
        name: path for name, path in suite.groups[group]().items() if re.search(name_pattern, f"{group}/{name}")
    }
    if not seed_paths:
        return []
    sampled_names = random.Random(f"{seed} {group}").choices(sorted(seed_paths), k=count)
    originals = _prepare_originals(suite, {name: seed_paths[name] for name in sampled_names})
    requests = []
    for index, name in enumerate(sampled_names):
        if originals[name].runs_in_runtime:
            original_path = originals[name].path
            mutant_path = original_path.with_stem(f"mutant-{seed}-{index}")
            requests.append({"model": mutant_path, "original": original_path, "seed": f"{seed} {index} {name}"})
    return [*originals.values(), *_prepare_mutants(suite, requests)]


def _prepare_originals(suite, seed_paths):
    """Copy the seed models into the cache and validate them, unless they are cached. Return them by name."""
    cached_paths = {name: MUTANT_CACHE / suite.name / name / path.name for name, path in seed_paths.items()}
    requests = []
    for name, path in cached_paths.items():
        if not _get_record_path(path).exists():
            shutil.copytree(seed_paths[name].parent, path.parent, dirs_exist_ok=True)
            requests.append({"model": path, "original": path})
    _record_responses(suite, requests, [None] * len(requests))
    return {name: _load_mutant(path, path) for name, path in cached_paths.items()}


def _prepare_mutants(suite, requests):
    """Write and validate the mutants that are not cached. Return a `Mutant` for each request that yields one."""
    new_requests = [request for request in requests if not _get_record_path(request["model"]).exists()]
    if new_requests:
        mutations = run_runtime_script(suite.runtime, suite.mutation_script, new_requests)
        _record_responses(suite, list(compress(new_requests, mutations)), list(filter(None, mutations)))
    return [_load_mutant(request["model"], request["original"]) for request in requests if request["model"].exists()]


def _record_responses(suite, requests, mutations):
    """Run every validator on each request's model, and cache the responses with the corresponding mutation."""
    if not requests:
        return
    validators = ("runtime", *suite.peer_names)
    validation_requests = [{**request, "validator": validator} for request in requests for validator in validators]
    all_responses = run_runtime_script(suite.runtime, suite.validation_script, validation_requests)
    response_batches = batched(all_responses, len(validators), strict=True)
    for request, mutation, responses in zip(requests, mutations, response_batches, strict=True):
        record = {"mutation": mutation, "responses": dict(zip(validators, responses, strict=True))}
        _get_record_path(request["model"]).write_text(json.dumps(record))


def _load_mutant(path, original_path):
    """Return the Mutant at `path`, with its cached mutation and validator responses."""
    return Mutant(path, original_path, **json.loads(_get_record_path(path).read_text()))


def _get_record_path(model_path):
    """Return the file that caches the mutation and the responses of the model at `model_path`."""
    return model_path.with_suffix(".responses")
