"""Reading a range: its terms, their weights, and the combos that known cards leave."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from pokerdb.query.notation.cards import card_word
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
            f"The known cards leave no combo of {quoted(self.text)}: {', '.join(blockers)} "
            f"{'is' if len(blockers) == 1 else 'are'} taken. Widen the range or change the cards."
        )


def any_percent(percent: float) -> tuple[str, ...]:
    """Stands in for the database where only the form of a range matters."""
    return COMBOS


def read_range(typed: str, top_percent: TopPercent) -> Range:
    """Overlapping terms count a combo once, and the last weight wins."""
    tokens = [(_spelling(token), token, weight) for token, weight in _weighted_tokens(typed)]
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
        last[terms[name].text] = terms[name], weight
    weights: dict[str, float] = {}
    for term, weight in last.values():
        weights.update(dict.fromkeys(term.combos, weight))
    if not all(weights.values()):
        weights = {combo: weight for combo, weight in weights.items() if weight}
    if not weights:
        raise InputError(f"The range {quoted(typed)} holds no combo. Give one such as AhKd, AKs or TT+,AQs+.")
    text = ",".join(text + ("" if weight == 1 else f":{weight!r}") for text, (_, weight) in last.items())
    return Range(text, weights, tuple(term.note for term, _ in last.values() if term.note))


def _weighted_tokens(typed: str) -> Iterator[tuple[str, float]]:
    line = re.sub(spelling.LOOSE_SPACES, r"\1\2\3\4", re.sub("  +", " ", tidied(typed)), flags=re.ASCII)
    # Tried only where a word starts, or a long word would be scanned again from each of its letters.
    if ":0," in line and (match := re.search("(?<![^ ,;])" + spelling.DECIMAL_COMMA, line)):
        raise InputError(
            f"{quoted(match[0].rstrip(' ,;'))} looks like a decimal comma. "
            "Write the weight with a point, or a space after the comma."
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
        raise InputError(f"{quoted(piece)} is not a weighted group. Write it like 0.5(QQ,JJ) or [50]QQ,JJ[/50].")
    return [(token, weight) for token in tokens]


def _weight(piece: str, amount: str, in_percent: bool) -> float:
    if re.fullmatch(spelling.NUMBER + "%?", amount):
        digits, _, exponent = amount.rstrip("%").lower().partition("e")
        # The point is moved, since dividing would turn 33.3% into 0.33299999999999996.
        places = 2 if in_percent or amount.endswith("%") else 0
        weight = float(f"{digits}e{exponent}") / 10**places if exponent else float(f"{digits}e-{places}")
        if weight <= 1:
            return weight
    raise InputError(
        f"{quoted(piece)} has the weight {quoted(amount)}. A weight runs from 0 to 1, as in QQ:0.5, "
        "or from 0 to 100 as a percentage, as in QQ@50."
    )


def _spelling(token: str) -> str:
    if token.endswith("%"):
        return token.lower()
    return card_word(token) if re.fullmatch(spelling.TWO_CARDS, token) else token.lower().replace("10", "t")


def _term(name: str, token: str) -> Term:
    try:
        return read_term(name)
    except InputError as reason:
        raise InputError(f"Cannot read {quoted(token)}: {reason}.") from None


def _percent(name: str, token: str) -> float:
    """The percentage of a term such as '15%', or 0 for any other term."""
    if not (match := re.fullmatch(spelling.TOP_PERCENT, name)):
        return 0
    if not 0 < float(match[1]) <= 100:
        raise InputError(f"Cannot read {quoted(token)}: a percentage of hands lies above 0% and at most at 100%.")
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
        f"{len(combos):,} combos ({len(combos) / 1326:.1%}), down to {starting_hand(combos[-1])}.",
    )
