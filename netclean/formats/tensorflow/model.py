"""The IR model of a TensorFlow file, extended with the properties that the TensorFlow-specific checks need."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from netclean.formats.tensorflow.descriptors import get_called_functions
from netclean.formats.tensorflow.value_names import ValueNameTable
from netclean.ir.graph import FieldRef, Graph, Op, OpDescriptor
from netclean.ir.model import Model, ModelSource
from netclean.ir.tensor import TensorType
from netclean.ops.catalog import Catalog
from netclean.ops.schema import OpSchema
from netclean.wire.document import ProtoDocument


class SignatureTensor(NamedTuple):
    """A tensor that a signature refers to as an input, or as a component of a sparse or composite output."""

    location: FieldRef
    display_name: str  # "SIGNATURE/KEY"
    name: str


class LibraryFunction(NamedTuple):
    graph: Graph
    schema: OpSchema  # for the nodes whose op type is the function's name


type FunctionLibrary = Mapping[str, LibraryFunction]


class RestoredTensor(NamedTuple):
    """A tensor that the saver reads from the checkpoint, with the type that the graph expects."""

    op: Op
    key: str
    tensor: TensorType


class TensorFlowModel(Model):
    """A TensorFlow model. `graphs` contains each GraphDef followed by its functions, and finally the checkpoint."""

    def __init__(self, source: ModelSource, document: ProtoDocument | None) -> None:
        super().__init__(source, Catalog("tensorflow", source.options.ops), document)
        self.name_tables: dict[Graph, ValueNameTable] = {}
        self.libraries: dict[Graph, FunctionLibrary] = {}  # the functions that each graph can call
        self.raw_inputs: dict[Op, list[str]] = {}  # `NodeDef.input` of each op that has control inputs
        self.signature_tensors: list[SignatureTensor] = []
        self.unreturned_outputs: list[tuple[FieldRef, str]] = []  # the function outputs that have no `ret` entry
        self.graph_versions: dict[Graph, tuple[int, int]] = {}  # the (producer, min_consumer) of each GraphDef
        self.restore_nodes: dict[Graph, str] = {}  # the name of the node that restores each graph's variables
        self.restored_tensors: list[RestoredTensor] = []
        self.checkpoint: Graph | None = None
        self.index_missing_reason: str | None = None  # why the checkpoint's index is unavailable
        self.index_corruption: str | None = None  # why the checkpoint's index cannot be parsed
        self.assets: list[str] = []  # the file names, relative to the assets directory
        self.missing_assets: dict[str, str] = {}  # the reason by file name

    @property
    def top_level_graphs(self) -> list[Graph]:
        """The graphs that were read from a GraphDef, as opposed to a function or a checkpoint."""
        return list(self.graph_versions)

    def find_reachable_graphs(
        self, entry_graphs: Iterable[Graph], should_follow: Callable[[OpDescriptor], bool] = lambda descriptor: True
    ) -> list[Graph]:
        """Return `entry_graphs` and the functions that they call transitively, in the model's order.

        A call counts only if `should_follow` returns True for the descriptor of the calling op.
        """
        pending = list(entry_graphs)
        reachable_graphs = set(pending)
        while pending:
            graph = pending.pop()
            library = self.libraries[graph]
            callee_names = set()
            for descriptor in filter(should_follow, graph.descriptors):
                callee_names.add(descriptor.type)
                callee_names.update(get_called_functions(descriptor).values())
            new_callees = {library[name].graph for name in callee_names if name in library} - reachable_graphs
            reachable_graphs |= new_callees
            pending += new_callees
        return [graph for graph in self.graphs if graph in reachable_graphs]
