"""The input and the result of a format's reader. A `Model` is not modified after the reader returns it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from netclean.ir.graph import FieldRef, Graph, Weight, flatten_graphs
from netclean.ops.catalog import Catalog
from netclean.options import Options
from netclean.storage.content import FileOverlay
from netclean.wire.edit_tree import PatchableDocument


class FileType(NamedTuple):
    """The result of format detection."""

    format: str
    variant: str = ""  # distinguishes the file types of one format
    is_text: bool = False


class ModelSource(NamedTuple):
    """The input of a reader."""

    path: Path
    file_type: FileType
    files: FileOverlay
    options: Options
    # The graphs of the previous fix iteration, whose ops a reader may reuse.
    previous_graphs: dict[object, Graph] | None = None
    # Receives the fraction of the weights that has been read.
    report_progress: Callable[[float], None] = lambda fraction: None
    # Receives the sorted model paths of the directory, and returns the resolved companions of the nearest other models.
    find_nearby_companions: Callable[[Sequence[Path]], set[Path]] = lambda model_paths: set()


class WeightsFile(NamedTuple):
    """The single companion file that contains all weights of the main graph."""

    path: Path
    is_exhaustive: bool = False  # a weight that is not in `Graph.weights` is missing
    may_be_empty: bool = True
    lists_data: bool = False  # `Graph.placeholders` lists every data input, so any other input is a weight


class RenamedFileCandidate(NamedTuple):
    """A file in the model's directory that may be a missing companion under a different name."""

    name: str
    has_expected_size: bool


class Model:
    """The format-neutral content of a model. A format whose checks or edits need more data defines a subclass."""

    def __init__(
        self, source: ModelSource, catalog: Catalog | None = None, document: PatchableDocument | None = None
    ) -> None:
        self.source = source
        self.catalog = catalog or Catalog(None, {})
        self.documents = {source.path: document} if document else {}  # the files that can be patched
        self.graphs: list[Graph] = []  # the top-level graphs, starting with the main graph
        self.callees: dict[tuple[str, str], Graph] = {}  # the top-level graphs that ops call, by op type and overload
        self.inactive_graphs: list[Graph] = []  # stored in the model but not run, such as training graphs
        self.init_graphs: list[Graph] = []  # stored in a companion, and run once to create the weights
        self.companions: list[Path] = []  # the other files that the model requires
        self.variables: list[Weight] = []  # the weights in a checkpoint
        self.weights_file: WeightsFile | None = None
        self.weights_lock_reason: str | None = None  # if set, the reason why no weight may be deleted
        self.fingerprint: Path | None = None  # a companion with a hash of the model, which any edit invalidates
        self.debug_info: list[tuple[FieldRef, bytes]] = []  # the fields that contain only stack traces, with their text
        self.properties: dict[str, str] = {}  # the producer and version numbers
        self.metadata: dict[str, str] = {}  # the author's key-value pairs
        self.aliases: dict[str, str] = {}  # external name -> the value name that ops use, if they differ
        self.notes: list[str] = []  # messages about the parts that were not checked
        self.info_notes: list[str] = []  # messages that do not make the model partly checked

    def get_renamed_files(self) -> dict[str, RenamedFileCandidate]:
        """Map the name of each missing companion to the file that it may have been renamed to.

        The base class returns {}.
        """
        return {}

    def get_opened_companions(self) -> list[Path]:
        """Return the companions that the reader has opened."""
        return [path for path in self.companions if path in self.source.files.originals]

    def list_all_graphs(self) -> list[Graph]:
        """Return `graphs`, `inactive_graphs` and all their nested subgraphs."""
        return flatten_graphs([*self.graphs, *self.inactive_graphs])
