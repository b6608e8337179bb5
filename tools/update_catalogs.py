"""Regenerate the op catalogs: `python -m tools.update_catalogs [NAME...]`, then `make generate`."""

import sys
from functools import cache
from itertools import pairwise
from pathlib import Path

import yaml

from tools.runtimes import ROOT, run_runtime_script

EXTRACTORS = Path(__file__).parent / "extractors"
PADDLE_RELEASES = ["1.8.5", "2.6.2", "3.0.0", "3.1.1", "3.2.2", "3.3.1"]
_ONNXRUNTIME_MINORS = "16.3 17.3 18.1 19.2 20.1 21.1 22.1 23.2 24.4 25.1 26.0 27.0 28.0 29.0 30.0 31.1 32.0"
ONNXRUNTIME_RELEASES = [f"1.{minor}" for minor in _ONNXRUNTIME_MINORS.split()]
PIR_VERSIONS = dict(enumerate(PADDLE_RELEASES[2:], start=1))


def diff_signatures(earlier: dict, later: dict) -> dict:
    """Return the overrides that turn the `later` signature into the `earlier` one. None removes an attribute."""
    keys = ("inputs", "outputs", "types", "constraints")
    changed = {key: earlier[key] for key in keys if key in earlier and earlier[key] != later.get(key)}
    old = earlier.get("attributes", {})
    new = later.get("attributes", {})
    if attributes := {name: old.get(name) for name in {**old, **new} if old.get(name) != new.get(name)}:
        changed["attributes"] = attributes
    return changed


def merge_versions(versions: dict) -> dict:
    """Return the newest of `versions`, which maps each version of an op to its catalog entry.

    Its key "before" maps each version that changed the signature to the overrides that restore the previous one.
    """
    signatures = {version: entry for version, entry in versions.items() if "inputs" in entry} or versions
    entry = {
        key: value
        for key, value in [*signatures.values()][-1].items()
        if value != {} and key not in ("history", "deprecated")
    }
    steps = ((version, diff_signatures(old, new)) for (_, old), (version, new) in pairwise(signatures.items()))
    before = {version: changed for version, changed in steps if changed}
    return entry | ({"before": dict(reversed(before.items()))} if before else {})


def build_paddle_catalog(catalog_name: str, releases: dict) -> dict:
    """Return the catalog "paddle" or "pir". `releases` maps each catalog version to a Paddle release."""
    extractor = EXTRACTORS / f"{catalog_name}_ops.py"
    ops_by_version = {
        version: run_runtime_script(f"paddle-{release}", extractor) for version, release in releases.items()
    }
    catalog = {}
    for name in set().union(*ops_by_version.values()):
        versions = {version: ops[name] for version, ops in ops_by_version.items() if name in ops}
        op_releases = [releases[version] for version in versions]
        entry = merge_versions(versions)
        if len(op_releases) < len(releases):
            entry["releases"] = op_releases
        history = merge_checkpoints({version: op.get("history", []) for version, op in versions.items()})
        if history:
            entry["history"] = history
        dtypes = format_kernel_dtypes(catalog_name, name, op_releases) if "inputs" in entry else ""
        if dtypes:
            entry["constraints"] = {"T": dtypes}
        catalog[name] = entry
    return catalog


@cache
def extract_paddle_kernels(release: str) -> dict:
    """Return the dtypes of the CPU kernels in a Paddle `release`, by catalog name and op."""
    return run_runtime_script(f"paddle-{release}", EXTRACTORS / "paddle_kernels.py")


def format_kernel_dtypes(catalog_name: str, op: str, releases: list) -> str:
    """Return the dtypes that `op` has a kernel for in any of `releases`, with the 16-bit floats that GPUs add.

    The result is empty if they are unknown, or if the op accepts nearly every dtype.
    """
    dtypes_by_release = [
        extract_paddle_kernels(release)[catalog_name].get(op.removesuffix("_"), ()) for release in releases
    ]
    if not all(dtypes_by_release):  # A release may name its kernel differently.
        return ""
    dtypes = set().union(*dtypes_by_release)
    if "float32" in dtypes:
        dtypes |= {"float16", "bfloat16"}
    return "" if dtypes >= {"bool", "int8", "float32"} else " ".join(sorted(dtypes))


def merge_checkpoints(histories: dict) -> list:
    """Return the longest of `histories`, which maps each release to an op's version checkpoints.

    Each checkpoint gains "since", its first release, and "until" if a later release no longer has it.
    """
    merged = []
    for index, changes in enumerate(max(histories.values(), key=len)):
        releases_with_checkpoint = [release for release, history in histories.items() if len(history) > index]
        later_releases = [release for release in histories if release > releases_with_checkpoint[-1]]
        checkpoint = {"since": releases_with_checkpoint[0]}
        if later_releases:
            checkpoint["until"] = later_releases[0]
        merged.append(checkpoint | changes)
    return merged


def build_releases_catalog() -> dict:
    """Return the version limits of each onnxruntime and Paddle release, ONNX's opsets and Paddle's kernel hints."""
    limits = {
        release: run_runtime_script(f"onnxruntime-{release}", EXTRACTORS / "onnxruntime_release.py")
        for release in ONNXRUNTIME_RELEASES
    }
    hints = {
        *run_runtime_script(f"paddle-{release}", EXTRACTORS / "paddle_hints.py") for release in PADDLE_RELEASES[1:]
    }
    pir_versions = {release: version for version, release in PIR_VERSIONS.items()}
    return {
        "paddle hints": {"attributes": sorted(hints)},
        "onnx": {"opsets": run_runtime_script("onnx", EXTRACTORS / "onnx_ops.py")["opsets"]},
        "onnxruntime": limits,
        "paddle": {release: {"pir": pir_versions.get(release)} for release in PADDLE_RELEASES},
    }


def build_tensorflow_catalog() -> dict:
    ops = run_runtime_script("tensorflow", EXTRACTORS / "tensorflow_ops.py")
    return {name: merge_versions({0: op}) for name, op in ops.items()}


def build_onnx_catalog() -> dict:
    """Return the catalog of the standard ONNX ops and of onnxruntime's own."""
    schemas = run_runtime_script("onnx", EXTRACTORS / "onnx_ops.py")
    catalog = {}
    for name, entries in {**schemas["runtime"], **schemas["standard"]}.items():
        versions = {int(version): entries[version] for version in sorted(entries, key=int)}
        # A version that is deprecated in favor of a later one still runs.
        last_version = max((version for version, entry in versions.items() if not entry["deprecated"]), default=0)
        usable_versions = {version: entry for version, entry in versions.items() if version <= last_version}
        if not usable_versions:
            continue
        runtime_versions = {int(version): entry for version, entry in schemas["runtime"].get(name, {}).items()}
        earlier_versions = {
            version: runtime_versions[version] for version in sorted(runtime_versions) if version < min(usable_versions)
        }
        entry = merge_versions(earlier_versions | usable_versions) | {"versions": list(usable_versions)}
        if max(versions) not in usable_versions:
            entry["until"] = min(version for version in versions if version > max(usable_versions))
        if name not in schemas["standard"]:
            entry["runtime"] = "only"
        elif earlier_versions:
            entry["runtime"] = "earlier"
        catalog[name] = entry
    return catalog


CATALOG_BUILDERS = {
    "caffe2": lambda: run_runtime_script("caffe2", EXTRACTORS / "caffe2_ops.py"),
    "paddle": lambda: build_paddle_catalog("paddle", {release: release for release in PADDLE_RELEASES}),
    "pir": lambda: build_paddle_catalog("pir", PIR_VERSIONS),
    "onnx": build_onnx_catalog,
    "releases": build_releases_catalog,
    "tensorflow": build_tensorflow_catalog,
}


def write_catalog(name: str, catalog: dict) -> None:
    text = yaml.safe_dump(dict(sorted(catalog.items())), sort_keys=False, default_flow_style=None, width=116)
    header = "# Generated from real runtimes by tools/update_catalogs.py. Corrections belong in the overlay.\n"
    (ROOT / "netclean" / "ops" / "data" / f"{name}.yaml").write_text(header + text)


if __name__ == "__main__":
    for name in sys.argv[1:] or CATALOG_BUILDERS:
        write_catalog(name, CATALOG_BUILDERS[name]())
