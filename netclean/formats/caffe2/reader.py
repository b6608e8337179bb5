"""Read a Caffe2 file, and attach the weights of its init net."""

from pathlib import Path

from netclean.errors import CorruptFileError, NetcleanError
from netclean.formats.caffe2 import init_nets, sniffing
from netclean.formats.caffe2.graph_builder import GraphBuilder
from netclean.formats.caffe2.model import Caffe2Model
from netclean.formats.caffe2.schema import SCHEMA
from netclean.formats.caffe2.weights import collect_constants, collect_weights, find_placeholders, has_wildcard_load
from netclean.formats.common.companions import check_companion_access, open_companion
from netclean.formats.common.protobuf import open_document
from netclean.ir.graph import Graph, walk_ops
from netclean.ir.model import Model, ModelSource, WeightsFile
from netclean.wire.document import ProtoDocument
from netclean.wire.edit_tree import SINGULAR_INDEX
from netclean.wire.probe import Probe
lazy from netclean.formats.caffe2.minidb import MiniDb
lazy from netclean.formats.caffe2.multi_net import read_meta_net, read_plan


def read_model(source: ModelSource) -> Caffe2Model:
    """Read a NetDef with its init net, a PlanDef, a MetaNetDef or a MiniDB."""
    content = source.files[source.path]
    variant = source.file_type.variant
    database = None
    if variant == sniffing.MINIDB_VARIANT:
        database = MiniDb(content)
        document = ProtoDocument(database.nets, SCHEMA, "MetaNetBlob")
    else:
        document = open_document(content, SCHEMA, source.file_type)
    model = Caffe2Model(source, document)
    model.database = database
    builder = GraphBuilder(source.path, document, model.catalog, source.previous_graphs)
    root = document.parse_root()
    if variant == "NetDef":
        model.graphs = [builder.build_graph(root, ())]
        _attach_init_net(model)
    elif variant == "PlanDef":
        read_plan(model, builder, root)
    elif variant == "MetaNetDef":
        read_meta_net(model, builder, root, ())
    else:
        read_meta_net(model, builder, root.content, (("content", SINGULAR_INDEX),))
    model.debug_info = builder.debug_info
    return model


def _attach_init_net(model: Caffe2Model) -> None:
    """Find and read the init net, and set the weights, placeholders and constants of the main graph from it.

    Do nothing if the graph has its own weights or companions are not read. If the init net is unavailable and may be
    needed, add a note.
    """
    source = model.source
    graph = model.graphs[0]
    if graph.weights or not source.options.read_companions:
        return
    init_path = source.options.weights or init_nets.find_init_net(source.files.store, source.path)
    if init_path and not check_companion_access(model, init_path):
        model.companions = [init_path]
        return
    init_graph = _read_init_net(model, init_path) if init_path else None
    if init_path is None or init_graph is None:
        if _may_have_weights(graph):
            expected_name = init_nets.get_expected_init_name(source.path)
            cause = f"{init_path.name} is not a NetDef" if init_path else f"{expected_name} not found"
            model.notes.append(f"weights not checked: {cause}; specify the init net with --weights PATH")
        return
    model.init_graphs = [init_graph]
    model.companions = [init_path]
    model.weights_file = WeightsFile(init_path, is_exhaustive=not has_wildcard_load(init_graph))
    weights = init_graph.weights or collect_weights(init_graph)
    graph.placeholders = find_placeholders(graph, weights)
    graph.weights = [weight for weight in weights if weight.name not in graph.placeholders]
    graph.constants = collect_constants(graph.weights)


def _may_have_weights(graph: Graph) -> bool:
    """Return whether any op has no schema or has a weight parameter. Return False if `graph` has exactly one input."""
    schemas = (op.descriptor.schema for op in walk_ops(graph.ops))
    return len(graph.inputs) != 1 and any(schema is None or schema.weights for schema in schemas)


def _read_init_net(model: Model, path: Path) -> Graph | None:
    """Return the graph of the init net at `path`. Raise NetcleanError if the file is not a valid NetDef.

    Return None instead for another well-formed protobuf, unless `path` has a conventional net name or is from
    --weights.
    """
    with open_companion(model.source, path) as content:
        has_net_name = init_nets.has_net_name(path)
        if not content and has_net_name:
            raise CorruptFileError("the file is empty")
        probe = Probe(content)
        file_type = sniffing.sniff_init_net(probe)
        must_be_init_net = has_net_name or bool(model.source.options.weights)
        if file_type is None and probe.is_well_formed() and not must_be_init_net:
            return None
        if file_type is None or file_type.variant != "NetDef":
            raise NetcleanError("the file is not a NetDef")
        document = open_document(content, SCHEMA, file_type)
        model.documents[path] = document
        return GraphBuilder(path, document, model.catalog, graph_cache=None).build_graph(document.parse_root(), ())
