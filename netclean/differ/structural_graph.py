"""Represent a graph as nodes and edges, so that two graphs can be matched independently of their value names."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cache

from netclean.ir.graph import Graph, Op, OpDescriptor, Port, Weight
from netclean.ir.printer import list_compute_ops
from netclean.ir.tensor import StoredTensor, TensorType

# The kinds of the nodes that are not ops. The kind of an op is its op type.
WEIGHT_KIND = "<weight>"
_PORT_KIND = "<port>"
_EXTERNAL_KIND = "<external value>"

_SAMPLE_BYTES = 256

type NodeOutput = tuple[Node, int]  # (producer, output index)
type NodeUse = tuple[Node, int]  # (consumer, input index)


class Node:
    """An op, a weight, a port, or an external value: a name that the graph uses but does not define.

    `element` is None for an external value. `signature` is a hash of `kind` and `features`, which are the properties
    that survive renaming and retraining, such as numeric attributes and weight shapes.
    """

    __slots__ = ("element", "inputs", "kind", "name", "signature", "uses")

    def __init__(self, element: Op | Weight | Port | None, kind: str, name: str, features: Hashable = None) -> None:
        self.element = element
        self.kind = kind
        self.name = name
        self.signature = hash((kind, features))
        self.inputs: Sequence[NodeOutput] = ()
        self.uses: list[NodeUse] = []


class StructuralGraph:
    """The nodes of `graph`, each connected to its producers and its consumers.

    `labels` maps numeric value ids to display names. `function_names` maps this model's function names to those of
    the other model, so that the calls of a renamed function have the same kind in both graphs.
    """

    def __init__(self, graph: Graph, labels: Mapping[str, str], function_names: Mapping[str, str]) -> None:
        self.graph = graph
        self.labels = labels
        self.inputs = [Node(port, _PORT_KIND, port.name) for port in graph.inputs]
        self.outputs = [Node(port, _PORT_KIND, port.name) for port in graph.outputs]
        self.weights = [self._create_weight_node(weight) for weight in graph.weights]
        self.external_values: dict[str, Node] = {}
        self.definitions: dict[str, NodeOutput] = {}  # the last definition of each value name
        self._weight_samples: dict[Node, Hashable] = {}

        ops = list_compute_ops(graph)
        hash_attributes = cache(_hash_attributes)
        self.ops: list[Node] = []
        for op in ops:
            kind = function_names.get(op.descriptor.type, op.descriptor.type)
            name = self.get_label(op.outputs[0]) if op.outputs else op.name
            self.ops.append(Node(op, kind, name, hash_attributes(op.descriptor)))
        self._connect_nodes(ops)

    def get_label(self, value_name: str) -> str:
        """Return the display name of a value."""
        return self.labels.get(value_name, value_name)

    def sample_weight(self, node: Node) -> Hashable:
        """Return a key that distinguishes most weights: the tensor type and two short ranges of the data.

        The key of a weight without data equals no other key.
        """
        if node not in self._weight_samples:
            assert isinstance(node.element, Weight)
            sample: Hashable = node
            if data := node.element.read_data():
                middle_offset = len(data) // 2  # an embedding often starts with zeros
                sample = (
                    data.read_range(0, _SAMPLE_BYTES),
                    data.read_range(middle_offset, middle_offset + _SAMPLE_BYTES),
                )
            self._weight_samples[node] = node.element.tensor, sample
        return self._weight_samples[node]

    def _create_weight_node(self, weight: Weight) -> Node:
        features = _extract_tensor_features(weight.tensor, self.graph.constants.get(weight.value))
        return Node(weight, WEIGHT_KIND, weight.name, features)

    def _connect_nodes(self, ops: list[Op]) -> None:
        """Fill `definitions` and each node's `inputs` and `uses`, and add each op's weights to its signature."""
        graph = self.graph
        definitions = self.definitions
        # A forward reference resolves to the first op that defines the name.
        for op, node in zip(reversed(ops), reversed(self.ops), strict=True):
            for index, name in enumerate(op.outputs):
                definitions[name] = node, index
        for port, node in zip(graph.inputs, self.inputs, strict=True):
            definitions[port.value] = node, 0
        for weight, node in zip(graph.weights, self.weights, strict=True):
            definitions[weight.value] = node, 0
        definitions.pop("", None)  # the name of an omitted operand

        for op, node in zip(ops, self.ops, strict=True):
            self._connect_inputs(node, op.uses)
            if weight_signatures := [producer.signature for producer, _ in node.inputs if producer.kind is WEIGHT_KIND]:
                node.signature = hash((node.signature, *weight_signatures))
            for index, name in enumerate(op.outputs):
                if name:
                    definitions[name] = node, index
        for port, node in zip(graph.outputs, self.outputs, strict=True):
            self._connect_inputs(node, [port.value])

    def _connect_inputs(self, node: Node, value_names: Sequence[str]) -> None:
        """Add an edge to `node` from the current definition of each of `value_names`."""
        node.inputs = [self.definitions.get(name) or self._intern_external_value(name) for name in value_names]
        for index, (producer, _) in enumerate(node.inputs):
            producer.uses.append((node, index))

    def _intern_external_value(self, name: str) -> NodeOutput:
        """Return the output of the node for the undefined value `name`, and create the node on first use."""
        if name not in self.external_values:
            self.external_values[name] = Node(None, _EXTERNAL_KIND, name)
        return self.external_values[name], 0


def _extract_tensor_features(tensor: TensorType, values: Sequence[float] | None) -> Hashable:
    """Return what neither training nor a dtype conversion changes: the shape, and the `values` of an integer tensor."""
    is_integer = "int" in (tensor.dtype or "")
    return tensor.shape, (tuple(values) if values and is_integer else ())


def _hash_attributes(descriptor: OpDescriptor) -> int:
    """Hash the numeric and tensor attributes. String attributes are omitted, because they may contain value names."""
    features: list[Hashable] = []
    for name, (_, value) in sorted(descriptor.attributes.items()):
        elements = value if isinstance(value, tuple) else (value,)
        if isinstance(value, StoredTensor):
            features.append((name, _extract_tensor_features(value.tensor, value.values)))
        elif all(isinstance(element, int | float) for element in elements):
            features.append((name, repr(elements)))
    return hash(tuple(features))
