"""Conjugate the verb that starts an imperative phrase, such as `Fix.action`."""

_IRREGULAR_PAST_TENSES = frozendict(set="set", rebuild="rebuilt")


def format_present_tense(action: str) -> str:
    """Return `action` in the third person: "remove the op" becomes "removes the op"."""
    verb, separator, remainder = action.partition(" ")
    return f"{verb}s{separator}{remainder}"


def format_past_tense(action: str) -> str:
    """Return `action` in the past tense: "remove the op" becomes "removed the op"."""
    verb, separator, remainder = action.partition(" ")
    return _IRREGULAR_PAST_TENSES.get(verb, verb.removesuffix("e") + "ed") + separator + remainder
