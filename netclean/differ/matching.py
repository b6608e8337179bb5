"""Match the ops and weights of an old graph with those of a new graph.

Exporters number their names, so one added op renames all later ops, and an old name may denote a different op in the
new graph. Three strategies are tried, each relying less on names than the previous one, and the matching with the
fewest differences is selected. A poor matching only lengthens the report, because every difference between two
matched nodes is reported.
"""

import re
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from operator import attrgetter

from netclean.differ.sequence_alignment import (
    KeyFunction,
    find_common_runs,
    match_by_key,
    match_by_unique_key,
    strip_numbers,
)
from netclean.differ.structural_graph import WEIGHT_KIND, Node, NodeOutput, NodeUse, StructuralGraph
from netclean.ir.graph import Op

type NodePair = tuple[Node, Node]  # (old, new)
type _UseMatcher = Callable[[list[NodeUse], list[NodeUse], KeyFunction[NodeUse]], list[tuple[NodeUse, NodeUse]]]

# Matches "linear_3.w_0" and "onnx::MatMul_487", but not "layers.3.weight".
_GENERATED_NAME_PATTERN = re.compile(r"_\d|^\d+$")
_BY_KIND_AND_NAME = attrgetter("kind", "name")
_BY_SIGNATURE = attrgetter("signature")
_BY_KIND = attrgetter("kind")


def match_nodes(old: StructuralGraph, new: StructuralGraph, fixed_pairs: Sequence[NodePair]) -> NodeMatcher:
    """Return the matching with the lowest cost. `fixed_pairs` are the ports and external values, already matched.

    The matching by name is accepted immediately if it has no structural difference.
    """
    strategies = (
        NodeMatcher.initialize_by_name,
        NodeMatcher.initialize_by_user_assigned_name,
        NodeMatcher.initialize_by_weight_data,
    )
    best_matcher = None
    best_cost = 0
    for initialize_matches in strategies:
        matcher = NodeMatcher(old, new, fixed_pairs)
        initialize_matches(matcher)
        matcher.match_remaining_nodes()
        cost = matcher.count_structural_differences()
        if cost == 0 and best_matcher is None:
            return matcher
        cost += matcher.count_property_differences()
        if best_matcher is None or cost < best_cost:
            best_matcher = matcher
            best_cost = cost
    assert best_matcher
    return best_matcher


class NodeMatcher:
    """Builds a one-to-one matching: `initialize_*` adds the first pairs, and `match_remaining_nodes` adds more."""

    def __init__(self, old: StructuralGraph, new: StructuralGraph, fixed_pairs: Sequence[NodePair]) -> None:
        self._old = old
        self._new = new
        self.matches: dict[Node, Node] = {}  # old to new, and new to old
        self._pairs: list[NodePair] = []
        self._worklist: deque[NodePair] = deque()  # the pairs whose adjacent nodes have not been visited
        self._add_pairs(fixed_pairs)

    def list_unmatched(self, nodes: Iterable[Node]) -> list[Node]:
        return [node for node in nodes if node not in self.matches]

    def is_same_output(self, old: NodeOutput, new: NodeOutput) -> bool:
        """Return whether the two producers are matched with each other and the output indices are equal."""
        return self.matches.get(old[0]) is new[0] and old[1] == new[1]

    def initialize_by_name(self) -> None:
        """Match the weights and ops that have the same kind and name."""
        self._add_pairs(match_by_key(self._old.weights, self._new.weights, _BY_KIND_AND_NAME))
        self._add_pairs(match_by_key(self._old.ops, self._new.ops, _BY_KIND_AND_NAME))

    def initialize_by_user_assigned_name(self) -> None:
        """Match weights by their data, then nodes by name and signature unless an exporter generated the name."""
        self.initialize_by_weight_data()
        old_nodes = self._list_unmatched_nodes(self._old)
        new_nodes = self._list_unmatched_nodes(self._new)
        named_nodes = [node for node in old_nodes if not _GENERATED_NAME_PATTERN.search(node.name)]
        self._add_pairs(match_by_unique_key(named_nodes, new_nodes, attrgetter("name", "signature")))

    def initialize_by_weight_data(self) -> None:
        """Match the weights whose data sample occurs exactly once in each graph."""
        old_weights = set(self._old.weights)

        def sample_weight(node: Node) -> Hashable:
            graph = self._old if node in old_weights else self._new
            return graph.sample_weight(node)

        self._add_pairs(match_by_unique_key(self._old.weights, self._new.weights, sample_weight))

    def match_remaining_nodes(self) -> None:
        """Match the nodes that initialization left unmatched, applying the most reliable heuristics first."""
        if not (self._list_unmatched_nodes(self._old) or self._list_unmatched_nodes(self._new)):
            return
        self._propagate_matches(_BY_SIGNATURE, match_by_unique_key)
        for pair in self._iter_aligned_ops():
            if self._are_unmatched(pair) and self._has_compatible_first_input(*pair):
                self._add_pairs([pair])
                self._propagate_matches(_BY_SIGNATURE, match_by_unique_key)
        for key in (_BY_SIGNATURE, _BY_KIND):
            self._worklist.extend(self._pairs)
            self._propagate_matches(key, match_by_key)
        self._match_replaced_ops()
        self._propagate_matches(_BY_KIND, match_by_key)
        old_weights = self.list_unmatched(self._old.weights)
        new_weights = self.list_unmatched(self._new.weights)
        self._add_pairs(match_by_key(old_weights, new_weights, _BY_KIND_AND_NAME))

    def count_structural_differences(self) -> int:
        """Count the unmatched ops and weights, and the matched pairs whose inputs differ."""
        count = len(self._list_unmatched_nodes(self._old)) + len(self._list_unmatched_nodes(self._new))
        for old, new in self._pairs:
            if not all(map(self.is_same_output, old.inputs, new.inputs)):
                count += 1
        return count

    def count_property_differences(self) -> int:
        """Count the differences in signature, name and weight data between matched nodes."""
        count = 0
        for old, new in self._pairs:
            if old.signature != new.signature:
                count += 1
            if old.name != new.name and strip_numbers(old.name) != strip_numbers(new.name):
                count += 1
            if old.kind is WEIGHT_KIND and self._old.sample_weight(old) != self._new.sample_weight(new):
                count += 1
        return count

    def _list_unmatched_nodes(self, graph: StructuralGraph) -> list[Node]:
        """Return the unmatched weights and ops of `graph`."""
        return self.list_unmatched([*graph.weights, *graph.ops])

    def _are_unmatched(self, pair: NodePair) -> bool:
        return pair[0] not in self.matches and pair[1] not in self.matches

    def _add_pairs(self, pairs: Iterable[NodePair]) -> None:
        """Record and enqueue each pair in which both nodes are still unmatched."""
        for pair in pairs:
            if self._are_unmatched(pair):
                old, new = pair
                self.matches[old] = new
                self.matches[new] = old
                self._pairs.append(pair)
                self._worklist.append(pair)

    def _propagate_matches(self, key: KeyFunction[Node], match_uses: _UseMatcher) -> None:
        """Drain the worklist, matching the producers and the consumers of each pair if they have an equal `key`.

        `match_uses` decides between several consumers with the same key and input index.
        """
        matches = self.matches
        while self._worklist:
            old, new = self._worklist.popleft()
            candidates = _pair_producers(old, new)
            old_uses = [use for use in old.uses if use[0] not in matches]
            new_uses = [use for use in new.uses if use[0] not in matches]
            if old_uses and new_uses:
                use_pairs = match_uses(old_uses, new_uses, lambda use: (key(use[0]), use[1]))
                candidates += [(old_consumer, new_consumer) for (old_consumer, _), (new_consumer, _) in use_pairs]
            for pair in candidates:
                if self._are_unmatched(pair) and key(pair[0]) == key(pair[1]) and self._can_match(*pair):
                    self._add_pairs([pair])

    def _can_match(self, old: Node, new: Node) -> bool:
        """Return whether propagation may match `old` with `new`.

        Only ops and weights are matched heuristically. The only consumer of a matched weight is reserved for the only
        consumer of that weight in the other graph, if both consumers have the same kind.
        """
        if old.kind is not WEIGHT_KIND and not isinstance(old.element, Op):
            return False
        for node, candidate in ((old, new), (new, old)):
            for producer, _ in node.inputs:
                matched_weight = self.matches.get(producer) if producer.kind is WEIGHT_KIND else None
                if matched_weight and len(producer.uses) == len(matched_weight.uses) == 1:
                    consumer, _ = matched_weight.uses[0]
                    if consumer is not candidate and consumer.kind == candidate.kind:
                        return False
        return True

    def _iter_aligned_ops(self) -> Iterator[NodePair]:
        """Yield candidate pairs of unmatched ops with equal signatures in the same order, the longest runs first.

        The alignment finds the unchanged regions between two changes, which propagation cannot reach.
        """
        old_ops = self.list_unmatched(self._old.ops)
        new_ops = self.list_unmatched(self._new.ops)
        if not (old_ops and new_ops):
            return
        runs = find_common_runs([op.signature for op in old_ops], [op.signature for op in new_ops]) or []
        for length, old_start, new_start in sorted(runs, reverse=True):
            old_run = old_ops[old_start : old_start + length]
            new_run = new_ops[new_start : new_start + length]
            yield from zip(old_run, new_run, strict=True)
        yield from match_by_key(self.list_unmatched(old_ops), self.list_unmatched(new_ops), _BY_SIGNATURE)

    def _has_compatible_first_input(self, old: Node, new: Node) -> bool:
        """Return whether the first inputs' producers are matched with each other, or unmatched and of one kind.

        If either op has no input, return whether neither has a consumer.
        """
        if not (old.inputs and new.inputs):
            return not (old.uses or new.uses)  # a constant with consumers is matched through them
        old_producer, _ = old.inputs[0]
        new_producer, _ = new.inputs[0]
        if self.matches.get(old_producer) is new_producer:
            return True
        return self._are_unmatched((old_producer, new_producer)) and old_producer.kind == new_producer.kind

    def _match_replaced_ops(self) -> None:
        """Match ops whose type may have changed: those with the same consumer and first input, then by name."""
        for old, new in list(self._pairs):
            for old_producer, new_producer in _pair_producers(old, new):
                are_ops = isinstance(old_producer.element, Op) and isinstance(new_producer.element, Op)
                if are_ops and self._has_same_first_input(old_producer, new_producer):
                    self._add_pairs([(old_producer, new_producer)])
        old_ops = self.list_unmatched(self._old.ops)
        new_ops = self.list_unmatched(self._new.ops)
        for old, new in match_by_key(old_ops, new_ops, attrgetter("name")):
            if old.kind == new.kind or self._has_same_first_input(old, new):
                self._add_pairs([(old, new)])

    def _has_same_first_input(self, old: Node, new: Node) -> bool:
        return bool(old.inputs and new.inputs) and self.is_same_output(old.inputs[0], new.inputs[0])


def _pair_producers(old: Node, new: Node) -> list[NodePair]:
    """Return the producers of the inputs of `old` and `new`, paired by input index."""
    return [(old_input[0], new_input[0]) for old_input, new_input in zip(old.inputs, new.inputs, strict=False)]
