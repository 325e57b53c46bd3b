"""Lows, which depend on ranks alone: each multiset of ranks is valued once, and stands for all its sets of cards."""

from math import comb

import numpy as np

from pokerdb.builder.core.ranking import RANK_KEYS, RankTable, rank_counts, rank_sets
from pokerdb.builder.kernels import Array
from pokerdb.builder.tables import Advance, Tables, from_rows
from pokerdb.schema import categories, stud
from pokerdb.schema.cards import RANK_NAMES, RANKS, SUITS
from pokerdb.schema.games import HAND_SIZE
from pokerdb.schema.packs.stud.tables.lows import STUD_LOW_COUNTS, STUD_LOW_RANKS, STUD_LOWS

STAGE = "Ranking the low hands"
EFFORT = 0.2

_ACE_LOW = RANKS[-1] + RANKS[:-1]
_PAIRED = {
    (2, 1, 1, 1): categories.PAIR,
    (2, 2, 1): categories.TWO_PAIR,
    (3, 1, 1): categories.TRIPS,
    (3, 2): categories.FULL_HOUSE,
    (4, 1): categories.QUADS,
}

# How many cards each rank has, and where those ranks lie from the ace up: what counts most first. The least is best.
Value = tuple[tuple[int, ...], tuple[int, ...]]


def count(advance: Advance) -> Tables:
    keys = rank_sets(HAND_SIZE)
    values = [_value(copies) for copies in rank_counts(keys)]
    best_first = sorted(range(len(keys)), key=values.__getitem__)
    yield from_rows(STUD_LOWS, [(rank, *_words(values[place])) for rank, place in enumerate(best_first, 1)])

    tables = {HAND_SIZE: RankTable(keys, np.argsort(best_first) + 1)}
    for size in range(HAND_SIZE + 1, stud.CARDS + 1):
        keys = rank_sets(size)
        dropped = tables[size - 1].look_up(keys[:, None] - RANK_KEYS)
        tables[size] = RankTable(keys, np.where(rank_counts(keys) > 0, dropped, stud.NO_LOW).min(axis=1))
    keys, ranks = (np.concatenate(column) for column in zip(*tables.values(), strict=True))
    yield STUD_LOW_RANKS, {"rank_key": np.sort(keys), "rank": ranks[np.argsort(keys)]}

    ways = np.array([comb(len(SUITS), copies) for copies in range(len(SUITS) + 1)])
    yield from_rows(
        STUD_LOW_COUNTS,
        [
            (size, rank, int(deals))
            for size, table in tables.items()
            for rank, deals in enumerate(np.bincount(table.ranks, ways[rank_counts(table.keys)].prod(axis=1)))
            if deals
        ],
    )


def _value(copies: Array) -> Value:
    held = [(int(cards), _ACE_LOW.index(rank)) for rank, cards in zip(RANKS, copies, strict=True) if cards]
    shape, places = zip(*sorted(held, reverse=True), strict=True)
    return shape, places


def _words(value: Value) -> tuple[str, str, str]:
    """The outcome, the ranks and the description."""
    shape, places = value
    ranks = "".join(_ACE_LOW[place] * cards for cards, place in zip(shape, places, strict=True))
    outcome = categories.CATEGORIES[_PAIRED[shape]] if shape in _PAIRED else f"{RANK_NAMES[RANKS.index(ranks[0])]}_low"
    return outcome, ranks, f"{outcome.replace('_', ' ')}, {'-'.join(ranks)}"
