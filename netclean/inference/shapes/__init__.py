"""
The registry of shape rules, which are grouped into modules like the ONNX ops.

An op's schema names its rule, and says which attribute or input supplies each argument. `index.py` lists the module
and the traits of every rule, so a module is imported only when a model uses one of its rules.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from netclean.inference.context import ShapeRule
from netclean.inference.shapes.index import RULE_MODULES, RULE_TRAITS
from netclean.ir.graph import OpDescriptor

SHAPE_RULE_NAMES = RULE_MODULES.keys()


class ShapeRuleTraits(NamedTuple):
    """Properties of all the ops that use a shape rule, in any format."""

    moves_data: bool = False  # its output consists of elements of its first input
    multiplies: bool = False  # it is a matrix product or a convolution
    consumes_weights: bool = False  # it does not multiply, but its input is typically a trained tensor
    is_retypable: bool = False  # a fix may change the attribute that selects its output dtype
    is_identity: bool = False  # its output is its input
    preserves_shape: bool = False  # its output has the shape of its first input, whatever that is
    reads_shape: bool = False  # its output depends on the shape of its input, not on the elements
    reads_variable: bool = False  # its output is the content of a variable
    implies_input_shape: bool = False  # its weight determines the rank and the channel count of its input
    declares_layout: bool = False  # its output is an image in the layout that its `order` argument gives
    checks_channels: bool = False  # it fails if its input has the channels on the wrong axis
    has_filter: bool = False  # its `w` argument is the filter of a forward convolution
    has_matrix: bool = False  # its `w` argument may be a matrix that an exporter transposed


# The function and the trait names of each rule in the modules imported so far.
DECLARED_RULES: dict[str, tuple[ShapeRule, list[str]]] = {}


def shape_rule[Rule: ShapeRule](name: str, **traits: bool) -> Callable[[Rule], Rule]:
    """Return a decorator that declares the rule that schemas call `name`. `traits` are `ShapeRuleTraits` fields.

    Run `make generate` after adding or changing a declaration.
    """

    def declare_rule(function: Rule) -> Rule:
        DECLARED_RULES[name] = function, [trait for trait, is_set in traits.items() if is_set]
        return function

    return declare_rule


def get_rule_traits(descriptor: OpDescriptor) -> ShapeRuleTraits:
    """Return the traits of an op's shape rule without importing it. All are false for an op that has no rule."""
    return _build_traits(descriptor.shape_rule_name)


@cache
def _build_traits(name: str | None) -> ShapeRuleTraits:
    """Return the traits of the shape rule `name`. All are false for None or an unknown name."""
    return ShapeRuleTraits(**dict.fromkeys(RULE_TRAITS.get(name or "", ()), True))


class _ShapeRuleRegistry(dict[str, ShapeRule]):
    """Maps a rule's name to its function, and imports its module on first use."""

    def __missing__(self, name: str) -> ShapeRule:
        import_module(f"{__name__}.{RULE_MODULES[name]}")
        self[name], _ = DECLARED_RULES[name]
        return self[name]


SHAPE_RULES = _ShapeRuleRegistry()
