"""The stud games the slow, obvious way: the best of every five cards, over every deal."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

import naive

_SHAPES = [(1, 1, 1, 1, 1), (2, 1, 1, 1), (2, 2, 1), (3, 1, 1), (3, 2), (4, 1)]
_PAIRED = ["pair", "two_pair", "three_of_a_kind", "full_house", "four_of_a_kind"]
_UNPAIRED = dict(enumerate(["five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"], 5))


@cache
def high(cards):
    """The least is the best."""
    return min(map(naive.rank, combinations(cards, 5)))


def low(cards):
    """How paired it is, then its ranks with the ace as 1. The least is the best."""
    return _low(tuple(sorted("A23456789TJQK".index(card[0]) + 1 for card in cards)))


@cache
def _low(ranks):
    values = []
    for five in combinations(ranks, 5):
        groups = sorted(((five.count(rank), rank) for rank in set(five)), reverse=True)
        values.append((_SHAPES.index(tuple(size for size, _ in groups)), *(rank for _, rank in groups)))
    return min(values)


def qualifies(cards):
    return low(cards)[:2] <= (0, 8)


def outcome(game, cards):
    if game != "razz":
        return naive.category_of_rank(high(tuple(cards)))
    shape, top, *_ = low(cards)
    return _PAIRED[shape - 1] if shape else f"{_UNPAIRED[top]}_low"


def winners(game, hands):
    """The seats that take the pot or its high half, and those that take the low half."""
    values = [low(hand) if game == "razz" else high(tuple(hand)) for hand in hands]
    lows = {seat: low(hand) for seat, hand in enumerate(hands) if game == "stud-hi-lo" and qualifies(hand)}
    return (
        [seat for seat, value in enumerate(values) if value == min(values)],
        [seat for seat, value in lows.items() if value == min(lows.values())],
    )


def share(seat, highs, lows):
    halves = [highs, lows] if lows else [highs]
    return sum(Fraction(1, len(halves) * len(half)) for half in halves if seat in half)


def deals(hands, live):
    if not hands:
        yield []
        return
    for drawn in combinations(live, 7 - len(hands[0])):
        for rest in deals(hands[1:], [card for card in live if card not in drawn]):
            yield [(*hands[0], *drawn), *rest]


def equity(game, hands, live):
    """Each seat's counts, with `equity` as the pots that it takes in all."""
    rows = [Counter() for _ in hands]
    for dealt in deals(hands, live):
        highs, lows = winners(game, dealt)
        for seat, row in enumerate(rows):
            part = share(seat, highs, lows)
            row.update({"total": 1, "equity": part, {0: "losses", 1: "wins"}.get(part, "ties"): 1})
            for half, seats in (("high", highs), ("low", lows)):
                row[f"{half}_wins" if len(seats) == 1 else f"{half}_ties"] += seat in seats
    return rows
