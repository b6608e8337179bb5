"""Reads a GraphDef, MetaGraphDef, SavedModel or checkpoint into a `TensorFlowModel`."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from netclean.errors import CorruptFileError, NetcleanError
from netclean.formats.common.companions import open_companion
from netclean.formats.common.protobuf import open_document
from netclean.formats.tensorflow import sniffing
from netclean.formats.tensorflow.graph_builder import TRAITS, GraphBuilder
from netclean.formats.tensorflow.model import LibraryFunction, SignatureTensor, TensorFlowModel
from netclean.formats.tensorflow.schema import DTYPES, SCHEMA, decode_shape
from netclean.ir.graph import FieldRef, Graph, Port
from netclean.ir.model import ModelSource
from netclean.ir.tensor import TensorType
from netclean.storage.content import Content
from netclean.wire.document import ProtoDocument
from netclean.wire.edit_tree import SINGULAR_INDEX, FieldPath
from netclean.wire.probe import Probe
from netclean.wire.schema import Message, decode_text
lazy from netclean.formats.tensorflow import checkpoint, functions, saved_model
lazy from netclean.wire.unknown_fields import iter_possible_strings


class _SignatureEntry(NamedTuple):
    """One input or output of a SignatureDef."""

    signature_name: str
    direction: str  # "inputs" or "outputs"
    key: str
    tensor_info: Message
    field_path: FieldPath


def read_model(source: ModelSource) -> TensorFlowModel:
    """Read a GraphDef, a MetaGraphDef, or a SavedModel together with its variables and assets.

    Raise CorruptFileError if the file cannot be parsed or contains no graph.
    """
    document = open_document(source.files[source.path], SCHEMA, source.file_type)
    model = TensorFlowModel(source, document)
    root = document.parse_root()
    if source.file_type.variant == "GraphDef":
        _read_graph(model, document, root, (), [])
    elif source.file_type.variant == "MetaGraphDef":
        _read_meta_graph(model, document, root, ())
    else:
        for index, meta_graph in enumerate(root.meta_graphs):
            _read_meta_graph(model, document, meta_graph, (("meta_graphs", index),))
        if source.options.read_companions:
            saved_model.read_companions(model)
    if not model.graphs:
        raise CorruptFileError("the file contains no graph")
    return model


def read_checkpoint(source: ModelSource) -> TensorFlowModel:
    """Read a standalone checkpoint, whose index file is `source`."""
    model = TensorFlowModel(source, None)
    checkpoint.add_checkpoint(model, source.path, {})
    return model


def _read_graph(
    model: TensorFlowModel,
    document: ProtoDocument,
    proto: Message,
    field_path: FieldPath,
    external_references: list[str],
) -> Graph:
    """Add a GraphDef and its functions to `model`, and return the graph.

    `external_references` are the tensor and node names that the enclosing MetaGraphDef uses.
    """
    options = model.source.options
    graph = Graph("", TRAITS, model.source.path, field_path, "node")
    graph.has_known_outputs = False
    graph.allows_duplicate_ports = True
    if options.weights:
        graph.implicit_values = _read_node_names(model.source, options.weights) - _collect_node_names(proto)

    library: dict[str, LibraryFunction] = {}
    pending_bodies: list[tuple[Message, Graph]] = []
    for index, function_proto in enumerate(proto.library.function):
        function_path = (*field_path, ("library", SINGULAR_INDEX), ("function", index))
        function = functions.declare_function(model, document, function_proto, function_path)
        library[decode_text(function_proto.signature.name)] = function
        pending_bodies.append((function_proto, function.graph))

    # A graph whose constants are in another file was written for OpenCV, which uses different op signatures.
    builder = GraphBuilder(model, document, library, proto.versions.producer, follows_schemas=not graph.implicit_values)
    name_table = builder.add_nodes(graph, proto.node, [*external_references, *options.outputs], is_function=False)
    if not model.graphs:  # --outputs applies to the first graph
        model.aliases = {name: name_table.resolve_name(name) for name in options.outputs}
        graph.has_known_outputs = bool(options.outputs)
    model.graphs.append(graph)
    for function_proto, function_graph in pending_bodies:
        functions.read_function_body(model, builder, function_proto, function_graph)
        model.graphs.append(function_graph)

    model.graph_versions[graph] = proto.versions.producer, proto.versions.min_consumer
    if proto.debug_info:
        model.debug_info.append((FieldRef(graph, (*field_path, ("debug_info", SINGULAR_INDEX))), proto.debug_info))
    if proto.versions.producer:
        model.properties["GraphDef version"] = str(proto.versions.producer)
    return graph


def _read_node_names(source: ModelSource, path: Path) -> set[str]:
    """Return the names of the nodes in the GraphDef file at `path`, a companion of `source`.

    Raise NetcleanError if the file is unreadable or is not a GraphDef.
    """
    with open_companion(source, path) as content:
        file_type = sniffing.sniff_format(Probe(content))
        if file_type is None or file_type.variant != "GraphDef":
            raise NetcleanError("the file is not a GraphDef")
        return _collect_node_names(open_document(content, SCHEMA, file_type).parse_root())


def _collect_node_names(graph_def: Message) -> set[str]:
    return {decode_text(node.name) for node in graph_def.node}


def _read_meta_graph(
    model: TensorFlowModel, document: ProtoDocument, meta_graph: Message, field_path: FieldPath
) -> None:
    """Add the graph, signatures, saver and assets of a MetaGraphDef to `model`. Each node that it names is a root."""
    entries = list(_iter_signature_entries(meta_graph, field_path))
    references = [*_iter_tensor_names(entry.tensor_info) for entry in entries]
    references += _iter_loader_references(meta_graph)
    graph = _read_graph(model, document, meta_graph.graph_def, (*field_path, ("graph_def", SINGULAR_INDEX)), references)
    name_table = model.name_tables[graph]
    graph.roots.update(name_table.resolve_node(name.partition(":")[0]) for name in references)
    for entry in entries:
        _add_signature_entry(model, graph, entry)
    # The MetaGraphDef of a checkpoint has no signatures, and its users may fetch any tensor.
    graph.has_known_outputs |= any(not port.is_internal for port in graph.outputs)
    model.properties["tensorflow"] = decode_text(meta_graph.meta_info_def.tensorflow_version)
    model.properties.setdefault("tags", ", ".join(map(decode_text, meta_graph.meta_info_def.tags)))
    if meta_graph.saver_def.restore_op_name:
        model.restore_nodes[graph] = decode_text(meta_graph.saver_def.restore_op_name)
    asset_names = [decode_text(asset.filename) for asset in _iter_assets(meta_graph)]
    model.assets = list(dict.fromkeys(model.assets + asset_names))


def _iter_signature_entries(meta_graph: Message, field_path: FieldPath) -> Iterator[_SignatureEntry]:
    """Yield each input and output of each signature in `meta_graph`, the MetaGraphDef at `field_path`."""
    for signature_index, signature in enumerate(meta_graph.signature_def):
        signature_name = decode_text(signature.key)
        signature_path = (*field_path, ("signature_def", signature_index), ("value", SINGULAR_INDEX))
        for direction in ("inputs", "outputs"):
            for index, entry in enumerate(getattr(signature.value, direction)):
                entry_path = (*signature_path, (direction, index))
                yield _SignatureEntry(signature_name, direction, decode_text(entry.key), entry.value, entry_path)


def _add_signature_entry(model: TensorFlowModel, graph: Graph, entry: _SignatureEntry) -> None:
    """Add `entry` to the named inputs of `graph`, or to its outputs if it is a dense output.

    The tensors of an input, or of a sparse or composite output, are added to `model.signature_tensors`.
    """
    tensor_info = entry.tensor_info
    display_name = f"{entry.signature_name}/{entry.key}"
    value_name = model.name_tables[graph].resolve_name(decode_text(tensor_info.name))
    shape = decode_shape(tensor_info.tensor_shape) if tensor_info.HasField("tensor_shape") else None
    tensor_type = TensorType(DTYPES.get(tensor_info.dtype), shape)
    port = Port(graph, entry.field_path, display_name, value_name, tensor_type, signature_name=entry.signature_name)
    if entry.direction == "outputs" and tensor_info.name:
        graph.outputs.append(port)
        return
    if entry.direction == "inputs":
        graph.named_inputs.append(port)
    for tensor_name in _iter_tensor_names(tensor_info):
        model.signature_tensors.append(SignatureTensor(FieldRef(graph, entry.field_path), display_name, tensor_name))


def _iter_assets(meta_graph: Message) -> Iterator[Message]:
    """Yield the AssetFileDefs in the `asset_file_def` field and in the assets collection."""
    yield from meta_graph.asset_file_def
    for collection in meta_graph.collection_def:
        if collection.key == "saved_model_assets":
            for any_message in collection.value.any_list.value:
                yield SCHEMA.parse_message("MetaGraphDef.Asset", any_message.value)


def _iter_tensor_names(tensor_info: Message) -> Iterator[str]:
    """Yield the name of a dense TensorInfo, or the names of the components of a sparse or composite one."""
    names = [tensor_info.name, *(value for _, value in tensor_info.coo_sparse.ListFields())]
    yield from (decode_text(name) for name in names if name)
    for component in tensor_info.composite_tensor.components:
        yield from _iter_tensor_names(component)


def _iter_loader_references(meta_graph: Message) -> Iterator[str]:
    """Yield the names that a loader may look up: those in the saver, assets, object graph constants and collections."""
    for _, value in meta_graph.saver_def.ListFields():
        yield decode_text(value)
    for asset in meta_graph.asset_file_def:
        yield from _iter_tensor_names(asset.tensor_info)
    for node in meta_graph.object_graph_def.nodes:
        if node.HasField("constant"):
            yield decode_text(node.constant.operation)
    for entry in meta_graph.collection_def:
        collection = entry.value
        for value in (*collection.node_list.value, *collection.bytes_list.value):
            yield from iter_possible_strings(Content([value]))
        for any_message in collection.any_list.value:
            yield from iter_possible_strings(Content([any_message.value]))
