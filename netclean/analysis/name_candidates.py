"""Find the values that an unresolved name may have been intended to reference.

Declaring a mistyped input, or dropping a renamed output, removes the error but leaves the model incorrect. Those fixes
are therefore safe only if the name has no candidate.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain, islice
from typing import NamedTuple

from netclean.analysis.dataflow import Dataflow, UnresolvedUse
from netclean.ir.graph import Op, Port
from netclean.ir.tensor import Shape, TensorType
from netclean.util.similarity import find_similar_names, is_substitution, split_words, strip_digits

_MAX_CANDIDATES = 5  # per name and category
_MAX_SEARCHED_VALUES = 200  # keeps the cost linear if thousands of names are unresolved
_MIN_WORD_LENGTH = 4

type ShapeGetter = Callable[[str], Shape | None]


class NameCandidates(NamedTuple):
    """The candidates for one unresolved name, by category of evidence."""

    similar: Sequence[str] = ()  # values with a similar name
    unused: Sequence[str] = ()  # unused values, which can replace the name if their type matches
    indirect: Sequence[str] = ()  # values that cannot replace the name, and only indicate a defect

    @property
    def has_candidates(self) -> bool:
        return any(self)

    def find_matches(self, declared: TensorType, get_tensor: Callable[[str], TensorType]) -> Sequence[str]:
        """Return the candidates with a similar name, or else the only one that has the `declared` dtype and shape.

        Return none if there is no such evidence, or if the list of unused candidates may be truncated.
        """
        is_truncated = len(self.unused) >= _MAX_CANDIDATES
        if self.similar or is_truncated or not _has_dtype_and_shape(declared):
            return self.similar
        compatible = [name for name in self.unused if _is_compatible(declared, get_tensor(name))]
        return compatible if len(compatible) == 1 and _has_dtype_and_shape(get_tensor(compatible[0])) else ()


def _has_dtype_and_shape(tensor: TensorType) -> bool:
    return bool(tensor.dtype) and tensor.shape is not None


def _is_compatible(declared: TensorType, actual: TensorType) -> bool:
    return actual.dtype in (None, declared.dtype) and _are_shapes_compatible(declared.shape, actual.shape)


def _are_shapes_compatible(left: Shape | None, right: Shape | None) -> bool:
    """Return whether the shapes can be equal. An unknown shape or a dynamic dimension matches any other."""
    if left is None or right is None:
        return True
    dim_pairs = zip(_to_static_shape(left), _to_static_shape(right), strict=False)
    return len(left) == len(right) and all(None in pair or pair[0] == pair[1] for pair in dim_pairs)


def _to_static_shape(shape: Shape | None) -> Shape:
    """Return `shape` with None for each dynamic dimension, or () if `shape` is unknown."""
    return tuple(dim if isinstance(dim, int) else None for dim in shape or ())


def _take_candidates(names: Iterable[str]) -> list[str]:
    """Return the first `_MAX_CANDIDATES` of `names`, deduplicated."""
    return list(dict.fromkeys(islice(names, _MAX_CANDIDATES)))


class _GraphValues:
    """The sets of values in one graph that candidates are selected from."""

    def __init__(self, dataflow: Dataflow) -> None:
        self._dataflow = dataflow
        self._graph = dataflow.graph
        self._ops = dataflow.sorted_ops or dataflow.graph.ops

    @cached_property
    def result_names(self) -> set[str]:
        """The names that ops write, except the ops that represent an output."""
        return {*op.outputs for op in self._ops if op.descriptor.role != "output"} - {""}

    @cached_property
    def unused_sources(self) -> list[str]:
        """The inputs and weights that nothing reads, in file order."""
        graph = self._graph
        dataflow = self._dataflow
        inputs = [] if graph.is_positional or graph.parent else graph.inputs
        names = [port.value for port in inputs] + [weight.value for weight in graph.weights]
        unused_names = set(names).difference(dataflow.output_names, graph.roots, graph.handles, chain(*dataflow.uses))
        unused_names -= dataflow.reserved_inputs
        return [name for name in dict.fromkeys(names) if name in unused_names]


class _InputCandidateFinder(_GraphValues):
    """Finds the values of one graph that an op could read instead of each of `undefined_names`."""

    def __init__(self, dataflow: Dataflow, undefined_names: list[str]) -> None:
        super().__init__(dataflow)
        names = (dataflow.defined_names | dataflow.weight_names) - {""}
        if not self._graph.traits.lists_outputs:  # in such a format, a root may be an op that has no value
            names -= self._graph.roots
        self._similar_names = find_similar_names(undefined_names, names)

    @cached_property
    def _tainted_op_indices(self) -> dict[Op, int]:
        """The execution index of each op that depends on an unresolved name, directly or transitively."""
        dataflow = self._dataflow
        tainted_names = {use.name for use in dataflow.undefined_uses} | dataflow.captured_names.keys()
        indices = {}
        for index, op in enumerate(self._ops):
            if not tainted_names.isdisjoint(dataflow.uses[op.index]):
                indices[op] = index
                tainted_names.update(op.outputs)
        return indices

    def _get_producer_index(self, producer: Op) -> int:
        """Return the execution index of `producer`, or -1 if it depends on no unresolved name."""
        return self._tainted_op_indices.get(producer, -1)

    def _get_index_limit(self, consumer: Op) -> int:
        """Return the exclusive bound on a candidate's producer index. A later op may depend on `consumer`."""
        return self._tainted_op_indices.get(consumer, 0)

    @cached_property
    def _unused_results(self) -> list[tuple[str, int]]:
        """The unused op results, each with its producer index."""
        results = islice(self._dataflow.unused_results.items(), _MAX_SEARCHED_VALUES)
        return [(name, self._get_producer_index(op)) for name, op in results]

    @cached_property
    def _unused_source_set(self) -> set[str]:
        return set(self.unused_sources)

    def iter_similar_values(self, name: str, consumer: Op) -> Iterator[str]:
        """Yield the values that `consumer` can read, and of whose names `name` may be a typo."""
        dataflow = self._dataflow
        for candidate in self._similar_names.get(name, ())[:_MAX_SEARCHED_VALUES]:
            is_source = candidate in dataflow.initial_names or candidate in dataflow.weight_names
            if not is_source:
                producer = dataflow.producers[candidate][0]
                if self._get_producer_index(producer) >= self._get_index_limit(consumer):
                    continue
            is_unused = candidate in dataflow.unused_results or candidate in self._unused_source_set
            if is_unused or not self._may_be_siblings(name, candidate, is_source, consumer):
                yield candidate

    def _may_be_siblings(self, name: str, candidate: str, is_source: bool, consumer: Op) -> bool:
        """Return whether the names may be similar by design, as fc_w and fc_b, or pw_conv_w and pwl_conv_w, are.

        `is_source` is true if `candidate` is an input or a weight.
        """
        is_weight = name in self._dataflow.weight_operands
        if is_source and is_weight:
            return True
        if not is_substitution(name, candidate):
            return False
        if is_source or is_weight:
            return True
        differing_words = set(split_words(name)) - set(split_words(candidate))
        has_only_short_differences = all(len(word) < _MIN_WORD_LENGTH for word in differing_words)
        return has_only_short_differences and self._dataflow.has_operand(consumer, candidate)

    def iter_unused_values(self, name: str, consumer: Op) -> Iterator[str]:
        """Yield the unused values that `consumer` can read as `name`. An op result cannot replace a weight."""
        if name not in self._dataflow.weight_operands and self._unused_results:
            index_limit = self._get_index_limit(consumer)
            yield from (result for result, index in self._unused_results if index < index_limit)
        yield from self.unused_sources


def find_input_candidates(dataflow: Dataflow) -> dict[str, NameCandidates]:
    """Map each undefined name to the values that it may have meant. Stored weights and placeholders are omitted."""
    first_uses: dict[str, UnresolvedUse] = {}
    for use in dataflow.undefined_uses:
        if use.name not in dataflow.weight_names and use.name not in dataflow.graph.placeholders:
            first_uses.setdefault(use.name, use)
    if not first_uses:
        return {}
    consumers_by_name = {name: list(_iter_enclosing_consumers(use)) for name, use in first_uses.items()}
    names_by_graph = defaultdict(list)
    for name, consumers in consumers_by_name.items():
        for consumer in consumers:
            names_by_graph[consumer.graph].append(name)
    finders = {
        scope.graph: _InputCandidateFinder(scope, names_by_graph[scope.graph])
        for scope in dataflow.list_dataflows()
        if scope.graph in names_by_graph
    }

    similar = {}
    unused = {}
    for name, consumers in consumers_by_name.items():
        similar_values = (*finders[op.graph].iter_similar_values(name, op) for op in consumers)
        unused_values = (*finders[op.graph].iter_unused_values(name, op) for op in consumers)
        similar[name] = _take_candidates(similar_values)
        unused[name] = _take_candidates(unused_values)
    # If the outputs are not declared, the last op's results are unused by design.
    indirect = _take_candidates(dataflow.unused_results) if dataflow.graph.has_known_outputs else []
    return _assign_candidates(similar, unused, dict.fromkeys(first_uses, indirect))


def _iter_enclosing_consumers(use: UnresolvedUse) -> Iterator[Op]:
    """Yield `use.consumer`, then each op that contains it in a subgraph, ending with `use.op`."""
    consumer: Op | None = use.consumer
    while consumer and consumer is not use.op:
        yield consumer
        consumer = consumer.graph.parent
    yield use.op


def _assign_candidates(
    similar: dict[str, list[str]], unused: dict[str, list[str]], indirect: dict[str, list[str]]
) -> dict[str, NameCandidates]:
    """Combine the candidates of each category, which are keyed by unresolved name, and resolve their conflicts.

    A value that is similar to one name is not an unused or indirect candidate of any name. If a name's only unused
    candidate is also a candidate of another name, it counts only as indirect.
    """
    claimed_values = {*values for values in similar.values()}
    request_counts = Counter([*values for name, values in unused.items() if not similar[name]])
    candidates = {}
    for name in similar:
        available_values = [value for value in unused[name] if value not in claimed_values]
        is_ambiguous = len(available_values) == 1 and request_counts[available_values[0]] > 1
        unused_values = [] if is_ambiguous else available_values
        similar_values = similar[name] or [value for value in unused_values if _is_name_variant(name, value)]
        indirect_values = (value for value in (*available_values, *indirect[name]) if value not in claimed_values)
        candidates[name] = NameCandidates(similar_values, unused_values, _take_candidates(indirect_values))
    return candidates


def _is_name_variant(name: str, candidate: str) -> bool:
    """Return whether the names differ only in digits, or one contains the other's words, as `last_hidden` does."""
    shorter, longer = sorted((set(split_words(strip_digits(text))) for text in (name, candidate)), key=len)
    if shorter == longer:
        return bool(shorter)
    return shorter < longer and any(len(word) >= _MIN_WORD_LENGTH for word in shorter)


def find_output_candidates(dataflow: Dataflow, get_shape: ShapeGetter) -> dict[str, NameCandidates]:
    """Return the candidates for the value of each dangling output. `get_shape` returns a value's inferred shape."""
    finder = _OutputCandidateFinder(dataflow, get_shape)
    ports = {port.value: port for port in dataflow.dangling_outputs if port.value not in dataflow.weight_names}
    all_similar_names = find_similar_names(ports, finder.result_names)
    unused_results = list(islice(dataflow.unused_results, _MAX_SEARCHED_VALUES))
    similar = {}
    unused = {}
    indirect = {}
    for name, port in ports.items():
        can_replace = partial(finder.can_replace_output, port)
        similar_names = all_similar_names.get(name, ())
        similar[name] = _take_candidates(filter(can_replace, similar_names))
        unused[name] = _take_candidates(filter(can_replace, unused_results))
        if not unused[name]:
            unused[name] = _take_candidates(filter(can_replace, finder.find_related_results(port)))
        indirect[name] = _take_candidates([*similar_names, *unused_results])
        if not indirect[name]:
            indirect[name] = _take_candidates(finder.iter_related_weights(port))
    return _assign_candidates(similar, unused, indirect)


class _OutputCandidateFinder(_GraphValues):
    """Finds the values that a dangling output may have meant, by shape or by words in their names."""

    def __init__(self, dataflow: Dataflow, get_shape: ShapeGetter) -> None:
        super().__init__(dataflow)
        self._get_shape = get_shape

    def can_replace_output(self, port: Port, name: str) -> bool:
        """Return whether the value `name` is not already an output, and is compatible with the shape of `port`."""
        if name in self._dataflow.output_names:
            return False
        declared_shape = port.tensor.shape
        return not declared_shape or _are_shapes_compatible(declared_shape, self._get_shape(name))

    @cached_property
    def _results_by_shape(self) -> dict[Shape, list[str]]:
        """The op results by static shape. A shape that a valid output also has is no evidence, and is omitted."""
        results = defaultdict(list)
        for name in sorted(self.result_names):
            results[_to_static_shape(self._get_shape(name))].append(name)
        output_names = self._dataflow.output_names
        return {shape: names for shape, names in results.items() if any(shape) and output_names.isdisjoint(names)}

    def find_related_results(self, port: Port) -> list[str]:
        """Return the op results whose name is a word of the port's name, or else those that have the port's shape.

        For example, `hidden` is a word of `last_hidden_state`.
        """
        names = [word for word in split_words(port.name) if len(word) >= _MIN_WORD_LENGTH and word in self.result_names]
        if names or not port.tensor.shape:
            return names
        return self._results_by_shape.get(_to_static_shape(port.tensor.shape), [])

    def iter_related_weights(self, port: Port) -> Iterator[str]:
        """Yield the unused weights whose name starts with the port's, such as `head_w` for the output `head`."""
        prefix = split_words(port.name.partition(".")[0])
        for name in self.unused_sources[:_MAX_SEARCHED_VALUES]:
            if prefix and name in self._dataflow.weight_names and split_words(name)[: len(prefix)] == prefix:
                yield name
