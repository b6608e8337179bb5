"""Derive tensor templates from a few sample models: names with repeat counts, and dimensions as formulas."""

import re
from collections import defaultdict
from fractions import Fraction
from itertools import combinations_with_replacement

UNKNOWN = "?"
_ALLOWED_OFFSETS = ("1", "2")  # A larger constant added to a term would overfit.
_INDEX_PATTERN = re.compile(r"(?<=\.)\d+(?=\.)")


class FormulaFitter:
    """Fits formulas over the symbols of `samples`, which are dicts from a hyperparameter's name to its value.

    The symbols have distinct values, so a formula that fits every sample is unlikely to do so by coincidence.
    """

    def __init__(self, samples):
        self.samples = samples
        self._terms = {}  # the simplest term's text for each tuple of values
        for divisor in (None, *samples[0], 2):
            for count in (1, 2):
                for coefficient in (1, 2, 3, 4):
                    for factors in combinations_with_replacement(samples[0], count):
                        self._add_term(coefficient, factors, divisor)

    def _add_term(self, coefficient, factors, divisor):
        """Record `coefficient * factors / divisor` if it is always an integer and equals no simpler term."""
        values = []
        for sample in self.samples:
            value = Fraction(coefficient, sample.get(divisor, divisor or 1))
            for factor in factors:
                value *= sample[factor]
            values.append(value)
        if all(value.denominator == 1 for value in values):
            text = "*".join(factors if coefficient == 1 else (str(coefficient), *factors))
            self._terms.setdefault(tuple(map(int, values)), f"{text}/{divisor}" if divisor else text)

    def fit_formula(self, values):
        """Return a constant, a term or a sum of two that yields `values`, one for each sample, or else `UNKNOWN`."""
        term = self._find_term(values)
        if term:
            return term
        for term_values, text in self._terms.items():
            remainder = self._find_term([value - term_value for value, term_value in zip(values, term_values)])
            if remainder and (remainder in _ALLOWED_OFFSETS or not remainder.lstrip("-").isdigit()):
                return f"{text}+{remainder}"
        return UNKNOWN

    def _find_term(self, values):
        """Return the constant or the single term that yields `values`, or None."""
        return str(values[0]) if len(set(values)) == 1 else self._terms.get(tuple(values))

    def fit_templates(self, layouts):
        """Return templates such as {"h.{n_layer}.bias": "3*n_embd"}, from one dict of tensor shapes per sample."""
        indices = defaultdict(lambda: [set() for _ in layouts])
        for sample_index, layout in enumerate(layouts):
            for name in layout:
                for position, index in enumerate(_INDEX_PATTERN.findall(name)):
                    indices[_INDEX_PATTERN.sub("", name), position][sample_index].add(int(index))
        shapes = defaultdict(lambda: [set() for _ in layouts])
        for sample_index, layout in enumerate(layouts):
            for name, shape in layout.items():
                shapes[self._make_name_template(name, indices)][sample_index].add(tuple(shape))
        return {template: self._fit_shape(shape_sets) for template, shape_sets in shapes.items() if all(shape_sets)}

    def _make_name_template(self, name, indices):
        """Return `name` with each index that counts from 0 to a symbol's value replaced by that `{symbol}`."""
        template, *segments = _INDEX_PATTERN.split(name)
        for position, (index, segment) in enumerate(zip(_INDEX_PATTERN.findall(name), segments)):
            index_sets = indices[_INDEX_PATTERN.sub("", name), position]
            count_formula = self._find_term([len(index_set) for index_set in index_sets])
            is_contiguous = all(index_set == set(range(len(index_set))) for index_set in index_sets)
            is_count = is_contiguous and count_formula in self.samples[0]
            template += ("{" + count_formula + "}" if is_count else index) + segment
        return template

    def _fit_shape(self, shape_sets):
        """Return the formulas of a template's dimensions, given the set of its shapes in each sample."""
        shapes = [min(shape_set) for shape_set in shape_sets]
        if any(len(shape_set) > 1 for shape_set in shape_sets) or len(set(map(len, shapes))) > 1:
            raise ValueError(f"the tensors of one template have inconsistent shapes: {shape_sets}")
        return ", ".join(map(self.fit_formula, zip(*shapes)))
