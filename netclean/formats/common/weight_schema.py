"""Validate a model's tensors against those that its architecture and hyperparameters require.

A table maps a name template to one formula for each dimension, as in
`"layers.{depth}.bias": "heads*width/groups+2, width"`. A symbol in braces is the layer count of a stack. A dimension
whose formula is `?`, or contains a symbol without a value, matches any size.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from netclean.diagnostics import Finding
from netclean.ir.tensor import Shape, TensorType
from netclean.util.text import format_list, format_names, format_remainder

LAYER_INDEX_PATTERN = re.compile(r"(?<=\.)(?:0|[1-9][0-9]{0,8})(?=\.)")
SAVE_ADVICE = "save or convert the model again with all weights"
_PLACEHOLDER = re.compile(r"\{(.+?)\}")
_MAX_EXTRA_NAMES = 10_000  # expected beyond twice the stored names; this bounds the cost of a wrong layer count


def evaluate_formula(formula: str, symbol_values: Mapping[str, int]) -> int | None:
    """Evaluate `formula`, in which `/` is floor division. Return None for an unknown symbol or a division by zero."""
    total = 0
    for term in formula.split("+"):
        term_value = 1
        for slash, operand in re.findall(r"(/?)([^*/]+)", term):
            value = int(operand) if operand.isdigit() else symbol_values.get(operand)
            if value is None or (slash and value == 0):
                return None
            term_value = term_value // value if slash else term_value * value
        total += term_value
    return total


@cache
def list_formula_symbols(formula: str) -> tuple[str, ...]:
    """Return the hyperparameter names in `formula`, in order of occurrence."""
    return tuple(re.findall(r"[a-z][\w.]*", formula))


def format_correction_advice(source: str) -> str:
    """Return the advice for tensors that conflict with the hyperparameters in `source`."""
    return f"correct {source}, or use the matching weights"


class Hyperparameters(NamedTuple):
    """The integer settings in a model's configuration or metadata, by symbol."""

    source: str  # the name of the configuration in messages
    declared: Mapping[str, int]
    defaults: Mapping[str, str]  # a formula for each optional symbol

    def resolve_values(self) -> dict[str, int]:
        """Return the declared values, and each default that can be evaluated."""
        symbol_values = dict(self.declared)
        for symbol, formula in self.defaults.items():
            if symbol in symbol_values:
                continue
            value = evaluate_formula(formula, symbol_values)
            if value is not None:
                symbol_values[symbol] = value
        return symbol_values

    def find_source_symbols(self, formula: str) -> set[str]:
        """Return the symbols of `formula`, replacing each undeclared one by the symbols of its default, if any."""
        source_symbols: set[str] = set()
        for symbol in list_formula_symbols(formula):
            default_symbols = (
                None if symbol in self.declared else self.find_source_symbols(self.defaults.get(symbol, ""))
            )
            source_symbols.update(default_symbols or [symbol])
        return source_symbols


class _DeclaredStack(NamedTuple):
    """A stack of layers whose count is a hyperparameter."""

    prefix: str  # of its tensor names, up to the layer index
    count_symbol: str
    expected_count: int
    stored_indices: set[int]


class WeightSchema:
    """The tensors that `table` and `hyperparameters` require of a model whose tensors are `stored_names`."""

    def __init__(
        self, table: Mapping[str, str], hyperparameters: Hyperparameters, stored_names: Collection[str]
    ) -> None:
        self.hyperparameters = hyperparameters
        self.symbol_values = hyperparameters.resolve_values()
        self._table = table
        self._stored_names = stored_names
        self._stored_indices: dict[tuple[str, str], set[int]] = {}  # by template prefix and count symbol
        self._templates = dict(islice(self._expand_templates(), 2 * len(stored_names) + _MAX_EXTRA_NAMES))

    def _expand_templates(self) -> Iterator[tuple[str, str]]:
        """Yield (tensor name, template) for the stored layers only. `check_missing_layers` reports the others."""
        for template in self._table:
            index_lists = []
            for placeholder in _PLACEHOLDER.finditer(template):
                count_symbol = placeholder[1]
                indices = self._find_stored_indices(template[: placeholder.start()], count_symbol)
                layer_count = self.symbol_values.get(count_symbol)
                index_lists.append(sorted(index for index in indices if layer_count is None or index < layer_count))
            name_format = _PLACEHOLDER.sub("{}", template)
            for layer_indices in product(*index_lists):
                yield name_format.format(*layer_indices), template

    def _find_stored_indices(self, template_prefix: str, count_symbol: str) -> set[int]:
        """Return the layer indices that follow `template_prefix` in the stored names."""
        key = template_prefix, count_symbol
        if key not in self._stored_indices:
            literals = _PLACEHOLDER.split(template_prefix)[::2]
            pattern = re.compile(r"[0-9]+".join(map(re.escape, literals)) + LAYER_INDEX_PATTERN.pattern)
            matches = filter(None, map(pattern.match, self._stored_names))
            self._stored_indices[key] = {int(match[0].rpartition(".")[2]) for match in matches}
        return self._stored_indices[key]

    def get_expected_templates(self) -> Mapping[str, str]:
        """Map each expected tensor name to its template."""
        return self._templates

    def _iter_stacks(self) -> Iterator[_DeclaredStack]:
        """Yield each numbered sequence of layers whose count is known. A nested one is named after parent layer 0."""
        for (template_prefix, count_symbol), indices in self._stored_indices.items():
            if count_symbol in self.symbol_values:
                prefix = _PLACEHOLDER.sub("0", template_prefix)
                yield _DeclaredStack(prefix, count_symbol, self.symbol_values[count_symbol], indices)

    def check_missing_layers(self, may_be_fused: bool = False) -> Iterator[Finding]:
        """Report each numbered sequence of layers in which an expected layer has no stored tensor.

        With `may_be_fused`, a sequence without any layer is accepted, because it may be stored as fused tensors.
        """
        for prefix, count_symbol, expected_count, stored_indices in self._iter_stacks():
            missing_count = expected_count - sum(index < expected_count for index in stored_indices)
            if missing_count <= 0 or (may_be_fused and not stored_indices):
                continue
            first_missing_index = min(set(range(len(stored_indices) + 1)) - stored_indices)
            name = f"{prefix}{first_missing_index}"
            remainder = format_remainder(missing_count - 1, "module")
            message = f'{self._describe_symbols([count_symbol])}, but "{name}" has no tensors{remainder}'
            yield self._report_conflict(message, name)

    def check_extra_layers(self) -> Iterator[Finding]:
        """Report each numbered sequence of layers that has an index at or above its configured layer count."""
        for prefix, count_symbol, expected_count, stored_indices in self._iter_stacks():
            names = [f"{prefix}{index}" for index in sorted(stored_indices) if index >= expected_count]
            if names:
                message = f"{self._describe_symbols([count_symbol])}, but the model also has {format_names(names)}"
                yield self._report_conflict(message, names[0])

    def report_missing_tensors(self, names: list[str]) -> Iterator[Finding]:
        """Yield one finding for all the missing tensors in `names`, if there are any."""
        if names:
            message = f"missing {format_names(names)}, required by {self.hyperparameters.source}"
            yield Finding(message, value=names[0], advice=SAVE_ADVICE)

    def compute_expected_shape(self, name: str) -> Shape:
        """Return the shape that the expected tensor `name` must have, with None for an unconstrained dimension."""
        return tuple(evaluate_formula(formula, self.symbol_values) for formula in self._list_dim_formulas(name))

    def _list_dim_formulas(self, name: str) -> list[str]:
        """Return the formula for each dimension of the expected tensor `name`."""
        formulas = self._table[self._templates[name]]
        return formulas.split(", ") if formulas else []

    def check_shapes(self, shapes: Mapping[str, Shape]) -> Iterator[Finding]:
        """Report the tensors whose shape in `shapes` is wrong, with one finding for each likely cause.

        A hyperparameter is a candidate cause unless some dimension that depends on it is correct.
        """
        failed_formulas, verified_symbols = self._compare_shapes(shapes)
        # The layer checks already report a wrong layer count.
        wrong_count_symbols = {
            stack.count_symbol for stack in self._iter_stacks() if len(stack.stored_indices) != stack.expected_count
        }
        names_by_cause: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for name, formulas in failed_formulas.items():
            symbols = {*self.hyperparameters.find_source_symbols(formula) for formula in formulas}
            if symbols.isdisjoint(wrong_count_symbols):
                names_by_cause[tuple(sorted(symbols - verified_symbols))].append(name)
        for candidate_symbols, (name, *other_names) in _merge_overlapping_causes(names_by_cause).items():
            source = self.hyperparameters.source
            cause = f"because {self._describe_symbols(candidate_symbols)}" if candidate_symbols else f"from {source}"
            actual = TensorType(None, shapes[name])
            expected = TensorType(None, self.compute_expected_shape(name))
            remainder = format_remainder(len(other_names), "tensor")
            yield self._report_conflict(f'"{name}" has shape {actual}, expected {expected} {cause}{remainder}', name)

    def _compare_shapes(self, shapes: Mapping[str, Shape]) -> tuple[dict[str, list[str]], set[str]]:
        """Return the failed formulas of each mismatched tensor, and the symbols that a correct dimension verifies."""
        failed_formulas: dict[str, list[str]] = {}
        verified_symbols: set[str] = set()
        comparisons: dict[tuple[str, Shape], list[str] | None] = {}  # by template and actual shape
        for name, shape in shapes.items():
            template = self._templates.get(name)
            if not template:
                continue
            if (template, shape) not in comparisons:
                comparisons[template, shape] = self._find_failed_formulas(name, shape, verified_symbols)
            formulas = comparisons[template, shape]
            if formulas is not None:
                failed_formulas[name] = formulas
        return failed_formulas, verified_symbols

    def _find_failed_formulas(self, name: str, shape: Shape, verified_symbols: set[str]) -> list[str] | None:
        """Return the formulas of the wrong dimensions, [] for a wrong rank, or None if `shape` is correct.

        The symbols that the correct dimensions depend on are added to `verified_symbols`.
        """
        formulas = self._list_dim_formulas(name)
        if len(formulas) != len(shape):
            return []
        failed_formulas = []
        for formula, expected_dim, dim in zip(formulas, self.compute_expected_shape(name), shape, strict=True):
            if expected_dim == dim:
                verified_symbols.update(self._iter_effective_symbols(formula))
            elif expected_dim is not None:
                failed_formulas.append(formula)
        return failed_formulas or None

    def _iter_effective_symbols(self, formula: str) -> Iterator[str]:
        """Yield the hyperparameters that affect the value of `formula`. In "a*(b/a)", for example, "a" cancels."""
        hyperparameters = self.hyperparameters
        for symbol in hyperparameters.find_source_symbols(formula).intersection(self.symbol_values):
            doubled = hyperparameters._replace(
                declared={**hyperparameters.declared, symbol: 2 * self.symbol_values[symbol]}
            )
            if evaluate_formula(formula, doubled.resolve_values()) != evaluate_formula(formula, self.symbol_values):
                yield symbol

    def _describe_symbols(self, symbols: Iterable[str]) -> str:
        """Return a clause such as "config.json has hidden_size=768"."""
        values = (f"{symbol}={self.symbol_values[symbol]}" for symbol in symbols)
        return f"{self.hyperparameters.source} has {format_list(values)}"

    def _report_conflict(self, message: str, name: str) -> Finding:
        """Return a finding for the tensor or layer `name`, with the advice to correct the configuration."""
        return Finding(message, value=name, advice=format_correction_advice(self.hyperparameters.source))


def _merge_overlapping_causes(names_by_cause: Mapping[tuple[str, ...], list[str]]) -> dict[tuple[str, ...], list[str]]:
    """Merge the groups of tensor names that share candidate symbols, and key each by the symbols that they share."""
    merged_groups: dict[tuple[str, ...], list[str]] = {}
    for symbols, names in names_by_cause.items():
        for merged_symbols in merged_groups:
            if shared_symbols := tuple(symbol for symbol in merged_symbols if symbol in symbols):
                merged_groups[shared_symbols] = merged_groups.pop(merged_symbols) + names
                break
        else:
            merged_groups[symbols] = names
    return merged_groups
