"""Omaha the slow, obvious way: every two of the hand with every three of the board. Nothing here comes from pokerdb."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import naive

LOW_RANKS = "A2345678"


def fives(hand, board):
    return [two + three for two in combinations(hand, 2) for three in combinations(board, 3)]


def high(hand, board):
    """1 is a royal flush."""
    return min(map(naive.rank, fives(hand, board)))


def low(hand, board):
    """The best low's ranks from 8 down to 1 for the ace, highest first, or None."""
    lows = ({LOW_RANKS.find(card[0]) + 1 for card in five} - {0} for five in fives(hand, board))
    return min((sorted(ranks, reverse=True) for ranks in lows if len(ranks) == 5), default=None)


def winners(values):
    best = min(filter(None, values), default=None)
    return [seat for seat, value in enumerate(values) if value and value == best]


def showdown(hands, board, with_low):
    """Each player's counts for one deal."""
    highs = winners([high(hand, board) for hand in hands])
    lows = winners([low(hand, board) for hand in hands]) if with_low else []
    for seat in range(len(hands)):
        share = sum(Fraction(seat in half, 2 * len(half)) for half in (highs, lows or highs))
        counts = {"wins": share == 1, "ties": 0 < share < 1, "losses": share == 0, "total": 1, "equity": share}
        for name, half in {"high": highs, "low": lows}.items() if with_low else ():
            counts |= {f"{name}_wins": half == [seat], f"{name}_ties": seat in half and len(half) > 1}
        yield counts


def equity(ranges, board, dead=(), with_low=False):
    """Each player's row, from the weight of each hand in their range."""
    rows = [Counter() for _ in ranges]
    for hands in product(*ranges):
        held = [card for hand in hands for card in hand] + [*board, *dead]
        weight = 1
        for hand, weights in zip(hands, ranges, strict=True):
            weight *= weights[hand]
        for river in naive.runouts(board, held) if len(set(held)) == len(held) else ():
            for row, counts in zip(rows, showdown(hands, river, with_low), strict=True):
                row.update({name: weight * count for name, count in counts.items()})
    return [{**row, "equity": float(row["equity"] / row["total"])} for row in rows]
