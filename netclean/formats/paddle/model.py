"""The model class and the helpers that ProgramDesc and PIR programs share."""

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from netclean.formats.paddle.op_history import get_op_history
from netclean.formats.paddle.param_records import ParamRecord
from netclean.formats.paddle.release_table import find_nearest_releases, load_releases
from netclean.formats.paddle.sniffing import PIR
from netclean.ir.graph import FieldRef, Graph, Op, OpDescriptor, Weight, find_ops
from netclean.ir.model import Model, ModelSource
from netclean.ir.tensor import DataExtent, TensorType
from netclean.ops.catalog import Catalog
from netclean.ops.schema import OpSchema, to_version_tuple
from netclean.storage.content import Content
lazy from netclean.wire.edit_tree import PatchableDocument

STACK_TRACE_ATTRIBUTE = "op_callstack"
# The exporter leaves an unused, flattened copy of the weights of each RNN layer.
FLATTENED_WEIGHT_PATTERN = r"(gru|lstm|simple_rnn)_\d+\.w_0"


class CombinedParams(NamedTuple):
    """A params file that contains all weights, as unnamed records sorted by weight name."""

    path: Path
    weight_extents: list[tuple[Weight, DataExtent]]  # each weight, with the extent of the record at its index
    record_count: int
    trailing_byte_count: int  # after the last record; negative if that record is truncated

    @property
    def has_count_mismatch(self) -> bool:
        """Whether the file ends at a record boundary, but has more or fewer records than there are weights."""
        return self.record_count != len(self.weight_extents) and not self.trailing_byte_count


class PaddleModel(Model):
    """A ProgramDesc or PIR program, with the locations of its params and its version information."""

    def __init__(self, source: ModelSource, catalog: Catalog, document: PatchableDocument) -> None:
        super().__init__(source, catalog, document)
        self.combined_params: CombinedParams | None = None
        self.is_missing_params = False  # the program has weights, but no params file was found
        self.separate_param_paths: dict[str, Path] = {}  # by weight name, if each weight has its own file
        self.param_records: dict[str, tuple[Path, ParamRecord]] = {}  # by weight name
        self.scopes: dict[Graph, Mapping[str, TensorType]] = {}  # the vars that are visible in each block
        self.exporter_release: str | None = None  # if the file records it
        self.op_versions: dict[str, int] | None = None  # by op type, from the version map
        self.version_map_op_types: list[str] = []  # in file order
        self.pir_version = 0

    def get_record_content(self, weight_name: str) -> Content:
        """Return a weight's whole params record, including its header."""
        path, record = self.param_records[weight_name]
        return self.source.files[path].slice_range(record.start_offset, record.end_offset)

    def get_weight_data(self, weight_name: str) -> Content | None:
        """Return a weight's raw tensor data, or None if the weight has no params record."""
        if weight_name not in self.param_records:
            return None
        path, record = self.param_records[weight_name]
        return self.source.files[path].slice_range(record.data_offset, record.end_offset)

    def get_declared_type(self, op: Op, name: str | None) -> TensorType:
        """Return the declared type of the value `name` in the scope of `op`, or an unknown type."""
        return self.scopes.get(op.graph, op.graph.types).get(name or "", TensorType())

    @cached_property
    def candidate_exporter_releases(self) -> list[str]:
        """The known releases that may behave like the one that exported the program, oldest first."""
        pir_versions = load_releases()
        if self.source.file_type == PIR:
            releases = [release for release, version in pir_versions.items() if version == self.pir_version]
            return releases or list(pir_versions)[-1:]
        if self.exporter_release:
            return find_nearest_releases(self.exporter_release)
        if self.op_versions is None:  # Paddle 2 introduced the version map
            return find_nearest_releases("1.0")
        if any(self._is_paddle_3_version(op_type, version) for op_type, version in self.op_versions.items()):
            return [release for release in pir_versions if to_version_tuple(release) >= (3,)]
        return find_nearest_releases("2.0")

    def _is_paddle_3_version(self, op_type: str, version: int) -> bool:
        """Return whether `version` of the op was introduced in Paddle 3 or later."""
        schema = self.catalog.find_schema(op_type) if version > 0 else None
        if schema is None:
            return False
        checkpoints = get_op_history(schema).checkpoints[:version]
        return any(to_version_tuple(checkpoint.since) >= (3,) for checkpoint in checkpoints)

    @cached_property
    def fill_constant_values(self) -> dict[str, object]:
        """The `value` attribute of each `fill_constant` op without inputs, by output name."""
        return {
            name: op.descriptor.get_attribute("value")
            for op, _ in self.find_ops_by_schema(lambda schema: schema.name == "fill_constant")
            if not op.inputs
            for name in op.outputs
        }

    def find_ops_by_schema(self, predicate: Callable[[OpSchema], object]) -> list[tuple[Op, OpSchema]]:
        """Return (op, schema) for each op, in any block, whose schema satisfies `predicate`."""
        ops = find_ops(self.list_all_graphs(), lambda descriptor: descriptor.schema and predicate(descriptor.schema))
        return [(op, op.descriptor.schema) for op in ops if op.descriptor.schema]

    def collect_stack_traces(self, graph: Graph, attributes_field: str) -> None:
        """Append the stack traces of the ops in `graph` to `debug_info`.

        `attributes_field` is the name of the field that contains an op's attributes in the file.
        """
        for op in graph.find_ops(lambda descriptor: STACK_TRACE_ATTRIBUTE in descriptor.attributes):
            attribute_index = op.descriptor.attribute_names.index(STACK_TRACE_ATTRIBUTE)
            field = FieldRef(graph, (*op.field_path, (attributes_field, attribute_index)))
            lines = op.descriptor.get_attribute(STACK_TRACE_ATTRIBUTE) or ()
            self.debug_info.append((field, "\n".join(map(str, lines)).encode(errors="replace")))


def get_passthrough_outputs(op: Op) -> set[str]:
    """Return the auxiliary outputs of `op` that are also its inputs, such as a batch norm's running statistics."""
    return set(op.get_auxiliary_outputs()).intersection(op.inputs)


def get_port_slot(descriptor: OpDescriptor) -> int | None:
    """Return the port index in the "col" attribute of a feed or fetch op, or None if it is missing or no integer."""
    slot = descriptor.get_attribute("col")
    return slot if isinstance(slot, int) else None


def finalize_interface(graph: Graph) -> None:
    """Sort the ports of `graph` by slot, and set whether it is an inference graph and has known outputs."""
    for ports in (graph.inputs, graph.outputs):
        ports.sort(key=lambda port: port.slot or 0)
    has_gradient_ops = any(descriptor.type.endswith("_grad") for descriptor in graph.descriptors)
    graph.is_inference_graph = bool(graph.inputs) and not has_gradient_ops
    graph.has_known_outputs = bool(graph.outputs)
