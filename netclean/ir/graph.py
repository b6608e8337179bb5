"""The graph IR: graphs, their ops, ports and weights, and the traits that describe a format's semantics."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count, repeat
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from netclean.ir.tensor import ConstantValues, DataExtent, TensorType
from netclean.ops.schema import OpSchema
from netclean.storage.content import Content
from netclean.wire.edit_tree import FieldPath
from netclean.wire.schema import decode_names, decode_text

type Names = Sequence[str]


class Attribute(NamedTuple):
    type: str
    value: Any  # a number, a string or a tuple of those; a Content if the attribute contains weights


class OpDescriptor:
    """An op without its value names: its type, its attributes and the formal parameter of each operand.

    Ops that differ only in names share one descriptor, so anything derived from a descriptor is computed once.
    """

    def __init__(
        self,
        type: str,
        schema: OpSchema | None,
        attributes: Sequence[tuple[str, Attribute]],
        inputs: tuple[str, ...],
        outputs: tuple[str, ...],
    ) -> None:
        self.type = type
        self.schema = schema
        self.attributes = dict(attributes)
        self.attribute_names = [name for name, _ in attributes]  # in file order, including duplicates
        self.inputs = inputs  # the name of the formal parameter that each input is bound to
        self.outputs = outputs  # likewise for each output
        self.role = schema.role if schema else None
        self.is_pure = bool(schema and not schema.has_effects and outputs)
        self.requirement = schema.requirement if schema else ""  # external, such as "a GPU"; a reader may override it
        self.overload = ""  # selects among the functions that are named `type`
        self.opset: int | None = None  # the imported opset version of the op's domain
        self.is_standard = False  # no custom op can have this type
        self.has_known_version = True  # the catalog has the op version that the file targets
        self.functions: Mapping[str, Graph] = {}  # the functions that the attributes reference
        self.references: Mapping[str, str] = {}  # in a function body: attribute name -> the caller's attribute name

    @property
    def shape_rule_name(self) -> str | None:
        """The name of the op's shape rule, which classifies the op independently of the format."""
        return self.schema.shape.get("rule") if self.schema else None

    @property
    def is_constant(self) -> bool:
        return self.shape_rule_name == "constant"

    def bind_references(self, caller_attributes: Mapping[str, Attribute]) -> OpDescriptor:
        """Return a copy in which the attributes that refer to a function's attributes have the caller's values.

        `self.references` lists those attributes. One that `caller_attributes` does not set is omitted.
        """
        attributes = [(name, attribute) for name, attribute in self.attributes.items() if name not in self.references]
        for name, caller_name in self.references.items():
            if caller_name in caller_attributes:
                attributes.append((name, caller_attributes[caller_name]))
        descriptor = OpDescriptor(self.type, self.schema, attributes, self.inputs, self.outputs)
        descriptor.overload = self.overload
        descriptor.opset = self.opset
        descriptor.is_standard = self.is_standard
        descriptor.has_known_version = all(attribute.type != "any" for _, attribute in attributes)
        return descriptor

    def is_equivalent_to(self, other: OpDescriptor) -> bool:
        """Return whether both descriptors have the same type, overload, parameter bindings and attributes."""
        has_same_signature = (self.type, self.inputs, self.outputs) == (other.type, other.inputs, other.outputs)
        return has_same_signature and (self.overload, self.attributes) == (other.overload, other.attributes)

    def get_attribute(self, name: str, default: Any = None) -> Any:
        """Return the value of the attribute `name`, or else the schema's default for it, or else `default`."""
        if name in self.attributes:
            return self.attributes[name].value
        attribute_schema = self.schema.attributes.get(name) if self.schema else None
        if attribute_schema is None or attribute_schema.default is None:
            return default
        return attribute_schema.default

    def get_attribute_length(self, name: str) -> int:
        """Return the length of the list attribute `name`, or 0 if it is absent or was too long to be parsed."""
        value = self.get_attribute(name)
        return len(value) if isinstance(value, tuple | list) else 0

    def get_attribute_count(self, name: str) -> int | None:
        """Return the value of the attribute `name` if it is an integer, its length if it is a list, or else None."""
        value = self.get_attribute(name)
        if isinstance(value, tuple | list):
            return len(value)
        return value if isinstance(value, int) else None


class Traits(NamedTuple):
    """The semantics of a format's graphs. Format-neutral rules test these, and never the format's name."""

    is_ordered: bool = True  # ops run in the listed order
    allows_reassignment: bool = False  # a name may be written more than once
    has_untyped_inputs: bool = False  # an input is only a name, and a weight is visible only if listed as an input
    weights_are_inputs: bool = False  # the format requires weights to be listed among the inputs
    keeps_output_slots: bool = False  # a duplicate output is always fixed with a copy, and never removed
    allows_duplicate_inputs: bool = False  # a model runs with an input listed twice, and uses the last value fed
    lists_outputs: bool = True  # an op lists the name of each of its outputs
    requires_unique_op_names: bool = False
    enforces_declared_shapes: bool = False  # a declared shape is a constraint, not a hint
    has_named_dims: bool = True  # a dynamic dimension can have a name
    has_numbered_values: bool = False  # values have numeric IDs instead of names
    trace_attribute: str = ""  # the attribute that contains an op's stack trace
    imports_opsets: bool = False  # a model declares the version of each op domain that it uses
    has_separate_weight_files: bool = False  # the model does not name its weight files, so --weights applies
    rejects_unknown_attributes: bool = False  # an attribute that the op's schema does not define is an error
    supports_cast_edits: bool = False  # the patcher supports the edits that convert a value's dtype
    validates_arguments: bool = False  # the runtime rejects an axis, rank or list length that the standard forbids
    # Regular expressions for the names that the format's own exporter leaves unused. By default they match nothing.
    routine_declaration_pattern: str = "(?!)"
    routine_weight_pattern: str = "(?!)"
    input_field: str = "inputs"  # what the format calls a graph's list of inputs, for reports
    output_field: str = "outputs"
    dtypes: Mapping[int, str] = frozendict()  # the dtype for each enum value that an attribute can have
    compatible_attribute_types: Mapping[str, Collection[str]] = frozendict()  # schema type -> other accepted types


class Op:
    """A node of a graph, at `index` in `graph.ops`. `graphs` are its subgraphs.

    `uses` contains `inputs` and any other dependency of the op itself, such as a control input. `Dataflow.uses` adds
    the names that its subgraphs capture.
    """

    __slots__ = ("descriptor", "graph", "graphs", "index", "inputs", "name", "outputs", "uses")

    def __init__(
        self, graph: Graph, index: int, descriptor: OpDescriptor, inputs: Names, outputs: Names, name: str = ""
    ) -> None:
        self.graph = graph
        self.index = index
        self.descriptor = descriptor
        self.inputs = self.uses = inputs
        self.outputs = outputs
        self.name = name
        self.graphs: Sequence[Graph] = ()

    @property
    def field_path(self) -> FieldPath:
        return (*self.graph.field_path, (self.graph.ops_field, self.index))

    @property
    def first_output(self) -> str | None:
        """The first non-empty output name, or None if there is none."""
        for name in self.outputs:
            if name:
                return name
        return None

    @property
    def identifier(self) -> str:
        """The op's key in JSON reports and fingerprints, which must not change between releases."""
        return str(self) if self.name else f"{self.descriptor.type} #{self.index}"

    def __str__(self) -> str:
        return f'{self.descriptor.type} "{self.name}"' if self.name else f"{self.descriptor.type} (op {self.index})"

    def format_call(self, labels: Mapping[str, str], max_names: int | None = None) -> str:
        """Return the op as `y = Type(x, w)`, with at most `max_names` per side. `labels` overrides value names."""

        def format_operands(names: Names) -> str:
            display_names = [labels.get(name, name) or "_" for name in names[:max_names]]
            if len(display_names) < len(names):
                display_names.append("...")
            return ", ".join(display_names)

        call = f"{self.descriptor.type}({format_operands(self.inputs)})"
        return f"{format_operands(self.outputs)} = {call}" if self.outputs else call

    def get_input(self, parameter: str) -> str | None:
        """Return the first input that is bound to the formal `parameter`, or None."""
        parameters = self.descriptor.inputs
        return self.inputs[parameters.index(parameter)] if parameter in parameters else None

    def get_output(self, parameter: str) -> str | None:
        """Return the first output that is bound to the formal `parameter`, or None."""
        parameters = self.descriptor.outputs
        return self.outputs[parameters.index(parameter)] if parameter in parameters else None

    def get_weight_inputs(self) -> list[str]:
        """Return the inputs that the schema marks as weights."""
        weight_parameters = self.descriptor.schema.weights if self.descriptor.schema else ()
        bindings = zip(self.inputs, self.descriptor.inputs, strict=True)
        return [name for name, parameter in bindings if parameter in weight_parameters]

    def get_auxiliary_outputs(self) -> list[str]:
        """Return the outputs that the schema marks as auxiliary, such as a dropout mask."""
        auxiliary_parameters = self.descriptor.schema.auxiliary if self.descriptor.schema else ()
        bindings = zip(self.outputs, self.descriptor.outputs, strict=False)
        return [name for name, parameter in bindings if parameter in auxiliary_parameters]


class Port(NamedTuple):
    """An input or output of a graph. Callers reference it by `name`, and ops by `value`."""

    graph: Graph
    field_path: FieldPath
    name: str
    value: str
    tensor: TensorType = TensorType()
    op: Op | None = None  # the op that represents the port, if the format uses one
    slot: int | None = None  # the index that the file assigns to the port, if any
    is_copyable: bool = True  # the format has an op that copies a value of this type
    signature_name: str = ""  # the signature that contains the port, if callers bind by name

    @property
    def is_internal(self) -> bool:
        """Whether the port's signature is used only by the framework's loader."""
        return self.signature_name.startswith("__")


def get_slots(ports: Sequence[Port]) -> list[int]:
    """Return the index that positional callers use for each port: a nonzero `Port.slot`, or else its list index."""
    return [port.slot or index for index, port in enumerate(ports)]


def find_duplicates(names: Iterable[str]) -> dict[int, int]:
    """Map the index of each repeated name to the index of its first occurrence."""
    first_indices: dict[str, int] = {}
    duplicates = {}
    for index, name in enumerate(names):
        if first_indices.setdefault(name, index) != index:
            duplicates[index] = first_indices[name]
    return duplicates


class Weight(NamedTuple):
    """A stored tensor. The file references it by `name`, and ops by `value`."""

    graph: Graph
    field_path: FieldPath
    name: str
    value: str
    tensor: TensorType
    read_data: Callable[[], Content | None]  # returns None if the file that contains the data is unavailable
    op: Op | None = None  # the op that represents the weight, if the format uses one
    extents: Sequence[tuple[TensorType, DataExtent]] = ()  # one per component: a sparse tensor has two


class Declaration(NamedTuple):
    """A type annotation for a value. It neither reads nor writes the value."""

    graph: Graph
    field_path: FieldPath
    name: str
    tensor: TensorType


class FieldRef(NamedTuple):
    """A reference to a field of the file that has no other IR class."""

    graph: Graph
    field_path: FieldPath


class Graph:
    """A list of ops, with their inputs, outputs and weights.

    `field_path` locates the graph in `file`, and `ops_field` names the field that contains its ops. Only a format that
    supports edits sets them.
    """

    def __init__(self, name: str, traits: Traits, file: Path, field_path: FieldPath = (), ops_field: str = "") -> None:
        self.name = name
        self.traits = traits
        self.file = file
        self.field_path = field_path
        self.ops_field = ops_field
        self.ops: list[Op] = []
        self.descriptors: set[OpDescriptor] = set()  # the descriptors of `ops`
        self.inputs: list[Port] = []
        self.outputs: list[Port] = []
        self.named_inputs: list[Port] = []  # the inputs of each signature, if callers bind by name
        self.weights: list[Weight] = []
        self.declarations: list[Declaration] = []
        self.types: dict[str, TensorType] = {}  # the types that the file declares, by value name
        self.constants: dict[str, ConstantValues] = {}  # the elements of the small weights, by value name
        self.defaults: dict[str, Attribute] = {}  # the default attribute values of a function
        self.parent: Op | None = None  # the op that contains this subgraph
        self.serialized: bytes | None = None  # the encoding of a subgraph; equal bytes imply equal graphs
        self.subgraphs: list[Graph] = []  # the direct subgraphs of `ops`
        self.implicit_values: set[str] = set()  # defined on entry, but not listed as inputs or weights
        self.roots: set[str] = set()  # always live, because something other than an op of this graph uses them
        self.placeholders: set[str] = set()  # data inputs for which a dummy value is stored with the weights
        self.handles: set[str] = set()  # inputs that are not tensors, such as a training queue
        self.is_isolated = True  # the graph cannot read the values of enclosing graphs
        self.is_positional = False  # the caller binds inputs and outputs only by index
        self.allows_duplicate_ports = False  # two inputs or two outputs may have the same value
        self.is_inference_graph = False  # the graph runs for its outputs, not for side effects
        self.has_known_outputs = True  # callers fetch only `outputs`
        self.is_partial = False  # the file omits one of the outputs that it declares
        self.is_read_only = False  # the patcher cannot edit the graph

    def find_ops(self, predicate: Callable[[OpDescriptor], object]) -> list[Op]:
        """Return the ops whose descriptor satisfies `predicate`, excluding those of subgraphs."""
        return find_ops([self], predicate)

    def create_op(self, index: int, descriptor: OpDescriptor, inputs: Names, outputs: Names, name: str = "") -> Op:
        """Return a new op of this graph, with its names decoded. The caller must add it to `self.ops`."""
        self.descriptors.add(descriptor)
        return Op(self, index, descriptor, decode_names(inputs), decode_names(outputs), decode_text(name))

    def add_ops(
        self,
        descriptors: Sequence[OpDescriptor],
        inputs: Iterable[Names],
        outputs: Iterable[Names],
        names: Iterable[str],
    ) -> list[Op]:
        """Append and return one op per descriptor. The arguments are parallel columns, with names already decoded."""
        ops = list(map(Op, repeat(self), count(len(self.ops)), descriptors, inputs, outputs, names))
        self.ops += ops
        self.descriptors.update(descriptors)
        return ops

    def list_graphs(self) -> list[Graph]:
        """Return this graph and all nested subgraphs, in preorder."""
        return flatten_graphs([self])

    def attach_subgraph(self, op: Op, graph: Graph) -> None:
        graph.parent = op
        self.subgraphs.append(graph)
        op.graphs = (*op.graphs, graph)

    @property
    def has_implicit_inputs(self) -> bool:
        """Whether the format has untyped inputs and the graph declares none, so that it may read any external name."""
        return self.traits.has_untyped_inputs and not self.inputs

    @property
    def display_name(self) -> str:
        """The name that identifies the graph in its model. A subgraph's includes the enclosing graphs and ops."""
        if self.parent is None:
            return self.name
        return " > ".join(filter(None, (self.parent.graph.display_name, self.parent.identifier, self.name)))


def flatten_graphs(graphs: Sequence[Graph]) -> list[Graph]:
    """Return `graphs` and all their nested subgraphs, in preorder."""
    flattened = []
    stack = list(reversed(graphs))
    while stack:
        graph = stack.pop()
        flattened.append(graph)
        stack += graph.subgraphs[::-1]
    return flattened


def collect_descriptors(graphs: Iterable[Graph]) -> set[OpDescriptor]:
    return set[OpDescriptor]().union(*map(attrgetter("descriptors"), graphs))


def find_ops(graphs: Iterable[Graph], predicate: Callable[[OpDescriptor], object]) -> list[Op]:
    """Return the ops of `graphs` whose descriptor satisfies `predicate`, excluding those of subgraphs.

    `predicate` is called once per descriptor, and a graph's ops are scanned only if one of its descriptors matches.
    """
    graphs = list(graphs)
    descriptors = set(filter(predicate, collect_descriptors(graphs)))
    if not descriptors:
        return []
    return [
        op
        for graph in graphs
        if not descriptors.isdisjoint(graph.descriptors)
        for op in graph.ops
        if op.descriptor in descriptors
    ]


def group_by_descriptor(ops: Iterable[Op]) -> dict[OpDescriptor, list[Op]]:
    ops_by_descriptor = defaultdict(list)
    for op in ops:
        ops_by_descriptor[op.descriptor].append(op)
    return ops_by_descriptor


def walk_ops(ops: Sequence[Op]) -> Iterator[Op]:
    """Yield `ops` and the ops of all their nested subgraphs, in preorder."""
    stack = [iter(ops)]
    while stack:
        for op in stack[-1]:
            yield op
            if op.graphs:
                stack += [iter(graph.ops) for graph in reversed(op.graphs)]
                break
        else:
            stack.pop()
