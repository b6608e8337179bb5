"""The op versions that a program was exported for, which determine the passes that may be applied to it."""

from collections import defaultdict

from netclean.formats.paddle.model import PaddleModel
from netclean.formats.paddle.op_history import get_op_history, get_op_versions
from netclean.formats.paddle.release_table import get_latest_pir_version, load_hint_attributes
from netclean.formats.paddle.sniffing import PIR
from netclean.ir.graph import OpDescriptor
from netclean.passes import OpVersions


def determine_op_versions(model: PaddleModel) -> OpVersions | None:
    """Return the version of each op type, or None for a PIR version that is newer than the catalog.

    The sources, in order of preference, are the version map, the exporter's release and the ops' attributes.
    """
    if model.op_versions is not None:
        return model.op_versions
    is_pir = model.source.file_type == PIR
    if is_pir and model.pir_version > get_latest_pir_version():
        return None
    if (model.exporter_release or is_pir) and len(model.candidate_exporter_releases) == 1:
        return get_op_versions(model.candidate_exporter_releases[0])
    versions_by_type: dict[str, set[int | None]] = defaultdict(set)
    for graph in model.list_all_graphs():
        for descriptor in graph.descriptors:
            versions_by_type[descriptor.type].add(_infer_version_from_attributes(descriptor))
    return {op_type: versions.pop() if len(versions) == 1 else None for op_type, versions in versions_by_type.items()}


def _infer_version_from_attributes(descriptor: OpDescriptor) -> int | None:
    """Return the latest op version that added an attribute of `descriptor`, or None if the version is undecidable.

    This relies on an exporter writing every attribute that its release defines.
    """
    schema = descriptor.schema
    if schema is None:
        return None
    checkpoints = get_op_history(schema).checkpoints
    added_names = [str(checkpoint.changes.get("adds", "")).split() for checkpoint in checkpoints]
    if not all(added_names):  # a version that adds no attribute cannot be detected
        return None
    earlier_names = [earlier_schema.attributes for earlier_schema in schema.list_earlier_schemas()]
    known_names = load_hint_attributes().union(schema.attributes, *added_names, *earlier_names)
    if any(name not in known_names and not name.startswith("op_") for name in descriptor.attributes):
        return None
    versions = [
        version for version, names in enumerate(added_names, 1) if not descriptor.attributes.keys().isdisjoint(names)
    ]
    return max(versions, default=0)
