"""Canonical sets of up to five cards, with and without the joker, and the hands that contain each."""

from functools import cache
from typing import NamedTuple

import numpy as np

from pokerdb.builder.core.deck import canonical, canonical_sets
from pokerdb.builder.draw.substitutions import shapes_of
from pokerdb.builder.kernels import Array, in_parallel
from pokerdb.schema.cards import CARD_IDS, WRITING_ORDER
from pokerdb.schema.games import HAND_SIZE
from pokerdb.schema.notation import holds
from pokerdb.schema.notation.holds import JOKER_ID, JOKER_MASK

# The bits that a hand's weight and its shape take, when they are packed into one number with a subset.
_WEIGHT_BITS, _SHAPE_BITS = 5, 14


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
        end = len(self.masks) if wild == "joker" else np.count_nonzero(self.masks < JOKER_MASK)
        return Hands(*(column[..., :end] for column in self))


@cache
def subsets() -> Subsets:
    plain = [canonical_sets(size) for size in range(HAND_SIZE + 1)]
    with_joker = [(masks | JOKER_MASK, weights) for masks, weights in plain[:-1]]
    return Subsets(*map(np.concatenate, zip(*plain, *with_joker, strict=True)))


def subset_ids(masks: Array) -> Array:
    """The id of each set's canonical form."""
    return np.asarray(np.searchsorted(_sorted_keys(), _sort_keys(canonical(masks) | masks & JOKER_MASK)) + 1, np.int32)


@cache
def _sorted_keys() -> Array:
    return _sort_keys(subsets().masks)


def _sort_keys(masks: Array) -> Array:
    """In the order of `subsets`: by the joker, then by size, then by mask."""
    group = (masks >> JOKER_ID) * (HAND_SIZE + 1) + np.bitwise_count(masks)
    return np.asarray(group << JOKER_ID + 1 | masks)


@cache
def hands() -> Hands:
    masks, weights = (column[np.bitwise_count(subsets().masks) == HAND_SIZE] for column in subsets())
    order = np.array([JOKER_ID, *(CARD_IDS[card] for card in WRITING_ORDER)])
    held = np.unpackbits(masks.astype("<i8").view(np.uint8).reshape(-1, 8), axis=1, bitorder="little")[:, order]
    cards = order[np.nonzero(held)[1]].reshape(-1, HAND_SIZE).T
    return Hands(masks, weights, cards, parts_of(cards))


def parts_of(cards: Array) -> Array:
    """[32, hands] from [5, hands] card ids: the id of the subset that each hold keeps."""
    singles = 1 << cards

    def kept(hold: int) -> Array:
        return subset_ids(singles[[place for place, bit in enumerate(holds.BITS.values()) if hold & bit]].sum(axis=0))

    return np.stack(in_parallel(kept, range(holds.COUNT)))


@cache
def completions(wild: str) -> tuple[Array, Array, Array]:
    """Sorted columns of subset, shape and count: how many hands of each shape contain each subset.

    Count the pairs of a hand and a part of it in two ways: the weights of the canonical hands with a part like S
    sum to the weight of S times the hands that contain S.
    """
    dealt = hands().dealt_with(wild)
    # A weight rides in the low bits, so that one plain sort groups the pairs.
    pairs = dealt.parts.astype(np.int64).ravel() << _SHAPE_BITS + _WEIGHT_BITS
    pairs.reshape(holds.COUNT, -1)[:] |= shapes_of(dealt.masks, wild) << _WEIGHT_BITS | dealt.weights
    pairs.sort()
    weights = (pairs & (1 << _WEIGHT_BITS) - 1).astype(np.int32)
    pairs >>= _WEIGHT_BITS
    starts = np.flatnonzero(np.concatenate([[True], pairs[1:] != pairs[:-1]]))
    subset, shape = np.divmod(pairs[starts], 1 << _SHAPE_BITS)
    counts = np.add.reduceat(weights, starts) // subsets().weights[subset - 1]
    return subset.astype(np.int32), shape.astype(np.int16), counts.astype(np.int32)


def without_discards(counts: Array) -> Array:
    """[32, ...]: turn counts of hands that contain each hold into counts of those that also lack its discards.

    This is inclusion and exclusion, done in place for one card at a time.
    """
    for bit in holds.BITS.values():
        for hold in range(holds.COUNT):
            if not hold & bit:
                counts[hold] -= counts[hold | bit]
    return counts
