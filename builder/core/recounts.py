"""Samples of the core's tables, counted again by dealing every card. No symmetry and no shortcut is used.

Each recount yields what the table should say and what it does, with words for the sample. A pack's are the
`RECOUNTS` of its recounts.py.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple

import numpy as np

from pokerdb.builder.core.naive_ranking import Numbers, deals, levels, mask, scores
from pokerdb.schema.cards import cards_in, mask_of, rank_key, split_cards
from pokerdb.schema.categories import CATEGORIES

Rows = list[tuple[Any, ...]]
Query = Callable[[str, Sequence[object]], Rows]


class Comparison(NamedTuple):
    table: str
    sample: str
    counted: object
    stored: object


Comparisons = Iterator[Comparison]


def ranks(query: Query, random: Random) -> Comparisons:
    """Every class, and the rank of 3,000 hands of five to seven cards."""
    values, hands = _classes()
    counted = list(zip(levels(values).tolist(), hands.tolist(), strict=True))[::-1]
    stored = query("SELECT level, combos FROM _core.classes ORDER BY rank", [])
    yield Comparison("_core.classes", "every five-card hand", counted, stored)

    # Half are dealt from two suits, since flushes would otherwise be few.
    dealt = [random.sample(range(deck), size) for deck in (52, 26) for size in (5, 6, 7) for _ in range(500)]
    places = len(values) - np.searchsorted(values, scores(np.array([mask(cards) for cards in dealt])))
    plain: dict[int, int] = dict(query("FROM _core.plain_ranks", []))
    flush: dict[int, int] = dict(query("FROM _core.flush_ranks", []))
    for cards, rank in zip(dealt, places.tolist(), strict=True):
        suited = max((mask(cards) >> 13 * suit & (1 << 13) - 1 for suit in range(4)), key=int.bit_count)
        if suited.bit_count() >= 5:
            yield Comparison("_core.flush_ranks", named(mask(cards)), rank, flush.get(suited))
        else:
            key = rank_key(card % 13 for card in cards)
            yield Comparison("_core.plain_ranks", named(mask(cards)), rank, plain.get(key))


RECOUNTS = (ranks,)


@cache
def _classes() -> tuple[Numbers, Numbers]:
    """Each score of five cards, worst first, and how many hands have it."""
    return np.unique(scores(deals(5)), return_counts=True)


def by_category(sets: Numbers) -> list[int]:
    return [int(hands) for hands in np.bincount(levels(scores(sets)), minlength=len(CATEGORIES))]


def named_mask(cards: str) -> int:
    return mask_of(split_cards(cards))


def named(cards: int) -> str:
    return "".join(cards_in(cards))
