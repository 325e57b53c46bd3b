"""The classes, their frequencies, and the tables that rank five to seven cards."""

from math import comb

import numpy as np

from pokerdb.builder.core.class_counts import class_counts
from pokerdb.builder.core.classes import classes
from pokerdb.builder.core.ranking import flush_ranks, pair_ranks, plain_ranks
from pokerdb.builder.tables import Advance, Tables, from_rows
from pokerdb.schema import categories
from pokerdb.schema.cards import RANK_NAMES, RANK_PLURALS, RANKS
from pokerdb.schema.categories import NO_RANK
from pokerdb.schema.packs.core.tables.ranks import (
    CATEGORIES,
    CLASS_COUNTS,
    CLASSES,
    FLUSH_RANKS,
    PLAIN_RANKS,
    RANK_LISTS,
)

STAGE = "Ranking every hand"
EFFORT = 2.0


def count(advance: Advance) -> Tables:
    levels, ranks, combos = classes()
    yield from_rows(CATEGORIES, list(enumerate(categories.CATEGORIES)))
    yield (
        CLASSES,
        {
            "rank": np.arange(1, NO_RANK),
            "level": levels,
            "ranks": ["".join(RANKS[rank] for rank in five) for five in ranks],
            "made_ranks": classes().made_ranks,
            "description": list(map(describe, levels.tolist(), ranks.tolist())),
            "combos": combos,
        },
    )

    keys, plain = map(np.concatenate, zip(*map(plain_ranks, (5, 6, 7)), strict=True))
    yield PLAIN_RANKS, {"rank_key": np.sort(keys), "rank": plain[np.argsort(keys)]}
    masks = np.flatnonzero(flush_ranks() != NO_RANK)
    yield FLUSH_RANKS, {"suit_mask": masks, "rank": flush_ranks()[masks]}
    yield RANK_LISTS, {"id": [1], "plain": pair_ranks(5).reshape(1, -1), "flush": flush_ranks().reshape(1, -1)}

    # A set of n cards is dealt as a combo and a board in C(n, 2) ways.
    deals = np.stack([class_counts(size - 2).sum(axis=0) // comb(size, 2) for size in (5, 6, 7)])
    sizes, rows = np.nonzero(deals)
    yield CLASS_COUNTS, {"cards": sizes + 5, "rank": rows + 1, "count": deals[sizes, rows]}


def describe(level: int, ranks: list[int]) -> str:
    name = [RANK_NAMES[rank] for rank in ranks]
    plural = [RANK_PLURALS[rank] for rank in ranks]
    symbols = [RANKS[rank] for rank in ranks]
    if level == categories.STRAIGHT_FLUSH and name[0] == "ace":
        return "royal flush"
    return (
        f"{name[0]} high, {'-'.join(symbols)}",
        f"pair of {plural[0]}, {'-'.join(symbols[2:])} kickers",
        f"two pair, {plural[0]} and {plural[2]}, {name[4]} kicker",
        f"three {plural[0]}, {'-'.join(symbols[3:])} kickers",
        f"{name[0]}-high straight",
        f"{name[0]}-high flush, {'-'.join(symbols)}",
        f"full house, {plural[0]} full of {plural[3]}",
        f"four {plural[0]}, {name[4]} kicker",
        f"{name[0]}-high straight flush",
    )[level]
