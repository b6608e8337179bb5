"""The interface of a rule, and its argument: a model with the cached analyses that rules share."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, Final, Protocol, Self

from netclean.analysis.dataflow import Dataflow
from netclean.analysis.liveness import Liveness
from netclean.analysis.schema_validation import SchemaValidator
from netclean.diagnostics import Finding, Severity
from netclean.inference.abstract_value import UNKNOWN, AbstractValue
from netclean.inference.model_inference import ModelInference
from netclean.ir.graph import Graph
from netclean.ir.model import Model
from netclean.ir.tensor import Shape
lazy from netclean.analysis.attribute_references import collect_referenced_names
lazy from netclean.analysis.name_candidates import NameCandidates, find_input_candidates, find_output_candidates
lazy from netclean.util.name_generator import NameGenerator


class RuleContext[ModelT: Model]:
    """One model and its analyses. Each analysis is computed on first use."""

    def __init__(self, model: ModelT) -> None:
        self.model: Final = model
        self.options = model.source.options
        self.schema_validator = SchemaValidator()
        self._cache: dict[object, Any] = {}
        self._input_candidates: dict[Dataflow, dict[str, NameCandidates]] = {}

    def is_opted_in(self, rule: str) -> bool:
        """Return whether the `prune` option is set, or the `select` option names `rule`.

        A rule tests this before it reports a finding that is common in unmodified exports.
        """
        return self.options.prune or rule in (self.options.select or ())

    def get_cached[T](self, compute: Callable[[Self], T]) -> T:
        """Return `compute(self)`, computed once per model. The result must not depend on `options.target`."""
        if compute not in self._cache:
            self._cache[compute] = compute(self)
        result: T = self._cache[compute]
        return result

    @cached_property
    def dataflows(self) -> list[Dataflow]:
        """The dataflow of each graph that runs, including subgraphs."""
        return [*Dataflow(graph).list_dataflows() for graph in self.model.graphs]

    @cached_property
    def graphs(self) -> list[Graph]:
        """The graphs that run, including subgraphs."""
        return [dataflow.graph for dataflow in self.dataflows]

    @cached_property
    def inference(self) -> ModelInference:
        """The inferred dtypes and shapes of all values, and the inference errors."""
        return ModelInference(self.model, self.dataflows, self.schema_validator)

    def get_abstract_values(self, graph: Graph) -> Mapping[str, AbstractValue]:
        """Return the abstract value of each name after the last op of `graph`, or {} if it was not inferred."""
        graph_inference = self.inference.by_graph.get(graph)
        return graph_inference.values if graph_inference else {}

    @cached_property
    def _name_generator(self) -> NameGenerator:
        used_names: set[str] = set()
        for dataflow in self.dataflows:
            graph = dataflow.graph
            used_names.update(dataflow.defined_names, dataflow.weight_names, graph.placeholders)
            used_names.update(port.name for port in graph.outputs)
            used_names.update(declaration.name for declaration in graph.declarations)
            used_names.update(*[op.uses for op in graph.ops])
        return NameGenerator(used_names)

    def generate_name(self, base_name: str, start_index: int | None = None) -> str:
        """Return a value name that neither the model nor another fix uses. See `NameGenerator.generate_name`."""
        return self._name_generator.generate_name(base_name, start_index)

    def find_input_candidates(self, dataflow: Dataflow) -> dict[str, NameCandidates]:
        """Map each undefined name that an op of `dataflow` reads to the values that may have been intended."""
        if not dataflow.undefined_uses:
            return {}
        if dataflow not in self._input_candidates:
            self._input_candidates[dataflow] = find_input_candidates(dataflow)
        return self._input_candidates[dataflow]

    def find_output_candidates(self, dataflow: Dataflow) -> dict[str, NameCandidates]:
        """Map each dangling output of `dataflow` to the values that may have been intended."""

        def get_shape(name: str) -> Shape | None:
            return self.get_abstract_values(dataflow.graph).get(name, UNKNOWN).as_tensor().shape

        return find_output_candidates(dataflow, get_shape) if dataflow.dangling_outputs else {}

    @cached_property
    def liveness(self) -> dict[Dataflow, Liveness]:
        """The liveness of each graph that has a valid op order.

        The mapping is empty if any input is unresolved, because one typo makes every upstream op appear dead.
        """
        if not all(map(self._are_inputs_resolved, self.dataflows)):
            return {}
        liveness_by_dataflow = {}
        for dataflow in self.dataflows:
            if dataflow.sorted_ops is None:
                continue
            liveness = Liveness(dataflow)
            prunable_names = liveness.collect_prunable_names()
            if prunable_names and not prunable_names.isdisjoint(self._referenced_names):
                liveness = Liveness(dataflow, prunable_names & self._referenced_names)
            liveness_by_dataflow[dataflow] = liveness
        return liveness_by_dataflow

    def _are_inputs_resolved(self, dataflow: Dataflow) -> bool:
        """Return whether every undefined name is a stored weight, or an implicit input with no sign of a typo.

        An implicit input is an undefined name in a graph with `Graph.has_implicit_inputs`.
        """
        if dataflow.graph.has_implicit_inputs:
            return not any(candidates.has_candidates for candidates in self.find_input_candidates(dataflow).values())
        return all(use.name in dataflow.weight_names for use in dataflow.undefined_uses)

    @cached_property
    def _referenced_names(self) -> set[str]:
        """The names that occur in attributes and, if the options allow deletions, in unknown fields."""
        names = collect_referenced_names(self.graphs)
        if self.options.prune or self.options.unsafe_fixes:
            strings = {*document.iter_unknown_strings() for document in self.model.documents.values()}
            names.update(strings, [string.partition(":")[0] for string in strings])
        return names


type Check[ModelT: Model] = Callable[[RuleContext[ModelT]], Iterable[Finding]]


class Rule(Protocol):
    """A module whose docstring is its manual page: a summary, the rationale, then the details.

    The module defines a function `check_model` of type `Check`, unless all its findings come from formats and target
    runtimes.
    """

    __doc__: str
    SEVERITY: Severity
