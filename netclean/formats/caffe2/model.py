"""The Caffe2 model, with the additional state that its checks and patcher need."""

from netclean.ir.model import Model, ModelSource
from netclean.ops.catalog import Catalog
from netclean.wire.document import ProtoDocument
from netclean.wire.edit_tree import FieldPath
lazy from netclean.formats.caffe2.minidb import MiniDb


class Caffe2Model(Model):
    def __init__(self, source: ModelSource, document: ProtoDocument) -> None:
        super().__init__(source, Catalog("caffe2", source.options.ops), document)
        self.database: MiniDb | None = None
        # For the field path of a port, that of the entry in the MetaNetDef's blob lists that repeats its name.
        self.blob_list_paths: dict[FieldPath, FieldPath] = {}
