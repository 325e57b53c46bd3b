"""The rules of poker: all 2,598,960 five-card hands, scored and sorted into 7,462 classes."""

from functools import cache
from typing import NamedTuple

import numpy as np

from pokerdb.builder.core.deck import all_sets
from pokerdb.builder.kernels import Array, in_parallel, kernel, slices
from pokerdb.schema.categories import (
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

ALL_TWOS = 1 | 1 << 13 | 1 << 26 | 1 << 39
WHEEL, WHEEL_AS_PLAYED = 0xC3210, 0x3210C


class Classes(NamedTuple):
    """A row per class, best first, so that a class's rank is its index plus one."""

    levels: Array
    ranks: Array  # [7462, 5]: those that count most first
    combos: Array

    @property
    def made_ranks(self) -> Array:
        """For a pair, two pair or trips, the mask of those ranks; else 0."""
        repeated = np.where(self.ranks[:, 1:] == self.ranks[:, :-1], 1 << self.ranks[:, 1:], 0)
        return np.where(self.levels <= TRIPS, np.bitwise_or.reduce(repeated, axis=1), 0)


@cache
def classes() -> Classes:
    hands = all_sets(5)
    scores = np.empty(len(hands), np.int32)
    in_parallel(lambda part: _score(hands[part], scores[part]), slices(len(hands)))
    distinct, combos = np.unique(scores, return_counts=True)
    best_first = distinct[::-1].astype(np.int64)
    return Classes(best_first >> 20, best_first[:, None] >> np.arange(16, -1, -4) & 15, combos[::-1])


@kernel
def _score(hands: Array, scores: Array) -> None:
    """Hands compare as their scores do: the category, then five ranks of four bits, the most copies first."""
    for index in range(len(hands)):
        hand = hands[index]
        spades, hearts, diamonds, clubs = hand & 8191, hand >> 13 & 8191, hand >> 26 & 8191, hand >> 39
        present = spades | hearts | diamonds | clubs
        ranks = distinct = most = 0
        for copies in range(4, 0, -1):
            for rank in range(12, -1, -1):
                # Bits 13 apart sum to their count modulo 2^13 - 1.
                if present >> rank & 1 and (hand >> rank & ALL_TWOS) % 8191 == copies:
                    distinct += 1
                    most = max(most, copies)
                    for _ in range(copies):
                        ranks = ranks << 4 | rank
        if distinct == 5:
            suited = present in (spades, hearts, diamonds, clubs)
            if ranks == WHEEL or present == 31 * (present & -present):
                level = STRAIGHT_FLUSH if suited else STRAIGHT
            else:
                level = FLUSH if suited else HIGH_CARD
        elif distinct == 4:
            level = PAIR
        elif distinct == 3:
            level = TRIPS if most == 3 else TWO_PAIR
        else:
            level = QUADS if most == 4 else FULL_HOUSE
        # The wheel's ace is low: stored last, it also sorts the wheel below the six-high straight.
        scores[index] = level << 20 | (WHEEL_AS_PLAYED if ranks == WHEEL else ranks)
