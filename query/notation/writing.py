"""Writing weighted combos as a short range that reads back the same, here and in solvers."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import groupby

from pokerdb.schema.cards import HAND_COMBOS, RANKS

_HIGH_FIRST = RANKS[::-1]
# The hands that one term can span, best first: the pairs, and each top card with its kickers.
_LADDERS = [
    [rank * 2 for rank in _HIGH_FIRST],
    *(
        [high + kicker + suffix for kicker in _HIGH_FIRST[place + 1 :]]
        for suffix in "so"
        for place, high in enumerate(_HIGH_FIRST)
    ),
]


def write_range(weights: Mapping[str, float], only: Iterable[str] | None = None) -> str:
    """Such as 'QQ+,A5s-A2s:0.5,KhQh', for all the combos or for `only` these. No combo gives ''."""
    chosen = weights if only is None else {combo: weights[combo] for combo in only}
    # Not every solver reads an exponent.
    return ",".join(term if weight == 1 else f"{term}:{Decimal(repr(weight)):f}" for term, weight in terms_of(chosen))


def terms_of(weights: Mapping[str, float]) -> Iterator[tuple[str, float]]:
    """Terms that do not overlap, with their weights. They use only the forms that all tools read alike."""

    def shared_weight(hand: str) -> float | None:
        first, *others = {weights.get(combo, 0) for combo in HAND_COMBOS[hand]}
        return None if others else first

    for ladder in _LADDERS:
        for weight, run in groupby(ladder, shared_weight):
            hands = list(run)
            if weight is None:
                yield from ((c, weights[c]) for hand in hands for c in HAND_COMBOS[hand] if weights.get(c))
            elif weight and len(hands) == 1:
                yield hands[0], weight
            elif weight:
                yield f"{hands[-1]}+" if hands[0] == ladder[0] else f"{hands[0]}-{hands[-1]}", weight
