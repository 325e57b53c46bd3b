"""An event as a value: clauses about cards, joined by not, and, or."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

PLAYERS = ("hero", "villain", "anyone")
# The places on the board, from 1, of the subjects that are a part of it.
PLACES = {"flop": (1, 2, 3), "turn": (4,), "river": (5,)}


@dataclass(frozen=True)
class Clause:
    subject: str
    street: int
    """How many cards of the board it looks at, unless its subject is one street."""
    words: str = field(compare=False)
    """In full, with defaults filled in. They read back as the same clause."""
    notes: tuple[str, ...] = field(default=(), compare=False, kw_only=True)
    """On how it was read."""

    @property
    def holders(self) -> tuple[str, ...]:
        """The players, or the `hand`, whose cards it looks at."""
        return (self.subject,) if self.subject in (*PLAYERS, "hand") else ()

    @property
    def places(self) -> tuple[int, ...]:
        return PLACES.get(self.subject, tuple(range(1, self.street + 1)))


@dataclass(frozen=True)
class Count(Clause):
    cards: int
    least: int
    most: int | None
    noun: str = field(compare=False)

    def allows(self, held: int) -> bool:
        return self.least <= held and (self.most is None or held <= self.most)


@dataclass(frozen=True)
class InRange(Clause):
    masks: frozenset[int]


@dataclass(frozen=True)
class Holds(Clause):
    """A made hand or a draw of `hit`."""

    holding: str
    or_better: bool


@dataclass(frozen=True)
class Makes(Clause):
    category: str | None
    """None where `ranks` are all five."""
    ranks: str
    """Those that count most, or none for the whole category."""
    or_better: bool
    both_cards: bool


@dataclass(frozen=True)
class Texture(Clause):
    texture: str


@dataclass(frozen=True)
class Compares(Clause):
    other: str
    operator: str
    """On ranks, of which the lower is the better."""

    @property
    def holders(self) -> tuple[str, ...]:
        return self.subject, self.other


@dataclass(frozen=True)
class Not:
    term: "Event"


@dataclass(frozen=True)
class Joined:
    word: str
    """'and' or 'or'."""
    terms: tuple["Event", ...]


Event = Clause | Not | Joined
ALWAYS = Joined("and", ())


def all_of(*events: Event) -> Event:
    terms = tuple(term for event in events for term in conjuncts(event))
    return terms[0] if len(terms) == 1 else Joined("and", terms)


def conjuncts(event: Event) -> Iterator[Event]:
    if isinstance(event, Joined) and event.word == "and":
        for term in event.terms:
            yield from conjuncts(term)
    else:
        yield event


def clauses_in(event: Event) -> list[Clause]:
    """Each once, in the order written."""
    if isinstance(event, Clause):
        return [event]
    terms = [event.term] if isinstance(event, Not) else event.terms
    return list(dict.fromkeys(clause for term in terms for clause in clauses_in(term)))


def truth_of(event: Event, truth: Callable[[Clause], bool | None]) -> bool | None:
    """None where that depends on clauses whose truth is None."""
    if isinstance(event, Clause):
        return truth(event)
    if isinstance(event, Not):
        inner = truth_of(event.term, truth)
        return None if inner is None else not inner
    found, decisive = {truth_of(term, truth) for term in event.terms}, event.word == "or"
    return decisive if decisive in found else None if None in found else not decisive


def in_words(event: Event) -> str:
    """With brackets wherever 'and' meets 'or', so that nobody need know which binds first."""
    if isinstance(event, Clause):
        return event.words

    def nested(term: Event) -> str:
        return f"({in_words(term)})" if isinstance(term, Joined) else in_words(term)

    return f"not {nested(event.term)}" if isinstance(event, Not) else f" {event.word} ".join(map(nested, event.terms))


def in_sql(event: Event, column: Callable[[Clause], str | None], hoping: bool = True) -> str:
    """Whether the event can still hold. A clause with no column yet is taken to go the event's way."""
    if isinstance(event, Clause):
        return column(event) or str(hoping).lower()
    if isinstance(event, Not):
        inner = in_sql(event.term, column, not hoping)
        return {"true": "false", "false": "true"}.get(inner, f"NOT {inner}")
    decisive, idle = ("true", "false") if event.word == "or" else ("false", "true")
    terms = [sql for term in event.terms if (sql := in_sql(term, column, hoping)) != idle]
    if decisive in terms or not terms:
        return decisive if terms else idle
    return "(" + f" {event.word.upper()} ".join(terms) + ")" if terms[1:] else terms[0]


def notes_on(event: Event) -> list[str]:
    return [note for clause in clauses_in(event) for note in clause.notes]
