"""Compare two loaded models: their interface, graphs, weights and properties."""

from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.differ.graphs import DiffState, GraphDiffer, pair_graphs
from netclean.differ.interface import InterfaceDiffer
from netclean.differ.regressions import find_new_constraints, find_new_errors, find_target_regressions
from netclean.differ.safe_fixes import apply_safe_fixes
from netclean.differ.sequence_alignment import OptionalPair
from netclean.differ.structural_graph import StructuralGraph
from netclean.differ.weights import is_structural_constant, is_weight_attribute
from netclean.ir.graph import Graph
from netclean.ir.model import Model
from netclean.ir.printer import build_value_labels, list_compute_ops
from netclean.results import Change
from netclean.util.text import format_count

_SUBJECT_ORDER = ("model", "input", "output", "graph", "op", "attribute", "weight", "declaration", "fact")


def diff_models(old: Model, new: Model, include_regressions: bool = True) -> list[Change]:
    """Return the changes from `old` to `new`, with the breaking changes first.

    With `include_regressions`, also run the rules to find new errors, unsupported targets and dimension constraints.
    No change is then breaking if `new` is compatible with the result of applying the safe fixes to `old`.
    """
    changes = _list_changes(old, new, include_regressions)
    if include_regressions and _has_breaking_change(changes) and _is_compatible_after_fix(old, new):
        changes = [_mark_as_safe_fix(change) if change.breaking else change for change in changes]
    return sorted(changes, key=lambda change: (not change.breaking, _SUBJECT_ORDER.index(change.subject)))


def _has_breaking_change(changes: list[Change]) -> bool:
    return any(change.breaking for change in changes)


def _is_compatible_after_fix(old: Model, new: Model) -> bool:
    """Return whether `old` has safe fixes, and `new` breaks no caller of the fixed model."""
    fixed = apply_safe_fixes(old)
    return fixed is not None and not _has_breaking_change(_list_changes(fixed, new, include_regressions=True))


def _mark_as_safe_fix(change: Change) -> Change:
    """Return `change` as non-breaking, with "(safe fix)" appended to its detail."""
    return change._replace(breaking=False, detail=f"{change.detail} (safe fix)".lstrip())


def _list_changes(old: Model, new: Model, include_regressions: bool) -> list[Change]:
    graph_pairs = pair_graphs(old.graphs, new.graphs)
    function_names = {
        _get_function_name(old_function): _get_function_name(new_function)
        for old_function, new_function in graph_pairs[1:]
        if old_function and new_function
    }
    state = DiffState(function_names)
    changes: list[Change] = []
    if old.graphs and new.graphs:
        changes += _diff_interfaces(RuleContext(old), RuleContext(new), include_regressions)
    changes += _diff_graphs(graph_pairs, state)
    changes += _diff_properties(old, new)
    if not changes and state.has_same_storage_layout:
        changes += _diff_file_sizes(old, new)
    return changes


def count_weights(model: Model) -> int:
    """Count the weights, including those in op attributes and excluding constants such as shapes and axes."""
    count = 0
    for graph in model.list_all_graphs():
        count += sum(not is_structural_constant(weight.tensor) for weight in graph.weights)
        ops = list_compute_ops(graph)
        count += sum(is_weight_attribute(value) for op in ops for _, value in op.descriptor.attributes.values())
    return count


def _get_function_name(function: Graph) -> str:
    """Return the name by which ops call `function`: its graph name without the first word, such as "function"."""
    return function.name.partition(" ")[2] or function.name


def _diff_interfaces(old: RuleContext[Model], new: RuleContext[Model], include_regressions: bool) -> list[Change]:
    """Return the changes that callers can observe: those in the main graph's ports, and optionally regressions."""
    differ = InterfaceDiffer(old, new)
    changes = list(differ.iter_changes())
    if include_regressions:
        changes += find_new_constraints(old, new, differ.matched_inputs)
        changes += find_target_regressions(old, new)
        if not _has_breaking_change(changes):  # a breaking change is the likely cause of new errors
            changes += find_new_errors(old, new)
    return changes


def _diff_graphs(graph_pairs: list[OptionalPair[Graph]], state: DiffState) -> list[Change]:
    """Return the changes in all graphs. Renumbered names are one change, unless additions or removals explain them."""
    changes: list[Change] = []
    for index, (old, new) in enumerate(graph_pairs):
        if old and new:
            old_structure = StructuralGraph(old, build_value_labels(old), state.function_names)
            new_structure = StructuralGraph(new, build_value_labels(new), {})
            changes += GraphDiffer(old_structure, new_structure, state, is_main=index == 0).list_changes()
        elif graph := old or new:
            changes.append(Change("graph", "removed" if old else "added", graph.name))
    if state.renumbered_count and not any(change.action in ("added", "removed") for change in changes):
        detail = f"{format_count(state.renumbered_count, 'internal name')} renumbered"
        changes.append(Change("fact", "changed", "numbering", detail))
    return changes


def _diff_properties(old: Model, new: Model) -> Iterator[Change]:
    """Yield the changes in the model-level properties. Only a change of format is breaking."""
    old_properties = _collect_properties(old)
    new_properties = _collect_properties(new)
    for key in old_properties | new_properties:
        old_value = old_properties.get(key) or "none"
        new_value = new_properties.get(key) or "none"
        if old_value != new_value:
            yield Change("fact", "changed", key, f"{old_value:.80} -> {new_value:.80}", breaking=key == "format")


def _collect_properties(model: Model) -> dict[str, str]:
    """Return the model's format, metadata, properties and stack trace count, by display name."""
    properties = {"format": model.source.file_type.format, **model.metadata, **model.properties}
    if model.debug_info:
        properties["stack traces"] = f"{len(model.debug_info):,}"
    return properties


def _diff_file_sizes(old: Model, new: Model) -> Iterator[Change]:
    """Yield a change if two binary files of one type differ in size, which reveals fields that are not compared."""
    old_size = _count_file_bytes(old)
    new_size = _count_file_bytes(new)
    if old_size != new_size and old.source.file_type == new.source.file_type and not new.source.file_type.is_text:
        yield Change("fact", "changed", "other fields", f"file size {old_size:,} -> {new_size:,} bytes")


def _count_file_bytes(model: Model) -> int:
    """Return the size that the model's primary file had when it was read.

    The document has priority over `source.files`, which the models before and after a fix share.
    """
    document = model.documents.get(model.source.path)
    return len(document.content if document else model.source.files[model.source.path])
