"""Regenerate the table of onnxruntime's CPU kernels: `python -m tools.update_kernels`, then `make generate`.

A signature is a sorted tuple of groups. A group pairs the slots that share a type, such as "in0 out0", with the set of
their allowed types.
"""

import re
from collections import defaultdict
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import override

import yaml

from netclean.formats.onnx.targets.release_table import load_releases
from tools.runtimes import ROOT, run_runtime_script

EXTRACTORS = Path(__file__).parent / "extractors"
RELEASES = list(load_releases())
CATALOG_TYPE_NAMES = {"float": "float32", "double": "float64", "seq": "sequence"}
HEADER = """\
# Generated from real releases by tools/update_kernels.py. Corrections belong in the overlay.
# A kernel lists its allowed types for each group of inputs and outputs. A range such as "14-" has no upper bound.
# `bodies` lists the types for which the op has no kernel, but loads through its function body.
"""


def normalize_type_name(text: str) -> str:
    """Return netclean's name of an ONNX type: `seq(tensor(float))` is `sequence(float32)`."""
    text = re.sub(r"\btensor\((\w+)\)", r"\1", text).replace(" ", "").replace(",", ", ")
    return re.sub(r"\w+", lambda word: CATALOG_TYPE_NAMES.get(word[0], word[0]), text)


def make_signature(types: dict) -> tuple:
    """Return the signature for `types`, a dict from slots to ONNX type names."""
    return tuple(sorted((slots, frozenset(map(normalize_type_name, names))) for slots, names in types.items()))


def merge_signatures(signatures: set) -> set:
    """Merge the `signatures` that differ in only one group. That allows no new combination of types."""
    for slots in sorted({slots for signature in signatures for slots, _ in signature}):
        merged_types = defaultdict(frozenset)
        for signature in signatures:
            other_groups = tuple(group for group in signature if group[0] != slots)
            merged_types[other_groups, len(other_groups) < len(signature)] |= dict(signature).get(slots, frozenset())
        signatures = {
            tuple(sorted([*other_groups, (slots, types)])) if is_constrained else other_groups
            for (other_groups, is_constrained), types in merged_types.items()
        }
    return signatures


def supports_types(kernel: tuple, probe_signature: tuple) -> bool:
    """Return whether the signature `kernel` allows the types of `probe_signature`."""
    types_by_slot = {slot: types for slots, types in probe_signature for slot in slots.split()}
    return all(types_by_slot.get(slots.split()[0], frozenset()) <= types for slots, types in kernel)


@cache
def extract_probes() -> list:
    """Return the probe models of the ops that are defined as functions."""
    return run_runtime_script("onnx", EXTRACTORS / "onnx_probes.py")


@cache
def extract_schemas(release: str) -> dict:
    """Return the kernels, attributes and input count in an onnxruntime `release`, by op and version."""
    return run_runtime_script(f"onnxruntime-{release}", EXTRACTORS / "onnxruntime_kernels.py")


def collect_kernels(release: str) -> dict:
    """Return the kernel signatures of `release`, by op and opset."""
    limits = load_releases()[release]
    kernels = {}
    for op, versions in extract_schemas(release).items():
        newest_opset = limits.opsets.get(op.rpartition("::")[0], max(map(int, versions)))
        current_kernels = []
        by_opset = {}
        for opset in range(1, newest_opset + 1):
            if str(opset) in versions:
                current_kernels = versions[str(opset)]["kernels"]
            by_opset[opset] = {make_signature(kernel) for kernel in current_kernels if all(kernel.values())}
        if min(map(int, versions)) <= newest_opset:
            kernels[op] = by_opset
    return kernels


def probe_function_bodies(release: str, kernels: dict) -> dict:
    """Return the signatures that `release` loads through a function body instead of `kernels`, by op and opset."""
    unsupported_probes = [
        probe
        for probe in extract_probes()
        if probe["opset"] in kernels.get(probe["op"], ())
        and not any(
            supports_types(kernel, make_signature(probe["types"])) for kernel in kernels[probe["op"]][probe["opset"]]
        )
    ]
    request = {
        "ir": load_releases()[release].max_ir_version,
        "groups": [probe["models"] for probe in unsupported_probes],
    }
    responses = run_runtime_script(f"onnxruntime-{release}", EXTRACTORS / "onnxruntime_loads.py", request)
    bodies = {op: {opset: set() for opset in by_opset} for op, by_opset in kernels.items()}
    for probe, is_loaded in zip(unsupported_probes, responses, strict=True):
        if is_loaded:
            bodies[probe["op"]][probe["opset"]].add(make_signature(probe["types"]))
    return bodies


def format_ranges(members: list, sequence: list) -> list[str]:
    """Return the runs of `members` that are consecutive in `sequence`, such as "7-12", or "7-" at its end."""
    runs = [list(run) for is_member, run in groupby(sequence, members.__contains__) if is_member]
    return [f"{run[0]}-" if run[-1] == sequence[-1] else f"{run[0]}-{run[-1]}" for run in runs]


@cache
def to_shared_list(types: frozenset) -> list:
    """Return the same sorted list object for equal `types`, so that the YAML uses an alias for it."""
    return sorted(types)


def build_rows(by_release: dict) -> list:
    """Return a row for each of one op's signatures, with the opsets and the releases that have it."""
    releases_by_row = defaultdict(list)
    for release, by_opset in by_release.items():
        opsets = defaultdict(list)
        for opset, signatures in by_opset.items():
            for signature in merge_signatures(signatures):
                opsets[signature].append(opset)
        for signature, members in opsets.items():
            releases_by_row[" ".join(format_ranges(members, list(by_opset))), signature].append(release)
    rows = [
        {
            "opsets": opsets,
            "releases": " ".join(format_ranges(releases, RELEASES)),
            **{slots: to_shared_list(types) for slots, types in signature},
        }
        for (opsets, signature), releases in releases_by_row.items()
    ]
    return sorted(rows, key=lambda row: (int(row["opsets"].partition("-")[0]), row["releases"], str(row)))


def find_late_parameters(op: str, releases: list) -> dict:
    """Return the release ranges of the attributes and inputs of `op` that only some of `releases` have.

    onnxruntime extends its own ops without increasing their version.
    """
    releases_by_name = {"attributes": defaultdict(list), "inputs": defaultdict(list)}
    for release in releases:
        schema = extract_schemas(release)[op]["1"]
        for name in schema["attributes"]:
            releases_by_name["attributes"][name].append(release)
        for index in range(schema["inputs"]):
            releases_by_name["inputs"][f"in{index}"].append(release)
    late_parameters = {
        key: {
            name: " ".join(format_ranges(members, RELEASES)) for name, members in names.items() if members != releases
        }
        for key, names in releases_by_name.items()
    }
    return {key: names for key, names in late_parameters.items() if names}


def build_kernel_table() -> dict:
    """Return the contents of kernels.yaml."""
    kernels = {release: collect_kernels(release) for release in RELEASES}
    bodies = {release: probe_function_bodies(release, kernels[release]) for release in RELEASES}
    entries = {}
    for op in sorted(set().union(*kernels.values())):
        op_releases = [release for release in RELEASES if op in kernels[release]]
        entries[op] = {"releases": " ".join(format_ranges(op_releases, RELEASES))}
        for key, source in (("kernels", kernels), ("bodies", bodies)):
            if rows := build_rows({release: source[release][op] for release in op_releases}):
                entries[op][key] = rows
        if op.startswith("com.microsoft") and "kernels" in entries[op]:
            entries[op] |= find_late_parameters(op, op_releases)
    return entries


class TableDumper(yaml.SafeDumper):
    """Writes each row in flow style, and uses an alias only for a list of four or more types."""

    @override
    def ignore_aliases(self, data):
        """Return False only for a list of four or more items, so that no other `data` gets a YAML alias."""
        return not isinstance(data, list) or len(data) < 4

    @override
    def represent_dict(self, data):
        """Return the YAML node of `data`, in flow style if it is a table row and in block style otherwise."""
        is_row = "opsets" in data or "takes" in data or "lenient" in data
        return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=is_row)

    @override
    def generate_anchor(self, node):
        """Return the next anchor name, with the prefix "t" instead of "id"."""
        return super().generate_anchor(node).replace("id", "t")


TableDumper.add_representer(dict, TableDumper.represent_dict)


def write_table(name: str, header: str, entries: dict) -> None:
    """Write `header` and `entries` as YAML to the file `name` in netclean/ops/data."""
    text = yaml.dump(entries, Dumper=TableDumper, sort_keys=False, width=116)
    (ROOT / "netclean" / "ops" / "data" / name).write_text(header + text)


if __name__ == "__main__":
    write_table("kernels.yaml", HEADER, build_kernel_table())
