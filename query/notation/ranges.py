"""Reading a range: its terms, their weights, and the combos that known cards leave."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pokerdb.query.notation.cards import as_typed, card_word
from pokerdb.query.notation.text import tidied
from pokerdb.query.wording import quoted
from pokerdb.schema.cards import COMBOS, HAND_COMBOS, split_cards, starting_hand
from pokerdb.schema.errors import InputError
from pokerdb.schema.notation import spelling
from pokerdb.schema.notation.terms import Term, read_term

MAX_PERCENTS = 200

# The combos of the best starting hands that come nearest to a percentage of all combos.
TopPercent = Callable[[float], tuple[str, ...]]


class Range(NamedTuple):
    text: str
    """Clean notation that reads back as the same range, in Python and in SQL."""
    weights: dict[str, float]
    """Each combo's weight, above 0 and at most 1."""
    notes: tuple[str, ...] = ()
    typed: str = ""
    """What a message quotes."""

    @property
    def cards(self) -> tuple[str, ...]:
        """Its two cards if it is one combo, else none."""
        return split_cards(next(iter(self.weights))) if len(self.weights) == 1 else ()

    @property
    def is_starting_hand(self) -> bool:
        """Whether it is one whole starting hand, unweighted."""
        hand = starting_hand(next(iter(self.weights)))
        return self.weights == dict.fromkeys(HAND_COMBOS[hand], 1)

    def live_weights(self, cards: Iterable[str]) -> dict[str, float]:
        """The weights of the combos that hold none of these cards. There may be none."""
        taken = set(cards)
        return {c: weight for c, weight in self.weights.items() if c[:2] not in taken and c[2:] not in taken}

    def without(self, cards: Iterable[str]) -> "Range":
        """The combos that hold none of these cards. Refuses to leave none."""
        taken = set(cards)
        if not taken:
            return self
        if live := self.live_weights(taken):
            return self._replace(weights=live)
        blockers = sorted(taken.intersection(card for combo in self.weights for card in split_cards(combo)))
        if self.cards:
            raise InputError(f"{blockers[0]} appears twice, and the deck has one. Change one of them.")
        raise InputError(
            f"The known cards leave no combo of {quoted(self.typed or self.text)}: {', '.join(blockers)} "
            f"{'is' if len(blockers) == 1 else 'are'} taken. Widen the range or change the cards."
        )


def any_percent(percent: float) -> tuple[str, ...]:
    """Stands in for the database where only the form of a range matters."""
    return COMBOS


class _UnreadableError(Exception):
    """A part of the tidied range, and what is wrong with it."""


def read_range(typed: str, top_percent: TopPercent) -> Range:
    """Overlapping terms count a combo once, and the last weight wins."""
    with _quoting(typed):
        return _read_range(typed, top_percent)


def weighted_terms(typed: str) -> list[tuple[str, str, float]]:
    """Each term's spelling, its text and its weight, for a game that reads its terms in its own way."""
    with _quoting(typed):
        return [(_spelling(token), token, weight) for token, weight in _weighted_tokens(_line(typed))]


@contextmanager
def _quoting(typed: str) -> Iterator[None]:
    try:
        yield
    except _UnreadableError as fault:
        part, reason = fault.args
        raise InputError(f"Cannot read {quoted(as_typed(part, typed))}: {reason}.") from None


def _line(typed: str) -> str:
    return re.sub(spelling.LOOSE_SPACES, r"\1\2\3\4", re.sub("  +", " ", tidied(typed)), flags=re.ASCII)


def _read_range(typed: str, top_percent: TopPercent) -> Range:
    line = _line(typed)
    tokens = [(_spelling(token), token, weight) for token, weight in _weighted_tokens(line)]
    # Percentages need the database, so every other term is read first: its faults then show before any build.
    terms: dict[str, Term] = {}
    percents: dict[str, float] = {}
    for name, token, _ in tokens:
        if percent := _percent(name, token):
            percents[name] = percent
        elif name not in terms:
            terms[name] = _term(name, token)
    if len(percents) > MAX_PERCENTS:
        raise InputError(
            f"The range has {len(percents):,} percentages such as 15%, and the limit is {MAX_PERCENTS}. Give fewer."
        )
    terms |= {name: _top_term(percent, top_percent) for name, percent in percents.items()}
    # Each term once, in the place and with the weight of its last use.
    last: dict[str, tuple[Term, float]] = {}
    for name, _, weight in tokens:
        last.pop(terms[name].text, None)
        last[terms[name].text] = terms[name], min(weight, 1)
    weights: dict[str, float] = {}
    for term, weight in last.values():
        weights.update(dict.fromkeys(term.combos, weight))
    if not all(weights.values()):
        weights = {combo: weight for combo, weight in weights.items() if weight}
    if not weights:
        raise InputError(f"The range {quoted(typed)} holds no combo. Give one such as AhKd, AKs or TT+,AQs+.")
    text = ",".join(text + ("" if weight == 1 else f":{weight!r}") for text, (_, weight) in last.items())
    notes = [term.note for term, _ in last.values() if term.note]
    if any(weight > 1 for _, _, weight in tokens):
        notes.append("A weight just above 1 is taken for a solver's rounding, and read as 1.")
    return Range(text, weights, (*notes, *_other_readings(line)), typed)


def _other_readings(line: str) -> Iterator[str]:
    """Notes on what is legal, but may well have been meant otherwise."""
    if match := re.search("(?<![^ ,;@])([0-9]{2}),([0-9]+%)", line):
        whole, rest = match.groups()
        yield f"{match[0]} is read as {whole} and then the top {rest}. For a decimal, write {whole}.{rest}."
    if match := re.search(r"(?:@|\[)(0?\.0*[1-9][0-9]*|1(?:\.0*)?)(?![^ ,;\]])", line):
        yield (
            f"A weight after @ or in brackets is a percentage, so {match[1]} is read as {match[1]}%. "
            f"For {float(match[1]) * 100:g}%, write a colon, as in AA:{match[1]}."
        )


def _weighted_tokens(line: str) -> Iterator[tuple[str, float]]:
    # Tried only where a word starts, or a long word would be scanned again from each of its letters.
    if ":0," in line and (match := re.search("(?<![^ ,;])" + spelling.DECIMAL_COMMA, line)):
        raise _UnreadableError(
            match[0].rstrip(" ,;"),
            "it looks like a decimal comma. Write the weight with a point, or a space after the comma",
        )
    for piece in re.finditer(spelling.PIECE, line, re.ASCII):
        round_amount, round_body, square_amount, square_body, closing = piece.groups()
        if round_amount:
            yield from _group(piece[0], round_body, _weight(piece[0], round_amount, False))
        elif square_amount:
            body = square_body if float(square_amount) == float(closing) else ""
            yield from _group(piece[0], body, _weight(piece[0], square_amount, True))
        else:
            token, *weighting = re.split("([:@])", piece[0], maxsplit=1)
            yield token, _weight(piece[0], weighting[1], weighting[0] == "@") if weighting else 1


def _group(piece: str, body: str, weight: float) -> list[tuple[str, float]]:
    tokens = re.findall(spelling.TERM, body, re.ASCII)
    if not tokens or ":" in body or "@" in body:
        raise _UnreadableError(piece, "it is not a weighted group. Write it like 0.5(QQ,JJ) or [50]QQ,JJ[/50]")
    return [(token, weight) for token in tokens]


def _weight(piece: str, amount: str, in_percent: bool) -> float:
    if re.fullmatch(spelling.NUMBER + "%?", amount):
        digits, _, exponent = amount.rstrip("%").lower().partition("e")
        # The point is moved, since dividing would turn 33.3% into 0.33299999999999996.
        places = 2 if in_percent or amount.endswith("%") else 0
        weight = float(f"{digits}e{exponent}") / 10**places if exponent else float(f"{digits}e-{places}")
        if weight <= spelling.MAX_WEIGHT:
            return weight
    raise _UnreadableError(piece, "a weight runs from 0 to 1, as in QQ:0.5, or to 100 as a percentage, as in QQ@50")


def _spelling(token: str) -> str:
    if token.endswith("%"):
        return token.lower()
    return card_word(token) if re.fullmatch(spelling.TWO_CARDS, token) else token.lower().replace("10", "t")


def _term(name: str, token: str) -> Term:
    try:
        return read_term(name)
    except InputError as reason:
        raise _UnreadableError(token, reason) from None


def _percent(name: str, token: str) -> float:
    """The percentage of a term such as '15%', or 0 for any other term."""
    if not (match := re.fullmatch(spelling.TOP_PERCENT, name)):
        return 0
    if not 0 < float(match[1]) <= 100:
        raise _UnreadableError(token, "a percentage of hands lies above 0% and at most at 100%")
    return float(match[1])


def _top_term(percent: float, top_percent: TopPercent) -> Term:
    if percent == 100:
        return read_term("random")
    combos = top_percent(percent)
    text = repr(max(percent, 0.1)).removesuffix(".0") + "%"
    hands = len(set(map(starting_hand, combos)))
    return Term(
        text,
        combos,
        f"{text} is the best {hands} of the 169 starting hands by equity against a random hand: "
        f"{len(combos):,} combos ({len(combos) / len(COMBOS):.1%}), down to {starting_hand(combos[-1])}.",
    )
