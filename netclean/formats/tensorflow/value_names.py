"""Assigns output names to the ops of one graph, and maps every reference to a value to one canonical name.

A NodeDef does not list its outputs. Each op therefore gets its first output, and any other valid output that is
referenced; the unreferenced outputs between them have empty names. The canonical names are `node` and `node:1` in a
graph, and `node:parameter:0` in a function. An op without outputs gets the pseudo-output `^node`.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from netclean.ir.graph import Graph, OpDescriptor

type OutputRanges = Mapping[str, range]  # the output indices of each output parameter of an op

_MAX_INDEX_DIGITS = 9


class ValueNameTable:
    """Resolves tensor and node names in `graph`. The constructor sets each op's outputs, and canonicalizes its inputs.

    A value of `output_ranges` is None if the outputs are unknown. `external_references` are the tensor names that are
    used other than as node inputs.
    """

    def __init__(
        self,
        graph: Graph,
        output_ranges: Mapping[OpDescriptor, OutputRanges | None],
        external_references: Iterable[str],
        is_function: bool,
    ) -> None:
        self._graph = graph
        self.is_function = is_function
        self.used_names = set(chain(external_references, *[op.inputs for op in graph.ops]))
        references_by_node: dict[str, list[str]] = defaultdict(list)  # only references that specify an output
        for name in self.used_names:
            if ":" in name:
                references_by_node[name.partition(":")[0]].append(name)
        self._first_outputs: dict[str, str] = {port.value: port.value for port in graph.inputs}  # by node name
        self._canonical_names: dict[str, str] = {}  # by non-canonical reference
        for op in graph.ops:
            op.outputs = self._build_outputs(op.name, output_ranges[op.descriptor], references_by_node.get(op.name, ()))
            self._first_outputs[op.name] = op.outputs[0]
        if self._canonical_names or (references_by_node and not is_function):
            for op in graph.ops:
                op.inputs = op.uses = list(map(self.resolve_tensor, op.inputs))

    def resolve_tensor(self, tensor_name: str) -> str:
        """Return the one name that netclean uses for all spellings of `tensor_name`, such as "x" for "x:0"."""
        if canonical_name := self._canonical_names.get(tensor_name):
            return canonical_name
        return tensor_name if self.is_function else tensor_name.removesuffix(":0")

    def resolve_node(self, node_name: str) -> str:
        """Return the name of the first output of the node `node_name`.

        Return `node_name` itself for a node in the --weights file, and "^" followed by it for an undefined node.
        """
        if first_output := self._first_outputs.get(node_name):
            return first_output
        return node_name if node_name in self._graph.implicit_values else f"^{node_name}"

    def resolve_name(self, name: str) -> str:
        """Return the canonical value name for a tensor name or a node name. Signatures and collections use both."""
        if ":" not in name and name in self._first_outputs:
            return self._first_outputs[name]
        return self.resolve_tensor(name)

    def has_node(self, node_name: str) -> bool:
        """Return whether `node_name` is a node or function input of the graph, or a node in the --weights file."""
        return node_name in self._first_outputs or node_name in self._graph.implicit_values

    def _build_outputs(
        self, node_name: str, output_ranges: OutputRanges | None, references: Sequence[str]
    ) -> list[str]:
        """Return the output names of a node, and record the canonical name of each of the `references` to it."""
        if output_ranges is None:
            first_output = f"{node_name}:output:0" if self.is_function else node_name
            return [first_output, *sorted({*map(self.resolve_tensor, references)} - {first_output})]
        if not output_ranges:
            self._graph.roots.add(f"^{node_name}")  # the pseudo-output must not be reported as unused
            return [f"^{node_name}"]
        outputs = [f"{node_name}:{next(iter(output_ranges))}:0" if self.is_function else node_name]
        for reference in references:
            if reference == outputs[0]:
                continue
            output = self._parse_reference(reference, output_ranges)
            if output is None:
                continue
            index, canonical_name = output
            outputs += [""] * (index + 1 - len(outputs))
            outputs[index] = canonical_name
            if canonical_name != reference:
                self._canonical_names[reference] = canonical_name
        return outputs

    def _parse_reference(self, reference: str, output_ranges: OutputRanges) -> tuple[int, str] | None:
        """Return the index and canonical name of the output that `reference` denotes, or None if it does not exist."""
        node_name, *components = reference.split(":")
        if self.is_function:
            parameter = components.pop(0)
            output_indices = output_ranges.get(parameter, range(0))
        else:
            parameter = None
            output_indices = range(max(indices.stop for indices in output_ranges.values()))
        digits = components[0] if components else "0"
        if not digits.isdecimal() or len(digits) > _MAX_INDEX_DIGITS:
            return None
        index = int(digits)
        if index >= len(output_indices):
            return None
        if parameter is None:
            return index, f"{node_name}:{index}" if index else node_name
        return output_indices[index], f"{node_name}:{parameter}:{index}"
