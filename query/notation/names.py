"""Reading the names of hands, streets and decks."""

from collections.abc import Iterable

from pokerdb.query.notation.text import snake_case
from pokerdb.query.wording import either, nearest, quoted
from pokerdb.schema.cards import STREETS
from pokerdb.schema.categories import CATEGORIES, OUTCOME_NAMES
from pokerdb.schema.errors import InputError

_WILD_NAMES = {
    **dict.fromkeys(("none", "no", ""), "none"),
    **dict.fromkeys(("joker", "jokers", "one_joker", "1_joker"), "joker"),
    **dict.fromkeys(("deuces", "deuce", "twos", "2s", "2_s", "2"), "deuces"),
}


def read_wild(typed: str) -> str:
    """'none', 'joker' or 'deuces'."""
    wild = _WILD_NAMES.get(snake_case(typed).removesuffix("_wild"))
    if wild is None:
        raise InputError(f"wild cannot be {quoted(typed)}. Choose joker, deuces or none.")
    return wild


def read_choice(typed: str, choices: Iterable[str], what: str) -> str:
    name, listed = snake_case(typed), list(choices)
    if name not in listed:
        raise InputError(f"{quoted(typed)} is not {what}. Choose {either(listed)}.")
    return name


def read_street(typed: str) -> str:
    return read_choice(typed, STREETS, "a street")


def read_outcome(typed: str) -> str:
    """A category, 'royal_flush' or a pair of one rank, from any of its names. 'Or better' is left to the caller."""
    name = snake_case(typed).removeprefix("a_")
    outcome = OUTCOME_NAMES.get(name) or OUTCOME_NAMES.get(name.removesuffix("_or_better"))
    if outcome is None:
        close = dict.fromkeys(OUTCOME_NAMES[match] for match in nearest(name, OUTCOME_NAMES))
        advice = f"Did you mean {either(close)}?" if close else f"Choose {either(CATEGORIES)}."
        raise InputError(f"{quoted(typed)} is not a poker hand. {advice.replace('_', ' ')}")
    return outcome


def read_category(typed: str) -> str:
    outcome = read_outcome(typed)
    if outcome not in CATEGORIES:
        raise InputError(f"{quoted(typed)} is not a whole category. Choose {either(CATEGORIES).replace('_', ' ')}.")
    return outcome
