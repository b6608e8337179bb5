"""Programs that real releases of Paddle export, cached with the runtimes."""

import hashlib
import json
from functools import cache

from tests.differential.support import MODEL_CACHE, ORACLES
from tools.runtimes import run_runtime_script


def _export_programs(script_stem, release, pir):
    """Return the programs that an oracle script exports in `release`, keyed by the script's description of each.

    The cache directory's name includes a hash of the script, so a changed script exports them again.
    """
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(ORACLES.glob(f"{script_stem}.*"))))
    directory = MODEL_CACHE / f"{script_stem}-{release}-{'pir' if pir else 'program'}-{digest.hexdigest()[:8]}"
    index_path = directory / "index.txt"
    if not index_path.exists():
        request = {"pir": pir, "directory": directory}
        descriptions = run_runtime_script(f"paddle-{release}", ORACLES / f"{script_stem}.py", request)
        index_path.write_text(json.dumps(descriptions))
    file_name = "m.json" if pir else "m.pdmodel"
    descriptions = json.loads(index_path.read_text())
    return {description: directory / name / file_name for name, description in descriptions.items()}


@cache
def prepare_single_op_models(release, pir=False):
    """Return small programs, keyed by the Paddle API call that created each."""
    return _export_programs("paddle_single_ops", release, pir)


@cache
def prepare_networks(release, pir=False):
    """Return two convolutional networks and two transformers, by name."""
    return _export_programs("paddle_networks", release, pir)
