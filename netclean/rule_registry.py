"""Discover, load and run the rules: the modules of `netclean/rules/` and of each `netclean/formats/NAME/rules/`."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module

from netclean.context import Check, Rule, RuleContext
from netclean.diagnostics import Finding, deduplicate_findings
from netclean.formats import FORMATS, targets
from netclean.ir.model import Model
from netclean.util.similarity import require_choice

# Root causes are reported and fixed before their consequences. Unlisted rules follow in alphabetical order.
_RULE_ORDER = """
    missing-field duplicate-input duplicate-output undefined-input dangling-output op-order cycle duplicate-definition
    slot-numbering missing-weight weight-mismatch op-signature op-version changed-default type-mismatch weight-layout
    shape-mismatch unknown-op missing-kernel not-portable unused-input input-after-weights no-outputs auxiliary-output
    weight-as-input dead-op unused-weight stale-declaration debug-info unsafe-fusion
""".split()  # noqa: SIM905
_WEIGHT_VALUES_RULE = "weight-values"


@cache
def _list_rule_modules(package: str) -> dict[str, str]:
    """Map the name of each rule in the `rules` subpackage of `package` to its module name, without importing it."""
    directory = os.path.join(import_module(package).__path__[0], "rules")
    file_names = os.listdir(directory) if os.path.isdir(directory) else []
    modules = [name.removesuffix(".py") for name in file_names if name.endswith(".py") and not name.startswith("_")]
    return {module.replace("_", "-"): f"{package}.rules.{module}" for module in modules}


def _list_format_rules(format_name: str) -> dict[str, str]:
    """Map the name of each rule that applies to a format to its module name."""
    return _list_rule_modules("netclean") | _list_rule_modules(f"netclean.formats.{format_name}")


@cache
def _list_all_rules() -> dict[str, str]:
    """Map every rule name to its module name, in execution order."""
    modules = {**_list_format_rules(format_name) for format_name in FORMATS}
    return {name: modules[name] for name in (*_RULE_ORDER, *sorted(modules))}


def list_rule_names() -> list[str]:
    """Return the names of all rules, in execution order."""
    return list(_list_all_rules())


@cache
def load_rule(name: str) -> Rule:
    return import_module(_list_all_rules()[name])


def get_doc_paragraphs(name: str) -> list[str]:
    """Return the paragraphs of the docstring of the rule `name`, each joined into one line."""
    return [" ".join(paragraph.split()) for paragraph in load_rule(name).__doc__.strip().split("\n\n")]


def validate_rule_names(names: Iterable[str]) -> None:
    """Raise UsageError if `names` contains an unknown rule."""
    for name in names:
        require_choice("rule", name, _list_all_rules())


def fill_rule_defaults(finding: Finding, default_rule: str = "") -> Finding:
    """Return `finding` with `default_rule` if it has no rule, and with its rule's SEVERITY if it has no severity."""
    name = finding.rule or default_rule
    return finding._replace(rule=name, severity=finding.severity or load_rule(name).SEVERITY)


def run_rule(name: str, context: RuleContext[Model]) -> list[Finding]:
    """Return the deduplicated findings of the rule `name`: those of the format's check, then those of its module."""
    format_check = FORMATS[context.model.source.file_type.format].get_checks().get(name)
    rule_check: Check[Model] | None = getattr(load_rule(name), "check_model", None)
    findings = (*check(context) for check in (format_check, rule_check) if check)
    return [fill_rule_defaults(finding, name) for finding in deduplicate_findings(findings)]


def run_weight_values_rule(context: RuleContext[Model]) -> Iterator[Finding]:
    """Yield the findings of the `weight-values` rule, if it is enabled and the `read_weights` option is set.

    The rule reads all weights and has no fixes, so it runs once after fixing.
    """
    if context.options.read_weights and context.options.is_rule_enabled(_WEIGHT_VALUES_RULE):
        yield from run_rule(_WEIGHT_VALUES_RULE, context)


def run_rules(context: RuleContext[Model]) -> Iterator[Finding]:
    """Yield the findings of every enabled rule except `weight-values`, including those for the target runtimes.

    With the `prune` option, the disabled rules of severity "error" also run, because any error blocks pruning.
    """
    options = context.options
    format = FORMATS[context.model.source.file_type.format]
    validate_rule_names(format.get_checks())
    format_targets = [target for target in options.target if target.format == format.name]
    all_target_findings = [*targets.check_target(context, target) for target in format_targets]
    applicable_rules = _list_format_rules(format.name)
    for name in list_rule_names():
        if name == _WEIGHT_VALUES_RULE or name not in applicable_rules:
            continue
        if options.is_rule_enabled(name) or (options.prune and load_rule(name).SEVERITY == "error"):
            general_findings = run_rule(name, context)
            target_findings = [fill_rule_defaults(finding) for finding in all_target_findings if finding.rule == name]
            yield from targets.merge_target_findings(general_findings, target_findings)
