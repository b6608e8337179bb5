"""Reads an ONNX file into an `OnnxModel`."""

from netclean.errors import CorruptFileError
from netclean.formats.common.companions import add_unchecked_link_note
from netclean.formats.common.protobuf import open_document
from netclean.formats.onnx import external_data
from netclean.formats.onnx.graph_builder import GraphBuilder, collect_used_names
from netclean.formats.onnx.model import OnnxModel
from netclean.formats.onnx.opsets import OpsetResolver, read_opset_imports
from netclean.formats.onnx.schema import SCHEMA, get_function_op_type, normalize_domain
from netclean.ir.graph import FieldRef
from netclean.ir.model import ModelSource
from netclean.ops.schema import OpSchema
from netclean.wire.edit_tree import SINGULAR_INDEX
from netclean.wire.schema import decode_text


def read_model(source: ModelSource) -> OnnxModel:
    """Read the main graph, local functions and training graphs of `source`, and locate its external data.

    Raise CorruptFileError if the file cannot be parsed or has no graph.
    """
    document = open_document(source.files[source.path], SCHEMA, source.file_type)
    proto = document.parse_root()
    if not proto.HasField("graph"):
        raise CorruptFileError("required field graph of ModelProto is not set")
    model = OnnxModel(source, document, proto, external_data.find_renamed_files)
    function_op_types = map(get_function_op_type, proto.functions)
    model.function_schemas = {op_type: OpSchema(op_type, {"effects": True}) for op_type in function_op_types}

    builder = GraphBuilder(model, document, proto.ir_version)
    main_resolver = OpsetResolver(model, model.imports, model.function_schemas)
    main_graph = builder.build_graph(proto.graph, (("graph", SINGULAR_INDEX),), main_resolver)
    main_graph.is_inference_graph = True
    main_graph.has_known_outputs = bool(main_graph.outputs)
    model.graphs = [main_graph]
    resolvers = [main_resolver, *_read_functions(model, builder)]
    _read_training_info(model, builder, main_resolver)

    model.dtype_codes = builder.collect_dtype_codes()
    model.companions = builder.tensor_reader.data_files
    model.external_data_keys = builder.tensor_reader.external_data_keys
    for path in sorted(builder.tensor_reader.unchecked_files):
        add_unchecked_link_note(model, path)
    model.newest_imports = dict(sorted({*resolver.versions.items() for resolver in resolvers}))
    model.unused_imports = _find_unused_imports(model, resolvers)
    if source.options.weights:
        model.info_notes.append("--weights ignored: an ONNX model specifies the location of its external data")
    model.properties = _read_properties(model)
    model.metadata = {decode_text(entry.key): decode_text(entry.value) for entry in proto.metadata_props}
    return model


def _read_functions(model: OnnxModel, builder: GraphBuilder) -> list[OpsetResolver]:
    """Add the local functions to `model`, and return the resolver of each."""
    resolvers = []
    for index, function in enumerate(model.proto.functions):
        resolver = OpsetResolver(model, model.imports | read_opset_imports(function), model.function_schemas)
        resolvers.append(resolver)
        body = builder.build_function(function, (("functions", index),), resolver)
        model.graphs.append(body)
        op_type = get_function_op_type(function)
        if not resolver.is_standard_op(op_type):
            model.callees[op_type, decode_text(function.overload)] = body
    return resolvers


def _read_training_info(model: OnnxModel, builder: GraphBuilder, resolver: OpsetResolver) -> None:
    """Add the training graphs to `model` as inactive graphs, and mark the values that they use as roots."""
    roots = model.graphs[0].roots
    for index, training_info in enumerate(model.proto.training_info):
        roots.update(decode_text(binding.key) for binding in training_info.initialization_binding)
        for binding in training_info.update_binding:
            roots.update((decode_text(binding.key), decode_text(binding.value)))
        for field in ("initialization", "algorithm"):
            field_path = (("training_info", index), (field, SINGULAR_INDEX))
            graph = builder.build_graph(getattr(training_info, field), field_path, resolver)
            model.inactive_graphs.append(graph)
            roots.update(collect_used_names(graph))


def _read_properties(model: OnnxModel) -> dict[str, str]:
    """Return the producer, IR version and opsets of `model` as text, by display label."""
    proto = model.proto
    return {
        "producer": " ".join(decode_text(text) for text in (proto.producer_name, proto.producer_version) if text),
        "IR version": str(proto.ir_version),
        "opsets": ", ".join(f"{domain or 'ai.onnx'} {version}" for domain, version in model.imports.items()),
    }


def _find_unused_imports(model: OnnxModel, resolvers: list[OpsetResolver]) -> dict[str, FieldRef]:
    """Return the location of each opset import that no node or function uses, by domain.

    Return {} if removing them would leave the model without any import.
    """
    used_domains = {*resolver.used_domains for resolver in resolvers}
    used_domains.add("")
    used_domains.update(normalize_domain(function.domain) for function in model.proto.functions)
    if used_domains.isdisjoint(model.imports):  # a model must keep at least one import
        return {}
    unused_imports = {}
    for index, entry in enumerate(model.proto.opset_import):
        domain = normalize_domain(entry.domain)
        if domain not in used_domains:
            unused_imports[domain] = FieldRef(model.graphs[0], (("opset_import", index),))
    return unused_imports
