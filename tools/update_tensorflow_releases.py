"""Regenerate TensorFlow's release table: `python -m tools.update_tensorflow_releases`, then `make generate`."""

from collections import defaultdict

from tools.runtimes import run_runtime_script
from tools.update_kernels import EXTRACTORS, format_ranges, merge_signatures, to_shared_list, write_table

_MINORS = "0.4 1.4 2.3 3.4 4.4 5.3 6.5 7.4 8.4 9.3 10.1 11.0 12.1 13.1 14.1 15.1 16.2 17.1 18.1 19.1 20.0 21.0 22.1"
RELEASES = ["1.13.2", "1.14.0", "1.15.5", *(f"2.{minor}" for minor in _MINORS.split())]
HEADER = """\
# Generated from real releases by tools/update_tensorflow_releases.py. A range such as "2.4.4-" has no upper bound.
# `inputs`, `attributes` and `values` list what only some releases support, and `required` what only some require.
# A CPU kernel lists its allowed values for each attribute. An element type is written as its code.
"""


def format_releases(releases: list) -> str:
    """Return `releases` as ranges, such as "1.13.2-1.15.5 2.4.4-"."""
    return " ".join(format_ranges(releases, RELEASES))


def collect_kernel_signatures(op: dict) -> set:
    """Return the merged signatures of the CPU kernels of `op`, restricted to the dtypes that the op allows."""
    allowed = {
        name: frozenset(attribute["allowed"])
        for name, attribute in op["attributes"].items()
        if attribute.get("allowed") and isinstance(attribute["allowed"][0], int)
    }
    signatures = set()
    for kernel in op["kernels"]:
        constraints = {
            name: frozenset(values) & allowed.get(name, frozenset(values)) for name, values in kernel.items()
        }
        if all(constraints.values()):
            signatures.add(tuple(sorted((allowed | constraints).items())))
    return merge_signatures(signatures)


def build_kernel_rows(by_release: dict) -> list:
    """Return a row for each kernel signature of one op, with the releases that have it."""
    releases_by_kernel = defaultdict(list)
    for release, op in by_release.items():
        for kernel in sorted(
            collect_kernel_signatures(op), key=lambda kernel: [(name, sorted(values)) for name, values in kernel]
        ):
            releases_by_kernel[kernel].append(release)
    return [
        {"takes": {name: to_shared_list(values) for name, values in kernel}, "releases": format_releases(releases)}
        for kernel, releases in releases_by_kernel.items()
    ]


def find_late_values(by_release: dict) -> dict:
    """Return the release ranges of the values of one string attribute that only some releases allow."""
    releases_by_value = defaultdict(list)
    for release, attribute in by_release.items():
        for value in attribute.get("allowed", ()):
            releases_by_value[value].append(release)
    return {
        value: format_releases(releases)
        for value, releases in releases_by_value.items()
        if isinstance(value, str) and releases != list(by_release)
    }


def find_late_inputs(by_release: dict) -> dict:
    """Return the release ranges of the inputs of one op that only some releases have.

    Inputs are matched by index, because a graph does not store their names and releases may rename them.
    """
    newest_inputs = [*by_release.values()][-1]["inputs"]
    releases_by_input = {
        name: [release for release, op in by_release.items() if len(op["inputs"]) > index]
        for index, name in enumerate(newest_inputs)
    }
    return {
        name: format_releases(releases) for name, releases in releases_by_input.items() if releases != list(by_release)
    }


def build_entry(by_release: dict) -> dict:
    """Return the table entry of one op, from its description in each release that has it."""
    attributes = defaultdict(dict)
    for release, op in by_release.items():
        for name, attribute in sorted(op["attributes"].items()):
            attributes[name][release] = attribute
    entry = {"inputs": find_late_inputs(by_release), "attributes": {}, "required": {}, "values": {}, "defaults": {}}
    entry["kernels"] = build_kernel_rows(by_release)
    for name, versions in attributes.items():
        newest = [*versions.values()][-1]
        requiring_releases = [release for release, attribute in versions.items() if attribute["required"]]
        if len(versions) < len(by_release):
            entry["attributes"][name] = format_releases(list(versions))
        if 0 < len(requiring_releases) < len(by_release):
            entry["required"][name] = format_releases(requiring_releases)
        if values := find_late_values(versions):
            entry["values"][name] = values
        needs_default = name in entry["attributes"] or any(name in row["takes"] for row in entry["kernels"])
        if needs_default and "default" in newest:
            entry["defaults"][name] = newest["default"]
    return {"releases": format_releases(list(by_release))} | {key: value for key, value in entry.items() if value}


def build_release_table() -> dict:
    """Return the contents of releases.tensorflow.yaml."""
    responses = {
        release: run_runtime_script(f"tensorflow-{release}", EXTRACTORS / "tensorflow_release.py")
        for release in RELEASES
    }
    ops = defaultdict(dict)
    for release, response in responses.items():
        for name, op in response.pop("ops").items():
            if "_Mkl" not in name:  # These ops are created when a graph is loaded, and never saved.
                ops[name][release] = op
    return {"releases": responses, "ops": {name: build_entry(ops[name]) for name in sorted(ops)}}


if __name__ == "__main__":
    write_table("releases.tensorflow.yaml", HEADER, build_release_table())
