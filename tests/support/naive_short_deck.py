"""Short deck the slow, obvious way: the best of every five cards, from the rules. Nothing here comes from pokerdb."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

RANKS = "6789TJQKA"
DECK = [rank + suit for rank in reversed(RANKS) for suit in "shdc"]
_LOW, _HIGH = ["high_card", "pair", "two_pair"], ["full_house", "flush", "four_of_a_kind", "straight_flush"]
ORDERS = {
    "short-deck": [*_LOW, "three_of_a_kind", "straight", *_HIGH],
    "short-deck-trips": [*_LOW, "straight", "three_of_a_kind", *_HIGH],
}
_SHAPES = {"2111": "pair", "221": "two_pair", "311": "three_of_a_kind", "32": "full_house", "41": "four_of_a_kind"}


@cache
def _five(ranks, is_flush, game):
    copies = Counter(map(RANKS.index, ranks))
    kickers = sorted(copies, key=lambda rank: (copies[rank], rank), reverse=True)
    if kickers == [8, 3, 2, 1, 0]:
        kickers = [3, 2, 1, 0, -1]
    name = _SHAPES.get("".join(map(str, sorted(copies.values(), reverse=True))))
    if not name and kickers[0] - kickers[4] == 4:
        name = "straight_flush" if is_flush else "straight"
    return ORDERS[game].index(name or ("flush" if is_flush else "high_card")), kickers


def strength(cards, game):
    """Larger is better."""
    fives = map("".join, combinations(sorted(cards), 5))
    return max(_five(five[::2], five[1::2] == five[1] * 5, game) for five in fives)


def category(cards, game):
    return ORDERS[game][strength(cards, game)[0]]


def runouts(board, known, size=5):
    unseen = [card for card in DECK if card not in (*board, *known)]
    return ([*board, *rest] for rest in combinations(unseen, size - len(board)))


def equity(ranges, board, game, dead=()):
    """Each player's row, from the weight of each hand in their range."""
    rows = [Counter() for _ in ranges]
    for hands in product(*ranges):
        held, weight = [card for hand in hands for card in hand] + [*board, *dead], 1
        for hand, weights in zip(hands, ranges, strict=True):
            weight *= Fraction(weights[hand])
        for river in runouts(board, held) if len(set(held)) == len(held) else ():
            values = [strength([*hand, *river], game) for hand in hands]
            for row, value in zip(rows, values, strict=True):
                share = Fraction(value == max(values), values.count(max(values)))
                counts = {"wins": share == 1, "ties": 0 < share < 1, "losses": share == 0, "total": 1, "equity": share}
                row.update({name: weight * count for name, count in counts.items()})
    return [
        {name: float(count / (row["total"] if name == "equity" else 1)) for name, count in row.items()} for row in rows
    ]
