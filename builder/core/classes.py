"""The rules of poker: every five-card hand of a deck, scored and sorted into classes."""

from functools import cache
from typing import NamedTuple

import numpy as np

from pokerdb.builder.core.deck import all_sets
from pokerdb.builder.kernels import Array, in_parallel, kernel, slices
from pokerdb.schema.cards import ALL_TWOS, SUIT_MASK, SUIT_WIDTH
from pokerdb.schema.categories import (
    CATEGORIES,
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD,
    PAIR,
    QUADS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
)
from pokerdb.schema.games import HAND_SIZE, HOLDEM, Deck, Game


class Classes(NamedTuple):
    """A row per class, best first, so that a class's rank is its index plus one."""

    levels: Array
    ranks: Array  # [classes, 5]: those that count most first
    combos: Array

    @property
    def made_ranks(self) -> Array:
        """For a pair, two pair or trips, the mask of those ranks; else 0."""
        repeated = np.where(self.ranks[:, 1:] == self.ranks[:, :-1], 1 << self.ranks[:, 1:], 0)
        return np.where(self.levels <= TRIPS, np.bitwise_or.reduce(repeated, axis=1), 0)


def classes(game: Game = HOLDEM) -> Classes:
    return _classes(game.deck, game.ranking)


@cache
def _classes(deck: Deck, ranking: tuple[str, ...]) -> Classes:
    hands = all_sets(HAND_SIZE)
    hands = hands[hands & ~deck.mask == 0]
    scores = np.empty(len(hands), np.int32)
    in_parallel(lambda part: _score(hands[part], deck.straights[0], scores[part]), slices(len(hands)))
    distinct, combos = np.unique(scores, return_counts=True)
    places = np.array([ranking.index(category) for category in CATEGORIES])
    best_first = np.lexsort((distinct, places[distinct >> 20]))[::-1]
    ordered = distinct[best_first].astype(np.int64)
    return Classes(ordered >> 20, ordered[:, None] >> np.arange(16, -1, -4) & 15, combos[best_first])


@kernel
def _score(hands: Array, wheel: int, scores: Array) -> None:
    """A score is the category, then five ranks of four bits, the most copies first. `wheel` is the lowest straight."""
    for index in range(len(hands)):
        hand = hands[index]
        spades, hearts = hand & SUIT_MASK, hand >> SUIT_WIDTH & SUIT_MASK
        diamonds, clubs = hand >> 2 * SUIT_WIDTH & SUIT_MASK, hand >> 3 * SUIT_WIDTH
        present = spades | hearts | diamonds | clubs
        ranks = distinct = most = 0
        for copies in range(4, 0, -1):
            for rank in range(12, -1, -1):
                # Bits 13 apart sum to their count modulo 2^13 - 1.
                if present >> rank & 1 and (hand >> rank & ALL_TWOS) % SUIT_MASK == copies:
                    distinct += 1
                    most = max(most, copies)
                    for _ in range(copies):
                        ranks = ranks << 4 | rank
        if distinct == 5:
            suited = present in (spades, hearts, diamonds, clubs)
            if present == wheel or present == 31 * (present & -present):
                level = STRAIGHT_FLUSH if suited else STRAIGHT
            else:
                level = FLUSH if suited else HIGH_CARD
        elif distinct == 4:
            level = PAIR
        elif distinct == 3:
            level = TRIPS if most == 3 else TWO_PAIR
        else:
            level = QUADS if most == 4 else FULL_HOUSE
        # The wheel's ace is low: stored last, it also sorts the wheel below the next straight.
        scores[index] = level << 20 | (
            (ranks & 0xFFFF) << 4 | ranks >> 16 if distinct == 5 and present == wheel else ranks
        )
