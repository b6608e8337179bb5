"""Build the dependency graph of ops, find its cycles and sort it stably. An op is identified by its index."""

from collections.abc import Mapping, Sequence
from heapq import heappop, heappush

from netclean.ir.graph import Graph, walk_ops

type Uses = Sequence[Sequence[str]]  # for each op, the names that it reads
type Dependencies = list[list[int]]  # for each op, the ops that must run before it


def build_data_dependencies(graph: Graph, uses: Uses, later_producers: Mapping[str, int]) -> Dependencies:
    """Return for each op the preceding producer of each name that it reads, or else the one in `later_producers`.

    The back edges of loops are omitted.
    """
    last_producers = dict(later_producers)
    dependencies = []
    for index, op in enumerate(graph.ops):
        dependencies.append([last_producers[name] for name in uses[index] if name in last_producers])
        for name in op.outputs:
            last_producers[name] = index
        last_producers.pop("", None)
    back_edge_ops = {index for index, op in enumerate(graph.ops) if op.descriptor.role == "loop"}
    if not back_edge_ops:
        return dependencies
    return [[index for index in row if index not in back_edge_ops] for row in dependencies]


def add_hazard_dependencies(
    graph: Graph, uses: Uses, dependencies: Dependencies, later_producers: Mapping[str, int]
) -> Dependencies:
    """Return a copy of `dependencies` with the read-after-write, write-after-read and write-after-write edges.

    An alias shares the storage of its source. An op with side effects may also write its inputs, such as a queue.
    A forward reference to a name in `later_producers` does not read an earlier value, so it adds no edge.
    """
    dependencies = [list(row) for row in dependencies]
    local_names = {*op.outputs for op in graph.ops}
    alias_sources: dict[str, str] = {}
    for op in graph.find_ops(lambda descriptor: descriptor.role == "alias"):
        if op.inputs:
            source = op.inputs[0]
            alias_sources.update(dict.fromkeys(op.outputs, alias_sources.get(source, source)))
    last_producers: dict[str, int] = {}
    consumers: dict[str, list[int]] = {}  # of the current value of each name
    for index, op in enumerate(graph.ops):
        read_names = [
            alias_sources.get(name, name)
            for name in uses[index]
            if name and (name in last_producers or name not in later_producers)
        ]
        written_names = [
            name
            for nested_op in walk_ops([op])
            for name in nested_op.outputs
            if name in local_names or graph.traits.allows_reassignment
        ]
        for name in read_names:
            consumers.setdefault(name, []).append(index)
            if name in last_producers:
                dependencies[index].append(last_producers[name])
        has_effects = op.descriptor.schema and op.descriptor.schema.has_effects
        if has_effects and not op.descriptor.role and not op.graphs:
            written_names += read_names
        for name in {alias_sources.get(name, name) for name in written_names if name}:
            earlier_indices = [*consumers.pop(name, ()), last_producers.get(name, index)]
            dependencies[index] += [earlier_index for earlier_index in earlier_indices if earlier_index != index]
            last_producers[name] = index
    return dependencies


def sort_topologically(dependencies: Dependencies) -> list[int] | None:
    """Return the op indices in the valid order that is closest to the current order, or None if there is a cycle."""
    pending_counts = [len(row) for row in dependencies]
    dependents: list[list[int]] = [[] for _ in dependencies]
    for index, row in enumerate(dependencies):
        for dependency in row:
            dependents[dependency].append(index)
    ready_heap = [index for index, count in enumerate(pending_counts) if not count]
    order = []
    while ready_heap:
        index = heappop(ready_heap)
        order.append(index)
        for dependent in dependents[index]:
            pending_counts[dependent] -= 1
            if not pending_counts[dependent]:
                heappush(ready_heap, dependent)
    return order if len(order) == len(dependencies) else None


def find_cycles(dependencies: Dependencies, start_indices: Sequence[int]) -> list[list[int]]:
    """Return the sorted indices of each cyclic strongly connected component that is reachable from `start_indices`.

    This is Tarjan's algorithm, with an explicit stack instead of recursion.
    """
    completed_link = len(dependencies)  # exceeds every stack index, so a completed node lowers no link
    stack_indices: dict[int, int] = {}
    low_links: dict[int, int] = {}
    stack: list[int] = []
    cycles = []
    for start_index in start_indices:
        frames = [] if start_index in stack_indices else [(start_index, iter(dependencies[start_index]))]
        while frames:
            node, successors = frames[-1]
            if node not in stack_indices:
                stack_indices[node] = low_links[node] = len(stack)
                stack.append(node)
            successor = next(successors, None)
            if successor is None:
                frames.pop()
                if low_links[node] == stack_indices[node]:
                    component = stack[stack_indices[node] :]
                    del stack[stack_indices[node] :]
                    low_links.update(dict.fromkeys(component, completed_link))
                    if len(component) > 1 or node in dependencies[node]:
                        cycles.append(sorted(component))
                if frames:
                    parent = frames[-1][0]
                    low_links[parent] = min(low_links[parent], low_links[node])
            elif successor in stack_indices:
                low_links[node] = min(low_links[node], low_links[successor])
            else:
                frames.append((successor, iter(dependencies[successor])))
    return cycles
