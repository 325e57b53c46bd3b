"""Canonical sets of up to five cards, with and without the joker, and the hands that contain each."""

from functools import cache
from typing import NamedTuple

import numpy as np

from pokerdb.builder.core.deck import canonical, canonical_sets
from pokerdb.builder.draw.substitutions import JOKER, shapes_of
from pokerdb.builder.kernels import Array, in_parallel
from pokerdb.schema.cards import CARD_IDS, WRITING_ORDER

WHOLE_HAND = 31


class Subsets(NamedTuple):
    """A row per canonical set, at its id less one. Those with the joker come last."""

    masks: Array
    weights: Array


class Hands(NamedTuple):
    """The canonical five-card hands. Those with the joker come last."""

    masks: Array
    weights: Array
    cards: Array  # [5, hands]: ids in writing order, the joker first
    parts: Array  # [32, hands]: the subset that each hold keeps. Bit 16 is the first card, and bit 1 the last.

    def dealt_with(self, wild: str) -> "Hands":
        """Those in the deck of one game."""
        end = len(self.masks) if wild == "joker" else np.count_nonzero(self.masks < JOKER)
        return Hands(*(column[..., :end] for column in self))


@cache
def subsets() -> Subsets:
    plain = [canonical_sets(size) for size in range(6)]
    with_joker = [(masks | JOKER, weights) for masks, weights in plain[:5]]
    return Subsets(*map(np.concatenate, zip(*plain, *with_joker, strict=True)))


def subset_ids(masks: Array) -> Array:
    """The id of each set's canonical form."""
    return np.asarray(np.searchsorted(_sorted_keys(), _sort_keys(canonical(masks) | masks & JOKER)) + 1, np.int32)


@cache
def _sorted_keys() -> Array:
    return _sort_keys(subsets().masks)


def _sort_keys(masks: Array) -> Array:
    return np.asarray((masks & JOKER) << 4 | np.bitwise_count(masks).astype(np.int64) << 53 | masks)


@cache
def hands() -> Hands:
    masks, weights = (column[np.bitwise_count(subsets().masks) == 5] for column in subsets())
    order = np.array([52, *(CARD_IDS[card] for card in WRITING_ORDER)])
    held = np.unpackbits(masks.astype("<i8").view(np.uint8).reshape(-1, 8), axis=1, bitorder="little")[:, order]
    cards = order[np.nonzero(held)[1]].reshape(-1, 5).T
    return Hands(masks, weights, cards, parts_of(cards))


def parts_of(cards: Array) -> Array:
    """[32, hands] from [5, hands] card ids: the id of the subset that each hold keeps."""
    singles = 1 << cards

    def kept(hold: int) -> Array:
        return subset_ids(singles[[place for place in range(5) if hold & 16 >> place]].sum(axis=0))

    return np.stack(in_parallel(kept, range(32)))


@cache
def completions(wild: str) -> tuple[Array, Array, Array]:
    """Sorted columns of subset, shape and count: how many hands of each shape contain each subset.

    Count the pairs of a hand and a part of it in two ways: the weights of the canonical hands with a part like S
    sum to the weight of S times the hands that contain S.
    """
    dealt = hands().dealt_with(wild)
    # A weight rides in the low five bits, so that one plain sort groups the pairs.
    pairs = dealt.parts.astype(np.int64).ravel() << 19
    pairs.reshape(32, -1)[:] |= shapes_of(dealt.masks, wild) << 5 | dealt.weights
    pairs.sort()
    weights = (pairs & 31).astype(np.int32)
    pairs >>= 5
    starts = np.flatnonzero(np.concatenate([[True], pairs[1:] != pairs[:-1]]))
    subset, shape = pairs[starts] >> 14, pairs[starts] & 16383
    counts = np.add.reduceat(weights, starts) // subsets().weights[subset - 1]
    return subset.astype(np.int32), shape.astype(np.int16), counts.astype(np.int32)


def without_discards(counts: Array) -> Array:
    """[32, ...]: turn counts of hands that contain each hold into counts of those that also lack its discards.

    This is inclusion and exclusion, done in place for one card at a time.
    """
    for bit in (1, 2, 4, 8, 16):
        for hold in range(32):
            if not hold & bit:
                counts[hold] -= counts[hold | bit]
    return counts
