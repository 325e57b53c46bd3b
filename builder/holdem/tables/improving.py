"""What each starting hand makes by each street, and how often outs come."""

from math import comb

import numpy as np

from pokerdb.builder.core import deck
from pokerdb.builder.core.class_counts import class_counts
from pokerdb.builder.core.classes import classes
from pokerdb.builder.core.deck import HAND_COUNT
from pokerdb.builder.tables import Advance, Tables, from_rows
from pokerdb.schema import categories
from pokerdb.schema.cards import SUIT_WIDTH
from pokerdb.schema.packs.holdem.tables.improving import DETAILS, IMPROVEMENTS, OUT_CHANCES

STAGE = "Improving every hand"
EFFORT = 0.3

_DETAILS = [
    (level, hole_cards, outcome)
    for level, category in enumerate(categories.CATEGORIES)
    for hole_cards, outcome in enumerate(categories.DETAILS.get(category, (category,)))
]


def count(advance: Advance) -> Tables:
    yield from_rows(DETAILS, _DETAILS)
    yield from_rows(IMPROVEMENTS, [row for hand in range(HAND_COUNT) for row in _improvements(hand)])
    yield from_rows(
        OUT_CHANCES,
        [
            (to_come, unseen, outs, *_with_an_out(unseen, outs, to_come), *flop)
            for to_come in (1, 2, 5)
            for unseen in range(to_come, 46 + to_come)
            for outs in range(unseen + 1)
            for flop in [_with_an_out(unseen, outs, 3) if to_come == 5 else (None, None)]
        ],
    )


def _improvements(hand: int) -> list[tuple[int, ...]]:
    combo, made = deck.FIRST_COMBOS[hand], classes().made_ranks
    holes = (made >> deck.HIGH_CARDS[combo] % SUIT_WIDTH & 1) + (made >> deck.LOW_CARDS[combo] % SUIT_WIDTH & 1)
    rows: list[tuple[int, ...]] = []
    for board_size in (3, 4, 5):
        counts = np.zeros((9, 3), np.int64)
        np.add.at(counts, (classes().levels, holes), class_counts(board_size)[hand] // deck.HAND_SIZES[hand])
        rows += [(hand, board_size, level, used, int(counts[level, used])) for level, used, _ in _DETAILS]
    return rows


def _with_an_out(unseen: int, outs: int, drawn: int) -> tuple[int, int]:
    return comb(unseen, drawn) - comb(unseen - outs, drawn), comb(unseen, drawn)
