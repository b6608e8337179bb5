"""The IR model of an ONNX file, extended with the properties that the ONNX-specific checks need."""

from collections.abc import Callable
from typing import override

from netclean.formats.onnx.opsets import read_opset_imports
from netclean.ir.graph import FieldRef
from netclean.ir.model import Model, ModelSource, RenamedFileCandidate
from netclean.ops.catalog import Catalog
from netclean.ops.schema import OpSchema
from netclean.wire.document import ProtoDocument
from netclean.wire.schema import Message

type _RenamedFileFinder = Callable[[OnnxModel], dict[str, RenamedFileCandidate]]


class OnnxModel(Model):
    """An ONNX model. `graphs[0]` is the main graph, and the remaining graphs are the local functions, in file order.

    `find_renamed_files` is passed in because the module that implements it imports this one.
    """

    def __init__(
        self, source: ModelSource, document: ProtoDocument, proto: Message, find_renamed_files: _RenamedFileFinder
    ) -> None:
        super().__init__(source, Catalog("onnx", source.options.ops), document)
        self._find_renamed_files = find_renamed_files
        self.proto = proto
        self.imports = read_opset_imports(proto)  # the opset version by domain
        if not self.imports and 0 < proto.ir_version < 3:  # IR version 3 introduced opset imports
            self.imports = {"": 1}
        self.newest_imports: dict[str, int] = {}  # the highest version that the model or any function imports
        self.unused_imports: dict[str, FieldRef] = {}  # by domain
        self.dtype_codes: set[int] = set()  # the `TensorProto.DataType` codes that the model uses
        self.external_data_keys: set[str] = set()
        # By op type. These schemas accept any call, because overloads share an op type.
        self.function_schemas: dict[str, OpSchema] = {}

    @override
    def get_renamed_files(self) -> dict[str, RenamedFileCandidate]:
        return self._find_renamed_files(self)
