"""The runouts of each shape of board, one by one and as patterns, and the ranks that they lead to."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product

import numpy as np

from pokerdb.builder.core import deck
from pokerdb.builder.core.ranking import keys_of, pair_ranks
from pokerdb.builder.tables import Advance, Stored, Tables, from_rows
from pokerdb.schema.cards import ALL_TWOS, STREETS, SUIT_MASK, SUIT_SHIFTS, SUIT_WIDTH, SUITS
from pokerdb.schema.games import HAND_SIZE, HOLDEM
from pokerdb.schema.packs.holdem.tables.boards import BOARD_PATTERNS, BOARD_RUNOUTS, RIVER_RANKS
from pokerdb.schema.patterns import board_shape

STAGE = "Listing the runouts"
EFFORT = 0.5

_BOARD = HOLDEM.board_cards
# Each suit's cards, and then none, for the plain patterns.
_SUIT_CARDS = (*(SUIT_MASK << shift for shift in SUIT_SHIFTS), 0)

Lengths = tuple[int, ...]


def count(advance: Advance, stored: Stored) -> Tables:
    rivers = stored(f"FROM _core.rank_sets WHERE size = {_BOARD} ORDER BY rank_key")
    yield RIVER_RANKS, {**rivers, "plain": pair_ranks(_BOARD)}
    shapes = [each for each in product(range(_BOARD + 1), repeat=len(SUITS)) if sum(each) in STREETS.values()]
    yield from_rows(BOARD_RUNOUTS, [row for lengths in shapes for row in _runouts(lengths)])
    yield from_rows(BOARD_PATTERNS, [row for lengths in shapes for row in _patterns(lengths)])


def _shape(lengths: Lengths) -> int:
    return board_shape(sum(((1 << length) - 1) << shift for length, shift in zip(lengths, SUIT_SHIFTS, strict=True)))


def _runouts(lengths: Lengths) -> Iterator[tuple[int, ...]]:
    to_come = _BOARD - sum(lengths)
    masks = deck.all_sets(to_come)
    finished = np.bitwise_count(masks[:, None] & _SUIT_CARDS[: len(SUITS)]) + lengths
    shifts = SUIT_WIDTH * finished.argmax(axis=1)
    return zip([_shape(lengths)] * len(masks), masks, keys_of(masks), shifts, strict=True)


def _patterns(lengths: Lengths) -> Iterator[tuple[float, ...]]:
    shape, to_come = _shape(lengths), _BOARD - sum(lengths)
    for suit, suit_cards in enumerate(_SUIT_CARDS):
        by_rank = [ALL_TWOS << rank for rank in range(SUIT_WIDTH)]
        sets = [part for cards in by_rank for part in (cards & suit_cards, cards & ~suit_cards) if part]
        patterns = [each for each in combinations_with_replacement(sets, to_come) if _can_deal(each)]
        # Any one card of a set has its rank.
        keys = keys_of(np.array([[cards & -cards for cards in each] for each in patterns], np.int64)).sum(axis=1)
        for most_held in range(HOLDEM.hole_cards + 1) if suit_cards else [0]:
            needed = HAND_SIZE - lengths[suit] - most_held if suit_cards else 0
            for pattern, key in zip(patterns, keys, strict=True):
                suited = (sum(cards & suit_cards for cards in pattern)) >> SUIT_WIDTH * suit
                if suited.bit_count() >= needed:
                    yield shape, SUIT_WIDTH * suit, most_held, *_factors(pattern), suited, key


def _can_deal(pattern: tuple[int, ...]) -> bool:
    return all(pattern.count(cards) <= cards.bit_count() for cards in pattern)


def _factors(pattern: tuple[int, ...]) -> tuple[float, ...]:
    """cards_1, cards_2, repeat_1, repeat_2 and scale."""
    first, second = (*pattern, 0, 0)[:2]
    twice = 0 < first == second
    return first, second, 0 if first else -1, int(twice) if second else -1, 0.5 if twice else 1.0
