"""Read the files whose nets share a workspace: a PlanDef, or a MetaNetDef from Caffe2's predictor exporter."""

from collections.abc import Iterator

from netclean.formats.caffe2.graph_builder import GraphBuilder
from netclean.formats.caffe2.model import Caffe2Model
from netclean.formats.caffe2.weights import collect_weights, has_wildcard_load
from netclean.ir.graph import Graph, Op, Port, Weight, walk_ops
from netclean.ir.model import WeightsFile
from netclean.wire.edit_tree import SINGULAR_INDEX, FieldPath
from netclean.wire.schema import Message, decode_text

type _BlobList = dict[FieldPath, str]  # the blob name in each entry of a list in `MetaNetDef.blobs`

# The prefixes of a MetaNetDef's keys. A suffix identifies one of several models.
_PREDICT_PREFIX = "PREDICT_NET_TYPE"
_INIT_PREFIXES = ("GLOBAL_INIT_NET_TYPE", "PREDICT_INIT_NET_TYPE")
_INPUTS_PREFIX = "INPUTS_BLOB_TYPE"
_OUTPUTS_PREFIX = "OUTPUTS_BLOB_TYPE"
_DATABASE_READER_BLOB = "!!PREDICTOR_DBREADER"  # reads the database that contains the model


def read_plan(model: Caffe2Model, builder: GraphBuilder, plan: Message) -> None:
    """Set the graphs of `model` from the PlanDef `plan`."""
    model.graphs = list(_build_plan_graphs(builder, plan, ()))
    _propagate_shared_weights(model.graphs)


def _build_plan_graphs(builder: GraphBuilder, plan: Message, field_path: FieldPath) -> Iterator[Graph]:
    """Yield a graph, not marked for inference, for each net of the PlanDef `plan` at `field_path`."""
    for index, net in enumerate(plan.network):
        graph = builder.build_graph(net, (*field_path, ("network", index)))
        graph.is_inference_graph = False
        yield graph


def read_meta_net(model: Caffe2Model, builder: GraphBuilder, meta_net: Message, field_path: FieldPath) -> None:
    """Set the graphs of `model`, predict nets first, from the MetaNetDef `meta_net` at `field_path`."""
    blob_lists = _read_blob_lists(meta_net, field_path)
    placeholder_names = {
        *blob_list.values()
        for key, blob_list in blob_lists.items()
        if key.startswith((_INPUTS_PREFIX, _OUTPUTS_PREFIX))
    }
    for index, entry in enumerate(meta_net.nets):
        entry.value.name = decode_text(entry.key).encode(errors="replace")
        graph = builder.build_graph(entry.value, (*field_path, ("nets", index), ("value", SINGULAR_INDEX)))
        model.graphs.append(graph)
        if graph.name.startswith(_INIT_PREFIXES):
            _prepare_init_net(model, graph, placeholder_names)
        elif graph.name.startswith(_PREDICT_PREFIX):
            input_list = blob_lists.get(graph.name.replace(_PREDICT_PREFIX, _INPUTS_PREFIX), {})
            output_list = blob_lists.get(graph.name.replace(_PREDICT_PREFIX, _OUTPUTS_PREFIX), {})
            graph.placeholders = set(input_list.values())
            _link_blob_list(model, graph.inputs, input_list)
            _link_blob_list(model, graph.outputs, output_list)
    for index, entry in enumerate(meta_net.plans):
        plan_path = (*field_path, ("plans", index), ("value", SINGULAR_INDEX))
        model.graphs += _build_plan_graphs(builder, entry.value, plan_path)
    model.graphs.sort(key=lambda graph: not graph.name.startswith(_PREDICT_PREFIX))
    _propagate_shared_weights(model.graphs)
    if _has_exhaustive_weights(model.graphs):
        model.weights_file = WeightsFile(model.source.path, is_exhaustive=True, lists_data=True)
    if model.database is None and any(map(find_database_loads, model.graphs)):
        model.notes.append("weights not checked: the model does not specify the path of its weights database")


def _read_blob_lists(meta_net: Message, field_path: FieldPath) -> dict[str, _BlobList]:
    """Return the blob lists of `meta_net` by key. For a duplicate key, the first list is used."""
    blob_lists: dict[str, _BlobList] = {}
    for index, entry in enumerate(meta_net.blobs):
        entry_path = (*field_path, ("blobs", index))
        blob_list = {(*entry_path, ("value", slot)): decode_text(name) for slot, name in enumerate(entry.value)}
        blob_lists.setdefault(decode_text(entry.key), blob_list)
    return blob_lists


def _prepare_init_net(model: Caffe2Model, graph: Graph, placeholder_names: set[str]) -> None:
    """Mark `graph` as an exported init net, and set its weights.

    An init net has no caller, so its ports only name blobs, and the exporter repeats some. The exporter also fills
    `placeholder_names`, the model's inputs and outputs, with zeros; they are not weights.
    """
    graph.is_inference_graph = False
    graph.allows_duplicate_ports = True
    graph.roots.update(port.value for port in graph.inputs)
    graph.weights = [weight for weight in collect_weights(graph) if weight.name not in placeholder_names]
    if model.database is None:
        return
    load_ops = set(find_database_loads(graph))
    for index, weight in enumerate(graph.weights):
        blob = model.database.blobs.get(weight.name)
        if blob and weight.op in load_ops:
            graph.weights[index] = weight._replace(tensor=blob.tensor, read_data=blob.read_data)


def find_database_loads(graph: Graph) -> list[Op]:
    """Return the `Load` ops that read blobs from the model's own database without renaming them."""
    load_ops = graph.find_ops(lambda descriptor: descriptor.type == "Load" and not descriptor.attributes)
    return [op for op in load_ops if list(op.inputs) == [_DATABASE_READER_BLOB]]


def _link_blob_list(model: Caffe2Model, ports: list[Port], blob_list: _BlobList) -> None:
    """Record the entry of `blob_list` for each port, if the list's names equal those of the leading `ports`."""
    if [port.name for port in ports[: len(blob_list)]] == list(blob_list.values()):
        model.blob_list_paths.update(zip((port.field_path for port in ports), blob_list, strict=False))


def _has_exhaustive_weights(graphs: list[Graph]) -> bool:
    """Return whether `graphs` are one predict net with listed data inputs, and init nets that name all their blobs."""
    if len(graphs) < 2 or not graphs[0].placeholders:
        return False
    if any(map(has_wildcard_load, graphs)):
        return False
    return all(graph.name.startswith(_INIT_PREFIXES) for graph in graphs[1:])


def _propagate_shared_weights(graphs: list[Graph]) -> None:
    """Give each graph without weights those that it references in the other `graphs`.

    Also mark the outputs of all `graphs` as unknown, because a caller may read any blob by name.
    """
    weights_by_name: dict[str, Weight] = {weight.name: weight for graph in graphs for weight in graph.weights}
    for graph in graphs:
        graph.has_known_outputs = False
        if not graph.weights:
            names = [port.name for port in (*graph.inputs, *graph.outputs)]
            names += [*op.inputs for op in walk_ops(graph.ops)]
            graph.weights = [weights_by_name[name] for name in dict.fromkeys(names) if name in weights_by_name]
