"""Compare a model's input, output, op and weight lists before and after its fixes, in linear time."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby, islice
from operator import attrgetter, itemgetter

from netclean.cleaner.excerpts import format_op
from netclean.differ.sequence_alignment import match_by_key, pair_items
from netclean.ir.graph import Graph, Op, Port, Weight, get_slots
from netclean.ir.model import Model
from netclean.results import DiffRow, DiffSection, FixDiff
from netclean.util.text import format_count, format_list, format_names

_MAX_SECTIONS = 8
_MAX_ROWS_PER_SECTION = 12
_MAX_UNFOLDED_SHIFTS = 2

type _IndexPair = tuple[int | None, int | None]  # (old, new); None marks an added or a removed entry


def build_fix_diff(old: Model, new: Model) -> FixDiff:
    """Return the lists that differ between `old` and `new`, and notes on the added ops and inputs."""
    graph_pairs = list(_iter_graph_pairs(old, new))
    sections = (
        section
        for old_graph, new_graph in graph_pairs
        for section in _iter_sections(old_graph, new_graph, _format_graph_suffix(new, new_graph))
        if section.rows
    )
    shown_sections = tuple(islice(sections, _MAX_SECTIONS))
    notes = [*_describe_added_ops(graph_pairs), *(_describe_added_inputs(*graph_pairs[0]) if graph_pairs else ())]
    return FixDiff(shown_sections, sum(1 for _ in sections), tuple(notes))


def _iter_graph_pairs(old: Model, new: Model) -> Iterator[tuple[Graph, Graph]]:
    """Yield the two versions of each graph that both models have, starting with the main graph."""
    old_roots, new_roots = ([graph for graph in model.graphs if graph.parent is None] for model in (old, new))
    pairs = match_by_key(old_roots, new_roots, attrgetter("file", "name"))
    for old_graph, new_graph in pairs:  # the loop appends the subgraphs to `pairs`
        yield old_graph, new_graph
        old_ops, new_ops = ([op for op in graph.ops if op.graphs] for graph in (old_graph, new_graph))
        for old_op, new_op in match_by_key(old_ops, new_ops, lambda op: (op.descriptor.type, *op.outputs)):
            pairs += zip(old_op.graphs, new_op.graphs, strict=False)


def _format_graph_suffix(model: Model, graph: Graph) -> str:
    """Return the " in NAME" suffix of a section title for `graph`, or "" for the main graph."""
    if graph is model.graphs[0]:
        return ""
    is_companion = graph.parent is None and graph.file != model.source.path
    return f" in {graph.file.name if is_companion else graph.display_name}"


def _iter_sections(old: Graph, new: Graph, suffix: str) -> Iterator[DiffSection]:
    yield _build_section(new.traits.input_field + suffix, _diff_ports(old.inputs, new.inputs))
    yield _build_section(new.traits.output_field + suffix, _diff_ports(old.outputs, new.outputs))
    yield _build_section((new.ops_field or "ops") + suffix, _diff_items(old.ops, new.ops, _get_op_key, format_op))
    old_weights, new_weights = (  # the section of the ops already has the weights that are ops of this graph
        [weight for weight in graph.weights if not (weight.op and weight.op.graph is graph)] for graph in (old, new)
    )
    yield _build_section("weights" + suffix, _diff_items(old_weights, new_weights, _format_weight, _format_weight))


def _build_section(title: str, rows: Iterator[DiffRow]) -> DiffSection:
    """Return a section with the leading `rows`, and the count of the changed rows that it omits."""
    shown_rows = tuple(islice(rows, _MAX_ROWS_PER_SECTION))
    return DiffSection(title, shown_rows, sum(1 for row in rows if row.marker != " " or row.remark))


def _get_op_key(op: Op) -> Hashable:
    return op.descriptor.type, len(op.inputs), *op.inputs, *op.outputs


def _format_weight(weight: Weight) -> str:
    return f"{weight.name}: {weight.tensor}"


def _diff_ports(old: Sequence[Port], new: Sequence[Port]) -> Iterator[DiffRow]:
    """Yield the changed entries, each after one unchanged entry for context. A shifted range is one row."""
    old_entries, new_entries = (
        [(index, port.name, slot) for index, (port, slot) in enumerate(zip(ports, get_slots(ports), strict=True))]
        for ports in (old, new)
    )
    entry_pairs = pair_items(old_entries, new_entries, itemgetter(1, 2), itemgetter(1))
    pairs = _sort_pairs([(first and first[0], second and second[0]) for first, second in entry_pairs])

    def get_shift(pair: _IndexPair) -> int | None:
        old_index, new_index = pair
        if old_index is None or new_index is None:
            return None
        return 0 if new[new_index].signature_name else old_entries[old_index][2] - new_entries[new_index][2]

    context: list[DiffRow] = []
    for shift, group in groupby(pairs, get_shift):
        run = list(group)
        entries = [new_entries[index][1:] for _, index in run if index is not None]
        if shift == 0:
            context = [DiffRow(" ", str(entries[-1][1]), entries[-1][0])]
            continue
        yield from context
        context = []
        if shift:
            yield from _build_shift_rows(entries, shift)
            continue
        for old_index, new_index in run:
            _, name, slot = new_entries[new_index or 0] if old_index is None else old_entries[old_index]
            yield DiffRow("+" if old_index is None else "-", str(slot), name)


def _build_shift_rows(entries: Sequence[tuple[str, int]], shift: int) -> list[DiffRow]:
    """Return the rows of consecutive (name, index) `entries` whose old indices were greater by `shift`."""
    if len(entries) <= _MAX_UNFOLDED_SHIFTS:
        return [DiffRow(" ", str(index), name, f"was index {index + shift}") for name, index in entries]
    (first_name, first), (last_name, last) = entries[0], entries[-1]
    remark = f"were indices {first + shift}..{last + shift}"
    return [DiffRow(" ", f"{first}..{last}", f"{first_name} ... {last_name}", remark)]


def _diff_items[T](
    old: Sequence[T], new: Sequence[T], get_key: Callable[[T], Hashable], format_item: Callable[[T], str]
) -> Iterator[DiffRow]:
    """Yield the removed and the added items, or the moved items if the lists differ only in order."""
    old_keys, new_keys = list(map(get_key, old)), list(map(get_key, new))
    if old_keys == new_keys:
        return
    key_pairs = pair_items(enumerate(old_keys), enumerate(new_keys), itemgetter(1))
    pairs = _sort_pairs([(first and first[0], second and second[0]) for first, second in key_pairs])
    if len(pairs) == len(old) == len(new):
        moves = [(new_index, (old_index or 0) - new_index) for new_index, (old_index, _) in enumerate(pairs)]
        for shift, run in groupby(moves, itemgetter(1)):
            if shift:
                yield from _build_shift_rows([(format_item(new[index]), index) for index, _ in run], shift)
        return
    for old_index, new_index in pairs:
        if new_index is None and old_index is not None:
            yield DiffRow("-", str(old_index), format_item(old[old_index]))
        elif old_index is None and new_index is not None:
            yield DiffRow("+", str(new_index), format_item(new[new_index]))


def _sort_pairs(pairs: Sequence[_IndexPair]) -> list[_IndexPair]:
    """Sort `pairs` by new index. A removed entry follows the last retained entry that preceded it."""
    new_indices = {old_index: new_index for old_index, new_index in pairs if old_index is not None}
    sort_keys: dict[_IndexPair, tuple[int, int, int]] = {}
    previous_index = -1
    for old_index, new_index in sorted(new_indices.items()):
        if new_index is None:
            sort_keys[old_index, None] = previous_index, 1, old_index
        else:
            previous_index = new_index
    return sorted(pairs, key=lambda pair: sort_keys[pair] if pair[1] is None else (pair[1], 0, 0))


def _describe_added_ops(graph_pairs: Sequence[tuple[Graph, Graph]]) -> Iterator[str]:
    counts: Counter[str] = Counter()
    for old, new in graph_pairs:
        old_counts, new_counts = (Counter(op.descriptor.type for op in graph.ops) for graph in (old, new))
        counts.update(new_counts - old_counts)
    if counts:
        yield "the fixed model has " + format_list(
            format_count(count, f"new {name} op") for name, count in counts.items()
        )


def _describe_added_inputs(old: Graph, new: Graph) -> Iterator[str]:
    """Yield a note on the added inputs that are used and are not weights, if there are any."""
    known_names = {port.name for port in old.inputs} | {weight.name for weight in new.weights}
    added_ports = [port for port in new.inputs if port.name not in known_names]
    if not added_ports:
        return
    used_names = {port.value for port in new.outputs}
    used_names.update(name for graph in new.list_graphs() for op in graph.ops for name in op.uses)
    if names := [port.name for port in added_ports if port.value in used_names]:
        may_be_weights = new.traits.has_untyped_inputs and not old.weights
        alternative = ", unless an init net provides the data" if may_be_weights else ""
        noun = "inputs" if len(names) > 1 else "input"
        yield f"callers of the fixed model must feed the new {noun} {format_names(names)}{alternative}"
